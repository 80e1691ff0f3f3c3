"""The project's requests, its module settings, and the old variables that it may rely on."""

from __future__ import annotations

from functools import cached_property

from regraft.api import GlobalSettings, Project, Site, names_variable, remembered
from regraft_openai.names import KEY, METHODS, RESOURCES, TYPE, method_for

NOT_AZURE = ("open_ai", "openai")
_MAY_BE_AZURE = r"""\bOPENAI_API_TYPE\b(?!["'\] ]*[=:]\W*open_?ai\b)"""
TYPE_TESTS = ("builtins.isinstance", "builtins.hasattr", "typing.cast")


class Settings(GlobalSettings):
    def __init__(self, project: Project) -> None:
        self.project = project
        self.calls = project.sites_for(call=METHODS)
        self.values = project.sites_for(read=METHODS)  # Methods that are passed around.
        self.requests = [*self.calls, *self.values]
        self.async_count = sum(m.awaited for s in self.requests if (m := method_for(s.symbol)))
        self.is_faked = bool(project.sites_for(string=METHODS, write=METHODS))
        owners = ["openai", *RESOURCES, *(f"{name}.*" for name in RESOURCES)]
        self.is_mocked = bool(project.sites_for(string=owners, write=owners))
        self.holds_classes = bool(project.sites_for(read=RESOURCES)) and not self.is_faked
        # A class such as `ChatCompletion` goes to code that we cannot see.
        self.loses_classes = self.holds_classes and any(
            site.member in ("argument", "return", "store") and site.via not in TYPE_TESTS
            for site in project.sites_for(escape=RESOURCES)
        )
        # Some calls are made by a function that we write, with keywords that we cannot see.
        embeds = project.sites_for(use="openai.*get_embedding*")
        self.has_unseen_calls = bool(self.values or self.loses_classes or embeds)
        super().__init__(project, self.requests)

    def is_set(self, setting: str) -> bool:
        return bool(self.writes(setting)) or self.keeps_variable(setting)

    def has_key_at(self, write: Site) -> bool:
        return self.is_set_beside(KEY, write) or self.is_set_before(KEY, write)

    @remembered
    def keeps_variable(self, setting: str) -> bool:
        """Whether a setting's old variable may be in use, and is not always overridden."""
        project, variable = self.project, setting.upper().replace(".", "_")
        is_named = project.options["old_variables"] or names_variable(project, variable)
        return is_named and not self.overrides(setting, variable)

    @cached_property
    def types(self) -> set[str | None]:
        """The values of `api_type`, with None for one that is not a literal."""
        return {(self.written_text(write) or "").lower() or None for write in self.writes(TYPE)}

    @cached_property
    def type_from_environment(self) -> bool:
        is_named = names_variable(self.project, "OPENAI_API_TYPE", _MAY_BE_AZURE)
        return (is_named or self.project.options["old_variables"]) and self.keeps_variable(TYPE)

    @property
    def may_be_azure(self) -> bool:
        return self.type_from_environment or not self.types <= set(NOT_AZURE)
