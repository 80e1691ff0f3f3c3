"""The protocol's types, where they are built or named."""

import ast
import re

from regraft.api import (
    Hold,
    Site,
    code,
    edit,
    imported_name,
    is_text,
    last_name,
    parent,
    rule,
    text_of,
)

# These stay, but are followed, as their fields and arguments have changed.
TYPE = re.compile(
    r"mcp\.(types\.)?(\w+(Request|Notification|Result|Params|Content|Contents|Capabilities)"
    r"|JSONRPC\w+|Tool|Prompt|\w*Resource|ResourceTemplate|ResourceLink|Root|ErrorData)"
    r"(\.model_validate(_json)?)?"
)
UNIONS = {
    "ClientRequest": "client_request_adapter",
    "ClientNotification": "client_notification_adapter",
    "ClientResult": "client_result_adapter",
    "ServerRequest": "server_request_adapter",
    "ServerNotification": "server_notification_adapter",
    "ServerResult": "server_result_adapter",
    "JSONRPCMessage": "jsonrpc_message_adapter",
}
_ANY_UNION = f"mcp.{{types.,}}{{{','.join(UNIONS)}}}"
_URL_CLASSES = ("AnyUrl", "AnyHttpUrl", "HttpUrl", "FileUrl")
# `AnyUrl` leaves these as they are. It quotes a space, and ends a bare web address with a slash.
_NORMAL = re.compile(
    r"(?!(https?|wss?|ftp|file)://[^/]*$)[a-z]+://[a-z\d.-]*(/[\w-]+(\.\w+)*)*/?", re.ASCII
)
_CONTEXTS = {
    "ClientSession": "mcp.client.ClientRequestContext",
    "ServerSession": "mcp.server.ServerRequestContext",
}


def as_text(site: Site, uri: ast.expr | None) -> None:
    """A URI used to be an `AnyUrl`, which a field for a string refuses."""
    maker = imported_name(getattr(uri, "func", None))
    if uri is None or maker == "str" or is_text(site.project, uri):
        return
    given = getattr(uri, "args", [])[:1] if maker in _URL_CLASSES else []
    if given and _NORMAL.fullmatch(text_of(given[0]) or ""):
        site.add(edit.replace(uri, given[0]))
    elif any(known.name != "builtins.str" for known in site.project.types.of(uri)):
        site.wrap(uri, "str($x)")


@rule("types", call=_ANY_UNION)
def wrapper(site: Site) -> None:
    given = site.arguments(["root"])
    if list(given.named) != ["root"] or given.mappings:
        raise Hold("removed_from_mcp", "This is now a union.", "Build the message itself.")
    site.add(edit.replace(site.node, given.named["root"]))


@rule("types", call=f"{_ANY_UNION}.model_validate*")
def parsed(site: Site) -> None:
    *_, union, method = (site.symbol or "").split(".")
    new = "validate_json" if method.endswith("json") else "validate_python"
    site.add(
        edit.replace(site.receiver or site.node, code(f"${{mcp.types.{UNIONS[union]}}}.{new}"))
    )


@rule("types", call="mcp.*", when=lambda site: TYPE.fullmatch(site.symbol or ""))
def built(site: Site) -> None:
    if not (site.symbol or "").endswith(".Root"):  # A root's URI is still a `FileUrl`.
        as_text(site, site.arguments().get("uri"))
    # One tool whose schema has no type now spoils the whole list of tools.
    schema = site.arguments().get("inputSchema")
    for origin in site.project.origins(schema) if schema else ():
        if isinstance(origin.node, ast.Dict) and {"type", ...}.isdisjoint(
            site.project.entries(origin)
        ):
            site.add(edit.add_item(origin.node, '"type": "object"'))


@rule("types", call="mcp.server.fastmcp.resources.*Resource", also=True)
def resource_of_a_server(site: Site) -> None:
    as_text(site, site.arguments().get("uri"))


