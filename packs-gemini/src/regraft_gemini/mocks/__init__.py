"""Tests that mock the old SDK.

Whatever a test replaces becomes a name in the project that it can still replace: the model class,
or a small function. Calls of those keep their arguments, so the mocks and assertions stay.
"""
