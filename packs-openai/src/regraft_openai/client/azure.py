"""Whether the module's own client can serve a project's Azure. It keeps its first endpoint."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cached_property

from regraft.api import (
    Programs,
    Project,
    Site,
    block_of,
    function_of,
    is_packaged,
    parent,
    remembered,
    spread_keys,
    statement_of,
)
from regraft_openai.client.arguments import CallSettings
from regraft_openai.client.settings import NOT_AZURE, Settings
from regraft_openai.names import BASE, KEY, KEY_FILE, TYPE, VERSION

_RUNS_OTHER_FILES = ("import_module", "__import__", "runpy", "import streamlit")


class Azure:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._settings = settings = project.decide(Settings)
        self._own = own = project.decide(CallSettings)
        self.writes = [
            w for w in settings.writes(TYPE) if settings.written_text(w) not in NOT_AZURE
        ]
        self._blocks = {block_of(statement_of(write.node))[0] for write in self.writes}
        self.uses_token = bool(settings.types) and settings.types <= {"azure_ad", "azuread"}
        # Nothing in the code says which type a request will find.
        self.is_open = own.has_type or settings.type_from_environment or self._is_up_to_users()
        self.is_used = self.is_open or settings.may_be_azure
        fits = settings.may_be_azure and self._suits_module_client()
        self.is_one_resource = fits and self._never_changes()
        self.by_module = self.is_one_resource or (fits and self._is_chosen_once())
        # Each request then asks a function for a client with the settings of that moment.
        self.is_routed = self.is_used and not self.by_module

    @cached_property
    def is_always(self) -> bool:
        """Whether Azure has surely been chosen by the time of any request."""
        settings = self._settings
        if self.is_open or settings.has_unseen_calls or not settings.types <= {"azure", "azure_ad"}:
            return False
        return all(settings.is_set_before(TYPE, request) for request in settings.requests)

    def is_beside(self, site: Site) -> bool:
        """Whether the block that holds a site also chooses Azure."""
        return block_of(statement_of(site.node))[0] in self._blocks

    def owns(self, site: Site) -> bool:
        """Whether a setting that is written here belongs to the module's Azure client."""
        return self.is_one_resource or (self.by_module and self.is_beside(site))

    @remembered
    def routes(self, path: str) -> bool:
        """Whether Azure can have been chosen when a request of this file is made."""
        if not self.is_routed or self.is_open or self._own.with_own_client:
            return self.is_routed
        project, programs = self.project, self.project.decide(Programs)
        loaders = [other for word in _RUNS_OTHER_FILES for other in project.mentioning(word)]
        others = {*loaders, *(write.path for write in self.writes)}
        is_script = "__main__" in programs.text(path) and not programs.importers(path)
        if not is_script and (loaders or is_packaged(project, path)):
            return True
        return any(programs.of(path) & programs.of(other) for other in others)

    def _is_up_to_users(self) -> bool:
        """The module's client follows their choice by itself, and a client object would not."""
        settings = self._settings
        if not (settings.async_count or self._own.with_own_client):
            return False
        return any(_names_deployment(self.project)) and settings.is_set_elsewhere(TYPE)

    def _suits_module_client(self) -> bool:
        settings, own = self._settings, self._own
        if settings.has_unseen_calls or settings.async_count or settings.holds_classes:
            return False
        if own.hidden or own.with_own_client:
            return False
        return not settings.writes(KEY_FILE) and not settings.keeps_variable(BASE)

    def _never_changes(self) -> bool:
        settings, keys = self._settings, self._settings.writes(KEY)
        if not (settings.types == {"azure"} or self.uses_token) or not settings.writes(BASE):
            return False
        if self.uses_token and (settings.reads(KEY) or len(keys) != 1 or function_of(keys[0].node)):
            return False
        fixed = [TYPE, BASE, VERSION, *[KEY] * self.uses_token]
        return all(_names_deployment(self.project)) and all(map(settings.has_one_value, fixed))

    def _is_chosen_once(self) -> bool:
        """`if args.azure: ... else: ...` at the start of a program."""
        settings = self._settings
        if self.is_open or settings.reads(BASE):
            return False
        for write in self.writes:
            whole = settings.is_set_beside(BASE, write) and settings.is_set_beside(VERSION, write)
            if not whole or settings.written_text(write) != "azure":
                return False
        forks = {parent(statement_of(write.node)) for write in self.writes}
        writes = [*settings.writes(BASE), *settings.writes(TYPE)]
        blocks = (parent(statement_of(write.node)) for write in writes)
        if not all(isinstance(block, ast.If) and block in forks for block in blocks):
            return False
        # A second choice in one process would leave the first one's endpoint set.
        roots = [settings.started_by(write.node) for write in self.writes]
        is_one_each = len({self.project.path(root) for root in roots if root}) == len(roots)
        return is_one_each and settings.are_final(writes)


def _names_deployment(project: Project) -> Iterator[bool]:
    """For each call that Azure served only if it did."""
    for call in project.sites_for(call="openai.{ChatCompletion,Completion,Embedding}.*create"):
        arguments = call.arguments()
        given = {*arguments.named, *spread_keys(project, arguments.mappings).entries}
        yield not given.isdisjoint(("engine", "deployment_id"))
