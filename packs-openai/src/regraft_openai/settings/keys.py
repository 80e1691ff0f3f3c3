"""A missing or empty key. The old library sent an empty one, and never fell back on another."""

from __future__ import annotations

import ast
from functools import cached_property

from regraft.api import Project, Site, aborts, parent
from regraft_openai import names
from regraft_openai.settings.survey import Survey
from regraft_openai.settings.timing import Timing
from regraft_openai.syntax import (
    assigned_value,
    is_conditional,
    is_filled,
    is_guarded,
    is_text,
    may_be_none,
    text_of,
    variable_read,
)

_CATCH_IT = ("OpenAIError", "AuthenticationError")


class Keys:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._survey = project.decide(Survey)

    @cached_property
    def may_be_missing(self) -> bool:
        survey = self._survey
        if survey.writes("api_key_path") or any(_stops(s.node) for s in survey.reads("api_key")):
            return False
        values = [assigned_value(write.node) for write in survey.writes("api_key")]
        values += [call.arguments().get("api_key") for call in survey.calls if not values]
        given = (value for value in values if value and not self._is_checked(value))
        return not all(values) or any(map(self._may_be_blank, given)) or self._may_be_unset()

    def _may_be_unset(self) -> bool:
        """Whether the key is only set on some paths, or after a request."""
        survey = self._survey
        writes = [write.node for write in survey.writes("api_key")]
        if not writes or all(survey.is_set_before("api_key", call) for call in survey.calls):
            return False
        return all(
            is_conditional(write) or self._project.decide(Timing).follows_a_request(write)
            for write in writes
        )

    def _may_be_blank(self, value: ast.expr) -> bool:
        # An empty key gets a placeholder, unless the project reads the key back.
        unknown = self._survey.reads("api_key") and not self._is_sure(value)
        return may_be_none(self._project, value) or bool(unknown)

    @cached_property
    def is_handled(self) -> bool:
        """Whether the project names a class that was raised for a missing or a wrong key."""
        used = (site for site in self._project.sites if site.op in ("read", "catch"))
        return any((site.symbol or "").endswith(_CATCH_IT) for site in used)

    def placeholder(self, write: Site, value: ast.expr) -> str | None:
        """What to use where the value is empty or None, if that matters."""
        project, survey = self._project, self._survey
        if not (survey.names_endpoint or self.is_handled) or survey.is_beside_azure(write):
            return None
        if self._is_sure(value) or self._is_checked(value) or survey.is_for_azure(write):
            return None
        variables = {variable_read(project, origin) for origin in project.origins(value)}
        if variables == {"OPENAI_API_KEY"} or names.uses_new_api(project, write.path):
            return None
        if may_be_none(project, value) and (self.is_handled or survey.reads("api_key")):
            # None would now select OPENAI_API_KEY, and send that key to this endpoint.
            reads = (parent(read.node) for read in survey.reads("api_key"))
            return None if any(isinstance(use, ast.Compare) for use in reads) else '""'
        return None if survey.reads("api_key") else '"EMPTY"'

    @cached_property
    def needs_placeholder_in_client(self) -> bool:
        """The project reads the key back, so the setting itself has to stay empty."""
        survey = self._survey
        if not survey.reads("api_key") or not survey.names_endpoint or survey.mode == "azure":
            return False
        values = filter(None, (assigned_value(write.node) for write in survey.writes("api_key")))
        open_ = (v for v in values if not self._is_sure(v) and not self._is_checked(v))
        stopped = any(_stops(read.node) for read in survey.reads("api_key"))
        return not stopped and any(not may_be_none(self._project, value) for value in open_)

    def _is_sure(self, value: ast.expr) -> bool:
        if isinstance(value, ast.BoolOp) and isinstance(value.op, ast.Or):
            return self._is_sure(value.values[-1])
        return all(
            text_of(origin.node)
            or origin.form == "text"
            or (isinstance(origin.node, ast.Subscript) and variable_read(self._project, origin))
            for origin in self._project.origins(value)
        )

    def _is_checked(self, value: ast.expr) -> bool:
        if is_filled(value) and (is_text(self._project, value) or is_guarded(value)):
            return True
        return isinstance(value, ast.Name) and any(map(_stops, self._project.reads(value)))


def _stops(key: ast.AST) -> bool:
    """Whether the key is tested here, and the program goes no further without one."""
    above = parent(key)
    if isinstance(above, (ast.BoolOp, ast.UnaryOp, ast.Compare)):
        return _stops(above)
    if isinstance(above, ast.If) and above.test is key:
        ends = (block[-1] for block in (above.body, above.orelse) if block)
        return any(aborts(last) or isinstance(last, ast.Return) for last in ends)
    return isinstance(above, ast.Assert) and above.test is key
