import ast

import pytest

from regraft.api import missed_patches
from tests.engine.toy import ask, block

HEAD = "from oldlib import mark\n"


def forms(project, node):
    return sorted(origin.form for origin in project.origins(node))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            block("""
                x = 1
                x = f'{x}'
                mark(x)
                """),
            ["text"],
        ),
        (
            block("""
                def f(x=None):
                    mark(x)
                f([])
                """),
            ["constant", "list"],
        ),
        (
            block("""
                def f(x):
                    mark(x)
                """),
            ["unknown"],
        ),
        (
            block("""
                import os
                mark(os.getenv('A') or 'b')
                """),
            ["constant", "foreign"],
        ),
        (
            block("""
                import app2
                @app2.route
                def f(x):
                    mark(x)
                f(1)
                """),
            ["constant", "unknown"],
        ),
        (
            block("""
                class Settings(dict): pass
                mark(Settings()['a'])
                """),
            ["unknown"],
        ),
        (
            block("""
                class A:
                    def f(self):
                        mark(self.never_set)
                """),
            ["unknown"],
        ),
    ],
)
def test_origins(source, expected):
    assert ask(HEAD + source, forms) == [expected]


def test_origins_are_followed_into_files_that_only_supply_arguments():
    files = {
        "app.py": HEAD
        + block("""
            def send(x):
                mark(x)
            """),
        "middle.py": block("""
            from app import send
            def relay(x):
                send(x)
            """),
        "main.py": block("""
            import middle
            from parts import make
            middle.relay(make())
            """),
        "parts.py": block("""
            def make():
                return {}
            """),
    }
    assert ask(files, forms) == [["dict"]]


def test_a_function_that_nothing_reaches_still_answers():
    def question(project, _):
        calls = [n for n in ast.walk(project.module("app.py").body[2]) if isinstance(n, ast.Call)]
        return [project.name(call.func) for call in calls], forms(project, calls[0].args[0])

    source = block("""
        import os as o
        def apart(len):
            o.getenv([], len(), str())
        mark(1)
        """)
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

    source = block("""
        def f(**k):
            d = {'a': 1, **k}
            d['b'] = 2
            d.update(c=3)
            mark(d)
        f(e=4)
        """)
    assert ask(HEAD + source, question) == [({"a", "b", "c", "e"}, 2)]


def moves(project, node):
    end = next(n for n in ast.walk(project.module("app.py")) if isinstance(n, ast.Assert))
    return project.can_move(node, end.test)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            block("""
                X = 'a'
                mark([X, f'{X}'])
                def f():
                    assert 1
                """),
            True,
        ),
        (
            block("""
                x = 1
                x = 2
                mark(x)
                assert 1
                """),
            True,
        ),
        (
            block("""
                x = 1
                mark(x)
                x = 2
                assert 1
                """),
            False,
        ),
        (
            block("""
                x = 1
                mark(x)
                while 1:
                    assert 1
                    x = 2
                """),
            False,
        ),
        (
            block("""
                x = {}
                mark(x)
                x['a'] = 1
                assert 1
                """),
            False,
        ),
        (
            block("""
                x = 1
                mark(x)
                def f(x):
                    assert 1
                """),
            False,
        ),
        (
            block("""
                x = 1
                mark(x)
                def f():
                    global x
                    x = 2
                assert 1
                """),
            False,
        ),
        (
            block("""
                mark(input())
                assert 1
                """),
            False,
        ),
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
        (
            block("""
                mark(1)
                def f():
                    assert 1
                """),
            True,
        ),
        (
            block("""
                def f():
                    assert 1
                mark(1)
                f()
                """),
            True,
        ),
        (
            block("""
                def f():
                    assert 1
                f()
                mark(1)
                """),
            False,
        ),
        (
            block("""
                def f():
                    mark(1)
                f()
                assert 1
                """),
            True,
        ),
        (
            block("""
                def f(x):
                    if x: return
                    mark(1)
                f(1)
                assert 1
                """),
            False,
        ),
        (
            block("""
                if input():
                    mark(1)
                assert 1
                """),
            False,
        ),
        (
            block("""
                if input():
                    mark(1)
                else:
                    raise SystemExit
                assert 1
                """),
            True,
        ),
        (
            block("""
                try:
                    mark(1)
                except Exception:
                    pass
                assert 1
                """),
            False,
        ),
    ],
)
def test_runs_before(source, expected):
    assert ask(HEAD + source, precedes) == [expected]


def test_an_import_runs_its_module_first():
    files = {
        "setup.py": HEAD + "mark(1)\n",
        "app.py": block("""
            import setup, oldlib
            assert 1
            """),
    }
    assert ask(files, precedes) == [True]


@pytest.mark.parametrize(
    ("start", "read"),
    [
        (
            block("""
                def f():
                    yield mark(1)
                x = f()
                """),
            "list(x)",
        ),
        (
            block("""
                def f():
                    mark(1)
                x = input().submit(f)
                """),
            "x.result()",
        ),
        (
            block("""
                import asyncio
                async def f():
                    mark(1)
                x = asyncio.create_task(f())
                """),
            "print(x)",
        ),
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
        (
            block("""
                NAME = 'app'
                patch(f'{NAME}.oldlib.load')
                """),
            ["app.oldlib.load"],
        ),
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
