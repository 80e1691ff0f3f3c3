"""The adapters that only verification needs, and the public names of all adapters."""
