"""The part of the old side that bears on the edits, and what in it can lead to each of them.

Calls are matched by name alone. A wrong guess costs one run, which then shows what really ran.
"""

from __future__ import annotations

import ast
import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from regraft.findings import FileChange
from regraft.source.document import Unreadable, load_source
from regraft.source.expressions import text_of
from regraft.verify.copies import content
from regraft.verify.evidence.places import edited_places

MOST_FILES = 400
Def = ast.FunctionDef | ast.AsyncFunctionDef


class Target(NamedTuple):
    """A place of the old side that the migration changed, or that uses what such a place made."""

    path: str
    lines: frozenset[int]


class Function(NamedTuple):
    path: str
    name: str  # As `__qualname__` has it.
    node: Def
    owner: ast.ClassDef | None
    outer: Function | None

    @property
    def parameters(self) -> list[ast.arg]:
        """Without `self` or `cls`."""
        given = self.node.args
        bound = self.owner and "staticmethod" not in decorators_of(self.node)
        return [*given.posonlyargs, *given.args, *given.kwonlyargs][bool(bound) :]

    @property
    def callable_name(self) -> str:
        """What its callers write."""
        return self.owner.name if self.owner and self.node.name == "__init__" else self.node.name


def last_name(node: ast.AST) -> str:
    if isinstance(node, ast.Call):
        return last_name(node.func)
    return getattr(node, "id", None) or getattr(node, "attr", "")


def decorators_of(node: Def) -> list[str]:
    return [last_name(decorator) for decorator in node.decorator_list]


@cache
def parts_of(node: ast.AST) -> Sequence[ast.AST]:
    """As `ast.walk`. The search asks about the same few trees after every run."""
    return list(ast.walk(node))


@cache
def code_of(node: ast.AST) -> str:
    return ast.unparse(node)


def names_in(*nodes: ast.AST) -> set[str]:
    return {name for node in nodes for name in _names_in(node)}


@cache
def _names_in(node: ast.AST) -> set[str]:
    return {last_name(part) for part in ast.walk(node)} - {""}


