from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


@asynccontextmanager
async def open_http(
    url: str,
    headers: dict[str, str] | None = None,
    timeout: float | timedelta = 30,
    sse_read_timeout: float | timedelta = 300,
    terminate_on_close: bool = True,
    auth: httpx2.Auth | None = None,
) -> AsyncIterator[Any]:
    """The streams to an MCP server, through an HTTP client with these settings."""
    connect, read = (
        limit.total_seconds() if isinstance(limit, timedelta) else limit
        for limit in (timeout, sse_read_timeout)
    )
    limits = httpx2.Timeout(connect, read=read)
    async with (
        httpx2.AsyncClient(headers=headers, timeout=limits, auth=auth) as client,
        streamable_http_client(
            url, http_client=client, terminate_on_close=terminate_on_close, max_sse_event_size=None
        ) as streams,
    ):
        yield streams


@asynccontextmanager
async def connected_session(server: Any, **options: Any) -> AsyncIterator[Any]:
    """A session with a server that runs in this process."""
    async with Client(server, mode="legacy", **options) as client:
        yield client.session
