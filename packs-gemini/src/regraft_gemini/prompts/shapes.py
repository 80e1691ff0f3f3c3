"""Works out what a value given as contents can be: text, an image, a blob, a turn, a list."""

from __future__ import annotations

import ast
import re
from typing import Literal

from regraft.api import (
    Origin,
    Project,
    ancestors,
    call_taking,
    function_of,
    is_test,
    is_tested,
    last_name,
    literal,
    parent,
    string_keys,
)

Shape = Literal[
    "text",
    "unknown",  # Taken for text where nothing says otherwise.
    "loaded",  # Read from storage or given by a library's user, so written in the old SDK's shapes.
    "image",
    "file",
    "blob",
    "part_dict",
    "part",
    "bare_part",  # A Blob, FileData, FunctionCall or FunctionResponse with no Part around it.
    "turn_dict",
    "turn",
    "list",
    "other",
]

_OLD_KINDS: dict[str | None, Shape] = {
    "file": "file",
    "part": "part",
    "turn": "turn",
    "content": "turn",
    "history": "list",
    "parts": "list",
    "files": "list",
    **dict.fromkeys(
        ("inline_data", "file_data", "function_call", "function_response"), "bare_part"
    ),
}
_ITEMS = {"history": "turn", "parts": "part", "files": "file"}
_PART_KEYS = {"text", "inline_data", "file_data", "function_call", "function_response"}
_IMAGE_MAKERS = ("PIL.", "pyautogui.screenshot", "pyscreenshot.", "pdf2image.")
_IMAGE_METHODS = ("convert", "resize", "crop", "copy", "rotate", "transpose", "filter", "reduce")
_LOADERS = ("json.load", "pickle.load", "joblib.load", "yaml.safe_load", "yaml.load")
_TURN_KEYS = ("contents", "history", "messages", "parts")
_ONLY_TEXT = frozenset(("str", "None", "Optional", "Union", "typing", "list", "List", "Sequence"))
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_DECLARATIONS = ("Field", "PrivateAttr", "field")
_GROWS = ("append", "extend", "insert", "clear", "copy")


def origins(project: Project, node: ast.AST) -> list[Origin]:
    """Without None, and without the declarations of a model class's fields."""
    return [
        origin
        for origin in project.origins(node) or [Origin("unknown", node, None, None)]
        if not origin.is_none and (origin.name or "").rpartition(".")[2] not in _DECLARATIONS
    ]


def items(project: Project, container: Origin) -> list[Origin]:
    if container.form == "old":
        return [container._replace(name=_ITEMS[container.name or ""])]
    return [origin for origin in project.items(container) if not origin.is_none]


def shape(project: Project, origin: Origin) -> Shape:
    if origin.form in ("constant", "text"):
        return "text"
    if origin.form == "old":
        return _OLD_KINDS.get(origin.name, "other")
    if origin.form in ("list", "tuple", "generator"):
        return "list"
    if origin.form == "dict":
        fields = set(project.entries(origin))
        if "parts" in fields:
            return "turn_dict"
        if {"mime_type", "data"} <= fields:
            return "blob"
        if fields & _PART_KEYS:
            return "part_dict"
        # Neither SDK takes a dict with other keys, so one of those is meant for other code.
        return "unknown" if fields and ... not in fields else "loaded"
    if _is_image(project, origin):
        return "image"
    is_loaded = (origin.name or "").startswith(_LOADERS) or _key_of(origin.node) in _TURN_KEYS
    return "loaded" if is_loaded or _is_offered(project, origin.node) else "unknown"


def offered(project: Project, node: ast.AST) -> list[Origin]:
    """A parameter of a function that a package exports has other callers than those in sight."""
    found = project.definitions(node) if isinstance(node, ast.Name) else []
    if len(found) != 1 or not _is_offered(project, found[0]):
        return []
    names = [
        name
        for above in ancestors(node)
        if isinstance(above, ast.stmt) and (name := getattr(above, "name", ""))
    ]
    is_exported = names[-1] in project.decide(_words_of_packages)
    return [Origin("unknown", found[0], None, None)] if is_exported else []


def _words_of_packages(project: Project) -> set[str]:
    return set(re.findall(r"\w+", "\n".join(project.other_files("__init__.py").values())))


def _is_offered(project: Project, node: ast.AST) -> bool:
    """Whether this is a parameter that a library's users can give more than text."""
    if not isinstance(node, ast.arg) or not project.decide(_is_library):
        return False
    function = next(a for a in ancestors(node) if isinstance(a, _FUNCTIONS))
    if isinstance(function, ast.Lambda) or function_of(function) or is_test(project.path(node)):
        return False
    is_route = any(isinstance(decorator, ast.Call) for decorator in function.decorator_list)
    if is_route or (function.name.startswith("_") and function.name != "__call__"):
        return False
    written = re.findall(r"\w+", ast.unparse(node.annotation)) if node.annotation else ["Any"]
    return not _ONLY_TEXT.issuperset(written)


