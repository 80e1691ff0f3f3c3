"""Fetch an address, within limits of time and size."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from regraft import __version__
from regraft.outdated.index.errors import NoAnswer, TooLarge

SILENCE = 15  # Seconds for which a server may say nothing.
TIME_LIMIT = 120  # For one file.
RETRIES = 3
_LONGEST_WAIT = 10
_ACCEPT = "application/vnd.pypi.simple.v1+json, text/html;q=0.5, */*;q=0.1"


class Reply(NamedTuple):
    url: str  # After any redirect.
    content_type: str
    body: bytes


class _Retry(Retry):
    def parse_retry_after(self, retry_after: str) -> float:
        return min(super().parse_retry_after(retry_after), _LONGEST_WAIT)


class Transport:
    """`logins` go by host. Other hosts get theirs from `.netrc`, if it has one."""

    def __init__(self, logins: Mapping[str, tuple[str, str]], connections: int) -> None:
        self._logins = logins
        self._down: dict[str, str] = {}  # So that one dead host costs one wait.
        self._session = requests.Session()
        self._session.headers.update({"User-Agent": f"regraft/{__version__}", "Accept": _ACCEPT})
        self._session.verify = os.environ.get("PIP_CERT") or os.environ.get("SSL_CERT_FILE") or True
        again = _Retry(
            RETRIES,
            status_forcelist=(429, 500, 502, 503, 504),
            backoff_factor=0.25,
            raise_on_status=False,
        )
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(max_retries=again, pool_maxsize=connections))

    def get(self, url: str, limit: int) -> Reply | None:
        """None if there is no such page. Raises `NoAnswer`."""
        parts = urlsplit(url)
        if parts.scheme == "file":
            return _from_disk(url, Path(url2pathname(parts.path)), limit)
        if parts.netloc in self._down:
            raise NoAnswer(self._down[parts.netloc])
        login = self._logins.get(parts.netloc)
        try:
            reply = self._session.get(url, auth=login, stream=True, timeout=SILENCE)
        except (OSError, ValueError) as error:
            cause = re.search(r"\[Errno -?\d+\] ([\w ]+)|(timed out|certificate[\w ]+)", str(error))
            why = cause[cause.lastindex or 0].strip() if cause else type(error).__name__
            self._down[parts.netloc] = f"{parts.netloc} cannot be reached ({why})"
            raise NoAnswer(self._down[parts.netloc]) from None
        with reply:
            if reply.status_code in (404, 410):
                return None
            if not reply.ok:
                refused = reply.status_code in (401, 403)
                why = "wants a login, or refused the one given" if refused else "gave no answer"
                raise NoAnswer(f"{parts.netloc} {why} (HTTP {reply.status_code})")
            return Reply(reply.url, reply.headers.get("Content-Type", ""), _body(reply, limit))


def _body(reply: requests.Response, limit: int) -> bytes:
    stated = reply.headers.get("Content-Length", "")
    if stated.isdecimal() and int(stated) > limit:
        raise TooLarge(limit)
    body, deadline = bytearray(), time.monotonic() + TIME_LIMIT
    try:
        for chunk in reply.iter_content(1 << 16):
            body += chunk
            if len(body) > limit:
                raise TooLarge(limit)
            if time.monotonic() > deadline:
                raise NoAnswer(f"a download took more than {TIME_LIMIT} seconds")
    except OSError:
        raise NoAnswer("a download was cut off") from None
    return bytes(body)


def _from_disk(url: str, path: Path, limit: int) -> Reply | None:
    file = path / "index.html" if path.is_dir() else path
    try:
        if not file.is_file():
            return None
        if file.stat().st_size > limit:
            raise TooLarge(limit)
        return Reply(url, "text/html", file.read_bytes())
    except OSError as error:
        raise NoAnswer(f"{file}: {error.strerror}") from error
