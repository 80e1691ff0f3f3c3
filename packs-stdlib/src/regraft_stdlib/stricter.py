"""Names that stay, but no longer take all that they took."""

from __future__ import annotations

import ast

from regraft.api import Hold, Site, edit, function_of, joined, rule, start_of


@rule("stricter", call="random.{randint,randrange}")
def whole_numbers(site: Site) -> None:
    """A float was taken if it had no fraction, as in `randint(0, width / 2)`."""
    given = site.arguments()
    for bound in (*given.extra, *given.named.values()):
        if not isinstance(bound, ast.Starred) and _is_float(site, bound):
            site.wrap(bound, "int($x)")


def _is_float(site: Site, value: ast.AST, depth: int = 6) -> bool:
    for made in (origin.node for origin in site.project.origins(value) if depth):
        match made:
            case ast.Constant(float()) | ast.BinOp(_, ast.Div()):
                return True
            case ast.BinOp() | ast.UnaryOp():
                parts = (part for part in ast.iter_child_nodes(made) if isinstance(part, ast.expr))
                if any(_is_float(site, part, depth - 1) for part in parts):
                    return True
    return False


@rule("stricter", call="typing.TypedDict")
def fields_as_keywords(site: Site) -> None:
    given = site.arguments(["typename", "fields"])
    if "fields" in given.named:
        return
    if given.mappings:
        raise Hold("removed_from_python", advice="Give the fields as one dict.")
    fields = {k: value for k, value in given.named.items() if k not in ("typename", "total")}
    entries = joined([f'"{name}": ', value] for name, value in fields.items())
    site.add(map(edit.remove_item, fields.values()))
    site.add(edit.add_item(site.node, "{", entries, "}", before=given.get("total")))


@rule("stricter", read="decorator.class_property")
def class_property(site: Site) -> None:
    if site.decorates:
        advice = "Use a plain class method, or a descriptor of your own."
        raise Hold("removed_from_python", "`classmethod` no longer wraps a property.", advice)


@rule("stricter", call="builtins.exec")
def names_made_by_exec(site: Site) -> None:
    """In a function, what it assigned could be read back through `locals()` or `eval`."""
    function = function_of(site.node)
    if function is None or not _has_no_namespace(site.node):
        return
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and start_of(node) > start_of(site.node):
            name = getattr(node.func, "id", "")
            if name == "locals" or (name in ("eval", "exec") and _has_no_namespace(node)):
                advice = "Give `exec` a dict of your own, and read the names from that."
                raise Hold("removed_from_python", "Its names are now gone at once.", advice, node)


def _has_no_namespace(call: ast.AST) -> bool:
    return isinstance(call, ast.Call) and len(call.args) == 1 and not call.keywords
