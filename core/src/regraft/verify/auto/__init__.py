"""Finds what to run in a project, and runs it on both sides of a migration."""
