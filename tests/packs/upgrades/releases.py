"""Small programs, migrated by an upgrade pack and run on the real releases."""

import importlib
import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings
from regraft.verify.environments import make_environment
from tests.bench import upgrade_suites
from tests.bench.environments import interpreter

LIBRARIES = {**upgrade_suites.LIBRARIES, "mcp": (["mcp[ws]==1.30.0"], ["mcp==2.4.1"])}

# Prints each program's output and error. A deprecation of pydantic's counts as an error.
RUN = """
import contextlib, io, json, re, sys, types, warnings

def refuse(message, category, *place):
    if re.search(r"Pydantic|V2|pydantic\\.", f"{category.__name__} {message}"):
        raise message

warnings.simplefilter("always")
warnings.showwarning = refuse
results = {}
for number, (name, program) in enumerate(json.load(sys.stdin).items()):
    module = sys.modules[f"app{number}"] = types.ModuleType(f"app{number}")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(program, vars(module))
            results[name] = output.getvalue(), None
        except Exception as error:
            results[name] = output.getvalue(), repr(error)[:200]
print(json.dumps(results))
"""


@cache
def pack_of(library):
    return load_pack(Path(importlib.import_module(f"regraft_{library}").__file__).parent)


def ask(library, side, script, given=None):
    """The JSON that a script prints on the `old` or the `new` release."""
    python = make_environment(LIBRARIES[library][side == "new"], interpreter("3.12")).python
    command = [python, "-W", "ignore", "-c", script, library]
    with tempfile.TemporaryDirectory() as folder:
        text = subprocess.check_output(command, input=json.dumps(given), text=True, cwd=folder)
    return json.loads(text)


def run(library, side, programs):
    return ask(library, side, RUN, programs)


def migrate(library, program):
    """The new text, and the codes of its holds and of its warnings."""
    files = {"app.py": program, "requirements.txt": f"{LIBRARIES[library][0][0]}\n"}
    plan = plan_files({p: t.encode() for p, t in files.items()}, [pack_of(library)], Settings())
    holds = {finding.reason for finding in plan.findings if finding.held}
    assert "internal_error" not in holds, program
    after = next((c.after.decode() for c in plan.changes if c.path == "app.py"), program)
    return after, holds, {code for finding in plan.findings for code in finding.warnings}