@rule("types", read="message.uri", when=lambda site: isinstance(site.parent, ast.Compare))
def compared(site: Site) -> None:
    """A string never equals an `AnyUrl`."""
    for side in ast.iter_child_nodes(site.parent or site.node):
        is_url = isinstance(side, ast.Call) and imported_name(side.func) in _URL_CLASSES
        if is_url and isinstance(side, ast.expr):
            as_text(site, side)


@rule("types", read="message.{scheme,host,path,query,fragment}", call="message.unicode_string")
def part_of_a_uri(site: Site) -> None:
    holders = (origin.node for origin in site.project.origins(site.receiver or site.node))
    if site.receiver and any(last_name(node) == "uri" for node in holders):
        site.wrap(site.receiver, "${pydantic.AnyUrl}(str($x))")


@rule("fields", read="mcp.*", also=True, when=lambda site: isinstance(site.parent, ast.MatchClass))
def pattern(site: Site) -> None:
    """`case Tool(inputSchema=schema)` would just stop matching."""
    project, case = site.project, site.parent
    assert isinstance(case, ast.MatchClass)
    text = project.text(project.module(site.path) or case)
    for name, part in zip(case.kwd_attrs, case.kwd_patterns, strict=True):
        if (method := project.tables.method(f"model.{name}")) and method.to:
            at = text.rindex(name, 0, project.span(part)[0])
            site.add(edit.replace_text(case, at, at + len(name), method.to))


@rule("types", use="mcp.shared.context.RequestContext")
def request_context(site: Site) -> None:
    """Its first parameter said which side it was for."""
    above = site.parent
    if site.op == "import":
        site.add(edit.drop_import(site.node))
        return
    given = getattr(above.slice, "elts", []) if isinstance(above, ast.Subscript) else []
    side = (last_name(given[0]) or getattr(given[0], "value", "")) if given else ""
    if not above or side not in _CONTEXTS:
        advice = "Use `ServerRequestContext` or `ClientRequestContext`."
        raise Hold("removed_from_mcp", advice=advice)
    site.add(edit.replace(above, code(f"${{{_CONTEXTS[side]}}}")))


@rule("errors", call="mcp*.McpError")
def error(site: Site) -> None:
    data, callee = site.arguments(["error"]).get("error"), site.receiver
    if data is None or callee is None or not site.direct:
        raise Hold("arguments_not_static")
    site.add(edit.rename(callee, "mcp.shared.exceptions.MCPError"))
    if site.arguments(["error"]).extra:  # A code and a message, as in the first releases.
        return
    site.add(edit.set_keyword(data, None) if isinstance(parent(data), ast.keyword) else None)
    is_spelt = isinstance(data, ast.Call) and last_name(data.func) == "ErrorData"
    keywords = data.keywords if isinstance(data, ast.Call) and is_spelt else []
    if keywords and all(k.arg in ("code", "message", "data") for k in keywords):
        site.add(edit.remove_item(data))
        site.add(edit.add_item(site.node, f"{k.arg}=", k.value) for k in keywords)
    else:
        site.wrap(callee, "$x.from_error_data")


@rule("errors", subclass="mcp*.McpError", also=True)
def own_error(site: Site) -> None:
    cls = site.parent
    assert isinstance(cls, ast.ClassDef)
    if any(last_name(node) == "__init__" for node in ast.walk(cls)) or site.project.callers(cls):
        raise Hold("removed_from_mcp", "Its base class now takes a code, a message and data.")


def _is_unchanged(site: Site) -> bool:
    is_type = TYPE.fullmatch(site.symbol or "") and not site.project.tables.method(site.symbol)
    return bool(is_type) or site.symbol in ("mcp.server.Server", "mcp.ClientSession")


@rule(use="mcp.*", when=_is_unchanged)
def unchanged(site: Site) -> None:
    """It is still there, under each of its paths."""


@rule(import_=["mcp.{types,client,server,shared}", "mcp.client.{streamable_http,auth*}"])
@rule(import_=["mcp.shared.{context,exceptions,memory}", "mcp.server.{session,lowlevel*}"])
def still_there(site: Site) -> None:
    """Only some names below these are gone."""
    if site.project.tables.method(site.symbol):
        site.decline()
