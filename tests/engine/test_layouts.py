"""Which file of the project an import names, in the layouts that projects have."""

import pytest

from tests.engine.toy import block, migrated, outputs, plan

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
