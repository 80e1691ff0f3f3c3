"""The process that clones and plans one repository. Its files are in the folder it is given."""

from __future__ import annotations

import contextlib
import gc
import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

from regraft.fleet import task
from regraft.fleet.record import FleetRecord, Setup, State, failure
from regraft.fleet.targets import FleetError, Target, without_credentials
from regraft.packs.pack import PackError
from regraft.plan.result import PackResult, Plan
from regraft.plan.survey import choose_packs, survey
from regraft.report.diff import make_patch
from regraft.report.document import plan_document
from regraft.report.style import clean
from regraft.settings import SettingsError, load_settings


def main(scratch: Path) -> None:
    threading.Thread(target=_end_with_parent, args=[scratch], daemon=True).start()
    fields, setup, memory_mb = json.loads((scratch / task.JOB).read_text())
    target = Target(*fields)
    try:
        record, patch = _plan(target, setup, memory_mb, scratch)
    except MemoryError:
        problem = f"it needs more than {memory_mb} MB of memory (--memory)"
        record, patch = failure(target.name, target.stem, setup, problem), b""
    except Exception as error:
        expected = isinstance(error, FleetError | SettingsError | PackError)
        problem = str(error) if expected else f"a bug in regraft: {error!r}"
        problem = clean(without_credentials(problem).replace(str(scratch), "."))
        record, patch = failure(target.name, target.stem, setup, problem), b""
    (scratch / task.PATCH).write_bytes(patch)
    (scratch / task.RECORD).write_text(json.dumps(record))


def _plan(target: Target, setup: Setup, memory_mb: int, scratch: Path) -> tuple[FleetRecord, bytes]:
    if difference := task.mismatch(setup, task.installed_versions()):
        raise FleetError(f"the worker was refused: it has {difference}")
    root = (scratch / "clone" if target.clone else Path(target.location)).resolve()
    commit = _clone(target, root) if target.clone else None
    if not root.is_dir():
        raise FleetError("no such folder")
    _limit_memory(memory_mb)
    settings = load_settings(root, scratch / task.USER_SETTINGS)
    selection = choose_packs(list(setup["packs"]), settings)
    result = survey(root, selection, settings, helpers=setup["helpers"])
    if result.unchecked:
        raise FleetError(f"the pack {result.broken[0].name} is broken: {result.broken[0].problem}")

    record = failure(target.name, target.stem, setup, "")
    record["states"] = {pack.id: _state(pack, result.plan) for pack in result.plan.packs}
    states = set(record["states"].values())
    record["outcome"] = "partial" if len(states) > 1 else states.pop() if states else "unaffected"
    record.update({"commit": commit, "error": None, "plan": plan_document(result, "fix")})
    if setup.get("outdated"):
        from regraft.outdated.outlook import outlook

        record["outdated"] = outlook(root, settings, lambda *words: " ".join(["regraft", *words]))
    return record, make_patch(result.plan.changes, root)


def _state(pack: PackResult, plan: Plan) -> State:
    if pack.complete:
        return "complete"
    rewritten = any(f.pack == pack.id and f.status == "eligible" for f in plan.findings)
    return "partial" if rewritten else "held"


def _clone(target: Target, folder: Path) -> str:
    """Fetch one commit, without its history, hooks, submodules or large files."""
    if target.ref and not re.fullmatch(r"\w[\w./+-]*", target.ref):
        raise FleetError(f"{target.ref} is not a branch, a tag or a commit")
    # Inside a git hook these would point every command at the user's own repository.
    inherited = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")
    environment = {name: value for name, value in os.environ.items() if name not in inherited}
    environment |= {"GIT_TERMINAL_PROMPT": "0", "GIT_LFS_SKIP_SMUDGE": "1", "LC_ALL": "C"}

    def git(*arguments: str) -> str:
        settings = ["-c", "core.autocrlf=false", "-c", f"core.hooksPath={os.devnull}"]
        try:
            done = subprocess.run(
                ["git", *settings, *arguments],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                check=False,
            )
        except FileNotFoundError:
            raise FleetError("git is not installed") from None
        if done.returncode:
            lines = done.stderr.strip().splitlines() or ["git gave no reason"]
            reason = next((line for line in lines if line.startswith("fatal: ")), lines[-1])
            raise FleetError(f"it could not be cloned: {reason.removeprefix('fatal: ')}")
        return done.stdout.strip()

    folder.mkdir()
    if target.ref:  # `clone --branch` does not take a commit.
        git("init", "--quiet", "--template=")
        git("fetch", "--quiet", "--depth=1", "--", target.location, target.ref)
        git("checkout", "--quiet", "FETCH_HEAD")
    else:
        git("clone", "--quiet", "--depth=1", "--template=", "--", target.location, ".")
    return git("rev-parse", "HEAD")


def _limit_memory(megabytes: int) -> None:
    """Windows and macOS enforce no such limit; there only the timeout bounds a repository."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def _end_with_parent(scratch: Path) -> None:
    os.read(0, 1)
    task.remove_tree(scratch)
    task.kill_tree(os.getpid())


if __name__ == "__main__":
    gc.set_threshold(200_000, 20, 20)
    main(Path(sys.argv[1]))
