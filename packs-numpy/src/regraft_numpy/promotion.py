"""A narrow scalar used to grow to 64 bits on meeting a Python number, and now keeps its type.

https://numpy.org/neps/nep-0050-scalar-promotion.html
"""

import ast
import re
from itertools import permutations

from regraft.api import (
    Hold,
    Project,
    Site,
    code,
    edit,
    is_text,
    last_name,
    load_helper,
    operands,
    parent,
    reachable,
    rule,
)
from regraft_numpy.dtypes import (
    WIDE,
    dtype_given,
    is_running_total,
    may_be_scalar,
    named_by,
    scalar_types,
)

_HELPERS = "regraft_numpy.helpers.values"
_GROWING = (ast.Add, ast.Sub, ast.Mult, ast.LShift)


def _integer(node: ast.AST) -> int | None:
    """The value of a whole number that is written out."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return (value := _integer(node.operand)) and -value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Invert):
        return None if (value := _integer(node.operand)) is None else ~value
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def _are_integers(names: frozenset[str]) -> bool:
    return bool(names) and all("int" in name for name in names)


def _fits(number: int, name: str) -> bool:
    bits = int(re.sub(r"\D", "", name))
    lowest = 0 if name.startswith("u") else -(2 ** (bits - 1))
    return lowest <= number < lowest + 2**bits


def _overflow(number: int, names: frozenset[str]) -> Hold:
    return Hold("narrow_arithmetic", f"{number} does not fit {min(names)}, which now raises.")


def _meets_an_array(project: Project, result: ast.AST) -> bool:
    """A wide scalar would now widen that array, which it did not do before."""

    def onward(node: ast.AST) -> list[ast.AST]:
        above = parent(node)
        return [*project.reaches(node), *([above] if isinstance(above, ast.BinOp) else ())]

    places = set(reachable([result], onward))
    others = (
        operand
        for line in map(parent, places)
        if not (isinstance(line, ast.AugAssign) and is_running_total(project, line))
        for operand in operands(line)
    )
    return any(
        scalar_types(project, other) - {WIDE} and not may_be_scalar(project, other)
        for other in others
        if other not in places
    )


def _widen(site: Site, operand: ast.expr, template: str) -> None:
    if _meets_an_array(site.project, site.node):
        raise Hold("narrow_arithmetic")
    site.wrap(operand, template, widened=load_helper(_HELPERS, "widened"))


@rule("promotion", read="number.sum")
def pythons_sum(site: Site) -> None:
    """It starts from Python's 0."""
    project, call = site.project, site.node
    if not isinstance(call, ast.Call) or project.name(call.func) != "builtins.sum":
        return
    is_alone = len(call.args) == 1 and not call.keywords
    narrow = scalar_types(project, call.args[0]) - {WIDE} if is_alone else ()
    has_integers = any("int" in name for name in narrow)
    if narrow and not has_integers and _meets_an_array(project, call):
        site.warn("sum_is_less_precise")
    elif narrow and isinstance(call.args[0], ast.GeneratorExp):
        _widen(site, call.args[0].elt, "$widened($x)")
    elif narrow:
        _widen(site, call.args[0], "map($widened, $x)")


@rule("promotion", read="number.arithmetic")
def with_a_whole_number(site: Site) -> None:
    project, node = site.project, site.node
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, _GROWING):
        return
    operand, number = _beside_a_number(node)
    if number is None or _is_widened_inside(project, operand):
        return
    operand, found = _first_narrow(operand), scalar_types(project, node)
    if not _are_integers(found):
        return
    if may_be_scalar(project, operand):
        _widen(site, operand, "$widened($x)")
    elif not any(_fits(number, name) for name in found):
        raise _overflow(number, found)


