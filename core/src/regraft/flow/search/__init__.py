"""Finds the code that may use or set a name: by its bytes first, then in the files that pass."""
