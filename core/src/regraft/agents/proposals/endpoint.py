"""Ask an OpenAI-compatible endpoint for one chat completion."""

from __future__ import annotations

import json
import re
import threading
import time
import urllib.request
from collections.abc import Mapping
from concurrent.futures import Future
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit

from regraft import __version__
from regraft.agents.proposals.reply import Rejected
from regraft.report.style import clean

_MOST_BYTES = 1 << 20
_RETRIES = 2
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
        deadline = time.monotonic() + self.timeout

        def post() -> None:
            try:
                answer.set_result(self._post_patiently(body, deadline))
            except Exception as error:
                answer.set_exception(error)

        # A socket's timeout starts again with each byte, so a thread keeps the deadline.
        threading.Thread(target=post, daemon=True).start()
        try:
            raw = answer.result(self.timeout)
        except TimeoutError as error:
            raise Rejected("model_unavailable", f"no answer in {self.timeout:g} s") from error
        except (OSError, HTTPException, ValueError) as error:
            cause = error.reason if isinstance(error, URLError) else type(error).__name__
            raise Rejected("model_unavailable", f"the request failed: {cause}") from error
        if len(raw) > _MOST_BYTES:
            raise Rejected("proposal_too_large", "the reply is larger than 1 MiB")
        try:
            choice = json.loads(raw)["choices"][0]
            content, ending = choice["message"]["content"], choice.get("finish_reason")
        except (ValueError, LookupError, TypeError, RecursionError):
            content = ending = None
        if ending == "length":
            raise Rejected("proposal_malformed", "the reply was cut off at the model's token limit")
        if not isinstance(content, str):
            raise Rejected("proposal_malformed", "the answer is not a chat completion")
        return content

    def _post_patiently(self, body: Mapping[str, object], deadline: float) -> bytes:
        """Ask again, a few times, if the endpoint is busy and says how long to wait."""
        retries = _RETRIES
        while True:
            try:
                return self._post(body)
            except HTTPError as error:
                with error:
                    code, said = error.code, self._reason(error.read(_MOST_BYTES))
                    wait = error.headers.get("Retry-After", "")
            busy = code in (429, 503) and re.fullmatch(r"\d{1,6}(\.\d+)?", wait, re.ASCII)
            if not (busy and retries and time.monotonic() + float(wait) < deadline):
                raise Rejected("model_unavailable", f"the endpoint answered {code}{said}")
            retries -= 1
            time.sleep(float(wait))

    def _reason(self, raw: bytes) -> str:
        """What an error's body says, ready to follow its status. Servers echo a wrong key."""
        try:
            found = json.loads(raw)
        except (ValueError, RecursionError):
            return ""
        found = found[0] if isinstance(found, list) and found else found
        for name in ("error", "detail", "message"):
            found = found.get(name, found) if isinstance(found, dict) else found
        if not isinstance(found, str):
            return ""
        text = found.replace(self.key, "***") if self.key else found
        return ": " + clean(" ".join(text[:2000].split()))[:300]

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
