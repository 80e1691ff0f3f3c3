"""`regraft scan`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from regraft.cli.common import (
    Exit,
    command_line,
    emit,
    fail,
    name_broken,
    open_project,
    pack_flags,
    say,
    with_rules,
)
from regraft.cli.options import (
    JsonFlag,
    OnlyRules,
    Option,
    PackIds,
    ProjectPath,
    RecordFlag,
    SkipRules,
)
from regraft.plan.survey import Survey, choose_packs, survey
from regraft.report.progress import Progress
from regraft.report.style import Style
from regraft.report.terminal import render_plan
from regraft.settings import Settings, hint

FAILING_STATUSES = ("eligible", "needs_review", "unsupported")


class ScanRequest(NamedTuple):
    """What to look for: the uses that packs know, or every use of one library."""

    packs: Sequence[str]
    library: str | None
    modules: Sequence[str]

    def run(self, root: Path, settings: Settings, progress: Progress | None = None) -> Survey:
        if self.library is None:
            if self.modules:
                fail("--module names a module of the --library, which is missing")
            selection = choose_packs(self.packs, settings, root)
            return survey(root, selection, settings, progress=progress)
        if self.packs:
            fail("--library lists a library that has no pack, so it cannot go with --pack")
        if any(settings.rules):
            fail("--library lists a library that has no pack, so it has no rules to choose")
        from regraft.plan.libraries.inventory import take_inventory

        return take_inventory(root, self.library, self.modules, settings, progress)


def command(
    path: ProjectPath = Path("."),
    pack: PackIds = None,
    only: OnlyRules = None,
    skip: SkipRules = None,
    json: JsonFlag = False,
    sarif: Annotated[bool, Option("--sarif", "Print SARIF 2.1.0.")] = False,
    fail_on: Annotated[
        list[str] | None,
        Option(
            "--fail-on",
            "Exit 4 if a place is eligible, needs_review or unsupported; repeatable.",
            "STATUS",
        ),
    ] = None,
    record: RecordFlag = False,
    library: Annotated[
        str | None, Option("--library", "List every use of a library that has no pack.", "DIST")
    ] = None,
    module: Annotated[
        list[str] | None, Option("--module", "A module of that library; repeatable.", "NAME")
    ] = None,
) -> int:
    """List the uses of retired APIs, and what `fix` will do with each."""
    if json and sarif:
        fail("--json and --sarif cannot be combined")
    for status in fail_on or ():
        if status not in FAILING_STATUSES:
            fail(f"--fail-on cannot be {status}{hint(status, FAILING_STATUSES)}")
    root, settings = open_project(path)
    settings = with_rules(settings, only, skip)
    with Progress() as progress:
        result = ScanRequest(pack or (), library, module or ()).run(root, settings, progress)
    name_broken(result.broken)
    exit_code = scan_exit_code(result, fail_on or ())
    if record:
        from regraft.cli.recording import record_run

        record_run(path, result, "scan", exit_code)

    if sarif:
        from regraft.plan.standalone import standalone_changes
        from regraft.report.document import to_json
        from regraft.report.sarif import sarif_document

        emit(to_json(sarif_document(result, standalone_changes(result, settings))))
    elif json:
        from regraft.report.document import plan_document, to_json

        emit(to_json(plan_document(result, "scan")))
    else:
        emit(render_plan(result, Style.of(sys.stdout), listing=True))
        if others := result.plan.would_apply:
            say(f"An upgrade may apply too: `{command_line('scan', path, *pack_flags(others))}`")
        if advice := _advice(path, result, settings, pack):
            say(advice)
    return exit_code


def scan_exit_code(result: Survey, fail_on: Sequence[str]) -> int:
    if any(finding.status in fail_on and not finding.waiver for finding in result.plan.findings):
        return Exit.WORK_LEFT
    # A gate must not pass because the pack that guards it could not run.
    return Exit.BAD_PACK if fail_on and result.unchecked else Exit.OK


def _advice(path: Path, result: Survey, settings: Settings, ids: Sequence[str] | None) -> str:
    plan = result.plan
    if result.library:
        listing = command_line("triage", path, "--library", result.library.distribution)
        if plan.work_left:
            return f"Next: group these places by the change they need with `{listing}`"
        return "If it installs modules of other names, give them with --module."
    if plan.changes or plan.partial_changes:
        flags = [*pack_flags(ids), *settings.rules.flags()]
        return f"Next: read the diff with `{command_line('fix', path, *flags)}`"
    if plan.packs or ids or result.unchecked:
        held = any(finding.held for finding in plan.findings)
        return f"Next: get a task list with `{command_line('triage', path)}`" if held else ""

    from regraft.plan.libraries.third_party import most_imported
    from regraft.report.style import count

    libraries = most_imported(plan.root, settings)
    if not libraries:
        return ""
    names = ", ".join(f"{name} ({count(files, 'file')})" for name, files in libraries)
    listing = command_line("scan", path, "--library", libraries[0][0])
    return (
        f"Most imported: {names}. `{listing}` lists every use of one.\n"
        f"Next: see what is retired or will break with `{command_line('outdated', path)}`"
    )
