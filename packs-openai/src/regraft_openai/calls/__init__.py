"""The resource methods and their arguments."""
