"""Ask an OpenAI-compatible endpoint for one chat completion."""

from __future__ import annotations

import json
import threading
import urllib.request
from collections.abc import Mapping
from concurrent.futures import Future
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit

from regraft import __version__
from regraft.agents.proposals.reply import Rejected

_MOST_BYTES = 1 << 20
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """The code and the key go to the address that the user gave, and to no other."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


class Endpoint(NamedTuple):
    base: str
    key: str | None
    timeout: float

    @property
    def url(self) -> str:
        parts = urlsplit(self.base)
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        return parts._replace(path=f"{path}/chat/completions").geturl()

    def complete(self, body: Mapping[str, object]) -> str:
        """The text of the answer. Raises Rejected."""
        answer: Future[bytes] = Future()

        def post() -> None:
            try:
                answer.set_result(self._post(body))
            except Exception as error:
                answer.set_exception(error)

        # A socket's timeout starts again with each byte, so a thread keeps the deadline.
        threading.Thread(target=post, daemon=True).start()
        try:
            raw = answer.result(self.timeout)
        except TimeoutError as error:
            raise Rejected("model_unavailable", f"no answer in {self.timeout:g} s") from error
        except HTTPError as error:
            error.close()
            raise Rejected("model_unavailable", f"the endpoint answered {error.code}") from error
        except (OSError, HTTPException, ValueError) as error:
            cause = error.reason if isinstance(error, URLError) else type(error).__name__
            raise Rejected("model_unavailable", f"the request failed: {cause}") from error
        if len(raw) > _MOST_BYTES:
            raise Rejected("proposal_too_large", "the reply is larger than 1 MiB")
        try:
            content = json.loads(raw)["choices"][0]["message"]["content"]
        except (ValueError, LookupError, TypeError, RecursionError):
            content = None
        if not isinstance(content, str):
            raise Rejected("proposal_malformed", "the answer is not a chat completion")
        return content

    def _post(self, body: Mapping[str, object]) -> bytes:
        headers = {"Content-Type": "application/json", "User-Agent": f"regraft/{__version__}"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        local = urlsplit(self.base).hostname in _THIS_MACHINE
        proxies = urllib.request.ProxyHandler({} if local else None)
        request = urllib.request.Request(self.url, json.dumps(body).encode(), headers)
        opener = urllib.request.build_opener(proxies, _NoRedirects)
        with opener.open(request, timeout=self.timeout) as response:
            raw: bytes = response.read(_MOST_BYTES + 1)
        return raw
