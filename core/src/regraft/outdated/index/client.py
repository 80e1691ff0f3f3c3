"""The two things that are asked of an index: a package's releases, and one release's wheel."""

from __future__ import annotations

import io
import threading
import zipfile
from hashlib import sha256
from typing import TYPE_CHECKING

from regraft.outdated import cache
from regraft.outdated.index.addresses import Addresses
from regraft.outdated.index.errors import NoAnswer, TooLarge
from regraft.outdated.index.pages import Offer, Page, read_page
from regraft.resolve.indexes import Table

if TYPE_CHECKING:
    from regraft.outdated.index.transport import Reply, Transport

CONNECTIONS = 8
PAGE_SECONDS = 3600
MAX_PAGE_BYTES = 32 << 20
MAX_WHEEL_BYTES = 64 << 20


class Index:
    """Several threads may use one. Its methods raise `NoAnswer`."""

    def __init__(self, settings: Table) -> None:
        try:
            self._addresses = Addresses(settings)
        except ValueError:
            raise NoAnswer("an index's address is malformed") from None
        self._transport: Transport | None = None
        self._lock = threading.Lock()

    def releases(self, name: str) -> Page:
        """It has no offers if no index has the package."""
        offers: dict[str, Offer] = {}
        status = ""
        for url in self._addresses.pages(name):
            page = self._page(url)
            offers = {offer.version: offer for offer in page.offers} | offers
            status = status or page.status
            if offers and not self._addresses.are_pooled:
                break
        return Page(list(offers.values()), status)

    def wheel(self, offer: Offer) -> zipfile.ZipFile:
        path = cache.entry("wheels", offer.url, offer.sha256)
        try:
            return zipfile.ZipFile(path)
        except (OSError, zipfile.BadZipFile):
            data = self._download(offer)
        try:
            wheel = zipfile.ZipFile(io.BytesIO(data))
        except zipfile.BadZipFile:
            raise NoAnswer("it is cut off, or is no zip file") from None
        cache.keep(path, data)
        return wheel

    def _download(self, offer: Offer) -> bytes:
        if not offer.url:
            raise NoAnswer("the index has only its source")
        refusal = cache.entry("too-large", offer.url, MAX_WHEEL_BYTES)
        if offer.size > MAX_WHEEL_BYTES or cache.recall(refusal):
            raise TooLarge(MAX_WHEEL_BYTES)
        try:
            reply = self._get(offer.url, MAX_WHEEL_BYTES)
        except TooLarge:
            cache.remember(refusal, True)
            raise
        if reply is None:
            raise NoAnswer("the index lists it, and does not have it")
        if offer.sha256 and sha256(reply.body).hexdigest() != offer.sha256:
            raise NoAnswer("it does not have the hash that the index gives")
        return reply.body

    def _page(self, url: str) -> Page:
        path = cache.entry("pages", url)
        if kept := cache.recall(path, PAGE_SECONDS):
            return Page([Offer(*fields) for fields in kept[0]], kept[1])
        reply = self._get(url, MAX_PAGE_BYTES)
        try:
            page = read_page(*reply) if reply else Page([])
        except ValueError as error:
            raise NoAnswer(f"the page at {url} cannot be read: {error}") from None
        if not url.startswith("file:"):  # A server has no business naming this machine's files.
            page = page._replace(offers=[o for o in page.offers if not o.url.startswith("file:")])
        cache.remember(path, page)
        return page

    def _get(self, url: str, limit: int) -> Reply | None:
        with self._lock:
            if self._transport is None:
                from regraft.outdated.index.transport import (
                    Transport,
                )  # Slow, and often not needed.

                self._transport = Transport(self._addresses.logins, CONNECTIONS)
        return self._transport.get(url, limit)
