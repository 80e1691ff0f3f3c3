"""What the `errors` table of pack.yaml cannot say: a missing key, and errors without a status."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from functools import cached_property

from regraft.api import (
    Code,
    Edit,
    Errors,
    Missed,
    Project,
    Site,
    is_test,
    last_name,
    load_helper,
    parent,
    text_of,
)
from regraft_openai import names
from regraft_openai.client.choice import Clients
from regraft_openai.client.keys import Keys
from regraft_openai.client.settings import Settings
from regraft_openai.errors import codes, wording
from regraft_openai.errors.codes import Failures

NO_KEY = "no key"
_TAKE_A_TYPE_ERROR = ("builtins.TypeError", "builtins.Exception", "builtins.BaseException")


class OpenAIErrors(Errors):
    def __init__(self, project: Project) -> None:
        super().__init__(project)
        self.exact = project.options["exact_errors"]

    def requests(self, node: ast.AST | None) -> list[Site]:
        """The whole project moves at once, so nothing needs to be joined to a handler."""
        settings = self.project.decide(Settings)
        return [] if node or settings.holds_classes else settings.requests

    def missed(self, node: ast.AST, failures: Failures) -> Missed | None:
        """A missing key was an `AuthenticationError`, and is now a `TypeError`."""
        project = self.project
        if not isinstance(node, ast.ExceptHandler) or NO_KEY not in failures:
            return None
        heir = next(filter(self._takes_type_error, getattr(parent(node), "handlers", ())), None)
        if heir is node or (heir and _dump(heir) == _dump(node)):
            return None
        calls = project.sites_under(node, call=names.METHODS)
        if "stream" in failures:  # A client object raises the base class, which this clause names.
            calls = list(filter(project.decide(Clients).is_by_module, calls))
        if not calls or not project.decide(Keys).may_be_missing:
            return None
        return Missed(("*", load_helper(wording.HELPERS, "missing_key"), "()"))

    def new_attribute(self, error: Code, name: str, sure: bool) -> Code:
        if name.endswith("_message"):
            return wording.message(self.project, error, sure)
        return super().new_attribute(error, name, sure)

    def other_use(self, error: ast.AST) -> Edit | None:
        project, read = self.project, parent(error) or error
        name = getattr(read, "attr", None)
        if isinstance(read, ast.Call) and last_name(read.func) == "getattr":
            name = text_of(read.args[1])
        is_code = name == "code" and not isinstance(getattr(read, "ctx", None), ast.Store)
        if is_code and not project.sites_at(read) and codes.is_acted_on(project, read):
            return (
                None
                if self.has_own_codes
                else codes.as_before(read, project.text(error), {"other"})
            )
        # A test that catches everything is about the errors that it brings on itself.
        return (
            None if is_test(project.path(error)) else wording.searched_text(project, error, False)
        )

    @cached_property
    def has_own_codes(self) -> bool:
        """Whether the project builds an error whose `code` a test of the status would hide."""
        built = (s for s in self.project.sites_for(call=names.ERRORS) if s.arguments().get("code"))
        return not self.failures(site.symbol for site in built) <= codes.HAD_CODE

    def failures(self, symbols: Iterable[str | None]) -> Failures:
        """What errors of these old classes were raised for."""
        classes = [self.old_class(symbol and names.canonical(symbol)) for symbol in symbols]
        found = {failure for cls in classes for failure in (cls.before if cls else ["other"])}
        return found if self.project.decide(Keys).may_be_missing else found - {NO_KEY}

    def _takes_type_error(self, clause: ast.ExceptHandler) -> bool:
        named = map(self.project.name, ast.walk(clause.type)) if clause.type else _TAKE_A_TYPE_ERROR
        return any(name in _TAKE_A_TYPE_ERROR for name in named)


def _dump(clause: ast.ExceptHandler) -> list[str | None]:
    return [clause.name, *map(ast.dump, clause.body)]
