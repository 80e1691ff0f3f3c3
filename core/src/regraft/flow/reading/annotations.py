"""What an annotation says about a value, also when it is written as a string."""

from __future__ import annotations

import ast
from collections.abc import Callable

from regraft.flow.reading.containers import new_box
from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import ANY_KEY, Class, External
from regraft.flow.uses import Use
from regraft.source.outline import dotted_text, source_of

_TRANSPARENT = {"Optional", "Union", "Annotated", "Final", "ClassVar", "Awaitable", "Coroutine"}
_SEQUENCES = {
    *("list", "List", "Sequence", "MutableSequence", "set", "Set", "Deque", "deque", "Collection"),
    *("Iterable", "Iterator", "AsyncIterable", "AsyncIterator", "Generator", "AsyncGenerator"),
}
_MAPPINGS = {"dict", "Dict", "Mapping", "MutableMapping", "defaultdict", "DefaultDict"}


def read_annotation(
    flow: Flow, node: ast.expr, evaluate: Callable[[ast.expr], Cell], out: Cell
) -> None:
    """Put the values that `node` describes into `out`."""

    def read(node: ast.expr, out: Callable[[], Cell]) -> None:
        if isinstance(node, ast.Constant):
            if inner := unquote(node):
                read(inner, out)
        elif isinstance(node, ast.BinOp):
            read(node.left, out)
            read(node.right, out)
        elif isinstance(node, (ast.List, ast.Tuple)):
            for item in node.elts:
                read(item, Cell)
        elif isinstance(node, ast.Subscript):
            read(node.value, out)
            generic = (dotted_text(node.value) or "").rpartition(".")[2]
            items = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
            holder = Cell(node)
            for position, item in enumerate(items if generic != "Literal" else ()):
                if generic == "Annotated" and position:
                    evaluate(item)
                else:
                    read(item, _inside(flow, holder, generic, position, out))
        else:
            named = evaluate(node)
            flow.depend(described, named)
            flow.watch(named, lambda value: on_type(node, named, value, out))

    def on_type(node: ast.expr, named: Cell, value: Value, out: Callable[[], Cell]) -> None:
        if isinstance(value, Class):
            flow.link(value.selves, out())
        elif isinstance(value, External) and value.symbol is not None:
            use = Use("annotate", symbol=value.symbol.name)
            made = Cell(node)
            if flow.record(use, node, named, out=made).made:
                flow.link(made, out())

    described = out
    read(node, lambda: out)


def _inside(
    flow: Flow, holder: Cell, generic: str, position: int, out: Callable[[], Cell]
) -> Callable[[], Cell]:
    """Where a type argument's values go. A container is made only if something goes into it."""
    if generic in _TRANSPARENT:
        return out
    if generic in ("tuple", "Tuple"):
        form, key = "tuple", position
    elif (generic in _SEQUENCES and position == 0) or (generic in _MAPPINGS and position == 1):
        form, key = "dict" if position else "list", None
    else:
        return Cell

    def slot() -> Cell:
        assert holder.node is not None
        flow.link(holder, out())
        return new_box(flow, form, holder.node, holder).slot(flow, ANY_KEY if key is None else key)

    return slot


def unquote(node: ast.Constant) -> ast.expr | None:
    """Parse a string annotation into nodes that point inside its quotes, so edits reach them."""
    if "unquoted" in node.__dict__:
        found: ast.expr = node.__dict__["unquoted"]
        return found
    if not isinstance(node.value, str) or node.lineno != node.end_lineno:
        return None
    source = source_of(node)
    start, end = source.span(node)
    inset = source.text.find(node.value, start + 1, end) - start
    try:
        inner = ast.parse(node.value, mode="eval").body
    except (SyntaxError, ValueError):
        return None
    if inset < 0:
        return None
    for child in ast.walk(inner):
        if isinstance(child, (ast.expr, ast.keyword)):
            child.lineno = child.end_lineno = node.lineno
            child.col_offset += node.col_offset + inset
            child.end_col_offset = (child.end_col_offset or 0) + node.col_offset + inset
            if isinstance(child, (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp)):
                return None
        for below in ast.iter_child_nodes(child):
            if isinstance(below, (ast.expr, ast.keyword)):
                below.__dict__["parent"] = child
    inner.__dict__["parent"] = node
    node.__dict__["unquoted"] = inner
    return inner


def says_nothing(node: ast.expr | None) -> bool:
    """Whether a parameter with this annotation could still be anything."""
    return node is None or any(
        (dotted_text(part) or "").rpartition(".")[2] in ("Any", "object", "Callable")
        for part in ast.walk(node)
    )
