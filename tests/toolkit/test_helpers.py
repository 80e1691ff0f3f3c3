from pathlib import Path
from textwrap import dedent

import pytest

from regraft.api import Import, edit, load_helper
from tests.engine.toy import migrated, on_mark


@pytest.fixture(autouse=True)
def _helpers_on_the_path(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent / "fixtures")


def written(name, **values):
    def use(site):
        return edit.replace(site.node, load_helper("toy_helpers.books", name, **values))

    return migrated("import oldlib\n\nx = oldlib.mark()\n", on_mark(use))["app.py"]


def test_a_helper_brings_its_imports_and_the_definitions_that_it_uses():
    text = written("first_leaves", shelf=Import("newlib", "shelf"))
    assert "import os.path\n" in text
    assert "# In pages, as at the café.\nLIMIT = 3\n" in text
    assert "    return newlib.shelf.open(os.path.basename(name), dataclass)[:LIMIT]\n" in text
    assert "dataclasses" not in text  # Here it is only a parameter.


def test_true_keeps_a_branch_without_its_if():
    wanted = """
        @dataclass
        class Reader:
            book: newlib.Book

            def lend(self):
                # Each loan is counted.
                self.loans += 1
                return Reader(self.book)

            def size(self):
                return self.loans
    """
    assert dedent(wanted) in written("Reader", LENDS=True, COUNTS=True)


def test_false_takes_the_other_branch_or_nothing():
    assert "(self):\n        self.lent = True\n" in written("Reader", LENDS=True, COUNTS=False)
    wanted = "    book: newlib.Book\n\n    def size(self):\n        return len(self.book)\n"
    assert wanted in written("Reader", LENDS=False, COUNTS=False)


@pytest.mark.parametrize(
    ("name", "problem"),
    [("absent", "books.py does not define absent"), ("first_leaves", "needs a value for shelf")],
)
def test_a_mistake_names_the_file(name, problem):
    with pytest.raises(LookupError, match=problem):
        load_helper("toy_helpers.books", name)


def test_one_method_gives_a_synchronous_variant_with_fewer_parameters():
    options = {"shelf": "own", "LIMIT": "3", "days": False, "terms": False}
    method = load_helper(
        "toy_helpers.books", "Desk.borrow", called="take", synchronous=True, **options
    )
    wanted = """\
    def take(self, title: str) -> str:
        for notice in own.notices():
            print(notice)
        return own.lend(title, 3)"""
    assert (method.name, method.source) == ("take", (wanted,))
