"""The rules do work in proportion to the uses. Calls are counted, so no clock is involved."""

import cProfile
import pstats
from pathlib import Path

import pytest

import regraft_gemini
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings

FOLDER = Path(regraft_gemini.__file__).parent
PACK = load_pack(FOLDER)
IMPORTS = "import os\nimport google.generativeai as genai\nfrom google.api_core import exceptions\n"
BOT = """
class Bot:
    def __init__(self, key):
        CONFIGURE
        self.model = genai.GenerativeModel("m", system_instruction="Be brief.")
        self.chat = self.model.start_chat()

    def ask(self, question):
        try:
            return self.chat.send_message(question).text
        except exceptions.ResourceExhausted:
            return "later"
"""


def calls_in_rules(files):
    profile = cProfile.Profile()
    encoded = {path: text.encode() for path, text in files.items()}
    plan = profile.runcall(plan_files, encoded, [PACK], Settings())
    assert plan.changes and not any(finding.held for finding in plan.findings)
    rows = pstats.Stats(profile).stats.items()
    return sum(row[1] for (path, _, _), row in rows if path.startswith(str(FOLDER)))


def bots(count, configure):
    files = {f"bots/b{n}.py": IMPORTS + BOT.replace("CONFIGURE", configure) for n in range(count)}
    main = "".join(f"import bots.b{n}\n" for n in range(count))
    return {**files, "bots/__init__.py": "", "main.py": main}


def users_of_one_model(count):
    user = "from shared import model\ndef ask(q):\n    return model.generate_content(q).text\n"
    shared = IMPORTS + 'genai.configure(api_key="k")\nmodel = genai.GenerativeModel("m")\n'
    return {"shared.py": shared, **{f"user{n}.py": user for n in range(count)}}


def nested_schemas(count):
    """Each level names the one below twice, so there are 2**count paths to the last."""
    levels = "".join(
        f's{n + 1} = {{"type_": "object", "properties": {{"a": s{n}, "b": s{n}}}}}\n'
        for n in range(count)
    )
    model = f'genai.GenerativeModel("m", generation_config={{"response_schema": s{count}}})'
    return {"app.py": f'{IMPORTS}s0 = {{"type_": "string"}}\n{levels}{model}.generate_content("q")'}


@pytest.mark.parametrize(
    "project",
    [
        lambda count: bots(count, "genai.configure(api_key=key)"),
        lambda count: bots(count, "genai.configure(api_key=os.environ['KEY'])"),
        users_of_one_model,
        nested_schemas,
    ],
    ids=["keys of their own", "one key", "one model", "nested schemas"],
)
def test_four_times_the_uses_take_four_times_the_calls(project):
    assert calls_in_rules(project(80)) < 4.4 * calls_in_rules(project(20))
