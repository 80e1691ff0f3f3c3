"""What one use asks of the result that it is given."""

from __future__ import annotations

import ast
from enum import Enum, auto

from regraft.api import (
    Project,
    Site,
    ancestors,
    call_taking,
    function_of,
    last_name,
    parent,
    start_of,
)
from regraft_openai.exposure import Exposure
from regraft_openai.results import shapes
from regraft_openai.syntax import is_none, is_packaged, text_of


class Usage(Enum):
    ANY = auto()  # Works on an object as it stands.
    ATTRIBUTE = auto()  # `r.choices`
    KEY = auto()  # `r["choices"]`, where an attribute would do.
    MAPPING = auto()  # Needs a dict.
    PRINT = auto()
    CHANGE = auto()  # Later uses must see it, so it cannot be made on a copy.
    UNSEEN = auto()  # Goes to code that may read it either way.


_TAKES_DATA = (
    "operator.itemgetter",
    *("builtins.", "json.", "ujson.", "orjson.", "simplejson.", "yaml.", "pprint.", "pandas."),
    *("flask.jsonify", "flask.json.", "flask.make_response", "quart.jsonify", "requests."),
    *("fastapi.responses.", "fastapi.encoders.", "starlette.responses.", "django.http."),
    *("rest_framework.response.", "aiohttp.web.json_response", "streamlit.write", "streamlit.json"),
)
_DATA_METHODS = ("model_validate", "parse_obj", "insert_one", "insert_many", "send_json")
_ROUTES = ("route", "get", "post", "put", "patch", "delete", "api_route")
_LOG_METHODS = ("debug", "info", "warning", "warn", "error", "exception", "critical", "log")
_CATCH_ALL = ("builtins.Exception", "builtins.BaseException")
_NO_DICTS = ("Exception", "Error", "builtins.str", "builtins.bytes", "builtins.tuple")
_BLIND = ("builtins.type", "builtins.id", "builtins.dir", "copy.copy", "copy.deepcopy")


def key_of(site: Site) -> str | None:
    """The field that a site names."""
    if site.op == "call":
        return text_of(next(iter(getattr(site.node, "args", ())), None))
    return "id" if (site.op, site.member) == ("read", "openai_id") else site.member


def has_default(site: Site) -> bool:
    """`hasattr`, or `getattr` with a default: neither fails, whatever it is given."""
    return site.op == "probe" or len(getattr(site.node, "args", ())) == 3


def usage(site: Site, stream: bool) -> Usage:
    """`stream` says that the value can be a stream, whose iteration gives chunks and not keys."""
    kind = site.kind or ""
    if site.op in ("write", "write_index"):
        return Usage.CHANGE
    if site.op == "escape":
        return _escape(site)
    if site.op == "pass":
        return Usage.ANY if site.member == "argument" else Usage.MAPPING
    if site.op == "store":
        if site.member == "return" and _goes_to_users(site):
            return Usage.MAPPING if _declared_as_dict(site) else Usage.UNSEEN
        return Usage.MAPPING if _declared_as_dict(site) or _is_field(site) else Usage.ANY
    if site.op == "call":
        return _call(site, kind)
    if shapes.is_list(kind):
        return Usage.MAPPING if site.op in ("contains", "compare") else Usage.ANY
    if site.op in ("read", "probe"):
        return Usage.ATTRIBUTE
    if site.op == "index":
        return Usage.KEY if _index_can_be_attribute(site, kind) else Usage.MAPPING
    if site.op == "iterate":
        return Usage.ANY if stream or reads_items(site) else Usage.MAPPING
    if site.op == "test" or site.member == "None":
        return Usage.MAPPING if site.op == "test" and kind.endswith("Delta") else Usage.ANY
    return Usage.MAPPING if site.op in ("contains", "compare") else Usage.ANY


