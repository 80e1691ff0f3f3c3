"""Reads a helper from one of a pack's Python files, which is never imported."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from regraft.edit.code import Code, Helper, Import, flatten

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_NAME = re.compile(rb"(?:async +)?(?:def|class) +(\w+)")
_Cut = tuple[int, int, Code]  # Bytes from and to, and what is written in their place.


def load_helper(
    module: str,
    name: str,
    /,
    *,
    home: ast.AST | None = None,
    after: ast.AST | None = None,
    native: bool = False,
    called: str | None = None,
    synchronous: bool = False,
    **values: Code | bool,
) -> Helper:
    """The definition `name` of a module, with the imports and helpers that it uses.

    A value replaces the global of that name. True or False settles each `if` that tests it, and
    False also removes a parameter of that name. `Class.method` gives a method, still indented.
    """
    filling = _Filling(_read(module), name, values, native, called, synchronous)
    return filling.helper()._replace(home=home, after=after)


@cache
def _read(module: str) -> _File:
    package, *rest = module.split(".")
    return _File(Path(import_module(package).__path__[0], *rest).with_suffix(".py"))


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = path.read_text(encoding="utf-8").encode()
        self.lines = self.data.splitlines(keepends=True)
        self.starts = [0]
        for line in self.lines:
            self.starts.append(self.starts[-1] + len(line))
        self.imports: dict[str, Import] = {}
        self.definitions: dict[str, ast.stmt] = {}
        self.blanks: set[str] = set()  # Declared with no value: the caller gives one.
        for node in ast.parse(self.data, path).body:
            match node:
                case ast.Import(names):
                    self.imports |= {a.asname or a.name: Import(a.name) for a in names}
                case ast.ImportFrom(str(source), names):
                    self.imports |= {a.asname or a.name: Import(source, a.name) for a in names}
                case ast.AnnAssign(ast.Name(name), value=None):
                    self.blanks.add(name)
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    self.definitions[name] = node
                case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                    self.definitions[name] = node
                    methods = (found for found in node.body if isinstance(found, _FUNCTIONS))
                    self.definitions |= {f"{name}.{method.name}": method for method in methods}

    def first_line(self, node: ast.stmt) -> int:
        """From 0, with its decorators and the comment right above it."""
        line = min(found.lineno for found in (node, *getattr(node, "decorator_list", ()))) - 1
        while line and self.lines[line - 1].lstrip().startswith(b"#"):
            line -= 1
        return line

    def span(self, node: ast.expr | ast.arg | ast.stmt) -> tuple[int, int]:
        end = self.starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
        return self.starts[node.lineno - 1] + node.col_offset, end


class _Filling:
    """The changes that make one definition independent of its file."""

    def __init__(
        self,
        file: _File,
        name: str,
        values: Mapping[str, Code | bool],
        native: bool,
        called: str | None = None,
        synchronous: bool = False,
    ) -> None:
        self.file = file
        self.name = name
        self.values = values
        self.native = native
        self.called = called or name.rpartition(".")[2]
        self.synchronous = synchronous
        self.dedents: Counter[int] = Counter()  # By line, for the branches that are kept.

    def helper(self) -> Helper:
        file = self.file
        if self.name not in file.definitions:
            raise LookupError(f"{file.path.name} does not define {self.name}")
        node = file.definitions[self.name]
        start, end = file.starts[file.first_line(node)], file.starts[node.end_lineno or 0]
        cuts = list(self.cuts(node))
        cuts += [(file.starts[n], file.starts[n] + depth, "") for n, depth in self.dedents.items()]
        if own := _NAME.match(file.data, file.span(node)[0]):
            cuts.append((*own.span(1), self.called))
        parts: list[Code] = []
        for first, last, new in sorted(cuts, key=lambda cut: cut[:2]):
            parts += [file.data[start:first].decode(), new]
            start = max(start, last)
        *source, tail = flatten(parts, file.data[start:end].decode())
        tail = tail.rstrip() if isinstance(tail, str) else tail
        return Helper(self.called, flatten(source, tail), native=self.native)

    def cuts(self, node: ast.AST, local: frozenset[str] = frozenset()) -> Iterator[_Cut]:
        if isinstance(node, (*_FUNCTIONS, ast.Lambda)):
            local |= _bound_in(node)
        if self.synchronous and isinstance(node, (ast.AsyncFunctionDef, ast.AsyncFor, ast.Await)):
            start = self.file.span(node)[0]
            yield start, start + len("async "), ""
        if isinstance(node, ast.arguments):
            yield from self._parameters(node, local)
        elif (
            isinstance(node, (ast.If, ast.IfExp)) and (taken := self._truth(node.test)) is not None
        ):
            yield from self._settle(node, taken, local)
        elif isinstance(node, (ast.Name, ast.Attribute)) and (new := self._global(node, local)):
            yield *self.file.span(node), new
        else:
            for child in ast.iter_child_nodes(node):
                yield from self.cuts(child, local)

    def _parameters(self, node: ast.arguments, local: frozenset[str]) -> Iterator[_Cut]:
        """One that is removed takes the comma before it along, so it cannot be the first."""
        defaults = dict(zip(node.args[::-1], node.defaults[::-1], strict=False))
        defaults |= {a: d for a, d in zip(node.kwonlyargs, node.kw_defaults, strict=True) if d}
        given = list(filter(None, (*node.args, node.vararg, *node.kwonlyargs, node.kwarg)))
        data, end = self.file.data, 0
        for found in given:
            written: list[ast.arg | ast.expr] = [found, *filter(None, [defaults.get(found)])]
            start, end = end, self.file.span(written[-1])[1]
            if start and self.values.get(found.arg) is False:
                yield start, end, ""
            else:
                yield from (cut for part in written for cut in self.cuts(part, local))
        if any(self.values.get(found.arg) is False for found in given[1:]):
            # What is left goes on one line, which is broken again if it is too long.
            first = self.file.span(given[0])[0]
            yield data.rindex(b"(", 0, first) + 1, first, ""
            yield end, data.index(b")", end), ""

    def _global(self, node: ast.Name | ast.Attribute, local: frozenset[str]) -> Code | None:
        name = ast.unparse(node)
        if name in local or name == self.name or not isinstance(node.ctx, ast.Load):
            return None
        if name in self.values:
            value = self.values[name]
            return str(value) if isinstance(value, bool) else [value]
        if name in self.file.blanks:
            raise LookupError(f"{self.name} of {self.file.path.name} needs a value for {name}")
        if name in self.file.definitions:
            return _Filling(self.file, name, self.values, self.native).helper()
        return self.file.imports.get(name)

    def _truth(self, test: ast.expr) -> bool | None:
        match test:
            case ast.Name(name) if isinstance(value := self.values.get(name), bool):
                return value
            case ast.UnaryOp(ast.Not(), operand) if (inner := self._truth(operand)) is not None:
                return not inner
        return None

    def _settle(
        self, node: ast.If | ast.IfExp, taken: bool, local: frozenset[str]
    ) -> Iterator[_Cut]:
        file = self.file
        if isinstance(node, ast.IfExp):
            value = node.body if taken else node.orelse
            (start, end), (first, last) = file.span(node), file.span(value)
            yield from [(start, first, ""), (last, end, ""), *self.cuts(value, local)]
            return
        kept = node.body if taken else node.orelse
        top, bottom = node.lineno - 1, node.end_lineno or 0
        if not kept:
            top = file.first_line(node)
            top -= not file.lines[top - 1].strip() and not b"".join(file.lines[bottom:][:1]).strip()
            yield file.starts[top], file.starts[bottom], ""
            return
        first, last = file.first_line(kept[0]), kept[-1].end_lineno or 0
        yield file.starts[top], file.starts[first], ""
        yield file.starts[last], file.starts[bottom], ""
        depth = kept[0].col_offset - node.col_offset
        for line in range(first, last):
            if file.lines[line].strip():
                self.dedents[line] += depth
        for statement in kept:
            yield from self.cuts(statement, local)


def _bound_in(function: ast.AST) -> frozenset[str]:
    nodes = list(ast.walk(function))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return frozenset(stored | {n.arg for n in nodes if isinstance(n, ast.arg)})
