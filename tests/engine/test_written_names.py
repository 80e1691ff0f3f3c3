"""Written code takes no name for granted, and leaves no import or message behind."""

import pytest

from regraft.api import Helper, code, edit
from tests.engine.toy import holds, migrated, on_mark, outputs, plan

COUNT = on_mark(lambda site: edit.replace(site.node, "len(", site.node.args[0], ")"))


def run(source):
    names = {}
    exec(source, names)
    return names["result"]


@pytest.mark.parametrize(
    "body",
    [
        "def f():\n    len = oldlib.mark('ab')\n    return len\nresult = f()",
        "def f(len):\n    return (lambda: oldlib.mark('ab'))()\nresult = f(0)",
        "len = 5\nresult = oldlib.mark('ab')",
        "from os import getcwd as len\nresult = oldlib.mark('ab')",
        "(result,) = [oldlib.mark('ab') for len in [1]]",
        "class A:\n    len = 1\n    n = oldlib.mark('ab')\nresult = A.n",
    ],
)
def test_a_rebound_builtin_is_reached_through_its_module(body):
    assert run(migrated(f"import oldlib\n{body}\n", COUNT)["app.py"]) == 2


@pytest.mark.parametrize(
    "body",
    [
        "def other(len): pass\nresult = oldlib.mark('ab')",
        "class A:\n    def len(self):\n        return oldlib.mark('ab')\nresult = A().len()",
    ],
)
def test_a_name_that_is_out_of_sight_changes_nothing(body):
    after = migrated(f"import oldlib\n{body}\n", COUNT)["app.py"]
    assert run(after) == 2 and "builtins" not in after


def test_a_variable_that_a_pack_writes_as_text_stays_the_variable():
    pack = on_mark(lambda site: edit.replace(site.node, "isinstance(input, str) and input"))
    source = "import oldlib\ninput, str = 'x', 1\nresult = oldlib.mark()\n"
    assert run(migrated(source, pack)["app.py"]) == "x"


@pytest.mark.parametrize("new", ['f"len {len(xs)}"', '"len %d" % sum(map(len, [xs]))'])
def test_a_builtin_is_found_in_a_field_and_as_an_argument(new):
    pack = on_mark(lambda site: edit.replace(site.node, new))
    source = "import oldlib\nlen, xs = 0, 'ab'\nresult = oldlib.mark()\n"
    assert run(migrated(source, pack)["app.py"]) == "len 2"


def test_a_helper_is_safe_from_the_files_globals():
    source = "def size(x: list) -> int:\n    return dict(max=max(x), kind=list)['max']"
    pack = on_mark(lambda site: edit.replace(site.node.func, Helper("size", source)))
    after = migrated("import oldlib\nmax = list = 0\nresult = oldlib.mark([1, 2])\n", pack)
    assert run(after["app.py"]) == 2


def lazy_key(site):
    key = next(s.node.args[0] for s in site.project.sites if s.op == "call" and s.node.args)
    helper = Helper("client", code("def client():\n    return $key", key=key))
    return edit.replace(site.node, "None" if site.node.args else (helper, "()"))


@pytest.mark.parametrize(
    "early",
    [
        "oldlib.mark()",
        "def ask():\n    return oldlib.mark()\nif True:\n    ask()",
        "class Bot:\n    def ask(self):\n        oldlib.mark()\nBot().ask()",
    ],
)
def test_a_global_that_is_not_yet_assigned_holds_the_file(early):
    result = plan(f"import oldlib\n{early}\nKEY = 'k'\noldlib.mark(KEY)\n", on_mark(lazy_key))
    assert not result.changes
    assert "read KEY before" in next(f.message for f in result.findings if f.line > 1)


def test_a_function_may_stand_above_the_global_that_it_reads():
    source = "import oldlib\ndef ask():\n    return oldlib.mark()\nKEY = 'k'\noldlib.mark(KEY)\n"
    assert run(migrated(source + "result = ask()\n", on_mark(lazy_key))["app.py"]) == "k"


DROPS = on_mark(lambda site: edit.replace(site.node, "1"))
USES_OS = "import oldlib\n\nx = oldlib.mark(os.sep)\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import os\n" + USES_OS, "x = 1\n"),
        ("import sys\nimport os\n\nimport oldlib\noldlib.mark(os)\n", "import sys\n\n1\n"),
        ("import os, sys\n" + USES_OS, "import sys\n\nx = 1\n"),
        ("import os\n" + USES_OS + "# os\nprint('os')\n", "x = 1\n# os\nprint('os')\n"),
        ("import oldlib\ndef f():\n    import os\n    oldlib.mark(os)\n", "def f():\n    1\n"),
    ],
)
def test_an_import_goes_with_its_last_use(before, after):
    assert migrated(before, DROPS) == {"app.py": after}


def test_a_new_name_joins_an_import_of_its_module():
    pack = on_mark(lambda site: edit.replace(site.node, code("${other.b}")))
    after = migrated("import oldlib\nfrom other import a, c\n\noldlib.mark(a)\nc\n", pack)
    assert after == {"app.py": "from other import b, c\n\nb\nc\n"}


STAYS = {
    "used elsewhere": {"app.py": "import os\n" + USES_OS + "os.sep\n"},
    "used in an f-string": {"app.py": "import os\n" + USES_OS + "f'{os}'\n"},
    "used in a quoted annotation": {"app.py": "import os\n" + USES_OS + "y: 'os.PathLike'\n"},
    "exported": {"app.py": "import os\n" + USES_OS + "__all__ = ['os']\n"},
    "commented": {"app.py": "import os  # noqa\n" + USES_OS},
    "guarded": {"app.py": "try:\n    import os\nexcept ImportError:\n    pass\n" + USES_OS},
    "never used": {"app.py": "import os\nimport oldlib\noldlib.mark()\n"},
    **{
        other: {"app.py": "import os\n" + USES_OS, "other.py": other}
        for other in (
            "from app import x, os",
            "from app import *",
            "patch('app.os.getenv')",
            "import app as a\npatch.object(a, 'os')",
        )
    },
}


@pytest.mark.parametrize("files", STAYS.values(), ids=STAYS)
def test_an_import_that_may_matter_stays(files):
    assert "import os" in migrated(files, DROPS)["app.py"]


def test_an_import_of_the_project_stays_for_its_effects():
    files = {"app.py": "import conf\nimport oldlib\noldlib.mark(conf.A)\n", "conf.py": "A = 1"}
    assert migrated(files, DROPS) == {"app.py": "import conf\n1\n"}


HINT = """\
try:
    import {0}
except ImportError as error:
    raise SystemExit(f"{0} is missing ({{error}}). Run: pip install {1}")
ask("Explain `pip install oldlib`")
"""


def test_a_message_asks_for_the_new_library():
    result = plan(HINT.format("oldlib", "oldlib==1.0"))
    assert outputs(result) == {"app.py": HINT.format("newlib", "newlib")}
    assert {f.status for f in result.findings if f.line == 4} == {"eligible"}


@pytest.mark.parametrize(
    "other",
    [
        {"held.py": "import oldlib\noldlib.vanish()\n"},
        {"test_app.py": "assert 'oldlib is missing' in output\n"},
    ],
)
def test_a_message_stays_while_it_is_true_or_tested(other):
    result = plan({"app.py": HINT.format("oldlib", "oldlib")} | other)
    assert "Run: pip install oldlib" in outputs(result)["app.py"]
    assert bool(holds(result)) == ("held.py" in other)
