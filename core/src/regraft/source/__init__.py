"""Listing, reading, decoding and parsing a project's files. Nothing here writes."""
