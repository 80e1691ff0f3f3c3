"""Each way to pass a value, to catch an error and to mock the library, tried on every pack.

A pack gives the few lines that are its own, and the forms are the same for all. Where a pack holds
a form, `HELD` says so, so that a difference between the packs is in plain sight.
"""

import json
import os
import subprocess
from importlib import import_module
from pathlib import Path
from string import Template
from textwrap import dedent

import pytest

from regraft.packs.pack import load_pack
from regraft.verify.environments import make_environment
from regraft.verify.libraries import new_modules, new_requirement, old_requirement
from tests.engine.toy import holds, outputs, plan

LIBRARIES = {
    "gemini": {
        "imports": "import google.generativeai as genai",
        "module": "google.generativeai",
        "name": "genai",
        # A call, a read of its result that must change, and a sign of the change.
        "request": 'genai.GenerativeModel("m").generate_content("Hi")',
        "read": ".candidates[0].finish_reason == 1",
        "new_read": "STOP",
        # A failure that the new library lacks, and what keeps it for a program that catches it.
        "fails": 'genai.GenerativeModel("m").generate_content("Hi").text',
        "failure": "ValueError",
        "keeps_failure": "raise ValueError",
        "error_imports": "from google.api_core.exceptions import GoogleAPICallError as Failure",
        "new_error": "errors.APIError",
        # What a test replaces, what that returns, and the program's use of it.
        "target": "GenerativeModel",
        "reply": 'Mock(generate_content=lambda *_: Mock(text="Yes"))',
        "answer": 'genai.GenerativeModel("m").generate_content("Hi").text',
    },
    "openai": {
        "imports": "import openai",
        "module": "openai",
        "name": "openai",
        "request": 'openai.Completion.create(model="m", prompt="Hi")',
        "read": '["choices"]',
        "new_read": ".choices",
        "fails": 'openai.ChatCompletion.create(model="m", messages=[])'
        '["choices"][0]["message"]["function_call"]["name"]',
        "failure": "KeyError",
        "keeps_failure": '["function_call"]',
        "error_imports": "from openai.error import RateLimitError as Failure",
        "new_error": "from openai import RateLimitError",
        "target": "Completion.create",
        "reply": '{"choices": [{"text": "Yes"}]}',
        "answer": 'openai.Completion.create(model="m", prompt="Hi")["choices"][0]["text"]',
        "old_release": "0.28.1",
    },
    "pypdf": {
        "imports": "import PyPDF2",
        "module": "PyPDF2",
        "name": "PyPDF2",
        "request": 'PyPDF2.PdfFileReader("a.pdf")',
        "read": ".isEncrypted",
        "new_read": ".is_encrypted",
        "fails": 'PyPDF2.PdfFileReader("a.pdf").numPages',
        "failure": "Exception",
        "keeps_failure": "strict=True",
        "error_imports": "from PyPDF2.utils import PdfReadError as Failure",
        "new_error": "from pypdf.errors import PdfReadError",
        "target": "PdfFileReader",
        "reply": 'Mock(pages=[Mock(extractText=lambda: "Yes")])',
        "answer": 'PyPDF2.PdfFileReader("a.pdf").pages[0].extractText()',
        "old_release": "2.12.1",
    },
}
PACKS = {
    name: load_pack(Path(import_module(f"regraft_{name}").__file__).parent) for name in LIBRARIES
}
FORMS = Path(__file__).with_name("forms")
HELD = {
    "an assignment": ["gemini"],
    "an assignment to the name of the module": ["gemini", "pypdf"],
    "sys.modules": ["openai"],
    "several attributes at once": ["gemini", "openai", "pypdf"],
    "a target in a constant": ["gemini", "openai", "pypdf"],
    "a target that is built": ["gemini", "openai", "pypdf"],
}


def read_forms(name):
    """The sections of a file, each headed by `## its name`."""
    sections = (FORMS / f"{name}.txt").read_text().split("\n## ")[1:]
    return dict(section.split("\n", 1) for section in sections)


def fill(library, form, **files):
    """A form's files. It starts with `form.py`, and a line `# file: NAME` starts another."""
    words = LIBRARIES[library]
    owner, _, last = f"app.{words['name']}.{words['target']}".rpartition(".")
    parts = f"form.py\n{form}".split("# file: ")
    files |= dict(part.split("\n", 1) for part in parts)
    return {p: Template(t).substitute(words, owner=owner, last=last) for p, t in files.items()}


def migrate(library, files):
    """The project afterwards, which has no old name left."""
    result = plan(files, PACKS[library])
    assert not holds(result)
    after = files | outputs(result)
    assert not [f for f in plan(after, PACKS[library]).findings if f.status != "not_a_usage"]
    return after


def each(name):
    forms = read_forms(name)
    cases = [pytest.param(p, forms[form], id=f"{p}: {form}") for form in forms for p in LIBRARIES]
    return pytest.mark.parametrize(("library", "form"), cases)


