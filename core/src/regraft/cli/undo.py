"""`regraft undo`."""

from pathlib import Path
from typing import Annotated

from regraft.cli.common import Exit, emit, project_root, say
from regraft.cli.options import JsonFlag, Option, ProjectPath
from regraft.report.style import clean, count
from regraft.runs.folder import open_run
from regraft.runs.undo import undo


def command(
    path: ProjectPath = Path("."),
    run: Annotated[
        str | None, Option("--run", "The run to undo. Default: the latest applied one.", "ID")
    ] = None,
    json: JsonFlag = False,
) -> int:
    """Put back the files that a run changed: all of them, or none."""
    root = project_root(path)  # No settings are read: broken ones must not block the way back.
    undone = undo(root, run)
    name = f"{'interrupted ' * undone.was_interrupted}run {clean(undone.run_id)}"
    restored = [file for file in undone.restored if (root / file).exists()]
    removed = sorted(set(undone.restored).difference(restored))
    also = f", {len(removed)} removed" if removed else ""
    summary = f"Undid {name}: {count(len(restored), 'file')} restored{also}.\n"
    if not json:
        lines = [f"restored {clean(file)}\n" for file in restored]
        lines += [f"removed {clean(file)}\n" for file in removed]
        emit("".join(lines) + summary)
        return Exit.OK
    say(summary)
    # An apply that died before its first write left no record.
    if (root / ".regraft" / "runs" / undone.run_id).is_dir():
        emit(open_run(root, undone.run_id).read("run.json"))
    return Exit.OK
