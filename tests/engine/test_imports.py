import pytest

from regraft.api import Helper, Import, code, edit
from tests.engine.toy import holds, migrated, on_mark, outputs, plan, toy

CASES = {
    "alias_is_kept": (
        "import oldlib as o\no.OldBook()\n",
        "import newlib as o\no.Book()\n",
    ),
    "from_import": (
        "from oldlib import OldBook, same\nOldBook(same)\n",
        "from newlib import Book, same\nBook(same)\n",
    ),
    "beside_others": (
        "import os, oldlib, sys\noldlib.same\n",
        "import os, newlib, sys\nnewlib.same\n",
    ),
    "continued_lines": (
        "from oldlib import Book,\\\n\tOldBook,\\\n\tsame\nOldBook(Book, same)\n",
        "from newlib import Book, same\nBook(Book, same)\n",
    ),
    "unused": ("import oldlib\n", "import newlib\n"),
    "submodule": (
        "import oldlib.sub\noldlib.sub.f(oldlib.OldBook)\n",
        "import newlib.sub\nnewlib.sub.f(newlib.Book)\n",
    ),
    "name_is_taken": (
        "from oldlib import OldBook\nclass Book: pass\nOldBook()\n",
        "from newlib import Book as newlib_Book\nclass Book: pass\nnewlib_Book()\n",
    ),
    "already_imported": (
        "import newlib\nimport oldlib\noldlib.OldBook()\n",
        "import newlib\nnewlib.Book()\n",
    ),
    "in_a_function": (
        "def f():\n    import oldlib\n    oldlib.OldBook()\n",
        "def f():\n    import newlib\n    newlib.Book()\n",
    ),
    "guarded": (
        "try:\n    import oldlib\nexcept ImportError:\n    oldlib = None\nif oldlib: oldlib.f()\n",
        "try:\n    import newlib\nexcept ImportError:\n    newlib = None\nif newlib: newlib.f()\n",
    ),
    "guarded_class": (
        "try:\n    from oldlib import OldBook\nexcept ImportError:\n    OldBook = None\n"
        "def f():\n    if OldBook is not None:\n        OldBook()\n",
        "try:\n    from newlib import Book\nexcept ImportError:\n    Book = None\n"
        "def f():\n    if Book is not None:\n        Book()\n",
    ),
    "declared_global": (
        "def load():\n    global oldlib\n    import oldlib\ndef f():\n    oldlib.OldBook()\n",
        "def load():\n    global newlib\n    import newlib\ndef f():\n    newlib.Book()\n",
    ),
    "star": (
        "from oldlib import *\nOldBook()\n",
        "from newlib import Book\nBook()\n",
    ),
    "star_with_the_same_names": (
        "from oldlib import *\nsame(OldBook)\n",
        "from newlib import *\nfrom newlib import Book\nsame(Book)\n",
    ),
    "public_name_stays": (
        "from oldlib import OldBook\n__all__ = ['OldBook']\n",
        "from newlib import Book as OldBook\n__all__ = ['OldBook']\n",
    ),
    "shadowed": (
        "import oldlib\ndef f(oldlib):\n    oldlib.OldBook()\nf(1)\noldlib.OldBook()\n",
        "import newlib\ndef f(oldlib):\n    oldlib.OldBook()\nf(1)\nnewlib.Book()\n",
    ),
    "module_as_a_value": (
        "import oldlib\nlib = oldlib\nlib.OldBook().getLeaf()\n",
        "import newlib\nlib = newlib\nlib.Book().leaf()\n",
    ),
    "importlib": (
        "import importlib\nimportlib.import_module('oldlib').OldBook()\n",
        "import importlib\nimportlib.import_module('newlib').Book()\n",
    ),
    "computed_name": (
        "for name in ['os', 'oldlib']:\n    __import__(name)\n",
        "for name in ['os', 'newlib']:\n    __import__(name)\n",
    ),
    "getattr": (
        "import oldlib\ngetattr(oldlib, 'OldBook')()\n",
        "import newlib\ngetattr(newlib, 'Book')()\n",
    ),
    "sys_modules": (
        "import sys\nsys.modules['oldlib'] = object()\n",
        "import sys\nsys.modules['newlib'] = object()\n",
    ),
    "patch": (
        "from unittest import mock\nmock.patch('oldlib.OldBook')\n",
        "from unittest import mock\nmock.patch('newlib.Book')\n",
    ),
    "patch_object": (
        "import oldlib\nfrom unittest import mock\nmock.patch.object(oldlib, 'OldBook')\n",
        "import newlib\nfrom unittest import mock\nmock.patch.object(newlib, 'Book')\n",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_import(case):
    before, after = CASES[case]
    assert migrated(before) == {"app.py": after}


def test_a_name_that_came_through_another_file_and_that_files_side_effects():
    after = migrated(
        {"config.py": "import oldlib\n", "app.py": "from config import oldlib\noldlib.OldBook()\n"}
    )
    assert after == {
        "config.py": "import newlib\n",
        "app.py": "import config  # noqa: F401\nimport newlib\nnewlib.Book()\n",
    }


OPTIONAL = "try:\n    {}\nexcept ImportError:\n    {} = None\nother = 1\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "from util import other, oldlib\nif oldlib:\n    oldlib.OldBook()\n",
            "from util import other, newlib\nif newlib:\n    newlib.Book()\n",
        ),
        (
            "from util import oldlib as lib\nif lib:\n    lib.OldBook()\n",
            "from util import newlib as lib\nif lib:\n    lib.Book()\n",
        ),
        (
            "import util\nif util.oldlib:\n    util.oldlib.OldBook()\n",
            "import util\nif util.newlib:\n    util.newlib.Book()\n",
        ),
    ],
)
def test_an_optional_library_still_comes_through_the_file_that_guards_it(before, after):
    files = {"util.py": OPTIONAL.format("import oldlib", "oldlib"), "app.py": before}
    util = OPTIONAL.format("import newlib", "newlib")
    assert migrated(files) == {"util.py": util, "app.py": after}


