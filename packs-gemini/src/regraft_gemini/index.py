"""Look-ups that are worked out once, so that no rule scans all of the project's sites."""

from __future__ import annotations

from regraft.api import Project, Site, remembered
from regraft_gemini.names import short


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
