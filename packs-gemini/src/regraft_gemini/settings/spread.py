"""Arguments that come in a dict, as in `GenerativeModel(**settings)`."""

from __future__ import annotations

import ast

from regraft.api import Code, Site, is_simple, string_keys
from regraft_gemini.model import forms
from regraft_gemini.model.retired import model_name
from regraft_gemini.prompts.shapes import origins, shape
from regraft_gemini.settings import tools
from regraft_gemini.settings.config import NO_CALLS, Entry, note_schemas
from regraft_gemini.settings.safety import convert_safety, safety_helper
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import stored_value
from regraft_gemini.work import Held, Work, fill

_AT_RUN_TIME = '''
def model_config_from(settings: dict[str, $Any]) -> dict[str, $Any]:
    """One flat configuration, from the arguments that `GenerativeModel` took."""
    config = {name: value for name, value in settings.items() if value and name != "model_name"}
    generation = dict(config.pop("generation_config", {}))
    if "safety_settings" in config:
        config["safety_settings"] = $safety(config["safety_settings"])
    if "tools" in config:
        config.update(tools=$tools, automatic_function_calling={"disable": True})
    if isinstance(mode := dict(config.get("tool_config", {})).get("function_calling_config"), str):
        config["tool_config"] = {"function_calling_config": {"mode": mode.upper()}}
    return {**{name: value for name, value in generation.items() if value is not None}, **config}
'''


def _values(work: Work, mapping: ast.expr) -> dict[object, list[ast.expr]] | None:
    """The expressions that the project puts under each key. None if some are out of sight."""
    found: dict[object, list[ast.expr]] = {}
    for origin in origins(work.project, mapping):
        if origin.form != "dict":
            return None
        for key, nodes in work.project.entries(origin).items():
            for value in map(stored_value, nodes):
                if key is ... or not isinstance(value, ast.expr):
                    return None
                found.setdefault(key, []).append(value)
    return found


def _default_name(site: Site) -> Code:
    """With no warning that it is retired, since the dict may well have a name."""
    return model_name(Work(site), None)


def _at_run_time(work: Work, site: Site, mapping: ast.expr) -> tuple[Code | None, Entry]:
    """For a constructor. A request's dict could also say `stream`, which changes the method."""
    is_named = "model_name" in forms.constructor_arguments(site)
    if not site.symbol or not (is_named or is_simple(mapping)):
        raise Held("arguments_not_static", cause=mapping)
    written = [
        (key, value)
        for origin in origins(work.project, mapping)
        for key, nodes in work.project.entries(origin).items()
        for value in map(stored_value, nodes)
        if isinstance(value, ast.expr)
    ]
    for key, value in written:
        if key == "generation_config":
            note_schemas(work, value)
    given = [value for key, value in written if key == "tools"]
    listed = tools.at_run_time(work, given, 'config["tools"]')
    function = helper(_AT_RUN_TIME, safety=safety_helper(), tools=listed)
    name: Code | None = (
        None if is_named else [mapping, '.get("model_name", ', _default_name(site), ")"]
    )
    return name, Entry(None, [function, "(", mapping, ")"])


def read_spread(work: Work, site: Site, *allowed: str) -> tuple[Code | None, list[Entry]]:
    """The model's name, if a dict has it, and the configuration. Other keys hold the call."""
    name: Code | None = None
    entries = []
    for mapping in site.arguments().mappings:
        found = _values(work, mapping)
        if found is None or not is_simple(mapping):
            named, entry = _at_run_time(work, site, mapping)
            name = name or named
            entries.append(entry)
            continue
        if found.keys() - set(allowed):
            raise Held("arguments_not_static", cause=mapping)
        dicts = [string_keys(origin.node) or {} for origin in origins(work.project, mapping)]
        # The dict of a function that nobody gives keywords yet is still passed on.
        for key, nodes in (found or {"generation_config": []}).items():
            is_sure = all(key in written for written in dicts)
            value = fill(f'$x["{key}"]' if is_sure else f'$x.get("{key}")', x=mapping)
            if key == "model_name":
                default = _default_name(site) if not is_sure else ""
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
