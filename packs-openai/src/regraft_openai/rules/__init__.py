"""The rules for calls, settings and results."""
