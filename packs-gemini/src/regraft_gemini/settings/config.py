"""Joins the old SDK's separate settings into the one flat configuration that the new one takes."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping
from typing import NamedTuple

from regraft.api import (
    Code,
    Origin,
    Project,
    is_known_true,
    is_simple,
    joined,
    last_name,
    literal,
    parent,
    string_keys,
)
from regraft_gemini.guards import is_caught
from regraft_gemini.names import calls
from regraft_gemini.prompts import contents
from regraft_gemini.prompts.shapes import origins
from regraft_gemini.settings import tools
from regraft_gemini.settings.safety import convert_safety
from regraft_gemini.syntax import stored_value
from regraft_gemini.work import Held, Work, fill, listed

GENERATION_FIELDS = tuple(
    """candidate_count stop_sequences max_output_tokens temperature top_p top_k
    response_mime_type response_schema presence_penalty frequency_penalty
    response_logprobs logprobs enable_enhanced_civic_answers response_modalities
    speech_config""".split()  # noqa: SIM905
)
_MAPPINGS = {"dict", "Dict", "Mapping", "MutableMapping", "OrderedDict", "defaultdict"}
_FORBIDS = r"""\bextra["']?\s*[=:]\s*[\w.]*["']?(forbid|allow)"""
LONG_DEADLINE = '{"X-Server-Timeout": "600"}'
NO_RETRY = '"retry_options": {"attempts": 1}'


class Entry(NamedTuple):
    """One field, or with no key a mapping to spread. `whole` is that mapping as a configuration."""

    key: str | None
    value: Code
    whole: Code | None = None


NO_CALLS = Entry("automatic_function_calling", '{"disable": True}')


class Config(NamedTuple):
    entries: list[Entry]
    whole: Code | None = None  # The program's own expression, if it says everything.


def read_config(work: Work, given: Mapping[str, ast.expr], *, automatic: bool = False) -> Config:
    project, entries, whole = work.project, [], None
    for name, node in given.items():
        if name == "generation_config":
            entries += _generation(work, node)
            whole = node
        elif name == "safety_settings":
            entries.append(Entry(name, convert_safety(work, node)))
        elif name == "system_instruction":
            contents.convert_instruction(work, node)
            entries.append(Entry(name, node))
        elif name == "tool_config":
            entries.append(Entry(name, tools.convert_tool_config(work, node)))
        elif name == "tools":
            entries.append(Entry(name, tools.convert_tools(work, node)))
            if tools.has_functions(project, node) and not automatic:
                entries.append(NO_CALLS)
        elif name == "request_options" and (options := http_options(work, node)):
            entries.append(Entry("http_options", options))
    only_generation = all(entry.key in (None, *GENERATION_FIELDS) for entry in entries)
    return Config(entries, whole if only_generation and entries else None)


def _generation(work: Work, node: ast.expr) -> list[Entry]:
    project = work.project
    found = origins(project, node)
    note_schemas(work, node)
    fields = string_keys(node)
    made = next((s for s in project.sites_at(node) if calls(s, "GenerationConfig")), None)
    if made is not None and not (arguments := made.arguments(GENERATION_FIELDS)).mappings:
        # None in the dataclass left the model's value alone, while None in a dict cleared it.
        named = {k: v for k, v in arguments.named.items() if ast.unparse(v) != "None"}
        if not any(o.is_none for value in named.values() for o in project.origins(value)):
            fields = named
    if fields is not None:
        return [Entry(key, value) for key, value in fields.items()]
    objects = {origin.form == "old" for origin in found}
    optional = not is_known_true(node) and any(
        o.is_none or o.form == "unknown" for o in (*found, *project.origins(node))
    )
    if True not in objects:
        template = "$x or {}" if optional else "$x"
    elif objects == {True} and not optional:
        template = "$x.model_dump(exclude_none=True)"
    else:
        template = "{key: value for key, value in dict($x or {}).items() if value is not None}"
    return [Entry(None, node if template == "$x" else fill(template, x=node), node)]


def note_schemas(work: Work, config: ast.AST) -> None:
    for origin in origins(work.project, config):
        given = work.project.entries(origin) if origin.form == "dict" else {}
        for node in given.get("response_schema", ()):
            note_schema(work, stored_value(node))


def note_schema(work: Work, node: ast.AST) -> None:
    for origin in origins(work.project, node):
        tools.convert_schema(work, origin)
        if origin.form not in ("dict", "old"):
            work.warn("schema_fields_required")
    if any(origin.form != "dict" for origin in origins(work.project, node)):
        _check_classes(work, node)


def _check_classes(work: Work, schema: ast.AST) -> None:
    """The old SDK dropped `additionalProperties` from a class's schema. The new one refuses it."""
    project, places = work.project, [schema]
    for place in places:
        for node in ast.walk(place):
            is_quoted = isinstance(node, ast.Constant) and place is not schema
            if not isinstance(node, (ast.Name, ast.Attribute)) and not is_quoted:
                continue
            words = re.findall(r"\w+", str(literal(node))) if is_quoted else [last_name(node)]
            if _MAPPINGS.intersection(words) and not isinstance(parent(node), ast.Call):
                raise Held("schema_unsupported", "the schema has a free-form dict", cause=node)
            for origin in project.origins(node) if not is_quoted else ():
                if origin.node in work.visited or origin.form not in ("class", "foreign"):
                    continue
                work.visited.add(origin.node)
                if isinstance(origin.node, ast.Subscript):  # An alias, as for `list[Item]`.
                    places.append(origin.node)
                elif isinstance(owner := origin.node, ast.ClassDef):
                    if re.search(_FORBIDS, project.text(owner)):
                        raise Held(
                            "schema_unsupported",
                            "the class has a rule for extra fields",
                            cause=owner,
                        )
                    fields = [s for s in owner.body if isinstance(s, ast.AnnAssign)]
                    places += [*owner.bases, *(field.annotation for field in fields)]


def milliseconds(seconds: ast.expr) -> Code:
    value = literal(seconds)
    if isinstance(value, (int, float)):
        return f"{round(value * 1000):_}" if value >= 10 else str(round(value * 1000))
    return fill("int($x * 1000)", x=seconds)


def timeout_code(project: Project, seconds: ast.expr) -> Code:
    if isinstance(seconds, ast.Constant) or not any(o.is_none for o in project.origins(seconds)):
        return milliseconds(seconds)
    return fill("$x and $ms", x=seconds, ms=milliseconds(seconds))


def catches_timeout(project: Project, node: ast.AST) -> bool:
    names = (
        "DeadlineExceeded",
        "GatewayTimeout",
        "ServerError",
        "GoogleAPICallError",
        "GoogleAPIError",
    )
    return is_caught(project, node, *names)


def times_out_once(project: Project, node: ast.expr | None) -> bool:
    """The client's retry repeats timeouts too, so it goes off where a handler waits for one."""
    if node is None or not project.options["keep_http_defaults"]:
        return False
    timed = any("timeout" in project.entries(origin) for origin in origins(project, node))
    return timed and catches_timeout(project, node)


def _with_timeout(seconds: list[Origin], timeout: Code, once: bool) -> Code:
    """The new SDK tells the service its timeout, and the service refuses one under ten seconds."""
    entries: list[Code] = [['"timeout": ', timeout]]
    if not is_long_enough(seconds):
        entries.append(f'"headers": {LONG_DEADLINE}')
    return ["{", joined([*entries, *[NO_RETRY] * once]), "}"]


def is_long_enough(seconds: list[Origin]) -> bool:
    values = (literal(origin.node) for origin in seconds if not origin.is_none)
    return all(isinstance(value, (int, float)) and value >= 10 for value in values)


def http_options(work: Work, node: ast.expr) -> Code | None:
    project = work.project
    found = origins(project, node)
    if found and all(origin.form == "old" for origin in found):
        if any(isinstance(origin.node, (ast.Attribute, ast.Name)) for origin in found):
            work.warn("unseen_callers")  # Known only from an annotation.
        return node
    fields = {key for origin in found for key in project.entries(origin)}
    if not found or any(origin.form != "dict" for origin in found) or fields - {"timeout"}:
        raise Held("request_options_unsupported", cause=node)
    if not fields:
        return None
    if (written := string_keys(node)) is not None:
        timeout = timeout_code(project, written["timeout"])
    elif is_simple(node) and all(
        project.entries(o) and not o.is_none for o in project.origins(node)
    ):
        timeout = fill('int($x["timeout"] * 1000)', x=node)
    elif is_simple(node):
        timeout = fill('int(($x or {}).get("timeout", 600) * 1000)', x=node)
    else:
        raise Held("request_options_unsupported", cause=node)
    once = times_out_once(project, node)
    if project.options["keep_http_defaults"] and not once:
        work.warn("timeout_retried")
    seconds = [value for origin in found for value in project.items(origin, "timeout")]
    return _with_timeout(seconds, timeout, once)


def _last_wins(entries: list[Entry]) -> list[Entry]:
    keys = [entry.key for entry in entries]
    return [e for n, e in enumerate(entries) if e.key is None or e.key not in keys[n + 1 :]]


def as_dict(entries: list[Entry]) -> Code:
    items: list[Code] = [
        [f'"{e.key}": ', e.value] if e.key else _spread(e.value) for e in _last_wins(entries)
    ]
    return listed(items, "{", "}")


def _spread(value: Code) -> Code:
    loose = isinstance(value, tuple) and str(value[-1]).endswith(" or {}")
    return ["**(", value, ")"] if loose else ["**", value]


def as_object(entries: list[Entry], name: str = "GenerateContentConfig") -> Code:
    entries = _last_wins(entries)
    spreads = sum(entry.key is None for entry in entries)
    if spreads > 1 or (spreads and any(entry.key in GENERATION_FIELDS for entry in entries)):
        return as_dict(entries)  # As keywords, a field that is given twice would raise.
    items: list[Code] = [[f"{e.key}=", e.value] if e.key else _spread(e.value) for e in entries]
    return [fill(f"$types.{name}"), listed(items, "(", ")")]
