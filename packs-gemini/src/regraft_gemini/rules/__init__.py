"""What becomes of each use of the old SDK. `hooks` gives the order in which they are asked."""
