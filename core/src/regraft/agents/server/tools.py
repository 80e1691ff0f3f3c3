"""The tools. Each runs a regraft command in a child, so a crash or a stray print stays there."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from regraft.agents.server import messages
from regraft.agents.server.messages import Document
from regraft.agents.server.paging import FORMAT, page_of, page_of_lines
from regraft.report.diff import patch_lines
from regraft.report.style import clean
from regraft.runs.folder import Run, open_run
from regraft.runs.refusal import RunRefused
from regraft.settings import TRUSTED_HASH, RuleChoice, Settings, load_settings
from regraft.source.masking import mask_keys, printable

_LISTED = 100  # Of a list that is not the paged one.
_LOG_TAIL = 4000
_RESULT_EXITS = (0, 3, 4, 6)


class CommandFailed(Exception):
    """The message is what the command said."""


class Tools:
    """One server's view of one project. `settings` are those that it started with.

    `replay` are the flags with which its owner asked for a replay in each verification.
    """

    def __init__(
        self, root: Path, settings: Settings, *, trust: bool, replay: Sequence[str] = ()
    ) -> None:
        self._root = root
        self._replay = replay
        self._own_commands = settings.user_verify.commands
        self._trusted = settings if trust else None
        self._runs: dict[str, object] = {}  # Each record as this server last saw it.

    def outdated(self, request: messages.Outdated) -> messages.Ranked:
        flags = ["--json", *["--offline"] * request.offline]
        document = json.loads(self._run("outdated", *flags).stdout)
        cut = [r | {"places": r["places"] and r["places"][:_LISTED]} for r in document["rows"]]
        rows, page = page_of(cut, request)
        return {**page, "rows": rows, "problems": document["problems"][:_LISTED]}

    def scan(self, request: messages.Search) -> messages.Scanned:
        document = json.loads(self._run("scan", "--json", *_search_flags(request)).stdout)
        findings, page = page_of(document["findings"], request)
        unread = [entry for entry in document["skipped"] if entry["work_left"]]
        return {**page, **_totals(document), "findings": findings, "unread": unread[:_LISTED]}

    def plan(self, request: messages.Preview) -> messages.Planned:
        done = self._run("fix", *_fix_flags(request))
        diff, page = page_of_lines([line for _, line in patch_lines(done.stdout)], request)
        partial = done.stdout.startswith(b"# Partial")
        return {**page, "work_left": bool(done.returncode), "partial": partial, "diff": diff}

    def residue(self, request: messages.Search) -> messages.Residue:
        document = json.loads(self._run("triage", "--json", *_search_flags(request)).stdout)
        rules = [rule | {"places": rule["places"][:_LISTED]} for rule in document["rules"]]
        entries, page = page_of([*rules, *document["tasks"]], request)
        return {
            **page,
            "ready": document["ready"],
            "waived": document["waived"][:_LISTED],
            "rules": [entry for entry in entries if entry["route"] == "rule"],
            "tasks": [entry for entry in entries if entry["route"] == "task"],
        }

    def apply(self, request: messages.Migrate) -> messages.Applied:
        self._check_settings()
        flags = ["--apply", "--json", *_fix_flags(request)]
        # Exit 7 with a document: the sound packs were applied, and that run must stay undoable.
        done = self._run("fix", *flags, also=7)
        document = json.loads(done.stdout)
        run = self._remember(document["run"])
        verdict = document.get("verification")
        return {
            **_written(run),
            **_totals(document),
            "exit_code": done.returncode,
            "verification": _outcome(verdict, run.read) if verdict else None,
        }

    def verify(self, request: messages.Verify) -> messages.Verified:
        if request.against and request.run:
            raise CommandFailed("give `run` or `against`, not both")
        if request.against:
            flags = [f"--against={request.against}"]
        else:
            flags = [f"--run={self._own(request.run).id}", *["--current"] * request.current]
        self._check_settings()
        done = self._run("verify", "--json", *flags, *self._replay_flags())
        record = json.loads(done.stdout)
        if request.against:
            run, folder = None, Path(record["folder"])
            outcome = _outcome(record["verdicts"][-1], lambda log: (folder / log).read_bytes())
        else:
            run = record["id"]
            outcome = _outcome(record["verdicts"][-1], self._remember(run).read)
        return {"format": FORMAT, "run": run, "exit_code": done.returncode, **outcome}

    def _replay_flags(self) -> list[str]:
        """A replay alone would take the place of the owner's commands."""
        if not self._replay:
            return []
        trusted = self._trusted.project_verify.commands if self._trusted else ()
        return [*self._replay, *_each("--verify", [*self._own_commands, *trusted])]

    def report(self, request: messages.Report) -> messages.Reported:
        run = open_run(self._root, request.run or next(reversed(self._runs), None))
        lines = mask_keys(run.read("REPORT.md").decode(errors="replace")).splitlines()
        markdown, page = page_of_lines([printable(line) for line in lines], request)
        return {**page, "run": run.id, "markdown": markdown}

    def undo(self, request: messages.OneRun) -> messages.Written:
        run = self._own(request.run)
        self._run("undo", f"--run={run.id}")
        del self._runs[run.id]
        return _written(run)

    def _remember(self, run_id: str) -> Run:
        run = open_run(self._root, run_id)
        self._runs[run_id] = run.record
        return run

    def _own(self, run_id: str | None) -> Run:
        """A run's record names files to write and commands to run, and the agent can edit it."""
        run_id = run_id or next(reversed(self._runs), None)
        if run_id is None:
            raise RunRefused("run_not_from_server", "this server has no applied run")
        if run_id not in self._runs:
            raise RunRefused("run_not_from_server", f"this server has no applied run {run_id}")
        run = open_run(self._root, run_id)
        if not run.mine and run.record != self._runs[run_id]:
            raise RunRefused("run_not_from_server", f"the record of run {run_id} was edited")
        return run

    def _check_settings(self) -> None:
        if self._trusted and load_settings(self._root).project_hash != self._trusted.project_hash:
            message = "the project's settings are not those that this server was started with"
            raise RunRefused("settings_changed", message)

    def _run(self, name: str, *flags: str, also: int = 0) -> subprocess.CompletedProcess[bytes]:
        # The child compares the hash with the settings that it reads, so an edit made meanwhile is
        # not trusted. --trust-repo-config would also trust the commands of an edited record.
        vouched = (self._trusted and self._trusted.project_hash) or ""
        # -P and an empty folder: nothing in the project can be imported, even by PYTHONPATH=.
        with tempfile.TemporaryDirectory(prefix="regraft-") as elsewhere:
            done = subprocess.run(
                [sys.executable, "-P", "-m", "regraft", name, str(self._root), *flags],
                cwd=elsewhere,
                env=os.environ | {TRUSTED_HASH: vouched},
                stdin=subprocess.DEVNULL,
                capture_output=True,
            )
        if done.returncode in _RESULT_EXITS or (done.returncode == also and done.stdout):
            return done
        said = done.stderr.decode(errors="replace").strip()
        said = said.replace(", or pass --allow-dirty", "")  # Not the agent's to allow.
        raise CommandFailed(f"`regraft {name}` exited with {done.returncode}. {_tail(said)}")


