"""The regraft pack for pydantic 2."""
