"""A client of the simple package index. It only reads, and runs nothing that it fetches."""
