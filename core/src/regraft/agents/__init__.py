"""Hand what the packs leave to a person, a coding agent or a model."""
