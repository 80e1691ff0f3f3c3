"""A PDF's numbers were Decimals and are now floats, and Python does not mix the two."""

import ast
from collections.abc import Iterator

from regraft.api import Edit, Hold, Project, Site, code, edit, operands, parent, reachable, rule
from regraft_pypdf.members import DRAW, of_page

_DECIMAL = "${decimal.Decimal}(str($x))"
_KEEP_TYPE = {f"builtins.{name}" for name in ("abs", "max", "min", "round", "sum")}


def _uses_decimal(site: Site) -> bool:
    return bool(site.project.mentioning("Decimal"))


@rule("decimals", use="number", also=True)
def used_as_a_decimal(site: Site) -> None:
    if site.op == "call" and site.receiver and site.member and not hasattr(float, site.member):
        from decimal import Decimal

        site.add(_convert(site.project, site.receiver) if hasattr(Decimal, site.member) else None)
    elif site.member == "format" or site.via == "builtins.print":
        site.warn("numbers_are_floats")


@rule(
    "decimals", escape="{number,object}", compare="{number,object}", when=_uses_decimal, also=True
)
def meets_a_decimal(site: Site) -> None:
    project, node, call = site.project, site.node, site.parent
    numbers = [] if site.nested else [node]
    if site.via == "decimal.Decimal" and numbers and site.kind == "number":
        site.wrap(node, "str($x)")
    elif site.via == "builtins.isinstance" and isinstance(call, ast.Call):
        if "decimal.Decimal" in map(project.name, ast.walk(call.args[-1])):
            raise Hold("decimal_not_kept")
    elif site.via in _KEEP_TYPE and call is not None:
        numbers += [call, *project.reaches(call)]
    for number in numbers:
        if any(_is_decimal(project, other) for other in _partners(project, number)):
            site.add(_convert(project, number))


@rule(
    call=[*of_page(DRAW), "transformation.{translate,scale,rotate}"], when=_uses_decimal, also=True
)
def pass_floats(site: Site) -> None:
    """pypdf computes with the offsets and factors that it is given."""
    for given in (*site.arguments().extra, *site.arguments().named.values()):
        if _is_decimal(site.project, given):
            site.wrap(given, "float($x)")


def _partners(project: Project, node: ast.AST) -> list[ast.AST]:
    above = parent(node)
    sides = operands(above)
    if isinstance(above, ast.Compare):
        sides = [above.left, *above.comparators]
    elif isinstance(above, ast.Call) and project.name(above.func) in _KEEP_TYPE:
        sides = list(above.args)
    return [side for side in sides if side is not node]


def _is_decimal(project: Project, start: ast.AST) -> bool:
    """Whether the value is still a Decimal in the migrated program."""
    return any(
        origin.name == "decimal.Decimal" or origin.maker == "quantize"
        for node in reachable([start], lambda node: _computed_from(project, node))
        for origin in project.origins(node)
        if origin.form != "old"
    )


def _computed_from(project: Project, node: ast.AST) -> Iterator[ast.AST]:
    yield from operands(node)
    for origin in project.origins(node):
        made = origin.node
        if origin.form == "old":  # An operator's result is made at its old operand.
            is_result = made is not node and _is_computed(project, made)
            yield from operands(parent(made)) if is_result else ()
        elif isinstance(made, ast.Call) and project.name(made.func) in _KEEP_TYPE:
            yield from made.args
        else:
            yield from operands(made)


def _is_computed(project: Project, made: ast.AST) -> bool:
    return any(site.member == "operator" and site.makes for site in project.sites_at(made))


def _convert(project: Project, node: ast.AST) -> list[Edit]:
    """Convert the numbers before any arithmetic on them, which was exact."""
    sides = operands(node)
    whole = [s for s in sides if type(getattr(project.constant(s), "value", None)) is int]
    read = [s for s in sides if any(site.kind for site in project.sites_at(s))]
    if read and len(read) + len(whole) == len(sides):
        return [found for side in read for found in _convert(project, side)]
    old = (origin.node for origin in project.origins(node) if origin.form == "old")
    if _is_decimal(project, node) and all(_is_computed(project, made) for made in old):
        return []
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return [edit.insert_before(node, code(f"$x = {_DECIMAL}", x=project.text(node)))]
    return [edit.replace(node, code(_DECIMAL, x=node))]
