"""Which tests of a library's version would stop the program once the pin moves."""

import pytest

from regraft.api import insists_on_version
from regraft.source.document import load_source
from regraft.source.outline import outline


@pytest.mark.parametrize(
    ("text", "insists"),
    [
        ("assert VERSION.startswith('0.')", True),
        ("assert VERSION == '0.28.1'", True),
        ("assert VERSION < '1'", True),
        ("assert VERSION >= '0.27' and VERSION < '1'", True),
        ("if VERSION >= '1': raise SystemExit", True),
        ("if not VERSION < '1': raise SystemExit", True),
        ("assert VERSION >= '0.27'", False),
        ("if VERSION < '0.27': raise SystemExit", False),
        ("if VERSION >= '1': print('new')", False),
        ("assert ready, VERSION", False),
        ("print(VERSION)", False),
    ],
)
def test_only_a_lower_bound_lets_a_later_release_pass(text, insists):
    read = outline(load_source("app.py", text.encode())).names["VERSION"][0]
    assert insists_on_version(read) is insists
