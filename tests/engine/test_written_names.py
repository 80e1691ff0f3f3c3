"""Written code takes no name for granted, and leaves no import or message behind."""

import pytest

from regraft.api import Helper, code, edit
from tests.engine.toy import block, holds, migrated, on_mark, outputs, plan

COUNT = on_mark(lambda site: edit.replace(site.node, "len(", site.node.args[0], ")"))


def run(source):
    names = {}
    exec(source, names)
    return names["result"]


@pytest.mark.parametrize(
    "body",
    [
        block("""
            def f():
                len = oldlib.mark('ab')
                return len
            result = f()
            """),
        block("""
            def f(len):
                return (lambda: oldlib.mark('ab'))()
            result = f(0)
            """),
        block("""
            len = 5
            result = oldlib.mark('ab')
            """),
        block("""
            from os import getcwd as len
            result = oldlib.mark('ab')
            """),
        "(result,) = [oldlib.mark('ab') for len in [1]]",
        block("""
            class A:
                len = 1
                n = oldlib.mark('ab')
            result = A.n
            """),
    ],
)
def test_a_rebound_builtin_is_reached_through_its_module(body):
    assert run(migrated(f"import oldlib\n{body}\n", COUNT)["app.py"]) == 2


@pytest.mark.parametrize(
    "body",
    [
        block("""
            def other(len): pass
            result = oldlib.mark('ab')
            """),
        block("""
            class A:
                def len(self):
                    return oldlib.mark('ab')
            result = A().len()
            """),
    ],
)
def test_a_name_that_is_out_of_sight_changes_nothing(body):
    after = migrated(f"import oldlib\n{body}\n", COUNT)["app.py"]
    assert run(after) == 2 and "builtins" not in after


def test_a_variable_that_a_pack_writes_as_text_stays_the_variable():
    pack = on_mark(lambda site: edit.replace(site.node, "isinstance(input, str) and input"))
    source = block("""
        import oldlib
        input, str = 'x', 1
        result = oldlib.mark()
        """)
    assert run(migrated(source, pack)["app.py"]) == "x"


@pytest.mark.parametrize("new", ['f"len {len(xs)}"', '"len %d" % sum(map(len, [xs]))'])
def test_a_builtin_is_found_in_a_field_and_as_an_argument(new):
    pack = on_mark(lambda site: edit.replace(site.node, new))
    source = block("""
        import oldlib
        len, xs = 0, 'ab'
        result = oldlib.mark()
        """)
    assert run(migrated(source, pack)["app.py"]) == "len 2"


def test_a_helper_is_safe_from_the_files_globals():
    source = block("""
        def size(x: list) -> int:
            return dict(max=max(x), kind=list)['max']
        """)
    pack = on_mark(lambda site: edit.replace(site.node.func, Helper("size", source)))
    after = migrated(
        block("""
            import oldlib
            max = list = 0
            result = oldlib.mark([1, 2])
            """),
        pack,
    )
    assert run(after["app.py"]) == 2


def lazy_key(site):
    key = next(s.node.args[0] for s in site.project.sites if s.op == "call" and s.node.args)
    helper = Helper(
        "client",
        code(
            block("""
                def client():
                    return $key
                """),
            key=key,
        ),
    )
    return edit.replace(site.node, "None" if site.node.args else (helper, "()"))


@pytest.mark.parametrize(
    "early",
    [
        "oldlib.mark()",
        block("""
            def ask():
                return oldlib.mark()
            if True:
                ask()
            """),
        block("""
            class Bot:
                def ask(self):
                    oldlib.mark()
            Bot().ask()
            """),
    ],
)
def test_a_global_that_is_not_yet_assigned_holds_the_file(early):
    result = plan(f"import oldlib\n{early}\nKEY = 'k'\noldlib.mark(KEY)\n", on_mark(lazy_key))
    assert not result.changes
    assert "read KEY before" in next(f.message for f in result.findings if f.line > 1)


