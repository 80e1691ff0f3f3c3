"""Which file of the project an import names, in the layouts that projects have."""

import pytest

from regraft.names.importers import ImportGraph
from regraft.plan.build import build_plan
from regraft.settings import Settings
from tests.cli.harness import write
from tests.engine.toy import block, migrated, outputs, plan, toy

SHELF = block("""
    import oldlib
    def first():
        return oldlib.OldBook().getLeaf()
    first().getText()
    """)

# The file that has `first`, the file that uses it, how that imports it, and any further files.
FOUND = {
    "a package gathers its submodule by its full name": (
        "shop/shelf.py",
        "run.py",
        "from shop import first",
        {"shop/__init__.py": "from shop.shelf import first\n"},
    ),
    "the same, below a stray __init__.py": (
        "shop/shelf.py",
        "run.py",
        "from shop import first",
        {"shop/__init__.py": "from shop.shelf import *\n", "__init__.py": ""},
    ),
    "a namespace package in two distributions": (
        "a/src/corp/books/shelf.py",
        "b/src/corp/web/run.py",
        "from corp.books.shelf import first",
        {},
    ),
    "folders with no __init__.py": (
        "backend/app/services/shelf.py",
        "worker/run.py",
        "from app.services.shelf import first",
        {},
    ),
    "a folder that is put on the path": (
        "lib/shelf.py",
        "bin/run.py",
        "from shelf import first",
        {},
    ),
    "one of two packages has the module": (
        "new/shop/shelf.py",
        "tests/test_run.py",
        "from shop.shelf import first",
        {"new/shop/__init__.py": "", "old/shop/__init__.py": ""},
    ),
    "setup.py names the folder": (
        "lib/shelf.py",
        "tests/test_run.py",
        "from shop.shelf import first",
        {"lib/__init__.py": "", "setup.py": "setup(package_dir={'shop': 'lib'})\n"},
    ),
    "setup.cfg names the folder": (
        "src/__init__.py",
        "run.py",
        "from shop import first",
        {"setup.cfg": "[options]\npackage_dir =\n    shop = src\n"},
    ),
    "pyproject.toml names the root": (
        "shelf.py",
        "run.py",
        "from corp.shop.shelf import first",
        {"__init__.py": "", "pyproject.toml": '[tool.setuptools.package-dir]\n"corp.shop" = "."\n'},
    ),
}

ANOTHER_LIBRARY = {
    "it is wrapped": ("lib/vendor.py", "import vendor\n", {}),
    "it is in a package": ("lib/vendor.py", "", {"lib/__init__.py": ""}),
    "it is faked for tests": ("tests/fakes/vendor.py", "", {}),
    "two files have the name": ("lib/vendor.py", "", {"other/vendor.py": "def first(): ...\n"}),
    "it is standard": ("lib/json.py", "", {}),
}


@pytest.mark.parametrize(("home", "user", "statement", "more"), FOUND.values(), ids=FOUND)
def test_the_module_is_found(home, user, statement, more):
    after = migrated({home: SHELF, user: f"{statement}\nfirst().getText()\n", **more})
    assert after[user] == f"{statement}\nfirst().text()\n"


@pytest.mark.parametrize(("home", "top", "more"), ANOTHER_LIBRARY.values(), ids=ANOTHER_LIBRARY)
def test_a_namesake_is_not_taken_for_another_library(home, top, more):
    name = home.rpartition("/")[2].removesuffix(".py")
    user = f"from {name} import first\nfirst().getText()\n"
    assert "bin/run.py" not in outputs(plan({home: top + SHELF, "bin/run.py": user, **more}))


# Where regraft is run, how `run.py` there gets `first`, and any further files.
INSIDE = {
    "a package": ("shop", "from shop.shelf import first", {"__init__.py": ""}),
    "its own names": ("shop", "from shop import first", {"__init__.py": "from .shelf import *\n"}),
    "no __init__.py": ("shop", "from shop import shelf\nfirst = shelf.first", {}),
    "a subpackage": ("corp/shop", "import corp.shop.shelf\nfirst = corp.shop.shelf.first", {}),
}


@pytest.mark.parametrize(("folder", "statement", "more"), INSIDE.values(), ids=INSIDE)
def test_the_project_s_own_folder_is_the_package(tmp_path, folder, statement, more):
    files = {"shelf.py": SHELF, "run.py": f"{statement}\nfirst().getText()\n", **more}
    write(tmp_path / folder, files)
    after = outputs(build_plan(tmp_path / folder, [toy()], Settings()))
    assert after["run.py"] == f"{statement}\nfirst().text()\n"


def test_a_library_may_be_named_like_the_project_s_folder(tmp_path):
    user = "from shop.stock import first\nfirst().getText()\n"
    write(tmp_path / "shop", {"shelf.py": SHELF, "run.py": user, "__init__.py": ""})
    assert "run.py" not in outputs(build_plan(tmp_path / "shop", [toy()], Settings()))


# A setting after the table has the package's name as its value.
BUILT_BY = {
    "setup.py": "setup(\n    package_dir={'shop': 'shop'},\n    keywords='shop',\n)\n",
    "setup.cfg": "[options]\npackage_dir =\n    shop = shop\npackages = shop\n",
    "pyproject.toml": '[tool.setuptools.package-dir]\nshop = "shop"\n[project]\nname = "shop"\n',
}


@pytest.mark.parametrize("name", BUILT_BY)
def test_the_settings_after_package_dir_name_no_package(name):
    files = {"shop/__init__.py": b"", "run.py": b"from shop import leaf\n"}
    graph = ImportGraph(files, (), {name: BUILT_BY[name].encode()})
    assert graph.mounts == {}
    assert graph.importers("shop/__init__.py") == ["run.py"]
