"""The verification around `fix --apply`, and the recording of a verdict that `verify` shares."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from regraft.cli.common import Exit, command_line, complain, fail, say
from regraft.report.evidence import render_verification, with_verification
from regraft.report.style import Style, clean
from regraft.runs.folder import Run, update_run
from regraft.runs.refusal import RunRefused
from regraft.settings import Settings
from regraft.verify.selection import Selection, select_commands

if TYPE_CHECKING:
    from regraft.packs.pack import Pack
    from regraft.plan.result import Plan
    from regraft.verify.verdict import Verdict
    from regraft.verify.verification import Verification

_EXITS = {"failed": Exit.VERIFY_FAILED, "inconclusive": Exit.NO_VERDICT}


class Checked(NamedTuple):
    run: Run
    exit_code: int
    verdict: dict[str, Any] | None
    text: str


def verify_around_apply(
    root: Path,
    settings: Settings,
    plan: "Plan",
    packs: Sequence["Pack"],
    commands: Sequence[str],
    trust_repo_config: bool,
    write: Callable[[], Run],
    path: Path | None = None,
) -> Checked:
    """Run the commands, if there are any, before and after `write`, and sum up the evidence.

    `path` is the root as the user wrote it.
    """
    if any(not text.strip() for text in commands):
        fail("a command cannot be empty")
    selection = select_commands(commands, settings, None, trust=trust_repo_config)
    if not commands and not (selection.commands and plan.changes):
        if selection.skipped and plan.changes:
            complain("the project's verify commands run only with --trust-repo-config", "note")
        run = write()
        return Checked(run, run.record["exit_code"], None, "")
    from regraft.verify.verification import Verification

    used = [pack for pack in packs if pack.id in {result.id for result in plan.packs}]
    seconds = allowed_time(settings, trust_repo_config)
    verification = Verification(root, settings, used, selection, seconds, tell_step)
    verification.run_baseline()
    run = write()
    verdict = verification.conclude(run)
    return record_verdict(
        path or root, run, verification, selection, verdict, run.record["exit_code"]
    )


def record_verdict(
    path: Path,
    run: Run,
    verification: "Verification",
    selection: Selection,
    verdict: "Verdict",
    if_passed: int,
    *,
    to_stderr: bool = False,
) -> Checked:
    exit_code = int(_EXITS.get(verdict["status"], if_passed))
    evidence = verdict["evidence"]
    try:
        report = run.read("REPORT.md").decode(errors="replace")
    except RunRefused:
        report = ""  # A verdict is worth keeping without it.
    from regraft.verify.commands import mask_secrets

    remembered = [text for text in selection.remembered if mask_secrets(text) == text]
    if remembered != selection.remembered:
        complain("a command that seems to hold a key is not remembered", "note")
    run = update_run(
        run,
        exit_code=exit_code,
        commands=remembered or None,
        verdict=verdict,
        report=with_verification(report, verdict, evidence),
        logs=verification.logs,
    )
    text = render_verification(
        verdict,
        evidence,
        Style.of(sys.stderr if to_stderr else sys.stdout),
        os.path.join(path / run.folder.relative_to(run.root), ""),
        lambda name, *flags: command_line(name, path, "--run", run.id, *flags),
    )
    return Checked(run, exit_code, dict(verdict), text)


def tell_step(step: str) -> None:
    say(Style.of(sys.stderr).faint(clean(step)))


def allowed_time(settings: Settings, trust: bool) -> float | None:
    trusted = trust or settings.project_trusted
    return settings.user_verify.timeout or (settings.project_verify.timeout if trusted else None)
