"""The exception classes: siblings before, a hierarchy now."""
