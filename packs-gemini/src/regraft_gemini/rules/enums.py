"""Finish reasons, file states and ratings were numbers, and are now strings."""

from __future__ import annotations

import ast
import json
import operator
from collections.abc import Callable, Iterator

from regraft.api import (
    Code,
    Helper,
    Hold,
    Origin,
    Project,
    Site,
    call_taking,
    edit,
    function_of,
    is_pure,
    is_shown,
    joined,
    last_name,
    literal,
    parent,
    rule,
    text_of,
)
from regraft_gemini.names import DATA, ENUMS, enum_member, member_name
from regraft_gemini.rules.asked import is_only_shown
from regraft_gemini.rules.fields import may_be_unset
from regraft_gemini.rules.writing import call_of, fill, helper

_TABLES = {enum: spec["table"] for enum, spec in DATA["numbered"].items()}
_ORDERS: dict[type, Callable[[int, int], bool]] = {
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
}


@rule("responses", call="{response,chunk}.to_dict")
def reply_as_dict(site: Site) -> None:
    """It had numbers for enums, and a default for each field that was not set."""
    reply = site.receiver or ""
    taker = last_name(getattr(site.parent, "func", None))
    if is_shown(site.node) and taker not in ("write", "json"):
        site.warn("printed_form_differs")
        site.add(edit.replace(site.node, reply, ".to_json_dict()"))
    else:
        tables = {name: _table(enum) for enum, name in _TABLES.items()}
        site.add(edit.replace(site.node, call_of(helper("replies.response_dict", **tables), reply)))


@rule("responses", read=[f"{enum}.{{name,value}}" for enum in _TABLES])
def name_or_value(site: Site) -> None:
    member, unset = site.receiver or site.node, member_name(site.kind or "", 0)
    if site.member == "value":
        site.add(edit.replace(site.node, _number(site, member)))
    elif may_be_unset(site):
        site.add(edit.replace(site.node, "getattr(", member, f', "name", "{unset}")'))


@rule("responses", compare=_TABLES)
def compare(site: Site) -> None:
    project, test, members = site.project, site.parent, ENUMS[site.kind or ""]
    assert isinstance(test, ast.Compare)
    other = test.comparators[0] if test.left is site.node else test.left
    given = list(getattr(other, "elts", [other]))
    found = [origin for node in given for origin in _alternatives(project, node)]
    if any(origin.form == "text" or text_of(origin.node) is not None for origin in found):
        _compare_with_text(site, found)
        return
    values = [
        members.get(m[1]) if (m := enum_member(project.name(n))) else literal(n) for n in given
    ]
    numbers = [value for value in values if type(value) is int and value in members.values()]
    order = _ORDERS.get(type(test.ops[0]))
    if len(test.ops) == 1 and len(numbers) == len(values) and order:
        _compare_by_order(site, test, other, numbers[0], order)
    elif len(test.ops) == 1 and len(numbers) == len(values):
        for node, number in zip(given, numbers, strict=True):
            if isinstance(node, ast.Constant) or not number:
                site.add(edit.replace(node, _member(site, number)))
    elif site.member == "None":
        if may_be_unset(site):
            _as_number(site, site.node)
    elif order or not all(enum_member(o.name) or o.form == "old" for o in found):
        if any(enum_member(origin.name) for origin in found):
            raise Hold("usage_unmapped", "numbers and enum members are compared with one value")
        _as_number(site, site.node)


@rule("responses", escape=_TABLES, store=_TABLES)
def passed_on(site: Site) -> None:
    project, call = site.project, call_taking(site.node)
    if site.via in ("copy.copy", "copy.deepcopy"):
        return  # The copy is followed.
    if site.op == "escape" and is_only_shown(site) and not isinstance(site.parent, ast.BinOp):
        # `str(reason) == "2"` is a decision, not a message.
        texts = [call, *project.reaches(call)] if call and last_name(call.func) == "str" else []
        if any(isinstance(parent(text), ast.Compare) for text in texts):
            _as_number(site, site.node)
        else:
            site.warn("printed_form_differs")
    elif site.op == "escape" and site.nested:
        for producer in site.producers:
            if not isinstance(producer.parent, (ast.Dict, ast.List, ast.Tuple)):
                raise Hold("value_escapes")
            _as_number(site, producer.node)
    elif call and project.name(call.func) == "builtins.int":
        site.add(edit.replace(call, _number(site, site.node)))
    elif (keys := _looked_up_among(site)) is not None:
        if not any(key and enum_member(project.name(key)) for key in keys):
            _as_number(site, site.node)
    elif site.op == "escape" or _is_a_sort_key(site.node):
        _as_number(site, site.node)


