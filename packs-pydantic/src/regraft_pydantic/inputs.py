"""What pydantic 1 converted on the way into a model, and pydantic 2 refuses."""

from __future__ import annotations

import ast

from regraft.api import Project, Site, edit, is_simple, last_name, rule
from regraft_pydantic import models
from regraft_pydantic.root import is_root_model


@rule("inputs", call="model.parse_obj", also=True)
def parsed(site: Site) -> None:
    """Whatever was no dict was given to `dict` first."""
    project, model = site.project, site.receiver or site.node
    for given in site.arguments().extra if not is_root_model(project, model) else ():
        made = {origin.maker or origin.form for origin in project.origins(given)}
        if made <= {"zip", "items", "list", "tuple", "generator"}:
            site.wrap(given, "dict($x)")
        elif _is_another_model(project, given, {t.definition for t in project.types.of(model)}):
            site.add(edit.add_item(site.node, "from_attributes=True"))


def _is_another_model(project: Project, value: ast.expr, wanted: set[ast.ClassDef | None]) -> bool:
    found = {known.definition for known in project.types.of(value) if not known.is_class}
    bases = {base.definition for cls in found if cls for base in project.types.bases(cls)}
    are_models = bool(found) and found <= project.decide(models.all_models)
    return are_models and not (bases - {None}) & wanted and not is_root_model(project, value)


@rule("inputs", call="model.__new__")
def built(site: Site) -> None:
    project, given = site.project, site.arguments()
    model, *others = (known.definition for known in project.types.of(site.receiver or site.node))
    is_old = model in project.decide(models.all_models) and models.is_for_version_1(site)
    if others or not model or not is_old or project.types.member(model, "__init__"):
        return
    family = (*project.types.superclasses(model), model)
    validators = (found for cls in family for found in models.validators_of(project, cls))
    early = {name for found in validators if found.has("pre") for name in found.fields or "*"}
    for name, line in project.types.fields(model).items():
        value = given.get(name)
        if value and not early & {name, "*"} and (new := _converted(project, value, line)):
            is_computed = isinstance(value, (ast.BinOp, ast.Call)) and not project.callees(value)
            is_found = last_name(getattr(value, "func", None)) in ("get", "pop")
            if (is_computed and not is_found) or not models.admits_none(project, line.annotation):
                site.wrap(value, new)
            elif is_simple(value):  # It may be None.
                site.wrap(value, f"$x and {new}")


def _converted(project: Project, value: ast.expr, field: ast.AnnAssign) -> str | None:
    wanted, *others = project.types.described(field.annotation) or [None]
    if others or wanted is None:
        return None
    if wanted.name == "builtins.dict" or wanted.definition in project.decide(models.all_models):
        return "dict($x)" if _is_another_model(project, value, {wanted.definition}) else None
    found = {known.name for known in project.types.of(value)}
    is_fraction = "builtins.float" in found or isinstance(getattr(value, "op", None), ast.Div)
    if wanted.name == "builtins.int" and is_fraction:
        return "int($x)"
    return "$x.date()" if (wanted.name, *found) == ("datetime.date", "datetime.datetime") else None
