"""A server took its transport's options when it was built, and now takes them when it starts."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple, NoReturn

from regraft.api import (
    Code,
    Edit,
    Hold,
    Project,
    SharedName,
    Site,
    Tables,
    Value,
    assigned_value,
    code,
    earlier_statements,
    edit,
    function_of,
    is_pure,
    is_simple,
    joined,
    last_name,
    literal,
    load_helper,
    order,
    parent,
    rule,
    statement_of,
    text_of,
    variable_read,
)
from regraft_mcp.tools import HELPERS, is_class_patched, reporting_server

_SIGNATURE = (
    *("name", "instructions", "website_url", "icons", "auth_server_provider", "token_verifier"),
    *("event_store", "retry_interval"),
)
_COMMON = ("host", "port", "max_request_body_size", "transport_security")
_OPTIONS = {
    "stdio": (),
    "sse": (*_COMMON, "sse_path", "message_path"),
    "streamable-http": (
        *(*_COMMON, "streamable_http_path", "json_response", "stateless_http", "event_store"),
        *("retry_interval", "session_idle_timeout", "max_sessions"),
    ),
}
_MOVED = {name for names in _OPTIONS.values() for name in names}
_DATA = Tables.read(__file__).spec["data"]
_DEFAULTS, _STARTERS = _DATA["option_defaults"], _DATA["starters"]
_NEW = "mcp.server.mcpserver.MCPServer"
_MAKERS = ["mcp.server.fastmcp.FastMCP", "server.__init__"]
_START = f"server.{{{','.join(_STARTERS)}}}"
_OPTION = f"settings.{{{','.join(sorted(_MOVED))}}}"
_LOCAL = ("127.0.0.1", "localhost", "::1")


class _Placed(NamedTuple):
    """An option's value at another place, and the edit that makes it available there."""

    code: Code
    edit: Edit | None = None


def _given(maker: Site) -> dict[str, ast.expr]:
    named = maker.arguments(_SIGNATURE).named if maker.op == "call" else {}
    return {name: value for name, value in named.items() if name in _MOVED}


def _settings(server: Value, op: str) -> list[Site]:
    reads = (use for use in server.uses if use.member == "settings")
    return [s for read in reads for s in read.consumers if s.op == op and s.member in _MOVED]


def _starts(server: Value) -> list[Site]:
    return [use for use in server.uses if use.member in _STARTERS]


def _transport(start: Site) -> str | ast.expr:
    """Its name, or the expression that chooses it at run time."""
    given = start.arguments(["transport"]).get("transport") if start.member == "run" else None
    if given is None:
        return _STARTERS[start.member or ""] or "stdio"
    return text_of(start.project.constant(given)) or given


def _value_at(server: Value, name: str, place: ast.AST) -> _Placed | None:
    """The option as the last assignment above gave it, or else as the constructor did."""
    project, earlier = server.project, list(earlier_statements(place))
    writes = [write for write in _settings(server, "write") if write.member == name]
    sure = [write for write in writes if statement_of(write.node) in earlier]
    last = min(sure, key=lambda write: earlier.index(statement_of(write.node)), default=None)
    for write in (write for write in writes if write not in sure):
        if order.may_follow(project, write.node, place):
            raise Hold("options_cannot_move", f"`{name}` is set on some paths.", cause=write.node)
    if last:
        value = assigned_value(last.node)
    else:
        values = [found for maker in server.makers if (found := _given(maker).get(name))]
        if len([maker for maker in server.makers if maker.op == "call"]) > 1 and values:
            raise Hold("options_cannot_move", "Several servers meet here.", cause=values[0])
        value = next(iter(values), None)
    if value is None:
        return None
    can_move = project.can_move(value, place) or (last and _is_just_above(last, value, place))
    placed = _Placed(project.text(value)) if can_move else _kept(server, name, value, place)
    if name == "port" and not last and _may_be_text(project, value):
        return placed._replace(code=["int(", placed.code, ")"])  # As the constructor did.
    return placed


def _may_be_text(project: Project, value: ast.expr) -> bool:
    made = (origin.node for origin in project.origins(value))
    return any(text_of(node) is not None or variable_read(project, node) for node in made)


