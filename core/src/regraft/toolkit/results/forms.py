"""Chooses what each result becomes: the new object, a plain dict, or a record that is both.

Results that meet in one variable share a form, and what is read from a dict is a dict in turn.
Each starts as an object and is raised only as far as its uses require.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable
from enum import IntEnum
from typing import TYPE_CHECKING

from regraft.source.files.paths import is_test
from regraft.source.outline import function_of, parent
from regraft.toolkit.memory import reachable, remembered
from regraft.toolkit.results.usage import (
    Usage,
    catcher,
    field_of,
    gives_none,
    has_default,
    is_parsed_again,
    is_passed_on,
    is_unused,
    usage_of,
)
from regraft.toolkit.shapes import DATA
from regraft.toolkit.syntax import is_none

if TYPE_CHECKING:
    from regraft.api import Project, Site
    from regraft.toolkit.results.values import Values

_Value = tuple[ast.AST, bool]


class Form(IntEnum):
    OBJECT = 0
    DICT = 1
    RECORD = 2


class Forms:
    def __init__(self, values: Values, faked: Collection[str]) -> None:
        self._project = project = values.project
        self._values = values
        self._spec = project.tables.spec.get("results", {})
        self._leaders: dict[_Value, _Value] = {}
        self._forms: dict[_Value, Form] = {}
        self._usages: dict[Site, Usage] = {}
        self._demands: dict[tuple[Site, Form, Form], Form] = {}
        self.uses = [site for site in project.sites if values.sources(site)]
        for site in self.uses:
            first = self._leader(values.sources(site)[0])
            for other in project.sites_at(site.node):
                for source in values.sources(other) if other.receiver is site.receiver else ():
                    self._leaders[self._leader(source)] = first
        changes = (site for site in self.uses if self._may_change(site))
        # Those whose value is changed in place, which their own receiver must see.
        self._changed = set(
            reachable(changes, lambda site: (s for s in site.producers if s.kind != DATA))
        )
        self._settle()
        self._prefer_dicts()
        self._respect_fakes(faked)
        self._respect_replaced_functions()

    def made(self, site: Site) -> Form:
        return self._forms.get(self._leader(site), Form.OBJECT)

    def received(self, site: Site) -> Form:
        return self.made(self._values.sources(site)[0])

    def usage(self, site: Site) -> Usage:
        if site not in self._usages:
            found = self._own_usage(site)
            # Results of several shapes can meet at one key, which only some have as a field.
            if found is Usage.KEY and Usage.MAPPING in map(self._own_usage, self._twins(site)):
                found = Usage.MAPPING
            if found is Usage.UNSEEN and self._spec.get("read_by") == "key":
                found = Usage.MAPPING
            if found is Usage.PRINT and "to_json" not in self._spec:
                found = Usage.MAPPING
            self._usages[site] = found
        return self._usages[site]

    def _own_usage(self, site: Site) -> Usage:
        may_lack = site.op == "index" and self._values.may_lack(site)
        return usage_of(site, self._values.may_stream(site), may_lack)

    def _twins(self, site: Site) -> list[Site]:
        beside = (other for other in self._project.sites_at(site.node) if other is not site)
        return [other for other in beside if other.op == site.op and self._values.sources(other)]

    def needs_absence(self, site: Site) -> bool:
        """Whether an attribute read relies on a field being absent, where it is now None."""
        if has_default(site):
            known, default = field_of(site), getattr(site.node, "args", [None])[-1]
            return bool(known and known.optional) and not (is_none(default) or gives_none(site))
        may_lack = self._values.may_lack(site)
        return may_lack and catcher(self._project, site.node, "AttributeError") is not None

    def _may_change(self, site: Site) -> bool:
        return site.op in ("write", "write_index", "call") and self.usage(site) is Usage.CHANGE

    def _leader(self, site: Site) -> _Value:
        # `for chunk in create()` has two sites at one node, which make different things.
        value = site.node, site.op == "iterate"
        while (above := self._leaders.get(value, value)) != value:
            self._leaders[value] = self._leaders.get(above, above)  # Halves the next walk.
            value = above
        return value

    def _raise(self, site: Site, form: Form) -> bool:
        if form <= self.made(site):
            return False
        self._forms[self._leader(site)] = form
        return True

    def _settle(self) -> None:
        """Records spread first, since no question need be asked of a use that gets one."""
        sources = self._values.sources
        while True:
            if sum(self._raise(site, self._least(site)) for site in self._values.makers):
                continue
            open_ = (site for site in self.uses if self.received(site) is not Form.RECORD)
            if not sum(self._raise(sources(site)[0], self._demand(site)) for site in open_):
                return

    def _least(self, site: Site) -> Form:
        """The simplest form in which a site can make its value."""
        values = self._values
        if site not in values.streams:
            inherited = self.received(site) if values.sources(site) else Form.OBJECT
            if inherited or site.makes == DATA or not values.sources(site):
                return max(inherited, Form(site.makes == DATA))
            how = self.usage(site)
            return Form(
                self.needs_absence(site) if how is Usage.ATTRIBUTE else how is Usage.MAPPING
            )
        if site in values.wrapped:
            return Form.RECORD
        if not self.made(site):
            return Form.OBJECT
        # `.to_dict()` can follow a call only if that surely gives one object.
        method = values.method(site)
        pending = method and method.awaited and not isinstance(site.parent, ast.Await)
        unsure = len(values.streams[site]) > 1 or len(values.texts[site]) > 1
        beside = (other for other in self._project.sites_at(site.node) if other is not site)
        shared = any(other.op == "call" and not other.symbol for other in beside)
        return (
            Form.RECORD if pending or unsure or shared or site.via or site.rivals else Form.OBJECT
        )

    def _demand(self, site: Site) -> Form:
        """The simplest form in which a site can take its receiver."""
        made = self.made(site) if site in self._values.makers else Form.OBJECT
        state = site, self.received(site), made
        if state not in self._demands:
            self._demands[state] = made if made is Form.RECORD else self._demand_given(*state)
        return self._demands[state]

    def _demand_given(self, site: Site, now: Form, made: Form) -> Form:
        how, values = self.usage(site), self._values
        if how is Usage.UNSEEN and self._project.helpers and not is_unused(site):
            return Form.RECORD
        if how is Usage.PRINT and not values.is_one_object(site) and is_parsed_again(site):
            return Form.RECORD
        is_compared = isinstance(parent(site.parent or site.node), ast.Compare)
        if now and site.via == "builtins.type" and is_compared and site.kind in values.shapes:
            return Form.RECORD  # `type(result) is dict` was false.
        if site in self._changed:
            is_plain = isinstance(site.node, ast.Attribute) and not values.may_be_other(site)
            return Form.RECORD if site.op == "write" and not is_plain else Form.DICT
        if site.op == "read" and not self._spec.get("attributes", {}).get(site.member or "", True):
            return Form.OBJECT  # It was no key, so the form does not matter.
        if how is Usage.ATTRIBUTE:
            if not now and (not made or site.makes == DATA) and not self.needs_absence(site):
                return Form.OBJECT
            if self._must_stay_attribute(site):
                return Form.RECORD
            return Form(has_default(site) and values.may_be_none(site))
        if now:
            return now
        if how in (Usage.MAPPING, Usage.UNSEEN):
            if is_passed_on(site):
                return Form.DICT
            direct = site.op in ("index", "call") and site.kind in values.shapes
            return Form(
                not ((direct and not values.may_be_other(site)) or values.is_one_object(site))
            )
        if how is Usage.KEY:
            return Form(values.may_be_other(site))
        convertible = made and site.op == "index" and site.member is None
        return Form.OBJECT if convertible and not values.may_be_other(site) else made

    def _must_stay_attribute(self, site: Site) -> bool:
        if site.via or isinstance(site.parent, ast.AugAssign) or self._values.may_be_other(site):
            return True
        if has_default(site):
            return bool(site.others)
        if field_of(site) and not self._values.may_lack(site):
            return False
        before = catcher(self._project, site.node, "AttributeError")
        return before is not catcher(self._project, site.node, "KeyError")

    def _prefer_dicts(self) -> None:
        """One `.to_dict()` where a value is made reads better than one at each of its uses."""
        counts: dict[_Value, set[ast.AST]] = {}
        for site in self.uses:
            if not self.received(site) and self.usage(site) is Usage.MAPPING:
                counts.setdefault(self._leader(self._values.sources(site)[0]), set()).add(site.node)
        before = dict(self._forms)
        for site in self._values.makers:
            if len(counts.get(self._leader(site), ())) > 1 and self._suits_a_dict(site):
                self._raise(site, Form.DICT)
        if self._forms != before:
            self._settle()
        if any(f is Form.RECORD and before.get(n) is not f for n, f in self._forms.items()):
            self._forms = before

    def _suits_a_dict(self, site: Site) -> bool:
        variants = {*self._values.streams.get(site, ()), *self._values.texts.get(site, ())}
        return len(variants) < 2 and Usage.ATTRIBUTE not in self._usages_from(site.consumers)

    def _usages_from(self, sites: Iterable[Site]) -> set[Usage]:
        return set(map(self.usage, self._uses_from(sites)))

    def _uses_from(self, sites: Iterable[Site]) -> list[Site]:
        return list(filter(self._values.sources, reachable(sites, lambda site: site.consumers)))

    def _respect_fakes(self, faked: Collection[str]) -> None:
        """A fake that we cannot convert keeps working only if no use of its value changes."""
        calls = [c for c in self._values.streams if c.symbol in faked and c in self._values.makers]
        for call in calls:
            if self.made(call) or any(map(self._is_rewritten, self._uses_from(call.consumers))):
                self._raise(call, Form.RECORD)
        if calls:
            self._settle()

    def _is_rewritten(self, site: Site) -> bool:
        if self.usage(site) is Usage.ATTRIBUTE:
            return self.needs_absence(site) or bool(site.makes and self.made(site))
        return self.usage(site) is not Usage.ANY

    def _respect_replaced_functions(self) -> None:
        """What a test returns in a function's place must suit the callers, as they are written."""
        project, raised = self._project, False
        for site in self.uses:
            if site.member != "return" or self.received(site) is Form.RECORD:
                continue
            if not _is_replaced(project, getattr(function_of(site.node), "name", "")):
                continue
            source, later = self._values.sources(site)[0], set(project.reaches(site.node))
            hows = self._usages_from(use for use in source.consumers if use.receiver in later)
            if hows & {Usage.KEY, Usage.MAPPING, Usage.PRINT} or self.made(source):
                both = hows & {Usage.ATTRIBUTE, Usage.PRINT}
                raised |= self._raise(source, Form.RECORD if both else Form.DICT)
        if raised:
            self._settle()


@remembered
def _is_replaced(project: Project, function: str) -> bool:
    """Whether a test patches or assigns to a function of this name."""
    tests = filter(is_test, project.mentioning(function)) if function else ()
    patched = rf"""(patch|object|setattr)\([^)]*["'.]{function}["']"""
    assigned = rf"\.{function}( *=[^=]|\.return_value|\.side_effect)"
    texts = (project._sources.tree.read(path) or b"" for path in tests)
    return any(re.search(f"{patched}|{assigned}".encode(), text) for text in texts)
