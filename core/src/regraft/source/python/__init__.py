"""From Python's text to a syntax tree with exact positions."""
