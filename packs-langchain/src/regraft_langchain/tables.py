"""The pack's own tables. The drafted ones are large, so they are read once."""

from functools import cache

from regraft.api import Tables


@cache
def own_tables() -> Tables:
    return Tables.read(__file__)
