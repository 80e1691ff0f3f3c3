"""What a program does with a value, which says what kind of value it wants."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from regraft.source.expressions import text_of
from regraft.verify.auto.finding.outline import Def, Function, Sources, last_name

DEEPEST_CALL = 3
SAME_TEXT = {"strip", "lstrip", "rstrip", "lower", "upper", "replace", "casefold", "decode"}
OF_TEXT = {"split", "rsplit", "splitlines", "startswith", "endswith", "encode", "format", "isdigit"}
OF_LIST = {"append", "extend", "insert", "sort"}
NUMERIC = {"int", "float", "range", "round", "abs"}
PASS_ON = {"list", "sorted", "reversed", "tuple", "tqdm", "dict", "deepcopy", "secure_filename"}
DECODED = "<json>"  # The attribute that stands for what `json.loads` makes of a value.


@dataclass
class Shape:
    attributes: dict[str, Shape] = field(default_factory=dict)
    keys: dict[str, Shape] = field(default_factory=dict)
    item: Shape | None = None
    result: Shape | None = None
    size: int = 0  # Into how many names it is unpacked.
    kinds: set[str] = field(default_factory=set)  # "text", "number", "list" or "dict".
    passed_to: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # What the program calls it.
    default: str | None = None

    def attribute(self, name: str) -> Shape:
        return self.attributes.setdefault(name, Shape())

    def key(self, name: str) -> Shape:
        return self.keys.setdefault(name, Shape())

    def each(self) -> Shape:
        self.item = self.item or Shape()
        return self.item

    def called(self) -> Shape:
        self.result = self.result or Shape()
        return self.result

    def members(self, depth: int = 6) -> set[str]:
        """The chains of attributes and keys that are read from it."""
        parts = {f".{name}": shape for name, shape in self.attributes.items()}
        parts |= {f"[{name}]": shape for name, shape in self.keys.items()}
        parts |= {step: s for step, s in (("[]", self.item), ("()", self.result)) if s}
        inner = {step + rest for step, s in parts.items() if depth for rest in s.members(depth - 1)}
        return inner | set(parts) - {"[]", "()"}


Bound = dict[str, Shape]  # By the text of a name or of `self.name`.


class Reader:
    """Follows values through assignments, loops and calls of the project's functions."""

    def __init__(
        self, sources: Sources, root: Callable[[ast.expr], Shape | None] = lambda _: None
    ) -> None:
        self._sources = sources
        self._root = root
        self._active: list[ast.AST] = []

    def read(self, path: str, body: Iterable[ast.AST], bound: Bound) -> Shape | None:
        """Fill in the shapes. The result is the shape that `body` returns, if it is followed."""
        returned = None
        for node in body:
            if isinstance(node, ast.expr):
                self._shape(path, node, bound)
            elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                shape = self._shape(path, node.value, bound)
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    _bind(target, shape, bound)
            elif isinstance(node, ast.Return) and node.value:
                returned = self._shape(path, node.value, bound) or returned
            elif isinstance(node, ast.For | ast.AsyncFor):
                self._loop(path, node, bound)
                returned = self.read(path, node.body, bound) or returned
            elif isinstance(node, Def):
                self.read(path, node.body, {**bound})
            else:
                returned = self.read(path, ast.iter_child_nodes(node), bound) or returned
        return returned

    def parameters(self, function: Function) -> Bound:
        shapes = {parameter.arg: Shape() for parameter in function.parameters}
        bound = dict(shapes)
        self.read(function.path, function.node.body, bound)
        if function.owner and function.node.name == "__init__":
            fields = {name: shape for name, shape in bound.items() if name.startswith("self.")}
            self.read(function.path, [n for n in function.owner.body if n != function.node], fields)
        return shapes

    def _loop(
        self, path: str, loop: ast.For | ast.AsyncFor | ast.comprehension, bound: Bound
    ) -> None:
        source, target = loop.iter, loop.target
        counted = isinstance(source, ast.Call) and last_name(source) == "enumerate"
        if (
            counted
            and isinstance(source, ast.Call)
            and isinstance(target, ast.Tuple)
            and source.args
        ):
            source, target = source.args[0], target.elts[-1]
        shape = self._shape(path, source, bound)
        _bind(target, shape and shape.each(), bound)

    def _shape(self, path: str, node: ast.expr, bound: Bound) -> Shape | None:
        if shape := self._root(node):
            return shape
        match node:
            case ast.Name(id=name):
                return bound.get(name)
            case ast.Attribute(value=ast.Name(id="self"), attr=name):
                return bound.get(f"self.{name}")
            case ast.Attribute(value=value, attr=name):
                shape = self._shape(path, value, bound)
                return shape and shape.attribute(name)
            case ast.Subscript(value=value, slice=index):
                shape = self._shape(path, value, bound)
                self._shape(path, index, bound)
                if shape is None or isinstance(index, ast.Slice):
                    return shape
                key = self._sources.spelled(index)
                return shape.each() if key is None else shape.key(key)
            case ast.Call():
                return self._call(path, node, bound)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                inner = {**bound}
                for loop in node.generators:
                    self._loop(path, loop, inner)
                    self.read(path, loop.ifs, inner)
                parts = ast.iter_child_nodes(node)
                return self.read(path, [p for p in parts if isinstance(p, ast.expr)], inner)
        operands = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        shapes = [self._shape(path, operand, bound) for operand in operands]
        known = [shape for shape in shapes if shape]
        if isinstance(node, ast.BinOp | ast.Compare):
            _note_operation(node, operands, shapes)
        elif isinstance(node, ast.NamedExpr):
            _bind(node.target, shapes[-1], bound)
        if isinstance(node, ast.IfExp):
            return shapes[1] or shapes[2]
        passes = isinstance(node, ast.Await | ast.BoolOp | ast.NamedExpr)
        return known[0] if passes and known else None

    def _call(self, path: str, node: ast.Call, bound: Bound) -> Shape | None:
        name = last_name(node)
        given = [self._shape(path, value, bound) for value in node.args]
        named = {word.arg: self._shape(path, word.value, bound) for word in node.keywords}
        method = node.func if isinstance(node.func, ast.Attribute) else None
        if method and last_name(method.value) != "self":
            if owner := self._shape(path, method.value, bound):
                return _method_result(owner, name, node)
        elif owner := self._shape(path, node.func, bound):
            return owner.called()
        first = given[0] if given else None
        if first and name in PASS_ON:
            return first
        if first and name in ("loads", "load") and "json" in ast.unparse(node.func):
            return first.attribute(DECODED)
        for shape in filter(None, [*given, *named.values()]):
            shape.passed_to.append(ast.unparse(node.func)[-40:])
            shape.kinds |= (
                {"number"}
                if name in NUMERIC
                else {"list"}
                if name == "join" and method and text_of(method.value) is not None
                else set()
            )
        result = None
        for callee in self._sources.called(name, path)[:1]:
            if callee.node not in self._active and len(self._active) < DEEPEST_CALL:
                names = [parameter.arg for parameter in callee.parameters]
                pairs = [*zip(names, given, strict=False), *named.items()]
                inner = {key: value for key, value in pairs if key and value}
                self._active.append(callee.node)
                result = self.read(callee.path, callee.node.body, inner) if inner else None
                self._active.pop()
        return result


