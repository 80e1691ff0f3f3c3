"""Notebooks, read as the Python that they run."""