@each("passing")
def test_a_result_is_followed(library, form):
    after = "".join(migrate(library, fill(library, f"$imports\n{form}")).values())
    assert LIBRARIES[library]["new_read"] in after


@each("catching")
def test_a_failure_that_is_caught_is_kept(library, form):
    files = fill(library, f"$imports\n{form.replace('ERROR', '$failure')}")
    assert LIBRARIES[library]["keeps_failure"] in "".join(migrate(library, files).values())


@pytest.mark.parametrize("library", LIBRARIES)
def test_a_failure_that_nothing_catches_costs_no_code(library):
    after = migrate(library, fill(library, "$imports\nprint($fails)\n"))
    assert LIBRARIES[library]["keeps_failure"] not in after["form.py"]


@each("catching")
def test_an_error_class_takes_its_new_name(library, form):
    files = fill(library, f"$imports\n$error_imports\n{form.replace('ERROR', 'Failure')}")
    assert LIBRARIES[library]["new_error"] in migrate(library, files)["form.py"]


def test_a_frameworks_handler_gets_the_failure_that_it_got():
    form = """
        from flask import Flask
        app = Flask("app")
        app.errorhandler(ValueError)(lambda error: "Blocked.")
        @app.route("/")
        def page():
            return $fails
        """
    after = migrate("gemini", fill("gemini", f"$imports\n{dedent(form)}"))
    assert LIBRARIES["gemini"]["keeps_failure"] in after["form.py"]


@pytest.mark.parametrize(("library", "new"), [("gemini", "google.genai"), ("pypdf", "pypdf")])
@pytest.mark.parametrize("use", ["vendor.require(name)", "print(len(name))"])
def test_the_modules_name_in_a_string_changes_only_if_it_is_looked_up(library, new, use):
    form = f"""
        import vendor
        def check(name):
            {use}
            return name == "$module"
        check("$module")
        print($answer)
        """
    after = migrate(library, fill(library, f"$imports\n{dedent(form)}"))["form.py"]
    assert after.count(f'"{new}"') == (2 if "require" in use else 0)


MOCKING = read_forms("mocking")
APP = "$imports\n\ndef ask():\n    return $answer\n"
HEAD = "import sys, unittest, pytest\nfrom unittest.mock import MagicMock, Mock, patch\n"


def mocked(library, name):
    files = fill(library, HEAD + MOCKING[name], **{"app.py": APP})
    files["test_app.py"] = files.pop("form.py")
    return files


@pytest.mark.parametrize("name", MOCKING)
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_mock_is_carried_over_or_held(library, name):
    files = mocked(library, name)
    if library in HELD.get(name, ()):
        result = plan(files, PACKS[library])
        assert ("app.py", 4) in {(path, line) for path, line, _ in holds(result)}
        assert not outputs(result)
    else:
        assert migrate(library, files)["app.py"] != files["app.py"]


# Gives each project a process of its own, in which a request that a mock misses fails at once.
# The library is imported once for all but the test that must get in before it.
RUNNER = """
    import asyncio, gc, importlib.util, json, os, signal, socket, sys, unittest.mock, pytest
    socket.socket.connect = socket.getaddrinfo = None
    if importlib.util.find_spec("grpc"):  # It opens its sockets in C.
        import grpc
        grpc.secure_channel = grpc.aio.secure_channel = None
    failed = []
    for folder in sorted(os.listdir(), key="sys.modules".__ne__):
        if folder != "sys.modules":
            importlib.import_module(sys.argv[1])
        gc.freeze()
        if not os.fork():
            signal.alarm(60)
            os.chdir(folder)
            os.dup2(2, 1)
            os._exit(pytest.main(["-q", "--assert=plain", "--tb=short", "test_app.py"]))
        failed += [folder] * bool(os.wait()[1])
    print(json.dumps(failed))
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("side", ["old", "new"])
@pytest.mark.parametrize("library", LIBRARIES)
def test_the_mocked_tests_pass_on_the_real_library(library, side, tmp_path):
    spec, words = PACKS[library].spec, LIBRARIES[library]
    for name in (name for name in MOCKING if library not in HELD.get(name, ())):
        files = mocked(library, name)
        (tmp_path / name).mkdir()
        for path, text in (files if side == "old" else migrate(library, files)).items():
            (tmp_path / name / path).write_text(text)
    old = old_requirement(spec, words.get("old_release"))
    wanted = {*spec["behaviour"]["requirements"], "pytest", "pytest-mock"}
    python = make_environment([*(old if side == "old" else new_requirement(spec)), *wanted]).python
    keys = dict.fromkeys(spec["behaviour"].get("key_variables", ()), "dummy")
    command = [
        python,
        "-c",
        dedent(RUNNER),
        spec["old"]["modules"][0] if side == "old" else new_modules(spec)[0],
    ]
    environment = {"NO_GCE_CHECK": "true", "PATH": os.environ["PATH"], **keys}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert json.loads(done.stdout or "null") == [], done.stderr
