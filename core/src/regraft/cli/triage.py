"""`regraft triage`."""

import sys
from pathlib import Path
from typing import Annotated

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
from regraft.cli.options import JsonFlag, OnlyRules, Option, PackIds, ProjectPath, SkipRules
from regraft.cli.scan import ScanRequest
from regraft.report.document import to_json
from regraft.report.progress import Progress
from regraft.report.style import Style


def command(
    path: ProjectPath = Path("."),
    pack: PackIds = None,
    only: OnlyRules = None,
    skip: SkipRules = None,
    library: Annotated[
        str | None, Option("--library", "Sort the uses of a library that has no pack.", "DIST")
    ] = None,
    module: Annotated[
        list[str] | None, Option("--module", "A module of that library; repeatable.", "NAME")
    ] = None,
    markdown: Annotated[bool, Option("--markdown", "Print Markdown.")] = False,
    json: JsonFlag = False,
) -> int:
    """Sort what is left into rules to write and tasks to do."""
    from regraft.agents.triage.document import triage
    from regraft.agents.triage.views import as_markdown, as_text

    if json and markdown:
        fail("--json and --markdown cannot be combined")
    root, settings = open_project(path)
    settings = with_rules(settings, only, skip)
    with Progress() as progress:
        result = ScanRequest(pack or (), library, module or ()).run(root, settings, progress)
    name_broken(result.broken)
    document = triage(result, settings)
    if json:
        emit(to_json(document))
    else:
        emit(as_markdown(document) if markdown else as_text(document, Style.of(sys.stdout)))
    if document["rules"] and not json:
        flags = ["--library", library] if library else pack_flags(pack)
        flags += [word for name in module or () for word in ("--module", name)]
        flags += settings.rules.flags()
        say(
            f"Next: start a pack with `{command_line('triage', path, *flags, '--json')} | "
            f"regraft pack new NAME --from-triage -{' --to DIST' if library else ''}`"
        )
    # An empty list must not pass for "nothing is left" when a pack could not look.
    return Exit.BAD_PACK if result.unchecked else Exit.OK
