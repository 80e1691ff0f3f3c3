"""Which releases a project runs on, for calls whose meaning changed over time."""

from __future__ import annotations

import ast
import re
from functools import partial
from posixpath import dirname
from typing import TYPE_CHECKING

from regraft.manifests.versions import from_poetry, version_range
from regraft.source.expressions import aborts
from regraft.source.files.paths import folders_above
from regraft.source.outline import contains, statement_of
from regraft.toolkit.memory import remembered

if TYPE_CHECKING:
    from regraft.api import Project

_MANIFESTS = (
    *("*requirements*.txt", "*requirements*.in", "pyproject.toml", "setup.py", "setup.cfg"),
    *("Pipfile", "Pipfile.lock", "poetry.lock", "uv.lock", "environment.y*ml"),
)
_CLAUSES = (
    r"""(?:\[[\w, -]+\])?["']?(?:\s*version| = \{[^}\n]*\bversion)?(?: = ["'])?([ \d.*,<>=~^!]+)"""
)
_FOR_OLD_PYTHONS = re.compile(r"""; *python_version *< *\\?["']3(\.[0-8])?\\?["']""")


def old_release(project: Project) -> tuple[int, int] | None:
    """The major and minor version that the manifests and lock files agree on."""
    old = project.tables.spec["old"]
    last = int(old.get("tested", ["-1"])[-1].partition(".")[0])
    found = {_newest(clauses, last) for _, clauses in _constraints(project, old["distribution"])}
    found.discard(None)
    return found.pop() if len(found) == 1 else None


@remembered
def is_pinned(project: Project, distribution: str, versions: str, near: str = "") -> bool:
    """Whether a manifest or a lock file admits only these versions of a distribution.

    With `near`, a file's path, only the nearest folder above it that bounds the version counts.
    """
    found = _constraints(project, distribution)
    if near:
        folders = ([c for c in found if dirname(c[0]) == above] for above in folders_above(near))
        found = next(filter(None, folders), [])
    asked = (version_range(from_poetry(clauses)) for _, clauses in found)
    return any(admitted.within(version_range(versions)) for admitted in asked)


def is_written_for_old(project: Project, path: str) -> bool:
    """A folder with a pin of its own may have moved ahead of the rest."""
    old, new = _ranges(project)
    pinned = partial(is_pinned, project, project.tables.spec["old"]["distribution"])
    is_apart = pinned(old) and pinned(new, path) and not pinned(old, path)
    return project.decide(_is_old) and not is_apart


def _is_old(project: Project) -> bool:
    spec, (old, new) = project.tables.spec, _ranges(project)
    pinned = partial(is_pinned, project, spec["old"]["distribution"])
    has_old, has_new = (
        any(map(project.mentioning, spec[side].get("words", ()))) for side in ("old", "new")
    )
    # A pin that was raised ahead of the code names a recent release. Any other is in use.
    recent = ".".join(spec["new"]["releases"][-1]["version"].split(".")[:2])
    is_in_use = pinned(f"{new},<{recent}") and not pinned(old)
    return has_old if has_old != has_new and not is_in_use else not pinned(new)


def _ranges(project: Project) -> tuple[str, str]:
    """The old releases, as in `<2`, and the later ones with their pre-releases."""
    old = project.tables.spec["old"]["versions"]
    return old, f">={old.removeprefix('<')}.0a0"


@remembered
def _constraints(project: Project, distribution: str) -> list[tuple[str, str]]:
    """Each with the path of its manifest."""
    requirement = rf"(?i)(?<![\w-]){re.sub(r'[-_.]', '[-_.]', distribution)}{_CLAUSES}"
    texts = project.other_files(*_MANIFESTS).items()
    found = ((path, match) for path, text in texts for match in re.finditer(requirement, text))
    return [(path, m[1]) for path, m in found if not _FOR_OLD_PYTHONS.match(m.string, m.end())]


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


def insists_on_version(read: ast.AST) -> bool:
    """Whether a test of the version that is read here can stop the program on a later release."""
    gate = statement_of(read)
    is_assert = isinstance(gate, ast.Assert)
    if not isinstance(gate, (ast.Assert, ast.If)) or not contains(gate.test, read):
        return False
    if not is_assert and not any(map(aborts, getattr(gate, "body", ()))):
        return False
    signs = [type(node.ops[0]) for node in ast.walk(gate.test) if isinstance(node, ast.Compare)]
    lets_later_pass = (ast.GtE, ast.Gt) if is_assert else (ast.Lt, ast.LtE)
    is_negated = any(isinstance(node, ast.Not) for node in ast.walk(gate.test))
    return is_negated or not signs or not all(sign in lets_later_pass for sign in signs)
