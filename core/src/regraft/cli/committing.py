"""The last step of `regraft fix --apply --commit`."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from regraft.agents.codemod.audit import audit_commit
from regraft.agents.codemod.commit import commit_run
from regraft.cli.audit import render_commit
from regraft.cli.common import Exit, complain, say
from regraft.plan.survey import Survey
from regraft.report.style import Style
from regraft.runs.folder import Run, update_run


def commit_and_audit(
    run: Run, result: Survey, flags: Sequence[str], skipped_hooks: Sequence[str], exit_code: int
) -> tuple[str | None, int]:
    """The commit, if one was made, and the exit code. Its author hears first if it won't audit."""
    if exit_code in (Exit.VERIFY_FAILED, Exit.NO_VERDICT):
        complain("verification did not pass, so nothing was committed", "note")
        return None, exit_code
    if edited := run.edited_since():
        complain(f"a verify command edited {edited[0]}, so nothing was committed", "note")
    else:
        name = commit_run(run, result, flags, skipped_hooks)
        entry = audit_commit(run.root, name)
        if entry["result"] == "passed":
            return name, exit_code
        say(render_commit(entry, Style.of(sys.stderr)))
        complain(
            "the commit was made, but `regraft audit` will not pass it. Either a hook changed it, "
            "or the plan rests on a file that git does not track.",
            "warning",
        )
    exit_code = exit_code or Exit.WORK_LEFT
    update_run(run, exit_code=int(exit_code))
    return None if edited else name, exit_code
