"""What the project's models declare."""

import ast
from typing import NamedTuple

from regraft.api import (
    Hold,
    Project,
    Site,
    Tables,
    annotated_fields,
    declared_name,
    imported_name,
    keywords_of,
    last_name,
    literal,
    parent,
    remembered,
    text_of,
)

Function = ast.FunctionDef | ast.AsyncFunctionDef

DATA = Tables.read(__file__).spec["data"]


def model_of(site: Site) -> ast.ClassDef:
    assert isinstance(site.parent, ast.ClassDef)
    return site.parent


def all_models(project: Project) -> set[ast.ClassDef]:
    return {*map(model_of, project.sites_for(subclass="model"))}


def fields_of(model: ast.ClassDef) -> dict[str, ast.AnnAssign]:
    named = annotated_fields(model).items()
    return {name: line for name, line in named if name == "__root__" or name[0] != "_"}


def settings_in(model: ast.ClassDef) -> dict[str, ast.expr]:
    """What a model's own `Config` or `model_config` says, and the keywords of its `class` line."""
    calls = (getattr(n, "value", None) for n in model.body if declared_name(n) == "model_config")
    found = {name: value for node in (model, *calls) for name, value in keywords_of(node).items()}
    configs = (line for line in model.body if getattr(line, "name", "") == "Config")
    lines = (line for config in configs for line in getattr(config, "body", ()))
    values = {declared_name(line): getattr(line, "value", None) for line in lines}
    return found | {name: value for name, value in values.items() if name and value}


def setting(project: Project, model: ast.ClassDef, name: str) -> ast.expr | None:
    """Its value for a model, which may inherit it."""
    found = (settings_in(cls).get(name) for cls in (model, *project.types.superclasses(model)))
    return next(filter(None, found), None)


def keeps_extras(project: Project, model: ast.ClassDef) -> bool:
    return "allow" in ast.dump(setting(project, model, "extra") or ast.Pass())


def admits_none(project: Project, annotation: ast.AST) -> bool:
    names = map(imported_name, project.types.alternatives(annotation))
    return project.types.admits_none(annotation) or any(n in DATA["with_none"] for n in names)


def has_text(project: Project, annotation: ast.AST) -> bool:
    return bool(project.types.names_in(annotation) & {"str", "constr", "NoneStr"})


def variable_of(project: Project, field: ast.AST | None) -> ast.expr | None:
    """The `env` of a `Field`, unless no settings read it or it only repeats the field's name."""
    given = keywords_of(field)
    line = parent(field) if field and "env" in given else None
    if not line or (model := parent(line)) not in project.decide(all_models):
        return given.get("env")
    assert isinstance(model, ast.ClassDef)
    below = project.types.family(model)
    family = [cls for cls in below if project.types.derives_from(cls, "BaseSettings")]
    others = (setting(project, c, key) for c in family for key in ("env_prefix", "case_sensitive"))
    name = last_name(getattr(line, "target", None))
    repeats = (text_of(given["env"]) or "?").lower() == name.lower() and "alias" not in given
    return given["env"] if family and (any(others) or not repeats) else None


def annotated_with(project: Project, annotation: ast.AST) -> set[str]:
    """The keywords of the `Field` in an `Annotated`, which may be in an alias."""
    extras = project.types.metadata(annotation)
    fields = (extra for extra in extras if imported_name(getattr(extra, "func", None)) == "Field")
    return {name for field in fields for name in keywords_of(field)}


def refuse_nested_limits(project: Project, annotation: ast.expr) -> None:
    """pydantic 1 read a `Field` in `Annotated` only at the top of an annotation."""
    if not isinstance(annotation, ast.Subscript) or not project.mentioning("Annotated"):
        return
    for node in ast.walk(annotation.slice):
        if not annotated_with(project, node).isdisjoint(DATA["limits"]):
            raise Hold("inner_limits_now_apply", cause=node)


class Validator(NamedTuple):
    call: ast.expr  # The decorator.
    fields: tuple[str, ...]  # Empty for a root validator.
    options: dict[str, ast.expr]

    def has(self, option: str) -> bool:
        return bool(literal(self.options.get(option)))


def validator_at(call: ast.expr) -> Validator:
    fields = tuple(text_of(given) or "?" for given in getattr(call, "args", ()))
    return Validator(call, fields, {k.arg or "**": k.value for k in getattr(call, "keywords", ())})


@remembered
def validators_of(project: Project, model: ast.ClassDef) -> list[Validator]:
    decorators = [d for line in model.body for d in getattr(line, "decorator_list", ())]
    reused = (getattr(n.value, "func", None) for n in model.body if isinstance(n, ast.Assign))
    return [
        validator_at(node)
        for node in (*decorators, *filter(None, reused))
        if any((site.symbol or "").endswith("validator") for site in project.sites_at(node))
    ]


def validators_on(project: Project, model: ast.ClassDef, name: str) -> list[Validator]:
    """Those that check a model's field, in its bases too, and in subclasses that inherit it."""
    types, line = project.types, project.types.member(model, name)
    heirs = (cls for cls in types.family(model) if types.member(cls, name) is line)
    found = (v for cls in (*types.superclasses(model), *heirs) for v in validators_of(project, cls))
    return [validator for validator in found if {name, "*"} & {*validator.fields}]
