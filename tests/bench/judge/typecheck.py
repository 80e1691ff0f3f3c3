"""New pyright errors about the new library."""

import ast
import json
import os
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath

from .. import environments
from . import sources
from .verdict import changed

PACKAGE = {"gemini": "google/genai", "openai": "openai", "pypdf": "pypdf"}
# Errors that name something which is not there when the program runs. The rest (a value that
# may be None, a plain dict for a TypedDict) say that the new library has stricter annotations.
FAILS_WHEN_RUN = re.compile(
    r"reportAttributeAccessIssue: (Cannot access|.* is not a known attribute|.* unknown import)"
    r"|reportAttributeAccessIssue: Cannot assign(?s:.*)(is unknown|no defined setter)"
    r"|reportCallIssue: (?!No overloads for \"(__\w+__|join|write|open)\")"
    r"|reportIndexIssue: .*method not defined"
    r"|reportGeneralTypeIssues: .*(not iterable|not awaitable|cannot be used with|exception class)"
    r"|reportMissingImports|reportUndefinedVariable"
)
# Declared types that stand for any value, or for one arm of a nested list: they prove nothing.
VAGUE_TYPE = re.compile(r'(class |type |: )"(object|PdfObject|list\[Destination[^"]*)"')
# A module made by hand, as tests make their fakes, takes any attribute.
SET_ON_MODULE = re.compile(r'Cannot assign to attribute "\w+" for class "ModuleType"')


