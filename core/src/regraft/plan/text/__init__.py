"""The old library in strings, comments and documents."""
