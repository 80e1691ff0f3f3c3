"""Strings that name the old library move with it, where the program acts on them."""

from types import SimpleNamespace

import pytest

from regraft.api import Tables, renamed_mentions, rule
from tests.engine.toy import migrated, toy


@rule(import_="oldlib", also=True)
def mentions(site):
    site.add(site.project.decide(renamed_mentions))


NEW = {"distribution": "newlib", "modules": ["newlib"], "releases": [{"version": "2.0"}]}
PACK = toy(SimpleNamespace(RULES=[mentions]), new=NEW)
APP = "import oldlib\n\noldlib.OldBook()\n"


def test_a_name_that_is_given_to_a_function():
    files = {"app.py": APP, "checks.py": "import registry\nregistry.require('oldlib')\n"}
    assert "registry.require('newlib')" in migrated(files, PACK)["checks.py"]


@pytest.mark.parametrize(
    "text",
    [
        'print("oldlib")',
        'TITLE = "oldlib"',
        'import registry\nregistry.require("newlib") or registry.require("oldlib")',
    ],
)
def test_a_string_that_stays(text):
    assert "checks.py" not in migrated({"app.py": APP, "checks.py": f"{text}\n"}, PACK)


def test_a_model_is_retired_once_its_date_has_been_seen_to_pass():
    models = {"2025-01-01": ["small", "wide-*"], "2030-01-01": ["large"]}
    tables = Tables({"retired": [{"as_of": "2026-01-01", "models": models}]})
    names = ["small", "smaller", "wide-2", "large"]
    assert list(filter(tables.is_retired, names)) == ["small", "wide-2"]
