"""Requirements in Python code: `setup()`, calls that run pip, magics and script headers."""

from __future__ import annotations

import ast
import re
from functools import lru_cache

from regraft.manifests.declaration import (
    BrokenManifest,
    Contents,
    Declaration,
    Role,
    Span,
    name_pattern,
    parse_requirement,
    read_requirement,
)
from regraft.manifests.formats.commands import INSTALL, read_commands, read_script
from regraft.manifests.formats.requirements import read_requirements
from regraft.manifests.formats.strings import Reached, Strings
from regraft.source.document import EXPORTED, Source, Unreadable, load_source
from regraft.source.outline import parent

_SETUP_LISTS = ("install_requires", "extras_require", "tests_require", "setup_requires")
_FOR_PIP = ("pip", "pip_requirements", "extra_pip_requirements")  # Of Ray and MLflow.
_FOR_A_HOST = ("requirements", "packages_to_install")
_RUNNERS = {"system", "popen", "Popen", "run", "call", "check_call", "check_output", "main"}
_RUNNERS |= {"getoutput", "getstatusoutput", "run_commands", "create_subprocess_exec"}
_INSTALLERS = r"(?:session|s|micropip|piplite)\.install|.*\.(?:uv_)?pip_install"
_WRITES_REQUIREMENTS = r"\s*%%writefile .*requirements.*\.txt"
_LOOKUPS = r"(?:.*metadata\.)?(?:version|distribution)|.*metadata\.metadata|.*get_distribution"
# Any other function that installs a package, or asks whether it is there.
_BY_NAME = r"pkg_resources\.require|(?:.*[._])?install(?:ed|_\w+)?"


@lru_cache(maxsize=16)
def parse_python(path: str, raw: bytes) -> tuple[Source, Strings]:
    """Kept, since each pack asks about the same few files, and again for each draft."""
    source = load_source(path, raw)
    if isinstance(source, Unreadable):
        raise BrokenManifest(source.message)
    return source, Strings(source.tree)


def read_python(source: Source, strings: Strings, old_name: str, new_name: str) -> Contents:
    reader = _Reader(source, strings, old_name, new_name)
    for node in reader.strings.nodes:
        if isinstance(node, ast.Call):
            reader.call(node)
        elif isinstance(node, (ast.List, ast.Tuple)):
            reader.command(node.elts)
    is_setup = source.path.rpartition("/")[2] == "setup.py"
    if is_setup:
        reader.setup()
    reader.hosted()
    reader.add(Contents(reader.by_name))
    reader.strays(is_setup)
    if "-" in old_name and old_name != new_name and not is_setup:
        reader.bare_names()
    for start, end in _shell_spans(source):
        if head := re.compile(_WRITES_REQUIREMENTS).match(source.text, start, end):
            reader.add(read_requirements(" " * head.end() + source.text[head.end() : end]))
        elif INSTALL.search(source.text, start, end):
            reader.add(read_script(" " * start + source.text[start:end]))
    if re.search(EXPORTED, source.raw) and not source.is_notebook:
        reader.add(read_script(_uncommented_magics(source.text)))
    if "# /// script" in source.text:
        from regraft.manifests.formats.toml import read_script_header

        reader.add(Contents(read_script_header(source.text)))
    return Contents(list(reader.found.values()), tuple(reader.includes))


def _shell_spans(source: Source) -> list[Span]:
    """What a notebook hands to the shell. Masks that touch are one command or one cell."""
    joined: list[Span] = []
    for start, end in sorted([*source.masked, *(cell[:2] for cell in source.unparsed)]):
        if joined and not source.text[joined[-1][1] : start].strip():
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _uncommented_magics(text: str) -> str:
    """The commands that a notebook saved as a script keeps in comments. All else is blank."""
    lines = []
    for line in text.splitlines(keepends=True):
        margin = re.match(r"[ \t]*# ?(?:MAGIC |(?=[!%]))", line)
        kept = line[margin.end() :] if margin else line[len(line.rstrip("\r\n")) :]
        lines.append(kept.rjust(len(line)))
    return "".join(lines)


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _comes_with_code(value: ast.expr) -> bool:
    """Whether a keyword belongs to a call that is also given a function of this project to run."""
    keyword = parent(value)
    call = parent(keyword) if keyword else None
    if not isinstance(call, ast.Call):
        return False
    decorates = call in getattr(parent(call), "decorator_list", ())
    return decorates or any(given.arg == "python_callable" for given in call.keywords)


