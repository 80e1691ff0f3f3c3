"""Which names are followed, and the rules that pack.yaml cannot hold."""

import re

from regraft.api import Kind, Reference, Symbol, Use, hookimpl
from regraft_mcp import clients, fields, lowlevel, messages, servers, tools

RULES = (servers, tools, lowlevel, clients, fields, messages)

# The SDK offers these under several paths. Each is known by the one that pack.yaml uses.
_SPELLINGS = {
    r"mcp\.(server(\.fastmcp\.server)?|shared\.memory)\.FastMCP": "mcp.server.fastmcp.FastMCP",
    r"mcp\.server\.fastmcp\.server\.Context": "mcp.server.fastmcp.Context",
    r"mcp\.server\.lowlevel(\.server)?\.Server": "mcp.server.Server",
    r"mcp\.client\.session\.ClientSession": "mcp.ClientSession",
    r"mcp\.(server\.(lowlevel|fastmcp)\.server|client\.session)\.RequestContext": (
        "mcp.shared.context.RequestContext"
    ),
    r"mcp\.[\w.]+\.(server|validation|session_group)\.McpError": "mcp.McpError",
}


@hookimpl
def match(ref: Reference) -> Symbol | None:
    if not ref.name.startswith("mcp.") or ref.how == "star":
        return None
    for pattern, name in _SPELLINGS.items():
        if found := re.match(rf"{pattern}\b", ref.name):
            return Symbol(name + ref.name[found.end() :])
    return Symbol(ref.name) if messages.TYPE.fullmatch(ref.name) else None


@hookimpl
def bind(use: Use) -> Kind | None:
    is_made = use.op in ("call", "annotate") and messages.TYPE.fullmatch(use.symbol or "")
    return Kind("message") if is_made else None
