"""A PDF's numbers were Decimals and are now floats, and Python does not mix the two."""

from __future__ import annotations

import ast

from regraft.api import Edit, Project, Refusal, Rewrite, Site, code, edit, parent

_DECIMAL = "${decimal.Decimal}(str($x))"
_KEEP_TYPE = {f"builtins.{name}" for name in ("abs", "max", "min", "round", "sum")}


def keep_decimal(site: Site) -> Rewrite | Refusal | None:
    """Convert a number where it meets a Decimal, or is used as one."""
    project, node = site.project, site.node
    if site.op == "call" and site.kind == "number" and site.receiver and _is_method(site.member):
        return Rewrite(_convert(project, site.receiver), rule="decimals")
    if site.kind == "number" and (site.member == "format" or site.via == "builtins.print"):
        return Rewrite(warnings=["numbers_are_floats"])
    if site.op not in ("escape", "compare") or not project.decide(_uses_decimal):
        return None
    call = site.parent
    if site.via == "decimal.Decimal" and not site.nested and site.kind == "number":
        return Rewrite(edit.replace(node, "str(", node, ")"), rule="decimals")
    if site.via == "builtins.isinstance" and isinstance(call, ast.Call):
        tested = (project.name(part) for part in ast.walk(call.args[-1]))
        return Refusal("decimal_not_kept", rule="decimals") if "decimal.Decimal" in tested else None
    numbers = [] if site.nested else [node]
    if site.via in _KEEP_TYPE and call is not None:
        numbers += [call, *project.reaches(call)]
    edits = [
        found
        for number in numbers
        if not is_decimal(project, number)
        and any(is_decimal(project, other) for other in _partners(project, number))
        for found in _convert(project, number)
    ]
    return Rewrite(edits, rule="decimals") if edits else None


def pass_floats(site: Site) -> Rewrite | None:
    """pypdf computes with the offsets and factors that it is given."""
    if not site.project.decide(_uses_decimal):
        return None
    arguments = site.arguments()
    given = (*arguments.extra, *arguments.named.values())
    decimals = (node for node in given if is_decimal(site.project, node))
    return Rewrite([edit.replace(node, "float(", node, ")") for node in decimals])


def _uses_decimal(project: Project) -> bool:
    return bool(project.mentioning("Decimal"))


def _is_method(name: str | None) -> bool:
    if name is None or hasattr(float, name):
        return False
    from decimal import Decimal

    return hasattr(Decimal, name)


def _partners(project: Project, node: ast.AST) -> list[ast.AST]:
    above = parent(node)
    sides: list[ast.AST] = _operands(above)
    if isinstance(above, ast.Compare):
        sides = [above.left, *above.comparators]
    elif isinstance(above, ast.Call) and project.name(above.func) in _KEEP_TYPE:
        sides = list(above.args)
    return [side for side in sides if side is not node]


def _operands(node: ast.AST | None) -> list[ast.AST]:
    if isinstance(node, ast.BinOp):
        return [node.left, node.right]
    if isinstance(node, ast.UnaryOp):
        return [node.operand]
    return [node.target, node.value] if isinstance(node, ast.AugAssign) else []


def is_decimal(project: Project, start: ast.AST) -> bool:
    """Whether the value is still a Decimal in the migrated program."""
    queue = [start]
    for node in queue:
        found = _operands(node)
        for origin in project.origins(node):
            made = origin.node
            if origin.name == "decimal.Decimal":
                return True
            if origin.form == "old":  # An operator's result is made at its old operand.
                computed = any(s.member == "operator" and s.makes for s in project.sites_at(made))
                found += _operands(parent(made)) if computed and made is not node else []
            elif isinstance(made, ast.Call) and project.name(made.func) in _KEEP_TYPE:
                found += made.args
            elif isinstance(made, ast.Call) and isinstance(made.func, ast.Attribute):
                if made.func.attr == "quantize":
                    return True
            else:
                found += _operands(made)
        queue += [other for other in found if other not in queue]
    return False


def _convert(project: Project, node: ast.AST) -> list[Edit]:
    """Convert the numbers before any arithmetic on them, which was exact."""
    if is_decimal(project, node):
        return []
    if isinstance(getattr(node, "ctx", None), ast.Store):
        name = project.text(node)
        return [edit.insert_before(node, f"{name} = ", code(_DECIMAL, x=name))]
    sides = _operands(node)
    whole = [s for s in sides if type(getattr(project.constant(s), "value", None)) is int]
    read = [s for s in sides if any(site.kind for site in project.sites_at(s))]
    if read and len(read) + len(whole) == len(sides):
        return [found for side in read for found in _convert(project, side)]
    return [edit.replace(node, code(_DECIMAL, x=node))]
