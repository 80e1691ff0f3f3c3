"""Handlers and retries for the errors of `google.api_core`."""
