"""Outside sources of evidence. Each says how far it can be believed."""
