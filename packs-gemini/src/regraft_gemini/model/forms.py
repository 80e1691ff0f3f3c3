"""Chooses what a model and a chat become. The first form that keeps the behaviour wins."""

from __future__ import annotations

import ast
from typing import Literal

from regraft.api import (
    Project,
    Site,
    Value,
    ancestors,
    assigned_to,
    block_of,
    earlier_statements,
    function_of,
    is_asserted,
    is_loop,
    is_pure,
    is_simple,
    keeps_its_value,
    last_name,
    method_of,
    parent,
    repeats_without,
    same,
    statement_of,
)
from regraft_gemini.mocking import mocked_paths
from regraft_gemini.model.getters import can_go_first, getters
from regraft_gemini.names import CONSTRUCTORS, calls
from regraft_gemini.rules.keys import keys_of
from regraft_gemini.syntax import is_mock, rivals

ModelForm = Literal["folded", "name", "sibling", "object"]

CONSTRUCTOR = (
    "model_name",
    "safety_settings",
    "generation_config",
    "tools",
    "tool_config",
    "system_instruction",
)
GENERATES = ("generate_content", "generate_content_async")
COUNTS = ("count_tokens", "count_tokens_async")
SENDS = ("send_message", "send_message_async")
MODEL_METHODS = (*GENERATES, *COUNTS, "start_chat")
OVERRIDES = ("generation_config", "safety_settings", "tools", "tool_config", "request_options")


def constructors(family: Value) -> list[Site]:
    return family.decide(_constructors)


def _constructors(family: Value) -> list[Site]:
    return [site for site in family.makers if calls(site, *CONSTRUCTORS)]


def constructor_arguments(site: Site) -> dict[str, ast.expr]:
    cached = calls(site, CONSTRUCTORS[1])
    named = site.arguments(("cached_content",) if cached else CONSTRUCTOR).named
    return {name: node for name, node in named.items() if ast.unparse(node) != "None"}


def is_configured(site: Site) -> bool:
    return bool(constructor_arguments(site).keys() - {"model_name"} or site.arguments().mappings)


def has_overrides(call: Site) -> bool:
    arguments = call.arguments()
    return bool(arguments.mappings or arguments.named.keys() & set(OVERRIDES))


def may_set(site: Site, setting: str) -> bool:
    """Whether a constructor or a request can be given this argument, by name or in a dict."""
    dicts = (o for mapping in site.arguments().mappings for o in site.project.origins(mapping))
    named = constructor_arguments(site) if site.symbol else site.arguments().named
    return setting in named or any(
        origin.form != "dict" or {setting, ...} & site.project.entries(origin).keys()
        for origin in dicts
    )


def is_streamed(call: Site) -> bool:
    flag = call.arguments().get("stream")
    return flag is not None and (not isinstance(flag, ast.Constant) or bool(flag.value))


def may_not_stream(call: Site) -> bool:
    """`stream=flag`, which is decided at run time."""
    return is_streamed(call) and not isinstance(call.arguments().get("stream"), ast.Constant)


def method_name(method: str, streamed: bool) -> str:
    """`generate_content_async` with a stream is `generate_content_stream_async`."""
    base = method.removesuffix("_async")
    return base + "_stream" * streamed + method[len(base) :]


def is_relayed(call: Site) -> bool:
    """`asyncio.to_thread(model.generate_content, prompt)`, which passes keywords on."""
    takes_keywords = last_name(getattr(call.node, "func", call.node)) in ("to_thread", "submit")
    return takes_keywords and all(parent(read.node) is call.node for read in call.producers)


def model_form(family: Value) -> ModelForm:
    project = (family.makers or family.uses)[0].project
    if may_be_a_mock(family):
        return "object"
    # A receiver that cannot be traced may be any of the models, so they need one form.
    untraced = project.decide(_untraced_receivers)
    if untraced and not project.decide(_all_are_names):
        stored = {last_name(assigned_to(s.node) or s.node) for s in family.uses if s.op == "store"}
        if not constructors(family) or stored & untraced:
            return "object"
    return _own_form(family)


