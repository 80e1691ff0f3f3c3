"""The structural evidence for what took the place of a method or an attribute."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator

from regraft.releases import shims
from regraft.releases.entries import Entry, Function, called, last_of, owner_of, signature
from regraft.releases.history import History
from regraft.releases.leads import Lead, plain_successor
from regraft.source.outline import dotted_text

_RECEIVERS = ("self", "cls")


def member_leads(history: History, name: str, old: Entry, successor: str) -> Iterator[Lead]:
    """A target is a member's bare name, or a template. `successor` is the class's new name."""
    cls, member = owner_of(name), last_of(name)

    def has(other: str) -> bool:
        found = history.working(f"{successor}.{other}")
        return found is not None and found.kind != "unknown" and not other.startswith("_")

    definitions = history.definitions(name)
    for release, definition in definitions:
        if definition.is_member and last_of(definition.home) != member:
            yield Lead("aliases", release, last_of(definition.home))
    for release, definition in reversed(definitions):
        function = definition.node if isinstance(definition.node, Function) else None
        if function is None or (step := shims.only_step(function)) is None:
            continue
        own = signature(function, bound="staticmethod" not in map(called, function.decorator_list))
        receivers = (*_RECEIVERS, last_of(owner_of(definition.home)))
        if isinstance(step, ast.Call) and owner_of(called(step)) in receivers:
            target = last_of(called(step))
            theirs = release.find(f"{owner_of(definition.trail[0])}.{target}")
            if passing := shims.passing(step, own, theirs and theirs.parameters):
                yield Lead("forwarders", release, target, own, passing)
        elif template := _template(step, old, has, [p.name for p in own]):
            yield Lead("forwarders", release, template)
    for release, definition in definitions:
        if (text := plain_successor(definition, member)) and (found := _spelt(text, old, has)):
            yield Lead("named-successors", release, found)
    yield from _same_code(history, cls, member, successor)


def _spelt(text: str, old: Entry, has: Callable[[str], bool]) -> str | None:
    """A helper's `new_name`, `Class.new_name` or `len(reader.pages)`."""
    if re.fullmatch(r"[\w.]+(\(\))?", text):
        return last_of(text.removesuffix("()"))
    try:
        line = ast.parse(text).body[0]
    except (SyntaxError, ValueError, IndexError):
        return None
    for node in ast.walk(line):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            node.value.id = "self"
    # The helper's text has a name of its own for the argument.
    spelt = {node.id for node in ast.walk(line) if isinstance(node, ast.Name)} - {"self", "len"}
    own = sorted(spelt) or [p.name for p in old.parameters or ()]
    return _template(line.value if isinstance(line, ast.Expr) else line, old, has, own)


def _template(step: ast.AST, old: Entry, has: Callable[[str], bool], own: list[str]) -> str | None:
    """For `self.a`, `len(self.a)`, `self.a[parameter]` and `self.a = parameter`."""

    def member(node: ast.AST) -> str | None:
        name = dotted_text(node) or ""
        return last_of(name) if owner_of(name) in _RECEIVERS and has(last_of(name)) else None

    def is_parameter(node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and [node.id] == own

    names = [p.name for p in old.parameters or ()]
    match step:
        case ast.Attribute() if not own:
            return member(step)
        case ast.Call(ast.Name("len"), [sized], []) if not own and member(sized):
            return f"len($self.{member(sized)})"
        case ast.Subscript(whole, key) if member(whole) and is_parameter(key) and len(names) == 1:
            return f"$self.{member(whole)}[${names[0]}]"
        case ast.Assign([place], value) if (
            member(place) and is_parameter(value) and len(names) == 1
        ):
            return f"$self.{member(place)} = ${names[0]}"
    return None


def _same_code(history: History, cls: str, member: str, successor: str) -> Iterator[Lead]:
    """The one method that is new in the class and has the old one's code."""
    old = history.old.trace(f"{cls}.{member}")
    if old is None or not isinstance(old.node, Function) or not (code := shims.code_of(old.node)):
        return
    fresh = history.new.members(successor).keys() - history.old.members(cls).keys()
    same = [
        name
        for name in sorted(fresh)
        if (found := history.new.trace(f"{successor}.{name}")) and isinstance(found.node, Function)
        if len(shims.work(found.node)) == len(shims.work(old.node))
        if shims.code_of(found.node) == code
    ]
    # Stubs and constant answers look alike whatever they are for.
    if len(same) == 1 and "Attribute(" in code:
        yield Lead("moves", history.new, same[0])