def _is_just_above(write: Site, value: ast.expr, place: ast.AST) -> bool:
    """Whether only settings and calls of other code lie between a plain value and its use."""
    between = []
    for line in earlier_statements(place):
        if line is statement_of(write.node):
            break
        between.append(line)
    names = {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
    nodes = (node for line in between for node in ast.walk(line))
    changed = (n for n in nodes if isinstance(getattr(n, "ctx", None), ast.Store))
    is_same = not any(ast.unparse(node).partition(".")[0] in names for node in changed)
    return is_pure(write.project, value) and is_same


def _kept(server: Value, name: str, value: ast.expr, place: ast.AST) -> _Placed:
    """It is computed where it was, and kept under a name of its own."""
    here, there = function_of(value), function_of(place)
    holder: Code
    if here is None:
        holder = SharedName(name.upper(), home=value, fallback=f"SERVER_{name.upper()}")
    elif here is there:
        holder = server.project.fresh_name(name, value)
    elif there and isinstance(parent(here), ast.ClassDef) and parent(here) is parent(there):
        holder = f"self._server_{name}"
    else:
        raise Hold("options_cannot_move", cause=value)
    return _Placed(holder, edit.insert_before(value, holder, " = ", server.project.text(value)))


def _taken_from_constructor(site: Site) -> Iterator[Edit | None]:
    given, moved = site.arguments(_SIGNATURE), _given(site)
    if given.mappings or given.extra:
        raise Hold("arguments_not_static", cause=(*given.mappings, *given.extra)[0])
    if moved and (site.kind or not _starts(Value.made_by(site))):
        raise Hold("options_cannot_move", "The call that starts this server was not found.")
    yield from map(edit.remove_item, moved.values())


def _given_to_start(site: Site) -> Iterator[Edit | None]:
    server, transport = Value.used_at(site), _transport(site)
    _check_for_unseen_options(site, server)
    wanted = _OPTIONS.get(transport, ()) if isinstance(transport, str) else sorted(_MOVED)
    is_app = site.member in ("sse_app", "streamable_http_app")
    wanted = [name for name in wanted if not (is_app and name == "port")]
    found = {name: placed for name in wanted if (placed := _value_at(server, name, site.node))}
    if found and (site.via or site.arguments().mappings):
        raise Hold("options_cannot_move")
    yield from (placed.edit for placed in found.values())
    for name in (name for name in found if isinstance(transport, str) or name in _COMMON):
        yield edit.add_item(site.node, f"{name}=", found[name].code)
    if not isinstance(transport, str):
        yield from _for_each_transport(site, transport, found)


def _check_for_unseen_options(site: Site, server: Value) -> None:
    """A server that only an annotation describes may have been built with options elsewhere."""
    makers = site.project.sites_for(call="mcp.server.fastmcp.FastMCP")
    if not any(maker.op == "call" for maker in server.makers) and any(map(_given, makers)):
        raise Hold("options_cannot_move", "Where this server is built was not found.")


def _for_each_transport(
    site: Site, transport: ast.expr, found: dict[str, _Placed]
) -> Iterator[Edit]:
    """stdio ignores every option, but each of the others refuses those of its sibling."""
    for name, options in _OPTIONS.items():
        own = [[f'"{o}": ', found[o].code] for o in options if o in found and o not in _COMMON]
        if own and not is_simple(transport):
            raise Hold("options_cannot_move", cause=transport)
        if own:
            chosen = site.project.text(transport)
            template = f'**({{$own}} if $transport == "{name}" else {{}})'
            yield edit.add_item(site.node, code(template, own=joined(own), transport=chosen))


def _server_of(setting: Site) -> Value:
    if not setting.producers:
        raise Hold("options_cannot_move")
    return Value.used_at(setting.producers[0])


def _assignment_removed(site: Site) -> Iterator[Edit | None]:
    server, value = _server_of(site), assigned_value(site.node)
    places = [found.node for found in (*_starts(server), *_settings(server, "read"))]
    if value is None or not any(statement_of(site.node) in earlier_statements(p) for p in places):
        raise Hold("options_cannot_move", "The call that starts this server is not below it.")
    yield edit.remove_statement(site.node)


def _read_replaced(site: Site) -> Iterator[Edit | None]:
    name, server = site.member or "", _server_of(site)
    _check_for_unseen_options(site, server)
    placed = _value_at(server, name, site.node)
    if placed is None and name not in _DEFAULTS:
        raise Hold("options_cannot_move")
    yield edit.replace(site.node, placed.code if placed else _DEFAULTS[name])
    yield placed.edit if placed else None


def _moves(site: Site) -> Iterable[Edit | None]:
    """This site's part in moving the options to where the server starts."""
    if site.kind == "settings":
        return _assignment_removed(site) if site.op == "write" else _read_replaced(site)
    if site.member not in _STARTERS:
        return _taken_from_constructor(site)
    if site.op == "call":
        return _given_to_start(site)
    server = Value.used_at(site)
    has_options = _settings(server, "write") or any(map(_given, server.makers))
    if has_options and site.member != "run_stdio_async":
        raise Hold("options_cannot_move", "It is passed on, and not called here.")
    return ()


def _can_subclass(project: Project) -> bool:
    return project.helpers and not project.decide(is_class_patched)


def _servers_keep_options(project: Project) -> bool:
    """Where an option cannot be moved, a subclass carries them all, as the old class did."""
    sites = project.sites_for(call=[*_MAKERS, _START], read=[_START, _OPTION], write=_OPTION)
    try:
        for site in sites:
            list(_moves(site))
    except Hold:
        return _can_subclass(project)
    return False


def _class(site: Site, name: ast.expr) -> Edit:
    """Each thing that the project needs of the old class is one small subclass."""
    project, helper = site.project, reporting_server(site)
    needs = {
        "ContextServer": _can_subclass(project) and project.sites_for(use="server.get_context"),
        "ConfiguredServer": project.decide(_servers_keep_options),
    }
    for cls in filter(needs.get, needs):
        helper = load_helper(HELPERS, cls, Base=helper or code(f"${{{_NEW}}}"))
    return edit.replace(name, helper) if helper else edit.rename(name, _NEW)


@rule("server", use="settings.mount_path")
def mount_path(site: Site) -> NoReturn:
    raise Hold("removed_from_mcp", "`mount_path` is gone.", "Mount the app under that path.")


@rule("server", call=_MAKERS)
def constructor(site: Site) -> None:
    given, are_kept = site.arguments(_SIGNATURE), site.project.decide(_servers_keep_options)
    if "mount_path" in given.named:
        mount_path(site)
    site.add(*() if are_kept else _moves(site))
    for name, value in given.named.items():
        is_positional = name != "name" and not isinstance(parent(value), ast.keyword)
        if is_positional and (are_kept or name not in _MOVED):
            site.add(edit.set_keyword(value, name))
    if "lifespan" in given.named and site.project.mentioning("streamable"):
        site.warn("lifespan_is_shared")
    if "name" not in given.named and not are_kept:  # Clients know it by this, the old default.
        site.add(edit.add_item(site.node, 'name="FastMCP"'))
    if site.symbol and site.direct and site.receiver:
        site.add(_class(site, site.receiver))
    elif site.symbol and are_kept:
        raise Hold("options_cannot_move", "The class is not named here.")


@rule("server", subclass="mcp.server.fastmcp.FastMCP")
def own_server(site: Site) -> None:
    cls = site.parent
    assert isinstance(cls, ast.ClassDef) and isinstance(site.node, ast.expr)
    for name in ("call_tool", "read_resource", "get_prompt", *_STARTERS):
        if name != "run_stdio_async" and (line := site.project.types.member(cls, name)):
            raise Hold("old_member_overridden", f"`{name}` takes other arguments.", cause=line)
    site.add(_class(site, site.node))


@rule("server", call=_START, read=_START)
def start(site: Site) -> None:
    given = site.arguments(["transport", "mount_path"] if site.member == "run" else ["mount_path"])
    if "mount_path" in given.named:
        mount_path(site)
    site.add(*() if site.project.decide(_servers_keep_options) else _moves(site))


@rule("server", read=_OPTION, write=_OPTION)
def option(site: Site) -> None:
    if not site.project.decide(_servers_keep_options):
        site.add(*_moves(site))
    elif isinstance(site.receiver, ast.Attribute) and site.receiver.attr == "settings":
        site.add(edit.rename_member(site.receiver, "options"))
    else:
        raise Hold("options_cannot_move", "The settings are kept under another name.")
    is_host = site.op == "write" and site.member == "host"
    if is_host and literal(assigned_value(site.node)) not in _LOCAL:
        site.warn("host_check_follows_host")


@rule("server", read="context.session")
def session_as_a_key(site: Site) -> None:
    for node in (site.node, *site.project.reaches(site.node)):
        above = parent(node)
        is_key = last_name(getattr(above, "func", None)) in ("id", "add", "get", "setdefault")
        if is_key or getattr(above, "slice", None) is node or (above and assigned_value(above)):
            raise Hold("session_is_per_request", cause=node)


@rule("server", use="server.get_context")
def get_context(site: Site) -> None:
    if not _can_subclass(site.project):
        raise Hold("removed_from_mcp", advice="Give the tool a parameter `ctx: Context`.")


@rule("server", annotate="mcp.server.Server", read="mcp.server.Server", also=True)
def server_parameters(site: Site) -> None:
    """The second of them, the request's class, is gone."""
    above = site.parent
    if isinstance(above, ast.Subscript) and isinstance(above.slice, ast.Tuple):
        site.add(edit.replace(above.slice, above.slice.elts[0]))


@rule("server", annotate="mcp.server.fastmcp.Context", read="mcp.server.fastmcp.Context", also=True)
def context_parameters(site: Site) -> None:
    """The first of them, the session's class, is gone."""
    above = site.parent
    if isinstance(above, ast.Subscript) and isinstance(above.slice, ast.Tuple):
        site.add(edit.replace(above.slice, joined(above.slice.elts[1:])))
