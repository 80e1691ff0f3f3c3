"""Errors: what catches them, what searches their text, and what their classes become."""
