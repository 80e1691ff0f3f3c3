"""The typer application: help, usage errors, and the commands that other distributions add."""

from __future__ import annotations

import functools
import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from importlib.metadata import entry_points
from io import BytesIO, TextIOWrapper
from typing import Annotated, Any, get_type_hints

import typer

from regraft import __version__
from regraft.cli.common import Exit, complain, emit, fail
from regraft.cli.options import Argument, Option

Command = Callable[..., Any]


def run_with_typer(commands: Mapping[str, Command], args: Sequence[str]) -> int:
    wanted = args[0] if args else None
    app = build_app(commands)
    if wanted not in commands:
        add_installed_commands(app, taken=list(commands), wanted=wanted)
    if {"-h", "--help"}.isdisjoint(args):
        return _run(app, args)
    # typer would write the help itself, and know nothing of an output that is closed or full.
    with redirect_stdout(TextIOWrapper(page := BytesIO(), sys.stdout.encoding)) as text:
        code = _run(app, args)
        text.flush()
    emit(page.getvalue())
    return code


def _run(app: typer.Typer, args: Sequence[str]) -> int:
    try:
        typer.main.get_command(app).main(list(args), prog_name="regraft")
    except SystemExit as done:
        return done.code if isinstance(done.code, int) else int(done.code is not None)
    except OSError as error:
        if not hasattr(error.__context__, "format_message"):
            raise
        complain("standard error cannot be written")  # typer was telling of wrong usage.
        return Exit.USAGE
    return Exit.OK


def build_app(commands: Mapping[str, Command]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "terminal_width": 100},
    )
    app.callback()(_regraft)
    for name, command in commands.items():
        app.command(name)(_for_typer(command))
    return app


def add_installed_commands(app: typer.Typer, taken: Sequence[str], wanted: str | None) -> None:
    """Add the `regraft.commands` entry points: only the wanted one, if it is among them."""
    points = {p.name: p for p in entry_points(group="regraft.commands") if p.name not in taken}
    if wanted == "pack" and wanted not in points:
        fail("`regraft pack` comes with the regraft-packtools distribution; install it first")
    for name in [wanted] if wanted in points else sorted(points):
        try:
            command = points[name].load()
        except Exception as error:
            problem = f"the command `{name}` ({points[name].value}) cannot be loaded: {error}"
            if name == wanted:
                fail(problem)
            complain(problem, "warning")
            continue
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(_for_typer(command))


def _print_version(asked: bool) -> None:
    if asked:
        emit(f"regraft {__version__}\n")
        raise typer.Exit


def _regraft(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Move a Python project off a retired library API.

    Start with `regraft scan`, read the diff of `regraft fix`, then run `regraft fix --apply`.
    """


def _for_typer(command: Command) -> Command:
    """The command with typer's markers in place of ours, and its result as the exit code."""

    @functools.wraps(command)
    def wrapper(**values: Any) -> None:
        raise typer.Exit(int(command(**values) or Exit.OK))

    hints = {n: _translate(h) for n, h in get_type_hints(command, include_extras=True).items()}
    parameters = inspect.signature(command).parameters.values()
    wrapper.__annotations__ = hints
    wrapper.__dict__["__signature__"] = inspect.Signature(
        [parameter.replace(annotation=hints[parameter.name]) for parameter in parameters]
    )
    return wrapper


def _translate(hint: Any) -> object:
    marker = getattr(hint, "__metadata__", (None,))[0]
    if isinstance(marker, Option):
        info = typer.Option(marker.flag, help=marker.help, metavar=marker.metavar)
    elif isinstance(marker, Argument):
        info = typer.Argument(metavar=marker.metavar, help=marker.help)
    else:
        return hint
    return Annotated[hint.__origin__, info]
