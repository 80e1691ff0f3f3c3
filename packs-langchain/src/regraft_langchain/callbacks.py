"""`callback_manager`, which every model and tool took as another name for `callbacks`."""

from __future__ import annotations

import ast

from regraft.api import Project, Site, edit, rule

_OLD = "callback_manager"


def _may_be_in_a_mapping(project: Project) -> bool:
    """Whether the project has the keyword as a text, or gives it to anything but langchain."""
    for node in project.nodes_near(_OLD):
        if isinstance(node, ast.Constant) and node.value == _OLD:
            return True
        if isinstance(node, ast.Call) and any(given.arg == _OLD for given in node.keywords):
            library = (project.name(node.func) or "").partition(".")[0]
            if library not in ("langchain_classic", *project.tables.spec["old"]["modules"]):
                return True
    return False


def _loses_only_that(site: Site) -> bool:
    method = site.project.tables.method(site.symbol or "")
    if not method or [*method.keywords] != [_OLD] or method.accepts is not None:
        return False
    if method.new_keyword(_OLD) == "callbacks" and not site.arguments().mappings:
        return False  # A provider's class, for which the table also writes out the old defaults.
    return not site.arguments().mappings or not site.project.decide(_may_be_in_a_mapping)


@rule("callbacks", call="langchain*", when=_loses_only_that)
def callback_manager(site: Site) -> None:
    method, given = site.project.tables.method(site.symbol or ""), site.arguments().named
    if _OLD in given and "callbacks" in given:
        site.decline()
    if method and method.new_keyword(_OLD) == "callbacks":
        site.warn("provider_package_differs")
    if _OLD in given:
        site.add(edit.set_keyword(given[_OLD], "callbacks"))
    if (
        method
        and method.to
        and site.direct
        and isinstance(site.receiver, (ast.Name, ast.Attribute))
    ):
        site.add(edit.rename(site.receiver, method.to))