@rule("promotion", read="number.mask")
def with_a_mask(site: Site) -> None:
    """`signed & 0xFF` and `unsigned & ~1` chose a type that holds both, and now raise."""
    project, node = site.project, site.node
    operand, number = _beside_a_number(node) if isinstance(node, ast.BinOp) else (None, None)
    if operand is None or number is None or _is_widened_inside(project, operand):
        return
    found = scalar_types(project, operand)
    if not _are_integers(found) or any(_fits(number, name) for name in found):
        return
    if not may_be_scalar(project, operand):
        raise _overflow(number, found)
    _widen(site, _first_narrow(operand), "$widened($x)")


def _first_narrow(node: ast.expr) -> ast.expr:
    """It grew at the first of Python's numbers that it met."""
    for side, other in permutations(operands(node)) if isinstance(node, ast.BinOp) else ():
        if _integer(other) is not None or last_name(getattr(other, "func", None)) in ("len", "int"):
            return _first_narrow(side)
    return node


def _beside_a_number(node: ast.expr) -> tuple[ast.expr, int | None]:
    """An operator's other operand and its whole number, or else the node itself."""
    pairs = permutations((node.left, node.right)) if isinstance(node, ast.BinOp) else ()
    found = ((operand, _integer(other)) for operand, other in pairs)
    return next((pair for pair in found if pair[1] is not None), (node, None))


def _is_widened_inside(project: Project, node: ast.expr) -> bool:
    """Whether an earlier operation of the same chain is a site too."""
    if not isinstance(node, ast.BinOp):
        return False
    is_site = isinstance(node.op, _GROWING) and project.sites_at(node)
    return bool(is_site) or any(_is_widened_inside(project, s) for s in (node.left, node.right))


@rule("promotion", read="number.total")
def running_total(site: Site) -> None:
    """One that starts from a Python integer takes the type of what is first added to it."""
    project, line = site.project, site.parent
    if isinstance(line, ast.AugAssign) and is_running_total(project, line):
        found = scalar_types(project, line.value)
        if _are_integers(found) and may_be_scalar(project, line.value):
            _widen(site, line.value, "$widened($x)")


@rule("promotion", call="numpy.{select,where}")
def text_or_number(site: Site) -> None:
    """A number among texts became text, and is now refused."""
    project, is_select = site.project, site.symbol == "numpy.select"
    given = site.arguments(["if", "choicelist", "default"] if is_select else ["if", "x", "y"]).named
    lists = project.origins(given["choicelist"]) if "choicelist" in given else ()
    values = [item.node for found in lists for item in project.items(found)]
    values += [given[name] for name in ("x", "y", "default") if name in given]
    numbers = [n for n in values if last_name(n).lower() == "nan" or _integer(n) is not None]
    if {is_text(project, n) for n in values if n not in numbers} == {True}:
        site.add(edit.replace(n, f'"{_integer(n)}"') for n in numbers if not last_name(n))
        site.add(edit.replace(n, "str(", n, ")") for n in numbers if last_name(n))
        site.add(edit.add_item(site.node, 'default="0"') if lists and len(given) == 2 else None)


@rule("promotion", read="number.negative")
def negative_and_unsigned(site: Site) -> None:
    """Such a number wrapped around, and now does so only in a cast."""
    project, call = site.project, site.node
    if not isinstance(call, ast.Call) or not call.args:
        return
    name, given = project.name(call.func) or "", call.args[0]
    given = call.args[1] if name == "numpy.full" and call.args[1:] else given
    if not any((_integer(item) or 0) < 0 for item in getattr(given, "elts", [given])):
        return
    dtype = dtype_given(call) if last_name(call.func) in ("array", "asarray", "full") else None
    if re.fullmatch(r"numpy\.uint\d+", name) and _integer(given):
        site.add(edit.replace(call, code("${numpy}.int64($n).astype($t)", n=given, t=call.func)))
    elif dtype and name.startswith("numpy.") and any(n[0] == "u" for n in named_by(project, dtype)):
        raise Hold("narrow_arithmetic", advice="Make the array first, and cast it with `astype`.")