def _untraced_receivers(project: Project) -> set[str]:
    return {
        last_name(site.receiver)
        for site in project.sites
        if site.kind == "model" and site.op == "call" and site.receiver
        if not any(maker.op == "call" for maker in site.producers)
        if "model" not in site.arguments().named
    }


def _all_are_names(project: Project) -> bool:
    made = (Value.made_by(site) for site in project.sites if calls(site, *CONSTRUCTORS))
    return all(not may_be_a_mock(f) and _own_form(f) in ("name", "folded") for f in made)


def may_be_a_mock(family: Value) -> bool:
    sites = (*family.makers, *family.uses)
    return any(site.path in site.project.decide(mocked_paths) for site in sites)


def _own_form(family: Value) -> ModelForm:
    if must_be_an_object(family) or is_pinned(family):
        return "object"
    if _folds(family):
        return "folded"
    if not any(map(is_configured, constructors(family))):
        return "object" if any(map(_must_wait_for_its_getter, requests_of(family))) else "name"
    return "sibling" if _has_one_home(family) else "object"


def _must_wait_for_its_getter(call: Site) -> bool:
    receiver = model_receiver(call)
    found = getters(call, receiver)
    return (
        bool(found) and not can_go_first(call, receiver) and keys_of(call.project).is_set_by(found)
    )


def is_idle_chat(site: Site) -> bool:
    """A statement that starts a chat and drops it, which did nothing."""
    dropped = method_of(site) == "start_chat" and isinstance(site.parent, ast.Expr)
    dropped = dropped and site.path not in site.project.decide(mocked_paths)
    return dropped and all(is_pure(site.project, n) for n in site.arguments().named.values())


def requests_of(family: Value) -> list[Site]:
    return [call for call in family.calls(*MODEL_METHODS) if not is_idle_chat(call)]


def must_be_an_object(family: Value) -> bool:
    for site in family.uses:
        mocked = any(map(is_mock, site.others))
        if (rivals(site) or mocked) and site.op in ("call", "read"):
            return True
        if site.op == "escape" and (site.member == "return" or is_asserted(site.node)):
            return True
        if site.via == "builtins.isinstance":
            return True
        if site.op == "read" and site.member in MODEL_METHODS:
            relayed = [use for use in site.consumers if use.op == "call" and is_relayed(use)]
            if not relayed:
                return True
    return False


def is_pinned(family: Value) -> bool:
    """A model kept the key of its first request. That shows if the key changes while it lives."""
    made, requests = constructors(family), requests_of(family)
    if not made or not requests:
        return False
    if len(requests) == 1 and all(
        function_of(site.node) is function_of(requests[0].node)
        and not repeats_without(requests[0].node, site.node)
        for site in made
    ):
        return False
    if not keys_of(made[0].project).changes(made[0].path):
        return False
    setups = keys_of(made[0].project).behind(made[0].path)
    if keys_of(made[0].project).is_set_late(made[0].path):
        return True
    if setups.run_once_each:
        return False
    return not all(_is_rebuilt_after(setup.node, made) for setup in setups)


def _is_rebuilt_after(setup: ast.AST, made: list[Site]) -> bool:
    """Whether the one variable that holds the model gets a new one with each new key."""
    targets = {ast.unparse(assigned_to(site.node) or site.node) for site in made}
    in_loop = any(is_loop(above) for above in ancestors(setup))
    per_object = in_loop or getattr(function_of(setup), "name", "") == "__init__"
    block = block_of(statement_of(setup))
    rebuilt = any(statement_of(site.node) in block and assigned_to(site.node) for site in made)
    return (
        rebuilt
        and len(targets) == 1
        and not (per_object and "." in targets.pop() and len(made) == 1)
    )


