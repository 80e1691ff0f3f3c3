"""Every name of every tested PyPDF2 is held, or becomes one that the real pypdf has."""

import ast
import json
import subprocess
from pathlib import Path

import pytest

import regraft_pypdf
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings
from regraft.verify.environments import make_environment
from regraft.verify.libraries import new_requirement, old_requirement

pytestmark = pytest.mark.slow
PACK = load_pack(Path(regraft_pypdf.__file__).parent)

# Prints each module's own names, with the attributes of those that are classes.
SURVEY = """
import dis, functools, importlib, inspect, json, pkgutil, sys

@functools.cache
def attributes(cls):
    found = set(vars(cls))
    for method in (inspect.unwrap(getattr(m, "__func__", m)) for m in vars(cls).values()):
        steps = list(dis.get_instructions(method)) if inspect.isfunction(method) else []
        for owner, step in zip(steps, steps[1:]):
            # From Python 3.13, one instruction can load both the value and its owner.
            loaded = owner.argval[-1:] if isinstance(owner.argval, tuple) else (owner.argval,)
            own = loaded == ("self",) or method.__name__ == "__new__"
            found |= {step.argval} if own and step.opname == "STORE_ATTR" else set()
    return found

root = importlib.import_module(sys.argv[1])
names = [root.__name__, *(m.name for m in pkgutil.iter_modules(root.__path__, sys.argv[1] + "."))]
found = {}
for module in (importlib.import_module(name) for name in names if "._" not in name):
    found[module.__name__] = own = {}
    for name, value in vars(module).items():
        home = getattr(value, "__module__", None) or ""
        if inspect.isclass(value) and home.startswith(sys.argv[1]):
            bases = [base for base in value.__mro__ if base.__module__.startswith(sys.argv[1])]
            own[name] = sorted({member for base in bases for member in attributes(base)})
        elif home.startswith(sys.argv[1]) or sys.argv[1] == "pypdf":
            own[name] = []
print(json.dumps(found))
"""


def survey(requirements, package):
    python = make_environment([*requirements, *PACK.spec["behaviour"]["requirements"]]).python
    return json.loads(subprocess.check_output([python, "-W", "ignore", "-c", SURVEY, package]))


@pytest.fixture(scope="module")
def old():
    merged = {}
    for version in PACK.spec["old"]["tested"]:
        for module, names in survey(old_requirement(PACK.spec, version), "PyPDF2").items():
            for name, members in names.items():
                merged.setdefault((module, name), set()).update(members)
    return merged


@pytest.fixture(scope="module")
def new():
    return survey(new_requirement(PACK.spec), "pypdf")


def migrate(programs):
    """The migrated tree of each program that is not held."""
    files = {f"program_{n}.py": program.encode() for n, program in enumerate(programs)}
    plan = plan_files(files, [PACK], Settings())
    held = {f.path for f in plan.findings if f.status in ("needs_review", "unsupported")}
    return {files[c.path].decode(): ast.parse(c.after) for c in plan.changes if c.path not in held}


def test_every_public_name_of_a_module(old, new):
    programs = [f"from {m} import {name}\nprint({name})\n" for m, name in old if name[0] != "_"]
    migrated = migrate(programs)
    missing = [
        program.splitlines()[0]
        for program, tree in migrated.items()
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.names[0].name not in new.get(node.module, ())
    ]
    assert len(migrated) > 150
    assert not missing, "\n".join(missing)


def test_every_member_of_a_class(old, new):
    known = {name: set(members) for names in new.values() for name, members in names.items()}
    classes = [name for kind in PACK.spec["kinds"].values() for name in kind.get("classes", ())]
    members = {}
    for (_, name), found in old.items():
        members.setdefault(name, set()).update(m for m in found if not m.startswith("__"))
    programs = {}
    for module, _, name in (dotted.rpartition(".") for dotted in classes):
        for member in sorted(members[name]):
            # One class stands for the others that inherit a member.
            kept = member in known.get(name, known["PdfWriter"])
            if not kept and (name.startswith("Pdf") or member not in programs):
                key = (name, member) if name.startswith("Pdf") else member
                programs[key] = f"from {module} import {name}\ndef f(x: {name}):\n    x.{member}\n"
    migrated = migrate(programs.values())
    missing = [
        program
        for program, tree in migrated.items()
        for node in ast.walk(tree.body[-1])
        if isinstance(node, ast.Attribute) and node.attr not in known[tree.body[0].names[0].name]
    ]
    assert len(migrated) > 100
    assert not missing, "\n".join(missing)
