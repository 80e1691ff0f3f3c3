"""Moves a program from old error classes to new ones, so that each handler keeps its failures."""

from __future__ import annotations

import ast
from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from regraft.api.answers import Hold
from regraft.edit import changes as edit
from regraft.edit.code import Code, Import, joined
from regraft.edit.templates import code
from regraft.flow.models.web import registering
from regraft.source.expressions import call_taking, last_name
from regraft.source.outline import function_of, parent
from regraft.toolkit.errors import attributes, handlers, takers
from regraft.toolkit.errors.catchers import BROAD, class_names, union_around, union_members
from regraft.toolkit.errors.table import OTHER, ErrorClass, ErrorTable, Failures, as_tuple, spelt
from regraft.toolkit.exposure import is_reached_by_users

if TYPE_CHECKING:
    from regraft.api import Edit, Project, Site


class Missed(NamedTuple):
    """A failure that no class of the new library covers any more, and how to catch it.

    `classes` goes into an `except` clause's tuple. `test` is a template that tests the error `$e`.
    """

    classes: Code
    test: str | None = None


class Errors:
    """Carries out the `errors` table. Override the first five methods for what it cannot say."""

    warn_dead: str | None = None  # With it, a handler for a class with no failures is emptied.

    def __init__(self, project: Project, usable: Collection[str] | None = None) -> None:
        """`usable` names the new classes that can be relied on, if not all can."""
        self.project = project
        self._spec = next(r["errors"] for r in project.tables.spec["rules"] if "errors" in r)
        self._table = ErrorTable(self._spec, usable)
        listed = self._spec.get("attributes", {})
        self._attributes = {name: attributes.entry_for(new) for name, new in listed.items()}
        self.exact = True  # False leaves a grown class as it is, with the table's warning.

    def requests(self, node: ast.AST | None) -> list[Site]:
        """The uses that raise the errors which are named at `node`, or anywhere for None."""
        calls = self.project.sites_for(call="*")
        under = self.project.sites_under(node, call="*") if node else ()
        return [site for site in under or calls if site.symbol not in self._table.old]

    def is_shared(self, node: ast.AST) -> bool:
        """Whether other libraries raise the old classes here too, so that these must stay."""
        return False

    def missed(self, node: ast.AST, failures: Failures) -> Missed | None:
        """What a handler or a call at `node` needs to go on taking these failures."""
        return None

    def new_attribute(self, error: Code, name: str, sure: bool) -> Code:
        """What an old attribute held. `sure` says that the error has a status."""
        entry = self._attributes[name]
        return code(entry["read"] if sure else entry.get("unsure", entry["read"]), e=error)

    def other_use(self, error: ast.AST) -> Edit | None:
        """An edit for a use of a caught error that is not the read of a changed attribute."""
        return None

    def read_attribute(self, error: ast.AST, sure: bool, is_foreign: bool = False) -> Edit | None:
        """The edit for the read around an error. `is_foreign` if it may be another library's."""
        return attributes.read(self, error, sure, is_foreign)

    def rewrite_caught(self, site: Site) -> None:
        """Edits the uses of the errors that come of a request, or that an old class stands for."""
        if site.symbol not in self._table.old and (test := attributes.name_test(self, site)):
            message = "This compares the name of an error class that has been renamed or widened."
            raise self._hold(message, test)
        if site.symbol not in self._table.old and (call := attributes.rebuilding(self, site)):
            raise self._hold("The new classes cannot be built again from a message.", call)
        attributes.rewrite_caught(self, site)

    def old_class(self, name: str | None) -> ErrorClass | None:
        if name in BROAD:
            return ErrorClass(name, (), self._table.every, self._table.every | {OTHER})
        return self._table.old.get(name or "")

    def status_of(self, part: str) -> int:
        return int(self._table.parts[part]["of"])

    def _covered(self, classes: ast.AST) -> tuple[Failures, Failures]:
        """The failures that a class or a tuple of them took before, and takes after."""
        found = [self.old_class(name) for name in class_names(self.project, classes)]
        others = {OTHER} if None in found or self.is_shared(classes) else set()
        before = frozenset(f for cls in found if cls for f in cls.before)
        return before, frozenset(f for cls in found if cls for f in cls.after) | others

    def rewrite(self, site: Site) -> None:
        """The rule for any use of an old class but a call."""
        old = self.old_class(site.symbol)
        if site.op == "import":
            site.add(None if self.is_shared(site.node) else edit.drop_import(site.node))
        elif site.op == "escape":
            return
        elif old is not None and not old.before and site.op in ("catch", "read"):
            self._drop(site)
        elif old is None or not old.new or site.op not in ("catch", "read", "annotate"):
            raise self._hold()
        elif self._attributes.keys() & getattr(site.parent, "kwd_attrs", ()):
            raise self._hold("This `case` reads an attribute that has changed.")
        elif isinstance(site.node, ast.ExceptHandler):
            site.join(*self.requests(site.node))
            handlers.rewrite(self, site, site.node)
        else:
            above = site.parent
            classes = above if isinstance(above, (ast.Tuple, ast.List, ast.Set)) else site.node
            if isinstance(clause := parent(classes), ast.ExceptHandler):
                site.join(*self.project.sites_at(clause))
            else:
                site.join(*self.requests(site.node))
            if not handlers.names_statuses(self, clause):
                self._rename(site, old, classes)
            if old.after - old.before and self.exact:
                takers.refuse_sorting(self, site, classes)
            if site.op == "read" and (old.after - old.before or self.missed(site.node, old.before)):
                takers.narrow(self, site, union_around(classes))
        if self._attributes and site.op != "import":
            attributes.rewrite_caught(self, site)

    def _drop(self, site: Site) -> None:
        """No failure raised this class, so a handler for it has nothing left to catch."""
        call = call_taking(site.node)
        is_tested = isinstance(site.parent, ast.ExceptHandler) or (
            call and last_name(call.func) == "isinstance"
        )
        if site.op == "read" and isinstance(site.parent, (ast.Tuple, ast.List)):
            site.add(edit.remove_item(site.node))
        elif site.op == "read" and is_tested and self.warn_dead:
            site.add(edit.replace(site.node, "()"))
            site.warn(self.warn_dead)
        elif site.op == "read":
            raise self._hold()

    def _rename(self, site: Site, old: ErrorClass, classes: ast.AST) -> None:
        node, items = site.node, getattr(classes, "elts", [site.node])
        if site.op == "annotate" and len(old.new) > 1:
            common = self._table.narrowest(old.after, self._table.new)
            site.add(edit.replace(node, _spelt_like(site, node, common[0])))
            return
        listed = [self.old_class(self.project.name(item)) for item in items]
        earlier = {name for cls in listed[: items.index(node)] if cls for name in cls.new}
        names = [name for name in old.new if name not in earlier]
        new: list[Code] = [_spelt_like(site, node, name) for name in names]
        becomes_one = len(old.new) == 1 and all(cls and cls.new == old.new for cls in listed)
        if self.is_shared(node):
            new.insert(0, node)
        elif becomes_one and items[1:] and isinstance(parent(classes), ast.ExceptHandler):
            site.add(edit.replace(classes, _spelt_like(site, items[0], old.new[0])))
            return
        if names == [site.symbol] or new == [node]:
            return
        if not new:
            site.add(edit.remove_item(node))
        elif len(new) == 1 and _stays_in_its_package(site, names[0]):
            site.add(edit.rename(node, names[0]))
        elif len(new) == 1:
            site.add(edit.replace(node, new[0]))
        elif classes is not node:
            following = next(iter(items[items.index(node) + 1 :]), None)
            site.add(None if new[0] is node else edit.replace(node, new[0]))
            site.add(edit.add_item(classes, more, before=following) for more in new[1:])
        else:
            self._split(site, new)

    def _split(self, site: Site, new: list[Code]) -> None:
        """A class that stood alone has become several. A framework takes one at a time."""
        call = registering(site.node)
        function = parent(call) if call else None
        if call and isinstance(function, (ast.FunctionDef, ast.AsyncFunctionDef)):
            head = f"{self.project.text(call.func)}("
            site.add(edit.replace(site.node, new[0]))
            site.add(edit.add_decorator(function, [head, more, ")"], call) for more in new[1:])
        elif call or isinstance(site.parent, (ast.Compare, ast.Dict)):
            raise self._hold("It has become two classes.")
        elif union_members(site.parent):
            site.add(edit.replace(site.node, joined(new, " | ")))
        else:
            site.add(edit.replace(site.node, as_tuple(new)))

    def _hold(self, message: str | None = None, cause: ast.AST | None = None) -> Hold:
        return Hold(self._spec.get("refuse", "usage_unmapped"), message, cause=cause)

    def _widen(self, site: Site, cause: ast.AST | None = None) -> None:
        """Something here now takes more than it did."""
        if "warn" not in self._spec:
            raise self._hold(cause=cause)
        site.warn(self._spec["warn"])

    def _taken_further_out(self, node: ast.AST) -> Failures:
        """The failures that something took if they were raised at `node`, or that must be kept."""
        if "warn" not in self._spec or is_reached_by_users(self.project, function_of(node)):
            return self._table.every
        names = (name for catcher in self.project.catchers(node) for name in catcher.names)
        return frozenset(f for cls in map(self.old_class, names) if cls for f in cls.before)


def _stays_in_its_package(site: Site, name: str) -> bool:
    return (site.symbol or "").partition(".")[0] == name.rpartition(".")[0]


def _spelt_like(site: Site, node: ast.AST, name: str) -> Code:
    """A class from elsewhere is written through its module, as `ClientError` alone says little."""
    module, _, last = name.rpartition(".")
    is_bare = isinstance(node, ast.Name) and _stays_in_its_package(site, name)
    return Import(module, last) if is_bare else code(spelt(name))
