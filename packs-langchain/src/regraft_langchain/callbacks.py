"""`callback_manager`, which every model and tool took as another name for `callbacks`."""

from __future__ import annotations

import ast

from regraft.api import Site, edit, rule

_OLD = "callback_manager"


def _loses_only_that(site: Site) -> bool:
    """A `**` can hide the keyword only in a project that spells it."""
    method = site.project.tables.method(site.symbol or "")
    if not method or [*method.keywords] != [_OLD] or method.accepts is not None:
        return False
    if method.new_keyword(_OLD) == "callbacks" and not site.arguments().mappings:
        return False  # A provider's class, for which the table also writes out the old defaults.
    return not (site.arguments().mappings and site.project.mentioning(_OLD))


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