def _folds(family: Value) -> bool:
    uses = [site for site in family.uses if site.op != "store"]
    if len(family.makers) != 1 or len(uses) != 1 or uses[0].op != "call":
        return False
    maker, call = family.makers[0], uses[0]
    if call.receiver is maker.node:
        configures = keys_of(maker.project).is_set_by(getters(call, call.receiver))
        return not (calls(maker, CONSTRUCTORS[1]) or configures)
    target, project = assigned_to(maker.node), maker.project
    if not isinstance(target, ast.Name) or maker.op != "call" or is_configured(maker):
        return False
    name = constructor_arguments(maker).get("model_name")
    statement = statement_of(maker.node)
    return (
        call.receiver is not None
        and project.reads(target) == [call.receiver]
        and len(project.definitions(target))
        == 1 + isinstance(name, ast.Name) * same(name or target, target)
        and isinstance(statement, ast.Assign)
        and function_of(statement) is not None
        and next(earlier_statements(call.node), None) is statement
        and (name is None or same(name, target) or project.can_move(name, call.node))
    )


def name_in_place(family: Value) -> ast.expr | None:
    """The variable that a local model is named by, if each request can use it directly."""
    maker, requests = (family.makers or family.uses)[0], requests_of(family)
    if len(family.makers) != 1 or not calls(maker, CONSTRUCTORS[0]) or not function_of(maker.node):
        return None
    name, target = constructor_arguments(maker).get("model_name"), assigned_to(maker.node)
    if name is None or not isinstance(target, ast.Name) or not isinstance(maker.parent, ast.Assign):
        return None
    project, is_literal = maker.project, isinstance(name, ast.Constant)
    if not (len(requests) == 1 if is_literal else is_simple(name)) or not requests:
        return None
    here = all(function_of(call.node) is function_of(maker.node) for call in requests)
    only = set(project.reads(target)) == {call.receiver for call in requests}
    single = len(project.definitions(target)) == 1
    if not (here and only and single) or is_literal:
        return name if here and only and single else None
    in_loop = any(repeats_without(call.node, name) for call in requests)
    return name if not in_loop and keeps_its_value(project, name, requests[-1].node) else None


def _has_one_home(family: Value) -> bool:
    """Whether every model goes straight into one variable or attribute, and is used from there."""
    made = constructors(family)
    targets = [assigned_to(site.node) for site in made]
    stores = (site for site in family.uses if "store" in (site.op, site.member))
    if {site.node for site in stores} - {maker.node for maker in made}:
        return False
    if not all(isinstance(t, (ast.Name, ast.Attribute)) and is_simple(t) for t in targets):
        return False
    places = [t for t in targets if t is not None]
    for call in family.calls(*MODEL_METHODS):
        receiver = model_receiver(call)
        if not is_simple(receiver):
            return False
        places.append(receiver)
    if len({(type(place), last_name(place)) for place in places}) != 1:
        return False
    if isinstance(places[0], ast.Attribute):
        return not any(_has_fixed_attributes(site.node, places[0].attr) for site in made)
    rebinds = any(function_of(site.node) for site in made)
    elsewhere = any(site.path != made[0].path for site in (*made, *family.uses))
    declared = (d for site in made for d in ast.walk(function_of(site.node) or site.node))
    return not (rebinds and elsewhere) and not any(isinstance(d, ast.Nonlocal) for d in declared)


def model_receiver(call: Site) -> ast.expr:
    receiver = call.producers[0].receiver if "." in (call.kind or "") else call.receiver
    assert receiver is not None
    return receiver


def _has_fixed_attributes(node: ast.AST, attribute: str) -> bool:
    """Classes with slots or declared fields may refuse a new attribute."""
    owner = next((above for above in ancestors(node) if isinstance(above, ast.ClassDef)), None)
    targets = [
        assigned_to(s.value) if isinstance(s, ast.Assign) else getattr(s, "target", None)
        for s in getattr(owner, "body", ())
    ]
    return any(last_name(target) in ("__slots__", attribute) for target in targets if target)


def is_cache_object(constructor: Site) -> bool:
    """`from_cached_content` takes the cache, or its name."""
    given = constructor_arguments(constructor).get("cached_content")
    origins = constructor.project.origins(given) if given else []
    return not any(origin.form in ("constant", "text") for origin in origins)
