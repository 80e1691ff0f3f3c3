"""Which release of the old library a project ran on, for calls whose meaning changed over time."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regraft.api import Project

_MANIFESTS = (
    *("*requirements*.txt", "*requirements*.in", "pyproject.toml", "setup.py", "setup.cfg"),
    *("Pipfile", "Pipfile.lock", "poetry.lock", "uv.lock", "environment.y*ml"),
)
_CLAUSES = r"""(?:\[\w+\])?["']?(?:\s*version)?(?: = ["'])?([ \d.*,<>=~^!]+)"""


def old_release(project: Project) -> tuple[int, int] | None:
    """The major and minor version that the manifests and lock files agree on."""
    old = project.tables.spec["old"]
    requirement = rf"(?i)\b{re.sub(r'[-_.]', '[-_.]', old['distribution'])}{_CLAUSES}"
    last = int(old.get("tested", ["-1"])[-1].partition(".")[0])
    texts = project.other_files(*_MANIFESTS).values()
    found = {_newest(clauses, last) for text in texts for clauses in re.findall(requirement, text)}
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _newest(clauses: str, last_major: int) -> tuple[int, int] | None:
    for operator, first, second in re.findall(r"([<>=~^!]*) *(\d+)(?:\.(\d+))?[\d.]*", clauses):
        major, minor = int(first), int(second or 0)
        if operator in ("", "=", "==", "===", "<=", "~", "~=", "^"):
            return major, minor
        if operator == "<":
            return (major, minor - 1) if minor else (major - 1, 99)
        if operator == ">=" and major == last_major:
            return major, minor
    return None
