"""Tools. Given a Python function, the new SDK calls it unless it is told not to."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.api import (
    Code,
    Hold,
    Origin,
    Project,
    Site,
    edit,
    is_only_sent,
    is_simple,
    literal,
    string_keys,
)
from regraft_gemini.names import ENUMS
from regraft_gemini.rules.prompts import origins
from regraft_gemini.rules.schemas import rename_old_keys
from regraft_gemini.rules.writing import call_of, fill, helper, respelt

_BUILT_IN = ("code_execution", "google_search_retrieval")
_LISTS = ("list", "tuple", "set", "generator")


def convert_tools(site: Site, node: ast.expr) -> Code:
    project, tools = site.project, _tools(site.project, node)
    if _is_unseen(project, node):
        return tools_at_run_time(site, [node], node)
    sorts = {_sort(project, origin) for origin in tools}
    rename_old_keys(site, tools)
    if isinstance(node, ast.Constant):
        return f"[{_built_in(node)}]"
    if isinstance(node, ast.List) and (len(sorts) > 1 or "word" in sorts):
        for item in node.elts:
            _convert_item(site, item)
        return node
    found = project.origins(node)
    forms = {origin.form if origin.form in _LISTS else "one" for origin in origins(project, node)}
    is_bare = sorts == {"declaration"}
    may_be_empty = any(o.form in _LISTS and not getattr(o.node, "elts", ()) for o in found)
    is_mixed = ("one" in forms and len(forms) > 1) or not (is_bare or sorts <= {"function", "tool"})
    if is_mixed or (is_bare and may_be_empty and not is_simple(node)):
        return tools_at_run_time(site, [node], node)
    is_a_list = forms <= {"list"} and not (forms and isinstance(node, ast.Call))
    template = "[$x]" if forms == {"one"} else "$x" if is_a_list else "list($x)"
    template = f'[{{"function_declarations": {template}}}]' if is_bare else template
    if template == "$x":
        return node
    is_optional = any(origin.is_none for origin in found) or (is_bare and may_be_empty)
    return fill(template + " if $x else None" * is_optional, x=node)


def tools_at_run_time(site: Site, nodes: Iterable[ast.AST], value: Code) -> Code:
    rename_old_keys(site, [tool for node in nodes for tool in _tools(site.project, node)])
    has_old_keys = site.project.decide(stores_old_schemas)
    return call_of(helper("config.gemini_tools", HAS_OLD_KEYS=has_old_keys), value)


def stores_old_schemas(project: Project) -> bool:
    return any("type_" in text for text in project.other_files("*.json", "*.y*ml").values())


def has_functions(project: Project, node: ast.AST) -> bool:
    return _is_unseen(project, node) or any(t.form == "function" for t in _tools(project, node))


def check_automatic(project: Project, node: ast.AST) -> None:
    """The new SDK wraps a dict that a tool returns, and tells the model of what it raises."""
    if _is_unseen(project, node):
        raise Hold("tools_unknown", cause=node)
    functions = (tool.node for tool in _tools(project, node) if tool.form == "function")
    for inner in (inner for function in functions for inner in ast.walk(function)):
        result = inner.value if isinstance(inner, ast.Return) else None
        if isinstance(inner, ast.Raise) or any(
            map(_is_a_dict, project.origins(result) if result else ())
        ):
            raise Hold("automatic_calling", cause=inner)


def convert_tool_config(site: Site, node: ast.AST) -> None:
    for origin in origins(site.project, node):
        if origin.form == "old":
            continue
        inner = (string_keys(origin.node) or {}).get("function_calling_config")
        if inner is None or not is_only_sent(site.project, origin.node):
            raise Hold("tools_unknown", cause=origin.node)
        fields = string_keys(inner)
        if fields is None:
            site.add(edit.replace(inner, '{"mode": ', _mode(site.project, inner), "}"))
        elif (given := fields.get("mode")) and (mode := _mode(site.project, given)) is not given:
            site.add(edit.replace(given, mode))


def _mode(project: Project, node: ast.expr) -> Code:
    if isinstance(node, ast.Constant):
        return respelt("FunctionCallingConfigMode", node)
    found = project.origins(node)
    if all(origin.form == "name" for origin in found):
        return node
    if all(
        str(literal(origin.node)).upper() in ENUMS["FunctionCallingConfigMode"] for origin in found
    ):
        return [node, ".upper()"]
    raise Hold("tools_unknown", cause=node)


def _convert_item(site: Site, item: ast.expr) -> None:
    sorts = {_sort(site.project, origin) for origin in origins(site.project, item)}
    if isinstance(item, ast.Constant):
        site.add(edit.replace(item, _built_in(item)))
    elif sorts == {"declaration"}:
        site.wrap(item, '{"function_declarations": [$x]}')
    elif sorts - {"function", "tool"}:
        raise Hold("tools_unknown", cause=item)


def _built_in(word: ast.Constant) -> str:
    return f'{{"{str(word.value).lower()}": {{}}}}'


def _tools(project: Project, node: ast.AST) -> list[Origin]:
    found = origins(project, node)
    tools = (tool for o in found for tool in (project.items(o) if o.form in _LISTS else [o]))
    return [tool for tool in tools if not tool.is_none]


def _sort(project: Project, tool: Origin) -> str:
    if tool.form == "function" or (tool.form == "old" and tool.name in ("tool", "declaration")):
        return "function" if tool.form == "function" else tool.name or ""
    if str(literal(tool.node)).lower() in _BUILT_IN:
        return "word"
    fields = project.entries(tool) if tool.form == "dict" else {}
    if "name" in fields and "function" not in fields:
        return "declaration"
    declared = (i for o in project.items(tool, "function_declarations") for i in project.items(o))
    is_a_tool = fields.keys() & {"function_declarations", *_BUILT_IN}
    if is_a_tool and all(item.form != "function" for item in declared):
        return "tool"
    raise Hold("tools_unknown", cause=tool.node)


def _is_unseen(project: Project, node: ast.AST) -> bool:
    """Whether some tools come from a caller or a file, in a form that is known at run time."""
    return any(
        origin.form in ("unknown", "foreign") and not (origin.name or "").startswith("google.")
        for origin in _tools(project, node)
    )


def _is_a_dict(origin: Origin) -> bool:
    is_parsed = "json" in ast.unparse(getattr(origin.node, "func", ast.Pass()))
    return origin.form == "dict" or (is_parsed and origin.form != "text")
