"""The methods that arrays lost. The core has already traced each receiver to an array."""

import ast
import re

from regraft.api import (
    Code,
    Hold,
    Site,
    assigned_to,
    call_taking,
    code,
    edit,
    is_simple,
    joined,
    last_name,
    literal,
    load_helper,
    parent,
    rule,
)

_ARRAY = "numpy.ndarray"
_TAKING_A_DTYPE = ("astype", "view", "dtype", "frombuffer", "fromfile")
_PLAIN_COMPARISON = """def __array_function__(self, func, types, args, kwargs):
    # These two apply & and | to their arguments, which mean something else in this class.
    if func in (${numpy}.allclose, ${numpy}.isclose) and any(arg is self for arg in args):
        return func(*(${numpy}.asarray(arg) if arg is self else arg for arg in args), **kwargs)
    return super().__array_function__(func, types, args, kwargs)"""

_OWN_CLASS = """if $context is not None:  # numpy 1 had given a ufunc's result this class already.
    $array = ${numpy}.ndarray.__array_wrap__($self, $array)"""


def _arguments(call: ast.Call) -> list[Code]:
    keywords = ((f"{k.arg}=" if k.arg else "**", k.value) for k in call.keywords)
    return [*call.args, *keywords]


def _call(site: Site) -> tuple[ast.Call, ast.expr]:
    assert isinstance(site.node, ast.Call) and site.receiver is not None
    if last_name(getattr(site.receiver, "func", None)) == "super":
        raise Hold("removed_from_numpy", "The base class no longer has this method.")
    for made in (origin.node for origin in site.project.origins(site.receiver)):
        if isinstance(made, ast.Call) and last_name(made.func) == "view":
            given = (*made.args, *(keyword.value for keyword in made.keywords))
            if any(re.match(r"[A-Z][a-z]", last_name(node)) for node in given):
                raise Hold("may_be_an_array", cause=made)  # That class may have its own method.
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


def _is_used_as_a_dtype(site: Site) -> bool:
    for node in (site.node, *site.project.reaches(site.node)):
        above, call = parent(node), call_taking(node)
        takes_one = call and last_name(call.func) in _TAKING_A_DTYPE and call.args[-1:] == [node]
        is_named = getattr(above, "arg", "") == "dtype" or last_name(assigned_to(node)) == "dtype"
        if takes_one or (is_named and not isinstance(assigned_to(node), ast.Name)):
            return True
    return False


def _is_no_array(site: Site) -> bool:
    """A dtype still has this method."""
    project = site.project
    types = project.types.of(site.receiver or site.node)
    arrays = {*project.tables.spec["kinds"]["array"]["traced"]}
    found = [not arrays.isdisjoint(project.types.names(known)) for known in types]
    if all(found):
        return False
    is_dtype = any(known.name == "numpy.dtype" for known in types) or _is_used_as_a_dtype(site)
    if any(found) or not (is_dtype or all(known.is_known for known in types)):
        raise Hold("may_be_an_array")
    return True


@rule(use="array.newbyteorder", when=_is_no_array)
def on_a_dtype(site: Site) -> None:
    """It stays."""


@rule("array-methods", call="array.newbyteorder")
def new_byte_order(site: Site) -> None:
    call, array = _call(site)
    source = array
    if isinstance(array, ast.Call) and last_name(array.func) == "byteswap":
        source = getattr(array.func, "value", array)  # Swapping bytes keeps the dtype.
    if not is_simple(source):
        helper = load_helper("regraft_numpy.helpers.values", "new_byte_order")
        order = [*call.args, *(keyword.value for keyword in call.keywords)]
        site.add(edit.replace(call, helper, "(", joined([array, *order]), ")"))
        return
    dtype = code(
        "$a.dtype.newbyteorder($order)", a=site.project.text(source), order=joined(_arguments(call))
    )
    site.add(edit.replace(call, array, ".view(", dtype, ")"))


@rule("array-methods", declare="array.{__or__,__and__}")
def own_operator(site: Site) -> None:
    """`isclose` now applies these to its arguments, so the class hands it a plain array."""
    project, cls = site.project, site.parent
    if not isinstance(cls, ast.ClassDef) or "super" in map(last_name, ast.walk(site.node)):
        return
    compares = any(map(project.mentioning, ("allclose", "isclose")))
    if not (compares and project.types.derives_from(cls, _ARRAY)):
        return
    dispatch = project.types.member(cls, "__array_function__")
    if dispatch is None:
        site.add(edit.insert_after(cls.body[-1], "\n", code(_PLAIN_COMPARISON)))
    elif "allclose" not in map(last_name, ast.walk(dispatch)):
        raise Hold("operator_overridden", cause=dispatch)


@rule("array-methods", declare="array.__array_prepare__")
def never_called(site: Site) -> None:
    """numpy 2 does not call it, though the class itself may."""
    calls = (node for node in ast.walk(site.parent or site.node) if isinstance(node, ast.Attribute))
    if not any(node.attr == site.member and last_name(node.value) == "self" for node in calls):
        raise Hold("removed_from_numpy", advice="Do this in `__array_ufunc__` or `__array_wrap__`.")


@rule("array-methods", declare="array.__array_wrap__")
def wraps_results(site: Site) -> None:
    """It now gets a plain array. That shows if it hands the array back without converting it."""
    project, method, cls = site.project, site.node, site.parent
    if not isinstance(method, ast.FunctionDef) or not isinstance(cls, ast.ClassDef):
        return
    names = [parameter.arg for parameter in (*method.args.posonlyargs, *method.args.args)]
    converts = {"__array_wrap__", "__array_prepare__", "view"} & {*map(last_name, ast.walk(method))}
    results = {last_name(node.value) for node in ast.walk(method) if isinstance(node, ast.Return)}
    if converts or results.isdisjoint(names[1:2]) or not project.types.derives_from(cls, _ARRAY):
        return
    if method.args.vararg or method.args.kwonlyargs or method.args.kwarg:
        raise Hold("removed_from_numpy", advice="Give the array this class, with `view`.")
    missing = (", context=None", ", return_scalar=False")[len(names) - 2 :]
    if missing:
        last = (method.args.defaults or method.args.args or method.args.posonlyargs)[-1]
        end = project.span(last)[1]
        site.add(edit.replace_text(method, end, end, "".join(missing)))
    values = dict(zip(("self", "array", "context"), (*names, "context"), strict=False))
    site.add(edit.insert_first(method, code(_OWN_CLASS, **values)))


@rule("array-methods", read="number.in_place")
def reshaped_in_place(site: Site) -> None:
    target = site.node
    if not isinstance(target, ast.Attribute) or not isinstance(target.ctx, ast.Store):
        return
    if any(t.name == _ARRAY for t in site.project.types.of(target.value)):
        site.warn("array_changed_in_place")
