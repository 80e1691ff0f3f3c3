"""Judges a migration from the files alone. Shares no code with regraft."""
