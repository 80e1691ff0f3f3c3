"""pydantic's error classes, where the project raises them itself."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Hold,
    Site,
    call_taking,
    code,
    edit,
    is_test,
    known_arguments,
    rule,
    statement_of,
    text_of,
)
from regraft_pydantic import models

OLD_CLASS = re.compile(
    r"pydantic\.(errors\.)?(?!Validation|Pydantic)\w+Error|.*\.Pydantic(Type|Value)Error"
)
_WRAPPER = "pydantic.error_wrappers.ErrorWrapper"
_TAKING_APART = (ast.Subscript, ast.For, ast.comprehension)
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
    symbols = ({found.symbol for found in project.sites_at(item.node)} for item in items)
    if not is_listed or not all(_WRAPPER in found for found in symbols):
        raise Hold("removed_from_pydantic", advice=_ADVICE)
    new = "${pydantic.ValidationError}.from_exception_data($model.__name__, $errors)"
    site.add(edit.replace(site.node, code(new, **given)))


@rule("errors", use=_WRAPPER)
def one_error(site: Site) -> None:
    """It becomes a dict, so it must go straight into a list."""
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


@rule("errors", call="error.errors")
def listed(site: Site) -> None:
    """An entry now has the rejected input too, and an exception that JSON cannot hold."""
    project, taker = site.project, getattr(getattr(site.parent, "func", None), "id", "")
    is_taken_apart = isinstance(site.parent, _TAKING_APART) or taker in ("len", "enumerate")
    is_old = project.decide(models.is_for_version_1) and not site.arguments().named
    if not is_old or is_taken_apart or is_test(site.path):
        return
    if not any("fastapi" in (t.name or "") for t in project.types.of(site.receiver or site.node)):
        parts = ["url", "input", *["context"] * (not project.mentioning('"ctx"'))]
        site.add(edit.add_item(site.node, f"include_{part}=False") for part in parts)
    elif "jsonable_encoder" not in ast.dump(statement_of(site.node)):  # FastAPI's takes no options.
        site.wrap(site.node, "${fastapi.encoders.jsonable_encoder}($x)")


@rule("errors", read="error.old_type")
def compared_type(site: Site) -> None:
    is_compared = isinstance(site.parent, (ast.Compare, ast.Tuple, ast.List, ast.Set))
    if is_compared and not is_test(site.path):
        advice = "Use the new name, such as `missing`, `int_parsing` or `extra_forbidden`."
        raise Hold("removed_from_pydantic", "No error has this type any more.", advice)
