"""The old library's name as an argument, where no import or patch accounts for it."""

from __future__ import annotations

import ast
import re
from typing import TYPE_CHECKING

from regraft.source.expressions import call_taking, last_name, text_of
from regraft.source.files.paths import is_test
from regraft.toolkit.mocks.writing import respell
from regraft.toolkit.syntax import is_shown

if TYPE_CHECKING:
    from regraft.api import Edit, Project, Site

_LOOKS_UP = r"(?i)import|find_spec|require|depend|installed|available|distribution|version"


def renamed_mentions(project: Project) -> list[Edit]:
    """`require("oldlib")` must ask for the library that is now installed."""
    old = project.tables.spec["old"]["modules"][0]
    new = project.tables.spec["new"].get("modules", [old])[0]
    quoted = {path for quote in "\"'" for path in project.mentioning(quote + old + quote)}
    # A file that knows both libraries means the old one. Tests are left to the rules for mocks.
    paths = (path for path in quoted.difference(project.mentioning(new)) if not is_test(path))
    modules = filter(None, map(project.module, sorted(paths)))
    names = (node for module in modules for node in ast.walk(module) if text_of(node) == old)
    given = [name for name in names if not (is_shown(name) or project.sites_at(name))]
    given = [n for n in given if last_name(getattr(call_taking(n), "func", None)) != "getLogger"]
    # The name may be a mere label, and then all its places must go on agreeing.
    if not any(_is_looked_up(project, name) for name in given):
        return []
    return [respell(project, name, new) for name in given]


def package_beside(site: Site) -> list[Edit]:
    """`load("old.module", "old-package")` installs that package if the module is missing."""
    spec, call = site.project.tables.spec, call_taking(site.node)
    if call is None or "old" not in spec:
        return []
    given = (*call.args, *(keyword.value for keyword in call.keywords))
    names = (n for n in given if n is not site.node and text_of(n) == spec["old"]["distribution"])
    return [respell(site.project, name, spec["new"]["distribution"]) for name in names]


def _is_looked_up(project: Project, name: ast.AST) -> bool:
    takers = filter(None, map(call_taking, (name, *project.reaches(name))))
    return any(re.search(_LOOKS_UP, last_name(call.func)) for call in takers)
