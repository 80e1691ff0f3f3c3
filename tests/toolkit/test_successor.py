"""The key `successor`, and imports that stand on several branches."""

import pytest

from tests.engine.toy import block, holds, migrated, outputs, plan, toy

PACK = toy(successor={"hidden": "gone", "older_names": ["olderlib"]})


@pytest.mark.parametrize("use", ["__version__", "__version__.startswith('1.')"])
def test_the_version_stays_with_held_code(use):
    code = f"""
        import oldlib

        print(oldlib.{use})
        oldlib.OldBook().burn()
    """
    assert outputs(plan(code, PACK)) == {}


@pytest.mark.parametrize(
    "test",
    [
        "assert int(oldlib.__version__.split('.')[0]) < 3",
        "if oldlib.__version__.startswith('3.'): oldlib.OldBook()",
        "is_recent = parse(oldlib.__version__) >= parse('2')",
    ],
)
def test_a_test_of_the_version_is_held(test):
    assert ("app.py", 2, "usage_unmapped") in holds(plan(f"import oldlib\n{test}", PACK))


def test_a_version_that_is_shown_or_picks_a_spelling_is_migrated():
    code = """
        import oldlib

        print(oldlib.__version__)
        if oldlib.__version__ < "2":
            oldlib.OldBook()
        else:
            oldlib.Book()
    """
    assert "oldlib" not in migrated(code, PACK)["app.py"]


@pytest.mark.parametrize("fallback", ["olderlib import OldBook", "oldlib import Book as OldBook"])
def test_a_fallback_becomes_one_import(fallback):
    code = f"""
        try:
            from oldlib import OldBook
        except ImportError:
            from {fallback}

        OldBook()
    """
    assert migrated(code, PACK)["app.py"] == "from newlib import Book\n\nBook()\n"


def test_imports_on_two_branches_still_bind_one_name():
    code = """
        if recent:
            from oldlib import OldBook
        else:
            from oldlib import Book as OldBook
        OldBook()
    """
    assert migrated(code)["app.py"] == block("""
        if recent:
            from newlib import Book
        else:
            from newlib import Book
        Book()
        """)
