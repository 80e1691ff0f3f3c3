"""What `verify --auto` tries, what it refuses to count, and what it keeps."""

import pytest

from regraft.findings import FileChange
from regraft.verify.auto import driving
from regraft.verify.auto.confinement import find_confinement
from regraft.verify.auto.finding.outline import Outline
from regraft.verify.auto.options import parse_request
from regraft.verify.auto.searching.notes import Notes
from regraft.verify.auto.searching.search import Search
from regraft.verify.replay.observation import Observation
from tests.cli.harness import commit

ASKING = """
import json

import openai


def ask(question, **more):
    turns = [{"role": "user", "content": question}]
    reply = openai.ChatCompletion.create(model="gpt-4o", messages=turns, **more)
    return reply["choices"][0]["message"]["content"]
"""


def migrated(new_project, code):
    project = new_project("project", {"requirements.txt": "openai==0.28.1\n", "app.py": code})
    result = project.regraft("fix", "--apply")
    assert result.exit == 0, result.out
    return project


def auto(project, *flags):
    return project.regraft("verify", "--auto", "--allow-unconfined", "--json", *flags)


def drivers(project):
    return "".join(file.read_text() for file in project.root.glob(".regraft/drivers/*/*.py"))


@pytest.mark.slow
def test_replies_and_refusals_lead_to_the_places_behind_them(new_project):
    code = """
def rate(text):
    if json.loads(ask(text))["scores"][0]["value"] + 1:
        try:
            return openai.Moderation.create(input=text)["results"][0]["flagged"]
        except openai.error.AuthenticationError as error:
            return error.http_status
"""
    project = migrated(new_project, ASKING + code)
    result = auto(project)
    assert result.exit == 0, result.err
    unrun = [p["text"] for p in result.verdict["evidence"]["places"] if not p["run_by"]]
    assert unrun == []
    assert "scores" in drivers(project)


@pytest.mark.slow
def test_a_call_that_only_the_new_side_fails_is_kept(new_project):
    project = migrated(new_project, ASKING)
    project.write({"app.py": project.read("app.py").replace(".content", ".text")})
    result = auto(project, "--current")
    assert result.exit == 3
    assert "AttributeError" in result.err


@pytest.mark.slow
@pytest.mark.parametrize(
    "kept", ["return Answer(text)", "history.append(text)", "LOG.append(text)"]
)
def test_a_reply_is_compared_wherever_a_function_leaves_it(new_project, kept):
    code = ASKING.replace("question, **more", "question, history").replace(", **more", "")
    code = code.replace("return reply", "text = reply") + f"    {kept}\n\n\nLOG = []\n"
    code += "\n\nclass Answer:\n    def __init__(self, text):\n        self.text = text\n"
    project = migrated(new_project, code)
    project.write({"app.py": project.read("app.py").replace(".content", ".role")})
    result = auto(project, "--current")
    assert result.exit == 3, result.err
    assert [found["aspect"] for found in result.verdict["replay"]["differences"]] == ["output"]


@pytest.mark.slow
def test_a_fake_is_plain_text_to_a_library(new_project):
    code = """
        import google.generativeai as genai


        def handle(message):
            message.reply(genai.GenerativeModel("gemini-pro").generate_content(message.text).text)
    """
    project = new_project("project", {"requirements.txt": "google-generativeai\n", "bot.py": code})
    project.regraft("fix", "--apply")
    result = auto(project)
    assert result.exit == 0, result.err


@pytest.mark.slow
def test_what_cannot_be_installed_is_left_out_by_name(new_project):
    manifest = '[tool.poetry.dependencies]\npython = "^3.8"\nopenai = "0.28.1"\nsix = "0.0.0"\n'
    code = 'import os\nimport six\n\nNAME = "TEAM_TOKEN"\nos.environ[NAME]\n' + ASKING
    project = new_project("project", {"pyproject.toml": manifest, "app.py": code})
    project.regraft("fix", "--apply")
    result = auto(project)
    assert result.exit == 0, result.err
    assert result.verdict["installation"]["details"][0].endswith(": six.")


