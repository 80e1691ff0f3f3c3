"""The configuration of a model or a request."""
