"""The functions that inspected scalar types. numpy's advice for most of them is not a drop-in."""

import ast

from regraft.api import Hold, Site, code, edit, joined, known_arguments, load_helper, parent, rule

_HELPERS = {
    "numpy.asfarray": "as_float_array",
    "numpy.issctype": "is_scalar_type",
    "numpy.issubclass_": "is_subclass",
    "numpy.issubsctype": "is_subtype",
    "numpy.maximum_sctype": "widest_scalar_type",
    "numpy.obj2sctype": "scalar_type",
    "numpy.sctype2char": "scalar_character",
    "numpy.sctypes": "SCALAR_TYPES",
    "numpy.compat.asbytes": "as_bytes",
    "numpy.compat.asstr": "as_text",
    "numpy.compat.asunicode": "as_text",
}
_FLOATING = ("builtins.float", "numpy.float32", "numpy.float64", "numpy.double", "numpy.float_")
_TABLES = ("numpy.cast", "numpy.nbytes")


@rule("type-inspection", call="numpy.asfarray", when=lambda site: site.direct)
def float_array(site: Site) -> None:
    dtype = known_arguments(site, "a", "dtype").get("dtype")
    if site.receiver is None or (dtype and site.project.name(dtype) not in _FLOATING):
        site.decline()
    site.add(edit.rename(site.receiver, "numpy.asarray"))
    if dtype is None:
        site.add(edit.add_item(site.node, "dtype=float"))


@rule("type-inspection", call="numpy.find_common_type")
def common_type(site: Site) -> None:
    """With no scalar types, and some array types, it is `result_type`."""
    given = known_arguments(site, "array_types", "scalar_types")
    arrays, scalars = given.get("array_types"), given.get("scalar_types")
    if arrays is None or getattr(scalars, "elts", None) != []:
        advice = "Use `np.result_type`, and pass 0, 0.0 or 0j for each scalar type."
        raise Hold("removed_from_numpy", advice=advice)
    listed = getattr(arrays, "elts", None)
    types = joined(listed) if listed else ("*", arrays)
    site.add(edit.replace(site.node, code("${numpy}.result_type($types)", types=types)))


@rule("type-inspection", read=_TABLES, index=_TABLES)
def table_by_type(site: Site) -> None:
    """`np.nbytes[T]`, and `np.cast[T](x)`."""
    item = site.node if site.op == "index" else site.parent
    if not isinstance(item, ast.Subscript):
        raise Hold("removed_from_numpy")
    call = parent(item)
    if site.symbol == "numpy.nbytes":
        site.add(edit.replace(item, code("${numpy}.dtype($type).itemsize", type=item.slice)))
    elif isinstance(call, ast.Call) and call.func is item and len(call.args) == 1:
        new = code("${numpy}.asarray($x).astype($type)", x=call.args[0], type=item.slice)
        site.add(edit.replace(call, new))
    else:
        raise Hold("removed_from_numpy", advice="Use `np.asarray(x).astype(TYPE)`.")


@rule("type-inspection", import_=[*_TABLES, "numpy.find_common_type"])
def imported(site: Site) -> None:
    site.add(edit.drop_import(site.node))


@rule("compat", use=[name for name in _HELPERS if ".compat." in name])
@rule(
    "type-inspection", use=[f"{name}*" if name.endswith("sctypes") else name for name in _HELPERS]
)
def kept_as_a_helper(site: Site) -> None:
    name = next(old for old in _HELPERS if f"{site.symbol}.".startswith(f"{old}."))
    node: ast.AST | None = site.receiver if site.op in ("call", "index") else site.node
    for _ in range((site.symbol or "").count(".") - name.count(".")):
        node = getattr(node, "value", None)  # From `np.sctypes.items` back to `np.sctypes`.
    if site.op == "import":
        site.add(edit.drop_import(site.node))
    elif site.op in ("string", "probe", "write"):
        raise Hold("removed_from_numpy")
    elif node and site.direct and site.op != "escape":
        site.add(edit.replace(node, load_helper("regraft_numpy.helpers.scalars", _HELPERS[name])))
