"""Each example of the hook reference writes the diff that follows it."""

import ast
import re
from pathlib import Path
from types import ModuleType

import pytest
import yaml

from regraft import api
from regraft.packs.pack import Pack
from tests.engine.toy import migrated

PAGE = (Path(__file__).parents[2] / "docs/hooks.md").read_text("utf-8")
SPEC = re.search(r"^```yaml\n(.*?)^```", PAGE, re.M | re.S)[1]
EXAMPLES = re.findall(r"^```python\n(.*?)^```\n(?:\n```diff\n(.*?)^```)?", PAGE, re.M | re.S)


def side(diff, without):
    return "".join(f"{line[1:]}\n" for line in diff.splitlines() if not line.startswith(without))


@pytest.mark.parametrize(("source", "diff"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_makes_its_diff(source, diff):
    hooks = ModuleType("hooks")
    vars(hooks).update({name: getattr(api, name) for name in api.__all__}, ast=ast)
    exec(source, vars(hooks))
    path = "requirements.txt" if "# requirements.txt" in diff else "app.py"
    pack = Pack(yaml.safe_load(SPEC), plugin=hooks)
    assert migrated({path: side(diff, "+")}, pack) == {path: side(diff, "-")}
