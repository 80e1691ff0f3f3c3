"""Ask the index where each dependency stands, and what its newest release would break."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from regraft.outdated.dependencies import Dependency
from regraft.outdated.index.client import CONNECTIONS, Index
from regraft.outdated.index.errors import NoAnswer
from regraft.outdated.index.pages import Offer
from regraft.outdated.uses import Use
from regraft.outdated.wheels import Break, breaks, packages_of, uses_of

Progress = Callable[[str], None]


@dataclass
class Standing:
    dependency: Dependency
    current: Offer | None = None  # None if the index lacks what the project asks for.
    newest: Offer | None = None  # None if the index was not asked, or did not say.
    status: str = ""
    packages: list[str] = field(default_factory=list)
    breaks: list[Break] | None = None  # None if the wheels were not compared.
    problem: str = ""

    @property
    def is_behind(self) -> bool:
        return bool(self.current and self.newest and _order(self.current) < _order(self.newest))

    @property
    def floats(self) -> bool:
        """Whether a fresh install gets the newest release, whatever the code was written for."""
        return self.dependency.version is None and self.newest is not None and not self.is_behind


def look_up(index: Index, standings: Sequence[Standing], progress: Progress) -> None:
    def ask(standing: Standing) -> None:
        dependency = standing.dependency
        page = index.releases(dependency.name)
        if not page.offers:
            raise NoAnswer("no index has it")
        standing.status = page.status
        offers = sorted(page.offers, key=_order)
        standing.newest = _best(offers, "") or offers[-1]
        if dependency.version is None:
            standing.current = _best(offers, dependency.specifier)
        else:
            exact = SpecifierSet(f"=={dependency.version}", prereleases=True)
            standing.current = next((o for o in offers if exact.contains(o.version)), None)

    _each(ask, standings, progress, "asking for")


def compare(
    index: Index, standings: Sequence[Standing], uses: Sequence[Use], progress: Progress
) -> None:
    """A wheel is fetched only while it may hold something that the project imports."""

    def list_packages(standing: Standing) -> None:
        assert standing.current is not None
        standing.packages = packages_of(index, standing.current)

    def fetch_newest(standing: Standing) -> None:
        assert standing.newest is not None
        packages_of(index, standing.newest)

    imported = {use.question.name.partition(".")[0].lower() for use in uses}
    words = {s.dependency.name: _words(s.dependency.name) for s in standings}
    unclaimed = imported - {word for own in words.values() for word in own}
    wanted = [s for s in standings if s.current and (s.is_behind or s.floats)]
    likely = [s for s in wanted if unclaimed or words[s.dependency.name] & imported]
    _each(list_packages, likely, progress, "reading")
    used = {s.dependency.name: uses_of(s.packages, uses) for s in wanted}
    _each(fetch_newest, [s for s in wanted if used[s.dependency.name]], progress, "reading")
    for standing in (s for s in wanted if not s.problem):
        progress(f"comparing {standing.dependency.name}")
        assert standing.newest is not None
        old = standing.current if standing.is_behind else None
        try:
            standing.breaks = breaks(index, old, standing.newest, used[standing.dependency.name])
        except NoAnswer as error:
            standing.problem = str(error)


def _each(
    step: Callable[[Standing], None], standings: Sequence[Standing], progress: Progress, doing: str
) -> None:
    pool = ThreadPoolExecutor(CONNECTIONS)
    try:
        started = [(standing, pool.submit(step, standing)) for standing in standings]
        for number, (standing, future) in enumerate(started, 1):
            progress(f"{doing} {standing.dependency.name} ({number} of {len(standings)})")
            try:
                future.result()
            except NoAnswer as error:
                standing.problem = str(error)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _best(offers: Sequence[Offer], specifier: str) -> Offer | None:
    """What an installer takes: nothing yanked, and a pre-release only if nothing else fits."""
    usable = {offer.version: offer for offer in offers if not offer.yanked}
    fitting = list(SpecifierSet(specifier).filter(usable))
    return usable[fitting[-1]] if fitting else None


def _order(offer: Offer) -> Version:
    return Version(Version(offer.version).public)


def _words(name: str) -> set[str]:
    """What a distribution's top module is likely to be called."""
    return {name.replace("-", "_"), re.sub(r"^python-|^py(?=\w{3})", "", name).partition("-")[0]}