@rule("responses", use=_TABLES)
def other_use(site: Site) -> None:
    if site.op not in ("probe", "test"):
        raise Hold("usage_unmapped")


def _compare_with_text(site: Site, found: list[Origin]) -> None:
    """The new member is equal to its name, so a dead branch would start to run."""
    words = [text_of(origin.node) for origin in found]
    if None not in words and ENUMS[site.kind or ""].keys().isdisjoint(words):
        return  # Meant for another library's value, and still never equal.
    site.warn("comparison_never_true")
    if all(origin.form == "text" or text_of(origin.node) is not None for origin in found):
        site.wrap(site.node, "str($x)")
    elif any(enum_member(origin.name) for origin in found):
        raise Hold("usage_unmapped", "strings and enum members are compared with one value")
    else:
        _as_number(site, site.node)


def _compare_by_order(
    site: Site, test: ast.Compare, other: ast.expr, limit: int, order: Callable[[int, int], bool]
) -> None:
    numbers = ENUMS[site.kind or ""].values()
    chosen = [
        n for n in numbers if (order(n, limit) if test.left is site.node else order(limit, n))
    ]
    if len(chosen) <= 3:
        names = joined(_member(site, number) for number in chosen)
        site.add(edit.replace(test, site.node, " in [", names, "]"))
    else:
        _as_number(site, site.node)
        site.add(edit.replace(other, str(limit)))


def _table(enum: str) -> Helper:
    numbers = {name: number for name, number in ENUMS[enum].items() if number}
    return Helper(_TABLES[enum], f"{_TABLES[enum]} = {json.dumps(numbers)}", native=True)


def _number(site: Site, node: ast.AST) -> Code:
    """The old number of a value, looked up in a table that is written into the project."""
    is_read = any(producer.node is node for producer in site.producers)
    if is_read or all(origin.form == "old" for origin in site.project.origins(node)):
        return [_table(site.kind or ""), ".get(", node, ", 0)"]
    # It may also be the program's own value, such as "unknown" or None, which must stay as it is.
    if not is_pure(site.project, node) or may_be_unset(site):
        raise Hold("usage_unmapped", "the value may be an enum member or one of the program's own")
    return [_table(site.kind or ""), ".get(", node, ", ", node, ")"]


def _as_number(site: Site, node: ast.AST) -> None:
    if not isinstance(node, ast.IfExp):
        site.add(edit.replace(node, _number(site, node)))
        return
    for branch in (node.body, node.orelse):
        if any(origin.form == "old" for origin in site.project.origins(branch)):
            _as_number(site, branch)


def _member(site: Site, number: int) -> Code:
    return fill(f"$types.{site.kind}.{member_name(site.kind or '', number)}") if number else "None"


def _looked_up_among(site: Site) -> list[ast.expr | None] | None:
    """The keys of the dict, or the cases of the `match`, in which the value is looked up."""
    above, method = site.parent, getattr(call_taking(site.node), "func", None)
    if isinstance(above, ast.Match):
        patterns = (node for case in above.cases for node in ast.walk(case.pattern))
        return [pattern.value for pattern in patterns if isinstance(pattern, ast.MatchValue)]
    holder = getattr(method, "value", None) if last_name(method) == "get" else None
    holder = above.value if isinstance(above, ast.Subscript) else holder
    if holder is None:
        return None
    return [key for o in site.project.origins(holder) for key in getattr(o.node, "keys", ())]


def _is_a_sort_key(node: ast.AST) -> bool:
    """The old members were ordered by number, and the new ones by name."""
    function = function_of(node)
    return isinstance(function, ast.Lambda) and getattr(parent(function), "arg", None) == "key"


def _alternatives(project: Project, node: ast.AST) -> Iterator[Origin]:
    """What a value is compared with: the other side itself, its items, or a dict's keys."""
    for origin in project.origins(node):
        if origin.form in ("list", "tuple", "set"):
            yield from project.items(origin)
        elif isinstance(origin.node, ast.Dict):
            yield from (found for key in origin.node.keys if key for found in project.origins(key))
        else:
            yield origin
