"""The uses of a traced kind, which are found by their spelling and then traced back to a class.

That suits a library whose objects are everywhere and whose API mostly stays: following each array
forward would read the whole project, to find a handful of removed methods.
"""

from __future__ import annotations

import ast
import re
import sys
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from regraft.flow.analysis import Analysis
from regraft.flow.budget import Exhausted, Jammed
from regraft.flow.queries.calls import calls_of
from regraft.flow.queries.origins import external_name, origins_of
from regraft.flow.solver.values import Call, Old, SiteRecord
from regraft.flow.uses import Kind, Op, Use
from regraft.names.search import either
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.uses.borrowers import with_borrowers
from regraft.source.expressions import call_taking, keywords_of, last_name
from regraft.source.outline import ancestors, dotted_text, end_of, function_of, parent, source_of
from regraft.source.outline import outline as outline_of
from regraft.toolkit.syntax import declared_name, string_keys
from regraft.toolkit.types import UNKNOWN, Type, TypeFinder

if TYPE_CHECKING:
    from regraft.packs.schema import Action, KindSpec


CALL, NEW = "__call__", "__new__"
# Functions that call one of their arguments, with its position.
_CALLING = {"map": 0, "apply": 0, "partial": 0, "submit": 0, "to_thread": 0, "run_in_executor": 1}
_CALLING_KEYWORDS = ("func", "fn", "target")
_Answer = TypeVar("_Answer")


def add_traced_uses(flow: Analysis, pack: Pack, rules: Rules, seeds: Sequence[str]) -> TypeFinder:
    table = pack.types()
    for first, *others in (spec["traced"] for spec in rules.kinds.values() if spec.get("traced")):
        own = {
            key[len(first) :]: text for key, text in table.items() if key.startswith(f"{first}.")
        }
        table = {cls + member: text for cls in others for member, text in own.items()} | table
    types, seeds = TypeFinder(flow, table), with_borrowers(flow, seeds)
    _add_calls(flow, rules, seeds)
    for kind, spec in rules.kinds.items():
        paths = seeds
        if spec.get("bodies"):
            beside = _note_outside_bases(flow, types, spec, seeds)
            classes = _add_classes(flow, types, kind, spec.get("traced", ()), [*seeds, *beside])
            if (kind, NEW) in rules.members:
                _add_constructions(flow, kind, classes)
            if "spelt" in spec and classes:
                paths = flow.sources.tree.mentioning(sorted({cls.name for cls in classes}))
        for name in spec.get("defines", ()):
            for outline in filter(None, map(flow.outline_of, flow.sources.tree.mentioning([name]))):
                for node in outline.definitions.get(name, ()):
                    flow.sites.add(node, Use("declare", None, kind, name), None)
        for name, pattern in spec.get("spelt", {}).items():
            for node in _matching(flow, re.compile(pattern), paths):
                flow.sites.add(node, Use("read", None, kind, name), None)
    for kind, spec in rules.kinds.items():
        members = [name for owner, name in rules.members if owner == kind and "traced" in spec]
        members = [name for name in members if name != NEW]
        for node, name in _spellings(flow, members):
            action = rules.members[kind, name].action
            _add_member(flow, types, Use("read", None, kind, name), node, spec, action)
    called = {
        kind: {*rules.kinds[kind].get("traced", ())} for kind, n in rules.members if n == CALL
    }
    if seeds and any(called.values()):
        _add_called_objects(flow, types, called)
    return types


def _matching(flow: Analysis, pattern: re.Pattern[str], paths: Sequence[str]) -> Iterator[ast.expr]:
    """The innermost expression around each match or its group."""
    for source in (outline.source for outline in map(flow.outline_of, paths) if outline):
        spans = (found.span(found.lastindex or 0) for found in pattern.finditer(source.code))
        nests = ([*_around(source.tree, *map(source.position, span))] for span in spans)
        yield from dict.fromkeys(nest[-1] for nest in nests if nest)


