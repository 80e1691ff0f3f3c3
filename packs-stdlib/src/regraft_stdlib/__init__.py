"""The regraft pack for what Python 3.12 and 3.13 removed."""
