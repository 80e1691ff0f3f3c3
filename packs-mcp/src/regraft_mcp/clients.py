"""Sessions and their transports."""

import ast
from collections.abc import Iterator

from regraft.api import (
    Hold,
    Site,
    assigned_to,
    awaited,
    call_taking,
    edit,
    is_none,
    is_simple,
    last_name,
    literal,
    load_helper,
    may_be_none,
    parent,
    rule,
    spread_keys,
)
from regraft_mcp.fields import is_for_version_1
from regraft_mcp.messages import as_text

_OLD = "mcp.client.streamable_http.streamablehttp_client"
_NEW = "mcp.client.streamable_http.streamable_http_client"
_IN_MEMORY = "mcp.shared.memory.create_connected_server_and_client_session"
_HELPERS = "regraft_mcp.helpers.client"
_SIGNATURE = ("url", "headers", "timeout", "sse_read_timeout", "terminate_on_close")


def _as_seconds(site: Site, timeout: ast.expr | None) -> None:
    if isinstance(timeout, ast.IfExp) and is_none(timeout.orelse):
        timeout = timeout.body
    maker = last_name(getattr(timeout, "func", None))
    if timeout is None or is_none(timeout) or maker == "total_seconds":
        return
    names = {(known.name or "").removesuffix("()") for known in site.project.types.of(timeout)}
    keywords = getattr(timeout, "keywords", [])
    if names != {"datetime.timedelta"}:
        if not names <= {"builtins.int", "builtins.float"}:
            site.warn("timeout_in_seconds")
    elif [k.arg for k in keywords] == ["seconds"] and not getattr(timeout, "args", None):
        site.add(edit.replace(timeout, keywords[0].value))
    elif not isinstance(timeout, ast.Call) and _can_be_none(site, timeout):
        if not is_simple(timeout):
            raise Hold("argument_not_movable", advice="Pass a number of seconds.")
        site.wrap(timeout, "$x.total_seconds() if $same else None", same=site.project.text(timeout))
    else:
        site.wrap(timeout, "$x.total_seconds()")


def _can_be_none(site: Site, value: ast.expr) -> bool:
    origins = site.project.origins(value)
    return may_be_none(site.project, value) or any(
        not isinstance(o.node, ast.Call) for o in origins
    )


@rule("client", call="mcp.ClientSession")
@rule("client", call="session.call_tool")
def with_a_timeout(site: Site) -> None:
    given = site.arguments(["first", "second", "read_timeout_seconds"])
    _as_seconds(site, given.get("read_timeout_seconds"))
    if site.symbol and site.project.mentioning("ClosedResourceError"):
        site.warn("closed_connection_raises")
    for timeout in spread_keys(site.project, given.mappings).values("read_timeout_seconds"):
        _as_seconds(site, timeout if isinstance(timeout, ast.expr) else None)


@rule("client", use=_IN_MEMORY)
def in_memory(site: Site) -> None:
    name = site.receiver if site.op == "call" else site.node
    given = site.arguments(["server", "read_timeout_seconds"])
    if site.op == "string" or given.extra:
        raise Hold("removed_from_mcp", advice="Use `mcp.Client(server)`.")
    if timeout := given.get("read_timeout_seconds"):
        site.add(edit.set_keyword(timeout, "read_timeout_seconds"))
        _as_seconds(site, timeout)
    if site.op == "import":
        site.add(edit.drop_import(site.node))
    elif name and site.direct and site.op in ("call", "read"):
        site.add(edit.replace(name, load_helper(_HELPERS, "connected_session")))


@rule("client", string=_OLD)
def replaced_by_a_test(site: Site) -> None:
    advice = "Patch the new transport, and have its stand-in give two streams."
    raise Hold("removed_from_mcp", "A test replaces it, and it now gives two values.", advice)


@rule("client", call="session.list_{tools,prompts,resources,resource_templates}")
def next_page(site: Site) -> None:
    if cursor := site.arguments(["cursor"]).get("cursor"):
        site.add(edit.set_keyword(cursor, "params"))
        site.wrap(cursor, "${mcp.types.PaginatedRequestParams}(cursor=$x)")


@rule("client", call="session.{read,subscribe,unsubscribe}_resource")
def resource(site: Site) -> None:
    as_text(site, site.arguments(["uri"]).get("uri"))


