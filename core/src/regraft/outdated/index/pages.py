"""What an index's page says of one package, in its JSON or its HTML form."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from html.parser import HTMLParser
from typing import Any, NamedTuple
from urllib.parse import unquote, urldefrag, urljoin

from packaging.utils import parse_sdist_filename
from packaging.version import Version


class Offer(NamedTuple):
    """One release, with the wheel that is best to read. `url` is empty if it has none."""

    version: str
    yanked: bool
    python: str
    url: str
    sha256: str
    size: int  # 0 if the page does not say.


class Page(NamedTuple):
    offers: list[Offer]
    status: str = ""  # Such as `archived` or `deprecated`.


def read_page(url: str, content_type: str, body: bytes) -> Page:
    """Raises ValueError for anything that is not such a page."""
    if "json" not in content_type:
        links = _Links()
        links.feed(body.decode(errors="replace"))
        return Page(_offers(url, links.files), links.status)
    try:
        document = json.loads(body)
        status = document.get("project-status", {}).get("status", "")
        return Page(_offers(url, document["files"]), str(status))
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(f"it lacks a field, or has one of the wrong type: {error}") from error


def _offers(page: str, files: Iterable[dict[str, Any]]) -> list[Offer]:
    releases: dict[str, list[dict[str, Any]]] = {}
    for version, file in _versioned(files):
        releases.setdefault(version, []).append(file)
    offers = []
    for version, own in releases.items():
        best = min(own, key=_rank)
        is_wheel = best["filename"].endswith(".whl")
        url = urldefrag(urljoin(page, best["url"]))[0] if is_wheel else ""
        sha256, size = best.get("hashes", {}).get("sha256", ""), int(best.get("size") or 0)
        yanked = all(file.get("yanked") for file in own)
        python = str(best.get("requires-python") or "")
        offers.append(Offer(version, yanked, python, url, str(sha256), size))
    return offers


def _versioned(files: Iterable[dict[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    for file in files:
        with suppress(
            ValueError, IndexError
        ):  # Old installers, and names from before the standard.
            name = file["filename"]
            if name.endswith(".whl"):
                yield _normal(name.split("-")[1]), file
            else:
                yield str(parse_sdist_filename(name)[1]), file


@cache
def _normal(version: str) -> str:
    return str(Version(version))


def _rank(file: dict[str, Any]) -> tuple[object, ...]:
    """Any wheel has the same Python source, so a small one will do."""
    name = file["filename"]
    is_py2 = "-py2-" in name or "-cp27-" in name
    return not name.endswith(".whl"), is_py2, "-any." not in name, file.get("size") or 0, name


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.files: list[dict[str, Any]] = []
        self.status = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag == "meta" and given.get("name") == "pypi:project-status":
            self.status = given.get("content") or ""
        elif tag == "a" and (href := given.get("href")):
            url, fragment = urldefrag(href)
            self.files.append(
                {
                    "filename": unquote(url.partition("?")[0].rpartition("/")[2]),
                    "url": url,
                    "hashes": dict([fragment.partition("=")[::2]]),
                    "yanked": "data-yanked" in given,
                    "requires-python": given.get("data-requires-python"),
                }
            )
