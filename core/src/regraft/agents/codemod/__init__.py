"""Commits that hold only the output of packs, and the check that they do."""
