"""`pack types`: what a library's functions and members give, read from its annotations."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from regraft_packtools.errors import UsageError

_LISTS = ("list", "List", "tuple", "Tuple", "Sequence", "dict", "Dict", "Mapping")
_PLAIN = ("str", "bytes", "bool", "int", "float")
_OPERATORS = {"__getitem__": "[]", "__add__": "+"}
_Function = ast.FunctionDef | ast.AsyncFunctionDef


class _Library:
    """Definitions by their last name, since stubs and re-exports scatter them over many files."""

    def __init__(self, folder: Path, classes: Sequence[str]) -> None:
        self.wanted = {name.rpartition(".")[2]: name for name in classes}
        self.definitions: dict[str, list[ast.AST]] = defaultdict(list)
        for path in sorted(folder.rglob("*.py*")):
            is_shadowed = path.suffix == ".py" and path.with_suffix(".pyi").exists()
            if path.suffix in (".py", ".pyi") and not is_shadowed and "tests" not in path.parts:
                for name, node in _bindings(_parse(path).body):
                    self.definitions[name].append(node)

    def members(
        self, name: str, seen: frozenset[str] = frozenset()
    ) -> Iterator[tuple[str, ast.AST]]:
        for cls in self.definitions.get(name, ()) if name not in seen else ():
            if isinstance(cls, ast.ClassDef):
                yield from _bindings(cls.body)
                for base in cls.bases:
                    yield from self.members(_head(base), seen | {name})

    def result(self, nodes: Sequence[ast.AST], *, plain: bool) -> str | None:
        """The one wanted type that these overloads can give."""
        found = {text for node in nodes for text in self._given(node)}
        ours = {text for text in found if not text.startswith("builtins.")}
        chosen = {"Self"} & ours or {text for text in ours if "[" not in text} or ours
        return (
            min(chosen) if len(chosen) == 1 else min(found) if plain and len(found) == 1 else None
        )

    def _given(self, node: ast.AST) -> Iterator[str]:
        if isinstance(node, _Function):
            first = next((a.annotation for a in (*node.args.posonlyargs, *node.args.args)), None)
            is_method = any(a.arg in ("self", "cls") for a in node.args.args[:1])
            if is_method and first and node.returns and _head(node.returns) in ast.unparse(first):
                yield "Self"
            else:
                yield from self._types(node.returns)
        elif isinstance(node, ast.AnnAssign):
            calls = [n for name, n in self.members(_head(node.annotation)) if name == "__call__"]
            yield from (text for call in calls for text in self._given(call))
            yield from self._types(node.annotation)

    def _types(self, node: ast.AST | None, depth: int = 0) -> Iterator[str]:
        head = _head(node)
        if isinstance(node, ast.BinOp):
            yield from (*self._types(node.left, depth), *self._types(node.right, depth))
        elif head in self.wanted:
            yield self.wanted[head]
        elif head in _PLAIN or head == "Self":
            yield head if head == "Self" else f"builtins.{head}"
        elif head in (*_LISTS, "Optional", "Union", "ClassVar"):
            given = getattr(node, "slice", None)
            inner = [
                t for item in getattr(given, "elts", [given]) for t in self._types(item, depth)
            ]
            ours = [f"list[{text}]" for text in inner if not text.startswith("builtins.")]
            yield from (ours or ["builtins.list"]) if head in _LISTS else inner
        elif depth < 3:  # An alias, or a type variable with a bound.
            for alias in self.definitions.get(head, ()):
                value = getattr(alias, "value", None)
                bounds = [k.value for k in getattr(value, "keywords", ()) if k.arg == "bound"]
                yield from self._types(bounds[0] if bounds else value, depth + 1)


def type_table(folder: Path, classes: Sequence[str], modules: Sequence[str]) -> dict[str, str]:
    """`folder` is the library's installed package, whose code is read and not run."""
    library, table = _Library(folder, classes), {}
    for module in modules or [folder.name]:
        base = folder.joinpath(*module.split(".")[1:])
        places = (
            base / "__init__.pyi",
            base / "__init__.py",
            *map(base.with_suffix, (".pyi", ".py")),
        )
        path = next((place for place in places if place.is_file()), None)
        if path is None:
            raise UsageError(f"{folder} has no module {module}.")
        tree = _parse(path)
        imported = (a.asname or a.name for a in ast.walk(tree) if isinstance(a, ast.alias))
        for name in {*imported, *(name for name, _ in _bindings(tree.body))}:
            if name[0] != "_" and (text := library.result(library.definitions[name], plain=False)):
                table[f"{module}.{name}"] = text
    for last, cls in library.wanted.items():
        table[cls] = cls
        members: dict[str, list[ast.AST]] = defaultdict(list)
        for name, node in library.members(last):
            members[_OPERATORS.get(name, name)].append(node)
        for name, nodes in members.items():
            is_public = name[0] != "_" or all(isinstance(node, ast.AnnAssign) for node in nodes)
            if is_public and (text := library.result(nodes, plain=True)):
                table[f"{cls}.{name}"] = text
    return dict(sorted(table.items()))


def _parse(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes())
    except (OSError, SyntaxError, ValueError) as error:
        raise UsageError(f"{path} cannot be read: {error}") from None


def _bindings(body: list[ast.stmt]) -> Iterator[tuple[str, ast.AST]]:
    for node in body:
        if isinstance(node, (ast.If, ast.Try)):
            yield from _bindings([*node.body, *node.orelse])
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield node.name, node
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
            yield from [(target.id, node)] if isinstance(target, ast.Name) else ()


def _head(node: ast.AST | None) -> str:
    """`NDArray` for `numpy.typing.NDArray[Any]`, also in quotes."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value.partition("[")[0].rpartition(".")[2]
    node = node.value if isinstance(node, ast.Subscript) else node
    return getattr(node, "attr", None) or getattr(node, "id", "")
