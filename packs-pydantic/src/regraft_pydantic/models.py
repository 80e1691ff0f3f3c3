"""What the project's models declare, and which major release they were written for."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from regraft.api import Hold, Project, Tables, last_name, literal, remembered, text_of

Function = ast.FunctionDef | ast.AsyncFunctionDef

SPEC = Tables.read(__file__).spec
DATA = SPEC["data"]
_ASKS_FOR_2 = re.compile(r"""(?im)^\W*pydantic(\[.*?\])?[\s=~^>"'({]*(version[\s="^~>]*)?2\.""")
_WRAPPING = ("Optional", "Union", "Annotated", "Final")
_MANIFESTS = ("*requirements*.txt", "*.in", "pyproject.toml", "setup.py", "setup.cfg", "Pipfile")


def is_for_version_1(project: Project) -> bool:
    """`x: Optional[int]` means another thing in each release, and only its company tells which."""
    one, two = (any(map(project.mentioning, DATA[f"words_of_{n}"])) for n in "12")
    if one != two:
        return one
    return not any(map(_ASKS_FOR_2.search, project.other_files(*_MANIFESTS).values()))


def all_models(project: Project) -> list[ast.ClassDef]:
    classes = (site.parent for site in project.sites_for(subclass="model"))
    return [cls for cls in classes if isinstance(cls, ast.ClassDef)]


def ancestors_of(project: Project, model: ast.ClassDef) -> list[ast.ClassDef]:
    """The project's classes that it derives from, nearest first."""
    return [base.definition for base in project.types.bases(model)[1:] if base.definition]


def _descendants(project: Project) -> dict[ast.ClassDef, list[ast.ClassDef]]:
    found: dict[ast.ClassDef, list[ast.ClassDef]] = {}
    for model in project.decide(all_models):
        for ancestor in ancestors_of(project, model):
            found.setdefault(ancestor, []).append(model)
    return found


def descendants_of(project: Project, model: ast.ClassDef) -> list[ast.ClassDef]:
    return project.decide(_descendants).get(model, [])


def fields_of(model: ast.ClassDef) -> dict[str, ast.AnnAssign]:
    lines = (line for line in model.body if isinstance(line, ast.AnnAssign))
    named = {getattr(line.target, "id", "_"): line for line in lines}
    return {
        name: line
        for name, line in named.items()
        if name == "__root__" or not (name[0] == "_" or "ClassVar" in ast.unparse(line.annotation))
    }


def settings_in(model: ast.ClassDef) -> dict[str, ast.expr]:
    """The assignments of a model's own `Config`, and the keywords of its `class` line."""
    found = {keyword.arg: keyword.value for keyword in model.keywords if keyword.arg}
    for config in (line for line in model.body if getattr(line, "name", "") == "Config"):
        for line in getattr(config, "body", ()):
            target = (
                line.targets[0] if isinstance(line, ast.Assign) else getattr(line, "target", None)
            )
            if isinstance(target, ast.Name) and line.value:
                found[target.id] = line.value
    return found


def setting(project: Project, model: ast.ClassDef, name: str) -> ast.expr | None:
    """Its value for a model, which may inherit it."""
    found = (settings_in(cls).get(name) for cls in (model, *ancestors_of(project, model)))
    return next(filter(None, found), None)


def alternatives(project: Project, annotation: ast.AST, depth: int = 0) -> Iterator[ast.AST]:
    """The members of a union, through aliases and quotes. Any other type is its own only member."""
    name = last_name(annotation.value) if isinstance(annotation, ast.Subscript) else ""
    parts: list[ast.AST] = []
    if isinstance(annotation, ast.BinOp):
        parts = [annotation.left, annotation.right]
    elif isinstance(annotation, ast.Subscript) and name in _WRAPPING:
        parts = [*getattr(annotation.slice, "elts", [annotation.slice])]
        parts = parts[:1] if name == "Annotated" else parts
        parts += [ast.Constant(None)] * (name == "Optional")
    elif text := text_of(annotation):
        parts = _parsed(text)
    elif isinstance(annotation, (ast.Name, ast.Attribute)) and hasattr(annotation, "parent"):
        made = [origin.node for origin in project.origins(annotation) if origin.form == "foreign"]
        parts = [node for node in made[:1] if isinstance(node, (ast.Subscript, ast.BinOp))]
    if not parts or depth > 8:
        yield annotation
    for part in parts if depth <= 8 else ():
        yield from alternatives(project, part, depth + 1)


def _parsed(text: str) -> list[ast.AST]:
    try:
        return [ast.parse(text.strip(), mode="eval").body]
    except SyntaxError:
        return []


def admits_none(project: Project, annotation: ast.AST) -> bool:
    return any(
        (isinstance(member, ast.Constant) and member.value is None)
        or last_name(member) in ("Any", "object", "NoneStr", "NoneBytes", "NoneStrBytes")
        for member in alternatives(project, annotation)
    )


def has_text(project: Project, annotation: ast.AST) -> bool:
    nodes = (node for member in alternatives(project, annotation) for node in ast.walk(member))
    return any(last_name(node) in ("str", "constr", "NoneStr") for node in nodes)


def refuse_nested_limits(project: Project, annotation: ast.expr) -> None:
    """pydantic 1 read a `Field` in `Annotated` only at the top of an annotation."""
    if not isinstance(annotation, ast.Subscript) or not project.mentioning("Annotated"):
        return
    for node in ast.walk(annotation.slice):
        meanings = [o.node for o in project.origins(node)] if isinstance(node, ast.Name) else [node]
        extras = (getattr(getattr(found, "slice", None), "elts", [])[1:] for found in meanings)
        calls = (
            c for found in extras for c in found if last_name(getattr(c, "func", None)) == "Field"
        )
        if any(k.arg in DATA["limits"] for call in calls for k in call.keywords):
            message = "The limits of this inner type were ignored, and would now apply."
            raise Hold("field_not_plain", message, "Use the plain type, or waive this.", node)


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
    reused = (
        getattr(line.value, "func", None) for line in model.body if isinstance(line, ast.Assign)
    )
    return [
        validator_at(node)
        for node in (*decorators, *filter(None, reused))
        if any((site.symbol or "").endswith("validator") for site in project.sites_at(node))
    ]
