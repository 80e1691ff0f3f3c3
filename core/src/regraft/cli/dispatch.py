"""Find the command that was asked for, run it, and turn whatever it raises into an exit code."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from regraft import __version__
from regraft.cli.common import Exit, Stop, complain, emit
from regraft.cli.options import parse_quickly
from regraft.settings import SettingsError

COMMANDS = (
    "outdated",
    "scan",
    "fix",
    "upgrade",
    "undo",
    "verify",
    "triage",
    "audit",
    "fleet",
    "mcp",
    "packs",
    "explain",
)


def run(args: Sequence[str]) -> int:
    """Run one command line and return its exit code."""
    try:
        return int(_dispatch(args) or Exit.OK)
    except KeyboardInterrupt:
        complain("interrupted")
        return 130
    except Stop as stop:
        complain(str(stop))
        return int(stop.code)
    except SettingsError as error:
        complain(str(error))
        return int(Exit.USAGE)
    except Exception as error:
        return int(_exit_code_for(error))


def load_command(name: str) -> Callable[..., Any] | None:
    module = f"regraft.cli.{name}"
    try:
        command: Callable[..., Any] = import_module(module).command
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None
    return command


def _dispatch(args: Sequence[str]) -> int | None:
    if list(args) == ["--version"]:
        emit(f"regraft {__version__}\n")
        return Exit.OK
    command = load_command(args[0]) if args and args[0] in COMMANDS else None
    values = parse_quickly(command, args[1:]) if command else None
    if command and values is not None:
        code: int | None = command(**values)
        return code

    from regraft.cli.app import run_with_typer

    builtin = {args[0]: command} if command else {name: load_command(name) for name in COMMANDS}
    return run_with_typer({name: found for name, found in builtin.items() if found}, args)


def _exit_code_for(error: Exception) -> int:
    from regraft.packs.pack import PackError
    from regraft.runs.refusal import RunRefused

    typer = sys.modules.get("typer")
    if typer and isinstance(error, typer.Exit):
        return int(error.exit_code)
    if isinstance(error, RunRefused):
        from regraft.codes.catalogue import Catalogue

        advice = Catalogue().get(error.code, "refusal").advice
        complain(f"{error.message} [{error.code}]\n{advice}")
        return Exit.REFUSED
    if isinstance(error, PackError):
        complain(str(error))
        return Exit.BAD_PACK

    import traceback

    trace = "".join(traceback.format_exception(error))
    complain(f"this is a bug in regraft {__version__}; please report it with this trace\n{trace}")
    return Exit.BUG
