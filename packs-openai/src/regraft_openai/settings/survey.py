"""How the project configures the library as a whole, and so which client its calls can use."""

from __future__ import annotations

import ast
import re
from functools import cached_property
from typing import Literal, NamedTuple

from regraft.api import Project, Refusal, Site, function_of, last_name
from regraft_openai import names
from regraft_openai.calls import keywords
from regraft_openai.calls.keywords import Keywords
from regraft_openai.calls.mappings import spread
from regraft_openai.calls.methods import CLIENT_KEYWORDS, method_for
from regraft_openai.syntax import assigned_value, is_conditional, is_none, text_of

# plain: no Azure. azure: one fixed Azure resource. routed: a client is built for each call.
Mode = Literal["plain", "azure", "routed"]

NOT_AZURE = ("open_ai", "openai")
_MAX_WRITES = 20  # Looking at fewer only adds a fallback that is not needed.
_RETRY_NAMES = ("retry", "retrying", "on_exception")


class Passed(NamedTuple):
    """What all the calls of one method are given."""

    keywords: set[str]
    by_position: bool
    unnamed: bool  # Something by position, or spread.


class Survey:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._by_use: dict[tuple[str | None, str], list[Site]] = {}
        for site in project.sites:
            self._by_use.setdefault((site.symbol, site.op), []).append(site)
        self._kept: dict[str, bool] = {}
        self.calls = [s for s in project.sites if s.op == "call" and method_for(s.symbol)]
        self.values = [s for s in project.sites if s.op == "read" and method_for(s.symbol)]
        self._passed: dict[str, Passed] = {}

    def passed_to(self, symbol: str) -> Passed:
        if symbol not in self._passed:
            calls = self.uses(symbol, "call")
            given = [call.arguments() for call in calls]
            self._passed[symbol] = Passed(
                {name for arguments in given for name in arguments.named},
                any(getattr(call.node, "args", None) and not call.via for call in calls),
                any(arguments.extra or arguments.mappings for arguments in given),
            )
        return self._passed[symbol]

    def called_under(self, owner: str) -> list[str]:
        """The methods of a class, or of the whole module, that the project calls."""
        return [symbol for symbol in self._called if symbol.startswith(f"{owner}.")]

    @cached_property
    def _called(self) -> list[str]:
        return sorted({call.symbol or "" for call in self.calls})

    def is_written_in(self, symbol: str | None, path: str) -> bool:
        return (symbol, path) in self._written

    @cached_property
    def _written(self) -> set[tuple[str | None, str]]:
        return {(site.symbol, site.path) for site in self._project.sites if site.op == "write"}

    @cached_property
    def has_values(self) -> bool:
        """Whether some calls are made by a function that we write, with keywords we can't see."""
        sites = self._project.sites
        return bool(self.values) or any("get_embedding" in (site.symbol or "") for site in sites)

    @cached_property
    def is_faked(self) -> bool:
        return any(op in ("string", "write") and method_for(name) for name, op in self._by_use)

    def uses(self, symbol: str | None, op: str) -> list[Site]:
        return self._by_use.get((symbol, op), [])

    def writes(self, setting: str) -> list[Site]:
        return self.uses(f"openai.{setting}", "write")

    def reads(self, setting: str) -> list[Site]:
        return self.uses(f"openai.{setting}", "read")

    def written_text(self, write: Site) -> str | None:
        value = assigned_value(write.node)
        return text_of(self._project.constant(value)) if value else None

    def is_set_before(self, setting: str, site: Site) -> bool:
        places = (function_of(site.node) or site.path, site.path)
        near = [w for place in places for w in self._writes_in.get((setting, place), ())]
        writes = near + self.writes(setting)[:_MAX_WRITES]
        return any(self._project.runs_before(write.node, site.node) for write in writes)

    @cached_property
    def _writes_in(self) -> dict[tuple[str, object], list[Site]]:
        """By setting, and by the function that writes it or else the file."""
        found: dict[tuple[str, object], list[Site]] = {}
        for site in self._project.sites:
            if site.op == "write" and site.symbol:
                place = function_of(site.node) or site.path
                found.setdefault((names.head(site.symbol), place), []).append(site)
        return found

    def keeps_variable(self, variable: str, setting: str) -> bool:
        """Whether an old variable may be in use, and the code does not always override it."""
        if variable not in self._kept:
            users = [*self.calls, *self.values, *self.reads(setting)]
            named = self._project.options["old_variables"]
            named = named or self.mentions(rf"\b{variable}\b", variable)
            self._kept[variable] = named and not all(self.is_set_before(setting, u) for u in users)
        return self._kept[variable]

    def mentions(self, pattern: str, token: str) -> bool:
        project = self._project
        if any(token in text and re.search(pattern, text) for text in self._configuration):
            return True
        if "OPENAI_" in token and not project.mentioning("OPENAI_"):  # One search serves them all.
            return False
        modules = (project.module(path) for path in project.mentioning(token))
        return any(not m or re.search(pattern, project.text(m)) for m in modules)

    @cached_property
    def _configuration(self) -> list[str]:
        return list(self._project.other_files().values())

    @cached_property
    def keywords(self) -> dict[Site, Keywords | Refusal]:
        found = ((call, method_for(call.symbol)) for call in self.calls)
        return {call: keywords.rewrite(call, method) for call, method in found if method}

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
    def _mapping_settings(self) -> set[str]:
        """The per-call settings that can reach a call inside `**kwargs`."""
        found: set[str] = set()
        unseen = self.has_values
        for call in self.dynamic:
            keys = spread(self._project, call.arguments().mappings)
            found.update(name for name in CLIENT_KEYWORDS if name in keys.entries)
            unseen = unseen or not keys.complete
        for name in ("api_base", "api_type") if unseen else ():
            if self.mentions(rf"(?<![\w.]){name}[\"']?\s*[=:\]]", name):
                found.add(name)
        return found

    @cached_property
    def settings_in_mappings(self) -> bool:
        return bool(self._mapping_settings - {"api_key", "organization"}) or self._may_be_azure

    @cached_property
    def _types(self) -> set[str | None]:
        return {(self.written_text(w) or "").lower() or None for w in self.writes("api_type")}

    @cached_property
    def _may_be_azure(self) -> bool:
        variable = "OPENAI_API_TYPE"
        from_environment = self.keeps_variable(variable, "api_type") and (
            self.mentions(rf"(?i){variable}\W+azure", variable)
            or not self.mentions(rf"{variable}\W+open_?ai\b", variable)
        )
        return from_environment or not self._types <= set(NOT_AZURE)

    @cached_property
    def mode(self) -> Mode:
        per_call = (found.settings.get("api_type") for found in self._keywords.values())
        if "api_type" in self._mapping_settings or any(
            value and text_of(value) not in NOT_AZURE for value in per_call
        ):
            return "routed"
        if not self._may_be_azure:
            return "plain"
        return "azure" if self._is_one_azure_resource() else "routed"

    @cached_property
    def uses_token(self) -> bool:
        return self._types <= {"azure_ad", "azuread"} and bool(self._types)

    def _is_one_azure_resource(self) -> bool:
        """The module client keeps its first endpoint, so it serves only if that never changes."""
        if self._types != {"azure"} and not self.uses_token:
            return False
        if self.has_values or self.dynamic or self.own_client or self.writes("api_key_path"):
            return False
        if self.keeps_variable("OPENAI_API_BASE", "api_base"):
            return False
        for call in self.calls:
            method, arguments = method_for(call.symbol), call.arguments()
            given = {*arguments.named, *spread(self._project, arguments.mappings).entries}
            needs_deployment = method is not None and method.path.endswith(
                ("completions.create", "embeddings.create")
            )
            if method is None or method.is_async:
                return False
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
            or "api_base" in self._mapping_settings
        )

    @cached_property
    def builds_clients(self) -> bool:
        return self.mode == "routed" or bool(self.own_client)

    @cached_property
    def has_client_objects(self) -> bool:
        methods = (method_for(site.symbol) for site in (*self.calls, *self.values))
        return self.builds_clients or any(method and method.is_async for method in methods)

    @cached_property
    def error_files(self) -> set[str]:
        named = (site for site in self._project.sites if site.symbol and site.op != "import")
        return {site.path for site in named if names.area(site.symbol or "") == "error"}

    @cached_property
    def handles_failures(self) -> bool:
        """Whether the project reacts to a failed request, which the library would now retry."""
        if self._project.options["library_retries"]:
            return False
        return bool(self.values or self.error_files) or any(map(self._is_guarded, self.calls))

    def handles_failure_of(self, site: Site) -> bool:
        """The same for one call, so that a script is not changed for another script's sake."""
        if not self.handles_failures:
            return False
        if site.op != "call" or site.path in self._near_error_files:
            return True
        return self._is_guarded(site)

    @cached_property
    def _near_error_files(self) -> set[str]:
        imported = self._project.imported_by
        near = {path for source in self.error_files for _, path in imported(source)}
        callers = {call.path for call in self.calls}
        near |= {p for p in callers if any(path in self.error_files for _, path in imported(p))}
        return near | self.error_files

    def _is_guarded(self, call: Site) -> bool:
        broad = ("builtins.Exception", "builtins.BaseException", "openai.")
        if any(
            name.startswith(broad)
            for found in self._project.handlers(call.node)
            for name in found.names
        ):
            return True
        functions = [function_of(call.node)]
        for function in filter(None, functions):
            decorators = getattr(function, "decorator_list", ())
            for decorator in (last_name(getattr(d, "func", d)).lower() for d in decorators):
                if any(word in decorator for word in _RETRY_NAMES):
                    return True
            callers = map(function_of, self._project.callers(function))
            functions += [caller for caller in callers if caller not in functions]
        return False
