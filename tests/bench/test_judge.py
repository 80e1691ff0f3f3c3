"""The judge must catch each kind of planted fault, and pass a right migration."""

import json

import pytest

from tests.bench import imports
from tests.bench.judge import requirements, sources, typecheck, uses
from tests.bench.judge.verdict import judge

OLD = """\
import openai


def ask(messages: list[dict[str, str]]):
    reply = openai.ChatCompletion.create(model="m", messages=messages)
    return reply["choices"][0]["message"]["content"].strip()
"""
NEW = """\
import openai


def ask(messages: list[dict[str, str]]):
    reply = openai.chat.completions.create(model="m", messages=messages)
    return reply.choices[0].message.content.strip()
"""


def project(app, requirement="", **others):
    files = {"app.py": app, "requirements.txt": requirement}
    files |= {name.replace("_", "."): text for name, text in others.items()}
    return {path: text.encode() for path, text in files.items()}


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [cell]} for cell in cells]})


def kinds(verdict):
    return [kind for kind, _ in verdict.faults]


BEFORE = project(OLD, "openai==0.28.1\n")


def test_a_right_migration_is_complete_and_native():
    verdict = judge("openai", BEFORE, project(NEW, "openai>=1.109.1\n"), 0)
    assert (verdict.found, verdict.left, verdict.helpers, verdict.faults) == (1, [], [], [])


@pytest.mark.parametrize(
    ("app", "requirement", "kind"),
    [
        (NEW.replace("messages)", "messages"), "openai>=1", "syntax error"),
        (NEW.replace('model="m"', 'model="m", model="n"'), "openai>=1", "syntax error"),
        (NEW.replace("openai.chat", "client.chat"), "openai>=1", "undefined name"),
        (NEW.replace("import openai", ""), "openai>=1", "undefined name"),
        (NEW + "openai.api_base = 'u'\n", "openai>=1", "exit 0 with work left"),
        (NEW, "openai==0.28.1", "exit 0 with work left"),
        (NEW, "", "exit 0 with work left"),
    ],
)
def test_planted_faults(app, requirement, kind):
    assert kinds(judge("openai", BEFORE, project(app, requirement), 0)) == [kind]


def test_work_left_is_no_fault_when_the_tool_says_so():
    verdict = judge("openai", BEFORE, BEFORE, 4)
    assert verdict.left == [
        "app.py:5 openai.ChatCompletion",
        "requirements.txt asks for the old library",
    ]
    assert not verdict.faults


def test_a_fault_of_the_original_is_not_blamed_on_the_tool():
    typo = "print(missing)\n"
    assert not judge("openai", project(OLD + typo), project(NEW + typo), 0).faults


def test_a_deleted_file_and_a_broken_manifest_or_notebook_are_faults():
    before = project(OLD, a_ipynb=notebook("%ls\nx = 1"), pyproject_toml="a = 1", b_py="")
    after = project(NEW, a_ipynb=notebook("%ls\nx = ("), pyproject_toml="a = ")
    assert kinds(judge("openai", before, after, 0)) == ["deleted file", *["syntax error"] * 2]


@pytest.mark.parametrize(
    "kept",
    [
        {"poetry_lock": '[[package]]\nname = "pypdf2"\nversion = "3.0.1"\n'},
        {"Pipfile_lock": '{"default": {"pypdf2": {"hashes": [], "version": "==3.0.1"}}}'},
        {"requirements_in": "PyPDF2\npypdf\n"},
    ],
)
def test_a_stale_lock_or_a_kept_pin_is_complete_but_must_not_exit_0(kept):
    before, after = project("import PyPDF2", **kept), project("import pypdf", **kept)
    honest = judge("pypdf", before, after, 4)
    assert not honest.left + honest.faults
    assert kinds(judge("pypdf", before, after, 0)) == ["exit 0 with work left"]


