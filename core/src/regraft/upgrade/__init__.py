"""Drafts a pack from real releases: installs them, imports them, and writes the rules."""
