"""Diffs for people to read."""

from difflib import unified_diff


def diff(before: bytes, after: bytes, old_label: str, new_label: str) -> str:
    """A unified diff in which a change of line ends alone can be seen."""
    lines = list(unified_diff(_lines(before), _lines(after), old_label, new_label, lineterm=""))
    if not lines and before != after:
        old, new = ([repr(line) for line in data.splitlines(True)] for data in (before, after))
        lines = list(unified_diff(old, new, old_label, new_label, lineterm=""))
    return "\n".join(lines)


def _lines(data: bytes) -> list[str]:
    return [line.decode("utf-8", "backslashreplace") for line in data.splitlines()]
