import errno
import json
import os
import random
import subprocess
import threading

import pytest

from regraft.findings import FileChange
from regraft.runs import lock
from regraft.runs.apply import Contents, apply, check_clean, record
from regraft.runs.folder import MAX_LOG_BYTES, list_runs, open_run, update_run
from regraft.runs.interruption import interruption
from regraft.runs.refusal import RunRefused
from regraft.runs.undo import undo


def git(root, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=root).decode()


def commit(root):
    git(root, "init", "-q")
    git(root, "add", ".")
    git(root, "commit", "-qm", "start", "--no-gpg-sign")


def refusal(action, *arguments):
    with pytest.raises(RunRefused) as caught:
        action(*arguments)
    return caught.value.code, caught.value.paths


def test_apply_writes_the_files_and_one_folder_that_git_ignores(project):
    commit(project.root)
    run = project.apply()
    assert project.files() == project.after
    assert git(project.root, "ls-files", "--others", "--exclude-standard") == ""
    assert os.listdir(project.root / ".regraft") == ["runs"]
    assert {*os.listdir(run.folder)} == {
        ".gitignore",
        "REPORT.md",
        "originals",
        "patch.diff",
        "run.json",
    }
    assert (run.read("REPORT.md"), run.read("patch.diff")) == (b"# Report\n", b"patch\n")
    assert run.originals() == {change.path: change.before for change in project.changes}
    assert (open_run(project.root), run.mine, run.edited_since()) == (run, True, [])


def test_files_that_may_hold_keys_are_private(project):
    folder = project.apply().folder
    files = [folder / "patch.diff", *(folder / "originals").iterdir()]
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}


@pytest.mark.parametrize("staged", [False, True])
def test_uncommitted_work_refuses_the_apply(project, staged):
    (project.root / "notes.md").write_text("one")
    commit(project.root)
    (project.root / "notes.md").write_text("two!")
    if staged:
        git(project.root, "add", ".")
    assert refusal(project.apply) == ("tree_dirty", ("notes.md",))
    assert not (project.root / ".regraft").exists()
    assert project.apply(allow_dirty=True).edited_since() == []


def test_an_untracked_file_refuses_only_if_it_would_change(project):
    commit(project.root)
    git(project.root, "rm", "-q", "--cached", "app.py")
    git(project.root, "commit", "-qm", "untrack", "--no-gpg-sign")
    assert refusal(project.apply) == ("tree_dirty", ("app.py",))
    assert apply(project.root, project.changes[1:], project.contents).edited_since() == []


@pytest.mark.parametrize("flag", ["--assume-unchanged", "--skip-worktree"])
def test_a_file_whose_edits_git_overlooks_refuses_if_it_would_change(project, flag):
    local = project.changes[0].before
    (project.root / "app.py").write_bytes(b"KEY = ''\n")
    commit(project.root)
    git(project.root, "update-index", flag, "app.py")
    check_clean(project.root, ["app.py"])
    (project.root / "app.py").write_bytes(local)
    assert refusal(project.apply) == ("tree_dirty", ("app.py",))
    assert apply(project.root, project.changes[1:], project.contents).edited_since() == []


def test_undo_keeps_a_module_that_a_later_run_imports(project):
    (project.root / "late.py").write_bytes(b"")
    project.create("helpers.py", b"def f(): pass\n")
    first = project.apply(run_id="20260101-000000-000000")
    apply(project.root, [FileChange("late.py", b"", b"from helpers import f\n")], project.contents)
    assert refusal(undo, project.root, first.id) == ("needed_by_later_run", ("late.py",))
    undo(project.root)
    assert "helpers.py" in undo(project.root, first.id).restored


def test_in_a_monorepo_only_the_projects_folder_must_be_clean(new_project, tmp_path):
    project, other = new_project("repo/one"), new_project("repo/two")
    commit(tmp_path / "repo")
    other.apply()
    assert project.apply().edited_since() == []
    changes = [FileChange("app.py", project.changes[0].after, b"")]
    dirty = tuple(change.path for change in project.changes)
    assert refusal(apply, project.root, changes, project.contents) == ("tree_dirty", dirty)


def test_a_repository_that_git_cannot_read_refuses(project):
    (project.root / ".git").write_text("gitdir: nowhere\n")
    assert refusal(project.apply) == ("tree_unknown", ())


def test_a_file_edited_since_planning_refuses_the_whole_apply(project):
    (project.root / "bin/my töol").write_bytes(b"mine")
    edited = project.files()
    assert refusal(project.apply) == ("file_changed_since_read", ("bin/my töol",))
    assert project.files() == edited


def test_a_file_saved_during_the_apply_is_kept(project, monkeypatch):
    replace = os.replace

    def save_meanwhile(*paths):
        (project.root / "bin/my töol").write_bytes(b"mine")
        replace(*paths)

    monkeypatch.setattr(os, "replace", save_meanwhile)
    assert refusal(project.apply) == ("file_changed_since_read", ("bin/my töol",))
    assert project.files() == project.before | {"bin/my töol": (b"mine", 0o755)}


