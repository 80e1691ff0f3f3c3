"""A missing or empty key. The old library sent an empty one, and never fell back on another."""

from __future__ import annotations

import ast
from functools import cached_property

from regraft.api import (
    Index,
    Project,
    Site,
    assigned_value,
    follows_at_once,
    is_conditional,
    is_known_true,
    may_be_none,
    parent,
    stops_at,
    text_of,
    variable_read,
)
from regraft_openai.client.arguments import CallSettings
from regraft_openai.client.azure import Azure
from regraft_openai.client.settings import Settings
from regraft_openai.names import BASE, KEY, KEY_FILE, uses_new_api

_RAISED_FOR_IT = "openai.*{OpenAIError,AuthenticationError}"


class Keys:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._settings = settings = project.decide(Settings)
        self._reads = [read.node for read in settings.reads(KEY)]
        self._writes = [write.node for write in settings.writes(KEY)]
        self._writes_in = Index(self._writes, lambda write: [project.path(write)])
        self._is_required = any(map(stops_at, self._reads))
        # The project names a class that was raised for a missing or a wrong key.
        self.is_handled = bool(project.sites_for(read=_RAISED_FOR_IT, catch=_RAISED_FOR_IT))

    @cached_property
    def may_be_missing(self) -> bool:
        return self.may_be_missing_at(self._settings.calls)

    def may_be_missing_at(self, calls: list[Site]) -> bool:
        settings = self._settings
        if settings.writes(KEY_FILE) or self._is_required:
            return False
        local = self._writes_in.under([calls[0].path]) if calls else self._writes
        near = [w for w in local if all(follows_at_once(w, call.node) for call in calls)]
        values = [*map(assigned_value, near[-1:] or self._writes)]
        values = values or [call.arguments().get("api_key") for call in calls]
        if not all(value and not self._may_be_blank(value) for value in values):
            return True
        if not self._writes or all(settings.is_set_before(KEY, call) for call in calls):
            return False
        return all(is_conditional(w) or settings.follows_a_request(w) for w in self._writes)

    def _may_be_blank(self, value: ast.expr) -> bool:
        # An empty key gets a placeholder, unless the project reads the key back.
        is_kept_empty = bool(self._reads) and not self._is_sure(value)
        return (is_kept_empty or may_be_none(self._project, value)) and not self._is_checked(value)

    def placeholder(self, write: Site, value: ast.expr) -> str | None:
        """What to use where the value is empty or None, if that matters."""
        project, azure = self._project, self._project.decide(Azure)
        if not (self.is_handled or self._may_go_elsewhere) or uses_new_api(project, write.path):
            return None
        if azure.is_beside(write) or azure.owns(write) or not self._may_be_empty(value):
            return None
        sources = (
            [value] if variable_read(project, value) else [o.node for o in project.origins(value)]
        )
        if {variable_read(project, source) for source in sources} == {"OPENAI_API_KEY"}:
            return None
        if may_be_none(project, value) and (self.is_handled or self._reads):
            # None would now select OPENAI_API_KEY, and send that key to this endpoint.
            is_compared = any(isinstance(parent(read), ast.Compare) for read in self._reads)
            return None if is_compared else '""'
        return None if self._reads else '"EMPTY"'

    @cached_property
    def needs_placeholder_in_client(self) -> bool:
        """The project reads the key back, so the setting itself has to stay empty."""
        if not self._reads or self._is_required or not self._may_go_elsewhere:
            return False
        values = filter(None, map(assigned_value, self._writes))
        return any(self._may_be_empty(v) and not may_be_none(self._project, v) for v in values)

    @cached_property
    def _may_go_elsewhere(self) -> bool:
        """Whether requests may go to another host than OpenAI's, which may need no key."""
        urls = (self._settings.written_text(write) or "" for write in self._settings.writes(BASE))
        return (
            not all(url.startswith("https://api.openai.com/") for url in urls)
            or self._settings.keeps_variable(BASE)
            or self._project.decide(CallSettings).has_endpoint
        )

    def _may_be_empty(self, value: ast.expr) -> bool:
        return not self._is_sure(value) and not self._is_checked(value)

    def _is_sure(self, value: ast.expr) -> bool:
        if isinstance(value, ast.BoolOp) and isinstance(value.op, ast.Or):
            return self._is_sure(value.values[-1])
        return all(
            text_of(origin.node)
            or origin.form == "text"
            or (
                isinstance(origin.node, ast.Subscript) and variable_read(self._project, origin.node)
            )
            for origin in self._project.origins(value)
        )

    def _is_checked(self, value: ast.expr) -> bool:
        reads = self._project.reads(value) if isinstance(value, ast.Name) else []
        return any(map(stops_at, reads)) or is_known_true(value)
