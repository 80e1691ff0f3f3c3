import base64
import json
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any, get_args

import jsonschema
from mcp import types
from mcp.server import ServerRequestContext
from mcp.shared.exceptions import MCPError, UrlElicitationRequiredError
from pydantic import AnyUrl

CONTEXT: bool  # The project reads the request's context.
MESSAGE: bool  # Its handler of progress takes a message, as it had to from 1.9.
OUTPUT: bool  # Its tools have output schemas.

current_request: ContextVar[ServerRequestContext] = ContextVar("current_request")


def handles(
    server: Any, method: str, params_type: Any, answer: Callable[[Any, Any], Awaitable[Any]]
) -> Callable[[Any], Any]:
    """A decorator that has `answer(function, params)` reply to each request for `method`."""

    def register(function: Any) -> Any:
        async def handler(context: ServerRequestContext, params: Any) -> Any:
            if CONTEXT:
                current_request.set(context)
            try:
                return await answer(function, params)
            except MCPError:
                raise
            except Exception as error:  # The SDK would keep its text from the client.
                raise MCPError(0, str(error)) from error

        server.add_request_handler(method, params_type, handler)
        return function

    return register


def on_list_tools(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        found = await function()
        return found if isinstance(found, types.Result) else types.ListToolsResult(tools=found)

    return handles(server, "tools/list", types.PaginatedRequestParams, answer)


def on_call_tool(server: Any, validate_input: bool = True) -> Callable[[Any], Any]:
    """Checks the arguments against the tool's schema, and reports a failure as a result."""

    def as_text(text: str) -> list[Any]:
        return [types.TextContent(text=text)]

    async def run(function: Any, name: str, arguments: dict[str, Any]) -> Any:
        listing = server.get_request_handler("tools/list")
        if CONTEXT:
            tools = (await listing.handler(current_request.get(), None)).tools if listing else []
        else:
            tools = (await listing.handler(None, None)).tools if listing else []
        tool = next((tool for tool in tools if tool.name == name), None)
        if tool and validate_input:
            try:
                jsonschema.validate(arguments, tool.input_schema)
            except jsonschema.ValidationError as error:
                raise ValueError(f"Input validation error: {error.message}") from error
        content, data = await function(name, arguments), None
        if isinstance(content, types.Result):
            return content
        if isinstance(content, dict):
            content, data = as_text(json.dumps(content, indent=2)), content
        elif isinstance(content, tuple) and len(content) == 2:
            content, data = content
        if OUTPUT:
            if tool and tool.output_schema:
                try:
                    jsonschema.validate(data, tool.output_schema)
                except jsonschema.ValidationError as error:
                    raise ValueError(f"Output validation error: {error.message}") from error
        return types.CallToolResult(content=list(content), structured_content=data)

    async def answer(function: Any, params: Any) -> Any:
        try:
            return await run(function, params.name, params.arguments or {})
        except UrlElicitationRequiredError:
            raise
        except Exception as error:
            return types.CallToolResult(content=as_text(str(error)), is_error=True)

    return handles(server, "tools/call", types.CallToolRequestParams, answer)


def on_list_prompts(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        found = await function()
        return found if isinstance(found, types.Result) else types.ListPromptsResult(prompts=found)

    return handles(server, "prompts/list", types.PaginatedRequestParams, answer)


def on_get_prompt(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        return await function(params.name, params.arguments)

    return handles(server, "prompts/get", types.GetPromptRequestParams, answer)


def on_list_resources(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        found = await function()
        is_result = isinstance(found, types.Result)
        return found if is_result else types.ListResourcesResult(resources=found)

    return handles(server, "resources/list", types.PaginatedRequestParams, answer)


def on_list_resource_templates(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        return types.ListResourceTemplatesResult(resource_templates=await function())

    return handles(server, "resources/templates/list", types.PaginatedRequestParams, answer)


def on_read_resource(server: Any) -> Callable[[Any], Any]:
    def contents(uri: str, data: str | bytes, mime_type: str | None = None) -> Any:
        if isinstance(data, str):
            mime_type = mime_type or "text/plain"
            return types.TextResourceContents(uri=uri, text=data, mime_type=mime_type)
        blob, mime_type = base64.b64encode(data).decode(), mime_type or "application/octet-stream"
        return types.BlobResourceContents(uri=uri, blob=blob, mime_type=mime_type)

    async def answer(function: Any, params: Any) -> Any:
        found = await function(AnyUrl(params.uri))
        if isinstance(found, (str, bytes)):
            return types.ReadResourceResult(contents=[contents(params.uri, found)])
        parts = [contents(params.uri, part.content, part.mime_type) for part in found]
        return types.ReadResourceResult(contents=parts)

    return handles(server, "resources/read", types.ReadResourceRequestParams, answer)


def on_subscribe_resource(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        await function(AnyUrl(params.uri))
        return types.EmptyResult()

    return handles(server, "resources/subscribe", types.SubscribeRequestParams, answer)


def on_unsubscribe_resource(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        await function(AnyUrl(params.uri))
        return types.EmptyResult()

    return handles(server, "resources/unsubscribe", types.UnsubscribeRequestParams, answer)


def on_set_logging_level(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        await function(params.level)
        return types.EmptyResult()

    return handles(server, "logging/setLevel", types.SetLevelRequestParams, answer)


def on_completion(server: Any) -> Callable[[Any], Any]:
    async def answer(function: Any, params: Any) -> Any:
        found = await function(params.ref, params.argument, params.context)
        return types.CompleteResult(completion=found or types.Completion(values=[]))

    return handles(server, "completion/complete", types.CompleteRequestParams, answer)


def on_progress_notification(server: Any) -> Callable[[Any], Any]:
    def register(function: Any) -> Any:
        async def handler(context: ServerRequestContext, params: Any) -> None:
            if MESSAGE:
                await function(params.progress_token, params.progress, params.total, params.message)
            else:
                await function(params.progress_token, params.progress, params.total)

        kind = types.ProgressNotificationParams
        server.add_notification_handler("notifications/progress", kind, handler)
        return function

    return register


def method_and_params(message: Any) -> tuple[str, Any]:
    """What the SDK registers a handler under, for a class of request or notification."""
    params = message.model_fields["params"].annotation
    return message.model_fields["method"].default, (*get_args(params), params)[0]


def set_request_handler(server: Any, request: Any, function: Any) -> None:
    async def answer(function: Any, params: Any) -> Any:
        return await function(request(params=params))

    handles(server, *method_and_params(request), answer)(function)


def set_notification_handler(server: Any, notification: Any, function: Any) -> None:
    async def handler(context: ServerRequestContext, params: Any) -> None:
        await function(notification(params=params))

    server.add_notification_handler(*method_and_params(notification), handler)
