"""The client that a call goes through: the module's own, unless that cannot serve."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from regraft.api import Code, Helper, Project, Site, code, is_test, joined
from regraft_openai.calls.methods import method_for
from regraft_openai.settings import transport
from regraft_openai.settings.keys import Keys
from regraft_openai.settings.replies import needs_check
from regraft_openai.settings.survey import Survey
from regraft_openai.settings.timing import Timing, sharing_a_process
from regraft_openai.syntax import OPENAI, is_text

_NEW_NAMES = {"api_key": "api_key", "api_base": "base_url", "organization": "organization"}
_CATCH_ALL = ("builtins.Exception", "builtins.BaseException")


class Clients:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._survey = project.decide(Survey)
        self._keys = project.decide(Keys)
        self._accessors: dict[tuple[bool, bool], Helper] = {}

    def for_call(
        self,
        site: Site,
        is_async: bool,
        settings: Mapping[str, Code],
        mappings: Sequence[Code] = (),
    ) -> tuple[Code, ...]:
        """`settings` are the call's own, and `mappings` may hold more of them."""
        routed = self._is_routed(site)
        special = routed or mappings or self._needs_more_than_settings
        if not (is_async or settings or special or site in self.for_missing_key):
            return (OPENAI,)
        simple = not (special or self._survey.writes("proxy") or self._has_key_file)
        alone = self._users[is_async] == 1 and not (is_async and self._can_share(is_async))
        if simple and (alone or (settings and not is_async)):
            return self._inline(is_async, settings)
        if (is_async, routed) not in self._accessors:
            self._accessors[is_async, routed] = self._accessor(is_async, routed)
        given: list[Code] = [(f"{name}=", value) for name, value in settings.items()]
        given += [("**", mapping) for mapping in mappings]
        return self._accessors[is_async, routed], "(", joined(given), ")"

    def is_by_module(self, call: Site) -> bool:
        method = method_for(call.symbol)
        if call in self._survey.own_client or (method and method.is_async):
            return False
        return self.for_call(call, False, {}) == (OPENAI,)

    @cached_property
    def for_all_calls(self) -> bool:
        return self._survey.mode == "routed" or self._needs_more_than_settings

    @cached_property
    def is_everywhere(self) -> bool:
        """Whether no call at all goes through the module's own client."""
        return self.for_all_calls and (self._survey.mode != "routed" or self._near_azure is None)

    @cached_property
    def is_one_for_all(self) -> bool:
        return self.is_everywhere and not self._users[True]

    @cached_property
    def reads_old_variables(self) -> bool:
        """Whether the accessors can read them. The old library did so only as it was imported."""
        if not self.is_everywhere:
            return False
        written = r"""environ\[.OPENAI_(API_BASE|ORGANIZATION).\] *=[^=]"""
        found = (self._project.mentioning(f"environ[{quote}OPENAI_") for quote in "\"'")
        paths = (path for group in found for path in group if not is_test(path))
        texts = map(self._project.module, paths)
        if any(module and re.search(written, self._project.text(module)) for module in texts):
            return False
        return all(map(is_test, self._project.mentioning("load_dotenv(")))

    @cached_property
    def builds_sync(self) -> bool:
        return self.for_all_calls or bool(self._survey.own_client or self.for_missing_key)

    @cached_property
    def uses_module_client(self) -> bool:
        uses = len(self._survey.calls) + len(self._survey.values)
        return not self.is_everywhere and (not uses or uses > self._users[True])

    @cached_property
    def builds_any(self) -> bool:
        return self.builds_sync or bool(self._users[True])

    @cached_property
    def for_missing_key(self) -> set[Site]:
        """The calls whose `except OpenAIError` took a missing key. A client object still raises
        that class, where the module's own raises a `TypeError`."""
        survey, project = self._survey, self._project
        if not project.options["exact_errors"] or survey.mode == "azure" or survey.is_mocked:
            return set()
        if not self._keys.is_handled or not self._keys.may_be_missing:
            return set()
        return {call for call in survey.calls if _meets_base_class_first(call)}

    @cached_property
    def _needs_more_than_settings(self) -> bool:
        project = self._project
        if self._survey.mode == "azure":
            return False
        changed = bool(project.decide(transport.certificate_variables))
        return changed or project.decide(needs_check) or self._keys.needs_placeholder_in_client

    @cached_property
    def _users(self) -> dict[bool, int]:
        """How many uses need a client object with the module's settings, by being async."""
        methods = [method_for(s.symbol) for s in (*self._survey.calls, *self._survey.values)]
        waiting = sum(bool(method and method.is_async) for method in methods)
        return {True: waiting, False: len(self.for_missing_key)}

    def _is_routed(self, site: Site) -> bool:
        paths = self._near_azure if self._survey.mode == "routed" else set()
        return paths is None or site.path in paths

    @cached_property
    def _near_azure(self) -> set[str] | None:
        survey = self._survey
        if survey.type_from_calls or survey.type_from_environment or survey.own_client:
            return None
        return sharing_a_process(self._project, {write.path for write in survey.azure_writes})

    @cached_property
    def _has_key_file(self) -> bool:
        kept = self._survey.keeps_variable("OPENAI_API_KEY_PATH", "api_key_path")
        return kept or bool(self._survey.writes("api_key_path"))

    def _can_share(self, is_async: bool) -> bool:
        survey = self._survey
        if survey.call_settings or self._has_key_file or not survey.is_settled:
            return False
        return not is_async or self._project.decide(Timing).has_one_event_loop()

    def _is_set(self, setting: str) -> bool:
        survey = self._survey
        if setting == "api_key":
            return self._has_key_file or bool(survey.writes(setting) or survey.is_mocked)
        return bool(survey.writes(setting)) or survey.keeps_variable(
            f"OPENAI_{setting.upper()}", setting
        )

    def _inline(self, is_async: bool, settings: Mapping[str, Code]) -> tuple[Code, ...]:
        arguments: list[Code] = []
        for old, new in _NEW_NAMES.items():
            own = settings.get(old)
            choices: list[Code] = [own] if own else []
            if not (isinstance(own, ast.AST) and is_text(self._project, own)):
                choices += [self._current(old)] if self._is_set(old) else []
            if choices:
                arguments.append((f"{new}=", joined(choices, " or ")))
        arguments += self._options(is_async)
        return OPENAI, f".{'Async' * is_async}OpenAI(", joined(arguments), ")"

    def _current(self, setting: str) -> Code:
        """The module's value of a setting."""
        if setting != "api_key":
            variable = f"OPENAI_{setting.upper()}"
            kept = setting in _NEW_NAMES and self._survey.keeps_variable(variable, setting)
            fallback = f' or ${{os}}.environ.get("{variable}")' * (
                kept and self.reads_old_variables
            )
            return code(f"${{openai}}.{_NEW_NAMES.get(setting, setting)}{fallback}")
        key = "${openai}.api_key"
        if self._has_key_file:
            key = f"({key}() if callable({key}) else {key})"
        elif self._keys.needs_placeholder_in_client:
            key = f'("EMPTY" if {key} == "" else {key})'
        if self._survey.is_faked:  # A test that fakes the calls need have no key.
            return code(key + ' or ${os}.environ.get("OPENAI_API_KEY", "unset")')
        return code(key + ' or ${os}.environ.get("OPENAI_API_KEY")' * self._azure_lacks_key)

    @cached_property
    def _azure_lacks_key(self) -> bool:
        """An Azure client does not read `OPENAI_API_KEY` by itself."""
        survey = self._survey
        if survey.type_from_calls or survey.type_from_environment:
            return True
        return not all(
            survey.is_set_beside("api_key", write) or survey.is_set_before("api_key", write)
            for write in survey.azure_writes
        )

    def _options(self, is_async: bool) -> list[Code]:
        project = self._project
        options: list[Code] = [] if project.options["library_retries"] else ["max_retries=0"]
        proxy = project.decide(transport.current_proxy)
        if self._survey.writes("proxy") and proxy is None:
            options.append(("http_client=", OPENAI, ".http_client"))
        elif client := transport.http_client(project, is_async, proxy):
            options.append(("http_client=", client))
        return options

    def _accessor(self, is_async: bool, routed: bool) -> Helper:
        survey, flavour = self._survey, "Async" if is_async else ""
        values: dict[str, Code] = {}
        for old in (*_NEW_NAMES, "api_type", "api_version"):
            choices: list[Code] = [f'settings.get("{old}")'] * (old in survey.call_settings)
            if self._is_set(old) or (routed and old != "organization"):
                choices.append(self._current(old))
            if choices:
                values[old] = joined(choices, " or ")
        options = self._options(is_async)
        options[:0] = (
            [("organization=", values["organization"])] if "organization" in values else []
        )
        if routed:
            lines = self._routing(flavour, values, options)
        else:
            given = [
                (f"{_NEW_NAMES[n]}=", values[n]) for n in ("api_key", "api_base") if n in values
            ]
            lines = [_returned(f"{flavour}OpenAI", [*given, *options])]
        name = "async_openai_client" if is_async else "openai_client"
        source = code(
            "${cache}def $name($parameters) -> ${openai}.$cls:\n    $body\n",
            cache=code("@${functools.lru_cache}\n") if self._can_share(is_async) else "",
            name=name,
            parameters=code("**settings: ${typing.Any}") if survey.call_settings else "",
            cls=f"{flavour}OpenAI",
            body=joined(lines, "\n    "),
        )
        return Helper(name, source, native=True)

    def _routing(self, flavour: str, values: dict[str, Code], options: list[Code]) -> list[Code]:
        survey = self._survey
        types = {survey.written_text(write) or "" for write in survey.azure_writes}
        is_open = survey.type_from_calls or survey.type_from_environment
        lines: list[Code] = ['"""The module\'s own client would keep its first endpoint."""']
        for name in ("api_key", "api_base"):  # Each is needed twice.
            if any(isinstance(part, str) and " or " in part for part in joined([values[name]])):
                lines.append((f"{_NEW_NAMES[name]} = ", values[name]))
                values[name] = _NEW_NAMES[name]
        if options:
            lines.append(("options = dict(", joined(options), ")"))
            options = ["**options"]
        kind, version = values["api_type"], values["api_version"]
        key: Code = ("api_key=", values["api_key"])
        plain = _returned(f"{flavour}OpenAI", [key, ("base_url=", values["api_base"]), *options])
        if is_open or not types <= {"azure", "azure_ad"}:
            lines.append(("api_type = str(", kind, ").lower()"))
            kind, types, version = "api_type", {"azure", "azure_ad"}, (version, ' or "2023-05-15"')
            test: Code = 'not api_type.startswith("azure")'
        else:
            if "api_type" in survey.call_settings:
                lines.append(("api_type = ", kind))
                kind = "api_type"
            test = (
                kind,
                ' not in ("azure", "azure_ad")' if len(types) > 1 else f' != "{min(types)}"',
            )
        lines.append(("if ", test, ":\n        ", plain))
        keys: list[Code] = [key, *options]
        if len(types) > 1:
            field = ('"api_key" if ', kind, ' == "azure" else "azure_ad_token"')
            stored = ("options[", field, "] = ", values["api_key"])
            lines.append(
                stored if options else ("options = {", field, ": ", values["api_key"], "}")
            )
            keys = ["**options"]
        elif types == {"azure_ad"}:
            keys[0] = ("azure_ad_token=", values["api_key"])
        if version is not values["api_version"]:
            lines.append(("version = ", version))
            version = "version"
        # `str` keeps a None from selecting the endpoint in AZURE_OPENAI_ENDPOINT.
        where = [("azure_endpoint=str(", values["api_base"], ")"), ("api_version=", version)]
        return [*lines, _returned(f"{flavour}AzureOpenAI", [*where, *keys])]


def _returned(cls: str, arguments: list[Code]) -> Code:
    return "return ", OPENAI, f".{cls}(", joined(arguments), ")"


def _meets_base_class_first(call: Site) -> bool:
    for handler in call.project.handlers(call.node):
        if any(
            name.endswith(".AuthenticationError") or name in _CATCH_ALL for name in handler.names
        ):
            return False
        if any(name.endswith(".OpenAIError") for name in handler.names):
            return True
    return False