def _is_library(project: Project) -> bool:
    texts = project.other_files("pyproject.toml", "setup.cfg", "METADATA", "PKG-INFO").values()
    built = any(
        re.search(r"\[build-system\]|\[metadata\]|Metadata-Version", text) for text in texts
    )
    return built or any(path.endswith(("/__init__.py", "setup.py")) for path in project.paths)


def _key_of(node: ast.AST) -> object:
    """`k` in `body["k"]` or `body.get("k")`."""
    if isinstance(node, ast.Call) and last_name(node.func) == "get" and node.args:
        return literal(node.args[0])
    return literal(node.slice) if isinstance(node, ast.Subscript) else None


def _is_image(project: Project, origin: Origin) -> bool:
    queue, seen = [origin], {origin.node}
    for found in queue:
        node = found.node
        if isinstance(node, ast.arg):
            if node.annotation is not None and "Image" in ast.unparse(node.annotation):
                return True
        elif (found.name or "").startswith(_IMAGE_MAKERS):
            if last_name(getattr(node, "func", node)) not in ("tobytes", "size", "format"):
                return True
        elif isinstance(call := getattr(node, "func", None), ast.Attribute):
            sources = project.origins(call.value) if call.attr in _IMAGE_METHODS else []
            queue += [source for source in sources if source.node not in seen]
            seen.update(source.node for source in sources)
    return False


def all_shapes(project: Project, node: ast.AST) -> set[Shape]:
    """Those of a value, and of its items if it is a list."""
    found = origins(project, node)
    found += [i for o in found if shape(project, o) == "list" for i in items(project, o)]
    return {shape(project, origin) for origin in found}


def is_only_sent(project: Project, node: ast.AST, seen: set[ast.AST] | None = None) -> bool:
    """Whether nothing but the SDK looks inside a display, so that it can be reshaped in place."""
    seen = set() if seen is None else seen
    for place in (node, *project.reaches(node)):
        if place in seen or not isinstance(getattr(place, "ctx", ast.Load()), ast.Load):
            continue
        seen.add(place)
        if isinstance(place, ast.expr) and not _is_handed_on(project, place, seen):
            return False
    return True


def _is_handed_on(project: Project, place: ast.expr, seen: set[ast.AST]) -> bool:
    above = parent(place)
    if is_tested(place) or isinstance(above, (ast.Assign, ast.AnnAssign, ast.IfExp, ast.BoolOp)):
        return True
    if isinstance(above, ast.Return):
        function = function_of(above)
        return function is not None and not project.is_exposed(function)
    if isinstance(above, (ast.List, ast.Tuple, ast.ListComp, ast.Dict, ast.BinOp)):
        return is_only_sent(project, above, seen)
    if isinstance(above, ast.Starred):
        return isinstance(outer := parent(above), ast.List) and is_only_sent(project, outer, seen)
    if isinstance(above, ast.AugAssign):
        return _holders_only_send(project, above.target, seen)
    if isinstance(above, ast.Attribute):
        return above.attr in _GROWS
    if isinstance(above, ast.Subscript):
        # An item of a list is followed in its own right. A key of a dict is a look inside.
        return not any(origin.form == "dict" for origin in project.origins(place))
    if isinstance(above, ast.Compare):
        return isinstance(above.ops[0], (ast.Is, ast.IsNot))
    call = call_taking(place)
    if call is None:
        return False
    if isinstance(call.func, ast.Attribute) and call.func.attr in _GROWS:
        return _holders_only_send(project, call.func.value, seen)
    sdk = any(site.op == "call" for site in project.sites_at(call))
    return sdk or bool(project.callees(call)) or project.name(call.func) == "builtins.len"


def _holders_only_send(project: Project, holder: ast.AST, seen: set[ast.AST]) -> bool:
    found = origins(project, holder)
    return bool(found) and all(
        (origin.form == "old" and origin.name == "history")
        or (origin.form == "list" and is_only_sent(project, origin.node, seen))
        for origin in found
    )


def can_reshape(project: Project, origin: Origin) -> bool:
    plain = string_keys(origin.node) is not None and not project.changes(origin)
    return plain and is_only_sent(project, origin.node)


def has_other_roles(project: Project, history: ast.AST) -> bool:
    """The new chat refuses a turn whose role is missing, or neither "user" nor "model"."""
    lists = [origin for origin in origins(project, history) if shape(project, origin) == "list"]
    for turn in (item for origin in lists for item in items(project, origin)):
        if turn.form == "dict":
            roles = project.items(turn, "role")
            constants = {literal(role.node) for role in roles if role.form == "constant"}
            if not roles or constants - {"user", "model"}:
                return True
        elif turn.form == "old" and isinstance(turn.node, ast.Call) and turn.name == "turn":
            given = {keyword.arg for keyword in turn.node.keywords}
            if "role" not in given:
                return True
    return False
