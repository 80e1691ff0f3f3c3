"""Edits that a model proposes for held places, and the guards that they must pass."""
