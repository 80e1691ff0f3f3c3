"""`verify --against`, `--accept`, and what the report says of each place."""

import json
from pathlib import Path

import jsonschema
import pytest

from regraft.agents.server import messages
from regraft.agents.server.tools import Tools
from regraft.cli import action
from regraft.packs.discovery import discover
from regraft.settings import Settings
from regraft.verify.revision import since_revision
from tests.cli.harness import REPOSITORY, commit, git
from tests.verify.programs import PROGRAMS

REPLAY = ("--replay", "python app.py")
UNUSED = "\n\ndef locked(path):\n    return PdfFileReader(path).isEncrypted\n"


@pytest.fixture
def project(new_project):
    project = new_project("project", PROGRAMS["pypdf"])
    project.write({"pages.py": project.read("pages.py") + UNUSED})
    commit(project.root)
    assert project.regraft("fix", "--apply").exit == 0
    return project


def replace(project, path, old, new):
    assert old in project.read(path)
    project.write({path: project.read(path).replace(old, new)})


def test_what_counts_as_the_change(new_project):
    files = {
        "sub/app.py": "import PyPDF2\n",
        "sub/gone.py": "",
        "sub/same.txt": "a\nb\n",
        "top": "",
    }
    project = new_project("project", files)
    commit(project.root)
    (project.root / "sub/gone.py").unlink()
    (project.root / "sub/same.txt").write_bytes(b"a\r\nb\r\n")
    added = ["helper.py", "driver.py", "input.csv", "requirements.txt", "staged.py", "asked.py"]
    project.write({"sub/app.py": "import helper\n", "top": "x", **{f"sub/{n}": "" for n in added}})
    git(project.root, "add", "sub/staged.py", "sub/asked.py")
    migration = since_revision(project.root / "sub", "HEAD", discover()[0], ["asked.py"])
    assert migration.originals == {
        "app.py": b"import PyPDF2\n",
        "gone.py": b"",
        **dict.fromkeys(["helper.py", "requirements.txt", "staged.py"]),
    }
    assert [pack.id for pack in migration.packs] == ["pypdf"]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--against", "absent"], "no such revision"),
        (["--against=--output=x"], "no such revision"),
        (["--against", ""], "no such revision"),
        (["--against", "HEAD", "--current"], "neither --run nor --current"),
        (["--accept", "all"], "eight hexadecimal digits"),
    ],
)
def test_bad_flags(project, flags, said):
    result = project.regraft("verify", *flags)
    assert result.exit == 2 and said in result.err


def test_a_folder_outside_git(new_project):
    result = new_project("plain", {"a.py": ""}).regraft("verify", "--against", "HEAD")
    assert result.exit == 2 and "not in a git repository" in result.err


def test_the_projects_commands_need_trust(project):
    project.write({"regraft.toml": '[verify]\ncommands = ["touch ran"]\n'})
    result = project.regraft("verify", "--against", "HEAD", "--json")
    assert result.verdict["skipped_commands"] == ["touch ran"]
    assert result.exit == 6 and not (project.root / "ran").exists()


@pytest.mark.slow
def test_a_committed_migration_is_judged_place_by_place(project):
    git(project.root, "commit", "-qam", "Migrate")
    git(project.root, "clean", "-qxdff")
    result = project.regraft("verify", "--against", "HEAD~", "--json", *REPLAY)
    assert (result.exit, result.verdict["reason"]) == (0, "same_behaviour"), result.err
    schema = json.loads((REPOSITORY / "docs/schemas/comparison.json").read_text())
    jsonschema.validate(result.json, schema)
    assert not git(project.root, "status", "--porcelain", "--ignored")
    shown = {(place["within"], place["shown"]) for place in result.verdict["evidence"]["places"]}
    assert shown == {("blank", "same"), ("copy_turned", "same"), ("locked", "nothing")}
    report = Path(result.json["folder"], "REPORT.md").read_text()
    agreed, _, unshown = report.partition("Nothing ran")
    assert "add_blank_page" in agreed and "python app.py" in agreed and "is_encrypted" in unshown


