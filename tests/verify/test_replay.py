"""Replays of real migrations, on the real old and new libraries."""

import shutil
import socket

import pytest

from regraft.verify import instruments
from regraft.verify.environments import make_environment
from tests.verify.programs import PROGRAMS

pytestmark = pytest.mark.slow

COMMAND = "python app.py Hello"
USUAL = ["429", "503", "blocked", "slow"]
WARNINGS = {
    "gemini": {("blocked", "the old program died of this fault")},
    "openai": {
        ("429", "only the wording of an error differs"),
        ("429", "a library retries by itself"),
        ("503", "the old program died of this fault"),
    },
    "pypdf": set(),
}


def migrated(new_project, files, name="project"):
    project = new_project(name, files)
    result = project.regraft("fix", "--apply")
    assert result.exit == 0, result.out
    return project


@pytest.mark.parametrize(
    ("pack", "faults", "unrun"),
    [
        ("gemini", [*USUAL, "400", "401", "timeout"], []),
        ("openai", [*USUAL, "400", "401", "drop"], ["chat.py"]),
        ("pypdf", [], []),
    ],
)
def test_replay_agrees_on_a_migrated_program(new_project, pack, faults, unrun):
    project = migrated(new_project, PROGRAMS[pack])
    before = sorted(project.root.iterdir())
    result = project.regraft("verify", "--json", "--replay", COMMAND)
    assert (result.exit, result.verdict["reason"]) == (0, "same_behaviour"), result.err
    assert result.verdict["replay"]["faults"] == faults
    places = result.verdict["evidence"]["places"]
    assert [place["path"] for place in places if place["run_by"] != ["replay"]] == unrun
    assert sorted(project.root.iterdir()) == before
    differences = result.verdict["replay"]["differences"]
    assert {(found["fault"], found["excuse"]) for found in differences} == WARNINGS[pack]


# Each is planted by migrating a program that differs from the original in just that way.
PLANTED = {
    "another model": ("openai", "gpt-4o", "gpt-4o-mini", None, "model", "gpt-4o-mini"),
    "another temperature": ("openai", "0.2", "2.0", None, "temperature", ".create("),
    "a dropped message": ("openai", "[SYSTEM, ", "[", None, "messages", ".create("),
    "another field": ("openai", "total_tokens", "prompt_tokens", None, "output line 1", "usage"),
    "another answer": (
        "openai",
        '["message"]["content"]',
        '["finish_reason"]',
        None,
        "answer.txt",
        "finish_reason",
    ),
    "a handler that no longer fires": (
        "openai",
        "RateLimitError",
        "AuthenticationError",
        "429",
        "exit status",
        ".create(",
    ),
    "a dropped system instruction": (
        "gemini",
        ', system_instruction="Be brief."',
        "",
        None,
        "systemInstruction",
        "generate_content",
    ),
    "a timeout in the wrong unit": (
        "gemini",
        '"timeout": 900',
        '"timeout": 0.9',
        None,
        "time limit",
        "generate_content",
    ),
    "a missing page": (
        "pypdf",
        "in range(reader",
        "in range(1, reader",
        None,
        "out.pdf",
        "add_page",
    ),
    "a page turned the wrong way": ("pypdf", "(90)", "(270)", None, "out.pdf", "add_page"),
    "a page of another size": (
        "pypdf",
        "width, 400",
        "400, width",
        None,
        "in.pdf",
        "add_blank_page",
    ),
}


@pytest.mark.parametrize("name", PLANTED)
def test_replay_catches_a_planted_fault(new_project, name):
    pack, right, wrong, fault, where, line = PLANTED[name]
    files = PROGRAMS[pack]
    project = migrated(new_project, files)
    faulty = migrated(
        new_project, {p: text.replace(right, wrong) for p, text in files.items()}, "faulty"
    )
    project.write({path: faulty.read(path) for path in files})
    result = project.regraft("verify", "--json", "--current", "--replay", COMMAND)
    assert result.exit == 3, result.err
    first = next(found for found in result.verdict["replay"]["differences"] if not found["excuse"])
    assert first["fault"] == fault
    assert where in first["where"]
    assert line in first["behind"]["text"]
    assert f"edit: {first['behind']['path']}:{first['behind']['line']}" in result.err


@pytest.fixture
def pdf(new_project):
    return migrated(new_project, PROGRAMS["pypdf"])


@pytest.mark.parametrize(
    ("command", "reason", "hint"),
    [
        ("python -c 'import pages'", "no_edit_ran", "No edited line ran"),
        ("python -c 'import absent'", "old_program_failed", "--with"),
        ("no-such-program", "not_started", "could not be started"),
    ],
)
def test_a_replay_that_shows_nothing_is_inconclusive(pdf, command, reason, hint):
    result = pdf.regraft("verify", "--json", "--replay", command)
    assert (result.exit, result.verdict["reason"]) == (6, reason)
    assert hint in result.err