def texts_in(node: ast.AST) -> list[str]:
    constants = (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def span_of(node: ast.AST) -> range:
    return range(getattr(node, "lineno", 0), getattr(node, "end_lineno", -1) + 1)


def is_under(module: str, packages: Iterable[str]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


@cache
def imports_of(node: ast.AST) -> Sequence[tuple[str, str]]:
    """Each name that an import binds, and the dotted name of what it stands for."""
    found = []
    for part in parts_of(node):
        if isinstance(part, ast.Import):
            found += [(a.asname or a.name.partition(".")[0], a.name) for a in part.names]
        elif isinstance(part, ast.ImportFrom):
            module = "." * part.level + (f"{part.module}." if part.module else "")
            found += [(a.asname or a.name, module + a.name) for a in part.names]
    return found


def run_at_once(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes of these statements, without the bodies of the functions that they define."""
    for node in statements:
        yield node
        parts = node.decorator_list if isinstance(node, Def) else ast.iter_child_nodes(node)
        yield from run_at_once(parts)


class Sources:
    """Some files of one side, parsed, with their functions and classes by name."""

    def __init__(self, files: Mapping[str, bytes | Path], paths: Iterable[str]) -> None:
        self.trees: dict[str, ast.Module] = {}
        self.functions: list[Function] = []
        self.named: dict[str, list[Function]] = defaultdict(list)
        self.classes: dict[str, tuple[str, ast.ClassDef]] = {}
        for path in (path for path in paths if path in files):
            source = load_source(path, content(files[path]))
            if not isinstance(source, Unreadable):
                self.trees[path] = source.tree
                self._collect(path, source.tree, "", None, None)

    def _collect(
        self,
        path: str,
        node: ast.AST,
        prefix: str,
        owner: ast.ClassDef | None,
        outer: Function | None,
    ) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, Def):
                function = Function(path, prefix + child.name, child, owner, outer)
                self.functions.append(function)
                self.named[child.name].append(function)
                if owner and re.fullmatch(r"__\w+__", child.name):
                    self.named[owner.name].append(function)
                self._collect(path, child, f"{function.name}.<locals>.", None, function)
            elif isinstance(child, ast.ClassDef):
                self.classes.setdefault(child.name, (path, child))
                self._collect(path, child, f"{prefix}{child.name}.", child, outer)
            elif not isinstance(child, ast.expr):
                self._collect(path, child, prefix, owner, outer)

    def spelled(self, node: ast.AST) -> str | None:
        """The text of a string, or of a name in capitals that some module sets to one."""
        return text_of(node) or self._constants.get(last_name(node))

    @cached_property
    def _constants(self) -> dict[str, str | None]:
        return {
            last_name(node.targets[0]): text_of(node.value)
            for tree in self.trees.values()
            for node in tree.body
            if isinstance(node, ast.Assign) and last_name(node.targets[0]).isupper()
        }

    def called(self, name: str, path: str) -> list[Function]:
        """The functions that `name` may mean in this file. Its own come first."""
        found = self.named.get(name, [])
        return [function for function in found if function.path == path] or found

    def namesakes(self, function: Function) -> list[Function]:
        return [found for found in self.named[function.node.name] if found[:2] == function[:2]]

    def function_at(self, path: str, line: int) -> Function | None:
        around = [f for f in self.functions if f.path == path and line in span_of(f.node)]
        return around[-1] if around else None

    @cached_property
    def calls(self) -> Mapping[str, list[tuple[str, ast.Call]]]:
        """With their files, by the last name of what is called."""
        found = defaultdict(list)
        for path, tree in self.trees.items():
            for node in (node for node in parts_of(tree) if isinstance(node, ast.Call)):
                found[last_name(node)].append((path, node))
        return found


class Outline(Sources):
    def __init__(
        self,
        files: Mapping[str, bytes | Path],
        new_files: Mapping[str, bytes | Path],
        changes: Sequence[FileChange],
        keys: Sequence[str],
        library: Sequence[str],
    ) -> None:
        self.files = files
        self.keys = keys  # The variables for which every replay has a dummy.
        self.library = library  # The old one's modules.
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        for path in sorted(files, key=lambda path: (path.count("/"), path)):
            if path.endswith((".py", ".ipynb")) and "site-packages/" not in path:
                self._by_stem[_stem(path)].append(path)
        undone = [FileChange(c.path, c.after, c.before) for c in changes if c.before is not None]
        places = [place for place in edited_places(undone) if place.lines]
        self.edited = sorted({place.place.path for place in edited_places(changes)} & set(files))
        paths = self._with_imported(self._with_importers(self.edited))
        super().__init__(files, paths)
        self.new = Sources(new_files, [*paths, *(c.path for c in changes if c.before is None)])
        self.targets = frozenset(Target(place.place.path, place.lines) for place in places)
        self.targets |= set(self._only_added_to())
        self.targets |= set(self._uses_of_results())
        self._reaches: dict[object, frozenset[Target]] = {}

    def _only_added_to(self) -> Iterator[Target]:
        """The start of each function that has new statements and has lost none."""
        for function in (found for found in self.functions if found.path in self.edited):
            now = self.counterpart(function)
            changed = now and ast.dump(now.node) != ast.dump(function.node)
            if changed and not self._within(function.path, [function.node]):
                body = function.node.body
                yield Target(function.path, frozenset(n for part in body for n in span_of(part)))

    def _uses_of_results(self) -> Iterator[Target]:
        """Lines such as `chat.send(text)`, which stay as they are while `chat` is made anew."""
        for path in (path for path in self.edited if path in self.trees):
            nodes = list(ast.walk(self.trees[path]))
            edited = {
                line for target in self.targets if target.path == path for line in target.lines
            }
            made = {
                (last_name(name), self._scope(path, name))
                for node in nodes
                if isinstance(node, ast.Assign) and node.lineno in edited
                for name in node.targets
            }
            for node in nodes:
                if isinstance(node, ast.Attribute) and node.lineno not in edited:
                    name = last_name(node.value)
                    if name and made & {(name, None), (name, self._scope(path, node.value))}:
                        yield Target(path, frozenset(span_of(node)))

    def _scope(self, path: str, name: ast.expr) -> Function | None:
        return self.function_at(path, name.lineno) if isinstance(name, ast.Name) else None

    def counterpart(self, function: Function) -> Function | None:
        number = self.namesakes(function).index(function)
        return next(iter(self.new.namesakes(function)[number:]), None)

    def _with_importers(self, paths: Sequence[str]) -> list[str]:
        importers = defaultdict(list)
        for path in (path for found in self._by_stem.values() for path in found):
            lines = re.findall(rb"\b(?:from|import) +[\w., ]+", content(self.files[path]))
            for word in set(re.findall(rb"\w+", b" ".join(lines))):
                importers[word.decode()].append(path)
        found = list(paths)
        for path in found:
            stems = (_stem(path), posixpath.basename(posixpath.dirname(path)))
            more = {importer for stem in stems for importer in importers.get(stem, ())}
            found += sorted(more.difference(found))[: MOST_FILES // 2 - len(found)]
        return found

    def _with_imported(self, paths: Sequence[str]) -> list[str]:
        found = list(paths)
        for path in found:
            lines = re.findall(rb"\b(?:from|import) +[\w., ]+", content(self.files[path]))
            words = set(re.findall(r"\w+", b" ".join(lines).decode()))
            more = {other for word in words for other in self._by_stem.get(word, ())}
            found += sorted(more.difference(found))[: MOST_FILES - len(found)]
        return found

    def is_own(self, module: str) -> bool:
        top = module.partition(".")[0]
        return not top or top in self._by_stem or top in self._folders

    @cached_property
    def _folders(self) -> set[str]:
        paths = (path for found in self._by_stem.values() for path in found)
        return {folder for path in paths for folder in path.split("/")[:-1]}

    def foreign_imports(self, paths: Iterable[str]) -> list[str]:
        """What these files import from neither the project nor the standard library."""
        names = {name for path in paths for _, name in imports_of(self.trees[path])}
        standard = sys.stdlib_module_names
        return sorted(
            n for n in names if not self.is_own(n) and n.partition(".")[0] not in standard
        )

    def needed_packages(self, path: str) -> list[str]:
        """The other packages without which this file cannot be loaded."""
        loaded = self.loaded_by(path) if path in self.trees else ()
        statements = (node for other in loaded for node in self.trees[other].body)
        imports = (node for node in statements if isinstance(node, ast.Import | ast.ImportFrom))
        names = {name.partition(".")[0] for node in imports for _, name in imports_of(node)}
        return sorted(name for name in names if not self.is_own(name))

    def imports(self, path: str, *packages: str) -> bool:
        return any(is_under(name, packages) for _, name in imports_of(self.trees[path]))

    def loaded_by(self, path: str) -> list[str]:
        """This file, and the project's files that it imports, directly or not."""
        found = [path]
        for known in found:
            found += [other for other in self._imported[known] if other not in found]
        return found

    @cached_property
    def _imported(self) -> dict[str, list[str]]:
        def imported(tree: ast.Module) -> list[str]:
            words = {word for _, name in imports_of(tree) for word in name.split(".")}
            paths = {path for word in words for path in self._by_stem.get(word, ())}
            return sorted(path for path in paths if path in self.trees and path.endswith(".py"))

        return {path: imported(tree) for path, tree in self.trees.items()}

    def _within(self, path: str, nodes: Iterable[ast.AST]) -> set[Target]:
        lines = {line for node in nodes for line in span_of(node)} if path in self.edited else set()
        return {target for target in self.targets if target.path == path and target.lines & lines}

    def reach(self, path: str, statements: Sequence[ast.AST]) -> frozenset[Target]:
        """The places that running these statements may run."""
        if (key := tuple(statements)) not in self._reaches:
            nodes = list(run_at_once(statements))
            lines = {node.lineno for node in nodes if isinstance(node, ast.expr | ast.stmt)}
            found = {t for t in self.targets if t.path == path and t.lines & lines}
            called = (f for name in set(map(last_name, nodes)) for f in self.called(name, path))
            self._reaches[key] = frozenset(found.union(*map(self.reach_of, called)))
        return self._reaches[key]

    def reach_of(self, function: Function) -> frozenset[Target]:
        if function.node not in self._reaches:
            found = (self._within(f.path, [f.node]) for f in self.run_by(function))
            self._reaches[function.node] = frozenset(target for some in found for target in some)
        return self._reaches[function.node]

    def run_by(self, function: Function) -> list[Function]:
        """This function and those that it may call, nearest first."""
        found = {function.node: function}
        pending = [function]
        for caller in pending:
            for callee in self._callees[caller.node]:
                if callee.node not in found:
                    pending.append(found.setdefault(callee.node, callee))
        return pending

    @cached_property
    def _callees(self) -> dict[ast.AST, list[Function]]:
        return {
            function.node: [
                callee
                for name in sorted(names_in(*function.node.body))
                for callee in self.called(name, function.path)
            ]
            for function in self.functions
        }

    def holds(self, function: Function) -> set[Target]:
        return self._within(function.path, [function.node])

    def reach_on_import(self, path: str) -> frozenset[Target]:
        found: set[Target] = set()
        for loaded in self.loaded_by(path):
            body = self.trees[loaded].body
            found |= self.reach(loaded, [node for node in body if not is_main_guard(node)])
        return frozenset(found)

    def statement_at(self, path: str, line: int) -> ast.AST | None:
        """The innermost one. Of a compound statement, only what its head evaluates."""
        nodes = parts_of(self.trees[path]) if path in self.trees else ()
        found = [n for n in nodes if isinstance(n, ast.stmt) and line in span_of(n)]
        if not found:
            return None
        node = min(reversed(found), key=lambda node: len(span_of(node)))
        heads = [getattr(node, name) for name in ("test", "iter") if hasattr(node, name)]
        heads += [item.context_expr for item in getattr(node, "items", ())]
        return ast.Tuple(heads) if hasattr(node, "body") else node


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "__main__" in texts_in(node.test)


def _stem(path: str) -> str:
    return posixpath.basename(posixpath.splitext(path)[0].removesuffix("/__init__"))
