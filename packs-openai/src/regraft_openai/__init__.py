"""The regraft pack that moves openai 0.x to the current API."""
