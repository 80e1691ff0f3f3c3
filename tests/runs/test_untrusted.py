"""A run folder can arrive with a cloned project."""

import hashlib
import json
import os
import random
import shutil
from pathlib import Path

import pytest

from regraft.runs.folder import open_run, update_run
from regraft.runs.interruption import interruption
from regraft.runs.refusal import RunRefused
from regraft.runs.undo import undo

STORED = Path(__file__).parent / "fixtures"


def amend(run, **fields):
    (run.folder / "run.json").write_text(json.dumps(run.record | fields))


def refusal(action, *arguments):
    with pytest.raises(RunRefused) as caught:
        action(*arguments)
    return caught.value


@pytest.mark.parametrize(
    "path",
    [
        "../outside/victim",
        "bin/../../outside/victim",
        "{outside}/victim",
        "linked/victim",
        "link",
        ".git/victim",
        ".GIT/victim",
        ".git./victim",
        ".g\u200cit/victim",
        "GIT~1/victim",
        "sub/.git/victim",
        ".regraft/victim",
        ".venv/victim",
        "..\\victim",
    ],
)
def test_a_record_cannot_direct_a_write_elsewhere(project, tmp_path, path):
    run = project.apply()
    path = path.format(outside=tmp_path / "outside")
    (tmp_path / "outside").mkdir()
    (project.root / "linked").symlink_to(tmp_path / "outside")
    (project.root / "link").symlink_to(tmp_path / "outside/victim")
    victim = project.root / path
    victim.parent.mkdir(parents=True, exist_ok=True)
    victim.write_bytes(b"precious")
    entry = run.record["files"][0] | {
        "path": path,
        "after": hashlib.sha256(b"precious").hexdigest(),
    }
    amend(run, files=[entry])
    assert refusal(undo, project.root).code == "unsafe_path"
    assert victim.read_bytes() == b"precious"


@pytest.mark.parametrize("link", [".regraft", ".regraft/runs"])
def test_nothing_is_stored_through_a_link(project, tmp_path, link):
    (tmp_path / "outside").mkdir()
    (project.root / link).parent.mkdir(exist_ok=True)
    (project.root / link).symlink_to(tmp_path / "outside")
    assert refusal(project.apply).code == refusal(undo, project.root).code == "unsafe_path"
    assert (os.listdir(tmp_path / "outside"), project.files()) == ([], project.before)
    assert interruption(project.root) is None


@pytest.mark.parametrize("name", ["", "originals", "run.json"])
def test_nothing_is_read_through_a_link(project, tmp_path, name):
    part = project.apply().folder / name
    part.rename(tmp_path / "moved")
    part.symlink_to(tmp_path / "moved")
    assert refusal(undo, project.root).code == "unsafe_path"


def test_links_in_the_folder_are_replaced_not_followed(project, tmp_path):
    run = project.apply()
    (tmp_path / "victim").write_bytes(b"precious")
    (run.folder / "REPORT.md").unlink()
    for name in ("REPORT.md", ".REPORT.md.tmp", ".run.json.tmp", "INCOMPLETE", "../.1.applying"):
        (run.folder / name).symlink_to(tmp_path / "victim")
    update_run(run, report="new")
    undo(project.root)
    assert ((tmp_path / "victim").read_bytes(), project.files()) == (b"precious", project.before)


def test_a_file_in_place_of_the_folder_refuses(project):
    (project.root / ".regraft").write_bytes(b"mine")
    assert refusal(project.apply).code == "write_failed"
    assert (project.root / ".regraft").read_bytes() == b"mine"


@pytest.mark.parametrize("run_id", ["..", "../..", "/", "", "absent"])
def test_a_run_id_is_only_a_name(project, run_id):
    project.apply()
    assert refusal(undo, project.root, run_id).code == "run_not_found"


def test_a_damaged_original_is_not_restored(project):
    run = project.apply()
    (run.folder / "originals" / run.record["files"][0]["before"]).write_bytes(b"other")
    assert "original of app.py is damaged" in refusal(undo, project.root).message
    assert project.files() == project.after


def test_only_an_unedited_run_made_here_by_this_user_is_mine(project, tmp_path, monkeypatch):
    run = project.apply()
    shutil.copytree(project.root, tmp_path / "clone")
    assert not open_run(tmp_path / "clone").mine
    with monkeypatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path / "another user"))
        assert not open_run(project.root).mine
    assert open_run(project.root).mine
    amend(run, commands=["something else"])
    assert not open_run(project.root).mine
    update_run(run, verdict={})
    assert not open_run(project.root).mine


def test_without_a_place_for_the_key_runs_still_work(project, tmp_path):
    (tmp_path / "state").write_text("not a folder")
    assert not project.apply().mine
    undo(project.root)
    assert project.files() == project.before


def test_a_strangers_run_from_the_future_is_not_the_latest(project):
    run = project.apply()
    future = shutil.copytree(run.folder, run.folder.with_name("9999"))
    (future / "run.json").write_text(json.dumps(run.record | {"id": "9999"}))
    assert open_run(project.root).id == run.id


def test_a_damaged_latest_run_is_not_passed_over(project):
    project.apply()
    (project.root / ".regraft/runs/9999").mkdir()
    assert "9999: run.json cannot be read" in refusal(undo, project.root).message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[]", "the document"),
        ('{"format": 2}', "has format 2"),
        ('{"format": 1}', "id: Field required"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_names_the_file_and_the_cause(project, text, words):
    run = project.apply()
    (run.folder / "run.json").write_text(text)
    refused = refusal(undo, project.root)
    assert (refused.code, run.id in refused.message, words in refused.message) == (
        "run_invalid",
        True,
        True,
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_record_with_any_value_opens_or_is_refused(project, seed):
    chance = random.Random(seed)
    run = project.apply()
    values = [
        None,
        True,
        -1,
        1.5,
        "",
        "..",
        "a\0",
        "\ud800",
        "x" * 5000,
        "bin",
        [],
        [1],
        {},
        "0" * 64,
    ]
    for _ in range(100):
        record = json.loads(json.dumps(run.record))
        target = chance.choice([record, record["files"][0]])
        target[chance.choice(sorted(target))] = chance.choice(values)
        amend(run, **record)
        try:
            opened = open_run(project.root, run.id)
            opened.originals(), opened.edited_since()
        except RunRefused as refused:
            assert refused.code in ("run_invalid", "unsafe_path")
        else:
            assert opened.mine == (json.dumps(record) == json.dumps(run.record))


def test_fields_from_a_later_release_are_kept(project):
    run = project.apply()
    amend(run, later={"a": 1})
    undo(project.root)
    assert json.loads(run.read("run.json"))["later"] == {"a": 1}


@pytest.mark.parametrize("release", ["0.1.0", "f9502af"])
def test_a_run_stored_by_each_release_still_opens_and_undoes(tmp_path, release):
    root = shutil.copytree(STORED / release / "after", tmp_path / "project")
    shutil.copytree(STORED / release / "runs", root / ".regraft/runs")
    run = open_run(root)
    assert (run.record["version"], run.mine, run.edited_since()) == ("0.1.0", False, [])
    before = {file.name: file.read_bytes() for file in (STORED / release / "before").iterdir()}
    assert sorted(undo(root).restored) == sorted(before)
    assert {name: (root / name).read_bytes() for name in before} == before
