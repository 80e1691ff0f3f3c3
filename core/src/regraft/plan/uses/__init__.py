"""Finds one pack's uses, asks the pack about each, and settles which are held."""
