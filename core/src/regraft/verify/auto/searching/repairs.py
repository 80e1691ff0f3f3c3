"""Changes to a driver that may get the old program past an error."""

from __future__ import annotations

import ast
import json
import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from regraft.verify.auto.driver import Code, Driver
from regraft.verify.auto.finding.outline import (
    Outline,
    code_of,
    imports_of,
    is_under,
    last_name,
    names_in,
)
from regraft.verify.auto.finding.shapes import Reader, Shape, shape_of
from regraft.verify.auto.finding.values import json_for, kind_near
from regraft.verify.auto.searching.notes import Error, Notes

# Without these, what is under test would be gone.
NEVER_FAKED = (
    "flask",
    "quart",
    "fastapi",
    "starlette",
    "django",
    "streamlit",
    "pytest",
    "pydantic",
)
# The parts of the standard library that lead outside.
STANDARD = ("subprocess", "urllib.request", "socket", "sqlite3", "ftplib", "winreg", "winsound")
OF_PARSING = ("JSONDecodeError", "ValueError", "KeyError", "IndexError", "SyntaxError")
MOST_ERRORS = 3


class Repairs:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._library = outline.library
        # What the migration began to import is for the new library, which needs the real thing.
        self._brought_in = {
            name.partition(".")[0]
            for path, tree in outline.new.trees.items()
            for _, name in {*imports_of(tree)} - {*imports_of(outline.trees.get(path, ast.Pass()))}
        } - {name.partition(".")[0] for name in outline.library}

    def of(self, driver: Driver, notes: Notes) -> Iterator[Driver]:
        """The likeliest first."""
        errors = [error for error in notes.errors if error.type != "SystemExit"]
        # What ended the run, and then what was caught on the way, which is often its cause.
        errors = errors if notes.finished else [*errors[-1:], *errors[:-1]]
        for error in list({error.through[0]: error for error in errors}.values())[:MOST_ERRORS]:
            node = self._outline.statement_at(*error.through[0]) or ast.Pass()
            yield from _without_pillow(driver) if error.subject == "PIL" else ()
            yield from self._for_file(driver, error, node)
            yield from _for_number(driver, error, notes)
            yield from self._for_fake(driver, error, node, notes)
            yield from self._for_package(driver, error, node, notes)
            if notes.requests and not error.in_library:
                yield from self._for_reply(driver, error, notes)
        if failed := notes.of("failed"):
            yield replace(driver, skip=(*driver.skip, *failed))

    def _for_package(
        self, driver: Driver, error: Error, node: ast.AST, notes: Notes
    ) -> Iterator[Driver]:
        """Fake a package that cannot be imported, or that cannot do its work here."""
        path = error.through[0][0]
        if path not in self._outline.trees:
            modules = [str(error.subject)] if error.type == "ModuleNotFoundError" else []
        elif isinstance(node, ast.ImportFrom) and node.level:
            modules = []
        elif isinstance(node, ast.Import | ast.ImportFrom):
            modules = [name for _, name in imports_of(node)]
            modules = (
                [str(node.module)]
                if isinstance(node, ast.ImportFrom) and self._can_fake(str(node.module))
                else modules
            )
        else:
            tops = {module.partition(".")[0] for module in error.called}
            named = names_in(node) if not error.in_library else set()
            loaded = (self._outline.trees[other] for other in self._outline.loaded_by(path))
            imports = [pair for tree in loaded for pair in imports_of(tree)]
            modules = [n for _, n in imports if n.partition(".")[0] in tops]
            modules = modules or [name for bound, name in imports if bound in named]
            modules = [next(filter(self._can_fake, _prefixes(name)), "") for name in modules]
        if fake := [module for module in modules if self._can_fake(module)]:
            yield driver.set(fake=[*fake, *filter(self._can_fake, notes.of("not installed"))])
        elif error.type == "ModuleNotFoundError" and self._outline.is_own(str(error.subject)):
            yield driver.set(fake=[str(error.subject)])  # Such as settings that git ignores.

    def _can_fake(self, module: str) -> bool:
        top = module.partition(".")[0]
        related = is_under(module, self._library) or any(
            is_under(m, [module]) for m in self._library
        )
        if related or top in NEVER_FAKED or top in self._brought_in or not top:
            return False
        if top in sys.stdlib_module_names:
            return is_under(module, STANDARD)
        return not self._outline.is_own(module)

    def _for_file(self, driver: Driver, error: Error, node: ast.AST) -> Iterator[Driver]:
        confined = re.search("Read-only file system|Permission denied", error.message)
        if (error.type == "FileNotFoundError" or confined) and "subprocess" not in error.called:
            named = re.findall(r"'([^']+)'", error.message)
            if name := error.subject or next(iter(named), None):
                is_folder = bool(names_in(node) & {"listdir", "scandir", "iterdir", "chdir"})
                yield from self.providing(driver, str(name) + "/" * is_folder, *error.through[0])

    def providing(self, driver: Driver, name: str, path: str, line: int) -> Iterator[Driver]:
        """With the file `name`, which this line looked for. A folder ends with `/`."""
        folder = driver.setup.get("folder", ".")
        if name.startswith("{root}/"):
            name = posixpath.relpath(name.removeprefix("{root}/"), folder) + "/" * name.endswith(
                "/"
            )
        name = name.replace("{scratch}/home", "~")
        if name.startswith("{") or path not in self._outline.trees:
            return
        home = posixpath.dirname(driver.path)
        beside = posixpath.normpath(posixpath.join(home, name))
        if home and any(f"{file}/".startswith(f"{beside}/") for file in self._outline.files):
            yield driver.set(folder=home)
        if name.endswith("/"):
            name += f"sample.{kind_near(self._outline.trees[path])}"
        if not name.endswith((".json", ".jsonl", ".yaml", ".yml")):
            yield driver.set(files={name: None})
            return
        # One module may read several files, each in a function of its own.
        readers, shape = ("load", "loads", "safe_load"), Shape()
        if function := self._outline.function_at(path, line):
            reader = Reader(self._outline, lambda node: shape if _is_call(node, readers) else None)
            reader.read(path, [function.node], {})
            yield from [driver.set(files={name: json_for(shape)})] if shape.members() else ()
        yield driver.set(files={name: _wanted_json(self._outline, (path,), readers)})

    def _for_fake(
        self, driver: Driver, error: Error, node: ast.AST, notes: Notes
    ) -> Iterator[Driver]:
        """Give real data where a fake was not enough."""
        made = [q for q in notes.of("questions") if q[1] == "value" and q[3] == error.through[0][0]]
        made = [question[0] for question in made if question[4] <= error.through[0][1] + 3]
        function = self._outline.function_at(*error.through[0])
        name = f'"sample.{kind_near(function.node if function else node)}"'
        if re.search("bytes-like|buffer|must be bytes", error.message):
            values = [Code(f"sample_bytes({name})")]
        elif error.type == "FileNotFoundError" and error.subject in made:
            values, made = [Code(f"upload({name})")], [str(error.subject)]
        elif "Fake" in error.message or error.type == "JSONDecodeError":
            values = [Code('"{}"'), Code("1"), Code("[]")][error.type != "JSONDecodeError" :]
        else:
            return
        data = "read|content|download|bytes|getvalue|data"
        made.sort(
            key=lambda name: (bool(re.search(data, name.rpartition(".")[2])), name.endswith(")"))
        )
        for question in made[:-4:-1]:
            yield from (driver.set(given={question: value}) for value in values[:2])

    def _for_reply(self, driver: Driver, error: Error, notes: Notes) -> Iterator[Driver]:
        """Have the stand-in say something that the program can parse."""
        if error.type in (*OF_PARSING, "TypeError", "AttributeError", "ValidationError"):
            yield from (driver.set(replies={"": text}) for text in self.replies(driver, notes))

    def replies(self, driver: Driver, notes: Notes) -> list[str]:
        paths = sorted({path for path, _ in notes.lines if path in self._outline.trees})
        code = " ".join(code_of(self._outline.trees[path]) for path in paths)
        found = [_wanted_json(self._outline, tuple(paths), ("loads",))] if "loads(" in code else []
        shown = [
            json.dumps(value) for text in _texts(notes.requests[-1]) for value in _json_in(text)
        ]
        # The instructions come first, and the data that they are about comes last.
        found = sorted({*shown[:1], *shown[-1:], *found}, key=lambda text: (-len(text), text))
        found += [f"```json\n{text}\n```" for text in found[:1] if "```" in code]
        prompt = max(_texts(notes.requests[-1]), key=len, default="")
        if re.search(r"(?i)\bjson (list|array)|\b(list|array) of", prompt):
            found += [f"[{text}]" for text in shown[:1] if text[0] == "{"]
        # A prompt that dictates a format usually shows it, so the prompt itself may parse.
        return [*found, "1", *([prompt] if len(prompt) < 3000 else [])]


