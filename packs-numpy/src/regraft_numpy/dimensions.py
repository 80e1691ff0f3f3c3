"""Shapes that numpy now refuses: an array of one for a number, and a vector of two for three."""

import ast
import re
from collections.abc import Iterator

from regraft.api import (
    Index,
    Project,
    Site,
    assigned_to,
    assigned_value,
    call_taking,
    class_around,
    edit,
    last_name,
    literal,
    load_helper,
    parent,
    remembered,
    rule,
    statement_of,
)
from regraft_numpy.dtypes import is_made_here

_HELPERS = "regraft_numpy.helpers.values"
_NEED_A_NUMBER = r"builtins\.(float|int|complex)|math\.(?!fsum|prod|dist|sumprod)\w+"
_POSITIONS = ("where", "nonzero")  # These give an array for each dimension.
_FINDING = ("argwhere", "flatnonzero")
_SIZED = ("empty", "ones", "zeros", "rand", "randn", "random")
# Where the functions of `numpy.random` take their `size`.
_SIZE_AT = {
    **dict.fromkeys(("choice", "poisson", "exponential", "geometric"), 1),
    **dict.fromkeys(("randint", "uniform", "normal", "lognormal", "binomial", "beta", "gamma"), 2),
}
_OF_A_NUMBER = ("sign", "float", "arctan2", "atan2", "copysign")
_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def _may_hold_one(project: Project, value: ast.AST, depth: int = 0) -> bool:
    """Whether it is seen, on some path, to be an array that was made to hold one element."""
    if depth > 2 or (isinstance(value, ast.Name) and not is_made_here(project, value)):
        return False
    match value:
        case ast.IfExp(_, first, second):
            return any(_may_hold_one(project, branch, depth) for branch in (first, second))
        case ast.BinOp(left, ast.MatMult(), right) | ast.Call(ast.Attribute(left, "dot"), [right]):
            return _is_a_matrix(left) or _is_a_matrix(right)
        case ast.Call(function, [left, right]) if last_name(function) in ("dot", "matmul"):
            return _is_a_matrix(left) or _is_a_matrix(right)
        case ast.BinOp(left, _, right):
            return any(_may_hold_one(project, side, depth + 1) for side in (left, right))
        case ast.Subscript(whole, index):
            masks, made = ((node, *_assigned(project, node)) for node in (index, whole))
            finds = (last_name(getattr(node, "func", None)) in _POSITIONS for node in made)
            return any(finds) or any(isinstance(mask, ast.Compare) for mask in masks)
        case ast.Call(function) if (project.name(function) or "").startswith("numpy."):
            return _makes_one(project, value)
        case ast.Call():
            return not any(map(_unpacks, project.callees(value))) and any(
                _makes_one(project, origin.node)
                for origin in project.origins(value)
                if (origin.name or "").startswith("numpy.")
            )
    return any(_may_hold_one(project, found, depth + 1) for found in _assigned(project, value))


def _assigned(project: Project, place: ast.AST) -> list[ast.expr]:
    """What a variable is given, or an attribute within its class."""
    cls = class_around(place) if isinstance(place, ast.Attribute) else None
    targets = (
        _stores(project, cls).get(project.text(place), []) if cls else project.definitions(place)
    )
    return list(filter(None, map(assigned_value, targets)))


@remembered
def _stores(project: Project, cls: ast.ClassDef) -> Index[ast.AST]:
    attributes = (node for node in ast.walk(cls) if isinstance(node, ast.Attribute))
    stores = (node for node in attributes if isinstance(node.ctx, ast.Store))
    return Index(stores, lambda node: [project.text(node)])


def _makes_one(project: Project, call: ast.AST) -> bool:
    match call:
        case ast.Call(function, [given, *_]) if last_name(function).endswith("array"):
            return 1 in _lengths(project, given)
        case ast.Call(function, [ast.Constant(1)]) if last_name(function) in _SIZED:
            return True
        case ast.Call(function, positional, keywords):
            sizes = [literal(keyword.value) for keyword in keywords if keyword.arg == "size"]
            if ".random." in (project.name(function) or "") and last_name(function) in _SIZE_AT:
                sizes += map(literal, positional[_SIZE_AT[last_name(function)] :][:1])
            return last_name(function) in _FINDING or sizes == [1]
    return False


def _unpacks(function: ast.AST) -> bool:
    return "flat" in map(last_name, ast.walk(function))


def _is_a_matrix(node: ast.AST) -> bool:
    """The product of two flat vectors is a scalar, and nobody transposes one of those."""
    return any(last_name(part) in ("T", "transpose", "reshape") for part in ast.walk(node))


@rule("one-element", read="number.{conversion,mathematics}")
def one_element(site: Site) -> None:
    project, call = site.project, site.node
    if not isinstance(call, ast.Call) or isinstance(statement_of(call), (ast.Raise, ast.With)):
        return
    if re.fullmatch(_NEED_A_NUMBER, project.name(call.func) or ""):
        for given in call.args:
            if _may_hold_one(project, given):
                site.wrap(given, "$helper($x)", helper=load_helper(_HELPERS, "as_scalar"))


def _lengths(project: Project, vector: ast.AST, depth: int = 0) -> Iterator[object]:
    """The numbers of components that it is seen to be written with."""
    match vector:
        case ast.List([ast.List(items), *_]) | ast.List(items) | ast.Tuple(items):
            yield len(items)
        case ast.Call(function, [given, *_]) if last_name(function).endswith("array"):
            yield from _lengths(project, given, depth)
        case ast.BinOp(left, ast.Add() | ast.Sub()):
            yield from _lengths(project, left, depth)
        case ast.Subscript(_, ast.Slice(None, end) | ast.Tuple([*_, ast.Slice(None, end)])):
            yield literal(end)
        case ast.Name() if depth < 3:
            for value in _assigned(project, vector):
                yield from _lengths(project, value, depth + 1)


def _may_be_planar(site: Site) -> bool:
    """A vector is seen to have two components, or the product is used as a number."""
    project, call = site.project, site.node
    if lengths := {n for given in site.arguments().extra for n in _lengths(project, given) if n}:
        return lengths == {2}
    name = assigned_to(call)
    return any(
        last_name(getattr(call_taking(place), "func", None)) in _OF_A_NUMBER
        or isinstance(getattr(parent(place), "ops", [None])[0], _ORDERS)
        for place in (call, *(project.reads(name) if isinstance(name, ast.Name) else ()))
    )


@rule("last-aliases", call="numpy.cross", when=_may_be_planar)
def cross_product(site: Site) -> None:
    given = site.arguments()
    if given.named or given.mappings or len(given.extra) != 2:
        site.decline()
    site.add(edit.replace(site.receiver or site.node, load_helper(_HELPERS, "cross_product")))
