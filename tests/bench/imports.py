"""Whether every import and module attribute of a project resolves after an upgrade pack has run.

The projects are only parsed. The libraries are imported, with no network.
"""

import ast
import json
import re
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from . import corpus, environments, suites, tables, tools
from .measure import measure


class Side(NamedTuple):
    python: str
    requirements: list[str]


class Libraries(NamedTuple):
    modules: str  # A pattern for the top-level modules that are judged.
    old: Side | None  # A name that fails here too is not counted.
    new: Side
    base: list[str]  # The distributions that a migrated project has without declaring them anew.
    target: float
    optional: tuple[str, ...] = ()  # Installed only for a project that declares them.


BACKPORTS = """audioop-lts crypt-r legacy-cgi looseversion packaging pyasynchat pyasyncore
    setuptools<82 standard-aifc standard-chunk standard-imghdr standard-mailcap standard-nntplib
    standard-pipes standard-smtpd standard-sndhdr standard-sunau standard-telnetlib standard-uu
    standard-xdrlib zombie-imp"""
PARTNERS = ("openai", "ollama", "anthropic", "pinecone", "experimental")
RARE_PARTNERS = ("aws", "qdrant", "google-vertexai", "litellm", "mongodb")
LIBRARIES = {
    "langchain": Libraries(
        "langchain(_(core|classic|community|text_splitters|{}))?|pydantic".format(
            "|".join([*PARTNERS, *RARE_PARTNERS]).replace("-", "_")
        ),
        None,
        Side(
            "3.11",
            [
                "langchain==1.7.1",
                "langchain-classic==1.1.0",
                "langchain-community==0.4.2",
                *(f"langchain-{name}" for name in PARTNERS),
            ],
        ),
        ["langchain", "langchain-core", "pydantic"],
        0.85,
        # langchain_community imports the first two in places, and does not ask for them.
        ("greenlet", "mypy-extensions", *(f"langchain-{name}" for name in RARE_PARTNERS)),
    ),
    "mcp": Libraries(
        "mcp|httpx2", Side("3.11", ["mcp[ws]==1.30.0"]), Side("3.11", ["mcp==2.4.1"]), ["mcp"], 0.85
    ),
    "stdlib": Libraries(
        "|".join(["pkg_resources", "looseversion", "imp", "distutils", *sys.stdlib_module_names]),
        Side("3.11", ["setuptools<80"]),
        Side("3.13", BACKPORTS.split()),
        [],
        0.75,
    ),
}

# Answers with the distributions that supply each name, or null for one that does not resolve.
PROBE = """
import importlib, importlib.metadata, json, sys, warnings
warnings.simplefilter("ignore")
supplied = importlib.metadata.packages_distributions() | {"distutils": ["setuptools"]}
def resolve(name):
    path, *rest = name.split(".")
    try:
        found = importlib.import_module(path)
        for part in rest:
            path += "." + part
            if isinstance(found, type(sys)):
                there = hasattr(found, part)
                found = getattr(found, part) if there else importlib.import_module(path)
    except (Exception, SystemExit):
        return None
    top = name.partition(".")[0]
    return [] if top in sys.stdlib_module_names else supplied.get(top, [])
answers = {name: resolve(name) for name in json.load(open(sys.argv[1]))}
json.dump(answers, open(sys.argv[1], "w"))
"""
NEVER_IMPORTED = ("antigravity", "this", "idlelib", "turtledemo", "__main__")


def entries():
    return corpus.entries(Path(__file__).with_name("imports.tsv"))


