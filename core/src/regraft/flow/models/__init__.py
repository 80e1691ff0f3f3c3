"""What the standard library and common frameworks do with the values that they are given."""
