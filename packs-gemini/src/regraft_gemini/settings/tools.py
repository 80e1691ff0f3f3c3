"""Tools and schemas. Given a Python function, the new SDK calls it unless told not to."""

from __future__ import annotations

import ast

from regraft.api import Code, Origin, Project, edit, is_simple, literal, string_keys
from regraft_gemini.enums import canonical_name
from regraft_gemini.index import mentions
from regraft_gemini.prompts.shapes import is_only_sent, origins
from regraft_gemini.snippets import helper
from regraft_gemini.work import Held, Work, fill

_BUILT_IN = ("code_execution", "google_search_retrieval")
_OLD_KEYS = ("type_", "format_")
_LISTS = ("list", "tuple", "set", "generator")

_HELPER = '''
def gemini_tools(tools: $Any) -> $Any:
    """A list of tools, from functions, bare declarations and the names of built-in tools."""
    found, declarations = [], []
    is_one = isinstance(tools, (str, dict)) or callable(tools) or hasattr(tools, "model_dump")
    for tool in [tools] if is_one else tools or []:
RENAME        is_named = isinstance(tool, dict) and "name" in tool
        if is_named or isinstance(tool, $types.FunctionDeclaration):
            declarations.append(tool)
        else:
            found.append({tool.lower(): {}} if isinstance(tool, str) else tool)
    if declarations:
        found.append({"function_declarations": declarations})
    return found or None
'''
_RENAME = """\
        if isinstance(tool, dict):
            tool = ${json}.loads(${json}.dumps(tool).replace('"type_":', '"type":'))
"""


def _sort(project: Project, origin: Origin) -> str:
    if origin.form == "function":
        return "function"
    if origin.form == "old" and origin.name in ("tool", "declaration"):
        return origin.name
    if str(literal(origin.node)).lower() in _BUILT_IN:
        return "word"
    if origin.form == "dict":
        fields = project.entries(origin)
        declared = (
            i for o in project.items(origin, "function_declarations") for i in project.items(o)
        )
        if "name" in fields and "function" not in fields:
            return "declaration"
        if fields.keys() & {"function_declarations", *_BUILT_IN} and all(
            item.form != "function" for item in declared
        ):
            return "tool"
    raise Held("tools_unknown", cause=origin.node)


def tool_origins(project: Project, node: ast.AST) -> list[Origin]:
    found = origins(project, node)
    return [i for o in found for i in (project.items(o) if o.form in _LISTS else [o])]


def _word(node: ast.AST) -> str:
    return f'{{"{str(literal(node)).lower()}": {{}}}}'


def convert_tools(work: Work, node: ast.expr) -> Code:
    project = work.project
    outer = {origin.form in _LISTS for origin in origins(project, node)}
    tools = tool_origins(project, node)
    if _is_unseen(project, node):
        return at_run_time(work, [node], node)
    sorts = {_sort(project, origin) for origin in tools}
    for origin in tools:
        convert_schema(work, origin)
    if isinstance(node, ast.Constant):
        return f"[{_word(node)}]"
    if "word" in sorts and not isinstance(node, ast.List):
        return at_run_time(work, [node], node)
    if (isinstance(node, ast.List) and len(sorts) > 1) or sorts == {"word"}:
        for item in getattr(node, "elts", [node]):
            own = {_sort(project, origin) for origin in origins(project, item)}
            if own == {"word"} and isinstance(item, ast.Constant):
                work.add(edit.replace(item, _word(item)))
            elif own == {"declaration"}:
                work.wrap(item, '{"function_declarations": [$x]}')
            elif not own <= {"function", "tool"}:
                raise Held("tools_unknown", cause=item)
        return node
    if len(outer) > 1 or not (sorts <= {"function", "tool"} or sorts == {"declaration"}):
        raise Held("tools_unknown", cause=node)
    template = "[$x]" if outer == {False} else "$x"
    if any(origin.form in _LISTS[1:] for origin in origins(project, node)) or (
        isinstance(node, ast.Call) and outer == {True}
    ):
        template = "list($x)"
    if sorts == {"declaration"}:
        template = f'[{{"function_declarations": {template}}}]'
    found = project.origins(node)
    filled = all(origin.form not in _LISTS or getattr(origin.node, "elts", ()) for origin in found)
    if sorts == {"declaration"} and not filled and not is_simple(node):
        return at_run_time(work, [node], node)
    if template != "$x" and (
        any(o.is_none for o in found) or (sorts == {"declaration"} and not filled)
    ):
        template += " if $x else None"
    return node if template == "$x" else fill(template, x=node)


