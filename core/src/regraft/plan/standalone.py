"""Find the changes that can be made one file at a time."""

from __future__ import annotations

from regraft.findings import FileChange
from regraft.plan.build import plan_files
from regraft.plan.survey import Survey
from regraft.settings import Settings

_MAX_FILES = 200  # Each is planned a second time.


def standalone_changes(survey: Survey, settings: Settings) -> list[FileChange]:
    """The changes to Python files that need no change in any other source file.

    A pack's files stand alone if each, planned by itself, comes out as it does in the project.
    One that doesn't may lean on any of the others (on their setup calls, say), so then none does.
    """
    plan = survey.plan
    changes = {change.path: change for change in plan.changes}
    if any(change.before is None for change in plan.changes):
        return []  # The other files import the new one.
    alone = []
    for pack in survey.packs:
        own = [f for f in plan.findings if f.pack == pack.id and f.status != "not_a_usage"]
        code = [f for f in own if f.cell or f.path.endswith((".py", ".pyw", ".pyi"))]
        paths = sorted({finding.path for finding in code})
        if len(paths) > (_MAX_FILES if pack.spec.get("coexist", True) else 1):
            continue
        edited = [changes[path] for path in paths if path in changes]
        if len(paths) == 1 or (
            len(edited) == len(paths)
            and all(
                plan_files({change.path: change.before or b""}, survey.packs, settings).changes
                == (change,)
                for change in edited
            )
        ):
            alone += [change for change in edited if not change.path.endswith(".ipynb")]
    # A file that two packs change stands alone only if it does for both.
    users = {(f.path, f.pack) for f in plan.findings if f.status == "eligible"}
    return [
        change
        for change in dict.fromkeys(alone)
        if alone.count(change) >= sum(path == change.path for path, _ in users)
    ]
