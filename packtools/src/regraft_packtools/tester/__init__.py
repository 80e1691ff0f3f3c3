"""`pack test`: hold a pack to its fixtures."""
