"""What the planner needs of a project's sites. It is no part of the API, which packs import."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regraft.api.project import Project
    from regraft.api.site import Group, Site
    from regraft.flow.solver.values import SiteRecord


def record_of(site: Site) -> SiteRecord:
    """What the analysis knows of a site."""
    return site._record


def start_round(project: Project, groups: Iterable[Group], held: Container[Site]) -> None:
    """Tell the sites what is held by now, and forget the decisions made before that."""
    project._decisions.clear()
    for group in groups:
        group._decisions = None
    for site in project.sites:
        site.held = site in held
