"""Arguments that come in a dict, as in `GenerativeModel(**settings)`."""

from __future__ import annotations

import ast

from regraft.api import Code, Site, is_simple
from regraft_gemini.model.retired import model_name
from regraft_gemini.prompts.shapes import origins, shape
from regraft_gemini.settings import tools
from regraft_gemini.settings.config import NO_CALLS, Entry, note_schemas
from regraft_gemini.settings.safety import convert_safety, safety_helper
from regraft_gemini.syntax import stored_value, string_keys
from regraft_gemini.work import Held, Work, fill


def _values(work: Work, mapping: ast.expr) -> dict[object, list[ast.expr]]:
    """The expressions that the project puts under each key."""
    found: dict[object, list[ast.expr]] = {}
    for origin in origins(work.project, mapping):
        if origin.form != "dict" or not is_simple(mapping):
            raise Held("arguments_not_static", cause=mapping)
        for key, nodes in work.project.entries(origin).items():
            for node in nodes:
                value = stored_value(node)
                if not isinstance(value, ast.expr):
                    raise Held("arguments_not_static", cause=mapping)
                found.setdefault(key, []).append(value)
    return found


def read_spread(work: Work, site: Site, *allowed: str) -> tuple[Code | None, list[Entry]]:
    """The model's name, if a dict has it, and the configuration. Other keys hold the call."""
    name, entries = None, []
    for mapping in site.arguments().mappings:
        found = _values(work, mapping)
        if found.keys() - set(allowed):
            raise Held("arguments_not_static", cause=mapping)
        dicts = [string_keys(origin.node) or {} for origin in origins(work.project, mapping)]
        # The dict of a function that nobody gives keywords yet is still passed on.
        for key, nodes in (found or {"generation_config": []}).items():
            is_sure = all(key in written for written in dicts)
            value = fill(f'$x["{key}"]' if is_sure else f'$x.get("{key}")', x=mapping)
            if key == "model_name":
                default = model_name(work, None) if not is_sure else ""
                name = value if is_sure else fill(f'$x.get("{key}", $d)', x=mapping, d=default)
                for node in nodes:
                    model_name(work, node)
            elif key == "generation_config":
                entries.append(Entry(None, _generation(work, value, nodes)))
            elif key == "safety_settings" and len(nodes) == 1:
                given = value if is_sure else ["(", value, " or {})"]
                new = convert_safety(work, nodes[0], given)
                entries.append(Entry(key, fill("$x or []", x=value) if new is given else new))
            elif key == "safety_settings":
                entries.append(Entry(key, [safety_helper(), "(", value, ")"]))
            elif key == "tools":
                entries += [Entry(key, tools.at_run_time(work, nodes, value)), NO_CALLS]
            elif key == "tool_config":
                for node in nodes:
                    tools.convert_tool_config(work, node)
                entries.append(Entry(key, value))
            else:
                shapes = {shape(work.project, o) for n in nodes for o in origins(work.project, n)}
                if shapes - {"text", "unknown", "loaded"}:
                    raise Held("arguments_not_static", cause=mapping)
                entries.append(Entry(str(key), value))
    return name, entries


def _generation(work: Work, value: Code, nodes: list[ast.expr]) -> Code:
    for node in nodes:
        note_schemas(work, node)
    if any(origin.form == "old" for node in nodes for origin in origins(work.project, node)):
        return fill("{k: v for k, v in dict($x or {}).items() if v is not None}", x=value)
    return fill("$x or {}", x=value)
