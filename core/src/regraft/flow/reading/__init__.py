"""Turns statements and expressions into cells and edges."""
