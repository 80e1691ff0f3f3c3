"""Turns edits into new text, and keeps every byte outside them."""
