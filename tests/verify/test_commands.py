"""The user's commands, on a project whose two libraries are a few lines each."""

import json
import os
import shlex
import shutil
import sys

import pytest

from regraft.verify.commands.running import run_command
from regraft.verify.logs import LOG_HEAD, LOG_TAIL

PYTHON = shlex.quote(sys.executable)
PYTEST = f"{PYTHON} -m pytest -q -p no:cacheprovider"
KEY = "sk-" + "Ab3" * 10
APP = """
    import PyPDF2


    def count(path):
        return PyPDF2.PdfFileReader(path).getNumPages()


    def blank():
        return PyPDF2.PdfFileWriter()


    def title():
        return "pages"
"""
OLD = "class PdfFileReader(list):\n    getNumPages = list.__len__\nPdfFileWriter = list"
NEW = "class PdfReader(list):\n    pages = property(list)\nPdfWriter = list"
COUNT_TEST = "import app\ndef test_count():\n    assert app.count('abc') == 3\n"
TITLE_TEST = "import app\ndef test_title():\n    assert app.title() == 'pages'\n"


@pytest.fixture
def libraries(new_project, monkeypatch):
    folder = new_project("libraries", {"PyPDF2.py": OLD, "pypdf.py": NEW})
    monkeypatch.setenv("PYTHONPATH", str(folder.root))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    return folder


@pytest.fixture
def project(new_project, libraries):
    return new_project("project", {"app.py": APP, "requirements.txt": "PyPDF2==1.26.0\n"})


def python(code):
    return f"{PYTHON} -c {shlex.quote(code)}"


def break_the_new_library(libraries):
    libraries.write({"pypdf.py": NEW.replace("property(list)", "()")})


ALWAYS_FAILS = "def test_fine():\n    pass\ndef test_count():\n    assert False\n"
SMOKE = python("import app; assert app.count('abc')")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (f"(cd one; {PYTEST}); (cd two; {PYTEST})", "new_failure"),
        (f"{SMOKE}; {PYTEST} two", "new_failure"),
        (f"{SMOKE}; true", "new_failure"),
        (
            f"grep -q PyPDF2 app.py; status=$?; {PYTEST} two || exit 1; exit $status",
            "already_failing",
        ),
        (f"cd two && {PYTEST}", "no_new_failure"),
    ],
    ids=["two sessions", "a step before", "a step whose status is lost", "an unseen step", "one"],
)
def test_no_step_of_a_command_hides_another(project, libraries, command, reason):
    first = f"import sys; sys.path.append('..')\n{COUNT_TEST}"
    project.write({"one/test_app.py": first, "two/test_app.py": ALWAYS_FAILS})
    break_the_new_library(libraries)
    assert (
        project.regraft("fix", "--apply", "--json", "--verify", command).verdict["reason"] == reason
    )


def test_a_passing_suite_says_which_places_it_ran(project):
    project.write({"test_app.py": COUNT_TEST})
    result = project.regraft("fix", "--apply", "--verify", PYTEST)
    ending = (
        "Evidence: of 2 edited places, 1 run by tests, 0 by replay, 1 by nothing:\n"
        "    app.py:9  return pypdf.PdfWriter()\n"
    )
    assert result.exit == 0
    assert result.out.endswith(ending)
    report = (project.run_folder / "REPORT.md").read_text()
    assert report.endswith("of them:\n\n```\napp.py:9  return pypdf.PdfWriter()  (in blank)\n```\n")
    (verdict,) = json.loads((project.run_folder / "run.json").read_text())["verdicts"]
    assert verdict["evidence"]["places"][0]["tests"] == ["test_app.py::test_count"]


def test_a_suite_that_passes_without_touching_the_edits_is_reported_as_that(project):
    project.write({"test_app.py": TITLE_TEST})
    result = project.regraft("fix", "--apply", "--verify", PYTEST)
    assert result.exit == 0
    assert "The commands pass, but they ran none of the edited places." in result.out
    assert "0 run by tests, 0 by replay, 2 by nothing" in result.out


def test_a_new_failure_names_the_test_the_log_and_the_way_back(project, libraries):
    project.write({"test_app.py": COUNT_TEST + TITLE_TEST})
    break_the_new_library(libraries)
    result = project.regraft("fix", "--apply", "--verify", PYTEST)
    log = project.run_folder / "logs/1-1-after.log"
    assert result.exit == 3
    assert "test: test_app::test_count\n" in result.out
    assert "test_title" not in result.out
    assert f"log: {log}" in result.out
    assert "assert 0 == 3" in log.read_text()
    assert f"regraft undo {project.root} --run {project.run_folder.name}" in result.out


