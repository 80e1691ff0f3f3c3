"""No input hangs: what runs out of steps is held, and the rest is migrated."""

import subprocess
import sys
from pathlib import Path

import pytest

from regraft.api import Rewrite, edit
from tests.engine.toy import ask, block, holds, on_mark, outputs, plan

INNOCENT = block("""
    import oldlib
    oldlib.OldBook().getLeaf().getText()
    """)
# Each list holds the one before it twice, so a walk that forgets where it has been never ends.
DOUBLING = "x0 = []\n" + "".join(f"x{n + 1} = (x{n}, x{n})\n" for n in range(80))


def walk(project, origin):
    return 1 + sum(walk(project, item) for item in project.items(origin, 0) * 2)


def walks(site):
    try:
        return [] if walk(site.project, site.project.origins(site.node.args[0])[0]) else None
    except Exception:
        return Rewrite(edit.replace(site.node, "None"))


def recurses(site):
    return recurses(site)


def decides(site):
    return site.project.decide(every_walk)


def every_walk(project):
    return [walks(site) for site in project.sites if site.symbol == "oldlib.mark"][:0]


def endless_rule(rule):
    source = f"{INNOCENT}{DOUBLING}oldlib.mark(x80)\n"
    result = plan(source, on_mark(rule))
    assert ("app.py", 84, "budget_exhausted") in holds(result)
    assert "newlib.Book().leaf().text()" in outputs(result)["app.py"]


def tangle():
    """Every old value meets every other in each of many variables."""
    lines = ["import oldlib", "xs = []"]
    lines += ["xs.append([oldlib.OldBook()])"] * 1500
    lines += [f"v{n} = xs[0]\nv{n}.append(xs[0][0])" for n in range(1500)]
    result = plan({"tangle.py": "\n".join(lines), "app.py": INNOCENT})
    [(path, line, reason)] = holds(result)
    assert (path, reason) == ("tangle.py", "budget_exhausted") and line > 1
    assert outputs(result).keys() == {"app.py"}


@pytest.mark.skipif(sys.platform != "linux", reason="needs limits on memory and CPU time")
@pytest.mark.parametrize(
    "case", ["endless_rule(walks)", "endless_rule(recurses)", "endless_rule(decides)", "tangle()"]
)
def test_hostile_input_ends_under_a_cap_on_memory_and_time(case):
    program = (
        "import resource\n"
        "resource.setrlimit(resource.RLIMIT_AS, (700 << 20, 700 << 20))\n"
        "resource.setrlimit(resource.RLIMIT_CPU, (30, 30))\n"
        f"from tests.engine.test_budget import *\n{case}"
    )
    root = Path(__file__).parents[2]
    ended = subprocess.run(
        [sys.executable, "-c", program], cwd=root, capture_output=True, text=True
    )
    assert (ended.returncode, ended.stderr) == (0, "")


def test_a_query_that_meets_a_crowd_of_names_answers_unknown():
    names = " or ".join(f"vendor.name{n}" for n in range(400))
    source = f"import oldlib, vendor\nx = {names}\n" + "x = x or x\n" * 1000 + "oldlib.mark(x)\n"
    [origins] = ask(source, lambda project, node: project.origins(node))
    assert "unknown" in {origin.form for origin in origins}


def many_callers(count):
    files = {
        "tools.py": block("""
            from oldlib import mark
            def send(text):
                mark(text)
            """)
    }
    padding = "    pass  # " + "-" * 30 + "\n"
    caller = (
        block("""
            from tools import send
            def ask():
                send('a')
            """)
        + padding * 200
    )
    return files | {f"caller{n}.py": caller for n in range(count)}


def describe(project, node):
    function = project.module("tools.py").body[1]
    return {origin.form for origin in project.origins(node)}, project.is_exposed(function)


def test_what_is_too_dear_to_read_counts_as_unknown():
    assert ask(many_callers(3), describe) == [({"constant"}, False)]
    [(forms, exposed)] = ask(many_callers(100), describe)
    assert "unknown" in forms and exposed


@pytest.mark.parametrize(
    ("name", "elsewhere", "exposed"),
    [
        ("send", "", True),
        ("_send", "", False),
        ("_send", "class Other:\n    def _send(self):\n        self._send()\n", False),
        ("_send", "def poke(x):\n    x._send(1)\n", True),
    ],
)
def test_a_private_function_has_only_the_callers_that_spell_it(name, elsewhere, exposed):
    tools = block(f"""
        import oldlib
        def {name}(text):
            oldlib.mark(text)
            return oldlib.OldBook()
        class Shelf:
            def fill(self):
                self.top = {name}('a')
        """)
    reader = "from tools import Shelf\ndef f(x):\n    x.top\n" + "#" * 9000
    files = {f"reader{n}.py": reader for n in range(35)} | {"tools.py": tools, "z.py": elsewhere}
    assert ask(files, describe)[0][1] is exposed


def test_callers_that_are_too_dear_to_find_may_catch_anything():
    def names(project, node):
        return [handler.names for handler in project.handlers(node)]

    assert ask(many_callers(3), names) == [[]]
    assert ask(many_callers(100), names) == [[("builtins.BaseException",)]]


def test_a_field_whose_readers_are_too_dear_to_find_is_an_escape():
    holder = block("""
        import oldlib
        class Shelf:
            def fill(self):
                self.top = oldlib.OldBook()
        """)
    reader = (
        block("""
            from shelf import Shelf
            def f(x):
                x.top
            """)
        + "#" * 9000
    )
    files = {"shelf.py": holder} | {f"reader{n}.py": reader for n in range(35)}
    assert ("shelf.py", 4, "value_escapes") in holds(plan(files))
