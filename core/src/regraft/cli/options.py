"""Declare a command's parameters without importing typer, and parse the plain command lines.

typer loads pydantic to parse anything at all, which takes longer than a whole migration. So a
well-formed command line is parsed here, and typer gets the rest: help, errors and rare types.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple


class Option(NamedTuple):
    flag: str
    help: str
    metavar: str | None = None


class Argument(NamedTuple):
    metavar: str
    help: str


ProjectPath = Annotated[Path, Argument("PATH", "The project's root.")]
JsonFlag = Annotated[bool, Option("--json", "Print one JSON document.")]
PackIds = Annotated[
    list[str] | None,
    Option("--pack", "Use this pack; repeatable. Default: all for retired libraries.", "ID"),
]
NoHelpersFlag = Annotated[
    bool, Option("--no-helpers", "Hold a place rather than write a helper into the project.")
]
OnlyRules = Annotated[
    list[str] | None, Option("--only", "Rewrite with this rule alone; repeatable.", "RULE")
]
SkipRules = Annotated[
    list[str] | None, Option("--skip", "Hold what this rule would rewrite; repeatable.", "RULE")
]
RecordFlag = Annotated[bool, Option("--record", "Keep a record of this run in .regraft/runs/.")]
ApplyFlag = Annotated[bool, Option("--apply", "Write the changes instead of a diff.")]
AllowDirtyFlag = Annotated[
    bool, Option("--allow-dirty", "Apply although git has uncommitted changes.")
]
TrustFlag = Annotated[
    bool,
    Option(
        "--trust-repo-config", "Run the project's verify commands, and fill in its index addresses."
    ),
]

_TEXT_LIST = list[str] | None
_CONVERTERS: dict[object, Callable[[str], object]] = {str: str, str | None: str, Path: Path}


def parse_quickly(command: Callable[..., Any], args: Sequence[str]) -> dict[str, Any] | None:
    """The command's keyword arguments, or None to leave this command line to typer."""
    hints = {name: hint for name, hint in command.__annotations__.items() if name != "return"}
    if len(command.__defaults__ or ()) != len(hints):
        return None
    flags: dict[str, str] = {}
    positions: list[str] = []
    for name, hint in hints.items():
        marker = getattr(hint, "__metadata__", (None,))[0]
        if isinstance(marker, Option):
            flags[marker.flag] = name
        elif isinstance(marker, Argument):
            positions.append(name)
        else:
            return None

    values: dict[str, Any] = {}
    words = iter(args)
    for word in words:
        value: str | None = word
        if word.startswith("-"):
            flag, equals, attached = word.partition("=")
            if flag not in flags:
                return None
            name = flags[flag]
            if hints[name].__origin__ is bool and not equals:
                values[name] = True
                continue
            value = attached if equals else next(words, None)
        elif positions:
            name = positions.pop(0)
        else:
            return None
        kind = hints[name].__origin__
        if value and kind == _TEXT_LIST:
            values.setdefault(name, []).append(value)
        elif value and kind in _CONVERTERS:
            values[name] = _CONVERTERS[kind](value)
        else:
            return None
    return values
