"""Passes the changed files through the formatter and the import sorter that a project uses."""
