"""The README's diff is real, and the manual's links lead somewhere."""

import re
from pathlib import Path

import pytest

from regraft.packs.discovery import discover
from regraft.plan.build import plan_files
from regraft.settings import Settings
from tests.engine.toy import block

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_diff_is_what_regraft_writes():
    lines = (ROOT / "README.md").read_text().split("```diff\n")[1].split("```")[0].splitlines()
    head = block("""
        import openai

        history = [{"role": "user", "content": input()}]
        """)
    before, after = (
        (head + "".join(f"{line[1:]}\n" for line in lines if line[0] == sign)).encode()
        for sign in "-+"
    )
    plan = plan_files({"app.py": before}, discover()[0], Settings())
    assert [change.after for change in plan.changes] == [after]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
    targets = re.findall(r"\]\((?!\w+:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
