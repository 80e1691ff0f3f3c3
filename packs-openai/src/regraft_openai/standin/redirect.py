"""Runs in the program's process: sends each request to the stand-in, whatever its host.

The host becomes part of the path, so a key that goes to another endpoint shows as a difference.
"""

from __future__ import annotations

from typing import Any
from urllib.parse import urlsplit


def install(child: Any) -> None:
    def redirect(url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or parts.hostname in ("127.0.0.1", "localhost"):
            return url
        return f"{child.url}/to/{url.partition('://')[2]}"

    def patch_old(module: Any) -> None:
        prepare = module.APIRequestor._prepare_request_raw

        def prepare_request(*args: Any, **kwargs: Any) -> Any:
            url, headers, data = prepare(*args, **kwargs)
            return redirect(url), headers, data

        module.APIRequestor._prepare_request_raw = prepare_request

    def patch_new(module: Any) -> None:
        prepare = module.BaseClient._prepare_url

        def prepare_url(self: Any, url: str) -> Any:
            prepared = prepare(self, url)
            return type(prepared)(redirect(str(prepared)))

        module.BaseClient._prepare_url = prepare_url

    child.when_imported("openai.api_requestor", patch_old)
    child.when_imported("openai._base_client", patch_new)
