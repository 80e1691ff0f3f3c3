"""Removes the imports whose last use the edits took away."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence

from regraft.api import Project
from regraft.edit import changes
from regraft.edit.changes import Edit
from regraft.edit.layout import Layout, strings_and_comments
from regraft.source.decoding import rough_text
from regraft.source.document import Source
from regraft.source.files.tree import Tree
from regraft.source.outline import ancestors, outline

_Statement = ast.Import | ast.ImportFrom
_IMPORT = r"(?m)^[ \t]*(?:from[ \t]+[\w.]+[ \t]+)?import[ \t]+(?:\([^)]*\)|[\w., \t*]*)"
_ADDING = ("before", "after", "add_item")
_DROPPING = ("replace", "remove", "remove_item")


class UnusedImports:
    def __init__(self, tree: Tree, projects: Sequence[Project]) -> None:
        self._tree = tree
        self._projects = projects
        self._lenders: dict[str, set[str]] = {}

    def removals(self, source: Source, edits: Sequence[Edit], text: str) -> Iterator[Edit]:
        """`text` is the file with its edits."""
        bound = outline(source).bound
        dropped = (n for e in edits if e.action in _DROPPING for n in ast.walk(e.node))
        names = {node.id: node for node in dropped if isinstance(node, ast.Name)}
        scopes = {source.tree} | {
            scope for node in names.values() for scope in ancestors(node) if scope in bound
        }
        edited = {edit.node for edit in edits if edit.action not in _ADDING}
        growing = {edit.node for edit in edits if edit.action == "add_item"}
        found = [
            statement
            for scope in scopes
            for statement in _plain_imports(scope)
            if any(_local(alias) in names for alias in statement.names)
            if edited.isdisjoint((statement, *statement.names))
        ]
        imported = {_local(alias) for statement in found for alias in statement.names}
        doubtful = {name for name in imported & names.keys() if not _plainly_used(name, text)}
        if not doubtful or source.path.endswith("__init__.py"):
            return
        used = _used(text)
        for statement in sorted(found, key=lambda node: node.lineno):
            gone = [
                alias
                for alias in statement.names
                if _local(alias) in doubtful and _local(alias) not in used
                if not self._is_lent(source, _local(alias))
            ]
            if not gone or _is_marked(source, statement):
                continue
            if len(gone) < len(statement.names) or statement in growing:
                yield from map(changes.remove_item, gone)
            elif not self._runs_the_project(source, statement):
                yield changes.remove_statement(statement)

    def _runs_the_project(self, source: Source, statement: _Statement) -> bool:
        """Such an import may be there for its effects as well."""
        own = (found for p in self._projects for found, _ in p.imported_by(source.path))
        return bool(getattr(statement, "level", 0)) or statement in own

    def _is_lent(self, source: Source, name: str) -> bool:
        """Whether another file may import or patch the name through this one."""
        stem = source.path.rpartition("/")[2].partition(".")[0]
        return any(stem in self._modules_with(word) for word in (name, "*"))

    def _modules_with(self, name: str) -> set[str]:
        """The last names of the modules that `name` is taken from, anywhere in the project."""
        if name not in self._lenders:
            found = self._lenders[name] = set()
            files, word = self._tree.python(), re.escape(name) + r"(?!\w)"
            for path in self._tree.holding(b"import *" if name == "*" else name.encode()):
                text = rough_text(files[path])
                imported = rf"(\w+)[ \t]+import[ \t]+(?:\([^)]*|[^\n]*)(?<!\w){word}"
                modules = set(re.findall(rf"from[ \t]+[\w.]*?\b{imported}", text))
                for hit in re.finditer(rf"""(?:\.|,\s*\\?["']){word}""", text):
                    modules.update(
                        re.findall(r"\w+\Z", text[max(0, hit.start() - 80) : hit.start()])
                    )
                found |= modules
                for module in modules:
                    if f" as {module}" in text:
                        found.update(re.findall(rf"\b(\w+) as {module}\b", text))
        return self._lenders[name]


def _plain_imports(scope: ast.AST) -> Iterator[_Statement]:
    """Those that always run. One under `try` or `if` tells the program something."""
    body = getattr(scope, "body", None)
    for statement in body if isinstance(body, list) and not isinstance(scope, ast.ClassDef) else ():
        if isinstance(statement, _Statement) and getattr(statement, "module", "") != "__future__":
            yield statement


def _local(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _is_marked(source: Source, statement: _Statement) -> bool:
    """A comment beside an import, such as `noqa`, may say why it stays."""
    layout = Layout(source)
    start, end = layout.span(statement)
    return bool(re.search(r"[#\\]", layout.code[start : layout.line_end(end)]))


def _plainly_used(name: str, text: str) -> bool:
    """A short cut for most names, which spares a pass over the whole file."""
    for hit in re.finditer(rf"{name}(?<![\w./]{name})[.(]", text):
        before = text[text.rfind("\n", 0, hit.start()) + 1 : hit.start()]
        if not re.search(r"#|\b(?:import|from)\b", before):
            return True
    return False


def _used(text: str) -> set[str]:
    """The names in a file outside its imports. A string counts where it could be code."""
    pieces, cursor = [], 0
    words: set[str] = set()
    for token in strings_and_comments(text):
        pieces.append(text[cursor : token.start()])
        cursor = token.end()
        prefix = text[max(0, token.start() - 2) : token.start()].lower()
        if token[0][0] == "#" and "type:" not in token[0]:
            continue
        if "f" in prefix or re.search(r">>>|\w\[|type:", token[0]):
            pieces.append(f" {token[0]} ")
        else:
            words.update(re.findall(r"(?<![\w./])(\w+)(?=\.\w|\()", token[0]))
            words.update([token[0].strip("\"'")] if _may_name_a_type(pieces[-1], text) else ())
    code = re.sub(_IMPORT, "", "".join([*pieces, text[cursor:]]))
    return words.union(re.findall(r"(?<![\w.])\w+", code))


def _may_name_a_type(before: str, text: str) -> bool:
    return "__all__" in text or before.rstrip().endswith((":", "->", "[", "|"))
