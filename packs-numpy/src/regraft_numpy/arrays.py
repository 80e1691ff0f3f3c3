"""The methods that arrays lost. The core has already traced each receiver to an array."""

from __future__ import annotations

import ast

from regraft.api import Code, Hold, Site, code, edit, is_simple, joined, last_name, literal, rule


def _arguments(call: ast.Call) -> list[Code]:
    keywords = ((f"{k.arg}=" if k.arg else "**", k.value) for k in call.keywords)
    return [*call.args, *keywords]


def _call(site: Site) -> tuple[ast.Call, ast.expr]:
    assert isinstance(site.node, ast.Call) and site.receiver is not None
    if last_name(getattr(site.receiver, "func", None)) == "super":
        raise Hold("removed_from_numpy", "The base class no longer has this method.")
    return site.node, site.receiver


@rule("array-methods", call="array.ptp")
def peak_to_peak(site: Site) -> None:
    call, array = _call(site)
    site.add(edit.replace(call, code("${numpy}.ptp($all)", all=joined([array, *_arguments(call)]))))


@rule("array-methods", call="array.itemset")
def set_item(site: Site) -> None:
    """One integer was an index into the flattened array."""
    call, array = _call(site)
    if not isinstance(site.parent, ast.Expr) or not call.args or call.keywords:
        raise Hold("removed_from_numpy", advice="Assign to an item of the array.")
    *indices, value = call.args
    is_one = len(indices) == 1
    forms = {origin.form for origin in site.project.origins(indices[0])} if is_one else set()
    if any(isinstance(given, ast.Starred) for given in call.args) or forms - {"tuple", "constant"}:
        raise Hold("removed_from_numpy", advice="Use `a[i] = x` for a tuple, or `a.flat[i] = x`.")
    is_flat = not indices or (
        is_one and isinstance(literal(site.project.constant(indices[0])), int)
    )
    if is_one and not is_flat and forms != {"tuple"}:
        raise Hold("removed_from_numpy", advice="Use `a[i] = x` for a tuple, or `a.flat[i] = x`.")
    index = joined(getattr(indices[0], "elts", indices) if is_one else indices) or "0"
    template = "$array.flat[$index] = $value" if is_flat else "$array[$index] = $value"
    site.add(edit.replace(site.parent, code(template, array=array, index=index, value=value)))


@rule("array-methods", call="array.newbyteorder")
def new_byte_order(site: Site) -> None:
    call, array = _call(site)
    source = array
    if isinstance(array, ast.Call) and last_name(array.func) == "byteswap":
        source = getattr(array.func, "value", array)  # Swapping bytes keeps the dtype.
    if not is_simple(source):
        advice = "Put the array in a variable, and write `a.view(a.dtype.newbyteorder())`."
        raise Hold("argument_not_movable", advice=advice)
    dtype = code(
        "$a.dtype.newbyteorder($order)", a=site.project.text(source), order=joined(_arguments(call))
    )
    site.add(edit.replace(call, array, ".view(", dtype, ")"))


@rule("array-methods", read="array.{ptp,itemset,newbyteorder}", write="array", probe="array.ptp")
def not_called(site: Site) -> None:
    raise Hold("removed_from_numpy", f"`{site.member}` can be migrated only where it is called.")
