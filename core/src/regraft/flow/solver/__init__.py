"""Cells, the values in them, and the worklist that moves those values."""
