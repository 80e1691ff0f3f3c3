"""`regraft verify`, and the same checks around `fix --apply`."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from regraft.cli.common import Exit, command_line, complain, emit, fail, open_project, say
from regraft.cli.options import JsonFlag, Option, ProjectPath
from regraft.report.evidence import render_verification, with_verification
from regraft.report.style import Style, clean
from regraft.runs.folder import Run, list_runs, open_run, update_run
from regraft.runs.refusal import RunRefused
from regraft.settings import Settings
from regraft.verify.commands.selection import Selection, select_commands
from regraft.verify.logs import mask_secrets

if TYPE_CHECKING:
    from regraft.packs.pack import Pack
    from regraft.plan.result import Plan
    from regraft.verify.migration import Migration
    from regraft.verify.replay.sides import Sides
    from regraft.verify.verdict import Comparison, ReplayRequest, Verdict
    from regraft.verify.verification import Driven, Fresh, Verification

_Words = list[str] | None
_EXITS = {"failed": Exit.VERIFY_FAILED, "inconclusive": Exit.NO_VERDICT}


class Checked(NamedTuple):
    run: Run
    exit_code: int
    verdict: dict[str, Any] | None
    text: str


def command(
    path: ProjectPath = Path("."),
    run: Annotated[
        str | None, Option("--run", "The run to verify. Default: the latest applied one.", "ID")
    ] = None,
    against: Annotated[
        str | None, Option("--against", "Compare the tree with this git revision instead.", "REV")
    ] = None,
    verify: Annotated[
        _Words, Option("--verify", "Run this command; repeatable. Default: the run's.", "CMD")
    ] = None,
    current: Annotated[
        bool, Option("--current", "Judge the files as they stand, although edited since.")
    ] = False,
    replay: Annotated[
        str | None, Option("--replay", "Run this on the old and the new tree, and compare.", "CMD")
    ] = None,
    auto: Annotated[
        bool, Option("--auto", "Find what to run in the project, and replay that, confined.")
    ] = False,
    auto_time: Annotated[
        str | None, Option("--auto-time", "How long --auto looks for inputs.", "SECONDS")
    ] = None,
    drivers: Annotated[
        Path | None, Option("--drivers", "Replay the drivers here; --auto adds to them.", "DIR")
    ] = None,
    allow_unconfined: Annotated[
        bool, Option("--allow-unconfined", "Run drivers even where they cannot be confined.")
    ] = False,
    serve: Annotated[
        str | None, Option("--serve", "Start this server on both sides, for --request.", "CMD")
    ] = None,
    requests: Annotated[
        _Words, Option("--request", "Send this, as in 'POST /chat q=Hi'; repeatable.", "SPEC")
    ] = None,
    env: Annotated[
        _Words, Option("--env", "Give the replay a dummy NAME, or NAME=VALUE; repeatable.", "NAME")
    ] = None,
    include: Annotated[
        _Words, Option("--include", "Copy this ignored path into the replay; repeatable.", "PATH")
    ] = None,
    with_: Annotated[
        _Words, Option("--with", "Install this too for the replay; repeatable.", "REQUIREMENT")
    ] = None,
    python: Annotated[
        str | None, Option("--python", "The Python for the replay's environments.", "VERSION")
    ] = None,
    old_python: Annotated[
        str | None, Option("--old-python", "An interpreter that has the old library.", "PYTHON")
    ] = None,
    new_python: Annotated[
        str | None, Option("--new-python", "An interpreter that has the new library.", "PYTHON")
    ] = None,
    accept: Annotated[
        _Words, Option("--accept", "Record this difference as known; repeatable.", "ID")
    ] = None,
    timeout: Annotated[
        str | None, Option("--timeout", "The time allowed for each run of a command.", "SECONDS")
    ] = None,
    trust_repo_config: Annotated[
        bool, Option("--trust-repo-config", "Also run the commands that came with the project.")
    ] = False,
    json: JsonFlag = False,
) -> int:
    """Check a migration with your commands, or by replaying the program on both libraries."""
    from regraft.verify.verification import Replays, Verification

    if any(not text.strip() for text in (*(verify or ()), "-" if replay is None else replay)):
        fail("a command cannot be empty")
    drive = _driving(auto, auto_time, drivers, allow_unconfined, serve, requests or [])
    if against is not None and (run or current):
        fail("--against needs no run, so it takes neither --run nor --current")
    if not (replay or drive or against) and (
        env or include or with_ or python or old_python or new_python
    ):
        fail(
            "--env, --include, --with and the Python options are for --replay, --auto and --against"
        )
    root, settings = open_project(path)
    seconds = _seconds(timeout) or _allowed_time(settings, trust_repo_config)
    request: ReplayRequest | None = None
    if replay or drive or against is not None:
        request = {
            "command": replay or "",
            "variables": [_variable(item) for item in env or ()],
            "include": [_included(root, item) for item in include or ()],
            "requirements": with_ or [],
            "python": python,
            "old_python": _interpreter(old_python),
            "new_python": _interpreter(new_python),
        }
    _accept(root, accept or ())
    if against is not None and request:
        selection = select_commands(verify or (), settings, None, trust=trust_repo_config)
        selection = Selection([], [], []) if (replay or drive) and not verify else selection
        migration = _since(root, against, request["include"])
        verification = Verification(root, settings, migration.packs, selection, seconds, _tell_step)
        verdict = verification.compare(migration, Replays(request, drive))
        _mention_unseen(accept or (), verdict)
        return _show_comparison(against, migration, verification, verdict, json=json)
    found = _find_run(root, run)
    selection = select_commands(verify or (), settings, found, trust=trust_repo_config)
    if request and not verify:
        selection = Selection([], [], [])
    elif not verify and (earlier := _last_replay(found)):
        if found.mine or trust_repo_config:
            request = earlier
        else:
            selection.skipped.append(earlier["command"])

    verification = Verification(root, settings, _packs_of(found), selection, seconds, _tell_step)
    replays = request and Replays(request, drive)
    verdict = verification.conclude(found, current=current, replays=replays)
    _mention_unseen(accept or (), verdict)
    checked = _record_verdict(
        path, found, verification, selection, verdict, Exit.OK, to_stderr=json
    )
    if json:
        say(checked.text)
        emit(checked.run.read("run.json"))
    else:
        emit(checked.text)
    return checked.exit_code


def _since(root: Path, revision: str, shared: Sequence[str]) -> "Migration":
    from regraft.packs.discovery import discover
    from regraft.verify.errors import CannotRun
    from regraft.verify.revision import since_revision

    try:
        return since_revision(root, revision, discover()[0], shared)
    except CannotRun as error:
        fail(f"--against {revision}: {error}")


def _show_comparison(
    revision: str,
    migration: "Migration",
    verification: "Verification",
    verdict: "Verdict",
    *,
    json: bool,
) -> int:
    """There is no run to record it in, so the report and the logs go outside the project."""
    import tempfile

    from regraft.report.document import to_json

    assert migration.commit
    title = f"# Comparison with commit {migration.commit[:12]}\n"
    report = with_verification(title, verdict, verdict["evidence"])
    try:
        folder = Path(tempfile.mkdtemp(prefix="regraft-verify-"))
        (folder / "REPORT.md").write_bytes(report.encode(errors="replace"))
        (folder / "logs").mkdir()
        for name, log in verification.logs.items():
            (folder / "logs" / name).write_bytes(log)
    except OSError as error:
        fail(f"cannot write the report: {error}", Exit.REFUSED)
    exit_code = int(_EXITS.get(verdict["status"], Exit.OK))
    style = Style.of(sys.stderr if json else sys.stdout)
    text = render_verification(verdict, verdict["evidence"], style, os.path.join(folder, ""))
    text += f"The report is {clean(str(folder / 'REPORT.md'))}\n"
    document: Comparison = {
        "format": verdict["format"],
        "against": revision,
        "commit": migration.commit,
        "changed": list(migration.originals),
        "folder": str(folder),
        "exit_code": exit_code,
        "verdicts": [verdict],
    }
    if json:
        say(text)
    emit(to_json(dict(document)) if json else text)
    return exit_code


def _accept(root: Path, ids: Sequence[str]) -> None:
    from regraft.verify.accepted import accept, accepted_file

    for name in (name for name in ids if not re.fullmatch(r"[0-9a-f]{8}", name)):
        fail(f"--accept {name}: give the id of a difference, which has eight hexadecimal digits")
    if ids:
        try:
            accept(root, ids)
        except OSError as error:
            fail(f"cannot write {accepted_file(root)}: {error.strerror}", Exit.REFUSED)
        _tell_step(f"Accepted. To take it back, delete its line in {accepted_file(root)}")


def _mention_unseen(ids: Sequence[str], verdict: "Verdict") -> None:
    seen = {
        found.get("id") for entry in verdict.get("replays", ()) for found in entry["differences"]
    }
    for name in (name for name in ids if name not in seen):
        complain(f"no difference in this verification has the id {name}", "note")


def _driving(
    auto: bool,
    seconds: str | None,
    folder: Path | None,
    allow_unconfined: bool,
    server: str | None,
    specs: Sequence[str],
) -> "Callable[[Sides], Driven] | None":
    if (server is not None or specs) and not (server and server.strip() and specs):
        fail("--serve CMD and --request SPEC go together")
    if (seconds is not None and not auto) or (allow_unconfined and not (auto or folder)):
        fail("--auto-time and --allow-unconfined are for --auto")
    if not (auto or folder or server):
        return None
    if folder and not folder.is_dir() and (folder.exists() or not auto):
        fail(f"--drivers {folder}: no such folder")
    from regraft.verify.auto.driving import drive
    from regraft.verify.auto.options import SEARCH_SECONDS, Options, parse_request

    requests = []
    for spec in specs:
        try:
            requests.append(parse_request(spec))
        except ValueError as error:
            fail(f"--request {spec}: {error}")
    allowed = _seconds(seconds, "--auto-time") or SEARCH_SECONDS
    folder = folder and folder.resolve()
    return partial(drive, Options(auto, allowed, folder, allow_unconfined, server, requests))


def _find_run(root: Path, run_id: str | None) -> Run:
    def wrote_nothing(run: Run) -> bool:
        return run.record["command"] == "fix" and not run.record["document"].get("changes")

    try:
        run = open_run(root, run_id)
    except RunRefused as refusal:
        # Where everything was held, someone may have done the whole migration by hand.
        empty = filter(wrote_nothing, list_runs(root))
        if run_id or refusal.code != "run_not_found" or not (latest := next(empty, None)):
            raise
        return latest
    if run.record["state"] == "recorded" and not wrote_nothing(run):
        fail(f"the run {run.id} applied nothing, so there is nothing to verify", Exit.REFUSED)
    return run


def _packs_of(run: Run) -> list["Pack"]:
    from regraft.packs.discovery import discover, drafts

    entries = run.record["document"].get("packs")
    listed = entries if isinstance(entries, list) else []
    ids = [entry.get("id") for entry in listed if isinstance(entry, dict)]
    return [pack for pack in (*discover()[0], *drafts(run.root)) if pack.id in ids]


def _last_replay(run: Run) -> "ReplayRequest | None":
    from regraft.verify.verification import earlier_verdicts

    entries = (verdict["replay"] for verdict in earlier_verdicts(run))
    replays = [entry for entry in entries if entry and "title" not in entry]
    # One with a key in it was stored masked, and cannot be run again.
    return (
        replays[-1]["request"] if replays and "*" * 8 not in str(replays[-1]["request"]) else None
    )


def _seconds(text: str | None, flag: str = "--timeout") -> float | None:
    if text is not None and not (re.fullmatch(r"\d{1,7}(\.\d+)?", text) and float(text)):
        fail(f"{flag} {text}: give a number of seconds above 0")
    return float(text) if text else None


def _variable(item: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*(=.*)?", item, re.DOTALL):
        fail(f"--env {item}: give NAME or NAME=VALUE")
    return item


def _included(root: Path, name: str) -> str:
    if not os.path.exists(root / name) or not (root / name).resolve().is_relative_to(root):
        fail(f"--include {name}: no such path in the project")
    return name


def _interpreter(name: str | None) -> str | None:
    if name is None:
        return None
    places = (name, os.path.join(name, "bin", "python"), os.path.join(name, "Scripts", "python"))
    found = next(filter(None, map(shutil.which, places)), None)
    return os.path.abspath(found) if found else fail(f"{name}: no such interpreter")


def verify_around_apply(
    root: Path,
    settings: Settings,
    plan: "Plan",
    packs: Sequence["Pack"],
    commands: Sequence[str],
    trust_repo_config: bool,
    write: Callable[[], Run],
    path: Path | None = None,
    fresh: "Fresh | None" = None,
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
    seconds = _allowed_time(settings, trust_repo_config)
    verification = Verification(root, settings, used, selection, seconds, _tell_step)
    if not fresh:
        verification.run_baseline()
    run = write()
    verdict = verification.conclude_afresh(run, fresh) if fresh else verification.conclude(run)
    return _record_verdict(
        path or root, run, verification, selection, verdict, run.record["exit_code"]
    )


def _record_verdict(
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


def _tell_step(step: str) -> None:
    say(Style.of(sys.stderr).faint(clean(step)))


def _allowed_time(settings: Settings, trust: bool) -> float | None:
    trusted = trust or settings.project_trusted
    return settings.user_verify.timeout or (settings.project_verify.timeout if trusted else None)
