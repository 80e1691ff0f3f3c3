import functools
import inspect
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError
from mcp.shared.exceptions import MCPError, UrlElicitationRequiredError

Base = MCPServer  # Or another of the classes below.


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


class ContextServer(Base):
    """Offers the context of the current request to code that is not given it."""

    _context: ContextVar[Any] = ContextVar("context", default=None)

    def get_context(self) -> Any:
        return self._context.get() or Context(mcp_server=self)

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        self._context.set(context or self._context.get())
        return await super().call_tool(name, arguments, context)

    async def read_resource(self, uri: Any, context: Any = None) -> Any:
        self._context.set(context or self._context.get())
        return await super().read_resource(uri, context)

    async def get_prompt(self, name: str, arguments: Any = None, context: Any = None) -> Any:
        self._context.set(context or self._context.get())
        return await super().get_prompt(name, arguments, context)


class ConfiguredServer(Base):
    """Keeps its transport's options, which `MCPServer` takes only when it starts."""

    def __init__(self, name: str = "FastMCP", instructions: Any = None, **given: Any) -> None:
        options = {}
        for start in (super().run_sse_async, super().run_streamable_http_async):
            for option in inspect.signature(start).parameters.values():
                options[option.name] = given.get(option.name, option.default)
        self.options = SimpleNamespace(**options | {"port": int(options["port"])})
        others = {key: value for key, value in given.items() if key not in options}
        super().__init__(name, instructions=instructions, **others)

    def _start(self, start: Any, given: dict[str, Any]) -> Any:
        names = inspect.signature(start).parameters
        return start(**{name: getattr(self.options, name) for name in names} | given)

    async def run_sse_async(self, **given: Any) -> None:
        await self._start(super().run_sse_async, given)

    async def run_streamable_http_async(self, **given: Any) -> None:
        await self._start(super().run_streamable_http_async, given)

    def sse_app(self, **given: Any) -> Any:
        return self._start(super().sse_app, given)

    def streamable_http_app(self, **given: Any) -> Any:
        return self._start(super().streamable_http_app, given)


def tool_output(result: Any) -> Any:
    """A tool's content, paired with its structured output if it has any."""
    data = result.structured_content
    return result.content if data is None else (result.content, data)


def on_the_loop(function: Any) -> Any:
    """Keeps a tool out of the worker threads, in which the server runs a plain function."""

    @functools.wraps(function)
    async def call(*args: Any, **keywords: Any) -> Any:
        return function(*args, **keywords)

    return call
