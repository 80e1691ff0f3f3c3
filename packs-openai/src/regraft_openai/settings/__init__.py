"""Module settings, environment variables, and the client that they add up to."""
