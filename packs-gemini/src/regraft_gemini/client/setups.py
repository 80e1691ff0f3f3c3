"""Checks on a call of `configure`, and its removal where no client takes its place."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Code,
    Edit,
    Project,
    edit,
    function_of,
    is_pure,
    is_simple,
    parent,
    start_of,
    statement_of,
    string_keys,
)
from regraft_gemini.client.keys import Setup
from regraft_gemini.work import Held

_SETTINGS = ("api_key", "transport", "client_info", "client_options", "default_metadata")


def clearing(setup: Setup, settings: Code, again: bool) -> list[Edit]:
    """A dict of settings may have other keys each time, so the earlier ones are set to None."""
    function, arguments = function_of(setup.node), setup.arguments
    if function is not None:
        again = again or len(setup.project.callers(function)) != 1
    if not arguments.mappings or not again:
        return []
    first = min([*arguments.named.values(), *arguments.mappings], key=start_of)
    return [edit.add_item(setup.node, "dict.fromkeys(", settings, ")", before=first)]


def check_setup(setup: Setup) -> None:
    arguments, project = setup.arguments, setup.project
    given = {*arguments.named}
    for origin in (o for mapping in arguments.mappings for o in project.origins(mapping)):
        given |= {key for key in project.entries(origin) if isinstance(key, str)}
    if "credentials" in given:
        raise Held("credentials_unsupported", cause=setup.node)
    if arguments.extra or setup.site.via:
        raise Held("arguments_not_static", cause=setup.node)
    for name in given - set(_SETTINGS):
        raise Held("unsupported_argument", f"`{name}` has no counterpart", cause=setup.node)
    options = arguments.get("client_options")
    for origin in project.origins(options) if options else ():
        fields = string_keys(origin.node) or {}
        if origin.form == "foreign" or fields.keys() - {"api_endpoint", "api_key"}:
            message = (
                "of `client_options`, only a dict with `api_endpoint` or `api_key` carries over"
            )
            raise Held("unsupported_argument", message, cause=setup.node)


def unused(setup: Setup) -> list[Edit]:
    """Remove the call, but not a prompt for the key or a look-up whose failure is handled."""
    project, key = setup.project, setup.key
    if not setup.is_statement:
        return [edit.replace(setup.node, "None")]
    if key is not None and (setup.may_fail or not is_pure(project, key)):
        name = project.fresh_name("api_key", setup.node)
        return [edit.replace(statement_of(setup.node), f"{name} = ", key)]
    return [_removal(project, statement_of(setup.node))]


def _removal(project: Project, statement: ast.stmt) -> Edit:
    """A `try` or `if` that only guards the call goes with it, or is left with its other branch."""
    guard = parent(statement)
    if isinstance(guard, ast.Try) and guard.body == [statement]:
        bare = not (guard.orelse or guard.finalbody or "#" in project.text(guard))
        return edit.remove_statement(guard if bare else statement)
    if (
        not isinstance(guard, ast.If)
        or guard.body != [statement]
        or not is_pure(project, guard.test)
    ):
        return edit.remove_statement(statement)
    (start, _), text = project.span(guard), project.text(guard)
    head = re.match(r"if [^#]*?\belse:" if guard.orelse else r"if [^#]*$", text)
    if head is None or (guard.orelse and start + head.end() > project.span(guard.orelse[0])[0]):
        return edit.remove_statement(statement)
    if not guard.orelse:
        return edit.remove_statement(guard)
    test = project.text(guard.test)
    negated = f"not {test}" if is_simple(guard.test) else f"not ({test})"
    return edit.replace_text(guard, start, start + head.end(), f"if {negated}:")
