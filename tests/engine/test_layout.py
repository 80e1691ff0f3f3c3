"""New code is laid out as black and isort would have it, so that a tidy file stays tidy."""

import pytest

from regraft.api import Helper, Import, edit
from regraft.settings import Settings
from tests.engine.toy import block, migrated, on_mark

NARROW = Settings(line_length=40)
NAMES = "first_value = second_value = f = 0\n"


def written(source, *new, **options):
    pack = on_mark(lambda site: edit.replace(site.node, *new))
    return migrated(source, pack, **options)["app.py"]


@pytest.mark.parametrize(
    ("source", "new", "wanted"),
    [
        (
            "result = mark()",
            "f(first_value, second_value, 12345)",
            "result = f(\n    first_value, second_value, 12345\n)",
        ),
        (
            "result = mark()",
            "first_value or second_value or 12345",
            "result = (\n    first_value or second_value or 12345\n)",
        ),
        (
            "if mark():\n    pass",
            "(first_value) or f(second_value) or first_value",
            "if (\n    (first_value)\n    or f(second_value)\n    or first_value\n):\n    pass",
        ),
        (
            "result = mark()  # why",
            "first_value if f(second_value) else second_value",
            "result = (\n    first_value\n    if f(second_value)\n    else second_value\n)  # why",
        ),
        (
            "result = mark()",
            "[f(item, second_value) for item in first_value if item]",
            "result = [\n    f(item, second_value)\n    for item in first_value\n    if item\n]",
        ),
    ],
    ids=["arguments", "operands", "condition", "choice", "comprehension"],
)
def test_a_long_line_is_broken(source, new, wanted):
    after = written(f"from oldlib import mark\n{NAMES}{source}\n", new, settings=NARROW)
    assert after == f"{NAMES}{wanted}\n"


@pytest.mark.parametrize(
    ("parameters", "wanted"),
    [
        ('value: int, gap: str = ", "', '    value: int, gap: str = ", "\n'),
        ("value: dict[str, list[int]]", "    value: dict[str, list[int]],\n"),
        (
            "value: dict[str, int], other: int = 0",
            "    value: dict[str, int],\n    other: int = 0,\n",
        ),
    ],
)
def test_a_long_signature_is_broken(parameters, wanted):
    helper = Helper("show", f"def show({parameters}) -> None:\n    pass")
    after = written("from oldlib import mark\nmark()\n", helper, "(1)", settings=NARROW)
    assert after.startswith(f"def show(\n{wanted}) -> None:\n")


def test_a_long_import_is_broken_and_sorted():
    names = [Import("newlib.parts", name) for name in ("apply", "Book", "LIMIT")]
    new = ["(", names[0], ", ", names[1], ", ", names[2], ")"]
    after = written("from oldlib import mark\nmark()\n", *new, settings=NARROW)
    assert after.startswith("from newlib.parts import (\n    LIMIT,\n    Book,\n    apply,\n)\n")


def test_a_file_that_was_formatted_shows_its_limit_in_spite_of_a_long_string():
    source = block(f"""
        from oldlib import mark
        first_value = second_value = f = "{"text " * 30}"
        result = f(
            first_value, second_value, first_value, second_value, first_value, second_value
        )
        result = mark()
        """)
    arguments = ", ".join(["first_value", "second_value"] * 3)
    assert written(source, f"f({arguments})").count(f"f(\n    {arguments}\n)") == 2


@pytest.mark.parametrize("top", ["", "from __future__ import annotations\n\n"])
def test_the_standard_library_gets_a_section_of_its_own(top):
    after = written(f"{top}import click\nimport oldlib\n\noldlib.mark()\n", Import("os"), ".sep")
    assert after.startswith(f"{top}import os\n\nimport click\n")


def test_an_import_in_a_function_is_written_once():
    source = block("""
        def load():
            import oldlib
            return oldlib


        def use(items):
            for _ in items:
                load().mark()
            load().mark()
        """)
    after = written(source, Import("newlib", "extra"), "()")
    assert "def use(items):\n    from newlib import extra\n\n    for _" in after
    assert after.count("import extra") == 1


def test_each_line_that_replaces_an_import_keeps_its_directive():
    source = "from oldlib import mark  # type: ignore\nmark()\n"
    after = written(source, Import("newlib"), ".f(", Import("newlib.parts", "Book"), ")")
    assert after.count("  # type: ignore\n") == 2


def test_a_file_that_no_formatter_has_seen_is_given_room():
    new = f"f({', '.join(['first_value'] * 8)})"
    assert new in written(f"from oldlib import mark\n{NAMES}result=mark()\n", new)
    assert new not in written(f"from oldlib import mark\n{NAMES}result = mark()\n", new)