@pytest.mark.parametrize(("broken", "code"), [(False, 0), (True, 3)])
def test_junit_results_are_compared_test_by_test(project, libraries, broken, code):
    project.write({"test_app.py": COUNT_TEST + "def test_never():\n    assert False\n"})
    if broken:
        break_the_new_library(libraries)
    result = project.regraft(
        "fix", "--apply", "--json", "--verify", f"{PYTEST} --junitxml=out/r.xml"
    )
    assert result.exit == code
    assert result.verdict["commands"][0]["new_failures"] == ["test_app::test_count"] * broken


@pytest.mark.parametrize(
    ("command", "reason"), [("exit 1", "already_failing"), ("no-such-program", "not_started")]
)
def test_a_command_that_never_worked_is_inconclusive(project, command, reason):
    result = project.regraft("fix", "--apply", "--json", "--verify", command)
    assert (result.exit, result.verdict["reason"]) == (6, reason)
    assert "pypdf" in project.read("app.py")


@pytest.mark.parametrize(
    "new_library", ["import pytest; pytest.skip(allow_module_level=True)", "1 / 0"]
)
def test_tests_that_vanish_with_their_module_are_new_failures(project, libraries, new_library):
    libraries.write({"pypdf.py": new_library, "pypdf-99.0.dist-info/METADATA": ""})
    project.write({"test_app.py": COUNT_TEST, "test_other.py": "def test_other(): pass"})
    verdict = project.regraft("fix", "--apply", "--json", "--verify", PYTEST).verdict
    assert verdict["commands"][0]["new_failures"] == ["test_app::test_count"]


def test_a_timeout_ends_the_whole_process_group(project):
    project.regraft("fix", "--apply")
    os.mkfifo(project.root / "alive")
    alive = os.open(project.root / "alive", os.O_RDONLY | os.O_NONBLOCK)
    command = "(echo started; sleep 20; echo survived) > alive & sleep 20"
    result = project.regraft("verify", "--json", "--timeout", "1", "--verify", command)
    assert (result.exit, result.verdict["reason"]) == (6, "timed_out")
    os.set_blocking(alive, True)
    with open(alive, "rb") as pipe:  # It ends when its last writer does.
        assert pipe.read() == b"started\n"


def test_a_missing_library_is_named_and_verify_takes_it_from_there(project, libraries):
    project.write({"test_app.py": COUNT_TEST})
    (libraries.root / "pypdf.py").write_text(
        "raise ModuleNotFoundError(\"No module named 'pypdf'\")"
    )
    command = f"{PYTHON} -S -c 'import app'"
    first = project.regraft("fix", "--apply", "--verify", command)
    assert first.exit == 6
    assert "is not installed" in first.out
    assert "pip install" in first.out

    libraries.write({"pypdf.py": NEW})
    second = project.regraft("verify", "--json")
    assert second.exit == 0
    assert second.out == (project.run_folder / "run.json").read_text()
    assert [verdict["reason"] for verdict in second.json["verdicts"]] == [
        "library_missing",
        "commands_passed",
    ]
    assert (project.run_folder / "REPORT.md").read_text().count("## Evidence") == 1


def test_a_later_command_gets_its_baseline_from_a_copy_of_the_old_files(project, libraries):
    project.regraft("fix", "--apply")
    break_the_new_library(libraries)
    migrated = project.read("app.py")
    assert project.regraft("verify", "--verify", python("import app; 1 / app.count('a')")).exit == 3
    assert project.regraft("verify", "--verify", python("import app; 1 / 0")).exit == 6
    assert project.read("app.py") == migrated


def test_edited_files_are_judged_only_with_current(project):
    project.regraft("fix", "--apply", "--verify", "echo x >> ../calls")
    project.write({"app.py": project.read("app.py") + "# mine\n"})
    refused = project.regraft("verify", "--json")
    assert (refused.exit, refused.verdict["reason"]) == (6, "tree_changed")
    assert project.read("../calls").count("x") == 2
    judged = project.regraft("verify", "--json", "--current")
    assert (judged.exit, judged.verdict["edited"]) == (0, ["app.py"])


def test_current_works_after_an_apply_that_wrote_nothing(new_project):
    project = new_project("empty", {"app.py": "print(1)"})
    project.regraft("fix", "--apply")
    assert project.regraft("verify", "--current", "--verify", "exit 0").exit == 0


