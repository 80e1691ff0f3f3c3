"""Writes a helper once where several files need it."""
