"""Safety settings. The new SDK takes only a list, and sends any spelling on unchecked."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Helper,
    Origin,
    Project,
    edit,
    is_simple,
    joined,
    literal,
    same,
    string_keys,
)
from regraft_gemini.enums import ENUMS, canonical_name
from regraft_gemini.guards import is_caught
from regraft_gemini.names import enum_member
from regraft_gemini.prompts.shapes import is_only_sent, origins
from regraft_gemini.snippets import helper
from regraft_gemini.work import Held, Work, fill

_CATEGORIES = [name for number, name in ENUMS["HarmCategory"].items() if number]
_ENUMS = {"category": "HarmCategory", "threshold": "HarmBlockThreshold"}
_SETTING = "$types.SafetySetting(category=$category, threshold=$threshold)"

_FROM_MAPPING = '[{"category": c, "threshold": t} for c, t in $x.items()]'
BY_CATEGORY = 'list({dict(s)["category"]: s for s in [*$first, *$second]}.values())'

_HELPER = '''
def gemini_safety(settings: $Any) -> list[$types.SafetySetting]:
    """Safety settings from short names, numbers, a mapping or one threshold for all."""
    categories = {
        "HARM_CATEGORY_HARASSMENT": ("harass", "7"),
        "HARM_CATEGORY_HATE_SPEECH": ("hate", "8"),
        "HARM_CATEGORY_SEXUALLY_EXPLICIT": ("sex", "9"),
        "HARM_CATEGORY_DANGEROUS_CONTENT": ("danger", "10"),
        "HARM_CATEGORY_UNSPECIFIED": ("unspecified", "0"),
    }
    thresholds = {
        "BLOCK_LOW_AND_ABOVE": ("low", "1"),
        "BLOCK_MEDIUM_AND_ABOVE": ("med", "2"),
        "BLOCK_ONLY_HIGH": ("high", "3"),
        "BLOCK_NONE": ("block_none", "4"),
        "HARM_BLOCK_THRESHOLD_UNSPECIFIED": ("unspecified", "0"),
    }

    def name(names: dict[str, tuple[str, str]], value: object) -> str:
        for full, (word, number) in names.items():
            if word in str(value).lower() or str(value) == number:
                return full
        raise KeyError(value)

    if isinstance(settings, (str, int)):
        settings = dict.fromkeys(range(7, 11), settings)
    elif not isinstance(settings, dict):
        settings = {item["category"]: item["threshold"] for item in map(dict, settings or [])}
    merged = {name(categories, c): name(thresholds, t) for c, t in settings.items()}
    return [$types.SafetySetting(category=c, threshold=t) for c, t in merged.items()]
'''


def safety_helper() -> Helper:
    return helper(_HELPER)


def _name(field: str, node: ast.AST) -> str:
    name = canonical_name(_ENUMS[field], literal(node))
    if name is None:
        message = f"this line was already broken: the old SDK refused the {field} {literal(node)!r}"
        raise Held("value_never_valid", message, cause=node)
    return name


def _is_canonical(field: str, found: list[Origin]) -> bool:
    return bool(found) and all(
        enum_member(origin.name) is not None
        or (origin.form == "constant" and _name(field, origin.node) == literal(origin.node))
        for origin in found
    )


def _value(project: Project, field: str, node: ast.expr) -> Code | None:
    """The canonical spelling, or None if it can only be known at run time."""
    if isinstance(node, ast.Constant):
        return node if (name := _name(field, node)) == node.value else f'"{name}"'
    return node if _is_canonical(field, project.origins(node)) else None


def _listed(settings: list[Code]) -> Code:
    if len(settings) == 1:
        return ["[", settings[0], "]"]
    return ["[\n    ", joined(settings, ",\n    "), ",\n]"]


def _from_mapping(project: Project, origin: Origin) -> Code | None:
    node = origin.node
    if not isinstance(node, ast.Dict) or project.changes(origin) or not is_only_sent(project, node):
        return None
    settings: list[Code] = []
    for key, value in zip(node.keys, node.values, strict=True):
        category = key and _value(project, "category", key)
        threshold = _value(project, "threshold", value)
        if not category or not threshold:
            return None
        settings.append(fill(_SETTING, category=category, threshold=threshold))
    # Members are too long for a setting to fit on one line, so one threshold is written once.
    level, keys = node.values[:1], [key for key in node.keys if isinstance(key, ast.Attribute)]
    if len(keys) == len(settings) > 2 and all(same(value, level[0]) for value in node.values):
        each = fill(_SETTING, category="category", threshold=threshold or "")
        rows = joined(keys, ",\n        ")
        return ["[\n    ", each, "\n    for category in (\n        ", rows, ",\n    )\n]"]
    return _listed(settings) if settings else "[]"


def _respell(work: Work, item: Origin) -> bool:
    """Give one `{"category": ..., "threshold": ...}` canonical names, where it is written."""
    project = work.project
    fields = string_keys(item.node)
    if item.form == "old" and isinstance(item.node, ast.Call):
        fields = {keyword.arg or "": keyword.value for keyword in item.node.keywords}
    if fields is None or fields.keys() != _ENUMS.keys() or project.changes(item):
        return False
    for field, node in fields.items():
        new = _value(project, field, node)
        if new is None or (new is not node and not is_only_sent(project, item.node)):
            return False
        if new is not node:
            work.add(edit.replace(node, new))
    return True


def convert_safety(work: Work, node: ast.expr, value: Code | None = None) -> Code:
    """`value` is where the request reads them, if not at `node` itself."""
    try:
        return _converted(work, node, value)
    except Held as held:
        # Where nothing caught the error, the program died, and any behaviour will do.
        is_broken = held.refusal.code == "value_never_valid"
        if not is_broken or is_caught(work.project, work.site.node, "KeyError", "LookupError"):
            raise
    work.warn("value_was_refused")
    forms = {origin.form for origin in origins(work.project, node)}
    return fill(_FROM_MAPPING, x=value or node) if forms == {"dict"} else value or node


def _converted(work: Work, node: ast.expr, value: Code | None) -> Code:
    project = work.project
    found = origins(project, node)
    one = all(o.form == "constant" or enum_member(o.name) for o in found)
    if value is None and found and one and len(found) == len(project.origins(node)):
        threshold = _value(project, "threshold", node)
        if threshold is not None and (is_simple(node) or isinstance(node, ast.Constant)):
            return _listed(
                [fill(_SETTING, category=f'"{c}"', threshold=threshold) for c in _CATEGORIES]
            )

    trial, ready = Work(work.site), bool(found)
    for origin in found:
        if origin.form in ("list", "tuple"):
            ready = ready and all(_respell(trial, item) for item in project.items(origin))
        elif new := _from_mapping(project, origin):
            trial.add(edit.replace(origin.node, new))
        else:
            ready = False
    if ready:
        work.add(*trial.edits)
        return value or node
    if found and all(_has_full_names(project, origin) for origin in found):
        optional = len(found) < len(project.origins(node))
        return fill(
            _FROM_MAPPING.replace("$x", "($x or {})" if optional else "$x"), x=value or node
        )
    return [safety_helper(), "(", value or node, ")"]


def _has_full_names(project: Project, mapping: Origin) -> bool:
    node = mapping.node
    keys = [node.key] if isinstance(node, ast.DictComp) else list(getattr(node, "keys", [None]))
    keys += [getattr(change, "slice", None) for change in project.changes(mapping)]
    named = all(key and _is_canonical("category", project.origins(key)) for key in keys)
    return named and _is_canonical("threshold", project.items(mapping))
