"""What must be true of every rewritten file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Set
from opcode import opmap
from types import CodeType

from regraft.edit.layout import remarks
from regraft.flow.reading.imports import BUILTINS
from regraft.source.document import (
    Source,
    compile_error,
    compile_source,
    load_source,
    notebook_code,
)
from regraft.source.problem import SourceError
from regraft.source.python.lines import Lines, mask_bare_returns
from regraft.source.python.parsing import compiled, parse


class GateError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def reread(before: Source, text: str) -> Source:
    after = load_source(before.path, encode(before, text))
    if not isinstance(after, Source):
        raise _rejected(before, text, after.message, after.line)
    return after


def check(before: Source, text: str, moved: Set[str] = frozenset()) -> bytes:
    """The file's new bytes. `moved` has the names in code that the edits added or moved."""
    try:
        if before.is_notebook:
            after = notebook_code(encode(before, text))
            if len(after.unparsed) > len(before.unparsed):
                raise GateError("output_does_not_parse", after.unparsed[-1].message)
            code, units = after.code, compile_source(after)
        elif before.masked:
            script = reread(before, text)
            code, units = script.code, compile_source(script)
        else:
            code = mask_bare_returns(text)
            units = [compiled(code, top_level_await=False)]
    except SourceError as error:
        raise _rejected(before, text, error.located(), error.line) from error
    if (names := unbound(units)) and (new := names - unbound(compile_source(before))):
        raise GateError("output_names_unresolved", f"the result would not define {min(new)}")
    if moved:
        _check_order(before, code, units, moved)
    had, has = (Counter(text for _, text in remarks(found)) for found in (before.code, code))
    if had - has:
        raise GateError("output_loses_comment", "a comment would be lost")
    return encode(before, text)


def _check_order(before: Source, code: str, modules: list[CodeType], moved: Set[str]) -> None:
    """Code that was added or moved must not run before a global that it reads is assigned."""
    from regraft.plan.drafting.early_reads import early_reads

    in_functions = {name for unit in _all_units(modules) for name in _names(unit, "LOAD_GLOBAL")}
    early = early_reads(parse(Lines(code)), in_functions.intersection(moved))
    if early and (new := early - early_reads(before.tree, early)):
        message = f"the result would read {min(new)} before it is assigned"
        raise GateError("output_names_unresolved", message)


def encode(before: Source, text: str) -> bytes:
    try:
        return before.encode(text)
    except ValueError as error:
        raise GateError("edit_not_possible", f"the result cannot be saved: {error}") from error


def _rejected(before: Source, text: str, message: str, line: int) -> GateError:
    if earlier := compile_error(before):
        return GateError("input_does_not_parse", earlier)
    where = "" if before.is_notebook else f", at `{text.splitlines()[:line][-1].strip()[:80]}`"
    return GateError("output_does_not_parse", message + where)


def unbound(modules: list[CodeType]) -> set[str]:
    """The global names that compiled code reads and never binds."""
    read: set[str] = set()
    bound = {name for module in modules for name in _names(module, "STORE_NAME")}
    for unit in _all_units(modules):
        read.update(_names(unit, "LOAD_GLOBAL"))
        read.update(set(_names(unit, "LOAD_NAME")).difference(_names(unit, "STORE_NAME")))
        bound.update(_names(unit, "STORE_GLOBAL"))
    return read - bound - BUILTINS - {"__annotations__"}


def _all_units(modules: list[CodeType]) -> list[CodeType]:
    units = list(modules)
    for unit in units:
        units += [constant for constant in unit.co_consts if isinstance(constant, CodeType)]
    return units


def _names(unit: CodeType, instruction: str) -> Iterator[str]:
    """The names that one instruction is used on. `dis` would take longer than compiling did."""
    operations, arguments = unit.co_code[::2], unit.co_code[1::2]
    at = operations.find(opmap[instruction])
    while at >= 0:
        first = at
        while first and operations[first - 1] == opmap["EXTENDED_ARG"]:
            first -= 1
        index = int.from_bytes(arguments[first : at + 1])
        yield unit.co_names[index >> 1 if instruction == "LOAD_GLOBAL" else index]
        at = operations.find(opmap[instruction], at + 1)