@pytest.mark.slow
def test_code_that_its_pinned_release_cannot_run_gets_an_older_one(new_project):
    code = "import PyPDF2\n\n\ndef count(pdf_path):\n"
    code += "    return PyPDF2.PdfFileReader(pdf_path).numPages\n"
    project = new_project("project", {"requirements.txt": "PyPDF2==3.0.1\n", "app.py": code})
    project.regraft("fix", "--apply")
    result = auto(project)
    assert result.exit == 0, result.err
    assert "fails on the release that it pins" in result.err


@pytest.mark.slow
def test_old_code_beside_a_pin_of_the_new_library_gets_the_old_one(new_project):
    project = new_project("project", {"requirements.txt": "openai>=2\n", "app.py": ASKING})
    project.regraft("fix", "--apply")
    result = auto(project)
    assert (result.exit, "in place of openai>=2" in result.err) == (0, True), result.err


@pytest.mark.slow
def test_a_call_that_fails_on_the_old_side_proves_nothing(new_project):
    project = migrated(new_project, ASKING.replace('["content"]', '["content"] + 1'))
    result = auto(project)
    assert (result.exit, result.verdict["reason"]) == (6, "no_edit_ran")
    assert "ask() in app.py: TypeError" in result.err


@pytest.mark.slow
def test_no_made_up_value_stands_in_for_the_librarys(new_project):
    code = """
import openai


def text_of(reply):
    return reply["choices"][0]["text"]


def fetch(prompt):
    return openai.Completion.create(model="gpt-3.5-turbo-instruct", prompt=prompt)


def both(prompt):
    return text_of(fetch(prompt))
"""
    project = migrated(new_project, code)
    result = auto(project)
    assert result.exit == 0, result.err
    assert result.verdict["evidence"]["run_by_nothing"] == 0
    assert "reply=finished(module.fetch(" in drivers(project)


SET_UP_BY_MAIN = """
    import asyncio

    import google.generativeai as genai


    class Seat:
        model = None


    SEATS = [Seat()]


    async def answer(seat, text):
        settings = genai.types.GenerationConfig(temperature=0.5)
        return seat.model.generate_content(text, generation_config=settings).text


    async def main(inbox=()):
        for seat in SEATS:
            seat.model = genai.GenerativeModel("gemini-pro")
        while True:
            for seat in SEATS:
                [await answer(seat, text) for text in inbox if text == seat]
            await asyncio.sleep(1)
"""
MADE_BY_A_FUNCTION = """
    import google.generativeai as genai


    def make(name="gemini-pro"):
        return genai.GenerativeModel(name)


    def answer(model, text):
        settings = genai.types.GenerationConfig(temperature=0.5)
        return model.generate_content(text, generation_config=settings).text


    def main():
        model = make()
        raise OSError("no microphone")
        print(answer(model, "Hello"))
"""


@pytest.mark.slow
@pytest.mark.parametrize("code", [SET_UP_BY_MAIN, MADE_BY_A_FUNCTION], ids=["field", "argument"])
def test_a_function_gets_the_librarys_object_where_its_callers_do(new_project, code):
    project = new_project("project", {"requirements.txt": "google-generativeai\n", "bot.py": code})
    project.regraft("fix", "--apply")
    assert auto(project).exit == 0
    project.write({"bot.py": project.read("bot.py").replace("0.5", "0.25")})
    result = auto(project, "--current")
    assert result.exit == 3, result.err
    assert "temperature" in result.verdict["replay"]["differences"][0]["where"]