def _call(site: Site, kind: str) -> Usage:
    if shapes.is_list(kind):
        return Usage.UNSEEN if site.member == "sort" else Usage.ANY
    if site.member in shapes.CHANGING_METHODS:
        return Usage.CHANGE
    if site.member == "get" and isinstance(site.node, ast.Call):
        known = shapes.field(kind, key_of(site))
        if known and not known.kind and all(map(is_none, site.node.args[1:])):
            return Usage.KEY
    return Usage.MAPPING if site.member in shapes.DICT_METHODS else Usage.ANY


def _index_can_be_attribute(site: Site, kind: str) -> bool:
    known = shapes.field(kind, site.member)
    if known is None or not isinstance(site.node, ast.Subscript):
        return False
    if known.optional:
        return is_present(site) or catcher(site.project, site.node, "KeyError") is None
    # A handler that names the error expects the key, or the result, to be missing at times.
    inner: ast.AST = site.node
    for above in ancestors(site.node):
        if isinstance(above, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
            break
        if isinstance(above, (ast.Try, ast.TryStar)) and inner in above.body:
            named = (node for h in above.handlers if h.type for node in ast.walk(h.type))
            if any(last_name(node) in ("KeyError", "LookupError", "TypeError") for node in named):
                return False
        inner = above
    return True


def is_present(site: Site) -> bool:
    """Whether the optional field that is read here is sure to be there."""
    if (site.kind, site.member) == ("Image", "url"):
        return not site.project.decide(_asks_for_base64)
    wanted = f"{site.member!r} in {ast.unparse(site.receiver or site.node)}"
    inner = site.node
    for above in ancestors(site.node):
        tests: list[ast.expr] = []
        if isinstance(above, (ast.If, ast.IfExp)) and inner in _as_list(above.body):
            tests = [above.test]
        elif isinstance(above, ast.BoolOp) and isinstance(above.op, ast.And):
            tests = [value for value in above.values if start_of(value) < start_of(inner)]
        for test in tests:
            both = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And)
            if wanted in map(ast.unparse, getattr(test, "values", ()) if both else [test]):
                return True
        inner = above
    return False


def _as_list(body: list[ast.stmt] | ast.expr) -> list[ast.AST]:
    return [*body] if isinstance(body, list) else [body]


def _asks_for_base64(project: Project) -> bool:
    return bool(project.mentioning("b64_json") or project.mentioning("gpt-image"))


def catcher(project: Project, node: ast.AST, error: str) -> ast.AST | None:
    """The handler or `suppress` that would take a built-in error raised at `node`."""
    wanted = {f"builtins.{error}", *_CATCH_ALL}
    wanted |= {"builtins.LookupError"} if error == "KeyError" else set()
    for above in ancestors(node):
        for item in above.items if isinstance(above, ast.With) else ():
            call = item.context_expr
            quiet = isinstance(call, ast.Call) and project.name(call.func) == "contextlib.suppress"
            if quiet and wanted & {project.name(name) for name in getattr(call, "args", ())}:
                return item
    return next((h.node for h in project.handlers(node) if wanted & set(h.names)), None)


def _declared_as_dict(site: Site) -> bool:
    """Whether it is returned or assigned under an annotation such as `Iterator[dict]`."""
    holder = function_of(site.node) if site.member == "return" else site.parent
    annotation = getattr(holder, "returns" if site.member == "return" else "annotation", None)
    if annotation is None or site.kind == shapes.JSON:
        return False
    return any(last_name(node) in ("dict", "Dict", "Mapping") for node in ast.walk(annotation))


def _goes_to_users(site: Site) -> bool:
    exposure = site.project.decide(Exposure)
    return site.kind != shapes.JSON and exposure.is_public(function_of(site.node))


def is_passed_on(site: Site) -> bool:
    """Whether other uses that we follow can get the value through this one."""
    if site.op == "test":
        return isinstance(site.parent, ast.BoolOp) and isinstance(site.parent.op, ast.Or)
    if site.op == "escape" and site.member in ("return", "store", "argument"):
        later = set(site.project.reaches(site.node))
        return any(use.receiver in later for source in site.producers for use in source.consumers)
    return site.op == "store"