def _around(node: ast.AST, start: tuple[int, int], end: tuple[int, int]) -> Iterator[ast.expr]:
    for value in map(node.__dict__.get, node._fields):
        children: list[Any] = value if isinstance(value, list) else [value]
        if isinstance(node, ast.JoinedStr):  # Its text and its formats count as the string itself.
            source_of(node).span(node)  # This mends the positions inside it.
            children = [part.value for part in children if isinstance(part, ast.FormattedValue)]
        if children and isinstance(children[0], ast.stmt):
            # Only the first statement that ends after the match can hold it.
            children = children[bisect_left(children, end, key=end_of) :][:1]
        for child in children:
            if isinstance(child, ast.expr):
                if (child.lineno, child.col_offset) <= start and end <= end_of(child):
                    yield child
                    yield from _around(child, start, end)
            elif isinstance(child, ast.AST):
                yield from _around(child, start, end)


def _add_called_objects(flow: Analysis, types: TypeFinder, kinds: dict[str, set[str]]) -> None:
    """Each place where an object of a traced class is called, or given to what will call it."""
    outlines = list(filter(None, map(flow.outline_of, flow.sources.tree.python())))
    stored = {
        name
        for outline in outlines
        for name, nodes in outline.attributes.items()
        if any(isinstance(node.ctx, ast.Store) for node in nodes)
    }
    for outline in outlines:
        plain = {
            name
            for name, nodes in outline.definitions.items()
            if not any(getattr(node, "decorator_list", None) for node in nodes)
        }
        variables = set().union(*outline.bound.values()) - plain
        for call in (node for node in ast.walk(outline.source.tree) if isinstance(node, ast.Call)):
            for node in (call.func, *_given_to_be_called(call)):
                if _may_be_an_object(node, variables, stored):
                    _add_called(flow, types, kinds, call, node)


def _may_be_an_object(node: ast.expr, variables: set[str], stored: set[str]) -> bool:
    """False for a name that only a function or a method has."""
    match node:
        case ast.Name(name):
            return name in variables
        case ast.Attribute(owner, name):
            return name in stored or (name in variables and last_name(owner) == "self")
    return isinstance(node, (ast.Subscript, ast.Call))


def _given_to_be_called(call: ast.Call) -> Iterator[ast.expr]:
    yield from (keyword.value for keyword in call.keywords if keyword.arg in _CALLING_KEYWORDS)
    if (position := _CALLING.get(last_name(call.func))) is not None:
        yield from call.args[position : position + 1]


def _add_called(
    flow: Analysis, types: TypeFinder, kinds: dict[str, set[str]], call: ast.Call, node: ast.expr
) -> None:
    answer = _within_budget(flow, lambda: types.of(node), frozenset[Type]())
    found = [known for known in answer if not known.is_class]
    for kind, classes in kinds.items():
        if any(
            not classes.isdisjoint(types.names(known))
            and not (known.definition and types.member(known.definition, CALL))
            for known in found
        ):
            if node is call.func:
                record = flow.sites.add(call, Use("call", None, kind, CALL), flow.cell(node))
                record.call = flow.calls.get(call)
            else:
                flow.sites.add(node, Use("read", None, kind, CALL), flow.cell(node))


def _add_calls(flow: Analysis, rules: Rules, seeds: Sequence[str]) -> None:
    """The calls of functions that stay, but only those that are given what has changed."""
    for outline in filter(None, map(flow.outline_of, seeds if rules.calls else ())):
        for name, (_, action) in rules.calls.items():
            last = name.rpartition(".")[2]
            local = [last, *(alias for alias, real in outline.aliased.items() if real == last)]
            named = (node for word in local for node in outline.names.get(word, ()))
            for callee in (*outline.attributes.get(last, ()), *named):
                _add_function(flow, callee, name, action.get("given"))


