"""A file that the project's formatter and import sorter accepted is still accepted."""

import pytest

from regraft.findings import FileChange
from regraft.plan.style.formatting import formatted, with_sorted_imports
from regraft.source.files.tree import Tree
from tests.engine.toy import block, migrated, toy

BLACK = "[tool.black]\nline-length = 56\n"
FLAKE8 = "[flake8]\nmax-line-length = 120\n"
ISORT = '[tool.isort]\nprofile = "black"\n'

FORMATTED = block("""
    import oldlib

    text = oldlib.OldBook(
        'a long title', 'its author'
    ).getLeaf()
    """)
JOINED = "import newlib\n\ntext = newlib.Book('a long title', 'its author').leaf()\n"


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("pyproject.toml", BLACK),
        ("ruff.toml", "line-length = 56\n"),
        (".pre-commit-config.yaml", "- id: black\n  args: [--line-length=56]\n"),
    ],
)
def test_a_call_that_now_fits_is_joined(name, settings):
    assert migrated({"app.py": FORMATTED, name: settings})["app.py"] == JOINED


def test_a_linter_s_limit_is_not_the_formatter_s():
    source = "import oldlib\n\noldlib.OldBook('a long title', 'its author').getLeaf()\n"
    files = {"app.py": source, "pyproject.toml": "[tool.black]\n", "tox.ini": FLAKE8}
    assert migrated(files)["app.py"].count("\n") == 3
    files["app.py"] = source.replace("title", "title" * 8)
    assert max(map(len, migrated(files)["app.py"].splitlines())) <= 88


def test_a_project_with_no_formatter_keeps_its_line_breaks():
    assert migrated(FORMATTED)["app.py"].count("\n") == FORMATTED.count("\n")


def test_a_file_that_was_not_formatted_keeps_its_other_lines():
    files = {"app.py": FORMATTED + "size=[1,2]\n", "pyproject.toml": BLACK}
    assert migrated(files)["app.py"].endswith(
        "    'a long title', 'its author'\n).leaf()\nsize=[1,2]\n"
    )


def test_line_ends_stay():
    files = {"app.py": FORMATTED.replace("\n", "\r\n").encode(), "ruff.toml": "line-length = 56\n"}
    assert migrated(files)["app.py"] == JOINED.replace("\n", "\r\n")


SORTED = "import numpy\nimport oldlib\n\noldlib.OldBook(numpy.pi)\n"


@pytest.mark.parametrize("settings", [ISORT, '[tool.ruff.lint]\nselect = ["E", "I"]\n'])
def test_a_new_import_takes_its_place_in_the_order(settings):
    new = migrated({"app.py": SORTED, "pyproject.toml": settings})["app.py"]
    assert new.startswith("import newlib\nimport numpy\n\n")


def test_imports_that_were_not_sorted_stay_where_they_are():
    files = {"app.py": "import yaml\n" + SORTED + "yaml.dump(1)\n", "pyproject.toml": ISORT}
    assert migrated(files)["app.py"].startswith("import yaml\nimport numpy\nimport newlib\n")


def test_the_sorters_options_are_followed():
    files = {
        "app.py": SORTED.replace("\n\n", "\n\n\n"),
        "pyproject.toml": ISORT + "lines_after_imports = 2\n",
    }
    assert migrated(files)["app.py"].startswith("import newlib\nimport numpy\n\n\n")


@pytest.mark.parametrize(
    "settings",
    [
        ISORT + 'order_by_type = "no"\n',
        ISORT + "lines_after_imports = 2020-01-01\n",
        ISORT + "[",
        "tool = 1 # isort",
    ],
)
def test_settings_that_cannot_be_used_change_nothing(settings):
    new = migrated({"app.py": SORTED, "pyproject.toml": settings})["app.py"]
    assert "import newlib\n" in new
    assert new.endswith("newlib.Book(numpy.pi)\n")


def test_the_projects_own_modules_keep_their_order():
    rules = [{"name": "all", "summary": "All.", "source": "-", "modules": {"oldlib": "zeta"}}]
    files = {
        "app.py": "import oldlib\n\nimport shop\n\nshop.show(oldlib.X)\n",
        "shop.py": "",
        "zeta.py": "",
        "pyproject.toml": ISORT,
    }
    assert migrated(files, toy(rules=rules, kinds={}))["app.py"].startswith(
        "import zeta\n\nimport shop\n"
    )


def test_a_new_module_at_the_top_is_the_projects_own():
    before = b"import numpy\n"
    after = before + b"\nimport helpers\n"
    changes = [FileChange("app.py", before, after), FileChange("helpers.py", None, b"")]
    assert with_sorted_imports(changes, 88, Tree.in_memory({"app.py": before})) == changes


def test_blank_lines_that_an_older_black_accepted_stay():
    head, tail = '"""Books."""\n', "\n\nclass Shelf:\n\n    size = 1\n"
    files = {"app.py": head + FORMATTED + tail, "pyproject.toml": BLACK}
    assert migrated(files)["app.py"] == head + JOINED + tail


@pytest.mark.parametrize(
    ("head", "tail", "settings"),
    [("import tomllib\n\n", "", ""), ("", "\nimport acme\n", 'known_first_party = ["acme"]\n')],
)
def test_each_module_is_sorted_in_its_own_section(head, tail, settings):
    source = head + SORTED.replace("oldlib\n", "oldlib\n" + tail)
    new = migrated({"app.py": source, "pyproject.toml": ISORT + settings})["app.py"]
    assert new.startswith(head + "import newlib\nimport numpy\n" + tail)


def test_a_library_does_not_move_above_a_script_s_neighbour():
    files = {
        "scripts/run.py": "import numpy_setup\nimport oldlib\n\noldlib.OldBook()\n",
        "scripts/numpy_setup.py": "",
        "pyproject.toml": ISORT,
    }
    assert migrated(files)["scripts/run.py"].startswith("import numpy_setup\nimport newlib\n")


def test_a_new_module_keeps_its_tabs():
    created = FileChange("helpers.py", None, b"def f():\n\treturn (1)\n")
    assert formatted([created], 88)[0].after == b"def f():\n\treturn 1\n"
