"""Stop an apply and an undo at each call that changes the file system, and recover."""

import errno
import itertools
import os
import signal

import pytest

from regraft.runs.folder import list_runs
from regraft.runs.interruption import interruption
from regraft.runs.refusal import RunRefused
from regraft.runs.undo import undo

STEPS = ["open", "write", "fchmod", "fsync", "mkdir", "rename", "replace", "unlink", "rmdir"]
NEED_SPACE = {"open", "write", "mkdir"}
FAULTS = ["kill", "one failure", "full disk", "dead disk", "ctrl-c"]

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


class Saboteur:
    def __init__(self, fault, step):
        self.fault, self.countdown = fault, step

    def wrap(self, name):
        real = getattr(os, name)

        def call(*arguments, **options):
            if name == "open" and not arguments[1] & os.O_CREAT:
                return real(*arguments, **options)
            self.countdown -= 1
            lasting = self.fault == "dead disk" or (
                self.fault == "full disk" and name in NEED_SPACE
            )
            if self.countdown == -1 or (self.countdown < 0 and lasting):
                if name == "write":
                    real(arguments[0], arguments[1][: len(arguments[1]) // 2])
                self.strike()
            return real(*arguments, **options)

        return call

    def strike(self):
        if self.fault == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.fault == "ctrl-c":
            raise KeyboardInterrupt
        raise OSError(errno.ENOSPC, "No space left on device")

    def run(self, action):
        """How the action ended: "unharmed" if it has fewer steps, else "done" or why not."""
        if self.fault != "kill":
            return self.run_here(action)
        child = os.fork()
        if child == 0:
            try:
                os._exit(self.run_here(action) != "unharmed")
            finally:
                os._exit(1)
        return {0: "unharmed", -9: "killed"}[os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])]

    def run_here(self, action):
        with pytest.MonkeyPatch.context() as patch:
            for name in STEPS:
                patch.setattr(os, name, self.wrap(name))
            try:
                action()
            except RunRefused as refused:
                return refused.code
            except KeyboardInterrupt:
                return "ctrl-c"
        return "done" if self.countdown < 0 else "unharmed"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def check_and_recover(project, outcome, start, goal):
    files = project.files()
    for path in project.after:
        assert files.get(path) in (start.get(path), goal.get(path)), f"{path} is torn"
    if outcome in ("done", "unharmed"):
        assert files == goal
    elif outcome == "write_failed":
        assert files == start
    if files not in (start, goal):
        assert "was interrupted" in interruption(project.root)
        with pytest.raises(RunRefused, match="regraft undo"):
            project.apply()
    try:
        undo(project.root)
    except RunRefused as refused:
        assert refused.code == "run_not_found"
    assert (project.files(), interruption(project.root)) == (project.before, None)
    runs = list(list_runs(project.root))
    assert [*project.root.glob(".regraft/runs/*")] == [run.folder for run in runs]
    assert [*project.root.rglob("*.tmp")] == []
    assert all(run.record["state"] == "undone" for run in runs)
    project.apply()
    assert project.files() == project.after
    return files not in (start, goal)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("creates", [False, True])
@pytest.mark.parametrize("command", ["apply", "undo"])
def test_a_fault_at_any_step_loses_nothing(new_project, command, creates, fault):
    half_done = 0
    for step in itertools.count():
        project = new_project(step)
        if creates:
            project.create("helpers.py", b"def f(): pass\n")
        if command == "apply":
            action, start, goal = project.apply, project.before, project.after
        else:
            project.apply()
            action, start, goal = (lambda p=project: undo(p.root)), project.after, project.before
        outcome = Saboteur(fault, step).run(action)
        half_done += check_and_recover(project, outcome, start, goal)
        if outcome == "unharmed":
            break
    assert step > 20
    # A fault that passes is rolled back at once. One that lasts must have met a half-done project.
    assert bool(half_done) == (fault in ("kill", "full disk", "dead disk"))


def test_a_file_that_appears_in_the_way_is_not_overwritten(project):
    project.create("helpers.py", b"ours\n")
    (project.root / "helpers.py").write_bytes(b"")
    start = project.files()
    with pytest.raises(RunRefused, match=r"helpers\.py"):
        project.apply()
    assert project.files() == start


def test_undo_after_an_apply_that_died_early_spares_the_run_before(project):
    project.apply()
    project.changes = [
        change._replace(before=change.after, after=b"") for change in project.changes
    ]
    assert Saboteur("kill", 6).run(project.apply) == "killed"
    assert "before it changed any file" in interruption(project.root)
    assert undo(project.root)[1:] == ((), True)
    assert (project.files(), interruption(project.root)) == (project.after, None)
