"""`pack validate`: read a pack without running its code."""