def test_a_dry_run_cannot_be_verified(project):
    project.regraft("fix", "--record")
    for flags in ([], ["--run", project.run_folder.name]):
        assert project.regraft("verify", "--current", "--verify", "exit 0", *flags).exit == 5


def test_the_projects_commands_run_only_when_trusted(project):
    project.write({"regraft.toml": "[verify]\ncommands = ['echo x >> ../calls']"})
    assert project.regraft("fix", "--apply").exit == 0
    untrusted = project.regraft("verify")
    assert untrusted.exit == 6
    assert "--trust-repo-config" in untrusted.out
    assert not (project.root / "../calls").exists()
    assert project.regraft("verify", "--trust-repo-config").exit == 0
    assert project.regraft("verify").exit == 6  # Trust is not remembered.
    assert project.read("../calls") == "x\n"


def test_the_users_commands_run_unasked(project):
    project.write({"../config/regraft/config.toml": "[verify]\ncommands = ['echo x >> ../calls']"})
    assert project.regraft("fix", "--apply").exit == 0
    assert project.read("../calls") == "x\nx\n"


def test_the_commands_of_a_strangers_run_need_trust(project, new_project):
    project.regraft("fix", "--apply", "--verify", "echo x >> calls")
    clone = new_project("clone")
    shutil.copytree(project.root, clone.root, dirs_exist_ok=True)
    assert clone.regraft("verify", "--json").verdict["reason"] == "untrusted_commands"
    assert clone.read("calls") == project.read("calls")
    assert clone.regraft("verify", "--trust-repo-config").exit == 0


def test_no_key_is_stored_or_shown(project, monkeypatch):
    monkeypatch.setenv("SERVICE_TOKEN", "plain words here")
    result = project.regraft("fix", "--apply", "--verify", f"echo {KEY} $SERVICE_TOKEN; exit 1")
    stored = "".join(file.read_text() for file in project.run_folder.rglob("*") if file.is_file())
    assert "sk-***" in stored
    for secret in (KEY, "plain words here"):
        assert secret not in stored + result.out + result.err


def test_a_log_keeps_its_beginning_and_its_end(tmp_path):
    flood = python("print('first'); print('filler\\n' * 10**6); print('last')")
    log = run_command(flood, tmp_path, 60, {}, []).log
    assert log.startswith("first\n")
    assert log.endswith("last\n")
    assert len(log) < LOG_HEAD + LOG_TAIL + 100


def test_a_sitecustomize_of_the_users_still_runs(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('mine')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert run_command(python("pass"), tmp_path, 60, {}, []).log == "mine\n"


@pytest.mark.parametrize(
    "flags",
    [
        ["--verify", " "],
        ["--timeout", "soon"],
        ["--env", "A"],
        ["--replay", "x", "--env", "A B"],
        ["--replay", "x", "--include", "../elsewhere"],
        ["--replay", "x", "--old-python", "no-such-python"],
    ],
)
def test_wrong_usage(project, flags):
    assert project.regraft("verify", *flags).exit == 2


def test_coverage_data_names_the_tests_where_the_recorder_cannot(project):
    project.write(
        {"test_app.py": COUNT_TEST, ".coveragerc": "[run]\ndynamic_context = test_function"}
    )
    project.regraft("fix", "--apply")
    command = f"{PYTHON} -m coverage run -m pytest -q -p no:cacheprovider"
    blind = f"env -u REGRAFT_CHILD {command}"

    def evidence(command):
        return project.regraft("verify", "--json", "--verify", command).verdict["evidence"]

    without = evidence(f"{blind} && rm .coverage")
    assert (without["run_by_tests"], without["adapters"]["coverage"]["kind"]) == (0, "unavailable")
    assert "no Python process" in without["doubt"]
    measured = evidence(blind)
    assert (measured["run_by_tests"], measured["doubt"]) == (1, None)
    assert measured["places"][0]["tests"] == ["test_app.test_count"]


def test_the_import_graph_names_the_tests_that_could_run_an_edit(project):
    project.write(
        {
            "service.py": "from app import blank",
            "tests/test_service.py": "import service",
            "tests/test_other.py": "import json",
        }
    )
    project.regraft("fix", "--apply")
    result = project.regraft("verify", "--verify", python("pass"))
    assert "Tests that can reach the unrun places: tests/test_service.py\n" in result.out
