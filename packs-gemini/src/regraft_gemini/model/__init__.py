"""What a `GenerativeModel` becomes, and its requests."""
