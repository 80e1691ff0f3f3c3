"""Improves drivers on the old side until each edited place has run."""
