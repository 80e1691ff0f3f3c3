"""Which parameter of a project function each argument of a call goes to."""

from __future__ import annotations

from regraft.flow.reading.containers import copy_mapping, iterate
from regraft.flow.reading.keys import read_key
from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import ANY_KEY, Argument, Box, Call, Class, Function


def pass_arguments(flow: Flow, call: Call, function: Function) -> None:
    parameters = function.declare(flow)
    unbound = function.receiver == "self" and is_on_class(call)
    names = function.positional[1 if function.receiver and not unbound else 0 :]
    names = [name for name in names if name not in function.injected]
    position = 0
    for argument in call.arguments:
        if argument.star == 1:
            _spread(flow, argument, [parameters[n] for n in names[position:]], function)
        elif argument.star == 2:
            _spread_keywords(flow, argument, names[position:], function, call)
        elif argument.keyword is None:
            if position < len(names):
                flow.link(argument.cell, parameters[names[position]])
            elif function.extra is not None:
                flow.link(argument.cell, function.extra.slot(flow, position - len(names)))
            elif function.stages:
                flow.link(argument.cell, Cell(None, function))  # A wrapper may take it.
            position += 1
        elif argument.keyword in parameters:
            flow.link(argument.cell, parameters[argument.keyword])
        elif function.extra_keywords is not None:
            flow.link(argument.cell, function.extra_keywords.slot(flow, argument.keyword))
        elif function.stages:
            flow.link(argument.cell, Cell(None, function))


def is_on_class(call: Call) -> bool:
    return call.receiver is not None and any(isinstance(v, Class) for v in call.receiver.values)


def _spread(flow: Flow, argument: Argument, targets: list[Cell], function: Function) -> None:
    def on_value(value: Value) -> None:
        if isinstance(value, Box) and value.form == "tuple":
            for position, target in enumerate(targets):
                value.read(flow, position, target)
            if function.extra is not None and not targets:
                value.copy_to(flow, function.extra)
            elif function.extra is not None:
                flow.link(value.every, function.extra.slot(flow, ANY_KEY))
        else:
            flow.add(rest, value)

    rest, items = Cell(argument.node), Cell(argument.node)
    iterate(flow, argument.node, rest, items, "*")
    for target in (*targets, *([function.extra.slot(flow, ANY_KEY)] if function.extra else ())):
        flow.link(items, target)
    flow.filter(argument.cell, rest, on_value)


def _spread_keywords(
    flow: Flow, argument: Argument, names: list[str], function: Function, call: Call
) -> None:
    given = {other.keyword for other in call.arguments}
    parameters = function.declare(flow)
    if (mapping := flow.spread_mappings.get(argument)) is None:
        mapping = flow.spread_mappings[argument] = Box("dict", argument.node, Cell())
        copy_mapping(flow, argument.node, argument.cell, mapping)
    for name in (*names, *(arg.arg for arg in function.node.args.kwonlyargs)):
        if name not in given:
            read_key(flow, mapping, name, parameters[name])
    if function.extra_keywords is not None:
        mapping.copy_to(flow, function.extra_keywords)