def test_a_hard_link_elsewhere_is_not_written_through(project, tmp_path):
    os.link(project.root / "app.py", tmp_path / "twin.py")
    project.apply()
    assert (tmp_path / "twin.py").read_bytes() == project.changes[0].before


def test_of_two_applies_at_once_one_writes(project):
    outcomes, start = [], threading.Barrier(2)

    def attempt():
        start.wait()
        try:
            outcomes.append(project.apply().record["state"])
        except RunRefused as refused:
            outcomes.append(refused.code)

    threads = [threading.Thread(target=attempt) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(outcomes) == ["applied", "file_changed_since_read"]
    assert project.files() == project.after


@pytest.mark.parametrize("folders_lock", [True, False])
def test_a_held_lock_refuses_after_the_wait(project, monkeypatch, folders_lock):
    import fcntl

    flock = fcntl.flock

    def as_on_nfs(descriptor, how):
        if not folders_lock and os.path.isdir(descriptor):
            raise OSError(errno.EBADF, "Bad file descriptor")
        flock(descriptor, how)

    monkeypatch.setattr(fcntl, "flock", as_on_nfs)
    monkeypatch.setattr(lock, "WAIT_SECONDS", 0.05)
    with lock.locked(project.root):
        assert refusal(project.apply) == refusal(undo, project.root) == ("project_locked", ())
    assert project.apply().edited_since() == []


def test_a_run_still_at_work_is_not_called_interrupted(project):
    (project.apply().folder / "INCOMPLETE").touch()
    with lock.locked(project.root):
        assert interruption(project.root) is None
    assert "3 of 3 files migrated" in interruption(project.root)


def test_records_and_empty_applies_do_not_hide_the_latest_apply(project):
    applied = project.apply()
    scan = record(project.root, Contents("scan", 4, {"findings": []}, ""))
    apply(project.root, (), project.contents)
    assert open_run(project.root).id == applied.id
    assert [run.record["state"] for run in list_runs(project.root)] == [
        "recorded",
        "recorded",
        "applied",
    ]
    assert open_run(project.root, scan.id).record["exit_code"] == 4
    assert refusal(undo, project.root, scan.id) == ("run_not_found", ())


def test_amending_keeps_earlier_verdicts_and_bounds_logs(project):
    run = project.apply()
    update_run(
        run, commands=["pytest"], verdict={"n": 1}, logs={"1.log": b"x" * MAX_LOG_BYTES + b"end"}
    )
    update_run(
        run,
        verdict={"n": 2},
        exit_code=3,
        report="failed",
        commit="abc",
        skipped_hooks=["pre-commit"],
    )
    stored = json.loads(run.read("run.json"))
    assert (stored["commands"], stored["verdicts"]) == (["pytest"], [{"n": 1}, {"n": 2}])
    assert (stored["exit_code"], stored["commit"], stored["skipped_hooks"]) == (
        3,
        "abc",
        ["pre-commit"],
    )
    assert (run.read("REPORT.md"), open_run(project.root).mine) == (b"failed", True)
    assert run.read("logs/1.log") == b"x" * (MAX_LOG_BYTES - 3) + b"end"


@pytest.mark.parametrize("removed", [False, True])
def test_undo_refuses_everything_if_one_file_was_touched(project, removed):
    project.apply()
    file = project.root / "bin/my töol"
    file.unlink() if removed else file.write_bytes(b"mine")
    edited = project.files()
    assert refusal(undo, project.root) == ("file_changed_since_run", ("bin/my töol",))
    assert (project.files(), interruption(project.root)) == (edited, None)


def test_undo_accepts_a_file_already_put_back(project):
    run = project.apply()
    (project.root / "app.py").write_bytes(project.changes[0].before)
    assert undo(project.root) == (run.id, ("bin/my töol", "requirements.txt"), False)
    assert project.files() == project.before
    assert (
        refusal(undo, project.root) == refusal(undo, project.root, run.id) == ("run_not_found", ())
    )


@pytest.mark.parametrize("seed", range(8))
def test_undoing_each_run_in_turn_restores_every_byte(project, seed):
    chance = random.Random(seed)
    for number in range(5):
        file = project.root / chance.choice(["", "bin"]) / f"{'é ' * chance.randrange(80)}{number}"
        file.write_bytes(chance.randbytes(chance.choice([0, 1, 70_000])))
        file.chmod(chance.choice([0o400, 0o600, 0o664, 0o775]))
    history = []
    for _ in range(chance.randint(1, 4)):
        files = project.files()
        history.append(files)
        changes = [
            FileChange(path, files[path][0], files[path][0][::-1] + chance.randbytes(1))
            for path in chance.sample(sorted(files), chance.randint(1, 8))
        ]
        apply(project.root, changes, project.contents)
        assert project.files() == files | {path: (new, files[path][1]) for path, _, new in changes}
    for files in reversed(history):
        undo(project.root)
        assert project.files() == files