@pytest.mark.slow
@pytest.mark.parametrize("setting", ["provider", "os.getenv('VENDOR', 'first')"])
def test_the_branch_for_one_provider_of_many_is_found(new_project, setting):
    others = "".join(f"    elif {setting} == 'other {n}':\n        pass\n" for n in range(20))
    code = "import os\n\nimport openai\n\n\ndef chat(text, provider='first'):\n"
    code += f"    if {setting} == 'first':\n        pass\n{others}    elif {setting} == 'ours':\n"
    code += "        return openai.Moderation.create(input=text)['results'][0]['flagged']\n"
    result = auto(migrated(new_project, code))
    assert (result.exit, result.verdict["evidence"]["run_by_nothing"]) == (0, 0), result.err


@pytest.mark.slow
def test_the_report_says_what_an_agreement_did_not_show(new_project):
    project = migrated(new_project, ASKING)
    helper = (
        "class Kit:\n    def __init__(self):\n        pass\n\n    def use(self):\n        pass\n"
    )
    project.write({"app.py": f"{project.read('app.py')}\n\n{helper}\n\nKit()\n"})
    project.regraft("verify", "--current", "--replay", "python app.py")
    report = (project.run_folder / "REPORT.md").read_text()
    assert "class Kit:\n  but no request was sent\n  but use did not run\n" in report


@pytest.mark.slow
def test_a_new_requirement_in_setup_py_is_no_difference(new_project):
    manifest = "from setuptools import setup\n\nsetup(install_requires=['openai==0.28.1'])\n"
    project = new_project("project", {"setup.py": manifest, "app.py": ASKING})
    project.regraft("fix", "--apply")
    assert project.read("setup.py") != manifest
    result = auto(project)
    assert result.exit == 0, result.err
    assert {place["path"] for place in result.verdict["evidence"]["places"]} == {"app.py"}


@pytest.mark.slow
def test_declared_data_is_made_up_although_the_new_side_reads_more_of_it(new_project):
    code = """
def configured(settings: dict, text):
    assert len(text) > settings["max_history"] * settings["top_p"]
    return openai.Image.create(prompt=text, size=settings["image_size"])["data"][0]["url"]
"""
    project = migrated(new_project, "import openai\n\n" + code)
    edited = project.read("app.py").replace("text):", "text, more=1):")
    project.write({"app.py": edited.replace("=text", "=settings.get('prompt', 'other')")})
    result = auto(project, "--current")
    assert result.exit == 3, result.err
    assert result.verdict["replay"]["differences"][0]["new"] == '"other"'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "exit"),
    [
        (lambda tests: f"{tests}\n\ndef test_more():\n    pass\n", 0),
        (lambda tests: f"{tests}\n\ndef test_more():\n    assert False\n", 3),
        (lambda tests: tests.replace("test_nothing", "test_more"), 3),
    ],
    ids=["added", "added and failing", "gone"],
)
def test_only_a_new_test_that_passes_is_no_difference(new_project, edit, exit):
    tests = "import app\n\n\ndef test_ask():\n    assert app.ask('Hi')\n"
    tests += "\n\ndef test_nothing():\n    pass\n"
    files = {"requirements.txt": "openai==0.28.1\n", "app.py": ASKING, "test_app.py": tests}
    project = new_project("project", files)
    commit(project.root)
    project.regraft("fix", "--apply")
    project.write({"test_app.py": edit(tests)})
    result = auto(project, "--against", "HEAD")
    assert result.exit == exit, result.err


@pytest.mark.slow
def test_threads_that_an_endless_loop_starts_are_not_cut_off(new_project):
    code = """
import threading
import time

while True:
    threading.Thread(target=lambda: print("Got", ask("Hi"))).start()
    time.sleep(60)
"""
    project = migrated(new_project, ASKING + code)
    result = auto(project)
    assert result.exit == 0, result.err
    assert "requests (26)" in result.verdict["replays"][0]["message"]


@pytest.mark.slow
def test_a_search_that_is_cut_short_does_not_pass(new_project):
    other = "\n\ndef check(text):\n    return openai.Moderation.create(input=text)['id']\n"
    result = auto(migrated(new_project, ASKING + other), "--auto-time", "0.000001")
    assert [replay["status"] for replay in result.verdict["replays"]] == ["passed", "inconclusive"]
    assert (result.exit, result.verdict["reason"]) == (6, "timed_out")


