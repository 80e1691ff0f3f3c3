"""The writing half of `regraft fix`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from regraft.cli.common import Exit, command_line, emit, say, triage_line
from regraft.cli.recording import contents, shown_folder
from regraft.plan.survey import Survey
from regraft.report.document import plan_document, to_json
from regraft.report.evidence import render_verification, unverified
from regraft.report.progress import Progress
from regraft.report.style import Style, count
from regraft.report.terminal import render_plan
from regraft.runs.apply import apply, check_clean
from regraft.runs.folder import Run
from regraft.settings import Settings

if TYPE_CHECKING:
    from regraft.resolve.resolver import Resolver
    from regraft.verify.verification import Fresh


class Request(NamedTuple):
    path: Path  # As the user wrote it.
    flags: Sequence[str]  # Those that shaped the plan.
    allow_dirty: bool
    commands: list[str]
    trust_repo_config: bool
    json: bool
    commit: bool = False
    skipped_hooks: Sequence[str] = ()
    again: Sequence[str] = ("fix",)  # The command that was run, up to its path.
    fresh: Fresh | None = None


def with_fresh_locks(
    result: Survey, resolver: Resolver, settings: Settings, *, allow_dirty: bool
) -> Survey:
    """The lock files join the plan, so that they are written and undone with the rest."""
    from regraft.resolve.locks import refresh_locks

    if result.plan.changes and not allow_dirty:  # Refuse before the slow tools run, not after.
        check_clean(result.plan.root, [])
    with Progress() as progress:
        resolver.progress = progress
        return result._replace(plan=refresh_locks(result.plan, resolver, settings))


def apply_plan(result: Survey, settings: Settings, request: Request, exit_code: int) -> int:
    plan = result.plan
    notes = _notes(result, request)
    if request.commit:
        from regraft.agents.codemod.commit import check_committable

        edited = [change.path for change in plan.changes if change.before is not None]
        check_committable(plan.root, edited, request.skipped_hooks)

    def write() -> Run:
        kept = contents(result, "fix", exit_code, applied=True, notes=notes)
        return apply(plan.root, plan.changes, kept, allow_dirty=request.allow_dirty)

    document = plan_document(result, "fix") if request.json else None
    evidence = ""
    configured = settings.user_verify.commands or settings.project_verify.commands
    if request.commands or (configured and plan.changes):
        from regraft.cli.verify import verify_around_apply

        if plan.changes and not request.allow_dirty:  # Refuse before a long first run, not after.
            check_clean(plan.root, [change.path for change in plan.changes])
        run, exit_code, verdict, evidence = verify_around_apply(
            plan.root,
            settings,
            plan,
            result.packs,
            request.commands,
            request.trust_repo_config,
            write,
            request.path,
            request.fresh,
        )
        if document and verdict:
            document["verification"] = verdict
    else:
        run = write()
    commit = None
    if request.commit and plan.changes:
        from regraft.cli.committing import commit_and_audit

        hooks = request.skipped_hooks
        commit, exit_code = commit_and_audit(run, result, request.flags, hooks, exit_code)
    if commit:
        notes.append(f"Committed as {commit[:12]}.")

    if document:
        document["run"] = run.id
        if commit:
            document["commit"] = commit
        emit(to_json(document))
        say("\n".join([*notes, f"Recorded in {shown_folder(request.path, run)}"]))
        return exit_code
    report = f"The report is {Path(shown_folder(request.path, run), 'REPORT.md')}"
    written = f"Wrote {count(len(plan.changes), 'file')}." if plan.changes else "Wrote nothing."
    style = Style.of(sys.stdout)
    emit(render_plan(result, style, applied=True))
    emit("".join(f"{line}\n" for line in (*notes, f"{written} {report}")))
    if tail := evidence or render_verification(None, unverified(plan.changes), style):
        emit(f"\n{tail}")
    if advice := _advice(result, request, exit_code, commit, verified=bool(evidence)):
        say(advice)
    return exit_code


def _notes(result: Survey, request: Request) -> list[str]:
    plan = result.plan
    if plan.partial_changes:
        return ["A held place stopped a whole pack, so none of that pack's changes were written."]
    exclusive = {pack.id for pack in result.packs if not pack.spec.get("coexist", True)}
    broken = sum(finding.held and finding.pack in exclusive for finding in plan.findings)
    if broken and plan.changes and "--partial" in request.flags:
        return [
            f"The project now asks for the new library. The {count(broken, 'held place')} listed "
            f"here {'is' if broken == 1 else 'are'} broken until you move "
            f"{'it' if broken == 1 else 'them'} by hand."
        ]
    return []


def _advice(
    result: Survey, request: Request, exit_code: int, commit: str | None, *, verified: bool
) -> str:
    plan, path = result.plan, request.path
    undo = f"\nTo go back: `{command_line('undo', path)}`" if plan.changes else ""
    if commit:
        undo = f"\nTo go back: `git revert {commit[:12]}`"
    if exit_code in (Exit.VERIFY_FAILED, Exit.NO_VERDICT):
        return ""  # The verdict has said what to do.
    if plan.partial_changes:
        write = command_line(request.again, path, *request.flags, "--apply", "--partial")
        return f"Next: settle the held places and rerun, or write the rest with `{write}`\n" + (
            f"For a task list: `{triage_line(result, path)}`{undo}"
        )
    if any(finding.held for finding in plan.findings):
        return f"Next: get a task list with `{triage_line(result, path)}`{undo}"
    if plan.changes and not verified:
        replay = command_line("verify", path, "--auto")
        return f"Next: run the program before and after the change with `{replay}`{undo}"
    return undo.lstrip()
