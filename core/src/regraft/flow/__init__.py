"""Follows the values of an old library through a whole project."""
