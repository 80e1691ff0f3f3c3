"""Tests that mock the old SDK."""
