"""How the project configures the library as a whole, and so which client its calls can use."""

from __future__ import annotations

import ast
from functools import cached_property
from typing import Literal

from regraft.api import (
    Refusal,
    Site,
    ancestors,
    block_of,
    function_of,
    parent,
    statement_of,
)
from regraft_openai.calls import keywords
from regraft_openai.calls.keywords import Keywords
from regraft_openai.calls.mappings import spread
from regraft_openai.calls.methods import CLIENT_KEYWORDS, method_for
from regraft_openai.settings.index import Index
from regraft_openai.settings.timing import Timing, is_in_main
from regraft_openai.syntax import assigned_value, is_conditional, is_none, text_of

# plain: no Azure. azure: the module client can serve it. routed: a client is built for each call.
Mode = Literal["plain", "azure", "routed"]

NOT_AZURE = ("open_ai", "openai")


class Survey(Index):
    @cached_property
    def has_values(self) -> bool:
        """Whether some calls are made by a function that we write, with keywords we can't see."""
        sites = self._project.sites
        unseen = bool(self.values) or self.loses_resources
        return unseen or any("get_embedding" in (site.symbol or "") for site in sites)

    @cached_property
    def keywords(self) -> dict[Site, Keywords | Refusal]:
        found = ((call, method_for(call.symbol)) for call in self.calls)
        lost = self.loses_resources
        return {
            c: keywords.rewrite(c, method, c.direct or not lost) for c, method in found if method
        }

    @cached_property
    def _keywords(self) -> dict[Site, Keywords]:
        return {call: a for call, a in self.keywords.items() if isinstance(a, Keywords)}

    @cached_property
    def dynamic(self) -> set[Site]:
        return {call for call, found in self._keywords.items() if found.dynamic}

    @cached_property
    def own_client(self) -> set[Site]:
        """The calls that bring settings of their own."""
        direct = {call for call, found in self._keywords.items() if found.settings}
        return direct | (self.dynamic if self.settings_in_mappings else set())

    @cached_property
    def mapping_settings(self) -> set[str]:
        """The per-call settings that can reach a call inside `**kwargs`."""
        if self.loses_resources:
            return set(CLIENT_KEYWORDS)
        found: set[str] = set()
        unseen = self.has_values
        for call in self.dynamic:
            keys = spread(self._project, call.arguments().mappings)
            found.update(
                name for name in CLIENT_KEYWORDS if name in keys.entries or keys.from_users
            )
            unseen = unseen or not keys.complete
        for name in ("api_base", "api_type", "api_version") if unseen else ():
            if self.mentions(rf"(?<![\w.]){name}[\"']?\s*[=:\]]", name):
                found.add(name)
        return found

    @cached_property
    def settings_in_mappings(self) -> bool:
        return bool(self.mapping_settings - {"api_key", "organization"}) or self._may_be_azure

    @cached_property
    def _types(self) -> set[str | None]:
        return {(self.written_text(w) or "").lower() or None for w in self.writes("api_type")}

    @cached_property
    def azure_writes(self) -> list[Site]:
        return [w for w in self.writes("api_type") if self.written_text(w) not in NOT_AZURE]

    @cached_property
    def type_from_environment(self) -> bool:
        variable = "OPENAI_API_TYPE"
        return self.keeps_variable(variable, "api_type") and (
            self.mentions(rf"(?i){variable}\W+azure", variable)
            or not self.mentions(rf"{variable}\W+open_?ai\b", variable)
        )

    @cached_property
    def _may_be_azure(self) -> bool:
        return self.type_from_environment or not self._types <= set(NOT_AZURE)

    @cached_property
    def type_from_calls(self) -> bool:
        per_call = (found.settings.get("api_type") for found in self._keywords.values())
        return "api_type" in self.mapping_settings or any(
            value and text_of(value) not in NOT_AZURE for value in per_call
        )

    @cached_property
    def mode(self) -> Mode:
        if self.type_from_calls:
            return "routed"
        if not self._may_be_azure:
            return "plain"
        return "azure" if self.is_one_azure_resource or self._chooses_once() else "routed"

    @cached_property
    def uses_token(self) -> bool:
        return self._types <= {"azure_ad", "azuread"} and bool(self._types)

    def is_for_azure(self, site: Site) -> bool:
        """Whether a setting that is read or written here belongs to the Azure module client."""
        if self.mode != "azure":
            return False
        return self.is_one_azure_resource or self.is_beside_azure(site)

    def is_beside_azure(self, site: Site) -> bool:
        return block_of(statement_of(site.node))[0] in self._azure_blocks

    @cached_property
    def _azure_blocks(self) -> set[ast.AST]:
        return {block_of(statement_of(write.node))[0] for write in self.azure_writes}

    @cached_property
    def _suits_module_client(self) -> bool:
        if self.has_values or self.dynamic or self.own_client or self.writes("api_key_path"):
            return False
        methods = (method_for(call.symbol) for call in self.calls)
        if any(method and method.is_async for method in methods) or self.holds_resources:
            return False
        return not self.keeps_variable("OPENAI_API_BASE", "api_base")

    def _chooses_once(self) -> bool:
        """`if args.azure: ... else: ...` at the start of a program."""
        if not self._suits_module_client or self.type_from_environment or self.reads("api_base"):
            return False
        for write in self.azure_writes:
            whole = all(self.is_set_beside(name, write) for name in ("api_base", "api_version"))
            if not whole or self.written_text(write) != "azure":
                return False
        forks = {parent(statement_of(write.node)) for write in self.azure_writes}
        if not all(isinstance(fork, ast.If) for fork in forks):
            return False
        # A second choice in one process would leave the first one's endpoint set.
        roots = [self._project.decide(Timing).started_by(w.node) for w in self.azure_writes]
        if len({self._project.path(root) for root in roots if root}) < len(roots):
            return False
        writes = [*self.writes("api_base"), *self.writes("api_type")]
        if not all(parent(statement_of(write.node)) in forks for write in writes):
            return False
        return self._are_final(writes)

    @cached_property
    def is_settled(self) -> bool:
        """Whether no setting changes once a request has been made."""
        writes = [self.writes(name) for name in (*CLIENT_KEYWORDS, "proxy")]
        return not self.writes("api_key_path") and all(map(self._are_final, filter(None, writes)))

    def _are_final(self, writes: list[Site]) -> bool:
        project = self._project
        roots = [project.decide(Timing).started_by(write.node) for write in writes]
        starts = [root for root in roots if root]
        if len(starts) < len(roots):
            return False
        if all(map(is_in_main, starts)):
            return True
        if len({function_of(write.node) or write.path for write in writes}) > 1:
            return False
        # A module could be imported after a request that another has made.
        if function_of(writes[0].node):
            return not any(project.runs_before(call.node, writes[0].node) for call in self.calls)
        first = [writes[0].node, *ancestors(writes[0].node)][-2]
        elsewhere = (call.node for call in self.calls if call.path != writes[0].path)
        return all(project.runs_before(first, node) for node in elsewhere)

    @cached_property
    def is_one_azure_resource(self) -> bool:
        """The module client keeps its first endpoint, so it serves only if that never changes."""
        if self._types != {"azure"} and not self.uses_token:
            return False
        if not self._suits_module_client:
            return False
        for call in self.calls:
            method, arguments = method_for(call.symbol), call.arguments()
            given = {*arguments.named, *spread(self._project, arguments.mappings).entries}
            needs_deployment = method is not None and method.path.endswith(
                ("completions.create", "embeddings.create")
            )
            if needs_deployment and given.isdisjoint(("engine", "deployment_id")):
                return False
        fixed = ["api_type", "api_base", "api_version", *(["api_key"] * self.uses_token)]
        if self.uses_token and (self.reads("api_key") or len(self.writes("api_key")) != 1):
            return False
        return bool(self.writes("api_base")) and all(map(self._never_changes, fixed))

    def _never_changes(self, setting: str) -> bool:
        values = [assigned_value(write.node) for write in self.writes(setting)]
        if len({value and ast.dump(value) for value in values}) > 1:
            return False
        if any(is_conditional(write.node) for write in self.writes(setting)) and not all(
            self.is_set_before(setting, call) for call in self.calls
        ):
            return False
        for write, value in zip(self.writes(setting), values, strict=True):
            if value is None or is_none(value):
                return False
            function = function_of(write.node)
            local = any(
                function_of(definition) is function
                for name in ast.walk(value)
                if isinstance(name, ast.Name)
                for definition in self._project.definitions(name)
            )
            if function is not None and (local or setting == "api_key"):
                return False
        return True

    @cached_property
    def names_endpoint(self) -> bool:
        """Whether requests may go to another host than OpenAI's."""
        written = (self.written_text(write) or "" for write in self.writes("api_base"))
        return (
            not all(url.startswith("https://api.openai.com/") for url in written)
            or self.keeps_variable("OPENAI_API_BASE", "api_base")
            or any("api_base" in found.settings for found in self._keywords.values())
            or "api_base" in self.mapping_settings
        )

    @cached_property
    def call_settings(self) -> set[str]:
        """The settings that some call may bring with it."""
        if self.settings_in_mappings and (self.dynamic or self.has_values):
            return set(CLIENT_KEYWORDS)
        return {name for found in self._keywords.values() for name in found.settings}
