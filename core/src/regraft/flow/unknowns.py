"""Once every relevant file is read: marks what stayed out of sight as unknown."""

from __future__ import annotations

import ast

from regraft.flow.annotations import says_nothing
from regraft.flow.calls import fill_fields
from regraft.flow.graph import Cell
from regraft.flow.members import member
from regraft.flow.state import Flow
from regraft.flow.strings import import_by_name
from regraft.flow.tracing import births, inside
from regraft.flow.uses import Use
from regraft.flow.values import (
    ANY_KEY,
    FOREIGN,
    UNKNOWN,
    Class,
    External,
    Function,
    Instance,
    Old,
    Touch,
)
from regraft.source.expressions import last_name
from regraft.source.outline import parent

_PLAIN_BASES = ("abc.", "builtins.object", "typing.Generic", "typing.NamedTuple", "typing.Protocol")
_VALIDATORS = ("pydantic", "sqlmodel.", "ninja.", "msgspec.")
_DATA = ("str", "int", "float", "bool", "bytes", "list", "dict")


def mark_unknowns(flow: Flow) -> None:
    _computed_imports(flow)
    _outside_calls(flow)
    for function in flow.functions.values():
        if function.exposed is not None or not (function.callers or function.wrapper):
            _unseen_arguments(flow, function)
    for cls in flow.classes:
        _unset_fields(flow, cls)
        _validated_fields(flow, cls)
    for module in flow.finder.modules.values():
        for cell in module.exports.values():
            if not module.loaded and module.folder != module.path:
                flow.emit(cell, UNKNOWN)
    for binding in flow.bindings.values():
        if not (binding.node.name == "*" or binding.cell.values or any(births(binding.cell))):
            flow.emit(binding.cell, UNKNOWN)  # The module that we found does not have the name.
    for node, variable in flow.names.items():
        cell = flow.cells.get(node, variable.every)
        if not variable.definitions and not cell.values:
            flow.emit(cell, UNKNOWN)
    flow.settle()
    _calls_of_nothing(flow)


def _calls_of_nothing(flow: Flow) -> None:
    """A method that a class inherits from another library has no value of its own."""
    for call in list(flow.calls.values()):
        callee = flow.cells.get(getattr(call.node, "func", call.node))
        if callee is not None and not (callee.values or call.done or call.old):
            call.foreign = ""
            flow.emit(call.out, FOREIGN)
    flow.settle()


def _computed_imports(flow: Flow) -> None:
    """`for name in ["a", "b"]: __import__(name)`."""
    waiting, flow.dynamic = flow.dynamic, []
    for node, scope, via, out in waiting:
        for cell, _ in list(births(flow.cells[node])) if node in flow.cells else ():
            if isinstance(cell.node, ast.Constant) and cell.node is not node and parent(cell.node):
                import_by_name(flow, cell.node, scope, via, out)


def _outside_calls(flow: Flow) -> None:
    """Another library may call the functions it is given, and hand back the values."""
    for call, cls in list(flow.constructed):
        if cls.has_initialiser() or call.old:  # Its bases are all known only now.
            continue
        if not fill_fields(flow, call, cls):
            call.foreign = ""
        # A model class of another library validates or stores what it is given.
        call.foreign = _outside_base(cls) or call.foreign
    for call in flow.calls.values():
        if call.foreign is None or call.foreign.startswith("builtins."):
            continue
        for argument in call.arguments:
            for value in (*argument.cell.values, *inside(argument.cell)):
                if isinstance(value, Function) and value.exposed is None:
                    value.exposed = call.foreign
                elif isinstance(value, Old):
                    flow.emit(call.out, UNKNOWN)


def _outside_base(cls: Class) -> str | None:
    bases = (value for known in cls.lineage() for value in known.bases.values)
    names = (base.name for base in bases if isinstance(base, External) and not base.symbol)
    return next((name for name in names if not name.startswith(_PLAIN_BASES)), None)


def _validated_fields(flow: Flow, cls: Class) -> None:
    """A request's body or the environment fills a model's fields, so a default is not all."""
    if not (_outside_base(cls) or "").startswith(_VALIDATORS):
        return
    for statement in (line for known in cls.lineage() for line in known.node.body):
        if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name):
            name, names = statement.target.id, ast.walk(statement.annotation)
            if name[0] != "_" and any(last_name(part).lower() in _DATA for part in names):
                flow.link(flow.born(statement.target), cls.field(flow, name))


def _unseen_arguments(flow: Flow, function: Function) -> None:
    receiver = function.positional[0] if function.receiver else None
    for name, cell in function.parameters.items():
        fixture = flow.shared.get(("fixture", name))
        if name == receiver or name in function.injected or (fixture and fixture.sources):
            continue
        assert isinstance(cell.node, ast.arg)
        if says_nothing(cell.node.annotation):
            flow.emit(cell, UNKNOWN)
        elif not any(isinstance(v, (Old, Instance)) for v in (*cell.values, *inside(cell))):
            flow.emit(cell, FOREIGN)
    for box in filter(None, (function.extra, function.extra_keywords)):
        flow.link(flow.born(box.node, UNKNOWN), box.slot(flow, ANY_KEY))


def _unset_fields(flow: Flow, cls: Class) -> None:
    family = [value.cls for value in cls.selves.values if isinstance(value, Instance)]
    extends_old = any(isinstance(value, Old) for value in cls.made.values)
    for name, field in list(cls.fields.items()):
        if extends_old or any(
            member(flow, known, name).values
            or (name in known.fields and known.fields[name].sources)
            for known in family
        ):
            continue
        declared = [
            statement.annotation
            for known in cls.lineage()
            if name in known.scope.bound
            for node in known.scope.variable(flow, name).definitions
            if isinstance(statement := parent(node), ast.AnnAssign)
        ]
        flow.emit(field, FOREIGN if declared and not says_nothing(declared[0]) else UNKNOWN)


def assume_receivers(flow: Flow) -> bool:
    """Where a distinctive member is used on an unknown value, take that value to be old."""
    kinds = flow.oracle.distinctive
    for node in (*flow.cells, *flow.stored):
        if type(node) is not ast.Attribute or node.attr not in kinds:
            continue
        receiver, kind = flow.cells[node.value], kinds[node.attr]
        if UNKNOWN not in receiver.values or _explained(flow, receiver, node.attr, kind):
            continue
        # What one use says of a parameter holds for its other uses.
        starts = [cell for cell, value in births(receiver) if value is UNKNOWN]
        for cell in starts if all(isinstance(c.node, ast.arg) for c in starts) else [receiver]:
            guess = Touch(Use("read", kind=kind), cell.node or node.value, None)
            guess.made = Old(kind, guess)
            guess.assumed = True
            makers = (flow.calls.get(start.node or node) for start in starts)
            guess.via = next((call.foreign for call in makers if call and call.foreign), None)
            flow.guesses.add(guess)
            flow.emit(cell, guess.made)
        flow.solve()
    return bool(flow.guesses)


def _explained(flow: Flow, receiver: Cell, name: str, kind: str) -> bool:
    olds = (value for value in receiver.values if isinstance(value, Old))
    return any(old.kind == kind or old.touch not in flow.guesses for old in olds) or any(
        cls.defines(name) for cls in flow.classes
    )
