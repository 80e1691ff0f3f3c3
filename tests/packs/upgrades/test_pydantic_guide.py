"""Each change in pydantic's migration guide is kept, held or warned of, on the real releases.

The guide's lists of moved and removed names are in `test_names`.
"""

import re
from pathlib import Path

import pytest

from tests.packs.upgrades.releases import migrate, run

pytestmark = pytest.mark.slow
START = """
import json, os
from collections import Counter
from contextlib import suppress
from datetime import date
from decimal import Decimal
from types import SimpleNamespace
from typing import Any, Dict, Generic, List, Mapping, Optional, TypeVar, Union

import pydantic
from pydantic import BaseModel, Field{validators}

def attempt(make):
    try:
        print(make())
    except (TypeError, ValueError) as error:
        print(type(error).__name__)

"""
TEXT = (Path(__file__).parent / "fixtures/pydantic_guide.txt").read_text("utf-8")
CASES = re.findall(r"(?ms)^## ([^\n]+): ([^\n]+)\n(.*?)(?=^## |\Z)", TEXT)
PROGRAMS = {
    name: START.format(validators="".join({f", {v}" for v in re.findall(r"@(\w*validator)", body)}))
    + body
    for name, _, body in CASES
}


@pytest.fixture(scope="module")
def outcomes():
    migrated = {name: migrate("pydantic", program) for name, program in PROGRAMS.items()}
    after = run("pydantic", "new", {name: found[0] for name, found in migrated.items()})
    return migrated, run("pydantic", "old", PROGRAMS), after


@pytest.mark.parametrize(("name", "answer"), [case[:2] for case in CASES])
def test_an_item_of_the_guide(outcomes, name, answer):
    (text, holds, warnings), before, after = (found[name] for found in outcomes)
    how, _, code = answer.partition(" ")
    assert before[0] and not before[1]
    if how == "kept":
        assert (after, holds) == (before, set()), text
    else:
        assert after != before
        assert code in (holds if how == "held" else warnings), (after, before, holds, warnings)