def run(chosen, regraft, *, mirror, out):
    """Tables, and whether each pack reached its target with no silent failure."""
    (out := out / "imports").mkdir(parents=True, exist_ok=True)
    rows, resolved, silent = [], {entry.pack: [] for entry in chosen}, []
    for entry in chosen:
        print(f"imports {entry.name}", file=sys.stderr)
        libraries, original = LIBRARIES[entry.pack], corpus.original(entry, mirror).root
        before = names_in(original, libraries.modules)
        with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
            root = corpus.throwaway(original, Path(scratch, "project"))
            attempt = tools.apply_in(regraft, entry.pack, root)
            after, declared = names_in(root, libraries.modules), _declared(root, attempt.output)
        (out / f"{entry.slug}.diff").write_bytes(attempt.diff.encode("latin-1"))
        (out / f"{entry.slug}.json").write_text(attempt.output, "utf-8")
        old = _probe(entry.pack, "old", before) if libraries.old else {}
        more = [name for name in libraries.optional if name in declared]
        new = _probe(entry.pack, "new", before | after, more)
        broken = {name for name in old if old[name] is None}
        unmigrated = failing(before - broken, new, [*libraries.base, *_declared(original, "")])
        left = failing(after - broken, new, [*libraries.base, *declared])
        resolved[entry.pack].append((not unmigrated, not left))
        silent += [entry.name] * bool(left and attempt.exit == 0)
        outcome = attempt.crash or " ".join([str(attempt.exit), *attempt.holds])
        rows.append([entry.pack, entry.name, len(unmigrated), len(left), outcome])
        (out / f"{entry.slug}.left").write_text("".join(f"{name}\n" for name in left))
    totals = [
        [pack, *(f"{sum(column)}/{len(found)}" for column in zip(*found, strict=True))]
        for pack, found in resolved.items()
    ]
    text = tables.table(["Pack", "Project", "Fail unmigrated", "Fail after", "Exit"], rows)
    text += "\n\n" + tables.table(["Projects where all resolve", "Unmigrated", "regraft"], totals)
    text += f"\n\nExit 0 with a name that fails: {', '.join(silent) or 'none'}."
    shares = {pack: sum(ours for _, ours in found) / len(found) for pack, found in resolved.items()}
    return text, not silent and all(shares[pack] >= LIBRARIES[pack].target for pack in shares)


def failing(names, answers, declared):
    """Those that do not resolve, or only through a distribution that nothing asks for."""
    return sorted(
        name
        for name in names
        if answers[name] is None
        or (answers[name] and {_normal(found) for found in answers[name]}.isdisjoint(declared))
    )


def names_in(root, modules):
    """The dotted names that a project takes from these modules, with no fallback of its own."""
    found = set()
    for path in root.rglob("*.py"):
        if path.name == "setup.py" or {".regraft", "site-packages"} & {*path.parts}:
            continue  # A build has its own environment, and a virtualenv is not the project's.
        try:
            tree = ast.parse(path.read_bytes())
        except (SyntaxError, ValueError):
            continue
        own = {
            beside.stem
            for folder in {root, root / "src", path.parent}
            if folder == root or not (folder / "__init__.py").exists()
            for beside in folder.glob("*")
        }
        found |= {name for name in _names(tree) if name.partition(".")[0] not in own}
    wanted = (name for name in found if re.fullmatch(modules, name.partition(".")[0]))
    return {name for name in wanted if set(name.split(".")).isdisjoint(NEVER_IMPORTED)}


def _names(tree):
    nodes, bound = list(_unguarded(tree)), {}
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import) else ():
            yield alias.name
            top = alias.name.partition(".")[0]
            bound[alias.asname or top] = alias.name if alias.asname else top
        if isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                yield f"{node.module}.{alias.name}".removesuffix(".*")
                bound[alias.asname or alias.name] = f"{node.module}.{alias.name}"
    stores = (n for n in ast.walk(tree) if isinstance(getattr(n, "ctx", None), ast.Store))
    rebound = {getattr(node, "id", None) for node in stores}
    rebound |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            head, _, rest = ast.unparse(node).partition(".")
            if head in bound and head not in rebound and re.fullmatch(r"[\w.]+", rest):
                yield f"{bound[head]}.{rest}"


def _unguarded(node):
    """Every node but those under a test of the version or of a name, or a handler of its lack."""
    tests = [node.test] if isinstance(node, (ast.If, ast.IfExp)) else []
    tests += [handler.type or ast.Name("ImportError") for handler in getattr(node, "handlers", ())]
    choosing = r"version_info|\bPY\d|hasattr|ImportError|ModuleNotFoundError|AttributeError"
    if not any(re.search(choosing, ast.unparse(test)) for test in tests):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _unguarded(child)


def _normal(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def _declared(root, output):
    """The words of the project's manifests, and of the commands that the run printed."""
    names = ("*requirements*.txt", "pyproject.toml", "setup.py", "setup.cfg", "Pipfile")
    texts = [path.read_text("latin-1") for name in names for path in root.rglob(name)]
    texts += re.findall(r'"command": (".*")', output)
    return {_normal(word) for text in texts for word in re.findall(r"[\w.-]+", text)}


def _probe(pack, side, names, more=()):
    python, requirements = getattr(LIBRARIES[pack], side)
    requirements = [*requirements, *more]
    home = environments.environment(f"imports-{pack}-{side}", requirements, python=python)
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        (answers := Path(scratch, "names.json")).write_text(json.dumps(sorted(names)))
        command = [environments.program(home, "python"), "-I", "-c", PROBE, answers]
        done = measure([*suites.loopback_only(), *command], Path(scratch), timeout=900)
        if done.exit != 0:
            raise environments.SetupError(f"The probe of {pack} failed:\n{done.stderr[-1500:]}")
        return json.loads(answers.read_text())
