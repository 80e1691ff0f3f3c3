"""Code that a program keeps for older Pythons, which is right as it stands."""

from __future__ import annotations

import ast
import operator
import sys
from collections.abc import Callable, Iterator
from typing import Any

from regraft.api import Project, Site, ancestors, contains, last_name, text_of

_KNOWN: dict[str, Any] = {
    "sys.version": "3.13.0",
    "sys.version_info": (3, 13, 0),
    "sys.version_info.major": 3,
    "sys.version_info.minor": 13,
    "sys.hexversion": 0x030D00F0,
    "six.PY2": False,
    "six.PY3": True,
}
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError")
_DEEPEST = 6


def is_for_older_pythons(site: Site) -> bool:
    """Whether Python 3.13 never gets there, or takes another of the program's ways if it does."""
    if site.op == "probe" or any(_is_passed_over(site, above) for above in ancestors(site.node)):
        return True
    if through := [found for found in site.imports if found is not site]:
        return all(map(is_for_older_pythons, through))
    # The import of a module that stays is no site, as in `import collections as abc`.
    module, root = (site.symbol or "").partition(".")[0], site.receiver or site.node
    while isinstance(root, ast.Attribute):
        root = root.value
    bound = site.project.definitions(root) if isinstance(root, ast.Name) else []
    aliases = [found for found in bound if getattr(found, "name", "") == module]
    return bool(aliases) and all(_is_never_reached(site, alias) for alias in aliases)


def _is_never_reached(site: Site, node: ast.AST) -> bool:
    choices = (above for above in ancestors(node) if isinstance(above, ast.If))
    taken = ((_value(site, choice.test, 0), _is_in(choice.body, node)) for choice in choices)
    return any(value is not None and bool(value) != is_inside for value, is_inside in taken)


def is_optional(node: ast.AST) -> bool:
    """Whether the program goes on if this import fails."""
    return any(
        isinstance(above, ast.Try) and _is_in(above.body, node) and any(_import_handlers(above))
        for above in ancestors(node)
    )


def _is_in(block: Any, node: ast.AST) -> bool:
    return any(contains(part, node) for part in (block if isinstance(block, list) else [block]))


def _import_handlers(attempt: ast.Try) -> Iterator[ast.ExceptHandler]:
    for handler in attempt.handlers:
        classes = getattr(handler.type, "elts", [handler.type])
        if handler.type is None or any(last_name(cls) in _IMPORT_ERRORS for cls in classes):
            yield handler


def _is_passed_over(site: Site, choice: ast.AST) -> bool:
    if isinstance(choice, (ast.If, ast.IfExp)) and not contains(choice.test, site.node):
        taken = _value(site, choice.test, 0)
        return taken is not None and bool(taken) != _is_in(choice.body, site.node)
    if not isinstance(choice, ast.Try):
        return False
    handlers = list(_import_handlers(choice))
    if _is_in(handlers, site.node):
        return _imports_work(site.project, choice.body)
    if _is_in(choice.handlers, site.node):
        caught = [last_name(h.type) for h in choice.handlers if contains(h, site.node)]
        return caught == ["AttributeError"] and len(choice.body) == 1
    is_tried = site.op == "import" and _is_in(choice.body, site.node)
    has_own = any(getattr(node, "level", 0) for handler in handlers for node in ast.walk(handler))
    return is_tried and (has_own or any(_imports_work(site.project, h.body) for h in handlers))


def _imports_work(project: Project, block: list[ast.stmt]) -> bool:
    """Whether it imports something, and only what the standard library still has."""
    found = [line for line in block if isinstance(line, (ast.Import, ast.ImportFrom))]
    return bool(found) and all(
        (getattr(line, "module", None) or alias.name).partition(".")[0] in sys.stdlib_module_names
        and not project.sites_at(alias)
        for line in found
        for alias in line.names
    )


def _successor(site: Site) -> str | None:
    method = site.project.tables.method(site.symbol or f"{site.kind}.{site.member}")
    return method.to.rpartition(".")[2] if method and method.to else None


def _value(site: Site, node: ast.AST | None, depth: int) -> Any:
    """What an expression is on Python 3.13, or None if that depends on anything else."""

    def value(part: ast.AST | None) -> Any:
        return _value(site, part, depth + 1) if depth < _DEEPEST else None

    match node:
        case ast.Constant(constant):
            return constant
        case ast.Tuple(items) if None not in (known := tuple(map(value, items))):
            return known
        case ast.UnaryOp(ast.Not(), operand) if (inner := value(operand)) is not None:
            return not inner
        case ast.BoolOp(op, operands):
            decisive, parts = isinstance(op, ast.Or), list(map(value, operands))
            if any(part is not None and bool(part) is decisive for part in parts):
                return decisive
            return None if None in parts else not decisive
        case ast.Subscript(whole, index) if isinstance(version := value(whole), (tuple, str)):
            if isinstance(index, ast.Slice):
                return version[value(index.lower) : value(index.upper)]
            return dict(enumerate(version)).get(value(index))
        case ast.Compare(left, [op], [right]) if type(op) in _COMPARISONS:
            first, second = value(left), value(right)
            is_alike = first is not None and type(first) is type(second)
            return _COMPARISONS[type(op)](first, second) if is_alike else None
        case ast.Compare(left, [_, _, *_] as ops, rights):
            links = zip([left, *rights], ops, rights, strict=False)
            return value(ast.BoolOp(ast.And(), [ast.Compare(a, [op], [b]) for a, op, b in links]))
        case ast.Call(ast.Name("hasattr"), [_, name]):
            old = site.member if site.kind else (site.symbol or "").rpartition(".")[2]
            return {old: False, _successor(site): True}.get(text_of(name) or "")
        case ast.Name() | ast.Attribute():
            origin, *others = site.project.origins(node)
            if not others and origin.form == "foreign" and origin.node is not node:
                return value(origin.node)
            return _KNOWN.get(site.project.name(node) or "")
    return None