@pytest.mark.slow
def test_an_accepted_difference_hides_no_other(project):
    replace(project, "app.py", '"pages")', '"sheets")')
    replace(project, "pages.py", "(90)", "(180)")

    def counted(*flags):
        result = project.regraft("verify", "--against", "HEAD", "--json", *REPLAY, *flags)
        found = [d for d in result.verdict["replay"]["differences"] if not d["excuse"]]
        assert result.exit == (3 if found else 0) and all(d["id"] in result.err for d in found)
        return {d["id"]: d["aspect"] for d in found}

    first, *rest = counted()
    assert list(counted("--accept", first)) == rest
    assert counted(*(f"--accept={name}" for name in rest)) == counted() == {}
    replace(project, "app.py", '"sheets")', '"leaves")')
    assert list(counted().values()) == ["output"]


@pytest.mark.slow
def test_each_side_runs_the_commands_on_its_own_libraries(project):
    check = "python -c 'import pages; pages.blank(\"/dev/null\")'"
    result = project.regraft("verify", "--against", "HEAD", "--json", "--verify", check)
    assert (result.exit, result.verdict["commands"][0]["before"]["exit"]) == (0, 0), result.err
    replace(project, "pages.py", "add_blank_page", "addBlankPage")
    assert project.regraft("verify", "--against", "HEAD", "--verify", check).exit == 3


@pytest.mark.slow
def test_a_removed_statement_is_a_place(project):
    git(project.root, "commit", "-qam", "Migrate")
    replace(project, "app.py", 'print("started at", time.time())\n', "")
    result = project.regraft("verify", "--against", "HEAD", "--json", *REPLAY)
    (place,) = result.verdict["evidence"]["places"]
    assert result.exit == 3 and place["text"].startswith("(removed) print(")


@pytest.mark.slow
def test_the_server_replays_only_what_its_owner_named(project):
    replace(project, "pages.py", "(90)", "(180)")
    request = messages.Verify(against="HEAD")
    assert Tools(project.root, Settings(), trust=False).verify(request)["exit_code"] == 6
    answer = Tools(project.root, Settings(), trust=False, replay=REPLAY).verify(request)
    assert (answer["status"], answer["run"]) == ("failed", None)
    assert "rotation" in answer["differences"][0]["where"]
    with pytest.raises(ValueError, match="pattern"):
        messages.Verify(against="--auto")


@pytest.mark.slow
def test_the_action_annotates_a_difference(project, tmp_path, capfd):
    replace(project, "pages.py", "(90)", "(180)")
    runner = {"GITHUB_WORKSPACE": str(tmp_path), "INPUT_PATH": "project", "INPUT_AGAINST": "HEAD"}
    runner |= {"INPUT_REPLAY": "python app.py", "GITHUB_OUTPUT": str(tmp_path / "output")}
    assert action.main(runner | {"GITHUB_EVENT_NAME": "pull_request_target"}, "verify") == 2
    assert action.main(runner | {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}, "verify") == 0
    assert "::error file=project/pages.py,line=" in capfd.readouterr().out
    assert (tmp_path / "output").read_text() == "exit-code=3\nstatus=failed\n"
    assert "rotation" in (tmp_path / "summary").read_text()


@pytest.mark.slow
def test_a_release_that_ignores_the_address_variable_still_reaches_the_standin(new_project):
    old = "import google.generativeai as genai\n\ngenai.configure(api_key='k')\n"
    old += "print(genai.GenerativeModel('gemini-pro').generate_content('Hi').text)\n"
    project = new_project("project", {"requirements.txt": "google-generativeai\n", "app.py": old})
    commit(project.root)
    new = "from google import genai\n\nmodels = genai.Client(api_key='k').models\n"
    new += "print(models.generate_content(model='gemini-pro', contents='Hi').text)\n"
    project.write({"requirements.txt": "google-genai==1.2.0\n", "app.py": new})
    result = project.regraft("verify", "--against", "HEAD", "--json", *REPLAY)
    assert result.exit == 0, result.err
