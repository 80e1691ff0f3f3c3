"""Which PyPDF2 the project ran on, for the few calls whose meaning changed under one name."""

from __future__ import annotations

import re

from regraft.api import Group, Project, Site
from regraft_pypdf.members import is_camel

# pypdf 5 has no `add_open_action`, leaves a link's target as a number, and can't fill a bare form.
RECENT = "6.21.4"

_MANIFESTS = (
    *("*requirements*.txt", "*requirements*.in", "pyproject.toml", "setup.py", "setup.cfg"),
    *("Pipfile", "Pipfile.lock", "poetry.lock", "uv.lock", "environment.y*ml"),
)
_REQUIREMENT = r"""(?i)\bpypdf2(?:\[\w+\])?["']?(?:\s*version)?(?: = ["'])?([ \d.*,<>=~^!]+)"""


def pinned(site: Site) -> tuple[int, int] | None:
    """The major and minor version that the manifests agree on."""
    return site.project.decide(_pinned)


def may_be_1(site: Site) -> bool:
    return (pinned(site) or (1,))[0] == 1


def before_3(site: Site) -> bool | None:
    """None where neither the code nor a pin tells."""
    if site.group.decide(_has_camel):
        return True
    version = pinned(site)
    return None if version is None else version < (3, 0)


def _has_camel(group: Group) -> bool:
    return any(map(is_camel, group.sites))


def _pinned(project: Project) -> tuple[int, int] | None:
    texts = project.other_files(*_MANIFESTS).values()
    found = {_newest(clauses) for text in texts for clauses in re.findall(_REQUIREMENT, text)}
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _newest(clauses: str) -> tuple[int, int] | None:
    for operator, first, second in re.findall(r"([<>=~^!]*) *(\d+)(?:\.(\d+))?[\d.]*", clauses):
        major, minor = int(first), int(second or 0)
        if operator in ("", "=", "==", "===", "<=", "~", "~=", "^"):
            return major, minor
        if operator == "<":
            return (major, minor - 1) if minor else (major - 1, 99)
        if operator == ">=" and major == 3:
            return 3, 0
    return None
