"""What a server now does differently around the project's tools."""

from __future__ import annotations

import ast

from regraft.api import (
    Edit,
    Hold,
    Project,
    Site,
    edit,
    function_of,
    functions_run_by,
    last_name,
    load_helper,
    rule,
)

_REGISTERING = "server.{tool,add_tool,resource,prompt}"
_NEED_THE_LOOP = tuple(
    f"asyncio.{name}"
    for name in ("get_event_loop", "get_running_loop", "create_task", "ensure_future")
)
# Their objects may be used only by the thread that made them.
_BOUND = (
    "sqlite3.",
    "win32com.",
    "pythoncom.",
    "playwright.sync_api.",
    "tkinter.",
    "threading.local",
)


def _functions(site: Site) -> list[ast.AST]:
    """What a call registers, as a decorator or by being given it."""
    call = site.node if site.member == "add_tool" else site.parent
    given = call.args[:1] if isinstance(call, ast.Call) and not site.decorates else []
    origins = (origin for node in given for origin in site.project.origins(node))
    return [site.decorates] if site.decorates else [o.node for o in origins if o.form == "function"]


def _tools_raise(project: Project) -> bool:
    """Whether the project words errors of its own for a tool's caller, or may do."""
    registered = [_functions(site) for site in project.sites_for(call="server.{tool,add_tool}")]
    functions = functions_run_by(project, (tool for found in registered for tool in found))
    raised = (
        n.exc for function in functions for n in ast.walk(function) if isinstance(n, ast.Raise)
    )
    own = (error for error in raised if last_name(getattr(error, "func", None)) != "ToolError")
    return not all(registered) or any(own)


def server_class(site: Site, name: ast.expr) -> Edit:
    if site.project.decide(_tools_raise):
        return edit.replace(name, load_helper("regraft_mcp.helpers.server", "ReportingServer"))
    return edit.rename(name, "mcp.server.mcpserver.MCPServer")


@rule("tools", subclass="mcp.server.fastmcp.FastMCP")
def own_server(site: Site) -> None:
    cls = site.parent
    assert isinstance(cls, ast.ClassDef) and isinstance(site.node, ast.expr)
    for name in (
        "call_tool",
        "read_resource",
        "get_prompt",
        "run",
        "sse_app",
        "streamable_http_app",
    ):
        if line := site.project.types.member(cls, name):
            raise Hold("old_member_overridden", f"`{name}` takes other arguments.", cause=line)
    site.add(server_class(site, site.node))


def _needs_its_thread(project: Project, tool: ast.AST) -> bool:
    nodes = (node for function in functions_run_by(project, [tool]) for node in ast.walk(function))
    has_bound = any(project.mentioning(name.partition(".")[0]) for name in _BOUND)
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        if f"asyncio.{last_name(call.func)}" in _NEED_THE_LOOP:
            return True
        if has_bound and isinstance(call.func, ast.Attribute):
            for origin in project.origins(call.func.value):
                is_bound = origin.form == "foreign" and (origin.name or "").startswith(_BOUND)
                if is_bound and function_of(origin.node) is not function_of(call):
                    return True
    return False


@rule("tools", call=_REGISTERING)
def plain_function(site: Site) -> None:
    """It ran on the event loop, as one that is `async` still does."""
    project = site.project
    for tool in (found for found in _functions(site) if isinstance(found, ast.FunctionDef)):
        if not _needs_its_thread(project, tool):
            site.warn("tools_run_in_threads")
        elif project.callers(tool) or tool.decorator_list not in ([], [site.node]):
            raise Hold("tool_needs_its_thread", cause=tool)
        else:
            first = project.span(tool.body[0])[0]
            at = project.text(project.module(project.path(tool)) or tool).rindex("def ", 0, first)
            site.add(edit.replace_text(tool, at, at, "async "))
