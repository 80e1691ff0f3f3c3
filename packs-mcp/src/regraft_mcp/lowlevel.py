"""The low-level server has lost its decorators, and all that they did around a handler."""

import ast

from regraft.api import Helper, Hold, Project, Site, edit, joined, load_helper, parent, rule

_DECORATORS = (
    *("list_tools", "call_tool", "list_prompts", "get_prompt", "list_resources", "read_resource"),
    *("list_resource_templates", "subscribe_resource", "unsubscribe_resource", "set_logging_level"),
    *("progress_notification", "completion"),
)
_HOME = "regraft_mcp.helpers.lowlevel"
_ANY = f"lowlevel.{{{','.join(_DECORATORS)}}}"


def _reads_the_context(project: Project) -> bool:
    """A server's own list of tools does, if a low-level handler of calls asks for it."""
    is_mixed = project.sites_for(call="lowlevel.call_tool") and project.mentioning("._mcp_server")
    return bool(is_mixed or project.sites_for(read="lowlevel.request_context"))


def _helper(site: Site, name: str) -> Helper:
    project, function = site.project, site.decorates
    has_three = isinstance(function, ast.AsyncFunctionDef) and len(function.args.args) == 3
    context, output = project.decide(_reads_the_context), bool(project.mentioning("outputSchema"))
    return load_helper(_HOME, name, CONTEXT=context, OUTPUT=output, MESSAGE=not has_three)


@rule("lowlevel", call=_ANY)
def decorator(site: Site) -> None:
    call, function = site.node, site.decorates
    assert isinstance(call, ast.Call) and site.receiver
    takes_request = isinstance(function, ast.AsyncFunctionDef) and any(
        "Request" in ast.unparse(given.annotation)
        for given in function.args.args
        if given.annotation
    )
    if takes_request and (site.member or "").startswith("list_"):
        raise Hold("removed_from_mcp", "It takes the request.", "Use `add_request_handler`.")
    given = joined([site.receiver, *map(site.project.text, call.keywords)])
    site.add(edit.replace(call, _helper(site, f"on_{site.member}"), "(", given, ")"))


@rule("lowlevel", read="lowlevel.request_context")
def request_context(site: Site) -> None:
    """The helpers keep it in a variable, of which each file has its own."""
    if {
        found.path for found in site.project.sites_for(call=_ANY, read="lowlevel.request_handlers")
    } != {site.path}:
        raise Hold("removed_from_mcp", advice="Use the context that each handler is given.")
    site.add(edit.replace(site.node, _helper(site, "current_request"), ".get()"))


@rule("lowlevel", read="lowlevel.{request,notification}_handlers")
def table_of_handlers(site: Site) -> None:
    """A handler that is assigned into this table takes the whole request."""
    item = site.parent
    line = parent(item) if isinstance(item, ast.Subscript) else None
    if not (
        isinstance(item, ast.Subscript) and isinstance(line, ast.Assign) and line.targets == [item]
    ):
        raise Hold("removed_from_mcp", advice="Use `add_request_handler` or `get_request_handler`.")
    helper = _helper(site, f"set_{(site.member or '').removesuffix('s')}")
    arguments = joined([site.receiver or "", item.slice, line.value])
    site.add(edit.replace(line, helper, "(", arguments, ")"))


@rule("lowlevel", call="lowlevel.run", when=lambda site: len(site.arguments().extra) == 2)
def with_both_streams(site: Site) -> None:
    """In `run(*streams, options)`, no argument can be in the place of `stateless`."""
    given = site.arguments()
    if given.mappings or "stateless" in given.named:
        site.decline()


@rule("lowlevel", read=_ANY)
def not_called(site: Site) -> None:
    raise Hold("removed_from_mcp", advice="Use `add_request_handler`.")


@rule("lowlevel", call="mcp.server.Server")
def constructor(site: Site) -> None:
    """Only the name can still be given by position."""
    call = site.node
    assert isinstance(call, ast.Call)
    names = ("version", "instructions", "website_url", "icons", "lifespan")
    site.add(
        edit.set_keyword(value, name) for value, name in zip(call.args[1:], names, strict=False)
    )