def _is_field(site: Site) -> bool:
    """Whether it goes into an object that pydantic validates, or that is turned into a dict."""
    project, call = site.project, call_taking(site.node)
    classes = [o.node for o in project.origins(call.func) if o.form == "class"] if call else []
    if site.kind == shapes.JSON or not (classes or site.member == "attribute"):
        return False
    bases = (last_name(base) for cls in classes for base in getattr(cls, "bases", ()))
    return "BaseModel" in bases or project.decide(_serialises_objects)


def _serialises_objects(project: Project) -> bool:
    return any(map(project.mentioning, ("asdict(", ".__dict__", "(vars(")))


def is_unused(site: Site) -> bool:
    """Whether it is returned by a function of a script, whose name appears nowhere else."""
    project, function = site.project, function_of(site.node)
    name = getattr(function, "name", None)
    if site.member != "return" or site.via or not name or is_packaged(project, site.path):
        return False
    if project.mentioning(name) != [site.path]:
        return False
    nodes = ast.walk(project.module(site.path) or site.node)
    return not any(name in (last_name(node), text_of(node)) for node in nodes)


def _is_loaded_json(project: Project, node: ast.AST) -> bool:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return any(origin.name in ("json.load", "json.loads") for origin in project.origins(node))


def _lies_among_dicts(site: Site) -> bool:
    """Whoever takes a history that holds plain dicts too can only read it by key."""
    holders, seen = site.project.origins(site.node), set()
    for holder in holders:
        if holder.form in ("list", "dict") and holder.node not in seen:
            seen.add(holder.node)
            items = site.project.items(holder)
            forms = {item.name if item.form == "old" else item.form for item in items}
            if holder.form == "list" and forms >= {"Message", "dict"}:
                return True
            holders += items
    return False


def _may_name_a_dict(project: Project, classes: ast.expr) -> bool:
    names = (project.name(node) or "" for node in getattr(classes, "elts", [classes]))
    return not all(name.endswith(_NO_DICTS) or name.startswith("openai.error.") for name in names)


def _escape(site: Site) -> Usage:
    via, call = site.via or "", call_taking(site.node)
    method = last_name(call.func) if call and isinstance(call.func, ast.Attribute) else ""
    if site.kind == shapes.JSON or via in _BLIND:
        return Usage.ANY
    if via == "builtins.isinstance" and call and not _may_name_a_dict(site.project, call.args[-1]):
        return Usage.ANY
    if isinstance(site.parent, ast.BinOp) and "%(" in (text_of(site.parent.left) or ""):
        return Usage.MAPPING
    if site.member == "format" or via in ("builtins.print", "builtins.str", "builtins.repr"):
        return Usage.PRINT
    if site.member == "argument" and method in (*_LOG_METHODS, "format"):
        return Usage.PRINT
    if via in ("builtins.len", "builtins.bool") and shapes.is_list(site.kind):
        return Usage.ANY
    if via == "builtins.getattr":
        return Usage.UNSEEN
    if site.kind == "Message" and site.nested and _lies_among_dicts(site):
        return Usage.MAPPING
    if site.member == "return":
        decorators = getattr(function_of(site.node), "decorator_list", ())
        routed = any(last_name(getattr(found, "func", None)) in _ROUTES for found in decorators)
        return Usage.MAPPING if routed else Usage.UNSEEN
    if call and method in ("append", "insert") and _is_loaded_json(site.project, call.func):
        return Usage.MAPPING
    target = getattr(site.parent, "targets", [None])[0]
    if isinstance(target, ast.Subscript) and _is_loaded_json(site.project, target):
        return Usage.MAPPING
    takes_data = via.startswith(_TAKES_DATA) or method in _DATA_METHODS
    if takes_data or site.member in ("unpack", "operator") or method.startswith("assert"):
        return Usage.MAPPING
    return Usage.MAPPING if isinstance(parent(site.node), ast.MatchMapping) else Usage.UNSEEN


def reads_items(loop: Site) -> bool:
    """`for model in Model.list(): model.id` failed on the keys, and now does what was meant."""
    if loop.op != "iterate" or not (loop.kind or "").endswith("Page"):
        return False
    return any(shapes.field(use.kind or "", use.member) for use in loop.consumers)
