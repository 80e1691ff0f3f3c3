"""A driver: a short Python program that runs part of a project, and the inputs it could vary."""

from __future__ import annotations

import ast
import json
import re
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from regraft.verify.auto import runtime

if TYPE_CHECKING:
    from regraft.verify.auto.finding.outline import Target
    from regraft.verify.auto.searching.notes import Notes

Kind = Literal["test file", "route", "page", "command", "script", "notebook", "function"]
RUNTIME = "regraft_driving"
RERUN = "To compare what this does on both sides: regraft verify --drivers FOLDER"
WIDTH = 100
SKIP = "\1"  # Stands in a driver's code for its `skip` argument.
_STANDARD = {"os": "import os", "Path": "from pathlib import Path"}


class Slot(NamedTuple):
    """A place in a driver where one of several pieces of code can stand."""

    name: str  # What the program calls the value.
    options: tuple[str, ...]
    form: Literal["text", "file"] | None = None  # Any text, or any sample's name, will do too.


class Slots(list[Slot]):
    def add(self, name: str, *options: str, form: Literal["text", "file"] | None = None) -> str:
        """The mark that stands for a new slot in a driver's code."""
        self.append(Slot(name, tuple(dict.fromkeys(options)), form))
        return f"\0{len(self) - 1}\0"


@dataclass(frozen=True)
class Driver:
    kind: Kind
    title: str
    path: str  # The file that it starts from.
    reach: frozenset[Target]  # The places that it might run.
    code: str
    slots: Slots = field(default_factory=Slots)
    picks: Mapping[int, str] = field(default_factory=dict)  # Where not a slot's first option.
    setup: Mapping[str, Any] = field(default_factory=dict)  # `variables`, and `start`'s keywords.
    skip: tuple[object, ...] = ()  # Tests or cells that fail on the old side.
    # A scout only looks around. This makes real drivers of what it saw.
    follow: Callable[[Driver, Notes], list[Driver]] | None = None

    def picking(self, slot: int, code: str) -> Driver:
        return replace(self, picks={**self.picks, slot: code})

    def insisting(self, slot: int, code: str) -> Driver:
        """As `picking`, also for a slot within an option that is not yet picked."""
        around = (
            (number, option)
            for number, outer in enumerate(self.slots)
            for option in outer.options
            if f"\0{slot}\0" in option
        )
        outer = next(around, None)
        return (self.insisting(*outer) if outer else self).picking(slot, code)

    def set(self, **setup: Any) -> Driver:
        return replace(self, setup=self.merged(self.setup, setup))

    @staticmethod
    def merged(setup: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any]:
        """Lists and dicts are added to, and other values replaced."""
        merged = dict(setup)
        for name, value in more.items():
            if isinstance(value, list):
                value = sorted({*merged.get(name, ()), *value})
            elif isinstance(value, dict):
                value = {**merged.get(name, {}), **value}
            merged[name] = value
        return merged

    def filled(self, code: str) -> str:
        def pick(mark: re.Match[str]) -> str:
            return self.filled(self.picks.get(int(mark[1]), self.slots[int(mark[1])].options[0]))

        return re.sub("\0(\\d+)\0", pick, code)

    def live_slots(self) -> list[int]:
        """Those that are part of the code, given what the others hold."""
        live, pending = [], [self.code]
        for code in pending:
            for number in map(int, re.findall("\0(\\d+)\0", code)):
                live.append(number)
                pending.append(self.picks.get(number, self.slots[number].options[0]))
        return list(dict.fromkeys(live))

    @property
    def heading(self) -> str:
        """The title, with what sets this driver apart from the plain one."""
        if "status" in self.setup:
            return f"{self.title}, refused with {self.setup['status']}"
        if self._lacks_key:
            return f"{self.title}, without a key"
        if self.setup.get("tool"):
            return f"{self.title}, with a call of {self.setup['tool']}"
        return self.title + (", with a broken file" if self.provokes else "")

    @property
    def provokes(self) -> bool:
        """Whether it is meant to make the library raise an error."""
        broken = "broken." in self.filled(self.code) + str(self.setup)
        return broken or self._lacks_key or "status" in self.setup

    @property
    def _lacks_key(self) -> bool:
        return None in self.setup.get("variables", {}).values()

    @cached_property
    def text(self) -> str:
        setup = {name: value for name, value in self.setup.items() if value not in ([], {})}
        lines = [
            f"os.environ.pop({name!r}, None)"
            if value is None
            else f"os.environ[{name!r}] = {value!r}"
            for name, value in setup.pop("variables", {}).items()
        ]
        lines.append(f"start({', '.join(f'{name}={value!r}' for name, value in setup.items())})")
        code = self.filled(self.code).replace(SKIP, f"skip={list(self.skip)!r}" * bool(self.skip))
        blocks = [ast.parse(block) for block in ("\n".join(lines), code)]
        names = {n.id for block in blocks for n in ast.walk(block) if isinstance(n, ast.Name)}
        parts = [
            f'"""{quoted(self.heading)[1:-1]}\n\n{RERUN}\n"""',
            "\n".join(line for name, line in _STANDARD.items() if name in names),
            f"from {RUNTIME} import {', '.join(sorted(names.intersection(runtime.__all__)))}",
            *("\n".join(map(_statement, block.body)) for block in blocks),
        ]
        return "\n\n".join(filter(None, parts)) + "\n"


class Code(str):
    """In a driver's setup, an expression and not a string."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable() and text.isascii())


def _statement(node: ast.stmt) -> str:
    if isinstance(node, ast.Assign):
        start = f"{ast.unparse(node.targets[0])} = ".replace("'", '"')
        return start + _expression(node.value, WIDTH - len(start))
    return _expression(node.value, WIDTH) if isinstance(node, ast.Expr) else ast.unparse(node)


def _expression(node: ast.expr, room: float) -> str:
    """With double quotes, and an item a line where it does not fit on one."""
    parts: list[tuple[str, ast.expr]]
    if isinstance(node, ast.Call):
        opening, closing = _expression(node.func, float("inf")) + "(", ")"
        parts = [("", value) for value in node.args]
        parts += [(f"{word.arg}=", word.value) for word in node.keywords]
    elif isinstance(node, ast.Dict):
        opening, closing = "{", "}"
        keys = [f"{_expression(key, room)}: " for key in node.keys if key]
        parts = list(zip(keys, node.values, strict=True))
    elif isinstance(node, ast.List):
        opening, closing, parts = "[", "]", [("", item) for item in node.elts]
    elif isinstance(node, ast.Attribute):
        return f"{_expression(node.value, room)}.{node.attr}"
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        return quoted(node.value)
    else:
        return ast.unparse(node)
    line = opening + ", ".join(a + _expression(b, float("inf")) for a, b in parts) + closing
    if len(line) <= room or not parts:
        return line
    items = "".join(f"{a}{_expression(b, room - len(a) - 5)},\n" for a, b in parts)
    return f"{opening}\n{textwrap.indent(items, '    ')}{closing}"
