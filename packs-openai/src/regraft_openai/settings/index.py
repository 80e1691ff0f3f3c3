"""Looks up the project's calls, its settings, and the variables that it names."""

from __future__ import annotations

import ast
import re
from functools import cached_property
from typing import NamedTuple

from regraft.api import (
    Project,
    Site,
    block_of,
    function_of,
    parent,
    statement_of,
)
from regraft_openai import names
from regraft_openai.calls.methods import RESOURCES, method_for
from regraft_openai.syntax import ENVIRONMENT_READS, assigned_value, is_filled, text_of

_TYPE_TESTS = ("builtins.isinstance", "builtins.hasattr", "typing.cast")
_MAX_WRITES = 20  # Looking at fewer only adds a fallback that is not needed.


class Passed(NamedTuple):
    """What all the calls of one method are given."""

    keywords: set[str]
    by_position: bool
    unnamed: bool  # Something by position, or spread.


class Index:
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
    def is_faked(self) -> bool:
        return any(op in ("string", "write") and method_for(name) for name, op in self._by_use)

    @cached_property
    def is_mocked(self) -> bool:
        """Whether a test replaces a method, a class or the whole module."""
        patched = (name for name, op in self._by_use if name and op in ("string", "write"))
        return any(names.area(name) in ("module", "resource") for name in patched)

    @cached_property
    def mentions_azure_variables(self) -> bool:
        return self.mentions(r"\bAZURE_OPENAI_(ENDPOINT|API_KEY|AD_TOKEN)\b", "AZURE_OPENAI_")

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
        near = [w for place in places for w in self._setters.get((setting, place), ())]
        anywhere = self._setters.get((setting, None), [])[:_MAX_WRITES]
        return any(self._project.runs_before(node, site.node) for node in near + anywhere)

    @cached_property
    def _setters(self) -> dict[tuple[str, object], list[ast.AST]]:
        """The writes, and each `if` whose branches both write. By setting, and by the function or
        else the file that holds them, or None for all."""
        found: dict[tuple[str, object], list[ast.AST]] = {}
        blocks: set[tuple[str, ast.AST]] = set()
        for site in self._project.sites:
            if site.op == "write" and site.symbol:
                setting, statement = names.head(site.symbol), statement_of(site.node)
                nodes, fork = [site.node], parent(statement)
                blocks.add((setting, block_of(statement)[0]))
                if isinstance(fork, ast.If) and statement in fork.orelse:
                    nodes += [fork] * ((setting, fork.body[0]) in blocks)
                for place in (function_of(site.node) or site.path, None):
                    found.setdefault((setting, place), []).extend(nodes)
        return found

    def is_set_beside(self, setting: str, site: Site) -> bool:
        """Whether the block that holds a site also writes a setting."""
        block = block_of(statement_of(site.node))
        near = self._setters.get((setting, function_of(site.node) or site.path), ())
        return any(statement_of(node) in block for node in near)

    def keeps_variable(self, variable: str, setting: str) -> bool:
        """Whether an old variable may be in use, and the code does not always override it."""
        if variable not in self._kept:
            users = [*self.calls, *self.values, *self.reads(setting)]
            named = self._project.options["old_variables"]
            named = named or self.mentions(rf"\b{variable}\b", variable)
            copies = self._copies(variable, setting)
            self._kept[variable] = named and not all(
                self.is_set_before(setting, user)
                or any(self._project.runs_before(copy, user.node) for copy in copies)
                for user in users
            )
        return self._kept[variable]

    def _copies(self, variable: str, setting: str) -> list[ast.AST]:
        """Each `if` by which the project itself gives a setting the variable's value."""
        values = (assigned_value(write.node) for write in self.writes(setting)[:_MAX_WRITES])
        return [
            parent(statement_of(value)) or value
            for value in values
            if value and is_filled(value) and _is_read_from(self._project, value, variable)
        ]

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
    def holds_resources(self) -> bool:
        return any(self.uses(f"openai.{name}", "read") for name in RESOURCES) and not self.is_faked

    @cached_property
    def loses_resources(self) -> bool:
        """Whether a class such as `ChatCompletion` goes to code that we cannot see."""
        escapes = (site for name in RESOURCES for site in self.uses(f"openai.{name}", "escape"))
        leaving = (site for site in escapes if site.member in ("argument", "return", "store"))
        return self.holds_resources and any(site.via not in _TYPE_TESTS for site in leaving)


def _is_read_from(project: Project, value: ast.AST, variable: str) -> bool:
    origins = project.origins(value)
    reads = [origin.node for origin in origins if origin.name in ENVIRONMENT_READS]
    named = {text_of(next(iter(getattr(read, "args", ())), None)) for read in reads}
    others = (origin for origin in origins if origin.node not in reads)
    return named == {variable} and all(o.is_none or text_of(o.node) == "" for o in others)
