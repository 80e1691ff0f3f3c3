"""Modules share a key in whatever way the project imports them."""

from pathlib import Path

import regraft_gemini
from regraft.packs.pack import load_pack
from regraft.plan.build import build_plan
from regraft.settings import Settings
from tests.cli.harness import write

PACK = load_pack(Path(regraft_gemini.__file__).parent)
FILES = {
    "keys.py": """import google.generativeai as genai

def log_in():
    genai.configure(api_key=input())
""",
    "ask.py": """import google.generativeai as genai
from shop.keys import log_in

log_in()
print(genai.GenerativeModel("m").generate_content("Hello").text)
""",
}


def test_a_run_inside_the_package_gives_the_same_edits(tmp_path):
    write(tmp_path / "shop", FILES)
    outside, inside = (
        {Path(change.path).name: change.after for change in plan.changes}
        for plan in (build_plan(root, [PACK], Settings()) for root in (tmp_path, tmp_path / "shop"))
    )
    assert inside.keys() == FILES.keys()
    assert inside == outside
