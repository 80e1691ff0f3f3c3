"""A regraft pack that moves imports out of function bodies."""
