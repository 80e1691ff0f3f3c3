"""Finds packs, reads their `pack.yaml`, and interprets it through the four hooks."""
