"""What a project's code asks of other packages by name, file by file."""

from __future__ import annotations

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from regraft.findings import Place
from regraft.source.document import Source
from regraft.source.files.paths import folders_above
from regraft.source.outline import dotted_text
from regraft.source.sources import Sources

MADE = "()"  # In a name, after a class: what follows is a member of one of its objects.
_CHOOSES = r"(?i)version|hasattr|TYPE_CHECKING|_v\d"
_FALLS_BACK = r"ImportError|ModuleNotFoundError|AttributeError|TypeError"


class Question(NamedTuple):
    """All that is needed to tell whether a use works on a release."""

    name: str
    settled: int = 0  # How many of the name's parts another place has asked for already.
    positional: int | None = None  # None if it is not called, or is called with `*`.
    keywords: tuple[str, ...] = ()  # `**` stands for any further ones.


class Use(NamedTuple):
    question: Question
    place: Place


def uses_in(sources: Sources) -> list[Use]:
    """Code that is ready for a name to be missing is left out."""
    paths = sources.tree.python()
    beside: dict[str, set[str]] = {}  # The modules in each folder from which imports can start.
    for path in paths:
        parts = path.removesuffix(".py").split("/")
        for depth, part in enumerate(parts):
            folder = "/".join(parts[:depth])
            if not folder or f"{folder}/__init__.py" not in paths:
                beside.setdefault(folder, set()).add(part)
    uses: list[Use] = []
    for path in paths:
        if b"import" in paths[path] and (source := sources.get(path)):
            own = (name for f in (*folders_above(path), "src") for name in beside.get(f, ()))
            uses += _File(source, {*own, *sys.stdlib_module_names}).uses()
        sources.forget_trees()
    return uses


class _File:
    """A name counts only if the file binds it in one way, so scopes need not be told apart."""

    def __init__(self, source: Source, not_theirs: set[str]) -> None:
        self._source = source
        self._not_theirs = not_theirs
        nodes = list(ast.walk(source.tree))
        imported = {pair for node in nodes for pair in self._imports(node)}
        others = Counter(filter(None, map(_bound, nodes)) if imported else ())
        times = Counter(local for local, _ in imported) + others
        self._names = {local: name for local, name in imported if times[local] == 1}
        for node in nodes if imported else ():
            match node:
                case ast.Assign([target], ast.Call(made)):
                    local, found = dotted_text(target), self._spelt(made)
                    if local and found and times[local] == 1:
                        self._names[local] = f"{found[0]}.{MADE}"
        self._is_lazy = "import annotations" in source.code
        self._has_imports = bool(imported)

    def uses(self) -> Iterator[Use]:
        pending: list[ast.AST] = [self._source.tree] if self._has_imports else []
        while pending:
            node = pending.pop()
            asked = list(self._asked(node))
            for question, at in asked:
                yield Use(question, self._source.place(self._source.span(at)[0]))
            if not asked:
                pending += self._inside(node)
            elif isinstance(node, ast.Call):
                pending += [*node.args, *node.keywords]

    def _imports(self, node: ast.AST) -> Iterator[tuple[str, str]]:
        """Each name that a statement binds to something of another package."""
        for alias, name in self._imported(node):
            plain = isinstance(node, ast.Import) and not alias.asname
            top = name.partition(".")[0]
            yield (top, top) if plain else (alias.asname or alias.name, name)

    def _imported(self, node: ast.AST) -> Iterator[tuple[ast.alias, str]]:
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
            module = getattr(node, "module", None)
            for alias in node.names:
                name = ".".join(filter(None, [module, alias.name])).removesuffix(".*")
                if name.partition(".")[0] not in self._not_theirs:
                    yield alias, name

    def _asked(self, node: ast.AST) -> Iterator[tuple[Question, ast.AST]]:
        for alias, name in self._imported(node):
            yield Question(name), alias
        if isinstance(node, ast.Call) and (found := self._spelt(node.func)):
            starred = any(isinstance(argument, ast.Starred) for argument in node.args)
            keywords = tuple(sorted(keyword.arg or "**" for keyword in node.keywords))
            yield Question(*found, None if starred else len(node.args), keywords), node
        is_read = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)
        if is_read and (found := self._spelt(node)):
            yield Question(*found), node

    def _spelt(self, node: ast.AST) -> tuple[str, int] | None:
        """The whole name of an expression, and how many of its parts were bound elsewhere."""
        parts = (dotted_text(node) or "").split(".")
        for length in (1, 2):
            if known := self._names.get(".".join(parts[:length])):
                return ".".join([known, *parts[length:]]), known.count(".") + 1
        return None

    def _inside(self, node: ast.AST) -> Iterator[ast.AST]:
        if isinstance(node, ast.If | ast.IfExp) and re.search(_CHOOSES, ast.unparse(node.test)):
            return
        if isinstance(node, ast.Try):
            caught = " ".join(ast.unparse(h.type) for h in node.handlers if h.type)
            only_imports = all(isinstance(n, ast.Import | ast.ImportFrom) for n in node.body)
            if only_imports or re.search(_FALLS_BACK, caught):
                yield from (*node.orelse, *node.finalbody)
                return
        unread = (getattr(node, "annotation", None), getattr(node, "returns", None))
        is_skipped = self._is_lazy or isinstance(node, ast.AnnAssign)
        yield from (n for n in ast.iter_child_nodes(node) if not (is_skipped and n in unread))


def _bound(node: ast.AST) -> str | None:
    """The name that a node gives a value, unless it is by an import from another package."""
    match node:
        case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
            return dotted_text(node)
        case ast.arg(name) | ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
            return name
        case ast.ClassDef(name) | ast.ExceptHandler(name=name):
            return name
    return None
