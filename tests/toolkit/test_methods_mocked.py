"""Mocks of a function that becomes a client's method, in the pack of the tutorial."""

import re
from pathlib import Path
from types import ModuleType

import pytest
import yaml

from regraft.packs.pack import Pack
from tests.engine.toy import migrated

PAGE = (Path(__file__).parents[2] / "docs/writing-a-python-rule.md").read_text("utf-8")
SPEC, HOOKS = (
    re.search(rf"{name}`:\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S)[1]
    for name in ("pack.yaml", "hooks.py")
)


@pytest.mark.parametrize(
    ("imports", "function"),
    [("import oldpost", "oldpost.send"), ("from oldpost import send", "send")],
)
def test_the_patch_and_its_assertion_follow_the_method(imports, function):
    hooks = ModuleType("hooks")
    exec(HOOKS, vars(hooks))
    files = {
        "app.py": f"""
            {imports}

            def notify():
                {function}(text="hello")
        """,
        "test_app.py": f"""
            from unittest.mock import patch
            import app

            @patch("app.{function}")
            def test_notify(send):
                app.notify()
                send.assert_called_once_with(text="hello")
        """,
    }
    after = migrated(files, Pack(yaml.safe_load(SPEC), plugin=hooks))
    assert re.search(r'patch\("(app\.)?newpost\.Sender\.send"\)', after["test_app.py"])
