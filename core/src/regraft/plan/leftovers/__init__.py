"""The last check: an old name or pin where neither the analysis nor a manifest reader looked."""
