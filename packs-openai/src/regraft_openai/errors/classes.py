"""What the `errors` table of pack.yaml cannot say: a missing key, and errors without a status."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Set
from functools import cached_property

from regraft.api import (
    Code,
    Edit,
    Errors,
    Missed,
    Project,
    Site,
    code,
    edit,
    is_only_shown,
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
from regraft_openai.errors import wording

Failures = Set[int | str]
NO_KEY = "no key"
HAD_CODE = {400, 404}  # On any other status `error.code` was None, and is now filled in.
_TAKE_A_TYPE_ERROR = ("builtins.TypeError", "builtins.Exception", "builtins.BaseException")


class OpenAIErrors(Errors):
    warn_dead = "openai_dead_handler"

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
        if not calls or not project.decide(Keys).may_be_missing_at(calls):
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
        is_read = not isinstance(getattr(read, "ctx", None), ast.Store)
        if name == "code" and is_read and not project.sites_at(read) and self.acts_on_code(read):
            return None if self.has_own_codes else self.old_code(read, error, {"other"})
        if is_test(project.path(error)):
            return None  # A test that catches everything is about errors that it brings on itself.
        return wording.searched_text(project, error, sure=False)

    def acts_on_code(self, read: ast.AST) -> bool:
        return self.exact and not is_only_shown(self.project, read)

    def old_code(self, read: ast.AST, error: ast.AST, failures: Failures) -> Edit:
        """`read` is `error.code` or `getattr(error, "code", ...)`."""
        status = "$e.status_code" if have_status(failures) else 'getattr($e, "status_code", None)'
        new = f"$e.code if {status} in (400, 404) else None"
        if "other" in failures:
            own = "$read" if isinstance(read, ast.Call) else 'getattr($e, "code", None)'
            is_ours = "isinstance($e, ${openai}.APIError)"
            new = f"None if {is_ours} and {status} not in (400, 404) else {own}"
        return edit.replace(read, code(new, e=self.project.text(error), read=read))

    @cached_property
    def has_own_codes(self) -> bool:
        """Whether the project builds an error whose `code` a test of the status would hide."""
        built = (s for s in self.project.sites_for(call=names.ERRORS) if s.arguments().get("code"))
        return not self.failures(site.symbol for site in built) <= HAD_CODE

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


def have_status(failures: Failures, below: int = 600) -> bool:
    return all(isinstance(failure, int) and failure < below for failure in failures)
