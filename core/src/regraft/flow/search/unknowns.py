"""Once nothing more arrives in a wanted cell: marks what stayed out of sight as unknown."""

from __future__ import annotations

import ast

from regraft.flow.models import pydantic, pytest
from regraft.flow.reading.annotations import says_nothing
from regraft.flow.reading.calls import hand_over
from regraft.flow.solver.graph import SURE, Cell
from regraft.flow.solver.state import Flow, Place
from regraft.flow.solver.tracing import inside, starts, upstream
from regraft.flow.solver.values import (
    ANY_KEY,
    FOREIGN,
    UNKNOWN,
    UNSURE,
    Box,
    Call,
    Class,
    Function,
    Instance,
    Old,
    Partial,
)
from regraft.source.expressions import last_name
from regraft.source.outline import outline, source_of

SCALARS = ("str", "int", "float", "bool", "bytes")


def missing_import(flow: Flow, cell: Cell) -> None:
    """The module that we found does not have the name. What a call gives may be still to come."""
    if cell.values or any(starts(cell)):
        return
    if not any(isinstance(source.node, ast.Call) for source in upstream([cell])):
        flow.emit(cell, UNKNOWN)


def unbound_name(flow: Flow, cell: Cell) -> None:
    if not cell.values:
        flow.emit(cell, UNKNOWN)


def call_of_nothing(flow: Flow, call: Call, callee: Cell) -> None:
    """A method that a class inherits from another library has no value of its own."""

    def decide() -> None:
        if callee.values.keys() <= {UNSURE} and not (call.modelled or call.old):
            hand_over(flow, call, "")
            flow.emit(call.out, FOREIGN)

    if callee.values.keys() <= {UNSURE}:
        flow.agenda.last_defaults.append(decide)


def unseen_argument(flow: Flow, function: Function, cell: Cell) -> None:
    assert isinstance(cell.node, ast.arg)
    cut, annotation = hides_callers(flow, function), cell.node.annotation
    called = function.exposed is None and (function.callers or function.wrapper)
    if (called and not cut) or pytest.gets_fixture(flow, cell.node.arg, cell):
        return
    if cut and cell.wanted < SURE:
        flow.emit(cell, UNSURE)
    elif says_nothing(annotation) or (cut and getattr(annotation, "id", "") not in SCALARS):
        flow.emit(cell, UNKNOWN)
    elif not any(isinstance(v, (Old, Instance)) for v in (*cell.values, *inside(cell))):
        flow.emit(cell, FOREIGN)


def unseen_rest(flow: Flow, function: Function, box: Box) -> None:
    if has_unseen_callers(flow, function):
        unsure = box.root.wanted < SURE and hides_callers(flow, function)
        flow.link(flow.cell_with(box.node, UNSURE if unsure else UNKNOWN), box.slot(flow, ANY_KEY))


def unseen_changes(flow: Flow, box: Box) -> None:
    if box in flow.gaps.left_out or any(_holds(cell, box) for cell in flow.gaps.beyond(box.home)):
        box.changed_at(box.node)
        flow.link(flow.cell_with(box.node, UNKNOWN), box.slot(flow, ANY_KEY))


def _holds(cell: Cell, box: Box) -> bool:
    """The way from a container also leads to places that only its items reach."""
    values = (*cell.values, *inside(cell))
    return box in values or any(isinstance(value, (Function, Partial)) for value in values)


def is_cut(flow: Flow, start: Cell) -> bool:
    return flow.gaps.lie_beyond(start, final=flow.sites.closed)


def hides_callers(flow: Flow, function: Function) -> bool:
    """Whether a limit ended the search for its callers, and the text leaves room for more."""
    if not is_cut(flow, function.home):
        return False
    name, source = getattr(function.node, "name", ""), source_of(function.node)
    if not name.startswith("_") or name.endswith("__") or function.stages:
        return True
    own, called = outline(source), {getattr(call.node, "func", None) for call in function.callers}
    if not called.issuperset([*own.names.get(name, ()), *own.attributes.get(name, ())]):
        return True
    word = name.encode()
    texts = (t for path, t in flow.finder.files.items() if word in t and path != source.path)
    return name in own.quoted or not all(_has_its_own(text, word) for text in texts)


def _has_its_own(text: bytes, name: bytes) -> bool:
    """Whether a file spells a name only for a method that it defines itself."""
    defined = text.count(b"def " + name)
    return defined > 0 and text.count(name) == defined + text.count(b"self." + name)


def has_unseen_callers(flow: Flow, function: Function) -> bool:
    called = function.callers or function.wrapper
    return function.exposed is not None or not called or hides_callers(flow, function)


def unset_field(flow: Flow, cls: Class, name: str) -> None:
    field = cls.field(flow, name)
    declared = cls.annotated_fields().get(name)
    if declared and not cls.has_initialiser() and is_cut(flow, cls.built):
        flow.emit(field, UNKNOWN if field.wanted >= SURE else UNSURE)
    if declared and (pydantic.is_filled_from_outside(cls, declared) or _is_built_elsewhere(cls)):
        if not any(source.node is declared.target for source in field.sources):
            flow.link(flow.cell_with(declared.target), field)
        return
    if any(isinstance(value, Old) for value in cls.made.initial) or any(
        _has_value(known, name) or _is_set(known, name) for known in cls.with_bases()
    ):
        return
    # A base's method may use what only some of its subclasses have.
    closed = not (cls.outside_base() or cls.defines("__getattr__"))
    hierarchy = {*cls.with_bases()} if closed else {cls}
    for known in flow.holders.get(name, ()):
        if (_has_value(known, name) or _is_set(known, name)) and hierarchy.intersection(
            known.with_bases()
        ):
            return
    said = declared and not says_nothing(declared.annotation)
    flow.emit(field, FOREIGN if said else UNKNOWN)


def _is_built_elsewhere(cls: Class) -> bool:
    """A dataclass that no code in sight builds is given its fields by code out of sight."""
    marks = (last_name(getattr(mark, "func", mark)) for mark in cls.node.decorator_list)
    return "dataclass" in marks and not cls.has_initialiser() and not cls.is_called


def _is_set(cls: Class, name: str) -> bool:
    sources = cls.fields[name].sources if name in cls.fields else ()
    return any(source.sources or not isinstance(source.owner, Place) for source in sources)


def _has_value(cls: Class, name: str) -> bool:
    return (
        (name in cls.members and bool(cls.members[name].values))
        or any(not isinstance(node, ast.Name) for node in cls.scope.variables[name].definitions)
        if name in cls.scope.variables
        else False
    )
