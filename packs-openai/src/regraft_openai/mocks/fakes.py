"""Canned results. A dict becomes the response object that the migrated code now expects."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.api import (
    CannedReplies,
    Code,
    Fake,
    Mocks,
    Origin,
    Project,
    Site,
    assigned_value,
    is_test,
    remembered,
)
from regraft_openai.names import BUILT, METHODS, OLD_RESULT, area, method_for

_GETS_OPTIONAL_FIELD = "{ChatCompletion,Choice,Message,Delta,Image}.get"


class Canned(CannedReplies):
    """What a test has one method answer, and the edits that turn those answers into objects."""

    def __init__(self, symbol: str, fake: Fake) -> None:
        self.symbol, self.fake = symbol, fake
        self.built: dict[Site, Code] = {}  # `construct_from` calls, each with its new class.
        method = method_for(symbol)
        super().__init__(
            fake, method and method.returns, "$type.construct(**$data)", self._are_built
        )

    def _are_built(self, origins: list[Origin], new_class: Code) -> bool:
        project = self.fake.project
        if not all(origin.name == BUILT for origin in origins):
            return False
        sites = [s for origin in origins for s in project.sites_at(origin.node) if s.symbol]
        if not any(getattr(site.node, "args", None) for site in sites):
            return project.decide(bare_objects).issuperset(sites)
        self.built.update(dict.fromkeys(sites, new_class))
        uses = (use for site in sites for use in site.consumers)
        is_filled = all(getattr(site.node, "args", None) for site in sites)
        return is_filled and all(use.op in ("store", "escape", "pass") for use in uses)


def members(symbol: str, fake: Fake) -> Iterator[tuple[str, Fake]]:
    """For a fake of the module or of a class: the old names below it that the test spells."""
    for name, member in fake.members.items() if symbol.count(".") < 2 else ():
        yield f"{symbol}.{name}", member
        yield from members(f"{symbol}.{name}", member)


def called_under(project: Project, owner: str) -> list[str]:
    """The methods of a class, or of the whole module, that the project calls."""
    return [m for m in METHODS if m.startswith(f"{owner}.") and project.sites_for(call=m)]


@remembered
def faked_methods(site: Site) -> list[Canned]:
    """One for each method that the patch or the assignment at a site replaces."""
    symbol, patch = site.symbol or "", site.project.decide(Mocks).patch(site)
    if patch is None or patch.how == "sys.modules":
        return []
    if method_for(symbol):
        return [Canned(symbol, patch.fake)]
    if patch.how == "assignment" or area(symbol) not in ("module", "resource"):
        return []
    if not patch.fake.is_mock:
        return [Canned(name, patch.fake) for name in called_under(site.project, symbol)]
    return [Canned(name, fake) for name, fake in members(symbol, patch.fake) if method_for(name)]


def all_canned(project: Project) -> list[Canned]:
    sites = project.sites_for(string="openai*", write="openai.*.*")
    return [canned for site in sites for canned in faked_methods(site)]


def is_on_mock(site: Site, method: ast.AST | None) -> bool:
    """Whether `x.ChatCompletion.create` can be read from a mock that was assigned to `x`."""
    module = getattr(getattr(method, "value", None), "value", None)
    return isinstance(module, ast.AST) and site.project.decide(Mocks).can_be_mock(module)


def bare_objects(project: Project) -> set[Site]:
    """Each `OpenAIObject()`, if all are in tests that only give them attributes, and no dicts."""
    made = project.sites_for(call=OLD_RESULT)
    # Such an object has only the fields that it is given, where a real one has None for the rest.
    if project.sites_for(call=_GETS_OPTIONAL_FIELD):
        return set()
    uses = [use for site in made for use in site.consumers]
    values = filter(None, (assigned_value(use.node) for use in uses if use.op == "write"))
    parts = (part for value in values for part in ast.walk(value) if isinstance(part, ast.expr))
    is_bare = (
        all(is_test(site.path) and not any(site.arguments()) for site in made)
        and not any(use.op in ("index", "write_index", "call") for use in uses)
        and not any(origin.form == "dict" for part in parts for origin in project.origins(part))
    )
    return set(made if is_bare else ())
