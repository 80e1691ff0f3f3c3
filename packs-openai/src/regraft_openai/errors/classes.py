"""What the `errors` table of pack.yaml cannot say: a missing key, and errors without a status."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Set

from regraft.api import Errors, Missed, Project, Site, load_helper, parent
from regraft_openai import names
from regraft_openai.client.choice import Clients
from regraft_openai.client.keys import Keys
from regraft_openai.client.settings import Settings

Failures = Set[int | str]
NO_KEY = "no key"
HELPERS = "regraft_openai.helpers.errors"
_TAKE_A_TYPE_ERROR = ("builtins.TypeError", "builtins.Exception", "builtins.BaseException")


def have_status(failures: Failures, below: int = 600) -> bool:
    return all(isinstance(failure, int) and failure < below for failure in failures)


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
        return Missed(("*", load_helper(HELPERS, "missing_key"), "()"))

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
