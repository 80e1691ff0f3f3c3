"""Find the places that a dependency's newest release would break, by reading its wheels."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import PurePosixPath
from typing import NamedTuple

from regraft.findings import Place
from regraft.outdated import cache
from regraft.outdated.index.client import Index
from regraft.outdated.index.errors import NoAnswer
from regraft.outdated.index.pages import Offer
from regraft.outdated.uses import Question, Use
from regraft.plan.libraries.installed import top_modules

_MAX_MODULE_BYTES = 8 << 20


class Break(NamedTuple):
    place: Place
    symbol: str
    problem: str
    confirmed: bool
    rewritable: bool


def packages_of(index: Index, offer: Offer) -> list[str]:
    """The outermost packages and modules in a release's wheel. Raises `NoAnswer`."""
    path = cache.entry("packages", offer.url, offer.sha256)
    if (packages := cache.recall(path)) is None:
        with _open(index, offer) as wheel:
            packages = top_modules(map(PurePosixPath, wheel.namelist()))
        cache.remember(path, packages)
    return list(packages)


def uses_of(packages: Sequence[str], uses: Sequence[Use]) -> list[Use]:
    prefixes = tuple(f"{package}." for package in packages)
    return [use for use in uses if f"{use.question.name}.".startswith(prefixes)]


def breaks(index: Index, old: Offer | None, new: Offer, uses: Sequence[Use]) -> list[Break]:
    """Raises `NoAnswer`."""
    path = cache.entry("verdicts", old, new)
    verdicts = cache.recall(path) or {}
    if unasked := {use.question for use in uses if repr(use.question) not in verdicts}:
        verdicts |= _judge(index, old, new, sorted(unasked, key=repr))
        cache.remember(path, verdicts)
    found = ((use.place, verdicts[repr(use.question)]) for use in uses)
    return [Break(place, *verdict) for place, verdict in found if verdict]


def _judge(
    index: Index, old: Offer | None, new: Offer, questions: Sequence[Question]
) -> dict[str, object]:
    from regraft.outdated.verdicts import Judge
    from regraft.releases.release import Release

    def release(offer: Offer) -> Release:
        wheel = stack.enter_context(_open(index, offer))

        def read(path: str) -> bytes:
            if wheel.getinfo(path).file_size > _MAX_MODULE_BYTES:
                return b"?"  # It does not parse, so its names count as unknown.
            try:
                return wheel.read(path)
            except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
                raise NoAnswer(f"the wheel of {offer.version} is damaged") from None

        return Release(offer.version, wheel.namelist(), read)

    with ExitStack() as stack:
        judge = Judge(old and release(old), release(new), packages_of(index, new))
        return {repr(question): judge.verdict(question) for question in questions}


def _open(index: Index, offer: Offer) -> zipfile.ZipFile:
    try:
        return index.wheel(offer)
    except NoAnswer as error:
        raise NoAnswer(f"the wheel of {offer.version} was not read: {error}") from None