def _method_result(owner: Shape, name: str, call: ast.Call) -> Shape | None:
    key = text_of(call.args[0]) if call.args else None
    if name in ("get", "pop", "getlist", "setdefault") and key is not None:
        shape = owner.key(key)
        if call.args[1:] and isinstance(
            default := call.args[1], ast.Constant | ast.List | ast.Dict
        ):
            shape.default = ast.unparse(default)
        return shape
    if name in SAME_TEXT | OF_TEXT:
        owner.kinds.add("text")
        return owner if name in SAME_TEXT else None
    if name in OF_LIST or name in ("items", "keys", "values", "update"):
        owner.kinds.add("list" if name in OF_LIST else "dict")
        return None
    return owner if name in ("copy", "to_dict") else owner.attribute(name).called()


def _note_operation(node: ast.expr, operands: list[ast.expr], shapes: list[Shape | None]) -> None:
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
        if shapes[1] and (key := text_of(operands[0])) and key.isidentifier():
            shapes[1].key(key).kinds.add("sought")
        return
    numeric = any(type(getattr(part, "value", None)) in (int, float) for part in operands)
    listed = isinstance(node, ast.BinOp) and any(isinstance(part, ast.List) for part in operands)
    for shape in filter(None, shapes):
        shape.kinds |= {"list"} if listed else {"number"} if numeric else set()


def _bind(target: ast.expr, shape: Shape | None, bound: Bound) -> None:
    if shape is None:
        return
    if isinstance(target, ast.Tuple):
        shape.size = len(target.elts)
    elif isinstance(target, ast.Name | ast.Attribute):
        bound[ast.unparse(target)] = shape
        shape.names.append(last_name(target))


def shape_of(sources: Sources, paths: Iterable[str], is_root: Callable[[ast.expr], bool]) -> Shape:
    """What these files do with all the expressions that `is_root` picks, taken as one value."""
    shape = Shape()
    reader = Reader(sources, lambda node: shape if is_root(node) else None)
    for path in paths:
        if path in sources.trees:
            reader.read(path, sources.trees[path].body, {})
    return shape