def _add_function(flow: Analysis, callee: ast.AST, name: str, wanted: list[str] | None) -> None:
    above = parent(callee)
    if isinstance(above, ast.Call) and above.func is callee:
        given = [*above.args, *above.keywords]
        if _is_given(given, wanted):
            if external_name(flow, callee) == name:
                record = flow.sites.add(above, Use("call", symbol=name), flow.cell(callee))
                record.call = flow.calls.get(above)
        elif _is_given_in_a_dict(flow, above, wanted or ()) and external_name(flow, callee) == name:
            flow.sites.add(callee, Use("read", symbol=name), flow.cell(callee))
    elif _may_be_given_later(callee, wanted) and external_name(flow, callee) == name:
        calls = [call for call in _later_calls(flow, callee) if _is_given(_spelt(call), wanted)]
        for call in calls:
            record = flow.sites.add(call.node, Use("call", symbol=name), flow.cell(callee))
            record.call, record.via = call, call.via or "variable"
        beside = getattr(call_taking(callee), "keywords", ())
        if not calls and any(keyword.arg in (wanted or ()) for keyword in beside):
            # A wrapper passes the keyword on out of sight.
            flow.sites.add(callee, Use("read", symbol=name), flow.cell(callee))


def _spelt(call: Call) -> list[ast.AST | None]:
    return [parent(found.node) if found.keyword else found.node for found in call.arguments]


def _may_be_called_later(node: ast.AST) -> bool:
    """Whether a function is handed on or kept, going by the syntax around it."""
    is_read = isinstance(getattr(node, "ctx", None), ast.Load)
    return is_read and not isinstance(parent(node), (ast.Attribute, ast.Subscript, ast.Compare))


def _may_be_given_later(function: ast.AST, wanted: Sequence[str] | None) -> bool:
    """It is spelt from an import. As an argument, it gets keywords from the call that takes it."""
    taker = call_taking(function)
    beside = [*taker.args[1:], *taker.keywords] if taker else None
    if not _may_be_called_later(function) or not (beside is None or _is_given(beside, wanted)):
        return False
    head = (dotted_text(function) or "").partition(".")[0]
    aliases = outline_of(source_of(function)).aliases
    return any((alias.asname or alias.name.partition(".")[0]) in (head, "*") for alias in aliases)


def _later_calls(flow: Analysis, function: ast.AST) -> list[Call]:
    return _within_budget(flow, lambda: calls_of(flow, function), [])


def _within_budget(flow: Analysis, ask: Callable[[], _Answer], otherwise: _Answer) -> _Answer:
    try:
        with flow.budget.question(1):
            return ask()
    except Jammed:
        raise
    except Exhausted:
        return otherwise


def _is_given_in_a_dict(flow: Analysis, call: ast.Call, wanted: Sequence[str]) -> bool:
    spread = [keyword.value for keyword in call.keywords if keyword.arg is None]
    code = source_of(call).code
    if not (spread and any(key + end in code for key in wanted for end in "\"'=")):
        return False
    cells = map(flow.cell, spread)
    dicts = (string_keys(found.node) for cell in cells if cell for found in origins_of(flow, cell))
    return any(keys and not keys.keys().isdisjoint(wanted) for keys in dicts)


def _is_given(arguments: Sequence[ast.AST | None], wanted: Sequence[str] | None) -> bool:
    if wanted is None or any(getattr(node, "arg", None) in wanted for node in arguments):
        return True
    return "a generator" in wanted and any(map(_is_a_generator, arguments[:1]))


def _is_a_generator(node: ast.AST | None) -> bool:
    """It is written in place, or is all that its function ever assigns to the name."""
    if not isinstance(node, ast.Name):
        return isinstance(node, ast.GeneratorExp)
    spelt = outline_of(source_of(node)).names[node.id]
    stores = [n for n in spelt if type(n.ctx) is ast.Store and function_of(n) is function_of(node)]
    values = [getattr(parent(store), "value", None) for store in stores]
    return bool(values) and all(isinstance(value, ast.GeneratorExp) for value in values)


