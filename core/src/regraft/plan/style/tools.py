"""Which of those tools a project uses. Most runs need neither, and then ruff is not loaded."""

from __future__ import annotations

import re
from dataclasses import replace

from regraft.findings import FileChange
from regraft.plan.result import Plan
from regraft.settings import FORMATTERS_LINE_LENGTH, Settings
from regraft.source.files.tree import Tree

_RUFF_FILES = (".ruff.toml", "ruff.toml")
_FILES = (".isort.cfg", ".pre-commit-config.yaml", "pyproject.toml", "setup.cfg", "tox.ini")
_LARGEST = 1 << 20
_FORMATTER = rb"\b(?:black|ruff)\b"
_SORTER = rb"""\bisort\b|["'](?:I|I001|ALL)["']"""
# Also as an argument of a hook. A linter's is `max-line-length`.
_LINE_LENGTH = rb"""(?m)(?:^|--)line-length[ =,"']+(\d{2,3})"""


def in_house_style(plan: Plan, tree: Tree, settings: Settings) -> Plan:
    if not (plan.changes or plan.partial_changes):
        return plan
    found = ((name, tree.peek(name, _LARGEST)) for name in (*_RUFF_FILES, *_FILES))
    text = b"\n".join(name.encode() + b"\n" + data for name, data in found if data is not None)
    formats, sorts = re.search(_FORMATTER, text), re.search(_SORTER, text)
    if not (formats or sorts):
        return plan
    from regraft.plan.style.formatting import formatted, with_sorted_imports

    stated = re.search(_LINE_LENGTH, text)
    line_length = settings.line_length or (int(stated[1]) if stated else FORMATTERS_LINE_LENGTH)

    def styled(changes: tuple[FileChange, ...]) -> tuple[FileChange, ...]:
        code = [change for change in changes if change.path.endswith(".py")]
        if code and sorts:
            code = with_sorted_imports(code, line_length, tree)
        if code and formats:
            code = formatted(code, line_length)
        by_path = {change.path: change for change in code}
        return tuple(by_path.get(change.path, change) for change in changes)

    return replace(plan, changes=styled(plan.changes), partial_changes=styled(plan.partial_changes))
