"""What a project pins, and which tests of a version would stop it once the pin moves."""

import pytest

from regraft.api import insists_on_version, is_pinned
from regraft.source.document import load_source
from regraft.source.outline import outline
from tests.engine.toy import ask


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


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("requirements.txt", "wire==3.9.1", True),
        ("requirements.txt", "wire[fast,safe]~=3.8.0", True),
        ("requirements.txt", "wire>=3.9", False),
        ("requirements.txt", "wire==3.10.11", False),
        ("requirements.txt", "wire\nhot-wire==1.0", False),
        ("pyproject.toml", 'wire = { extras = ["a"], version = "~3.9" }', True),
        ("uv.lock", 'name = "wire"\nversion = "3.9.1"', True),
    ],
)
def test_a_pin_of_another_distribution(path, text, expected):
    files = {"app.py": "from oldlib import mark\nmark(1)\n", path: text}
    assert ask(files, lambda project, _: is_pinned(project, "wire", "<3.10.11")) == [expected]