class Checker:
    def __init__(self, pack):
        self.pack = pack
        self.pyright = environments.environment("pyright", [environments.PYRIGHT])
        pins = [environments.NEW_LIBRARY[pack]]
        self.library = environments.environment(f"{pack}-typed", pins, finish=_loosen_overloads)
        package = environments.site_packages(self.library) / PACKAGE[pack]
        code = b"\n".join(path.read_bytes() for path in package.rglob("*.py"))
        self.classes = {name.decode() for name in re.findall(rb"(?m)^class (\w+)", code)}
        self.records, self.old_members = set(), set()
        if pack == "openai":
            old = environments.environment("openai-names", [environments.OLD_OPENAI])
            old = environments.site_packages(old) / "openai"
            self.records = _found(r"class (\w+)", package, "types/**/*.py", "_exceptions.py")
            members = ("openai_object.py", "error.py", "api_resources/**/*.py")
            self.old_members = _found(r"(?:def |self\.)(\w+)", old, *members) | set(dir(dict))

    def check(self, migrations):
        """For each (before, after), a dict of `errors` and of `notes` on stricter annotations.

        One pyright process takes them all, because reading the library is most of its time.
        """
        projects = []
        for before, after in migrations:
            paths = _affected(before, after)
            projects += [(before, paths), (after, paths)]
        found = self._diagnostics(projects)
        return [
            self._compare(before, after, found[2 * index], found[2 * index + 1])
            for index, (before, after) in enumerate(migrations)
        ]

    def _compare(self, before, after, old, new):
        known = Counter((path, message) for path, _, message in old)
        result = {"errors": [], "notes": []}
        for path, line, message in new:
            known[path, message] -= 1
            if known[path, message] >= 0:
                continue
            text = sources.module_text(path, after[path]).split("\n")[line]
            edited = text not in sources.module_text(path, before.get(path, b"")).split("\n")
            named = set(re.findall(r"\w+", " ".join(re.findall(r'"(.*?)"', message))))
            if edited or named & self.classes or PACKAGE[self.pack].split("/")[-1] in named:
                first = message.splitlines()[0]
                fails = FAILS_WHEN_RUN.match(message) and not VAGUE_TYPE.search(first)
                fails = fails and not SET_ON_MODULE.search(first)
                fails = fails and not self._as_before(first, before.get(path, b""))
                result["errors" if fails else "notes"].append(f"{path}:{line + 1} {first[:240]}")
        return result

    def _as_before(self, message, original):
        """The original read this attribute of a result or error, and neither library defines it.

        Both then give what the service sent under that name, or raise AttributeError.
        """
        read = re.search(r'access attribute "(\w+)" for class "(\w+)"', message)
        if not read or read[2] not in self.records or read[1] in self.old_members:
            return False
        return bool(re.search(rf"\.{read[1]}\b".encode(), original))

    def _diagnostics(self, projects):
        with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
            root, checked, places = Path(scratch).resolve(), {}, []
            for index, (files, paths) in enumerate(projects):
                home = root / f"project{index}"
                for path, data in files.items():
                    if path.endswith(".py") or path in paths:
                        target = home / _importable(path)
                        target.parent.mkdir(parents=True, exist_ok=True)
                        target.write_text(sources.module_text(path, data), "utf-8", "replace")
                        if path in paths:
                            checked[target] = (index, path)
                places.append({"root": home.name, "extraPaths": [f"{home.name}/src"]})
            found = defaultdict(list)
            for item in self._pyright(root, checked, places) if checked else []:
                if item["severity"] == "error" and Path(item["file"]) in checked:
                    index, path = checked[Path(item["file"])]
                    message = f"{item.get('rule')}: {item['message']}"
                    found[index].append((path, item["range"]["start"]["line"], message))
            return found

    def _pyright(self, root, checked, places):
        settings = {
            "include": [path.relative_to(root).as_posix() for path in checked],
            "exclude": ["nothing"],  # The default leaves out folders that start with a dot.
            "executionEnvironments": places,
            "typeCheckingMode": "basic",
            "enableTypeIgnoreComments": False,
            "reportUndefinedVariable": "error",
        }
        (root / "pyrightconfig.json").write_text(json.dumps(settings))
        command = [environments.program(self.pyright, "python"), "-m", "pyright", "--outputjson"]
        command += ["--pythonpath", environments.program(self.library, "python"), "-p", root]
        variables = {**os.environ, "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
        variables.pop("PYTHONPATH", None)
        done = subprocess.run(command, capture_output=True, env=variables)
        if done.returncode not in (0, 1):
            raise environments.SetupError(f"pyright failed: {done.stderr.decode()[-1500:]}")
        report = json.loads(done.stdout)
        if report["summary"]["filesAnalyzed"] < len(checked):
            raise environments.SetupError(f"pyright left files out: {report['summary']}")
        return report["generalDiagnostics"]


def _found(pattern, package, *globs):
    texts = [path.read_text("utf-8") for glob in globs for path in package.glob(glob)]
    return set(re.findall(pattern, "\n".join(texts)))


def _importable(path):
    """pyright reads `include` as patterns, and takes only .py files."""
    return re.sub(r"[*?]", "_", path) + ("" if path.endswith(".py") else ".py")


def _affected(before, after):
    """The changed Python files, and those that import one: results flow into them."""
    paths = {path for path in changed(before, after) if sources.is_python(path, after[path])}
    if not paths:
        return paths
    names = {PurePosixPath(path.removesuffix("/__init__.py")).stem for path in paths}
    imports = re.compile(rf"(?m)^\s*(from|import) .*\b({'|'.join(map(re.escape, names))})\b")
    modules = [path for path in after if path.endswith(".py")]
    return paths | {path for path in modules if imports.search(sources.decode(after[path]))}


def _loosen_overloads(root):
    """Let openai's overloads accept any argument but those that decide the result's type.

    Most programs pass `messages` as plain dicts. No overload then fits, the result's type is
    unknown, and pyright would say nothing about how the result is read.
    """
    for path in environments.site_packages(root).glob("openai/resources/**/*.py"):
        if b"@overload" not in path.read_bytes():
            continue
        tree = ast.parse(path.read_bytes())
        deciding = ("stream", "response_format") if "audio" in path.parts else ("stream",)
        for node in ast.walk(tree):
            if "overload" in map(ast.unparse, getattr(node, "decorator_list", [])):
                for parameter in node.args.kwonlyargs:
                    if parameter.arg not in deciding:
                        parameter.annotation = ast.Name("object")
                    elif parameter.arg == "stream" and ast.unparse(parameter.annotation) == "bool":
                        node.returns = ast.Name("Any")  # Either kind: the program knows which.
        tree.body.append(ast.parse("from typing import Any").body[0])
        path.write_text(ast.unparse(tree), "utf-8")
