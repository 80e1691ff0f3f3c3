"""Functions that stay, but take or give something else."""

import ast

from regraft.api import (
    Hold,
    Site,
    code,
    edit,
    function_of,
    is_changed,
    is_none,
    is_simple,
    is_text,
    last_name,
    literal,
    load_helper,
    may_be_none,
    module_of,
    parent,
    rule,
    spread_keys,
)


@rule("copy", call="numpy.array")
def copy_if_needed(site: Site) -> None:
    project, given = site.project, site.arguments(["object", "dtype"]).named
    copy, callee = given["copy"], site.receiver
    written_for_2 = getattr(function_of(copy), "name", "") == "__array__" and literal(copy) is None
    if callee is None or written_for_2 or literal(copy) or may_be_none(project, copy):
        return
    subok = given.get("subok")
    lenient = "numpy.asanyarray" if literal(subok) else "numpy.asarray"
    is_plain = "ndmin" not in given and (subok is None or isinstance(subok, ast.Constant))
    if is_plain and isinstance(copy, ast.Constant):
        site.add(edit.rename(callee, lenient), edit.remove_item(copy))
        site.add(edit.remove_item(subok) if subok else None)
    elif is_plain and subok is None and is_simple(copy):
        either = code("(${numpy}.array if $copy else ${numpy}.asarray)", copy=project.text(copy))
        site.add(edit.replace(callee, either), edit.remove_item(copy))
    else:
        if_needed = load_helper("regraft_numpy.helpers.values", "COPY_IF_NEEDED")
        if isinstance(copy, ast.Constant):
            site.add(edit.replace(copy, if_needed))
        else:
            site.wrap(copy, "$x or $if_needed", if_needed=if_needed)


@rule("results", call="numpy.{meshgrid,gradient,broadcast_arrays}")
def list_is_now_a_tuple(site: Site) -> None:
    """`gradient` gives an array for one axis, so only a list's method nearby shows a list."""
    for node in (site.node, *site.project.reaches(site.node)):
        above = parent(node)
        joined = isinstance(above, ast.BinOp) and any(
            isinstance(side, (ast.List, ast.ListComp)) for side in (above.left, above.right)
        )
        is_shown = isinstance(above, ast.Attribute) and function_of(node) is function_of(site.node)
        if (is_shown or site.symbol != "numpy.gradient") and (joined or is_changed(node)):
            if last_name(getattr(site.parent, "func", None)) != "list":
                site.wrap(site.node, "list($x)")
            return


@rule("results", call="numpy.linalg.lstsq")
def least_squares(site: Site) -> None:
    if not site.arguments(["a", "b", "rcond"]).get("rcond"):
        site.warn("lstsq_cutoff_differs")


@rule("eigenvalues", call="numpy.linalg.{eig,eigvals}")
def eigenvalues(site: Site) -> None:
    """Code that takes the real part at once, or looks whether it must, is right as it stands."""
    around = map(last_name, ast.walk(function_of(site.node) or site.node))
    if last_name(site.parent) != "real" and "iscomplexobj" not in around:
        name = f"real_{(site.symbol or '').rpartition('.')[2]}"
        helper = load_helper("regraft_numpy.helpers.values", name)
        site.add(edit.replace(site.receiver or site.node, helper))


@rule("bytes", call="numpy.fromstring")
def binary_string(site: Site) -> None:
    """`frombuffer` shares the bytes and is read-only, where `fromstring` copied them."""
    arguments = site.arguments(["string", "dtype", "count", "sep"])
    separator, data = arguments.get("sep"), arguments.get("string")
    spread = spread_keys(site.project, arguments.mappings)
    may_be_text = "sep" in spread.entries or not spread.complete
    if (separator and literal(separator) != "") or may_be_text or not site.receiver:
        return
    if data is None or is_text(site.project, data):
        raise Hold("removed_from_numpy", advice="Encode the text, and use `np.frombuffer`.")
    site.add(
        edit.rename(site.receiver, "numpy.frombuffer"),
        edit.remove_item(separator) if separator else None,
    )
    site.add(edit.set_keyword(data, None) if isinstance(parent(data), ast.keyword) else None)
    site.wrap(site.node, "$x.copy()")


@rule("keywords", call="numpy.reshape")
def new_shape(site: Site) -> None:
    """The keyword is `shape` only from 2.1, so the argument goes by position."""
    call, shape = site.node, site.arguments().named["newshape"]
    assert isinstance(call, ast.Call)
    if len(call.args) == 1 and call.keywords[0].value is shape:
        site.add(edit.set_keyword(shape, None))
    else:
        site.add(edit.set_keyword(shape, "shape"))
        site.needs("numpy>=2.1")


@rule("keywords", call="numpy.sum")
def sum_of_a_generator(site: Site) -> None:
    """numpy 1 handed it to Python's own `sum`."""
    call = site.node
    assert isinstance(call, ast.Call)
    if len(call.args) > 1 or call.keywords:
        raise Hold("unsupported_argument", "numpy 1 ignored these arguments beside a generator.")
    aliases = (node for node in ast.walk(module_of(call)) if isinstance(node, ast.alias))
    is_imported = any((alias.asname or alias.name) in ("sum", "*") for alias in aliases)
    site.add(edit.replace(call.func, code("${builtins}.sum") if is_imported else "sum"))


@rule("results", call="numpy.{loadtxt,genfromtxt}")
def text_file(site: Site) -> None:
    """By default, converters were given bytes, and `dtype=None` made text into bytes."""
    given = site.arguments(["fname", "dtype"])
    guesses = site.symbol == "numpy.genfromtxt" and is_none(given.get("dtype"))
    if (guesses or given.get("converters")) and not (given.get("encoding") or given.mappings):
        site.add(edit.add_item(site.node, 'encoding="bytes"'))


@rule("promotion", call="numpy.can_cast")
def cast_of_a_number(site: Site) -> None:
    for given in site.arguments().extra[:1]:
        if any(isinstance(literal(o.node), int | float) for o in site.project.origins(given)):
            message = "`can_cast` went by the value of a Python number, and now refuses one."
            raise Hold("removed_from_numpy", message, "Compare it with the limits of `np.iinfo`.")
