"""The `regraft pack` commands. Each imports its own machinery, so that help stays quick."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from regraft.cli.common import Exit, complain, emit, fail, say
from regraft.report.style import Style, count
from regraft_packtools.errors import FixtureError, LibraryError, RefusedError, UsageError
from regraft_packtools.locate import Location, locate, shown

app = typer.Typer(help="Create, check and prove a pack.", no_args_is_help=True)

PackName = Annotated[
    str, typer.Argument(metavar="PACK_OR_DIR", help="An installed pack's id, or its folder.")
]


def _flag(name: str, text: str) -> object:
    return typer.Option(name, help=text)


def _value(name: str, metavar: str, text: str) -> object:
    return typer.Option(name, metavar=metavar, help=text)


@contextmanager
def _exit_codes() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        fail(str(error), Exit.USAGE)
    except RefusedError as error:
        fail(str(error), Exit.REFUSED)
    except LibraryError as error:
        fail(str(error), Exit.NO_VERDICT)
    except FixtureError as error:
        fail(f"a fixture cannot be read: {error}. `regraft pack test` names it.", Exit.BAD_PACK)


@app.command()
@_exit_codes()
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The pack's id.")],
    old: Annotated[str | None, _value("--from", "DIST", "The distribution to move off.")] = None,
    to: Annotated[str | None, _value("--to", "DIST", "The distribution to move to.")] = None,
    module: Annotated[str | None, _value("--module", "NAME", "The old import name.")] = None,
    to_module: Annotated[str | None, _value("--to-module", "NAME", "The new one.")] = None,
    folder: Annotated[
        Path | None, _value("--dir", "DIR", "The folder to create. [default: regraft-NAME]")
    ] = None,
    source: Annotated[
        str | None, _value("--source", "URL", "Where the change is documented.")
    ] = None,
    python: Annotated[bool, _flag("--python", "Add a typed hook module.")] = False,
    from_triage: Annotated[
        str | None, _value("--from-triage", "FILE", "Add the rules of `triage --json`; - is stdin.")
    ] = None,
) -> None:
    """Create an installable pack that renames one module and its requirement."""
    from regraft_packtools.scaffold import Blueprint, TodoRule, scaffold

    todo: list[TodoRule] = []
    if from_triage:
        from regraft_packtools.from_triage import read_triage

        library, todo = read_triage(from_triage, old)
        old, module = library["distribution"], module or library["modules"][0]
        if to is None:
            to = library["new_distribution"]
            to_module = to_module or next(iter(library["new_modules"]), None)
    if old is None or to is None:
        raise UsageError(f"Name the distribution with {'--from' if old is None else '--to'}.")
    folder = folder or Path(f"regraft-{name}")
    scaffold(Blueprint(name, old, to, module, to_module, python, source), folder, todo)
    emit(f"Created {folder}. Its rules are in {shown(locate(folder).spec_path)}.\n")
    say(f"Next: regraft pack test {folder}")


@app.command()
@_exit_codes()
def draft(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The pack's id.")],
    old: Annotated[str, _value("--from", "DIST==VERSION", "The release to move off.")],
    to: Annotated[
        list[str], _value("--to", "DIST==VERSION", "The one to move to; repeat it after a split.")
    ],
    folder: Annotated[
        Path | None, _value("--dir", "DIR", "The pack's folder. [default: regraft-NAME]")
    ] = None,
    module: Annotated[
        list[str] | None, _value("--module", "NAME", "Compare only this module; repeatable.")
    ] = None,
    beside: Annotated[
        list[str] | None, _value("--with", "REQUIREMENT", "Install this beside the old release.")
    ] = None,
    python: Annotated[
        str | None, _value("--python", "PYTHON", "The version or path of the Python to import on.")
    ] = None,
) -> None:
    """Write a pack from what two releases show. This runs the library's code."""
    from regraft_packtools.drafting.command import draft_pack

    folder = folder or Path(f"regraft-{name}")
    emit(draft_pack(name, folder, [old, *to], module or [], beside or [], python))
    say(f"Next: read the rules, then run `regraft pack test {folder}`")


