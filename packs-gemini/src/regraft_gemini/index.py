"""Look-ups that are worked out once, so that no rule scans all of the project's sites."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from regraft.api import Project, Site, function_of, parent, statement_of
from regraft_gemini.names import short

P = ParamSpec("P")
T = TypeVar("T")


def _answers(_: Project) -> dict[Hashable, Any]:
    return {}


def remembered(ask: Callable[Concatenate[Project, P], T]) -> Callable[Concatenate[Project, P], T]:
    """`project.decide` for a question with arguments. Callers must not change the answer."""

    @wraps(ask)
    def answer(project: Project, /, *arguments: P.args, **_: P.kwargs) -> T:
        known, key = project.decide(_answers), (ask, *arguments)
        if key not in known:
            known[key] = ask(project, *arguments, **_)
        found: T = known[key]
        return found

    return answer


def _by_file(project: Project) -> dict[str, list[Site]]:
    found: dict[str, list[Site]] = {}
    for site in project.sites:
        found.setdefault(site.path, []).append(site)
    return found


def sites_in(project: Project, path: str) -> list[Site]:
    return project.decide(_by_file).get(path, [])


@remembered
def naming(project: Project, *names: str) -> list[Site]:
    """The sites of these functions, classes or variables of the old SDK."""
    return [site for site in project.sites if short(site.symbol) in names]


@remembered
def calls_of(project: Project, *names: str) -> list[Site]:
    return [site for site in naming(project, *names) if site.op == "call"]


@remembered
def uses_of(project: Project, kind: str, *ops: str) -> list[Site]:
    return [site for site in project.sites if site.kind == kind and site.op in ops]


@remembered
def mentions(project: Project, *words: str) -> frozenset[str]:
    """The Python files that hold one of the words."""
    return frozenset(path for word in words for path in project.mentioning(word))


def import_styles(project: Project) -> dict[str, str]:
    """For each file: is the SDK imported plainly, under a guard, or only inside functions?"""
    found: dict[str, set[str]] = {}
    for site in project.sites:
        if site.op == "import" and short(site.symbol) is not None:
            holder = parent(statement_of(site.node))
            style = "plain" if isinstance(holder, ast.Module) else "guarded"
            test = getattr(holder, "test", site.node)
            if function_of(site.node) or "TYPE_CHECKING" in ast.dump(test):
                style = "local"
            found.setdefault(site.path, set()).add(style)
    order = ("plain", "guarded", "local")
    return {path: min(styles, key=order.index) for path, styles in found.items()}


def source_texts(project: Project) -> dict[str, str]:
    """The text of each Python file. Only notebooks and scripts with no suffix are parsed for it."""
    texts = project.other_files("*.py")
    for path in set(project.paths) - texts.keys():
        module = project.module(path)
        texts[path] = project.text(module) if module else ""
    return {path: texts[path] for path in project.paths}