def _search_flags(request: messages.Search) -> list[str]:
    library = [f"--library={request.library}"] if request.library else []
    return [*_pack_flags(request), *library, *_each("--module", request.modules)]


def _fix_flags(request: messages.Migrate) -> list[str]:
    switches = ["--no-helpers"] * request.no_helpers + ["--partial"] * request.partial
    return [*_pack_flags(request), *switches]


def _pack_flags(request: messages.Search | messages.Migrate) -> list[str]:
    rules = RuleChoice(tuple(request.only), tuple(request.skip))
    return [*_each("--pack", request.packs), *rules.flags()]


def _each(flag: str, values: Sequence[str]) -> list[str]:
    return [f"{flag}={value}" for value in values]


def _totals(document: Document) -> messages.Totals:
    return {
        "packs": document["packs"],
        "broken_packs": document["broken_packs"],
        "counts": document["counts"],
        "work_left": document["work_left"],
        "notices": document["notices"][:_LISTED],
    }


def _written(run: Run) -> messages.Written:
    paths = [file["path"] for file in run.record["files"]]
    return {"format": FORMAT, "run": run.id, "file_count": len(paths), "files": paths[:_LISTED]}


def _outcome(verdict: Document, read: Callable[[str], bytes]) -> messages.VerdictSummary:
    failed: list[Any] = [entry for entry in verdict["commands"] if entry["status"] != "passed"]
    return {
        "status": verdict["status"],
        "reason": verdict["reason"],
        "message": clean(verdict["message"]),
        "edited": verdict["edited"][:_LISTED],
        "skipped_commands": [clean(command) for command in verdict["skipped_commands"]],
        "new_failures": [clean(n) for entry in failed for n in entry["new_failures"]][:_LISTED],
        "logs": [_tail(read(e["after"]["log"]).decode(errors="replace")) for e in failed],
        "differences": [d for r in verdict["replays"] for d in r["differences"] if not d["excuse"]][
            :_LISTED
        ],
        "unproven": [p for p in verdict["evidence"]["places"] if p["shown"] in ("ran", "nothing")][
            :_LISTED
        ],
    }


def _tail(text: str) -> str:
    return printable(mask_keys(text)[-_LOG_TAIL:])