def _note_outside_bases(
    flow: Analysis, types: TypeFinder, spec: KindSpec, seeds: Sequence[str]
) -> list[str]:
    """Finds other libraries' classes that are built on a traced one. Gives the files naming them.

    It shows where a subclass in the project has a telling line, and only one base to owe it to.
    A name from another library tells nothing, and a decorator may be what the line is meant for.
    """
    traced, found, own = spec.get("traced", []), set[str](), flow.oracle.libraries
    lines = _matching(flow, re.compile(spec["telling"]), seeds) if "telling" in spec else ()
    for line in lines:
        around = [above for above in ancestors(line) if isinstance(above, ast.ClassDef)]
        if not around or not around[-1].bases or around[-1].decorator_list:
            continue
        names = types.names(Type(definition=around[-1]))
        outside = [name for name in names if name.partition(".")[0] not in sys.stdlib_module_names]
        if len(outside) != 1 or outside[0] in traced or outside[0].partition(".")[0] in own:
            continue
        is_used = isinstance(getattr(line, "ctx", None), ast.Load)
        is_own = not is_used or (external_name(flow, line) or "").partition(".")[0] in own
        if is_own and Type(outside[0]).is_known:
            types._note_outside_base(outside[0], traced[0])
            found.add(outside[0].rpartition(".")[2])
    return flow.sources.tree.mentioning(sorted(found)) if found else []


def _add_classes(
    flow: Analysis, types: TypeFinder, kind: str, classes: Collection[str], seeds: Sequence[str]
) -> set[ast.ClassDef]:
    """A site for each of the project's subclasses of `classes`, and for each of its lines."""
    found: set[ast.ClassDef] = set()
    paths, tree = list(seeds), flow.sources.tree
    while paths:
        outlines = list(filter(None, map(flow.outline_of, paths)))
        for path in paths:  # Read whatever the budget, as a class that is missed stays unmigrated.
            flow.load(path)
        definitions = (d for o in outlines for named in o.definitions.values() for d in named)
        fresh = [
            node
            for node in definitions
            if isinstance(node, ast.ClassDef) and node.bases and node not in found
            if any(name in classes for name in types.names(Type(definition=node)))
        ]
        found.update(fresh)
        for node in fresh:
            types._note_traced(node)
            flow.sites.add(node.bases[0], Use("subclass", kind=kind), None)
            for line in node.body:
                if name := declared_name(line):
                    flow.sites.add(line, Use("declare", None, kind, name), None)
        paths = tree.mentioning(sorted({node.name for node in fresh})) if fresh else []
    return found


def _add_constructions(flow: Analysis, kind: str, classes: set[ast.ClassDef]) -> None:
    """Each call, with keywords, of a name that one of the classes has."""
    names = {cls.name for cls in classes}
    paths = flow.sources.tree.mentioning(sorted(names)) if names else ()
    for outline in filter(None, map(flow.outline_of, paths)):
        for spelt in (outline.names, outline.attributes):
            for callee in (n for name in sorted({*names, "cls"} & {*spelt}) for n in spelt[name]):
                call = parent(callee)
                if isinstance(call, ast.Call) and call.func is callee and call.keywords:
                    record = flow.sites.add(call, Use("call", None, kind, NEW), flow.cell(callee))
                    record.call = flow.calls.get(call)


def _spellings(
    flow: Analysis, members: list[str]
) -> Iterator[tuple[ast.Attribute | ast.Call, str]]:
    """Each `x.member`, and each `getattr(x, "member")` or its like."""
    files = flow.sources.tree.python()
    pattern = re.compile(
        rf"""\.{either(members)}\b|attr\([^\n]*["']{either(members)}["']""".encode()
    )
    for path in flow.sources.tree.mentioning(members) if members else ():
        if pattern.search(files[path]) and (found := flow.outline_of(path)):
            for name in members:
                yield from ((node, name) for node in found.attributes.get(name, ()))
                for call in map(parent, found.quoted.get(name, ())):
                    by_name = last_name(getattr(call, "func", None)) in ("getattr", "hasattr")
                    if by_name and isinstance(call, ast.Call) and _names(call, name):
                        yield call, name


