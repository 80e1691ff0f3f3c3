"""pydantic's error classes, where the project raises them itself."""

from __future__ import annotations

import ast
import re

from regraft.api import Hold, Site, call_taking, code, edit, known_arguments, rule, text_of

OLD_CLASS = re.compile(
    r"pydantic\.(errors\.)?(?!Validation|Pydantic)\w+Error|.*\.Pydantic(Type|Value)Error"
)
_WRAPPER = "pydantic.error_wrappers.ErrorWrapper"
_ADVICE = "Use `ValidationError.from_exception_data`."


@rule("removed", use="pydantic.*Error", when=lambda site: OLD_CLASS.fullmatch(site.symbol or ""))
def old_error(site: Site) -> None:
    raise Hold("removed_from_pydantic", advice="Use `ValueError` or `PydanticCustomError`.")


@rule("errors", call="pydantic*.ValidationError")
def validation_error(site: Site) -> None:
    project, given = site.project, known_arguments(site, "errors", "model")
    if given.keys() != {"errors", "model"}:
        raise Hold("removed_from_pydantic", advice=_ADVICE)
    items = (item for found in project.origins(given["errors"]) for item in project.items(found))
    is_listed = all(origin.form == "list" for origin in project.origins(given["errors"]))
    if not is_listed or not all(_is_wrapper(site, item.node) for item in items):
        raise Hold("removed_from_pydantic", advice=_ADVICE)
    new = "${pydantic.ValidationError}.from_exception_data($model.__name__, $errors)"
    site.add(edit.replace(site.node, code(new, **given)))


def _is_wrapper(site: Site, node: ast.AST) -> bool:
    return any(found.symbol == _WRAPPER for found in site.project.sites_at(node))


@rule("errors", use=_WRAPPER)
def one_error(site: Site) -> None:
    """It becomes a dict, so it must go straight into a list."""
    if site.op == "import":
        site.add(edit.drop_import(site.node))
        return
    taker = call_taking(site.node)
    is_item = isinstance(site.parent, (ast.List, ast.ListComp))
    is_added = taker is not None and getattr(taker.func, "attr", "") == "append"
    if site.op != "call" or not (is_item or is_added):
        raise Hold("removed_from_pydantic", advice=_ADVICE)
    given = known_arguments(site, "exc", "loc")
    place = given["loc"]
    if not isinstance(place, ast.Tuple) and text_of(site.project.constant(place)) is None:
        raise Hold("removed_from_pydantic", advice=_ADVICE, cause=place)
    loc = "$loc" if isinstance(place, ast.Tuple) else "($loc,)"
    new = f'{{"type": "value_error", "loc": {loc}, "input": None, "ctx": {{"error": $exc}}}}'
    site.add(edit.replace(site.node, code(new, **given)))
