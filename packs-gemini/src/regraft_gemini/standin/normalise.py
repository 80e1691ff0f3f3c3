"""Reduce a request to what it asks for, whichever SDK and transport sent it."""

from __future__ import annotations

import base64
import hashlib
import re
from typing import Any

from regraft.api import Request
from regraft_gemini.names import member_name

# Under these keys the names are the user's own.
USER_DATA = {"args", "response"}
# The old REST transport sends enums as numbers.
ENUM_FIELDS = {
    "category": "HarmCategory",
    "threshold": "HarmBlockThreshold",
    "type": "Type",
    "taskType": "TaskType",
    "mode": "FunctionCallingConfigMode",
}
# What the new SDK adds to a schema. The pack warns of it where it changes the meaning.
SCHEMA_ADDITIONS = {"title", "propertyOrdering"}
# PNG, WebP and JPEG, in either base64 alphabet.
IMAGE_STARTS = ("iVBORw0KGgo", "UklGR", "/9j/", "_9j_")
SDK_HEADERS = ("x-goog-", "x-server-", "x-upload-", "x-user-agent")


def normalise(request: Request) -> dict[str, Any]:
    path = request.path
    body = canonical(request.json() or {})
    if path.endswith(":embedContent"):
        path, body = path.replace(":embedContent", ":batchEmbedContents"), {"requests": [body]}
    if path.endswith(":countTokens") and "generateContentRequest" in body:
        body = body["generateContentRequest"]
        # Neither changes the count, and the new SDK cannot send them.
        body.pop("generationConfig", None)
        body.pop("safetySettings", None)
    if ":" in path:
        body.pop("model", None)
    if request.method == "PATCH":
        body.pop("name", None)
    return {"request": f"{request.method} {path}", "body": body, **envelope(request)}


def envelope(request: Request) -> dict[str, Any]:
    """The key and the headers that the program chose, and with `@deadline` its timeout."""
    found: dict[str, Any] = {"key": key_of(request)}
    if b"@deadline" in request.body:
        # gRPC gives the time that is left, which is a little off.
        found["deadline"] = round(float(request.headers.get("x-server-timeout", 0)), -1)
    for name, value in request.headers.items():
        if name.startswith("x-") and not name.startswith(SDK_HEADERS):
            found[name] = value
    return found


def key_of(request: Request) -> str:
    return request.headers.get("x-goog-api-key") or request.query.get("key", "")


def digest(data: bytes) -> str:
    return f"{len(data)} bytes, sha256 {hashlib.sha256(data).hexdigest()[:16]}"


def canonical(value: Any, field: str = "") -> Any:
    if field in USER_DATA:
        return numbers_as_floats(value)
    if isinstance(value, list):
        items = [canonical(item, field) for item in value]
        return sorted(items, key=str) if field in ("safetySettings", "required") else items
    if isinstance(value, dict):
        if field == "properties":
            return {name: canonical(schema, "schema") for name, schema in value.items()}
        return canonical_object(value, field)
    if isinstance(value, float):
        value = float(f"{value:.6g}")
        return int(value) if value.is_integer() else value
    if field in ENUM_FIELDS and isinstance(value, int):
        return member_name(ENUM_FIELDS[field], value) or value
    if field == "type" and isinstance(value, str):
        return value.upper()
    if field in ("minItems", "maxItems"):
        return int(value)
    if field == "ttl":
        return float(value.removesuffix("s"))
    if field == "data" and isinstance(value, str):
        return digest(base64.urlsafe_b64decode(value + "=="))
    return value


def is_image(blob: dict[str, Any]) -> bool:
    mime_type = str(blob.get("mimeType") or blob.get("mime_type"))
    return mime_type.startswith("image/") and str(blob.get("data")).startswith(IMAGE_STARTS)


def canonical_object(value: dict[str, Any], field: str) -> dict[str, Any]:
    if field == "inlineData" and is_image(value):
        return {"data": "an image"}  # Each SDK has its own encoding, which the pack warns of.
    result = {}
    for name, item in sorted(value.items()):
        name = re.sub(r"_([a-z])", lambda match: match[1].upper(), name)
        name = "parameters" if name == "parametersJsonSchema" else name
        item = canonical(item, name)
        if (
            (name == "role" and (item in ("user", "") or field == "systemInstruction"))
            or name == "responseJsonSchema"  # From a Python function's return annotation.
            or (name == "generationConfig" and not item)
            or (name in SCHEMA_ADDITIONS and "type" in value)
            or (item == [] and name != "parts")
        ):
            continue
        result[name] = item
    return result


def numbers_as_floats(value: Any) -> Any:
    """Protobuf's Struct has one number type."""
    if isinstance(value, dict):
        return {name: numbers_as_floats(item) for name, item in value.items()}
    if isinstance(value, list):
        return [numbers_as_floats(item) for item in value]
    return float(value) if type(value) is int else value