def test_an_optional_class_is_handed_on_through_a_package():
    files = {
        "lib/util.py": OPTIONAL.format("from oldlib import OldBook", "OldBook"),
        "lib/__init__.py": "from .util import OldBook\n",
        "app.py": "from lib import OldBook\nif OldBook:\n    OldBook()\n",
    }
    assert migrated(files) == {
        "lib/util.py": OPTIONAL.format("from newlib import Book", "Book"),
        "lib/__init__.py": "from .util import Book\n",
        "app.py": "from lib import Book\nif Book:\n    Book()\n",
    }


def test_an_optional_library_is_not_imported_outright_when_its_guard_is_held():
    util = OPTIONAL.format("import oldlib", "oldlib") + "def f():\n    oldlib.vanish()\n"
    app = "from util import oldlib\nif oldlib:\n    oldlib.OldBook()\n"
    result = plan({"util.py": util, "app.py": app}, partial=True)
    assert ("app.py", 3, "edit_not_possible") in holds(result)
    assert outputs(result) == {}


def test_an_optional_library_that_comes_through_a_star_import_is_held():
    app = "from util import *\nif oldlib:\n    oldlib.OldBook()\n"
    result = plan({"util.py": OPTIONAL.format("import oldlib", "oldlib"), "app.py": app})
    assert ("app.py", 2, "edit_not_possible") in holds(result)
    assert outputs(result) == {}


def test_a_new_import_for_a_borrowed_optional_library_runs_only_with_its_use():
    pack = on_mark(lambda site: edit.replace(site.node, Import("newlib.extra", "f"), "()"))
    app = "from util import oldlib\nif oldlib:\n    oldlib.mark()\n"
    after = migrated({"util.py": OPTIONAL.format("import oldlib", "oldlib"), "app.py": app}, pack)
    assert after["app.py"] == (
        "from util import newlib\nif newlib:\n    from newlib.extra import f\n    f()\n"
    )


def test_an_import_stays_for_held_code_in_another_file():
    result = plan(
        {"config.py": "import oldlib\n", "app.py": "from config import *\noldlib.vanish()\n"}
    )
    assert holds(result) == [("app.py", 2, "gone"), ("config.py", 1, "still_in_use")]
    assert outputs(result) == {}


def test_a_patch_through_the_projects_path_follows_the_import():
    files = {
        "app.py": "from oldlib import OldBook\nOldBook()\n",
        "test_app.py": "from unittest.mock import patch\n@patch('app.OldBook')\n"
        "def test(m): pass\n",
    }
    assert "'app.Book'" in migrated(files)["test_app.py"]


def test_a_patch_is_held_with_the_use_that_it_patches():
    files = {
        "app.py": "import oldlib\noldlib.OldBook().burn()\n",
        "test_app.py": "from unittest.mock import patch\npatch('oldlib.OldBook')\n",
    }
    assert ("test_app.py", 2, "group_held") in holds(plan(files))


def test_a_file_named_after_the_library_does_not_hide_it():
    files = {"llms/__init__.py": "", "llms/oldlib.py": "import oldlib\noldlib.OldBook()\n"}
    assert migrated(files) == {"llms/oldlib.py": "import newlib\nnewlib.Book()\n"}


OPEN_BOOK = Helper(
    "open_book",
    code(
        '''\
def open_book(size: int, like: ${newlib}.Book | None = None) -> ${newlib}.Book:
    """A new book."""
    return ${newlib}.Book(${newlib.sizes.fit}(size))
'''
    ),
)
OPENS_BOOK = on_mark(lambda site: edit.replace(site.node.func, OPEN_BOOK))


def test_a_helper_imports_for_itself_where_the_file_imports_late():
    after = migrated("def f():\n    import oldlib\n    return oldlib.mark(1)\n", OPENS_BOOK)
    assert after["app.py"].startswith('''\
from typing import Any


def open_book(size: int, like: Any = None) -> Any:
    """A new book."""
    from newlib.sizes import fit
    import newlib
    return newlib.Book(fit(size))
''')
    exec(after["app.py"], {})


def test_a_helper_is_defined_though_a_guarded_import_fails():
    source = "try:\n    import oldlib\nexcept ImportError:\n    oldlib = None\n"
    after = migrated(source + "def f():\n    return oldlib.mark(1)\n", OPENS_BOOK)
    names = {}
    exec(after["app.py"], names)
    assert "open_book" in names


def test_a_member_of_a_class_is_not_imported():
    files = {"lib.py": "import oldlib\n", "app.py": "import lib\nlib.oldlib.Thing.size.real\n"}
    assert migrated(files)["app.py"] == "import lib\nfrom newlib import Thing\nThing.size.real\n"


def test_taking_the_first_names_of_an_import_leaves_one_space():
    result = plan("from oldlib import OldBook, OldError, vanish\nOldBook(OldError)\nvanish()\n")
    assert result.changes[0].after.startswith(b"from oldlib import vanish\n")


def test_imports_that_touch_and_move_to_one_module_merge():
    names = {"oldlib.a.A": "newlib.types.A", "oldlib.b.B": "newlib.types.B"}
    pack = toy()
    pack.spec["rules"][0]["symbols"] |= names
    after = migrated("from oldlib.b import B\nfrom oldlib.a import A\n\nA(B)\n", pack)
    assert after == {"app.py": "from newlib.types import A, B\n\nA(B)\n"}