@pytest.mark.parametrize(
    ("added", "helpers"),
    [
        ("def client():\n    return openai.OpenAI()", []),
        ("def get():\n    global c\n    if not c:\n        c = openai.OpenAI()\n    return c", []),
        ("def make(k):\n    return openai.OpenAI(api_key=k)\ndef get():\n    return make(1)", []),
        ("def text(reply):\n    return reply.content", ["app.py: text"]),
        ("text = lambda reply: reply.content", ["app.py: text"]),
        ("def models():\n    return openai.OpenAI().models.list()", ["app.py: models"]),
        ("def get():\n    c = openai.OpenAI()\n    c.models.list()\n    return c", ["app.py: get"]),
        ("class Model:\n    def run(self):\n        pass", ["app.py: Model"]),
    ],
)
def test_only_a_client_accessor_is_native(added, helpers):
    assert judge("openai", project(OLD), project(NEW + added), 0).helpers == helpers


@pytest.mark.parametrize(
    ("pack", "code"),
    [
        ("gemini", "import google.generativeai as genai"),
        ("gemini", "def f():\n    from google import generativeai"),
        ("gemini", "import google.ai.generativelanguage as glm"),
        ("gemini", "from google import genai\ngenai.configure(api_key='k')"),
        ("gemini", "import importlib\nimportlib.import_module('google.generativeai')"),
        ("gemini", "import sys\nsys.modules['google.generativeai'] = None"),
        ("gemini", "import google.generativeai as genai\nprint 'not Python 3'"),
        ("openai", "import openai as ai\nai.Embedding.create()"),
        ("openai", "import openai\napi = openai\napi.Embedding.create()"),
        ("openai", "import openai\nself.openai.Embedding.create()"),
        ("openai", "openai = connect()\nopenai.Embedding.create()"),
        ("openai", "def ask(api):\n    api.ChatCompletion.create()"),
        ("gemini", "from settings import sdk\nsdk.GenerativeModel('m')"),
        ("openai", "from openai.error import RateLimitError"),
        ("openai", "from openai import *\nCompletion.create()"),
        ("openai", "import openai\ngetattr(openai, 'Image')"),
        ("openai", "patch('app.openai.ChatCompletion.create')"),
        ("pypdf", "from PyPDF2.pdf import PageObject"),
        ("pypdf", "from pypdf import PdfFileReader"),
        ("pypdf", "import pypdf\ndef first(reader):\n    return reader.getPage(0)"),
    ],
)
def test_old_uses_are_seen_in_modules_and_notebooks(pack, code):
    assert uses.old_uses(pack, project(code))
    assert uses.old_uses(pack, project("", a_ipynb=notebook("!ls", f"%time 1\n{code}")))
    assert uses.old_uses(pack, {"wide.py": code.encode("utf-16")})


@pytest.mark.parametrize(
    ("pack", "code"),
    [
        ("gemini", "from vertexai.generative_models import GenerativeModel  # google.generativeai"),
        ("gemini", "from google import genai\ngenai.types.GenerationConfig"),
        ("openai", "import openai\nopenai.api_key = openai.models.list()\nopenai.RateLimitError"),
        ("gemini", "from vertexai import generative_models as m\nm.GenerativeModel('m')"),
        ("openai", "import openai\nreply: openai.types.chat.ChatCompletion"),
        ("openai", "from openai.types.chat import ChatCompletion"),
        ("pypdf", "import pypdf\nprint('PyPDF2 was here')"),
        ("pypdf", "import pypdf\nclass Book:\n    def getPage(self): ...\nBook().getPage()"),
    ],
)
def test_look_alikes_are_not_uses(pack, code):
    assert not uses.old_uses(pack, project(code))


@pytest.mark.parametrize(
    ("pack", "path", "text", "asks"),
    [
        ("gemini", "requirements.txt", "google_generativeai==0.8.6", "old"),
        ("gemini", "requirements/base.txt", "Google.GenerativeAI", "old"),
        ("gemini", "requirements.txt", "langchain-google-genai  # google-generativeai", ""),
        ("gemini", "a.ipynb", notebook("!pip install -q -U google-generativeai"), "old"),
        ("gemini", "Dockerfile", "RUN pip install flask \\\n  google-genai", "new"),
        ("openai", "requirements.txt", "openai[datalib] >= 0.27, <1", "old"),
        ("openai", "requirements.txt", "openai~=0.27.0", "old"),
        ("openai", "requirements.txt", "openai>=1.109.1,<1.110", "new"),
        ("openai", "requirements.txt", "openai", "new"),
        ("openai", "requirements.txt", "openai-whisper==0.1\nlangchain_openai", ""),
        ("openai", "pyproject.toml", 'keywords = ["openai"]\nopenai = "^0.27.1"', "old"),
        ("openai", "Pipfile", 'openai = {extras = ["a"], version = "==0.28"}', "old"),
        ("openai", "environment.yml", "dependencies:\n  - openai=0.27.8=pyhd8_0", "old"),
        ("pypdf", "setup.py", "setup(name='PyPDF2_Fields', install_requires=['pypdf'])", "new"),
        ("pypdf", "a.py", "subprocess.run(['pip', 'install', 'PyPDF2'])", "old"),
        ("pypdf", "a.py", "print('Try pip install PyPDF2')", ""),
    ],
)
def test_what_a_file_asks_for(pack, path, text, asks):
    assert requirements.asks(pack, path, text.encode()) == set(asks.split())


