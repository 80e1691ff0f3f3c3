"""Which files are the project's, and their bytes."""
