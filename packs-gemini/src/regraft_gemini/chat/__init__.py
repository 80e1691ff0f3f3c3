"""What a chat becomes, and its members."""