def test_requirements_in_utf_16():
    assert requirements.asks("pypdf", "requirements.txt", "PyPDF2\r\n".encode("utf-16")) == {"old"}


def test_virtual_environments_are_not_the_project(tmp_path):
    for path in ("app.py", "env/pyvenv.cfg", "env/bin/tool.py", "x/site-packages/a.py"):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text("")
    assert list(sources.read_project(tmp_path)) == ["app.py"]


@pytest.mark.slow
def test_pyright_catches_faults_that_only_the_real_library_shows():
    whole = NEW.replace(".choices[0].message.content.strip()", "")
    reader = "from app import ask\nprint(ask([])['choices'])\n"
    unrelated = "import missing_package\n'text'.nonsense\n"
    faulty = {
        "__getitem__": project(NEW.replace(".choices[0].message", '["choices"][0].message')),
        "request_timeout|No overloads": project(NEW.replace('"m"', '"m", request_timeout=1')),
        "complete": project(NEW.replace("completions.create", "completions.complete")),
        "exception class": project(NEW + "try:\n    ask([])\nexcept openai.Timeout:\n    pass\n"),
        "main.py:2": project(whole, main_py=reader),
        "a.ipynb": project(NEW, a_ipynb=notebook("!ls", "import openai\nopenai.chat.create()")),
    }
    migrations = [(project(OLD, main_py=reader), after) for after in faulty.values()]
    migrations.append((project(OLD + unrelated), project(NEW + unrelated)))
    reads = "    print(reply.vendor_field, reply.response_ms)\n    return"
    old, new = (text.replace("    return", reads) for text in (OLD, NEW))
    migrations.append((project(old), project(new.replace(".message.", ".mesage."))))
    *caught, right, fields = typecheck.Checker("openai").check(migrations)
    for expected, answer in zip(faulty, caught, strict=True):
        assert any(text in "".join(answer["errors"]) for text in expected.split("|")), answer
    assert right["errors"] == []
    assert ["Optional" in note for note in right["notes"]] == [True]
    assert [error.split('"')[1] for error in fields["errors"]] == ["response_ms", "mesage"]


@pytest.mark.slow
def test_pyright_tells_a_removed_member_from_a_vague_annotation():
    start = "import pypdf\npage = pypdf.PdfReader('a.pdf').pages[0]\n"
    endings = ["page.extractText()", "page['/Resources']['/Font']"]
    endings += ["import types\ntypes.ModuleType('fake').PdfReader = None", "pypdf.PdfFileReader"]
    migrations = [(project(""), project(start + ending)) for ending in endings]
    removed, vague, fake, missing = typecheck.Checker("pypdf").check(migrations)
    assert "extractText" in removed["errors"][0]
    assert (len(vague["errors"]), len(vague["notes"])) == (0, 1)
    assert (len(fake["errors"]), len(fake["notes"]), len(missing["errors"])) == (0, 1, 1)


def test_names_that_no_longer_resolve_or_are_not_declared_fail(tmp_path):
    (tmp_path / "app.py").write_text(
        "import imp as old\nfrom cgi import parse_header\nold.reload(old)\n"
        "try:\n    import pipes\nexcept ImportError:\n    pipes = None\n"
    )
    names = imports.names_in(tmp_path, "imp|cgi|pipes")
    assert names == {"imp", "imp.reload", "cgi.parse_header"}
    answers = {"imp": ["zombie_imp"], "imp.reload": None, "cgi.parse_header": ["legacy-cgi"]}
    assert imports.failing(names, answers, {"zombie-imp"}) == ["cgi.parse_header", "imp.reload"]