@pytest.mark.slow
def test_running_few_of_the_places_is_no_pass(new_project):
    other = "\n\ndef check(text):\n    raise OSError\n"
    other += "    openai.Moderation.create(input=text)\n" * 3
    result = auto(migrated(new_project, ASKING + other))
    assert [replay["status"] for replay in result.verdict["replays"]] == ["passed", "inconclusive"]
    assert (result.exit, result.verdict["reason"]) == (6, "no_edit_ran")


@pytest.mark.slow
def test_made_up_calls_cannot_touch_the_users_files(new_project, tmp_path):
    if not find_confinement():
        pytest.skip("this system cannot confine a run")
    (tmp_path / "precious").write_text("mine")
    tidying = f"import os\n\nos.system('rm {tmp_path / 'precious'}')\n"
    assert auto(migrated(new_project, tidying + ASKING)).exit == 0
    assert (tmp_path / "precious").read_text() == "mine"


@pytest.mark.slow
def test_a_users_driver_is_run_and_never_overwritten(new_project):
    project = migrated(new_project, ASKING)
    folder = project.root / "drivers"
    assert auto(project, "--drivers", str(folder)).exit == 0
    (file,) = folder.iterdir()
    file.write_text(mine := file.read_text().replace("Tell me about the moon", "My own words"))
    assert auto(project, "--drivers", str(folder)).exit == 0
    assert [found.read_text() for found in folder.iterdir()] == [mine]
    assert "My own words" in max(project.run_folder.glob("logs/2-*")).read_text()


def test_a_driver_that_runs_no_line_is_dropped():
    old, new = b"def f():\n    return 1\n", b"def f():\n    return 2\n"
    outline = Outline({"a.py": old}, {"a.py": new}, [FileChange("a.py", old, new)], [], [])
    silent = Notes(Observation(1, "", "Killed", [], {}, []))
    search = Search(outline, lambda driver, wanted: silent, 60, lambda step: None)
    assert search.best_of(driving.first_drivers(outline)) == []
    assert search.failures == {"f() in a.py": "Killed"}


def test_without_confinement_nothing_runs(new_project, monkeypatch):
    monkeypatch.setattr(driving, "find_confinement", lambda: None)
    result = migrated(new_project, ASKING).regraft("verify", "--auto")
    assert result.exit == 6
    assert "--allow-unconfined" in result.out


def test_a_broken_driver_is_named(new_project):
    project = migrated(new_project, ASKING).write({"drivers/mine.py": "def ("})
    result = auto(project, "--drivers", str(project.root / "drivers"))
    assert result.exit == 6
    assert "mine.py" in result.verdict["message"]


@pytest.mark.parametrize(
    "flags",
    [
        ["--serve", "python app.py"],
        ["--request", "/"],
        ["--auto-time", "5"],
        ["--auto", "--auto-time", "0"],
        ["--allow-unconfined"],
        ["--drivers", "no-such-folder"],
        *(
            ["--serve", "python app.py", "--request", spec]
            for spec in ("", "chat", "/ {1}", "/ word", "/ a=b {}", "/ 'a", "http://a.invalid/")
        ),
    ],
)
def test_wrong_usage_is_refused(new_project, flags):
    assert new_project("project").regraft("verify", *flags).exit == 2


@pytest.mark.parametrize(
    ("spec", "parsed"),
    [
        ("/a?b=c", ("GET", "/a?b=c", None, {})),
        ('/a {"b": "c [d]"}', ("POST", "/a", None, {"json": {"b": "c [d]"}})),
        ("put http://localhost:81 'X:a b'", ("PUT", "/", 81, {"headers": {"X": "a b"}})),
        ("/ 'a=b [c]' d=@e", ("POST", "/", None, {"form": {"a": "b [c]"}, "files": {"d": "e"}})),
    ],
)
def test_requests_are_read(spec, parsed):
    assert parse_request(spec) == parsed
