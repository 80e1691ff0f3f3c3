"""Rewrites the arguments of one call."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import (
    Code,
    Edit,
    Refusal,
    Site,
    ancestors,
    call_taking,
    edit,
    function_of,
    is_loop,
    is_simple,
    joined,
    last_name,
    literal,
    parent,
    start_of,
    statement_of,
)
from regraft_openai.calls import uploads
from regraft_openai.calls.mappings import (
    Spread,
    can_meet,
    goes_unnoticed,
    holder_of,
    on_its_branch,
    rename_key,
    spread,
)
from regraft_openai.calls.methods import CLIENT_KEYWORDS, Method
from regraft_openai.syntax import OPENAI, is_none, is_text, may_be_none

RENAMED = {
    "engine": "model",
    "deployment_id": "model",
    "request_timeout": "timeout",
    "headers": "extra_headers",
}
_REQUIRED = {"chat.completions.create": "messages", "completions.create": "prompt"}
_NEW_KEYWORDS = ("extra_headers", "extra_query", "extra_body")


class Keywords(NamedTuple):
    edits: list[Edit]
    settings: dict[str, ast.expr]  # Per-call settings, which the edits take out of the call.
    dynamic: bool = False  # The keywords must be translated when the program runs.


def rewrite(site: Site, method: Method, follow: bool) -> Keywords | Refusal:
    """Without `follow`, a mapping that the call spreads is taken to hold any key."""
    arguments = site.arguments(method.signature)
    if arguments.extra:
        # `f(*args, **kwargs)` in a wrapper: the methods that take keywords alone never get any.
        passed_on = arguments.mappings and all(_is_forwarded(site, a) for a in arguments.extra)
        if not passed_on or method.signature[0] != "api_key":
            return Refusal("openai_arguments", rule="arguments")
    named = dict(arguments.named)
    settings = {name: named.pop(name) for name in CLIENT_KEYWORDS if name in named}
    edits = [edit.remove_item(value) for value in settings.values()]
    settings = {name: value for name, value in settings.items() if not is_none(value)}
    found = Spread({}, False, [], False)
    if follow or not arguments.mappings:
        found = on_its_branch(site, spread(site.project, arguments.mappings))
    taken, moved, rest = _take_out(site, method, named, found)
    renames = _rename_keys(site, method, named, rest)
    edits += uploads.rewrite(site, method, named)
    if renames is None:
        if "filename" in method.signature and "filename" not in arguments.named:
            return Refusal("openai_arguments", rule="arguments")
        new_names = dict(method.renames)
        passed = (_pass_as(name, value, new_names.get(name, name)) for name, value in named.items())
        return Keywords([*edits, *filter(None, passed)], settings, dynamic=True)
    settings |= moved
    edits += taken + renames + _model(site, named) + _timeouts(site, named) + _headers(site, named)
    required = _REQUIRED.get(method.path)
    if required and required not in named and required not in found.entries:
        edits.append(edit.add_item(site.node, f"{required}=", OPENAI, ".omit"))
    return Keywords([*edits, *_rest(site, method, named)], settings)


def _is_forwarded(site: Site, value: ast.expr) -> bool:
    origins = site.project.origins(value)
    return isinstance(parent(value), ast.Starred) and all(
        isinstance(origin.node, ast.arg) for origin in origins
    )


def _take_out(
    site: Site, method: Method, named: dict[str, ast.expr], found: Spread
) -> tuple[list[Edit], dict[str, ast.expr], Spread]:
    """Edits for the keys of a literal dict that the new method lacks, the settings among them,
    and the keys that are left."""
    edits: list[Edit] = []
    settings: dict[str, ast.expr] = {}
    unknown: list[Code] = []
    holder = found.dicts[0] if len(found.dicts) == 1 else None
    if not found.complete or not isinstance(holder, (ast.Dict, ast.Call)):
        return edits, settings, found
    known = {*method.keywords, *RENAMED, *_NEW_KEYWORDS, "request_id", *dict(method.renames)}
    has_room = "extra_body" not in found.entries and known.issuperset(named.keys() - {"timeout"})
    has_room = has_room and "extra_body" not in named and method.name in ("create", "generate")
    left = dict(found.entries)
    for key, (value, *more) in found.entries.items():
        if key in known or more or holder_of(value) is not holder:
            continue
        if not isinstance(value, ast.expr) or not goes_unnoticed(site, found, key):
            continue
        if key in CLIENT_KEYWORDS:
            if not _can_move(site, holder, value):
                continue
            settings |= {} if is_none(value) else {key: value}
        elif key != "timeout":
            if not has_room:
                continue
            unknown.append((f'"{key}": ', value))
        edits.append(edit.remove_item(value))
        del left[key]
    if unknown:
        name = '"extra_body": ' if isinstance(holder, ast.Dict) else "extra_body="
        edits.append(edit.add_item(holder, name, "{", joined(unknown), "}"))
    return edits, settings, found._replace(entries=left)


def _can_move(site: Site, holder: ast.AST, value: ast.expr) -> bool:
    """Whether a setting can leave its dict for the one call that spreads it."""
    project = site.project
    takers = {call_taking(use) for use in project.reaches(holder)}
    sent = [call for call in takers if call and any(s.symbol for s in project.sites_at(call))]
    if sent != [site.node] or project.path(holder) != site.path:
        return False
    if project.can_move(value, site.node):
        return True
    function = function_of(site.node)
    if function is None or function_of(holder) is not function or not is_simple(value):
        return False
    written = (n for n in ast.walk(function) if isinstance(getattr(n, "ctx", None), ast.Store))
    return isinstance(value, ast.Attribute) and last_name(value) not in map(last_name, written)


def _rename_keys(
    site: Site, method: Method, named: dict[str, ast.expr], found: Spread
) -> list[Edit] | None:
    """Edits to the mappings that a call spreads, or None if they cannot be fixed in place."""
    if not found.complete:
        return None
    edits = []
    if engines := _engines_beside_model(site, named, found):
        own, engine = site.project.text(site.arguments().mappings[0]), "None"
        for key in engines:
            engine = f'{own}.pop("{key}", {engine})'
        edits.append(
            edit.insert_before(site.node, f'{own}["model"] = {engine} or {own}.get("model")')
        )
        found = found._replace(entries={k: v for k, v in found.entries.items() if k not in engines})
    for key in found.entries:
        if _clashes(site, key, named, found) or (key == "headers" and "request_id" in named):
            return None
        if key in method.keywords or key in _NEW_KEYWORDS:
            continue
        renamed = rename_key(site, found, key, RENAMED[key]) if key in RENAMED else None
        if renamed is None:
            return None
        edits += renamed
    return edits


def _engines_beside_model(site: Site, named: dict[str, ast.expr], found: Spread) -> list[str]:
    """The keys for the engine, weakest first, if they meet `model` in a function's own `**kwargs`
    and nothing reads them afterwards."""
    project, mappings = site.project, site.arguments().mappings
    keys: list[str] = [key for key in ("deployment_id", "engine") if key in found.entries]
    if len(mappings) != 1 or not keys or "model" not in found.entries:
        return []
    if any(RENAMED.get(name, name) == "model" for name in named):
        return []
    function = function_of(site.node)
    if not isinstance(function, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return []
    is_own = project.definitions(mappings[0]) == [function.args.kwarg]
    is_plain = isinstance(statement_of(site.node), (ast.Assign, ast.Return, ast.Expr))
    others = (r for r in project.reads(mappings[0]) if r is not mappings[0])
    uses = (parent(read) for read in others if not _is_over_by(site.node, read))
    read_keys = [literal(use.slice) if isinstance(use, ast.Subscript) else None for use in uses]
    fits = is_own and is_plain and not {None, "model", *keys}.intersection(read_keys)
    return keys if fits and any(_clashes(site, key, named, found) for key in keys) else []


def _is_over_by(call: ast.AST, read: ast.AST) -> bool:
    """Whether a look into a dict can come only before the call, and keeps no hold of the dict."""
    use = parent(read)
    looks = isinstance(use, (ast.Subscript, ast.Compare)) or last_name(use) in ("get", "pop")
    copies = isinstance(use, ast.keyword) and use.arg is None
    once = function_of(read) is function_of(call) and not any(map(is_loop, ancestors(call)))
    return (looks or copies) and once and start_of(read) < start_of(statement_of(call))


def _clashes(site: Site, key: str, named: dict[str, ast.expr], found: Spread) -> bool:
    """Whether a key can meet another that gets the same new name, as `engine` and `model` do."""
    new = RENAMED.get(key, key)
    if any(RENAMED.get(name, name) == new for name in named if name not in (key, "timeout")):
        return True
    others = [name for name in found.entries if name != key and RENAMED.get(name, name) == new]
    return any(can_meet(site, found, key, other) for other in others)


def _model(site: Site, named: dict[str, ast.expr]) -> list[Edit]:
    """The engine or deployment wins over `model`, unless it turns out to be None."""
    if "engine" not in named and "deployment_id" not in named:
        return []
    given = [named.pop(name) for name in ("engine", "deployment_id", "model") if name in named]
    choices = [value for value in given if not is_none(value)] or given
    sure = next((n for n, v in enumerate(choices) if is_text(site.project, v)), len(choices))
    kept, *fallbacks = choices[: sure + 1]
    if not isinstance(parent(kept), ast.keyword):
        fallbacks = []
    edits = [edit.remove_item(value) for value in given if value is not kept]
    if fallbacks and (same := _either_way(kept, fallbacks[0])):
        return [*edits, edit.replace(kept, same), edit.set_keyword(kept, "model")]
    edits += [edit.replace(kept, joined([kept, *fallbacks], " or "))] if fallbacks else []
    return [*edits, edit.set_keyword(kept, "model")]


def _either_way(first: ast.expr, second: ast.expr) -> ast.expr | None:
    """`name` in `engine=name if azure else None, model=None if azure else name`."""
    given: dict[bool, ast.expr] = {}
    tests = set()
    for value in (first, second):
        if not isinstance(value, ast.IfExp) or is_none(value.body) == is_none(value.orelse):
            return None
        test = ast.unparse(value.test)
        negated = isinstance(value.test, ast.UnaryOp)
        tests.add(test.removeprefix("not ") if negated else test)
        given[negated == is_none(value.body)] = value.orelse if is_none(value.body) else value.body
    same = len(given) == 2 and len(tests) == 1 and len(set(map(ast.dump, given.values()))) == 1
    return next(iter(given.values())) if same else None


def _timeouts(site: Site, named: dict[str, ast.expr]) -> list[Edit]:
    # The old `timeout` only limited how long to wait for a model to load.
    edits = [edit.remove_item(named.pop("timeout"))] if "timeout" in named else []
    if (value := named.pop("request_timeout", None)) is None:
        return edits
    if isinstance(value, ast.Constant) and not value.value:
        return [*edits, edit.remove_item(value)]
    if any(getattr(origin.node, "value", None) == 0 for origin in site.project.origins(value)):
        edits.append(edit.replace(value, value, " or ", OPENAI, ".DEFAULT_TIMEOUT"))
    return [*edits, edit.set_keyword(value, "timeout")]


def _headers(site: Site, named: dict[str, ast.expr]) -> list[Edit]:
    headers, request_id = named.pop("headers", None), named.pop("request_id", None)
    edits = [edit.set_keyword(headers, "extra_headers")] if headers else []
    if request_id is None or is_none(request_id):
        return edits + ([edit.remove_item(request_id)] if request_id else [])
    entry: tuple[Code, ...] = ('"X-Request-Id": ', request_id)
    if not is_text(site.project, request_id):
        entry += (" or ", OPENAI, ".omit")
    if headers is None:
        edits.append(edit.set_keyword(request_id, "extra_headers"))
        return [*edits, edit.replace(request_id, "{", entry, "}")]
    if isinstance(headers, ast.Dict):
        return [*edits, edit.remove_item(request_id), edit.add_item(headers, entry)]
    merged = edit.replace(headers, "{", entry, ", **(", headers, " or {})}")
    return [*edits, edit.remove_item(request_id), merged]


def _rest(site: Site, method: Method, named: dict[str, ast.expr]) -> list[Edit]:
    renames = dict(method.renames)
    edits: list[Edit | None] = []
    unknown: list[Code] = []
    # These left a None out of the request, where the new methods would send or reject it.
    drops_none = method.resource.path.startswith(("audio", "moderations")) or "image" in named
    for name, value in named.items():
        if name not in method.keywords and name not in renames and name not in _NEW_KEYWORDS:
            unknown.append((f'"{name}": ', value))
            edits.append(edit.remove_item(value))
        elif drops_none and is_none(value):
            edits.append(edit.remove_item(value))
        else:
            edits.append(_pass_as(name, value, renames.get(name, name)))
            if drops_none and is_simple(value) and _is_optional(site, name, value):
                text = site.project.text(value)
                edits.append(edit.replace(value, OPENAI, f".omit if {text} is None else ", value))
    if unknown:
        place = "extra_query" if method.name.startswith(("list", "retrieve")) else "extra_body"
        edits.append(edit.add_item(site.node, f"{place}={{", joined(unknown), "}"))
    return [found for found in edits if found]


def _is_optional(site: Site, name: str, value: ast.expr) -> bool:
    return name not in ("file", "image", "input") and may_be_none(site.project, value)


def _pass_as(old: str, value: ast.expr, new: str) -> Edit | None:
    if isinstance(parent(value), ast.keyword):
        return edit.set_keyword(value, new) if new != old else None
    return None if old in ("id", "sid") else edit.set_keyword(value, new)
