"""Runs programs on a made-up old and new library, to see that each failure ends where it did."""

import itertools
import sys
from textwrap import dedent, indent
from types import SimpleNamespace

import pytest

from regraft.api import caught_errors, text_searches
from tests.engine.toy import ask, holds, migrated, plan, toy

OLD = {"Busy": [429], "Bad": [400, 404], "Down": [503], "Slow": ["timeout"], "Away": ["offline"]}
OLD["Other"] = [403, 500]
FAILURES = [failure for failures in OLD.values() for failure in failures]
TABLE = {
    "status": "code",
    "old": {f"oldlib.{name}": failures for name, failures in OLD.items()},
    "new": {
        "newlib.Error": ["400-599", "timeout", "offline"],
        "newlib.StatusError": ["400-599"],
        "newlib.Refused": ["400-499"],
        "newlib.Broken": ["500-599"],
        "newlib.Offline": ["offline", "timeout"],
        "newlib.Timeout": ["timeout"],
    },
}
NEWLIB = """
class Error(Exception): ...
class StatusError(Error): ...
class Refused(StatusError): ...
class Broken(StatusError): ...
class Offline(Error): ...
class Timeout(Offline): ...

def send(failure):
    if isinstance(failure, str):
        raise Timeout() if failure == "timeout" else Offline()
    error = Refused() if failure < 500 else Broken()
    error.code = failure
    raise error
"""


def pack(**table):
    rule = {"name": "all", "summary": "", "source": "", "errors": TABLE | table}
    rule |= {"modules": {"oldlib": "newlib"}}
    return toy(rules=[rule], kinds={}, warnings={"wider": {"meaning": "It takes more."}})


@pytest.fixture(autouse=True)
def _libraries(monkeypatch):
    classes = {name: type(name, (Exception,), {}) for name in OLD}

    def send(failure):
        raise next(classes[name]() for name, failures in OLD.items() if failure in failures)

    new = {}
    exec(NEWLIB, new)
    monkeypatch.setitem(sys.modules, "oldlib", SimpleNamespace(**classes, send=send))
    monkeypatch.setitem(sys.modules, "newlib", SimpleNamespace(**new))


def endings(source):
    names = {}
    exec(source, names)
    for failure in FAILURES:
        try:
            yield names["run"](failure)
        except Exception:
            yield "died"


def program(clauses):
    lines = "".join(f"except {c}:\n    seen = {n}\n" for n, c in enumerate(clauses))
    body = indent(f"try:\n    oldlib.send(failure)\n{lines}return seen\n", "    ")
    return f"import oldlib\n\n\ndef run(failure):\n{body}"


CLAUSES = [*(f"oldlib.{name}" for name in OLD), "(oldlib.Busy, oldlib.Away, KeyError)"]


@pytest.mark.parametrize("last", [(), ("Exception",)])
def test_each_failure_meets_the_same_clause(last):
    for clauses in itertools.permutations(CLAUSES, 2):
        before = program([*clauses, *last])
        after = migrated(before, pack())["app.py"]
        assert "oldlib" not in after
        assert list(endings(after)) == list(endings(before)), after


@pytest.mark.parametrize("classes", CLAUSES)
def test_isinstance_says_the_same(classes):
    before = program(["Exception as error"]).replace("= 0", f"= isinstance(error, {classes})")
    assert list(endings(migrated(before, pack())["app.py"])) == list(endings(before))


def test_with_a_warning_a_clause_may_take_what_killed_the_program():
    result = plan(program(["oldlib.Busy"]), pack(warn="wider"))
    assert "except newlib.Refused:\n        seen = 0" in result.changes[0].after.decode()
    assert [found.line for found in result.findings if "wider" in found.warnings] == [7]


def test_a_class_that_goes_to_unknown_code_or_is_called_is_held():
    source = "import oldlib, web\noldlib.send(1)\nweb.handle(oldlib.Busy)\noldlib.Slow('x')\n"
    found = {line for _, line, reason in holds(plan(source, pack())) if reason == "usage_unmapped"}
    assert found == {3, 4}


@pytest.mark.parametrize(
    "source",
    [
        """
        with contextlib.suppress(KeyError):
            work()
        """,
        """
        with pytest.raises((OSError, KeyError)):
            work()
        """,
        """
        @tenacity.retry(retry=tenacity.retry_if_exception_type(KeyError))
        def again():
            work()
        """,
        """
        patiently = backoff.on_exception(backoff.expo, KeyError)

        @patiently
        def again():
            work()
        """,
    ],
)
def test_a_catcher_around_a_caller_is_found(source):
    start = (
        "import backoff, contextlib, oldlib, pytest, tenacity\ndef work():\n    oldlib.mark(1)\n"
    )

    def caught(project, node):
        return project.catches(node, "KeyError"), project.catches(node, "ValueError")

    assert ask(start + dedent(source), caught) == [(True, False)]


@pytest.mark.parametrize(
    "test",
    [
        '"is full" in str(error)',
        'any(word in f"{error}".lower() for word in ("BOX", "none"))',
        're.search("Mail.* full", error.args[0])',
        'str(error).startswith("Mailbox")',
        "is_full(error)",
    ],
)
def test_a_search_of_an_errors_text_is_found(test):
    source = f"""
        import oldlib, re

        def is_full(problem):
            return str(problem) == "Mailbox is full"

        try:
            oldlib.mark(1)
        except Exception as error:
            print({test})
    """

    def finds(project, node):
        errors = caught_errors(project, project.catchers(node)[0].node)
        searches = text_searches(project, errors)
        return [any(s.finds(text) for s in searches) for text in ("Mailbox is full", "No room")]

    assert ask(source, finds) == [[True, False]]


def test_an_attribute_is_renamed_wherever_the_error_goes():
    source = """
        import oldlib

        def describe(problem):
            return problem.status, hasattr(problem, "status")

        def run(failure):
            try:
                oldlib.send(failure)
            except oldlib.Busy as error:
                return error.status
            except oldlib.Away as error:
                return describe(error)
    """
    text = migrated(source, pack(attributes={"status": "code"}))["app.py"]
    assert "return error.code\n" in text
    ends = dict(zip(FAILURES, endings(text), strict=True))
    assert (ends[429], ends["offline"]) == (429, (None, False))
