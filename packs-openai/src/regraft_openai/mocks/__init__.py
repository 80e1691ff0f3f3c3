"""Tests that patch the old API. An old target still patches, and intercepts nothing."""
