"""Decide what each manifest should ask for, offline, from what the packs know."""
