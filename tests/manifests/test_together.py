"""Packs that are each held only by the pin which the other moves go ahead together."""

from regraft.packs.discovery import discover
from regraft.plan.build import plan_files
from regraft.settings import Settings
from tests.left.cases import CHAT, outputs

PACKS = [pack for pack in discover()[0] if pack.id in ("langchain", "openai")]
PROJECT = {
    "chat.py": CHAT,
    "chain.py": "from langchain.chat_models import ChatOpenAI\n\nChatOpenAI(temperature=0)\n",
    "requirements.txt": "langchain==0.0.308\nopenai==0.28.1\n",
}


def plan(files, packs=PACKS):
    return plan_files({path: text.encode() for path, text in files.items()}, packs, Settings())


def test_both_move():
    result = plan(PROJECT)
    after = outputs(result)
    assert [pack.complete for pack in result.packs] == [True, True]
    assert after.keys() == PROJECT.keys()
    assert "==0." not in after["requirements.txt"]


def test_neither_moves_alone():
    assert [outputs(plan(PROJECT, [pack])) for pack in PACKS] == [{}, {}]


def test_a_held_place_of_one_stops_both():
    result = plan(PROJECT | {"edit.py": "import openai\n\nopenai.Edit.create()\n"})
    assert result.work_left
    assert outputs(result) == {}


def test_a_field_that_two_packs_annotate_gets_one_annotation():
    app = """from typing import Optional

from langchain.tools import BaseTool
from pydantic import BaseModel


class Clock(BaseTool, BaseModel):
    name = "clock"
    zone: Optional[int]
"""
    packs = [pack for pack in discover()[0] if pack.id in ("langchain", "pydantic")]
    files = {"app.py": app, "requirements.txt": "langchain==0.0.318\npydantic==1.10.13\n"}
    after = outputs(plan(files, packs))["app.py"]
    assert after.endswith('    name: str = "clock"\n    zone: Optional[int] = None\n')


def test_a_place_is_one_of_the_file_as_it_was():
    """The edits to the code move an install command before the manifests are read."""
    install = 'subprocess.run(["pip", "install", "openai==0.28.1"])\n'
    files = PROJECT | {"tool.py": f"import subprocess\nimport openai.error\n{CHAT}{install}"}
    result = plan(files)
    assert outputs(result)["tool.py"].count("\n") != files["tool.py"].count("\n")
    for finding in result.findings:
        assert files[finding.path].split("\n")[finding.line - 1] == finding.source_line
    assert install.strip() in {f.source_line for f in result.findings if f.kind == "manifest"}
