"""The `# fixture:` comments that tell the tester what to expect."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import cast, get_args

from regraft.api.standin import Fault
from regraft_packtools.errors import FixtureError

_DIRECTIVE = re.compile(r"#\s*fixture:\s*(\S*)\s*(.*)")
_USAGE = (
    "held CODE, warns CODE, option NAME=JSON, no-helpers, partial, run, old VERSION, "
    "env NAME=VALUE, fault 400|401|429|503|blocked|drop, exit STATUS or todo"
)


@dataclass
class Directives:
    held: set[str] = field(default_factory=set)
    warns: set[str] = field(default_factory=set)
    options: dict[str, object] = field(default_factory=dict)
    helpers: bool = True
    partial: bool = False
    run: bool = False
    old: list[str] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)
    fault: Fault | None = None
    exit: int = 0
    todo: bool = False


def read_directives(text: str) -> Directives:
    """Read the comments above the first line of code."""
    directives = Directives()
    in_header = True
    for number, line in enumerate(text.splitlines(), 1):
        line = line.rstrip()
        in_header = in_header and (not line or line.startswith("#"))
        found = _DIRECTIVE.fullmatch(line)
        if found and not in_header:
            raise FixtureError(f"line {number}: move `{line}` above the first line of code")
        if found:
            try:
                _apply(directives, *found.groups())
            except ValueError:
                raise FixtureError(f"line {number}: cannot read `{line}`. Use {_USAGE}") from None
    return directives


def without_directives(text: str) -> str:
    lines = text.splitlines(keepends=True)
    return "".join(line for line in lines if not _DIRECTIVE.fullmatch(line.rstrip()))


def _apply(directives: Directives, word: str, argument: str) -> None:
    name, equals, value = argument.partition("=")
    match word, bool(argument):
        case "held", True:
            directives.held.update(argument.replace(",", " ").split())
        case "warns", True:
            directives.warns.update(argument.replace(",", " ").split())
        case "option", True if equals:
            directives.options[name.strip()] = json.loads(value)
        case "env", True if name and equals:
            directives.env[name.strip()] = value
        case "old", True:
            directives.old.extend(argument.split())
        case "fault", True if argument in get_args(Fault):
            directives.fault = cast("Fault", argument)
        case "exit", True:
            directives.exit = int(argument)
        case "no-helpers", False:
            directives.helpers = False
        case "partial", False:
            directives.partial = True
        case "run", False:
            directives.run = True
        case "todo", _:
            directives.todo = True
        case _:
            raise ValueError(word)
