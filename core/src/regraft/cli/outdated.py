"""`regraft outdated`."""

import sys
from pathlib import Path
from typing import Annotated

from regraft.cli.common import Exit, command_line, complain, emit, open_project, say
from regraft.cli.options import JsonFlag, Option, ProjectPath
from regraft.outdated.outlook import outlook
from regraft.report.document import to_json
from regraft.report.outdated import render_outdated
from regraft.report.progress import Progress
from regraft.report.style import Style, clean


def command(
    path: ProjectPath = Path("."),
    offline: Annotated[
        bool, Option("--offline", "Ask no index, and give what the packs know.")
    ] = False,
    trust_repo_config: Annotated[
        bool, Option("--trust-repo-config", "Fill variables into the project's index addresses.")
    ] = False,
    json: JsonFlag = False,
) -> int:
    """Rank the dependencies and models by what is broken, will break, or is behind."""
    root, settings = open_project(path)

    def spell(name: str, *words: str) -> str:
        if name == "upgrade":  # The library comes before the path.
            return command_line((name, *words), path)
        return command_line(name, path, *words)

    with Progress() as progress:
        document = outlook(
            root, settings, spell, offline=offline, trusted=trust_repo_config, progress=progress
        )
    for problem in document["problems"]:
        complain(problem, "warning")
    if json:
        emit(to_json(document))
        return Exit.OK
    emit(render_outdated(document, Style.of(sys.stdout)))
    if first := next((row["command"] for row in document["rows"] if row["command"]), None):
        choose = ", with a model of your choice for NEW" * first.endswith("=NEW")
        say(f"Next: `{clean(first)}`{choose}")
    return Exit.OK