@app.command()
@_exit_codes()
def validate(
    pack: PackName,
    against_libraries: Annotated[
        bool, _flag("--against-libraries", "Look up each name in the real releases.")
    ] = False,
) -> None:
    """Check a pack without running its code."""
    from regraft_packtools.validator.validate import validate

    location = locate(pack)
    report = validate(location, against_libraries=against_libraries, progress=say)
    if report.uncovered:
        emit(f"No rule rewrites or refuses {count(len(report.uncovered), 'public old name')}:\n")
        emit("".join(f"  {name}\n" for name in report.uncovered))
    emit("".join(f"{problem}\n" for problem in report.problems))
    if report.problems or report.spec is None:
        emit(f"{count(len(report.problems), 'problem')}.\n")
        raise typer.Exit(Exit.BAD_PACK)
    checked = f", checked against {', '.join(report.releases)}" if report.releases else ""
    emit(f"{report.spec['id']} is valid: {count(len(report.spec['rules']), 'rule')}{checked}.\n")


@app.command()
@_exit_codes()
def test(
    pack: PackName,
    only: Annotated[
        list[str] | None, _value("--only", "RULE[/CASE]", "Test just these fixtures.")
    ] = None,
    update: Annotated[bool, _flag("--update", "Rewrite the answer keys; show the diff.")] = False,
    behaviour: Annotated[
        bool, _flag("--behaviour", "Also run the runnable fixtures on both libraries.")
    ] = False,
    lowest: Annotated[
        bool, _flag("--lowest", "As --behaviour, on the lowest release that a fixture admits.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option("--jobs", metavar="N", min=1, help="How many to run at once.")
    ] = None,
) -> None:
    """Hold a pack to its fixtures."""
    from regraft_packtools.fixtures import select
    from regraft_packtools.tester.display import render, summary
    from regraft_packtools.tester.suite import Suite

    style = Style.of(sys.stdout)
    suite = Suite(_readable(pack))
    fixtures = select(suite.fixtures, only or ())
    results = suite.check(fixtures, update=update)
    unfinished = None
    if behaviour or lowest:
        from regraft_packtools.tester.behaviour import check_behaviour

        try:
            workers = jobs or os.cpu_count() or 1
            check_behaviour(
                suite.pack, fixtures, results, lowest=lowest, jobs=workers, progress=say
            )
        except LibraryError as error:
            unfinished = error
    coverage = [] if only else [suite.coverage()]
    emit("".join(render(result, style) for result in results + coverage))
    emit(summary(suite.pack.id, results, style, covered=not any(r.failures for r in coverage)))
    if unfinished:
        complain(str(unfinished))
    if any(result.failures for result in results + coverage):
        raise typer.Exit(Exit.BAD_PACK)
    raise typer.Exit(Exit.NO_VERDICT if unfinished else Exit.OK)


@app.command()
@_exit_codes()
def docs(
    pack: PackName,
    out: Annotated[Path | None, _value("--out", "FILE", "Write the page here.")] = None,
    check: Annotated[bool, _flag("--check", "Write nothing; exit 7 if FILE is stale.")] = False,
) -> None:
    """Print a pack's rule catalogue, made from its fixtures, as Markdown."""
    from regraft.packs.validation import read_spec
    from regraft_packtools.catalogue import catalogue
    from regraft_packtools.fixtures import find_fixtures

    if check and out is None:
        raise UsageError("--check needs the page to check. Name it with --out.")
    location = _readable(pack)
    page = catalogue(read_spec(location.spec_path), find_fixtures(location.folder)).encode()
    try:
        if out is None:
            emit(page)
        elif not check:
            out.write_bytes(page)
        elif not out.exists() or out.read_bytes().replace(b"\r\n", b"\n") != page:
            fail(f"{out} is stale. Run: regraft pack docs {pack} --out {out}", Exit.BAD_PACK)
    except OSError as error:
        raise RefusedError(f"{out}: {error.strerror}.") from None


@app.command()
def schema() -> None:
    """Print the JSON Schema of pack.yaml, for editors."""
    from regraft_packtools.validator.json_schema import json_schema

    emit(json_schema())


def _readable(pack: str) -> Location:
    """The pack's location, unless its `pack.yaml` cannot even be read."""
    from regraft_packtools.validator.validate import read

    location = locate(pack)
    spec, problems = read(location)
    if spec is None:
        fail("\n".join(map(str, problems)), Exit.BAD_PACK)
    return location


@app.command()
@_exit_codes()
def types(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The installed old library.")],
    classes: Annotated[list[str], _value("--class", "NAME", "A class that matters; repeatable.")],
    modules: Annotated[
        list[str] | None, _value("--module", "NAME", "Read this module's functions; repeatable.")
    ] = None,
) -> None:
    """Print the types that a library's annotations give, as JSON for a pack's `types`."""
    import json

    from regraft_packtools.type_table import type_table

    emit(json.dumps(type_table(folder.resolve(), classes, modules or ()), indent=0) + "\n")