def test_an_unpinned_old_library_is_tried_at_a_release_that_runs_the_program(new_project):
    project = migrated(new_project, {**PROGRAMS["pypdf"], "requirements.txt": "PyPDF2\n"})
    assert project.regraft("verify", "--replay", COMMAND).exit == 0
    assert "DeprecationError" in (project.run_folder / "logs/1-replay.log").read_text()


def test_the_instruments_work_where_pip_installs_them(new_project, tmp_path, monkeypatch):
    installed = shutil.copytree(instruments.CHILD_FOLDER, tmp_path / "site-packages/regraft/child")
    monkeypatch.setattr(instruments, "CHILD_FOLDER", installed)
    code = """
        import pathlib, random, PyPDF2
        PyPDF2.PdfFileWriter()
        (pathlib.Path.home() / "drawn").write_text(str(random.randrange(10**9)))
    """
    project = migrated(new_project, {"requirements.txt": "PyPDF2==2.12.1\n", "app.py": code})
    project.write({"app.py": project.read("app.py").replace("10**9", "1, 10**9 + 1")})
    result = project.regraft("verify", "--current", "--json", "--replay", "python app.py")
    (found,) = result.verdict["replay"]["differences"]
    assert "~/drawn" in found["where"]
    assert int(found["new"]) == int(found["old"]) + 1


def test_given_interpreters_are_guarded_and_get_no_real_key(pdf, monkeypatch):
    monkeypatch.setenv("MAIL_PASSWORD", "hunter2")
    old, new = (make_environment([name]).python for name in ("PyPDF2==1.26.0", "pypdf"))
    with socket.create_server(("127.0.0.1", 0)) as other:
        other.setblocking(False)
        probe = f"""
            import os, socket, app
            print(os.environ["MAIL_PASSWORD"], os.environ["MODE"], open(".env").read())
            try:
                socket.create_connection({other.getsockname()})
            except OSError as error:
                print(error)
        """
        pdf.write({"probe.py": probe, ".env": "API_KEY=hunter2\nCOLOUR=red\n"})
        flags = ["--old-python", str(old), "--new-python", str(new)]
        flags += ["--env", "MAIL_PASSWORD", "--env", "MODE=fast"]
        result = pdf.regraft("verify", "--replay", "PYTHONPATH=. python probe.py", *flags)
        with pytest.raises(BlockingIOError):
            other.accept()
    log = (pdf.run_folder / "logs/1-replay.log").read_text()
    assert result.exit == 0, result.out
    assert "dummy-mail-password fast API_KEY=dummy-api-key\nCOLOUR=red" in log
    assert all("only to its stand-in" in part for part in log.split(": output\n")[1:])


def test_evidence_adds_up_and_the_replay_is_remembered(pdf):
    assert pdf.regraft("verify", "--replay", "python app.py").exit == 0
    later = pdf.regraft("verify", "--json", "--verify", "exit 0").verdict
    assert (later["replay"], later["evidence"]["run_by_nothing"]) == (None, 0)
    assert pdf.regraft("verify", "--json").verdict["replay"]["status"] == "passed"


def test_a_console_script_of_a_src_layout_can_be_replayed(new_project):
    manifest = """
        [project]
        name = "tool"
        version = "1"
        dependencies = ["PyPDF2==1.26.0"]
        scripts = {make-blank = "tool.cli:main"}
    """
    cli = "import sys\nfrom tool.pages import blank\ndef main():\n    blank(sys.argv[1])\n"
    files = {"src/tool/pages.py": PROGRAMS["pypdf"]["pages.py"], "src/tool/cli.py": cli}
    project = migrated(new_project, {"pyproject.toml": manifest, **files})
    result = project.regraft("verify", "--replay", "make-blank out.pdf")
    assert result.exit == 0, result.out
    assert "written files (1)" in result.out


FALLBACK = """
    import openai

    def ask(model):
        messages = [{"role": "user", "content": "Hi"}]
        return openai.ChatCompletion.create(model=model, messages=messages)

    try:
        ask("big")
    except openai.error.RateLimitError:
        open("pending.txt", "w").close()
        ask("small")
    print(object())
"""


@pytest.mark.parametrize(
    ("right", "wrong", "exit_code"),
    [("", "", 0), ('"small"', '"other"', 3), ('open("pending.txt", "w").close()', "pass", 3)],
)
def test_what_a_handler_did_before_the_old_program_died_counts(
    new_project, right, wrong, exit_code
):
    project = migrated(new_project, {"app.py": FALLBACK, "requirements.txt": "openai==0.28.1\n"})
    project.write({"app.py": project.read("app.py").replace(right, wrong)})
    result = project.regraft("verify", "--current", "--replay", "python app.py")
    assert result.exit == exit_code, result.out


def test_an_absolute_path_leads_into_the_copy(pdf):
    result = pdf.regraft("verify", "--replay", f"python {pdf.root}/app.py Hello")
    assert result.exit == 0, result.out
