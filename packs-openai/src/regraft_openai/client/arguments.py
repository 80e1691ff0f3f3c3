"""The arguments of the project's calls, and the settings that come with them."""

from __future__ import annotations

import ast
from contextlib import suppress
from itertools import filterfalse

from regraft.api import (
    Helper,
    Hold,
    Project,
    Site,
    Translation,
    load_helper,
    names_variable,
    parent,
    remembered,
    spread_keys,
    text_of,
    translate_arguments,
)
from regraft_openai.client.settings import NOT_AZURE, Settings
from regraft_openai.names import CALL_SETTINGS, method_for

_ENGINE, _TIMEOUT = {"engine", "deployment_id"}, {"timeout", "request_timeout"}
_ENDPOINT = {"api_base", "api_type", "api_version"}
_EDITED_APART = ("filename", "user_provided_filename")


@remembered
def translation(call: Site) -> Translation:
    method, project = method_for(call.symbol), call.project
    assert method is not None
    given = call.arguments(method.signature)
    # `f(*args, **kwargs)` in a wrapper: the methods that take keywords alone never get any.
    forwards = given.mappings and method.signature[0] == "api_key"
    if given.extra and not (forwards and all(_is_forwarded(project, a) for a in given.extra)):
        raise Hold("openai_arguments", rule="arguments")
    if {"headers", "request_id"} <= given.named.keys():
        raise Hold("openai_arguments", advice="Move the id to `headers`, as `X-Request-Id`.")
    follow = call.direct or not project.decide(Settings).loses_classes
    found = translate_arguments(call, method, CALL_SETTINGS, _EDITED_APART, follow)
    if found.hidden and "filename" in method.signature and "filename" not in given.named:
        raise Hold("openai_arguments", rule="arguments")
    return found


def _is_forwarded(project: Project, value: ast.expr) -> bool:
    is_parameter = all(isinstance(origin.node, ast.arg) for origin in project.origins(value))
    return is_parameter and isinstance(parent(value), ast.Starred)


class CallSettings:
    """The settings, such as `api_key=`, that calls bring for themselves."""

    def __init__(self, project: Project) -> None:
        settings, found = project.decide(Settings), {}
        for call in settings.calls:
            with suppress(Hold):
                found[call] = translation(call)
        # The keywords of these calls are translated when the program runs.
        self.hidden = {call for call in found if found[call].hidden}
        written = {name for given in found.values() for name in given.taken}
        spread = _spread_settings(settings, self.hidden)
        # Otherwise a mapping has at most a key or an organisation, which can go in a header.
        self._old_keywords = _old_keywords(settings, self.hidden)
        may_have_any = bool(spread) or self._old_keywords is None
        self.in_mappings = bool(spread & _ENDPOINT) or (settings.may_be_azure and may_have_any)
        self.with_own_client = {call for call in found if found[call].taken}
        self.with_own_client |= self.hidden if self.in_mappings else set()
        is_open = self.in_mappings and (self.hidden or settings.has_unseen_calls)
        self.names = set(CALL_SETTINGS) if is_open else written
        self.has_endpoint = "api_base" in written | spread
        types = filter(None, (given.taken.get("api_type") for given in found.values()))
        self.has_type = "api_type" in spread or any(text_of(t) not in NOT_AZURE for t in types)

    @property
    def caller(self) -> Helper:
        """The helper that translates keywords when the program runs."""
        old = self._old_keywords
        return load_helper(
            "regraft_openai.helpers.calls",
            "call_openai",
            IN_CLIENT=self.in_mappings,
            ENGINE=old is None or bool(old & _ENGINE),
            TIMEOUT=old is None or bool(old & _TIMEOUT),
            OTHERS=old is None or bool(old - _ENGINE - _TIMEOUT),
        )


def _old_keywords(settings: Settings, calls: set[Site]) -> set[str] | None:
    """All that these calls can be given and their new methods do not take. None if not known."""
    found: set[str] = set()
    for call in calls:
        given, method = call.arguments(), method_for(call.symbol)
        keys = spread_keys(call.project, given.mappings)
        if not keys.complete or method is None:
            return None
        found.update(
            filterfalse(method.takes, {*keys.entries, *given.named.keys() - CALL_SETTINGS})
        )
    return None if settings.has_unseen_calls or settings.holds_classes else found


def _spread_settings(settings: Settings, calls: set[Site]) -> set[str]:
    """Those that can reach a call inside `**kwargs`."""
    project = settings.project
    spreads = [spread_keys(project, call.arguments().mappings) for call in calls]
    if settings.loses_classes or any(keys.from_users for keys in spreads):
        return set(CALL_SETTINGS)
    found = {name for keys in spreads for name in CALL_SETTINGS if name in keys.entries}
    if settings.has_unseen_calls or not all(keys.complete for keys in spreads):
        as_a_key = r"""(?<![\w.]){}["']?\s*[=:\]]"""
        found |= {
            name for name in _ENDPOINT if names_variable(project, name, as_a_key.format(name))
        }
    return found
