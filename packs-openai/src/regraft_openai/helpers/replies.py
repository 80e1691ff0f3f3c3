"""Response hooks, for a project that tests for the old error about a reply that is not JSON."""

import json
from typing import Any

import openai


def require_json(response: Any) -> None:
    """Raise an `APIError` for a reply that is not JSON, as openai 0.x did."""
    kind, status = response.headers.get("Content-Type", ""), response.status_code
    if kind.startswith(("text/plain", "text/event-stream")) or response.is_redirect:
        return
    if status in (204, 503) or response.url.path.endswith("/content"):
        return
    try:
        json.loads(response.read())
    except ValueError as error:
        message = f"HTTP code {status} from API ({response.text})"
        raise openai.APIResponseValidationError(response, None, message=message) from error


async def await_json(response: Any) -> None:
    """Read a reply that is not a stream, and check that it is JSON."""
    if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
        await response.aread()
        require_json(response)
