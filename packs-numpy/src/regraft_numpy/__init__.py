"""The regraft pack for numpy 2."""
