import ast

import pytest

from regraft.api import missed_patches
from tests.engine.toy import ask

HEAD = "from oldlib import mark\n"


def forms(project, node):
    return sorted(origin.form for origin in project.origins(node))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("x = 1\nx = f'{x}'\nmark(x)", ["text"]),
        ("def f(x=None):\n    mark(x)\nf([])", ["constant", "list"]),
        ("def f(x):\n    mark(x)", ["unknown"]),
        ("import os\nmark(os.getenv('A') or 'b')", ["constant", "foreign"]),
        ("import app2\n@app2.route\ndef f(x):\n    mark(x)\nf(1)", ["constant", "unknown"]),
        ("class A:\n    def f(self):\n        mark(self.never_set)", ["unknown"]),
    ],
)
def test_origins(source, expected):
    assert ask(HEAD + source, forms) == [expected]


def test_origins_are_followed_into_files_that_only_supply_arguments():
    files = {
        "app.py": HEAD + "def send(x):\n    mark(x)\n",
        "middle.py": "from app import send\ndef relay(x):\n    send(x)\n",
        "main.py": "import middle\nfrom parts import make\nmiddle.relay(make())\n",
        "parts.py": "def make():\n    return {}\n",
    }
    assert ask(files, forms) == [["dict"]]


def test_a_function_that_nothing_reaches_still_answers():
    def question(project, _):
        calls = [n for n in ast.walk(project.module("app.py").body[2]) if isinstance(n, ast.Call)]
        return [project.name(call.func) for call in calls], forms(project, calls[0].args[0])

    source = "import os as o\ndef apart(len):\n    o.getenv([], len(), str())\nmark(1)"
    assert ask(HEAD + source, question) == [(["os.getenv", None, "builtins.str"], ["list"])]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [("import CONFIG", "dict"), ("import *", "dict"), ("import MISSING as CONFIG", "unknown")],
)
def test_two_modules_of_one_name(statement, expected):
    files = {
        "settings.py": "CONFIG = {}\n",
        "ai/settings.py": "OTHER = 1\n",
        "ai/ask.py": f"{HEAD}from settings {statement}\nmark(CONFIG)\n",
    }
    assert ask(files, forms) == [[expected]]


@pytest.mark.parametrize(
    ("base", "expected"),
    [("pydantic.BaseModel", ["constant", "foreign"]), ("object", ["constant"])],
)
def test_a_validated_field_is_more_than_its_default(base, expected):
    source = f"import pydantic\nclass A({base}):\n    name: str = 'a'\nmark(A().name)\n"
    assert ask(HEAD + source, forms) == [expected]


def test_a_dicts_entries_and_changes():
    def question(project, node):
        (origin,) = project.origins(node)
        return set(project.entries(origin)), len(project.changes(origin))

    source = (
        "def f(**k):\n    d = {'a': 1, **k}\n    d['b'] = 2\n    d.update(c=3)\n    mark(d)\nf(e=4)"
    )
    assert ask(HEAD + source, question) == [({"a", "b", "c", "e"}, 2)]


def moves(project, node):
    end = next(n for n in ast.walk(project.module("app.py")) if isinstance(n, ast.Assert))
    return project.can_move(node, end.test)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("X = 'a'\nmark([X, f'{X}'])\ndef f():\n    assert 1", True),
        ("x = 1\nx = 2\nmark(x)\nassert 1", True),
        ("x = 1\nmark(x)\nx = 2\nassert 1", False),
        ("x = 1\nmark(x)\nwhile 1:\n    assert 1\n    x = 2", False),
        ("x = {}\nmark(x)\nx['a'] = 1\nassert 1", False),
        ("x = 1\nmark(x)\ndef f(x):\n    assert 1", False),
        ("x = 1\nmark(x)\ndef f():\n    global x\n    x = 2\nassert 1", False),
        ("mark(input())\nassert 1", False),
    ],
)
def test_can_move(source, expected):
    assert ask(HEAD + source, moves) == [expected]


def precedes(project, node):
    end = next(n for n in ast.walk(project.module("app.py")) if isinstance(n, ast.Assert))
    return project.runs_before(node, end)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("mark(1)\ndef f():\n    assert 1", True),
        ("def f():\n    assert 1\nmark(1)\nf()", True),
        ("def f():\n    assert 1\nf()\nmark(1)", False),
        ("def f():\n    mark(1)\nf()\nassert 1", True),
        ("def f(x):\n    if x: return\n    mark(1)\nf(1)\nassert 1", False),
        ("if input():\n    mark(1)\nassert 1", False),
        ("if input():\n    mark(1)\nelse:\n    raise SystemExit\nassert 1", True),
        ("try:\n    mark(1)\nexcept Exception:\n    pass\nassert 1", False),
    ],
)
def test_runs_before(source, expected):
    assert ask(HEAD + source, precedes) == [expected]


def test_an_import_runs_its_module_first():
    files = {"setup.py": HEAD + "mark(1)\n", "app.py": "import setup, oldlib\nassert 1\n"}
    assert ask(files, precedes) == [True]


@pytest.mark.parametrize(
    ("start", "read"),
    [
        ("def f():\n    yield mark(1)\nx = f()", "list(x)"),
        ("def f():\n    mark(1)\nx = input().submit(f)", "x.result()"),
        ("import asyncio\nasync def f():\n    mark(1)\nx = asyncio.create_task(f())", "print(x)"),
    ],
)
def test_handlers_include_those_where_a_lazy_result_is_read(start, read):
    source = f"{start}\ntry:\n    {read}\nexcept KeyError:\n    pass\n"
    (found,) = ask(HEAD + source, lambda project, node: project.handlers(node))
    assert [handler.names for handler in found] == [("builtins.KeyError",)]


def test_handlers_include_those_of_a_context_manager():
    source = """
import contextlib
@contextlib.contextmanager
def quiet():
    try:
        yield
    except KeyError:
        pass
with quiet():
    mark(1)
"""
    (found,) = ask(HEAD + source, lambda project, node: project.handlers(node))
    assert [(handler.names, handler.distance) for handler in found] == [(("builtins.KeyError",), 1)]


def test_handlers_include_those_of_callers():
    source = """
def f():
    try:
        mark(1)
    except (KeyError, OSError):
        pass
try:
    f()
except:
    pass
"""
    (found,) = ask(HEAD + source, lambda project, node: project.handlers(node))
    assert [(handler.names, handler.distance) for handler in found] == [
        (("builtins.KeyError", "builtins.OSError"), 0),
        (("builtins.BaseException",), 1),
    ]


@pytest.mark.parametrize(
    ("patch", "expected"),
    [
        ("NAME = 'app'\npatch(f'{NAME}.oldlib.load')", ["app.oldlib.load"]),
        ("patch(input() + '.oldlib')", ["_.oldlib"]),
        ("patch.object(input(), 'oldlib')", ["input().oldlib"]),
        ("patch.multiple('app.oldlib', load=1)", ["app.oldlib.load"]),
        ("patch('oldlib.load')", []),
        ("patch('app.other')  # Not oldlib.", []),
    ],
)
def test_patches_that_are_no_site(patch, expected):
    files = {"app.py": HEAD + "mark(1)", "test_app.py": f"from unittest.mock import patch\n{patch}"}
    found = ask(files, lambda project, _: [t for _, t in missed_patches(project, "oldlib")])
    assert found == [expected]
