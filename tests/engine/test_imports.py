from posixpath import normpath

import pytest

from regraft.api import Helper, Import, code, edit
from tests.engine.toy import block, holds, migrated, on_mark, outputs, plan, toy

CASES = {
    "alias_is_kept": (
        block("""
            import oldlib as o
            o.OldBook()
            """),
        block("""
            import newlib as o
            o.Book()
            """),
    ),
    "from_import": (
        block("""
            from oldlib import OldBook, same
            OldBook(same)
            """),
        block("""
            from newlib import Book, same
            Book(same)
            """),
    ),
    "beside_others": (
        block("""
            import os, oldlib, sys
            oldlib.same
            """),
        block("""
            import os, newlib, sys
            newlib.same
            """),
    ),
    "continued_lines": (
        "from oldlib import Book,\\\n\tOldBook,\\\n\tsame\nOldBook(Book, same)\n",
        block("""
            from newlib import Book, same
            Book(Book, same)
            """),
    ),
    "unused": ("import oldlib\n", "import newlib\n"),
    "submodule": (
        block("""
            import oldlib.sub
            oldlib.sub.f(oldlib.OldBook)
            """),
        block("""
            import newlib.sub
            newlib.sub.f(newlib.Book)
            """),
    ),
    "name_is_taken": (
        block("""
            from oldlib import OldBook
            class Book: pass
            OldBook()
            """),
        block("""
            from newlib import Book as newlib_Book
            class Book: pass
            newlib_Book()
            """),
    ),
    "already_imported": (
        block("""
            import newlib
            import oldlib
            oldlib.OldBook()
            """),
        block("""
            import newlib
            newlib.Book()
            """),
    ),
    "in_a_function": (
        block("""
            def f():
                import oldlib
                oldlib.OldBook()
            """),
        block("""
            def f():
                import newlib
                newlib.Book()
            """),
    ),
    "guarded": (
        block("""
            try:
                import oldlib
            except ImportError:
                oldlib = None
            if oldlib: oldlib.f()
            """),
        block("""
            try:
                import newlib
            except ImportError:
                newlib = None
            if newlib: newlib.f()
            """),
    ),
    "guarded_class": (
        block("""
            try:
                from oldlib import OldBook
            except ImportError:
                OldBook = None
            def f():
                if OldBook is not None:
                    OldBook()
            """),
        block("""
            try:
                from newlib import Book
            except ImportError:
                Book = None
            def f():
                if Book is not None:
                    Book()
            """),
    ),
    "declared_global": (
        block("""
            def load():
                global oldlib
                import oldlib
            def f():
                oldlib.OldBook()
            """),
        block("""
            def load():
                global newlib
                import newlib
            def f():
                newlib.Book()
            """),
    ),
    "star": (
        block("""
            from oldlib import *
            OldBook()
            """),
        block("""
            from newlib import Book
            Book()
            """),
    ),
    "star_with_the_same_names": (
        block("""
            from oldlib import *
            same(OldBook)
            """),
        block("""
            from newlib import *
            from newlib import Book
            same(Book)
            """),
    ),
    "public_name_stays": (
        block("""
            from oldlib import OldBook
            __all__ = ['OldBook']
            """),
        block("""
            from newlib import Book as OldBook
            __all__ = ['OldBook']
            """),
    ),
    "public_name_that_is_appended_stays": (
        block("""
            from oldlib import OldBook
            __all__ = []
            __all__.append('OldBook')
            """),
        block("""
            from newlib import Book as OldBook
            __all__ = []
            __all__.append('OldBook')
            """),
    ),
    "shadowed": (
        block("""
            import oldlib
            def f(oldlib):
                oldlib.OldBook()
            f(1)
            oldlib.OldBook()
            """),
        block("""
            import newlib
            def f(oldlib):
                oldlib.OldBook()
            f(1)
            newlib.Book()
            """),
    ),
    "module_as_a_value": (
        block("""
            import oldlib
            lib = oldlib
            lib.OldBook().getLeaf()
            """),
        block("""
            import newlib
            lib = newlib
            lib.Book().leaf()
            """),
    ),
    "importlib": (
        block("""
            import importlib
            importlib.import_module('oldlib').OldBook()
            """),
        block("""
            import importlib
            importlib.import_module('newlib').Book()
            """),
    ),
    "computed_name": (
        block("""
            for name in ['os', 'oldlib']:
                __import__(name)
            """),
        block("""
            for name in ['os', 'newlib']:
                __import__(name)
            """),
    ),
    "getattr": (
        block("""
            import oldlib
            getattr(oldlib, 'OldBook')()
            """),
        block("""
            import newlib
            getattr(newlib, 'Book')()
            """),
    ),
    "sys_modules": (
        block("""
            import sys
            sys.modules['oldlib'] = object()
            """),
        block("""
            import sys
            sys.modules['newlib'] = object()
            """),
    ),
    "patch": (
        block("""
            from unittest import mock
            mock.patch('oldlib.OldBook')
            """),
        block("""
            from unittest import mock
            mock.patch('newlib.Book')
            """),
    ),
    "patch_object": (
        block("""
            import oldlib
            from unittest import mock
            mock.patch.object(oldlib, 'OldBook')
            """),
        block("""
            import newlib
            from unittest import mock
            mock.patch.object(newlib, 'Book')
            """),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_import(case):
    before, after = CASES[case]
    assert migrated(before) == {"app.py": after}


def test_a_name_that_came_through_another_file_and_that_files_side_effects():
    after = migrated(
        {
            "config.py": "import oldlib\n",
            "app.py": block("""
                from config import oldlib
                oldlib.OldBook()
                """),
        }
    )
    assert after == {
        "config.py": "import newlib\n",
        "app.py": block("""
            import config  # noqa: F401
            import newlib
            newlib.Book()
            """),
    }


OPTIONAL = block("""
    try:
        {}
    except ImportError:
        {} = None
    other = 1
    """)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            block("""
                from util import other, oldlib
                if oldlib:
                    oldlib.OldBook()
                """),
            block("""
                from util import other, newlib
                if newlib:
                    newlib.Book()
                """),
        ),
        (
            block("""
                from util import oldlib as lib
                if lib:
                    lib.OldBook()
                """),
            block("""
                from util import newlib as lib
                if lib:
                    lib.Book()
                """),
        ),
        (
            block("""
                import util
                if util.oldlib:
                    util.oldlib.OldBook()
                """),
            block("""
                import util
                if util.newlib:
                    util.newlib.Book()
                """),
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
        "app.py": block("""
            from lib import OldBook
            if OldBook:
                OldBook()
            """),
    }
    assert migrated(files) == {
        "lib/util.py": OPTIONAL.format("from newlib import Book", "Book"),
        "lib/__init__.py": "from .util import Book\n",
        "app.py": block("""
            from lib import Book
            if Book:
                Book()
            """),
    }


def test_an_optional_library_is_not_imported_outright_when_its_guard_is_held():
    util = OPTIONAL.format("import oldlib", "oldlib") + block("""
        def f():
            oldlib.vanish()
        """)
    app = block("""
        from util import oldlib
        if oldlib:
            oldlib.OldBook()
        """)
    result = plan({"util.py": util, "app.py": app}, partial=True)
    assert {("app.py", 1, "edit_not_possible"), ("app.py", 3, "group_held")} <= set(holds(result))
    assert outputs(result) == {}


def test_an_optional_library_that_comes_through_a_star_import_is_held():
    app = block("""
        from util import *
        if oldlib:
            oldlib.OldBook()
        """)
    result = plan({"util.py": OPTIONAL.format("import oldlib", "oldlib"), "app.py": app})
    assert ("app.py", 2, "edit_not_possible") in holds(result)
    assert outputs(result) == {}


def test_a_new_import_for_a_borrowed_optional_library_runs_only_with_its_use():
    pack = on_mark(lambda site: edit.replace(site.node, Import("newlib.extra", "f"), "()"))
    app = block("""
        from util import oldlib
        if oldlib:
            oldlib.mark()
        """)
    after = migrated({"util.py": OPTIONAL.format("import oldlib", "oldlib"), "app.py": app}, pack)
    assert after["app.py"] == (
        block("""
            from util import newlib
            if newlib:
                from newlib.extra import f

                f()
            """)
    )


def test_an_import_stays_for_held_code_in_another_file():
    result = plan(
        {
            "config.py": "import oldlib\n",
            "app.py": block("""
                from config import *
                oldlib.vanish()
                """),
        }
    )
    assert holds(result) == [("app.py", 2, "gone"), ("config.py", 1, "still_in_use")]
    assert outputs(result) == {}


def test_a_patch_through_the_projects_path_follows_the_import():
    files = {
        "app.py": block("""
            from oldlib import OldBook
            OldBook()
            """),
        "test_app.py": block("""
            from unittest.mock import patch
            @patch('app.OldBook')
            def test(m): pass
            """),
    }
    assert "'app.Book'" in migrated(files)["test_app.py"]


def test_a_patch_is_held_with_the_use_that_it_patches():
    files = {
        "app.py": block("""
            import oldlib
            oldlib.OldBook().burn()
            """),
        "test_app.py": block("""
            from unittest.mock import patch
            patch('oldlib.OldBook')
            """),
    }
    assert ("test_app.py", 2, "group_held") in holds(plan(files))


@pytest.mark.parametrize("user", ["__init__.py", "hooks.py", "../other.py"])
@pytest.mark.parametrize("use", ["import oldlib\noldlib.", "import oldlib as o\no.", None])
def test_a_package_named_after_the_library_does_not_hide_it(user, use):
    """With no `__init__.py` above it, its folder looks like one that is on `sys.path`."""
    path = normpath(f"app/providers/oldlib/{user}")
    text = (use or "from oldlib import OldBook\n") + "OldBook()\n"
    after = migrated({"app/providers/oldlib/__init__.py": "", path: text})
    assert "newlib" in after[path]
    assert "OldBook" not in after[path]


def test_a_package_that_defines_what_is_taken_from_it_is_the_projects_own():
    files = {
        "tools/oldlib/__init__.py": "from .books import *\n",
        "tools/oldlib/books.py": "class OldBook: ...\n",
        "tools/run.py": "import oldlib\noldlib.OldBook()\n",
    }
    assert "tools/run.py" not in migrated(files)


@pytest.mark.parametrize(
    ("comment", "left"),
    [
        ("# type: ignore[import-not-found]  # noqa: F401", ""),
        ("# noqa: F401, since plug-ins need it", "# noqa: F401, since plug-ins need it\n"),
    ],
)
def test_a_directive_goes_with_its_statement_and_a_remark_stays(comment, left):
    """Alone at the top of a file, `# type: ignore` would turn mypy off for all of it."""
    pack = on_mark(lambda site: edit.remove_statement(site.node))
    after = migrated(f"import oldlib\noldlib.mark(  {comment}\n)\nprint(1)\n", pack)
    assert after["app.py"].lstrip() == f"{left}print(1)\n"


def test_a_file_named_after_the_library_does_not_hide_it():
    files = {
        "llms/__init__.py": "",
        "llms/oldlib.py": block("""
            import oldlib
            oldlib.OldBook()
            """),
    }
    assert migrated(files) == {
        "llms/oldlib.py": block("""
            import newlib
            newlib.Book()
            """)
    }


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
    after = migrated(
        block("""
            def f():
                import oldlib
                return oldlib.mark(1)
            """),
        OPENS_BOOK,
    )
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
    source = block("""
        try:
            import oldlib
        except ImportError:
            oldlib = None
        """)
    after = migrated(
        source
        + block("""
            def f():
                return oldlib.mark(1)
            """),
        OPENS_BOOK,
    )
    names = {}
    exec(after["app.py"], names)
    assert "open_book" in names


def test_a_member_of_a_class_is_not_imported():
    files = {
        "lib.py": "import oldlib\n",
        "app.py": block("""
            import lib
            lib.oldlib.Thing.size.real
            """),
    }
    assert migrated(files)["app.py"] == block("""
        import lib
        from newlib import Thing
        Thing.size.real
        """)


def test_taking_the_first_names_of_an_import_leaves_one_space():
    result = plan(
        block("""
            from oldlib import OldBook, OldError, vanish
            OldBook(OldError)
            vanish()
            """)
    )
    assert result.changes[0].after.startswith(b"from oldlib import vanish\n")


def test_imports_that_touch_and_move_to_one_module_merge():
    names = {"oldlib.a.A": "newlib.types.A", "oldlib.b.B": "newlib.types.B"}
    pack = toy()
    pack.spec["rules"][0]["symbols"] |= names
    after = migrated(
        block("""
            from oldlib.b import B
            from oldlib.a import A

            A(B)
            """),
        pack,
    )
    assert after == {
        "app.py": block("""
            from newlib.types import A, B

            A(B)
            """)
    }


@pytest.mark.parametrize("line", ["from own import *", "from own import OldBook"])
def test_a_class_that_replaces_an_import_is_what_other_files_get(line):
    own = block("""
        from oldlib import OldBook
        class OldBook:
            pass
        """)
    assert migrated({"own.py": own, "app.py": f"{line}\nOldBook()\n"}).keys() == {"own.py"}
