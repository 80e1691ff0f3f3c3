"""Imports and shared names: what edits need, apart from the edits themselves."""