@cache
def _wanted_json(outline: Outline, paths: tuple[str, ...], readers: tuple[str, ...]) -> str:
    return json_for(shape_of(outline, paths, lambda node: _is_call(node, readers)))


def _is_call(node: ast.expr, names: Sequence[str]) -> bool:
    return isinstance(node, ast.Call) and last_name(node) in names


def _for_number(driver: Driver, error: Error, notes: Notes) -> Iterator[Driver]:
    """Answer with numbers where words could not be read as such."""
    if re.search("invalid literal for int|convert string to float", error.message):
        for name, value in driver.setup.get("variables", {}).items():
            yield from [driver.set(variables={name: "1"})] if repr(value) in error.message else ()
        asked = [q[0] for q in notes.of("questions") if q[1] == "text" and q[2] != "1"]
        yield from (driver.set(given={q: text}) for q in asked[-1:] for text in ("1", "0", "1 2"))


def _without_pillow(driver: Driver) -> Iterator[Driver]:
    changed = driver
    for number, slot in enumerate(driver.slots):
        if slot.options[0] == "sample_image()":
            changed = changed.picking(number, slot.options[1])
    yield changed


def _prefixes(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)


def _json_in(text: str) -> Iterator[Any]:
    """The examples of JSON that a prompt holds."""
    end = 0
    for opening in re.finditer(r'\{\s*"|\[\s*[{"]', text):
        with suppress(ValueError):
            if opening.start() >= end:
                value, end = json.JSONDecoder(strict=False).raw_decode(text, opening.start())
                yield value


def tools_offered(data: Any, inside: bool = False) -> Iterator[str]:
    """The names of the tools in a request."""
    if isinstance(data, dict) and inside and isinstance(data.get("name"), str):
        yield data["name"]
    elif isinstance(data, dict):
        for key, item in data.items():
            yield from tools_offered(item, inside or key in ("tools", "functions"))
    elif isinstance(data, list):
        for item in data:
            yield from tools_offered(item, inside)
