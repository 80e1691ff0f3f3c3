"""A helper that several files need is written once, where all of them can import it."""

import ast
import subprocess
import sys

import pytest

from regraft.api import Helper, Import, SharedName, code, edit, literal
from regraft.settings import Settings
from tests.cli.harness import write
from tests.engine.toy import block, migrated, on_mark, plan

SHOW = Helper(
    "show",
    code(
        block("""
            def show(x):
                return ${json}.dumps([${newlib}.NAME, "is", x])
            """)
    ),
)
USER = block("""
    import oldlib


    def run():
        return oldlib.mark(1)
    """)
MODULE = '''\
"""Shared helpers for newlib."""

import json

import newlib


def show(x):
    return json.dumps([newlib.NAME, "is", x])
'''
PACKAGE = {"pkg/__init__.py": "", "pkg/a.py": USER, "pkg/b.py": USER}


def calling(helper):
    return on_mark(lambda site: edit.replace(site.node.func, helper))


def share(files, helper=SHOW, **options):
    return migrated(files, calling(helper), **options)


def definers(after, name="show"):
    return [path for path, text in after.items() if f"def {name}(" in text]


def importing(line):
    return USER.replace("import oldlib\n", f"import oldlib\n\n{line}\n")


@pytest.fixture
def python(tmp_path):
    """Runs Python in the migrated project, and gives what it prints."""

    def run(files, *arguments, folder="", library=True):
        write(tmp_path / "project", files)
        write(tmp_path / "site", {"newlib.py": "NAME = 'new'"} if library else {})
        done = subprocess.run(
            [sys.executable, "-B", *arguments],
            cwd=tmp_path / "project" / folder,
            env={"PYTHONPATH": str(tmp_path / "site")},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run


def test_modules_of_a_package_get_one_new_module(python):
    user = block("""
        from .toy_helpers import show


        def run():
            return show(1)
        """)
    after = share(PACKAGE)
    assert after == {"pkg/a.py": user, "pkg/b.py": user, "pkg/toy_helpers.py": MODULE}
    assert python(PACKAGE | after, "-c", "import pkg.a; print(pkg.a.run())") == '["new", "is", 1]'


def test_a_new_module_takes_the_other_helpers_of_its_users(python):
    twice = Helper("twice", code("def twice(x):\n    return x * 2\n"))
    files = PACKAGE | {"pkg/b.py": USER.replace("mark(1)", "mark(oldlib.mark(2))")}
    pack = on_mark(
        lambda site: edit.replace(
            site.node.func, twice if literal(site.node.args[0]) == 2 else SHOW
        )
    )
    after = migrated(files, pack)
    assert definers(after, "twice") == ["pkg/toy_helpers.py"]
    assert python(files | after, "-c", "import pkg.b; print(pkg.b.run())") == '["new", "is", 4]'


def test_one_user_keeps_its_helper():
    assert definers(share({"pkg/__init__.py": "", "pkg/a.py": USER})) == ["pkg/a.py"]


def test_a_user_that_the_others_import_is_the_home():
    after = share(PACKAGE | {"pkg/b.py": importing("from .a import run as first")})
    assert definers(after) == ["pkg/a.py"]
    assert after["pkg/b.py"].startswith("from .a import run as first, show\n")


def test_the_home_is_spelt_as_the_file_already_imports_it(python):
    files = {"src/pkg/__init__.py": "", "src/pkg/a.py": USER, "src/pkg/b.py": importing("import a")}
    after = share(files)
    assert "from a import show\n" in after["src/pkg/b.py"]
    python(files | after, "src/pkg/b.py")


@pytest.mark.parametrize(("start", "folder"), [("pkg.b", "src"), ("src.pkg.b", "")])
def test_a_folder_above_the_package_is_spelt_only_if_the_project_does(python, start, folder):
    def in_the_first_file(site):
        return edit.replace(site.node.func, SHOW._replace(home=site.project.module("src/pkg/a.py")))

    files = {f"src/{path}": text for path, text in PACKAGE.items()} | {"run.py": f"import {start}"}
    after = migrated(files, on_mark(in_the_first_file))
    python(files | after, "-c", f"import {start}", folder=folder)


def test_a_home_in_an_import_cycle_defines_the_helper_in_time(python):
    files = PACKAGE | {
        "pkg/a.py": block("""
            import oldlib
            APP = 1
            from . import b
            def run():
                oldlib.mark(1)
            """),
        "pkg/b.py": importing("from .a import APP"),
    }
    after = share(files)
    assert definers(after) == ["pkg/a.py"]
    python(files | after, "-c", "import pkg.a")


def test_an_import_that_would_close_a_cycle_goes_into_the_function(python):
    def in_the_first_file(site):
        home = site.project.module("pkg/chat/model.py")
        return edit.replace(site.node.func, SHOW._replace(home=home))

    files = {
        "pkg/__init__.py": "",
        "pkg/chat/__init__.py": "",
        "pkg/chat/model.py": importing("from pkg.text import Base"),
        "pkg/text/__init__.py": block("""
            from pkg.text import model
            Base = object
            """),
        "pkg/text/model.py": USER,
        "pkg/apart.py": USER,
    }
    after = migrated(files, on_mark(in_the_first_file))
    assert "    from pkg.chat.model import show\n\n    return show(1)" in after["pkg/text/model.py"]
    assert after["pkg/apart.py"].startswith("from pkg.chat.model import show\n")
    for first in ("pkg.text", "pkg.chat.model"):
        python(files | after, "-c", f"import {first}, pkg.text; pkg.text.model.run()")


def test_a_home_that_imports_much_of_the_project_closes_no_cycle():
    def in_the_package(site):
        return edit.replace(site.node.func, SHOW._replace(home=site.project.module("pkg/a.py")))

    parts = {f"pkg/part{number}.py": "" for number in range(50)}
    names = ", ".join(f"part{number}" for number in range(50))
    files = PACKAGE | parts | {"pkg/a.py": importing(f"from pkg import {names}")}
    files["script.py"] = block("""
        import oldlib
        oldlib.mark(1)
        """)
    assert "from pkg.a import show" in migrated(files, on_mark(in_the_package))["script.py"]


def test_modules_that_import_each_other_get_a_third(python):
    files = PACKAGE | {"pkg/a.py": importing("import pkg.b"), "pkg/b.py": importing("import pkg.a")}
    after = share(files)
    assert definers(after) == ["pkg/toy_helpers.py"]
    python(files | after, "-c", "import pkg.a")


def test_each_file_keeps_its_style_and_its_order_of_imports():
    files = {
        **dict.fromkeys(["src/pkg/__init__.py", "src/pkg/sub/__init__.py"], ""),
        **dict.fromkeys(["src/pkg/conf.py", "src/pkg/util.py"], "A = 1\n"),
        "src/pkg/a.py": importing(
            block("""
                from pkg.conf import A
                from pkg.util import A as B""")
        ),
        "src/pkg/sub/b.py": importing("from ..conf import A"),
        "src/pkg/sub/c.py": USER,
        "tests/test_a.py": importing("from pkg.conf import A"),
    }
    after = share(files)
    assert definers(after) == ["src/pkg/toy_helpers.py"]
    assert (
        block("""
            import A
            from pkg.toy_helpers import show
            from pkg.util""")
        in after["src/pkg/a.py"]
    )
    assert (
        block("""
            import A
            from ..toy_helpers import show
            """)
        in after["src/pkg/sub/b.py"]
    )
    assert "from pkg.toy_helpers import show\n" in after["src/pkg/sub/c.py"]
    assert "from pkg.toy_helpers import show\n" in after["tests/test_a.py"]


def test_a_folder_without_init_is_a_package_by_its_imports(python):
    files = {
        "main.py": block("""
            from app.x import a
            from app import b
            print(a.run(), b.run())""")
    }
    files |= {"app/x/a.py": USER, "app/b.py": USER}
    after = share(files)
    assert definers(after) == ["app/toy_helpers.py"]
    python(files | after, "main.py")


def test_a_flat_program_shares_too(python):
    files = {
        "main.py": block("""
            import a, b
            print(a.run(), b.run())"""),
        "a.py": USER,
        "b.py": USER,
    }
    after = share(files)
    assert definers(after) == ["toy_helpers.py"]
    python(files | after, "main.py")


def test_a_stray_init_does_not_lift_the_module_above_the_program(python):
    files = dict.fromkeys(["top/__init__.py", "top/x/__init__.py", "top/y/__init__.py"], "")
    files |= {
        "top/main.py": block("""
            from x import a, b
            import y.c""")
    }
    files |= dict.fromkeys(["top/x/a.py", "top/x/b.py", "top/y/c.py"], USER)
    after = share(files)
    assert definers(after) == ["top/x/toy_helpers.py", "top/y/c.py"]
    python(files | after, "main.py", folder="top")


@pytest.mark.parametrize("between", ["", "load_settings()\n"])
def test_the_library_is_not_loaded_before_what_the_file_sets_up(between):
    user = f"from .zconf import load_settings\n{between}import json\n{USER}"
    after = share(PACKAGE | {"pkg/a.py": user, "pkg/zconf.py": "load_settings = print"})
    assert after["pkg/a.py"].index("import json") < after["pkg/a.py"].index("import show")


def test_the_home_need_not_reach_the_files_that_import_it():
    user = importing("from chat.reply import run as reply")
    after = share({"chat/reply.py": USER, "main.py": user, "skills.py": user})
    assert definers(after) == ["chat/reply.py"]


def test_the_pages_of_a_streamlit_app_share_with_its_main_script():
    files = dict.fromkeys(["Home.py", "pages/1 a.py", "pages/2 b.py"], "import streamlit\n" + USER)
    after = share(files)
    assert definers(after) == ["toy_helpers.py"]
    assert all("from toy_helpers import show" in after[path] for path in files)


FLAT = {"main.py": "import a, b", "a.py": USER, "b.py": USER}
OWN_COPIES = {
    "unrelated scripts": {"a.py": USER, "b.py": USER},
    "two packages": {"p/__init__.py": "", "p/a.py": USER, "q/__init__.py": "", "q/b.py": USER},
    "a module that is run by its path": PACKAGE
    | {
        "pkg/b.py": USER
        + block("""
            if __name__ == "__main__":
                run()
            """)
    },
    "a script in a package": PACKAGE | {"pkg/b.py": USER + "print(run())\n"},
    "a package that is used as a folder": PACKAGE | {"pkg/main.py": "import a, b"},
    "a script with inline metadata": FLAT
    | {
        "a.py": block("""
            # /// script
            # ///
            """)
        + USER
    },
    "py_modules": FLAT | {"setup.py": "setup(py_modules=['main', 'a', 'b'])"},
    "py-modules": FLAT
    | {
        "pyproject.toml": block("""
            [tool.setuptools]
            py-modules = ['a', 'b']""")
    },
    "files copied by name": FLAT
    | {
        "docker/Dockerfile": block(r"""
            COPY main.py \
             a.py b.py /app/""")
    },
    "files built by name": PACKAGE | {"pkg/meson.build": "py.install_sources('a.py', 'b.py')"},
    "a shared namespace": {"m.py": "import n.x.a, n.y.b", "n/x/a.py": USER, "n/y/b.py": USER},
    "a test that fakes the library in one module": PACKAGE
    | {
        "test_a.py": block("""
            from unittest.mock import patch
            patch('pkg.a.oldlib')
            """)
    },
}


@pytest.mark.parametrize("files", OWN_COPIES.values(), ids=OWN_COPIES)
def test_each_keeps_its_copy(files):
    after = share(files)
    assert len(definers(after)) == 2
    assert after.keys() <= files.keys()


def test_settings_of_other_tools_and_a_list_of_packages_do_not_stop_it():
    text = block("""
        [tool.setuptools]
        packages = ['pkg']
        [tool.ruff]
        exclude = ['pkg/a.py']""")
    assert definers(share(PACKAGE | {"pyproject.toml": text})) == ["pkg/toy_helpers.py"]


@pytest.mark.parametrize("other", ["pkg/Toy_Helpers.py", "pkg/toy_helpers/data.txt"])
def test_a_taken_name_is_passed_over(other):
    assert definers(share(PACKAGE | {other: ""})) == ["pkg/toy_support.py"]


def test_an_excluded_name_is_passed_over():
    settings = Settings(exclude=("*_helpers.py",))
    assert definers(share(PACKAGE, settings=settings)) == ["pkg/toy_support.py"]


def test_an_optional_library_stays_optional(python):
    files = PACKAGE | {
        "pkg/b.py": block("""
            def run():
                import oldlib
                return oldlib.mark(1)
            """)
    }
    after = share(files)
    assert definers(after) == ["pkg/toy_helpers.py"]
    python(files | after, "-c", "import pkg.b", library=False)
    assert python(files | after, "-c", "import pkg.b; print(pkg.b.run())") == '["new", "is", 1]'


def test_a_helper_brings_the_helpers_and_constants_that_it_uses(python):
    limit = Helper("LIMIT", code("LIMIT = len(${newlib}.NAME)"))
    outer = Helper(
        "outer",
        code(
            block("""
                def outer(x):
                    return $show(x + $n)"""),
            show=SHOW,
            n=limit,
        ),
    )
    after = share(PACKAGE, outer)
    assert after["pkg/a.py"].startswith("from .toy_helpers import outer\n")
    assert python(PACKAGE | after, "-c", "import pkg.a; print(pkg.a.run())") == '["new", "is", 4]'


@pytest.mark.parametrize(
    "body",
    [Helper("seen", "seen = []"), "run", "__name__", Helper("K", code("K = ${os}.getenv('K')"))],
    ids=["a variable", "a name of the file", "its module", "the environment"],
)
def test_a_helper_that_leans_on_its_file_stays(body):
    helper = Helper(
        "show",
        code(
            block("""
                def show(x):
                    return $body"""),
            body=body,
        ),
    )
    assert definers(share(PACKAGE, helper)) == ["pkg/a.py", "pkg/b.py"]


def test_a_helper_goes_to_the_file_whose_name_it_uses(python):
    def rule(site):
        client = SharedName("client", home=site.project.module("pkg/conf.py"))
        if site.path == "pkg/conf.py":
            return edit.replace(site.parent, client, " = ", Import("newlib"), ".NAME")
        source = code(
            block("""
                def show(x):
                    return $client * x"""),
            client=client,
        )
        return edit.replace(site.node.func, Helper("show", source))

    files = PACKAGE | {
        "pkg/conf.py": block("""
            import oldlib

            oldlib.mark()
            """)
    }
    after = migrated(files, on_mark(rule))
    assert definers(after) == ["pkg/conf.py"]
    assert python(files | after, "-c", "import pkg.a; print(pkg.a.run())") == "new"


def test_a_file_that_the_edits_make_the_others_import_is_the_home(python):
    def rule(site):
        state = Helper("state", "state = [1]", home=site.project.module("pkg/a.py"))
        return edit.replace(site.node, SHOW, "(", state, ")")

    after = migrated(PACKAGE, on_mark(rule))
    assert definers(after) == ["pkg/a.py"]
    assert python(PACKAGE | after, "-c", "import pkg.b; print(pkg.b.run())") == '["new", "is", [1]]'


def test_two_helpers_of_one_name_are_not_mixed(python):
    other = Helper(
        "show",
        block("""
            def show(x):
                return 'other'"""),
    )
    pack = on_mark(lambda s: edit.replace(s.node.func, other if "c.py" in s.path else SHOW))
    files = PACKAGE | {"pkg/c.py": USER}
    assert definers(migrated(files, pack)) == ["pkg/c.py", "pkg/toy_helpers.py"]


def test_the_module_takes_the_style_of_its_users():
    user = USER.replace("    ", "\t").replace("(1)", "('x')").replace("\n", "\r\n").encode()
    after = share(PACKAGE | {"pkg/a.py": user, "pkg/b.py": user})
    expected = MODULE.replace("    ", "\t").replace('"is"', "'is'").replace("\n", "\r\n")
    assert after["pkg/toy_helpers.py"] == expected


def test_a_later_run_imports_what_an_earlier_one_wrote():
    after = share(PACKAGE | share(PACKAGE) | {"pkg/c.py": USER})
    assert after == {"pkg/c.py": share(PACKAGE)["pkg/a.py"]}


def test_a_later_run_adds_to_the_module(python):
    files = PACKAGE | share(PACKAGE) | {"pkg/c.py": USER, "pkg/d.py": USER}
    after = share(
        files,
        Helper(
            "root",
            code(
                block("""
                    def root(x):
                        return ${math}.sqrt(x)""")
            ),
        ),
    )
    assert definers(after, "root") == definers(after) == ["pkg/toy_helpers.py"]
    assert python(files | after, "-c", "import pkg.c; print(pkg.c.run())") == "1.0"


def test_a_helper_that_the_user_has_changed_is_left_to_them():
    files = PACKAGE | share(PACKAGE) | {"pkg/c.py": USER}
    after = share(files | {"pkg/toy_helpers.py": MODULE.replace('"is"', '"was"')})
    assert list(after) == definers(after) == ["pkg/c.py"]


SHIPPED = "def run():\n    import oldlib\n    return oldlib.mark(1)\n"
READER = "import inspect\ndef action(function):\n    return inspect.getsource(function)\n"


@pytest.mark.parametrize(
    "text",
    [
        f"from airflow.decorators import task\n@task.virtualenv()\n{SHIPPED}",
        f"from kfp import dsl\n@dsl.component\n{SHIPPED}",
        f"import ops\n{SHIPPED}ops.PythonVirtualenvOperator(python_callable=run)\n",
        f"from pkg.reader import action\n@action\n{SHIPPED}",
    ],
)
def test_a_function_that_is_run_from_its_text_has_all_it_needs(python, text):
    after = share(PACKAGE | {"pkg/job.py": f"import json\n{text}", "pkg/reader.py": READER})
    function = next(n for n in ast.parse(after["pkg/job.py"]).body if hasattr(n, "decorator_list"))
    function.decorator_list = []
    assert python({"alone.py": f"{ast.unparse(function)}\nprint(run())"}, "alone.py") == (
        '["new", "is", 1]'
    )


def test_a_function_that_reads_its_module_is_not_run_from_its_text():
    text = f"from ui import component\nONE = 1\n@component\n{SHIPPED.replace('(1)', '(ONE)')}"
    assert "\ndef show(" in share({"view.py": text})["view.py"]


def test_a_helper_with_state_cannot_go_inside_such_a_function():
    helper = Helper("show", "seen = 0\n\n\ndef show(x):\n    global seen\n    seen += x")
    result = plan(f"from kfp import dsl\n@dsl.component\n{SHIPPED}", calling(helper))
    assert "edit_not_possible" in {finding.reason for finding in result.findings}
