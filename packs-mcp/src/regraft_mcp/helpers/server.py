from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError
from mcp.shared.exceptions import MCPError, UrlElicitationRequiredError


class ReportingServer(MCPServer):
    """Tells the client why a tool failed. `MCPServer` does that only for a `ToolError`."""

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        try:
            return await super().call_tool(name, arguments, context)
        except UrlElicitationRequiredError:
            raise
        except (MCPError, UnexpectedToolError) as error:
            cause = error if isinstance(error, MCPError) else error.__cause__
            raise ToolError(f"Error executing tool {name}: {cause}") from cause