def _word(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _as_lookup(found: Declaration) -> Declaration:
    return found._replace(role="lookup", style="name", separator="")


def _split_at(text: ast.AST) -> str:
    """What parts the items in `"a b".split()` or `"a,b".split(",")`."""
    method = parent(text)
    call = parent(method) if method and getattr(method, "attr", "") == "split" else None
    if not isinstance(call, ast.Call):
        return ""
    mark = _word(call.args[0])[:1] if call.args else " "
    return mark if mark in (" ", ",", ";") else ""


def _has_a_version(key: ast.Constant) -> bool:
    """Whether it is the key in `{"name": ">=1.0"}`."""
    table = parent(key)
    entries = zip(table.keys, table.values, strict=True) if isinstance(table, ast.Dict) else ()
    return any(k is key and re.match(r"[<>=~]*\d", _word(value)) for k, value in entries)


class _Reader:
    def __init__(self, source: Source, strings: Strings, old_name: str, new_name: str) -> None:
        self.source = source
        self.old_name = old_name
        self.new_name = new_name
        self.strings = strings
        self.own_runners = self.strings.functions_using(_RUNNERS)
        self.found: dict[Span, Declaration] = {}
        self.includes: list[str] = []
        self.by_name: list[Declaration] = []  # Added last, as any other reading knows more.

    def add(self, contents: Contents) -> None:
        self.includes += contents.includes
        for declaration in contents.declarations:
            self.found.setdefault(declaration.name_at, declaration)

    def call(self, node: ast.Call) -> None:
        name = _dotted(node.func)
        if re.fullmatch(_INSTALLERS, name):
            self._packages(node.args)
        elif name.endswith("run_line_magic") and len(node.args) == 2:
            self._magic(_word(node.args[0]), node.args[1])
        elif re.fullmatch(_LOOKUPS, name) and node.args:
            if not _word(node.args[0]):
                self._by_name(node.args[0])
            elif found := self._declaration(Reached(node.args[0], None, direct=True)):
                self.add(Contents([_as_lookup(found)]))
        elif name.rpartition(".")[2] in _RUNNERS or name in self.own_runners:
            self.command(node.args)
            for argument in node.args if name.endswith("run_commands") else node.args[:1]:
                self._command_text(argument)
        elif re.fullmatch(_BY_NAME, name) and node.args:
            self._by_name(node.args[0])

    def _magic(self, name: str, line: ast.expr) -> None:
        """`%pip install x`, as nbconvert writes it."""
        start, end = self._inside(line)
        code = f"{name} ".rjust(start) + self.source.text[start:end]
        self.add(read_commands(code, 0, len(code), embedded=True))

    def hosted(self) -> None:
        """What a host installs before it runs this code: an Airflow task, an Odoo module."""
        for key, value in self.strings.settings():
            if key == "external_dependencies":  # Older releases import these names.
                self._by_name(value)
            elif key in _FOR_PIP or (key in _FOR_A_HOST and _comes_with_code(value)):
                self._packages([value])
        # The front matter of an Open WebUI plugin, whose host splits the line at its commas.
        first = next(iter(self.source.tree.body), None)
        if isinstance(first, ast.Expr) and _word(first.value):
            text = self.source.text
            if line := re.compile(r"(?m)^requirements:(.+)").search(
                text, *self._inside(first.value)
            ):
                words = re.compile(r"[^,\s]+").finditer(text, *line.span(1))
                named = (parse_requirement(text, *word.span()) for word in words)
                self.add(Contents([found._replace(separator=",") for found in named if found]))

    def _by_name(self, argument: ast.expr) -> None:
        for reached in self.strings.reaching(argument):
            found = self._declaration(reached)
            if found and found.name in (self.old_name, self.new_name):
                dotted = "." in self.source.text[slice(*found.name_at)]
                obstacle = "it may name the module" if dotted else found.obstacle
                self.by_name.append(_as_lookup(found)._replace(obstacle=obstacle))

    def command(self, words: list[ast.expr]) -> None:
        """A command given word by word, such as `[sys.executable, "-m", "pip", "install", x]`."""
        at = next((i for i, word in enumerate(words) if _word(word) == "install"), None)
        if at is None:
            return
        inner = parent(words[at])
        outer = parent(inner) if inner else None
        context = [*words[:at], *([outer.func] if isinstance(outer, ast.Call) else [])]
        if not any(re.search("pip|conda", self._text(node), re.IGNORECASE) for node in context):
            return
        self._packages(words[at + 1 :])
        while isinstance(outer, ast.BinOp) and outer.left is inner:
            self._packages([outer.right])
            inner, outer = outer, parent(outer)

    def setup(self) -> None:
        for key, value in self.strings.settings():
            if key in _SETUP_LISTS:
                for reached in self.strings.reaching(value):
                    self._listed(reached, optional=key != "install_requires")

    def strays(self, is_setup: bool) -> None:
        """Strings that look like a requirement on the old library, but whose use can't be seen."""
        about = ("name", "keywords", "packages", "description", "py_modules")
        settings = self.strings.settings() if is_setup else ()
        values = (value for key, value in settings if key in about)
        other = {node for value in values for node in ast.walk(value)}
        pattern = name_pattern(self.old_name)
        for node in self.strings.nodes:
            if type(node) is not ast.Constant or not pattern.match(_word(node)) or node in other:
                continue
            found = self._declaration(Reached(node, None, direct=True))
            listed = isinstance(parent(node), ast.List | ast.Tuple) or _has_a_version(node)
            if found and bool(found.specifier) + listed + is_setup >= 2:  # Any two signs.
                obstacle = "it is not clear what reads it"
                role: Role = "install" if is_setup else "lookup"
                self.add(Contents([found._replace(obstacle=obstacle, separator="", role=role)]))

    def bare_names(self) -> None:
        """No module has a hyphen in its name, so a list of such names is one of packages."""
        spelt = [n for n in self.strings.nodes if _word(n) in (self.old_name, self.new_name)]
        lists = [above for above in map(parent, spelt) if isinstance(above, ast.List)]
        is_a_command = any(_word(item) == "install" for found in lists for item in found.elts)
        if len(lists) == len(spelt) and not is_a_command:
            found = filter(None, (self._declaration(Reached(n, None, direct=True)) for n in spelt))
            self.add(Contents([_as_lookup(declaration) for declaration in found]))

    def _text(self, node: ast.AST) -> str:
        return self.source.text[slice(*self.source.span(node))]

    def _inside(self, node: ast.AST) -> Span:
        start, end = self.source.span(node)
        opening = re.match(r"[A-Za-z]*(\"\"\"|'''|\"|')", self.source.text[start : start + 5])
        return (start + opening.end(), end - len(opening[1])) if opening else (start, start)

    def _command_text(self, argument: ast.expr) -> None:
        for reached in self.strings.reaching(argument):
            start, end = self._inside(reached.node)
            if not INSTALL.search(self.source.text, start, end):
                continue
            self.add(read_commands(self.source.text, start, end, embedded=True))
            above = parent(reached.node)
            if isinstance(reached.node, ast.JoinedStr):
                fields = [v.value for v in reached.node.values if isinstance(v, ast.FormattedValue)]
                self._packages(fields, bare=True)
            elif isinstance(above, ast.BinOp) and above.left is reached.node:
                self._packages([above.right], bare=True)

    def _packages(self, words: list[ast.expr], *, bare: bool = False) -> None:
        previous = ""
        for word in words:
            if previous in ("-r", "-c"):
                self.includes.append(_word(word))
            else:
                for reached in self.strings.reaching(word):
                    self._package(reached, bare)
            previous = _word(word)

    def _package(self, reached: Reached, bare: bool) -> None:
        found = self._declaration(reached)
        if found is None:
            return
        # A name that travels may also be imported or reach a shell, so it gains no `>=`.
        if bare or not reached.direct:
            found = found._replace(style="embedded")
        self.add(Contents([found]))

    def _listed(self, reached: Reached, *, optional: bool) -> None:
        start, end = self._inside(reached.node)
        if "\n" not in _word(reached.node) and (mark := _split_at(reached.node)):
            parts = re.compile(f"[^{re.escape(mark)}]+").finditer(self.source.text, start, end)
            named = filter(None, (parse_requirement(p.string, *p.span()) for p in parts))
            self.add(Contents([d._replace(separator=mark, optional=optional) for d in named]))
            return
        if found := self._declaration(reached):
            self.add(Contents([found._replace(optional=optional)]))
            return
        if _word(reached.node).endswith((".txt", ".in")):
            self.includes.append(_word(reached.node))
        for line in re.compile(r"\S[^\r\n]*").finditer(self.source.text, start, end):
            if "\n" in _word(reached.node) and (
                found := parse_requirement(line.string, *line.span())
            ):
                alone = line.string[line.end() : end].strip(" \t")
                separator = "\n" if alone and line.start() > start else ""
                self.add(Contents([found._replace(separator=separator, optional=optional)]))

    def _declaration(self, reached: Reached) -> Declaration | None:
        node, text = reached.node, self.source.text
        start, end = self._inside(node)
        value = _word(node)
        if "\n" in value.strip() or value.startswith("-") or value.endswith((".txt", ".in")):
            return None
        found = parse_requirement(text, start, end)
        if found is None and (value == "" or re.search(r"^[\w.-]+ *[<>=~[]|^\S+/\S+$", value)):
            found = read_requirement(text, start, end)
            if found and not found.separator and "/" not in value:
                found = found._replace(obstacle="it is put together by code")
        if found is None or not found.separator:
            return found
        section = f"list {self.source.span(reached.holder)[0]}" if reached.holder else str(start)
        separator = "," if reached.holder else ""
        return found._replace(item=self.source.span(node), separator=separator, section=section)