def at_run_time(work: Work, nodes: list[ast.expr], value: Code) -> Code:
    for origin in (origin for node in nodes for origin in tool_origins(work.project, node)):
        convert_schema(work, origin)
    source = _HELPER.replace("RENAME", _RENAME * work.project.decide(_stores_old_schemas))
    return [helper(source), "(", value, ")"]


def _stores_old_schemas(project: Project) -> bool:
    return any("type_" in text for text in project.other_files("*.json", "*.y*ml").values())


def has_functions(project: Project, node: ast.AST) -> bool:
    found = tool_origins(project, node)
    return _is_unseen(project, node) or any(origin.form == "function" for origin in found)


def _is_unseen(project: Project, node: ast.AST) -> bool:
    """Whether some tools come from a caller or a file, in a form that is known at run time."""
    return any(
        origin.form in ("unknown", "foreign") and not (origin.name or "").startswith("google.")
        for origin in tool_origins(project, node)
    )


def check_automatic(project: Project, node: ast.AST) -> None:
    """The new SDK wraps a dict that a tool returns, and tells the model of what it raises."""
    if _is_unseen(project, node):
        raise Held("tools_unknown", cause=node)
    for tool in tool_origins(project, node):
        for inner in ast.walk(tool.node) if tool.form == "function" else ():
            returned = (
                project.origins(inner.value)
                if isinstance(inner, ast.Return) and inner.value
                else []
            )
            is_dict = any(
                o.form == "dict"
                or ("json" in ast.unparse(getattr(o.node, "func", ast.Pass())) and o.form != "text")
                for o in returned
            )
            if is_dict or isinstance(inner, ast.Raise):
                raise Held("automatic_calling", cause=inner)


def convert_schema(work: Work, origin: Origin) -> None:
    """The old SDK's dicts could say `type_` and `format_`, as its protos did."""
    project = work.project
    if not mentions(project, *(q + key + q for key in _OLD_KEYS for q in "\"'")):
        return
    queue = [origin]
    for found in queue:
        if found.form not in ("dict", "list") or found.node in work.visited:
            continue
        work.visited.add(found.node)
        for key in getattr(found.node, "keys", ()):
            if literal(key) in _OLD_KEYS:
                if mentions(project, f'["{key.value}"]', f"['{key.value}']"):
                    message = f"the program reads `{key.value}` itself"
                    raise Held("tools_unknown", message, cause=key)
                work.add(edit.replace(key, f'"{key.value[:-1]}"'))
        queue += project.items(found)


def _mode(work: Work, node: ast.expr) -> Code:
    found = work.project.origins(node)
    if isinstance(node, ast.Constant):
        name = canonical_name("FunctionCallingConfigMode", node.value)
        if name is None:
            raise Held("value_never_valid", f"{node.value!r} is no calling mode", cause=node)
        return node if name == node.value else f'"{name}"'
    if all(origin.form == "name" for origin in found):
        return node
    if all(str(literal(origin.node)).upper() in ("AUTO", "ANY", "NONE") for origin in found):
        return [node, ".upper()"]
    raise Held("tools_unknown", cause=node)


def convert_tool_config(work: Work, node: ast.expr) -> Code:
    project = work.project
    for origin in origins(project, node):
        if origin.form == "old":
            continue
        inner = (string_keys(origin.node) or {}).get("function_calling_config")
        if inner is None or not is_only_sent(project, origin.node):
            raise Held("tools_unknown", cause=origin.node)
        fields = string_keys(inner)
        if fields is None:
            work.add(edit.replace(inner, '{"mode": ', _mode(work, inner), "}"))
        elif "mode" in fields and (mode := _mode(work, fields["mode"])) is not fields["mode"]:
            work.add(edit.replace(fields["mode"], mode))
    return node
