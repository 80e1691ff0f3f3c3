"""Migrates real projects with an upgrade pack, and imports each name that they then take.

python -m tests.bench.imports --pack ID [--list FILE] [--only NAME]... [--mirror DIR]

No project is run. Its imports and module attributes are looked up on the new releases.
"""

import argparse
import ast
import json
import re
import subprocess
import tempfile
import warnings
from pathlib import Path
from typing import NamedTuple

from . import cache, corpus, environments
from .suites import loopback_only
from .tools import TIME_LIMIT, Regraft, apply_in

LIST = Path(__file__).with_name("upgrade_corpus.tsv")


class Target(NamedTuple):
    modules: str  # A pattern for the top modules that are judged.
    requirements: list[str]
    given: set[str]  # Any other distribution counts only if the project or the run names it.
    python: str | None = None


TARGETS = {
    "langchain": Target(
        r"langchain(_(core|classic|community|text_splitters|openai|ollama|anthropic|experimental"
        r"|pinecone))?|pydantic",
        [
            *("langchain==1.7.1", "langchain-classic==1.1.0", "langchain-community==0.4.2"),
            *("langchain-openai", "langchain-ollama", "langchain-anthropic", "langchain-pinecone"),
            "langchain-experimental",
        ],
        {"langchain", "langchain-core", "pydantic"},
    ),
}

LOOKUP = """
import importlib, importlib.metadata, inspect, json, sys, warnings

warnings.simplefilter("ignore")
owners = importlib.metadata.packages_distributions()

def look_up(name):
    top, *rest = name.split(".")
    found, path = importlib.import_module(top), top
    for part in rest:
        if not inspect.ismodule(found) or part == "*":
            break
        path += "." + part
        try:
            found = importlib.import_module(path)
        except ModuleNotFoundError as error:
            if error.name != path:
                raise
            found = getattr(found, part)

answers = {}
for name in json.load(sys.stdin):
    try:
        look_up(name)
        answers[name] = ["", owners.get(name.partition(".")[0], [""])[0]]
    except BaseException as error:
        answers[name] = [repr(error)[:120], ""]
print("\\n" + json.dumps(answers))
"""


def trees(root):
    """Each Python file, and each notebook as one module without its magics."""
    for path in sorted(root.rglob("*")):
        if path.suffix not in (".py", ".ipynb") or ".regraft" in path.parts or not path.is_file():
            continue
        try:
            sources = [path.read_bytes()]
            if path.suffix == ".ipynb":
                cells = (c for c in json.loads(sources[0])["cells"] if c["cell_type"] == "code")
                sources = [
                    re.sub(r"(?m)^(\s*)[%!].*", r"\1pass", "".join(c["source"])) for c in cells
                ]
        except (ValueError, KeyError):
            continue
        yield ast.Module([line for source in sources for line in _statements(source)], [])


def _statements(source):
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source).body
    except (SyntaxError, ValueError):
        return []


def names_in(tree):
    """What it imports and reads off those imports, but for a `try` with another import to go to."""
    spared, bound, found = set(), {}, set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and any(
            isinstance(part, (ast.Import, ast.ImportFrom))
            for handler in node.handlers
            for part in ast.walk(handler)
        ):
            choices = [node.body, *(handler.body for handler in node.handlers)]
            found.add(tuple(frozenset(names_in(ast.Module(lines, []))) for lines in choices))
            spared.update(part for lines in choices for line in lines for part in ast.walk(line))
        elif node in spared:
            continue
        elif isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                bound[alias.asname or top] = alias.name if alias.asname else top
                found.add(alias.name)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                bound[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                found.add(f"{node.module}.{alias.name}")
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            first, _, rest = (text := ast.unparse(node)).partition(".")
            if first in bound and re.fullmatch(r"[\w.]+", text):
                found.add(f"{bound[first]}.{rest}")
    return found


def flat(names):
    for name in names:
        yield from [name] if isinstance(name, str) else (n for side in name for n in flat(side))


def failing(names, fails):
    """A tuple holds the sides of a `try`, of which one must work."""
    for name in names:
        if isinstance(name, str):
            yield from [name] * fails(name)
        elif all(sides := [list(failing(side, fails)) for side in name if side]):
            yield from sides[0] if sides else ()


def survey(entry, pack, mirror, time_limit):
    """The names before and after the run, and the text in which a distribution may be named."""
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        root = corpus.throwaway(corpus.original(entry, mirror).root, Path(scratch, "project"))
        before = {name for tree in trees(root) for name in names_in(tree)}
        attempt = apply_in(Regraft(), pack, root, time_limit)
        after = {name for tree in trees(root) for name in names_in(tree)}
        lists = re.compile(r"(?i)require|pyproject|setup\.|pipfile|environment|metadata|\.ipynb")
        paths = (p for p in root.rglob("*") if lists.search(p.name) and p.is_file())
        text = " ".join(
            [attempt.output, *(p.read_text("latin-1").replace("\0", "") for p in paths)]
        )
    (cache.folder("imports") / f"{entry.slug}.diff").write_text(attempt.diff, "latin-1")
    (cache.folder("imports") / f"{entry.slug}.json").write_text(attempt.output, "utf-8")
    return before, after, attempt, text.lower()


def look_up(target, pack, names):
    root = environments.environment(f"imports-{pack}", target.requirements, python=target.python)
    command = [*loopback_only(), environments.program(root, "python"), "-I", "-c", LOOKUP]
    with tempfile.TemporaryDirectory() as empty:
        done = subprocess.run(
            command, input=json.dumps(names), cwd=empty, capture_output=True, text=True, check=True
        )
    return json.loads(done.stdout.splitlines()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", required=True, choices=TARGETS)
    parser.add_argument("--list", default=LIST, help="a table like upgrade_corpus.tsv")
    parser.add_argument("--only", action="append", help="a part of a project's name")
    parser.add_argument("--mirror", help="a folder of clones, named OWNER+NAME")
    parser.add_argument("--time-limit", type=float, default=TIME_LIMIT)
    options = parser.parse_args()
    target = TARGETS[options.pack]
    entries = [
        entry
        for entry in corpus.entries(options.list)
        if entry.pack == options.pack and any(part in entry.name for part in options.only or [""])
    ]
    surveys = [survey(e, options.pack, options.mirror, options.time_limit) for e in entries]
    every = {name for before, after, *_ in surveys for name in flat(before | after)}
    judged = [name for name in every if re.fullmatch(target.modules, name.partition(".")[0])]
    answers = look_up(target, options.pack, sorted(judged))

    print("| Project | Failing before | Failing after | Exit | Holds |\n|---|---|---|---|---|")
    resolved = silent = 0
    for entry, (before, after, attempt, text) in zip(entries, surveys, strict=True):

        def fails(name, text=text):
            error, owner = answers.get(name, ("", ""))
            owner = owner.lower().replace("_", "-")
            is_named = not owner or owner in target.given or owner in text
            return bool(error) or not (is_named or f"\n{owner}" in text.replace("_", "-"))

        was = set(failing(before, lambda name: bool(answers.get(name, [""])[0])))
        left = sorted(set(failing(after, fails)))
        resolved += not left
        silent += bool(left) and attempt.exit == 0
        shown = f"{len(left)}: {', '.join(left[:3])}" if left else "0"
        holds = attempt.crash or ", ".join(attempt.holds)
        print(f"| {entry.name} | {len(was)} | {shown} | {attempt.exit} | {holds} |")
    print(f"\nEverything resolves in {resolved} of {len(entries)} projects.")
    print(f"{silent} exit with 0 although a name fails.")


if __name__ == "__main__":
    main()