def _names(call: ast.Call, member: str) -> bool:
    return any(getattr(given, "value", None) == member for given in call.args[1:2])


def _add_member(
    flow: Analysis,
    types: TypeFinder,
    use: Use,
    node: ast.Attribute | ast.Call,
    spec: KindSpec,
    action: Action,
) -> None:
    receiver = node.value if isinstance(node, ast.Attribute) else node.args[0]
    member, unsure = use.member or "", action.get("unsure", {})
    found = _within_budget(flow, lambda: types.of(receiver), UNKNOWN)
    keywords = keywords_of(parent(node)).keys()
    is_shown = _op(node) == "call" and not keywords.isdisjoint(action.get("given", ()))
    if is_shown:
        action = {**action, "distinctive": True}
    classes = spec["traced"]
    ours = [known for known in found if _has_member(types, known, member, classes, action)]
    # Only a removed member is worth a doubt about what another library's function returns.
    removed = "refuse" in unsure
    doubts = [t for t in found if not t.is_known and (removed or t.name is None)]
    if not ours and not (doubts and unsure):
        return
    above, op = parent(node), _op(node)
    if (op, f"$self.{use.member}") == ("read", action.get("call")):
        return  # A method that became a property, and is already read as one.
    place = above if above and op == "call" else node
    if any(
        known.name and known.is_class and flow.external(f"{known.name}.{use.member}").symbol
        for known in ours
    ):
        return  # Spelt through the library's own class, it is a symbol.
    record = flow.sites.add(place, use._replace(op=op), flow.cell(receiver))
    record.call = flow.calls.get(place) if op == "call" else None
    record.assumed = len(ours) < len(found) and bool(unsure or found - {*ours, Type()})
    if "still_works" in spec and "refuse" not in action and not is_shown:
        # A distinctive name is then not enough, where the receiver may well be another class.
        others = [known for known in ours if {*classes}.isdisjoint(types.names(known))]
        if member.startswith("__"):  # Only another library's class would have such a name too.
            others = [known for known in others if known.name and known.is_known]
        record.assumed |= any(t.name or t.definition or _is_own(flow, use) for t in others)
    if op == "read" and not record.assumed and _may_be_called_later(node):
        _add_method_calls(flow, record)


def _is_own(flow: Analysis, use: Use) -> bool:
    """Whether the project defines a method of this name outside its traced classes."""
    name, declared = use.member or "", use._replace(op="declare")
    outlines = filter(None, map(flow.outline_of, flow.sources.tree.mentioning([f"def {name}("])))
    definitions = (node for found in outlines for node in found.definitions.get(name, ()))
    return any(flow.sites.get(node, declared) is None for node in definitions)


def _add_method_calls(flow: Analysis, read: SiteRecord) -> None:
    """A method that is taken as a value has the same sites as one of a kind that is followed."""
    kind = flow.oracle.bind(read.use)
    if isinstance(kind, Kind) and kind.name.endswith("()"):
        read.made = Old(kind.name, read)
        for call in _later_calls(flow, read.node):
            record = flow.sites.add(call.node, Use("call", kind=kind.name), call.callee)
            record.call, record.via, record.values = call, call.via, [read.made]


def _has_member(
    types: TypeFinder, known: Type, name: str, classes: Collection[str], action: Action
) -> bool:
    """Whether it has the library's member of this name, or an override that moves with it."""
    is_listed = any(found in classes for found in types.names(known))
    if known.definition and types.member(known.definition, name):
        return is_listed and action.get("overrides", False)
    return is_listed or action.get("distinctive", False)


def _op(node: ast.Attribute | ast.Call) -> Op:
    if isinstance(node, ast.Call):
        return "probe" if last_name(node.func) == "hasattr" else "read"
    if getattr(parent(node), "func", None) is node:
        return "call"
    return "read" if isinstance(node.ctx, ast.Load) else "write"
