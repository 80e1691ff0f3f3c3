"""Move a Python repository off a retired library API."""

__version__ = "0.1.0"
