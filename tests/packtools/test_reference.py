"""The YAML reference says what the code does."""

import json
import re
from pathlib import Path

from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings
from regraft_packtools.validator.json_schema import json_schema

PAGE = (Path(__file__).parents[2] / "docs/pack-yaml.md").read_text("utf-8")


def test_every_key_is_described():
    schema = json.loads(json_schema())
    tables = [schema, *schema["$defs"].values()]
    keys = {key for table in tables for key in table.get("properties", ())}
    assert "rules" in keys and "refuse" in keys
    assert {key for key in keys if f"`{key}`" not in PAGE} == set()


def test_its_example_is_valid_and_makes_its_diff(regraft, tmp_path):
    blocks = dict(reversed(re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S)))
    (tmp_path / "pack.yaml").write_text(blocks["yaml"])
    assert regraft("pack", "validate", tmp_path).code == 0

    def side(other):
        lines = [line[1:] for line in blocks["diff"].splitlines() if not line.startswith(other)]
        return "".join(f"{line}\n" for line in lines).encode()

    plan = plan_files({"app.py": side("+")}, [load_pack(tmp_path)], Settings())
    assert [change.after for change in plan.changes] == [side("-")]
