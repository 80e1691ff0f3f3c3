"""Run the packs again on a marked commit's parent, and compare their output with the commit."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import tomlkit

from regraft import __version__
from regraft.agents.codemod import objects
from regraft.agents.codemod.schema import AuditDocument, CommitEntry, ProblemEntry
from regraft.agents.codemod.trailers import MARKED, Marks, patch_hash, read_marks
from regraft.packs.pack import PackError
from regraft.plan.survey import choose_packs, survey
from regraft.report.diff import make_patch
from regraft.report.style import clean
from regraft.settings import SettingsError, load_settings
from regraft.source.files.git import GitError

FORMAT = 1
_PLAIN_FILE = "100644"
_NEVER_BY_A_PACK = {"D": "was deleted", "T": "changed its type"}


class _Output(NamedTuple):
    files: dict[str, bytes]  # By path from the repository's top.
    patch: str
    versions: dict[str, str]


def audit(root: Path, since: str | None = None) -> AuditDocument:
    """Every marked commit up to HEAD, oldest first. Raises GitError."""
    revisions = ["--end-of-options", "HEAD", *([f"^{since}"] if since else []), "--"]
    marked = objects.git_line(root, "rev-list", "--reverse", "-E", f"--grep={MARKED}", *revisions)
    total = int(objects.git_line(root, "rev-list", "--count", *revisions))
    commits = [audit_commit(root, name) for name in marked.split()]
    return {"format": FORMAT, "commits": commits, "unmarked": total - len(commits)}


def audit_commit(root: Path, name: str) -> CommitEntry:
    commit = objects.read_commit(root, name)
    entry: CommitEntry = {
        "commit": name,
        "subject": clean(commit.message.partition("\n")[0]),
        "result": "failed",
        "packs": {},
        "files": 0,
        "skipped_hooks": [],
        "problems": [],
        "notes": [],
    }
    problems = entry["problems"]
    try:
        marks = read_marks(commit.message)
        if len(commit.parents) != 1:
            raise ValueError("a codemod commit has exactly one parent")
    except ValueError as error:
        problems.append({"path": None, "message": clean(str(error))})
        return entry
    entry["packs"], entry["skipped_hooks"] = dict(marks.packs), list(marks.skipped_hooks)
    if marks.settings:
        entry["notes"].append(clean(f"made with the settings {json.dumps(marks.settings)}"))
    if marks.flags:
        entry["notes"].append(f"made with {' '.join(marks.flags)}")

    certain: list[ProblemEntry] = []
    try:
        changed = objects.differences(root, commit)
        entry["files"] = len(changed)
        problems += (certain := list(_never_by_a_pack(changed)))
        output = _rerun(root, commit.parents[0], marks)
    except (GitError, SettingsError, PackError, OSError) as error:
        problems.append({"path": None, "message": clean(f"the packs cannot be rerun: {error}")})
        entry["result"] = "failed" if certain else "inconclusive"
        return entry
    named = {problem["path"] for problem in certain}
    problems += (p for p in _not_their_output(changed, output.files) if p["path"] not in named)

    made = {"regraft": marks.version, **marks.packs}
    here = {"regraft": __version__, **output.versions}
    others = [key for key in made if made[key] != here[key]]
    entry["notes"] += (clean(f"made with {k} {made[k]}, rerun with {here[k]}") for k in others)
    if not problems:
        entry["result"] = "passed"
        if output.patch != marks.patch:
            entry["notes"].append(
                "its patch is not the one named in its trailer, as after a rebase"
            )
    elif others and not certain:
        entry["result"] = "inconclusive"
    return entry


def _rerun(root: Path, parent: str, marks: Marks) -> _Output:
    helpers, partial = "--no-helpers" not in marks.flags, "--partial" in marks.flags
    with tempfile.TemporaryDirectory(prefix="regraft-", ignore_cleanup_errors=True) as scratch:
        top, authors = Path(scratch, "tree").resolve(), Path(scratch, "Regraft-Settings")
        top.mkdir()
        objects.check_out(root, parent, top)
        project = top / marks.root
        if project.resolve() != project or not project.is_dir():
            raise SettingsError(f"{marks.root} is not a folder of the parent commit")
        try:
            authors.write_text(tomlkit.dumps(marks.settings), "utf-8")
        except (TypeError, ValueError) as error:
            raise SettingsError(f"Regraft-Settings: {error}") from error
        settings = load_settings(project, authors)  # The author's, in place of the auditor's.
        settings = replace(settings, rules=marks.rules)
        selection = choose_packs(list(marks.packs), settings)
        result = survey(project, selection, settings, helpers=helpers, partial=partial)
        if result.broken:
            raise PackError(result.broken[0].problem)
        changes = result.plan.changes
        prefix = f"{marks.root}/" if marks.root else ""
        return _Output(
            {prefix + change.path: change.after for change in changes},
            patch_hash(make_patch(changes, project)),
            {pack.id: pack.version for pack in selection.packs},
        )


def _never_by_a_pack(changed: Mapping[str, objects.Difference]) -> Iterator[ProblemEntry]:
    for path, difference in changed.items():
        if difference.status == "A":
            if difference.mode != _PLAIN_FILE or not path.endswith(".py"):
                yield {"path": path, "message": "was added, which no pack does"}
        elif difference.status != "M" or not difference.same_mode:
            what = _NEVER_BY_A_PACK.get(difference.status, "changed its mode")
            yield {"path": path, "message": f"{what}, which no pack does"}


def _not_their_output(
    changed: Mapping[str, objects.Difference], written: Mapping[str, bytes]
) -> Iterator[ProblemEntry]:
    for path in sorted({*changed, *written}):
        if path not in written:
            added = changed[path].status == "A"
            what = (
                "added, and the packs do not add it"
                if added
                else "changed, and the packs leave it alone"
            )
            yield {"path": path, "message": f"was {what}"}
        elif path not in changed:
            yield {"path": path, "message": "was not changed, and the packs change it"}
        elif changed[path].blob != objects.blob_id(written[path], changed[path].blob):
            yield {"path": path, "message": "is not what the packs write"}
