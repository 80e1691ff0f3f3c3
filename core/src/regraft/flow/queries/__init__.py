"""Answers what a pack asks about values, handlers and the order in which code runs."""
