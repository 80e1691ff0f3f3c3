"""Put together what a run folder holds."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from regraft.cli.common import say
from regraft.plan.survey import Survey
from regraft.report.diff import make_patch
from regraft.report.document import plan_document
from regraft.report.evidence import unverified, with_verification
from regraft.report.markdown import render_report
from regraft.report.style import clean
from regraft.runs.apply import Contents, record
from regraft.runs.folder import Run


def contents(
    result: Survey,
    command: Literal["scan", "fix"],
    exit_code: int,
    *,
    applied: bool = False,
    notes: Iterable[str] = (),
) -> Contents:
    report = render_report(result, applied=applied, notes=notes)
    if applied and result.plan.changes:
        report = with_verification(report, None, unverified(result.plan.changes))
    return Contents(
        command,
        int(exit_code),
        dict(plan_document(result, command)),
        report,
        make_patch(result.plan.changes, result.plan.root),
    )


def record_run(path: Path, result: Survey, command: Literal["scan", "fix"], exit_code: int) -> None:
    run = record(result.plan.root, contents(result, command, exit_code))
    say(f"Recorded in {shown_folder(path, run)}")


def shown_folder(path: Path, run: Run) -> str:
    """The run's folder, as seen from where the user stands."""
    return clean(str(path / run.folder.relative_to(run.root)))
