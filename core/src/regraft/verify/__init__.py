"""Evidence that a migrated program still does the same."""
