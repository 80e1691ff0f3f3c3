"""Reads a request, and reduces it to what must be equal on both libraries."""

from __future__ import annotations

import hashlib
import re
from email.parser import BytesParser
from typing import Any

from regraft.api import Request

_TRANSPORT_HEADERS = (
    "accept",
    "connection",
    "content-",
    "host",
    "idempotency-key",
    "openai-version",  # The old library sent it for any `api_version`; the service ignores it.
    "proxy-connection",
    "transfer-encoding",
    "user-agent",
    "x-openai-client-",
    "x-stainless-",
)


def parameters(request: Request) -> dict[str, Any]:
    """The fields of a JSON or multipart body. An upload is given as a digest."""
    content_type = request.headers.get("content-type", "")
    if not content_type.startswith("multipart/"):
        body = request.json()
        return body if isinstance(body, dict) else {}
    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    fields: dict[str, Any] = {}
    for part in BytesParser().parsebytes(head + request.body).walk():
        data = part.get_payload(decode=True)
        if not isinstance(data, bytes):
            continue
        name = str(part.get_param("name", header="content-disposition"))
        if (filename := part.get_filename()) is None:
            fields[name] = data.decode(errors="replace")
            continue
        fields[name] = {"bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()[:16]}
        if "/audio/" in request.path:  # Only there does the name matter: it gives the format.
            fields[name]["name"] = re.split(r"[/\\]", filename)[-1]
    return fields


def route(request: Request) -> tuple[str, dict[str, Any]]:
    """The path and the fields, with the model in the fields wherever the request put it."""
    path, fields = request.path, parameters(request)
    if found := re.search(r"/(engines|deployments)/([^/]+)(?=/)", path):
        fields["model"] = found[2]
        if found[1] == "engines":
            path = path.replace(found[0], "")
    # The old library kept the final slash of an endpoint and added its own.
    return re.sub(r"(?<!:)//", "/", path), fields


def normalise(request: Request) -> dict[str, Any]:
    path, fields = route(request)
    return {
        "method": request.method,
        "path": path,
        "query": dict(request.query),
        "headers": {
            name: value.strip()
            for name, value in sorted(request.headers.items())
            # An empty key and its placeholder both mean that the server asks for none.
            if not name.startswith(_TRANSPORT_HEADERS)
            and value.strip() not in ("Bearer", "Bearer EMPTY")
        },
        "body": fields,
    }
