"""Code in a string is held with what it uses, so that the program goes on working."""

import pytest

from regraft.api import Rewrite, hookimpl
from regraft.plan.build import build_plan
from regraft.settings import Settings
from tests.cli.harness import write
from tests.engine.toy import block, holds, plan, toy

HEAD = block("""
    import oldlib
    book = oldlib.OldBook()
    """)


class Anything:
    @hookimpl
    def rewrite_call(self, site):
        return Rewrite() if site.kind and site.op in ("escape", "store") else None


def pack(listed):
    """With `listed`, pack.yaml knows every member of a book that changes."""
    found = toy(Anything())
    found.spec["kinds"]["book"]["open"] = listed
    return found


def is_held(result):
    return "code_in_text" in {code for _, _, code in holds(result)} and not result.changes


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize(
    "line",
    [
        "'{b.burn}'.format(b=book)",
        "'{} {.burn}'.format(1, book)",
        "str.format('{0.burn}', book)",
        "T = '{b.burn}'; T.format(b=book)",
        "'{b.burn}'.format_map({'b': book})",
        "'{0[0].burn}'.format([book])",
        "'{book.burn}'.format(**locals())",
        "T = '{book.burn}'; T.format_map(globals())",
        "'{me.book.burn}'.format(me=thing)",
        "operator.attrgetter('book.burn')(thing)",
        "books = [book]; books.sort(key=attrgetter('burn'))",
        "eval('book.burn()')",
        "eval('b.burn()', {'b': book})",
        "exec(f'book.{name}()')",
        "exec('oldlib.OldBook()')",
    ],
)
def test_a_use_in_a_string_is_held(line, listed):
    assert is_held(plan(f"{HEAD}{line}\n", pack(listed)))


@pytest.mark.parametrize("getter", ["attrgetter('burn')", "methodcaller('burn', 1)"])
def test_a_getter_that_names_a_changed_member_is_held(getter):
    assert is_held(plan(f"{HEAD}map({getter}, [book])\n", pack(True)))


@pytest.mark.parametrize(
    ("line", "listed"),
    [
        ("'{b.title}'.format(b=book)", True),
        ("attrgetter('title')(book)", True),
        ("eval('book.title')", True),
        ("'{b} {other.title}'.format(b=book, other=1)", False),
        ("'{book.title}'.format(book=other)", False),
        ("'{0[0]}'.format([book])", False),
        ("eval('1 + 1')", False),
        ("exec(book if input() else 'print(other.title)')", False),
        ("re.compile('book.burn')", False),
        ("'{book.burn'.format()", False),
    ],
)
def test_other_strings_hold_nothing(line, listed):
    assert holds(plan(f"{HEAD}{line}\n", pack(listed))) == []


def documented(example):
    return f'from oldlib import OldBook\nOldBook()\ndef f(x):\n    """\n    {example}\n    """\n'


RUNS = {
    "pytest.ini": block("""
        [pytest]
        addopts = --doctest-modules
        """)
}


@pytest.mark.parametrize(
    "files",
    [
        {
            "app.py": documented(
                block("""
                    >>> f(OldBook())
                        1
                    """)
            )
        },
        {
            "app.py": documented(
                block("""
                    >>> f(
                        ...     x.getLeaf())
                        1
                    """)
            )
        },
        {"app.py": documented(">>> f(OldBook())")} | RUNS,
    ],
)
def test_a_doctest_is_held(files):
    result = plan(files)
    assert is_held(result) and ("app.py", 5, "code_in_text") in holds(result)


@pytest.mark.parametrize(
    "files",
    [
        {"app.py": documented(">>> f(OldBook())")},
        {
            "app.py": documented(
                block("""
                    >>> f(OldBook())  # doctest: +SKIP
                        1
                    """)
            )
        }
        | RUNS,
        {
            "app.py": documented(
                block("""
                    >>> f(1)
                        1
                    """)
            )
        }
        | RUNS,
        {"app.py": HEAD, "README.md": ">>> import oldlib\n"} | RUNS,
    ],
)
def test_an_example_that_is_no_test_of_the_old_api_holds_nothing(files):
    assert holds(plan(files)) == []


def test_doctests_elsewhere_are_work_left():
    files = {
        "app.py": HEAD,
        "other.py": block('''
            """
            >>> make().getLeaf()
            1
            """
            '''),
        "README.md": block("""
            Try it:
            >>> import oldlib
            """),
        "tox.ini": "commands = pytest --doctest-glob=*.md\n",
    }
    assert holds(plan(files)) == [("README.md", 2, "code_in_text"), ("other.py", 2, "code_in_text")]


def test_a_large_data_file_is_no_work_left(tmp_path):
    write(tmp_path, {"app.py": HEAD, "data.yaml": "#" * 500})
    assert not build_plan(tmp_path, [toy()], Settings(max_file_bytes=100)).work_left
