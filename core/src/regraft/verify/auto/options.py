"""What the user asked of `verify --auto`, `--drivers` and `--serve`."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

SEARCH_SECONDS = 60.0
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS")


class RequestSpec(NamedTuple):
    method: str
    path: str
    port: int | None
    parts: dict[str, Any]  # The keywords of the driver's `request`.


class Options(NamedTuple):
    search: bool = False
    seconds: float = SEARCH_SECONDS
    folder: Path | None = None  # Of the user's own drivers.
    allow_unconfined: bool = False
    server: str | None = None
    requests: Sequence[RequestSpec] = ()

    @property
    def makes_up_calls(self) -> bool:
        return self.search or self.folder is not None


def parse_request(spec: str) -> RequestSpec:
    """`[METHOD] PATH [Header:value]... [field=value | field=@file]... [JSON]`, or `ValueError`."""
    # The body begins at the first bracket that starts a word outside quotes.
    found = re.match(r"""((?:"[^"]*"|'[^']*'|[^"'])*?)\s([{\[].*)""", spec, re.DOTALL)
    head, *body = found.groups() if found else [spec]
    words = shlex.split(head)
    method = words.pop(0).upper() if words and words[0].upper() in METHODS else None
    target = urlsplit(words.pop(0) if words else "")
    if target.netloc and (
        target.scheme != "http" or target.hostname not in ("127.0.0.1", "localhost")
    ):
        raise ValueError("a URL must begin with http://127.0.0.1 or http://localhost")
    if not (target.netloc or target.path.startswith("/")):
        raise ValueError("give a method and a path, as in 'POST /chat'")
    parts: dict[str, Any] = {}
    for word in words:
        if not (item := re.fullmatch(r"([^=:]+)(:|=@|=)(.*)", word, re.DOTALL)):
            raise ValueError(f"{word} is not Header:value, field=value or field=@file")
        kind = {":": "headers", "=@": "files", "=": "form"}[item[2]]
        parts.setdefault(kind, {})[item[1]] = item[3].strip() if kind == "headers" else item[3]
    if body:
        if parts.keys() & {"files", "form"}:
            raise ValueError("it has both form fields and JSON")
        try:
            parts["json"] = json.loads(body[0])
        except ValueError as error:
            raise ValueError(f"its JSON is not valid ({error})") from None
    method = method or ("POST" if parts.keys() - {"headers"} else "GET")
    path = (target.path or "/") + (f"?{target.query}" if target.query else "")
    return RequestSpec(method, path, target.port, parts)
