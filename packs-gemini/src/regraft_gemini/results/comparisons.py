"""Finish reasons, file states and ratings were numbers, and are now strings."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Iterator

from regraft.api import (
    Code,
    Helper,
    Origin,
    Project,
    Site,
    call_taking,
    edit,
    function_of,
    is_pure,
    joined,
    last_name,
    literal,
    parent,
)
from regraft_gemini.enums import ENUMS
from regraft_gemini.names import enum_member
from regraft_gemini.results.fields import may_be_unset
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import is_only_shown
from regraft_gemini.work import Held, Work, fill

_ORDERS: dict[type, Callable[[int, int], bool]] = {
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
}
_TABLES = {
    "FinishReason": "FINISH_REASON_NUMBERS",
    "FileState": "FILE_STATE_NUMBERS",
    "BlockedReason": "BLOCK_REASON_NUMBERS",
    "HarmProbability": "HARM_PROBABILITY_NUMBERS",
    "HarmCategory": "HARM_CATEGORY_NUMBERS",
}


def table(enum: str) -> Helper:
    rows = "".join(f'    "{name}": {value},\n' for value, name in ENUMS[enum].items() if value)
    return helper(f"{_TABLES[enum]} = {{\n{rows}}}", native=True)


def number(site: Site, node: ast.AST) -> Code:
    """The old number of a value, looked up in a table that is written into the project."""
    numbers = table(site.kind or "")
    is_read = any(producer.node is node for producer in site.producers)
    if is_read or all(origin.form == "old" for origin in site.project.origins(node)):
        return [numbers, ".get(", node, ", 0)"]
    # It may also be the program's own value, such as "unknown" or None, which must stay as it is.
    if not is_pure(site.project, node) or may_be_unset(site):
        raise Held("usage_unmapped", "the value may be an enum member or one of the program's own")
    return [numbers, ".get(", node, ", ", node, ")"]


def _member(enum: str, value: int) -> Code:
    return fill(f"$types.{enum}.{ENUMS[enum][value]}") if value else "None"


def _as_number(work: Work, node: ast.AST) -> None:
    if not isinstance(node, ast.IfExp):
        work.add(edit.replace(node, number(work.site, node)))
        return
    for branch in (node.body, node.orelse):
        if any(origin.form == "old" for origin in work.project.origins(branch)):
            _as_number(work, branch)


def rewrite_enum_use(work: Work) -> None:
    site, enum = work.site, work.site.kind or ""
    assert site.receiver is not None
    if site.op == "compare":
        _compare(work)
    elif site.op == "probe":
        return
    elif site.op == "read" and site.member == "value":
        work.add(edit.replace(site.node, number(site, site.receiver)))
    elif site.op == "read" and site.member == "name":
        if may_be_unset(site):
            work.add(
                edit.replace(site.node, "getattr(", site.receiver, f', "name", "{ENUMS[enum][0]}")')
            )
    elif site.op == "escape" and is_only_shown(site) and not isinstance(site.parent, ast.BinOp):
        _shown(work)
    elif site.op == "escape" and site.nested:
        for producer in site.producers:
            if not isinstance(producer.parent, (ast.Dict, ast.List, ast.Tuple)):
                raise Held("value_escapes")
            _as_number(work, producer.node)
    elif site.op in ("escape", "store"):
        _passed_on(work)
    elif site.op != "test":
        raise Held("usage_unmapped")


def _shown(work: Work) -> None:
    """`str(reason) == "2"` is a decision, not a message."""
    call = call_taking(work.site.node)
    texts = [call, *work.project.reaches(call)] if call and last_name(call.func) == "str" else []
    if any(isinstance(parent(text), ast.Compare) for text in texts):
        _as_number(work, work.site.node)
    else:
        work.warn("printed_form_differs")


def _passed_on(work: Work) -> None:
    site, project = work.site, work.project
    call, above = call_taking(site.node), site.parent
    table = above.value if isinstance(above, ast.Subscript) else None
    if call is not None and isinstance(call.func, ast.Attribute) and call.func.attr == "get":
        table = call.func.value
    if call is not None and project.name(call.func) == "builtins.int":
        work.add(edit.replace(call, number(site, site.node)))
        return
    if table is not None:
        keys = [
            key for origin in project.origins(table) for key in getattr(origin.node, "keys", ())
        ]
    elif isinstance(above, ast.Match):
        keys = [
            n.value
            for case in above.cases
            for n in ast.walk(case.pattern)
            if isinstance(n, ast.MatchValue)
        ]
    elif site.op == "store" and not _is_a_sort_key(site.node):
        return
    else:
        keys = []
    if not any(key and enum_member(project.name(key)) for key in keys):
        _as_number(work, site.node)


def _is_a_sort_key(node: ast.AST) -> bool:
    """The old members were ordered by number, and the new ones by name."""
    function = function_of(node)
    return isinstance(function, ast.Lambda) and getattr(parent(function), "arg", None) == "key"


def _compare(work: Work) -> None:
    site, project, enum = work.site, work.project, work.site.kind or ""
    test = site.parent
    assert isinstance(test, ast.Compare)
    other = test.comparators[0] if test.left is site.node else test.left
    given = list(getattr(other, "elts", [other]))
    found = [origin for node in given for origin in _alternatives(project, node)]
    words = [o.form == "text" or isinstance(literal(o.node), str) for o in found]
    spellings = ENUMS[enum].values()
    if (
        found
        and all(words)
        and all(o.form == "constant" and literal(o.node) not in spellings for o in found)
    ):
        return  # Meant for another library's value, and still never equal.
    if any(words):
        # The new member is equal to its name, so a dead branch would start to run.
        work.warn("comparison_never_true")
        if all(words):
            work.wrap(site.node, "str($x)")
        elif any(enum_member(origin.name) for origin in found):
            raise Held("usage_unmapped", "strings and enum members are compared with one value")
        else:
            _as_number(work, site.node)
        return
    members = [enum_member(origin.name) for origin in found]
    by_name = {name: value for value, name in ENUMS[enum].items()}
    values = [
        by_name.get(m[1]) if (m := enum_member(project.name(n))) else literal(n) for n in given
    ]
    known = len(test.ops) == 1 and all(type(v) is int and v in ENUMS[enum] for v in values)
    numbers = [value for value in values if isinstance(value, int)]
    order = _ORDERS.get(type(test.ops[0]))
    if known and order is not None:
        flipped = test.left is not site.node
        chosen = [
            n for n in ENUMS[enum] if (order(numbers[0], n) if flipped else order(n, numbers[0]))
        ]
        if len(chosen) <= 3:
            names = joined(_member(enum, value) for value in chosen)
            work.add(edit.replace(test, site.node, " in [", names, "]"))
        else:
            _as_number(work, site.node)
            work.add(edit.replace(other, str(numbers[0])))
    elif known:
        for node, value in zip(given, numbers, strict=True):
            if isinstance(node, ast.Constant) or not value:
                work.add(edit.replace(node, _member(enum, value)))
    elif site.member == "None":
        if may_be_unset(site):
            _as_number(work, site.node)
    elif order is None and all(m or o.form == "old" for m, o in zip(members, found, strict=True)):
        return
    elif any(members):
        raise Held("usage_unmapped", "numbers and enum members are compared with one value")
    else:
        _as_number(work, site.node)


def _alternatives(project: Project, node: ast.AST) -> Iterator[Origin]:
    """What a value is compared with: the other side itself, its items, or a dict's keys."""
    for origin in project.origins(node):
        if origin.form in ("list", "tuple", "set"):
            yield from project.items(origin)
        elif isinstance(origin.node, ast.Dict):
            yield from (found for key in origin.node.keys if key for found in project.origins(key))
        else:
            yield origin