@rule("client", call="mcp.client.auth*.OAuthClientProvider", also=True)
def oauth_callback(site: Site) -> None:
    """Only the project can supply the issuer, which the SDK now checks."""
    callback = site.arguments().get("callback_handler")
    if (
        callback
        and not is_none(callback)
        and not site.project.mentioning("AuthorizationCodeResult")
    ):
        advice = "Return `AuthorizationCodeResult(code=..., state=..., iss=...)`, and run again."
        raise Hold("removed_from_mcp", "The callback can no longer give a tuple.", advice, callback)


def _check_httpx(site: Site) -> None:
    """An object or a handler of httpx's would be passed over without a word."""
    project, given = site.project, site.arguments().named
    for value in (given[n] for n in ("auth", "http_client", "httpx_client_factory") if n in given):
        names = [name for known in project.types.of(value) for name in project.types.names(known)]
        is_factory = value is given.get("httpx_client_factory") and not is_none(value)
        if any(name.startswith("httpx.") for name in names) or (
            is_factory and not project.mentioning("httpx2.")
        ):
            raise Hold("needs_httpx2", cause=value)
    for catcher in project.catchers(site.node) if project.mentioning("httpx.") else ():
        caught = getattr(catcher.node, "type", None)
        names = [project.name(cls) or "" for cls in getattr(caught, "elts", [caught]) if cls]
        libraries = {name.partition(".")[0] for name in names}
        if "httpx" in libraries and "httpx2" not in libraries:
            raise Hold("needs_httpx2", cause=caught)


@rule("client", call=["mcp.client.sse.sse_client", _OLD, _NEW])
def over_http(site: Site) -> None:
    _check_httpx(site)
    for target in _targets(site) if site.symbol in (_OLD, _NEW) else ():
        _drop_session_id(site, target)
    given = site.arguments(_SIGNATURE)
    if site.symbol == _OLD and site.receiver and site.direct:
        if "httpx_client_factory" in given.named:
            raise Hold("needs_httpx2", advice="Build the client, and pass it as `http_client`.")
        if given.mappings or given.named.keys() - {"url"}:
            site.add(edit.replace(site.receiver, load_helper(_HELPERS, "open_http")))
            site.needs("httpx2")
            return
        site.add(edit.rename(site.receiver, _NEW))
    is_old = bool(site.edits) or site.project.decide(is_for_version_1)
    if is_old and "max_sse_event_size" not in given.named:  # A reply over 1 MiB would be refused.
        site.add(edit.add_item(site.node, "max_sse_event_size=None"))


def _targets(site: Site) -> Iterator[ast.expr]:
    """What the streams are assigned to, wherever the transport is entered."""
    for node in (site.node, *site.project.reaches(site.node)):
        above, taker = parent(node), call_taking(node)
        is_stacked = taker and last_name(taker.func) == "enter_async_context"
        entered: ast.AST | None = taker if is_stacked else None
        entered = parent(above) if above and last_name(above) == "__aenter__" else entered
        if isinstance(above, ast.withitem) and node is above.context_expr:
            yield from filter(None, [above.optional_vars])
        elif entered and (target := assigned_to(awaited(entered))):
            yield target
        elif entered or (taker and not site.project.callees(taker)):
            raise Hold("value_escapes", "It now gives two values, and not three.", cause=node)


def _drop_session_id(site: Site, target: ast.expr) -> None:
    """The third value was a function that gave the session's id."""
    if isinstance(target, (ast.Tuple, ast.List)):
        last = target.elts[-1]
        if len(target.elts) != 3 or isinstance(last, ast.Starred):
            return
        is_used = not isinstance(last, ast.Name) or (last.id != "_" and site.project.reads(last))
        if is_used:
            advice = "Read the `mcp-session-id` header in an event hook of the HTTP client."
            raise Hold("removed_from_mcp", "The session's id is no longer given.", advice, last)
        site.add(edit.remove_item(last))
        return
    for use in site.project.reaches(target):
        above = parent(use)
        if isinstance(above, ast.Subscript) and literal(above.slice) in (2, -1):
            raise Hold("removed_from_mcp", "The session's id is no longer given.", cause=use)
        if isinstance(unpacked := assigned_to(use), (ast.Tuple, ast.List)):
            _drop_session_id(site, unpacked)