def test_a_function_may_stand_above_the_global_that_it_reads():
    source = block("""
        import oldlib
        def ask():
            return oldlib.mark()
        KEY = 'k'
        oldlib.mark(KEY)
        """)
    assert run(migrated(source + "result = ask()\n", on_mark(lazy_key))["app.py"]) == "k"


DROPS = on_mark(lambda site: edit.replace(site.node, "1"))
USES_OS = block("""
    import oldlib

    x = oldlib.mark(os.sep)
    """)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import os\n" + USES_OS, "x = 1\n"),
        (
            block("""
                import sys
                import os

                import oldlib
                oldlib.mark(os)
                """),
            block("""
                import sys

                1
                """),
        ),
        (
            "import os, sys\n" + USES_OS,
            block("""
                import sys

                x = 1
                """),
        ),
        (
            "import os\n"
            + USES_OS
            + block("""
                # os
                print('os')
                """),
            block("""
                x = 1
                # os
                print('os')
                """),
        ),
        (
            block("""
                import oldlib
                def f():
                    import os
                    oldlib.mark(os)
                """),
            block("""
                def f():
                    1
                """),
        ),
    ],
)
def test_an_import_goes_with_its_last_use(before, after):
    assert migrated(before, DROPS) == {"app.py": after}


def test_a_new_name_joins_an_import_of_its_module():
    pack = on_mark(lambda site: edit.replace(site.node, code("${other.b}")))
    after = migrated(
        block("""
            import oldlib
            from other import a, c

            oldlib.mark(a)
            c
            """),
        pack,
    )
    assert after == {
        "app.py": block("""
            from other import b, c

            b
            c
            """)
    }


STAYS = {
    "used elsewhere": {"app.py": "import os\n" + USES_OS + "os.sep\n"},
    "used in an f-string": {"app.py": "import os\n" + USES_OS + "f'{os}'\n"},
    "used in a quoted annotation": {"app.py": "import os\n" + USES_OS + "y: 'os.PathLike'\n"},
    "exported": {"app.py": "import os\n" + USES_OS + "__all__ = ['os']\n"},
    "commented": {"app.py": "import os  # noqa\n" + USES_OS},
    "guarded": {
        "app.py": block("""
            try:
                import os
            except ImportError:
                pass
            """)
        + USES_OS
    },
    "never used": {
        "app.py": block("""
            import os
            import oldlib
            oldlib.mark()
            """)
    },
    **{
        other: {"app.py": "import os\n" + USES_OS, "other.py": other}
        for other in (
            "from app import x, os",
            "from app import *",
            "patch('app.os.getenv')",
            block("""
                import app as a
                patch.object(a, 'os')
                """),
        )
    },
}


@pytest.mark.parametrize("files", STAYS.values(), ids=STAYS)
def test_an_import_that_may_matter_stays(files):
    assert "import os" in migrated(files, DROPS)["app.py"]


def test_an_import_of_the_project_stays_for_its_effects():
    files = {
        "app.py": block("""
            import conf
            import oldlib
            oldlib.mark(conf.A)
            """),
        "conf.py": "A = 1",
    }
    assert migrated(files, DROPS) == {
        "app.py": block("""
            import conf
            1
            """)
    }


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


def test_a_message_that_a_handler_returns_asks_for_the_new_library():
    source = block("""
        def load():
            try:
                import oldlib
            except ImportError:
                return Failure("Run: pip install oldlib")
        """)
    assert migrated(source) == {"app.py": source.replace("oldlib", "newlib")}


@pytest.mark.parametrize(
    "other",
    [
        {
            "held.py": block("""
                import oldlib
                oldlib.vanish()
                """)
        },
        {"test_app.py": "assert 'oldlib is missing' in output\n"},
    ],
)
def test_a_message_stays_while_it_is_true_or_tested(other):
    result = plan({"app.py": HINT.format("oldlib", "oldlib")} | other)
    assert "Run: pip install oldlib" in outputs(result)["app.py"]
    assert bool(holds(result)) == ("held.py" in other)
