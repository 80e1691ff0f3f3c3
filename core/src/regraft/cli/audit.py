"""`regraft audit`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from regraft.cli.common import Exit, emit, fail, open_project
from regraft.cli.options import JsonFlag, Option, ProjectPath
from regraft.report.document import to_json
from regraft.report.style import Style, clean, count
from regraft.source.files.git import GitError, in_repository

if TYPE_CHECKING:
    from regraft.agents.codemod.schema import CommitEntry


def command(
    path: ProjectPath = Path("."),
    since: Annotated[
        str | None, Option("--since", "Check only the commits that REV does not have.", "REV")
    ] = None,
    json: JsonFlag = False,
) -> int:
    """Check that codemod commits hold only the packs' output."""
    from regraft.agents.codemod.audit import audit

    root, _ = open_project(path)
    if not in_repository(root):
        fail(f"{path}: is not in a git repository")
    try:
        document = audit(root, since)
    except GitError as error:
        fail(f"{path}: git cannot list the commits: {error}")
    results = [entry["result"] for entry in document["commits"]]
    if json:
        emit(to_json(document))
    else:
        emit("".join(render_commit(entry, Style.of(sys.stdout)) for entry in document["commits"]))
        passed = f"{results.count('passed'):,} of {count(len(results), 'codemod commit')} passed."
        emit(passed if results else "There is no codemod commit.")
        emit(f" Not checked: {count(document['unmarked'], 'unmarked commit')}.\n")
    if "failed" in results:
        return Exit.WORK_LEFT
    return Exit.NO_VERDICT if "inconclusive" in results else Exit.OK


def render_commit(entry: "CommitEntry", style: Style) -> str:
    paint = {"passed": style.good, "failed": style.error}.get(entry["result"], style.warning)
    packs = "".join(f", {name} {version}" for name, version in entry["packs"].items())
    details = [
        *(f"{p['path']} {p['message']}" if p["path"] else p["message"] for p in entry["problems"]),
        *(f"note: the hook {hook} was skipped" for hook in entry["skipped_hooks"]),
        *(f"note: {note}" for note in entry["notes"]),
    ]
    title = clean(f"{entry['subject']} ({count(entry['files'], 'file')}{packs})")
    head = f"{paint(entry['result'])} {entry['commit'][:12]} {title}\n"
    return head + "".join(f"  {clean(line)}\n" for line in details)
