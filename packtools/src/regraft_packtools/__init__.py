"""Scaffold, validate and test regraft packs."""
