"""The one error of verification."""


class CannotRun(Exception):
    """A program could not be prepared or started, so there is no verdict on it."""
