"""Chooses what each result becomes: the new object, a plain dict, or a record that is both.

Results that meet in one variable share a form, and what is read from a dict is a dict in turn.
Each starts as an object and is raised only as far as its uses require.
"""

from __future__ import annotations

import ast
from enum import IntEnum
from functools import cached_property

from regraft.api import Mocks, Origin, Project, Site, function_of, parent
from regraft_openai.calls.methods import method_for
from regraft_openai.calls.values import is_adapted
from regraft_openai.mocks.fakes import unreadable_fakes
from regraft_openai.results import shapes
from regraft_openai.results.usage import (
    Usage,
    catcher,
    has_default,
    is_passed_on,
    is_present,
    is_unused,
    key_of,
    reads_items,
    usage,
)
from regraft_openai.results.variants import gives_stream, gives_text

_Value = tuple[ast.AST, bool]


class Form(IntEnum):
    OBJECT = 0
    DICT = 1
    RECORD = 2


class Forms:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._streams: dict[Site, set[bool]] = {}
        self._texts: dict[Site, set[bool]] = {}
        self._known_origins: dict[ast.AST, list[Origin]] = {}
        self._sources: dict[Site, list[Site]] = {}
        makers = [site for site in project.sites if shapes.is_result(site.makes)]
        for site in makers:
            if site.symbol:
                self._streams[site] = gives_stream(site)
                if len(self._streams[site]) > 1 and _fails_as_a_stream(site):
                    self._streams[site] = {False}
                self._texts[site] = gives_text(site)
        self._real = self._without_strings(makers)
        self._leaders: dict[_Value, _Value] = {}
        self._forms: dict[_Value, Form] = {}
        self._uses = [site for site in project.sites if self.sources(site)]
        for site in self._uses:
            for other in project.sites_at(site.node):
                for source in self.sources(other) if other.receiver is site.receiver else ():
                    self._leaders[self._leader(source)] = self._leader(self.sources(site)[0])
        self._demands: dict[tuple[Site, Form, Form], Form] = {}
        # What comes of an adapted call is a record, so how a key of it is read changes nothing.
        adapted = (site for site in makers if site.symbol and is_adapted(site))
        keyed = {use for use in _downstream(*adapted) if use.op == "index"}
        self._usages = {
            site: Usage.MAPPING if site in keyed else usage(site, self.may_stream(site))
            for site in self._uses
        }
        self._settle()
        self._prefer_dicts()
        self._respect_fakes()
        self._respect_replaced_functions()

    def sources(self, site: Site) -> list[Site]:
        if site not in self._sources:
            self._sources[site] = [source for source in site.producers if source in self._real]
        return self._sources[site]

    def made(self, site: Site) -> Form:
        return self._forms.get(self._leader(site), Form.OBJECT)

    def received(self, site: Site) -> Form:
        return self.made(self.sources(site)[0])

    def usage(self, site: Site) -> Usage:
        return self._usages[site]

    def may_stream(self, site: Site) -> bool:
        return any(True in self._streams.get(source, ()) for source in site.producers)

    def can_stream(self, call: Site) -> bool:
        return True in self._streams.get(call, ())

    def streams(self, call: Site) -> bool:
        return self._streams.get(call) == {True}

    def is_lone_model(self, site: Site) -> bool:
        return self.is_model_or_none(site) and not self.may_be_none(site)

    def is_model_or_none(self, site: Site) -> bool:
        if site.nested or site.others or not shapes.is_model(site.kind) or self._is_mixed(site):
            return False
        origins = self._origins(site)
        if any(origin.form == "old" and not shapes.is_model(origin.name) for origin in origins):
            return False
        return not (site.op == "escape" and self.may_stream(site))

    def may_be_none(self, site: Site) -> bool:
        if site.op in ("index", "call", "contains", "iterate"):
            return False  # None would have failed before, too.
        if any(origin.is_none for origin in self._origins(site)):
            return True
        read = (shapes.field(source.kind or "", source.member) for source in site.producers)
        return any(known and known.nullable for known in read)

    def has_rivals(self, site: Site) -> bool:
        return bool(site.rivals) or self._is_mixed(site)

    def _origins(self, site: Site) -> list[Origin]:
        node = site.receiver or site.node
        if node not in self._known_origins:
            self._known_origins[node] = self._project.origins(node)
        return self._known_origins[node]

    def _is_mixed(self, site: Site) -> bool:
        if any(True in self._texts.get(source, ()) for source in site.producers):
            return site.op not in ("read", "index", "call")
        origins = self._origins(site)
        return any(o.form == "old" and not shapes.is_result(o.name) for o in origins)

    def _without_strings(self, makers: list[Site]) -> dict[Site, None]:
        """Leave out a transcript in a text format, and the keys that iterating a result gives."""
        queue = [site for site in makers if site.symbol or not shapes.is_result(site.kind)]
        found = {site: None for site in queue if self._texts.get(site) != {True}}
        queue = list(found)
        for source in queue:
            for site in source.consumers:
                keys = site.op == "iterate" and self._streams.get(source) == {False}
                keys = keys and not reads_items(site)
                if site.makes and site not in found and not keys:
                    found[site] = None
                    queue.append(site)
        return found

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
        while True:
            raised = [self._raise(site, self._least(site)) for site in self._real]
            raised += [self._raise(self.sources(s)[0], self._demand(s)) for s in self._uses]
            if not any(raised):
                return

    def _least(self, site: Site) -> Form:
        """The simplest form in which a site can make its value."""
        if site.symbol is None:
            inherited = self.received(site) if self.sources(site) else Form.OBJECT
            keyed = site in self._usages and self._goes_through_dict(site)
            return max(inherited, Form(keyed or site.makes == shapes.JSON))
        method = method_for(site.symbol)
        pending = method and method.is_async and not isinstance(site.parent, ast.Await)
        unsure = len(self._streams[site]) > 1 or len(self._texts[site]) > 1 or site.via or pending
        shared = any(
            other is not site and other.op == "call" and not other.symbol
            for other in self._project.sites_at(site.node)
        )
        if is_adapted(site) or (self.made(site) and (unsure or shared or site.rivals)):
            return Form.RECORD
        return Form.OBJECT

    def _goes_through_dict(self, site: Site) -> bool:
        if self.usage(site) is Usage.ATTRIBUTE:
            return self.needs_absence(site)
        return self.usage(site) is Usage.MAPPING

    def needs_absence(self, site: Site) -> bool:
        """Whether an attribute read relies on a field being absent, where it is now None."""
        known = shapes.field(site.kind or "", key_of(site))
        if has_default(site):
            default = getattr(site.node, "args", [None])[-1]
            gives_none = isinstance(default, ast.Constant) and default.value is None
            return bool(known and known.optional) and not gives_none
        if not known or not known.optional or is_present(site):
            return False
        return catcher(self._project, site.node, "AttributeError") is not None

    def _demand(self, site: Site) -> Form:
        """The simplest form in which a site can take its receiver."""
        state = site, self.received(site), self.made(site) if site in self._real else Form.OBJECT
        if state not in self._demands:
            self._demands[state] = self._demand_given(*state)
        return self._demands[state]

    def _demand_given(self, site: Site, now: Form, made: Form) -> Form:
        how = self.usage(site)
        if made is Form.RECORD or (how is Usage.UNSEEN and self._may_be_read(site)):
            return Form.RECORD
        is_compared = site.via == "builtins.type" and isinstance(
            parent(site.parent or site.node), ast.Compare
        )
        if now and is_compared and shapes.is_model(site.kind):
            return Form.RECORD  # `type(result) is dict` was false.
        if how is Usage.CHANGE or site in self._changed:
            by_name = site.op == "write" and (self.has_rivals(site) or not _is_attribute(site))
            return Form.RECORD if by_name else Form.DICT
        if site.member in ("response_ms", "organization") and site.op == "read":
            return Form.OBJECT  # Read from the headers, whatever the form.
        if how is Usage.ATTRIBUTE:
            if not (now or made or self.needs_absence(site)):
                return Form.OBJECT
            if not now and site.makes == shapes.JSON and not self.needs_absence(site):
                return Form.OBJECT
            if self._must_stay_attribute(site):
                return Form.RECORD
            return Form(has_default(site) and self.may_be_none(site))
        if how in (Usage.MAPPING, Usage.UNSEEN):
            if is_passed_on(site):
                return Form.DICT
            direct = site.op in ("index", "call") and not self.has_rivals(site)
            return Form(not (self.is_lone_model(site) or (direct and shapes.is_model(site.kind))))
        if how is Usage.KEY:
            return Form(self.has_rivals(site))
        convertible = site.op == "index" and site.member is None and not self.has_rivals(site)
        return Form.OBJECT if convertible else made

    def _may_be_read(self, site: Site) -> bool:
        return self._project.helpers and not is_unused(site)

    @cached_property
    def _changed(self) -> set[Site]:
        """The sites whose value is changed in place, which their receiver must see."""
        found: set[Site] = set()
        queue = [site for site in self._uses if self._usages[site] is Usage.CHANGE]
        for user in queue:
            fresh = [s for s in user.producers if s.kind != shapes.JSON and s not in found]
            found.update(fresh)
            queue += fresh
        return found

    def _must_stay_attribute(self, site: Site) -> bool:
        if self.has_rivals(site) or site.via or isinstance(site.parent, ast.AugAssign):
            return True
        known = shapes.field(site.kind or "", key_of(site))
        if has_default(site):
            return bool(site.others)
        if known and (not known.optional or is_present(site)):
            return False
        before = catcher(self._project, site.node, "AttributeError")
        return before is not catcher(self._project, site.node, "KeyError")

    def _prefer_dicts(self) -> None:
        """One `.to_dict()` where a value is made reads better than one at each of its uses."""
        counts: dict[_Value, set[ast.AST]] = {}
        for site in self._uses:
            if self.usage(site) is Usage.MAPPING and not self.received(site):
                counts.setdefault(self._leader(self.sources(site)[0]), set()).add(site.node)
        before = dict(self._forms)
        for site in self._real:
            if len(counts.get(self._leader(site), ())) > 1 and self._suits_a_dict(site):
                self._raise(site, Form.DICT)
        if self._forms != before:
            self._settle()
        if any(f is Form.RECORD and before.get(n) is not f for n, f in self._forms.items()):
            self._forms = before

    def _suits_a_dict(self, site: Site) -> bool:
        plain = site.symbol is None or len(self._streams[site] | self._texts[site]) == 1
        return plain and all(self._usages.get(u) is not Usage.ATTRIBUTE for u in _downstream(site))

    def _respect_fakes(self) -> None:
        """A fake that we cannot convert keeps working only if no use of its value changes."""
        faked = self._project.decide(unreadable_fakes)
        for call in self._streams:
            if call.symbol in faked and call in self._real:
                uses = [user for user in _downstream(call) if user in self._usages]
                changed = any(self._changes(user) for user in uses)
                if self.made(call) or changed:
                    self._raise(call, Form.RECORD)
        if faked:
            self._settle()

    def _respect_replaced_functions(self) -> None:
        """What a test returns in a function's place must suit the callers, as they are written."""
        for site in self._uses:
            if site.member != "return" or not self._project.decide(Mocks).replaces(
                function_of(site.node)
            ):
                continue
            source, later = self.sources(site)[0], self._project.reaches(site.node)
            first = [use for use in source.consumers if use.receiver in later]
            uses = [*first, *(user for use in first for user in _downstream(use))]
            hows = {self._usages.get(use) for use in uses}
            if hows & {Usage.KEY, Usage.MAPPING, Usage.PRINT} or self.made(source):
                both = hows & {Usage.ATTRIBUTE, Usage.PRINT}
                self._raise(source, Form.RECORD if both else Form.DICT)
        self._settle()

    def _changes(self, site: Site) -> bool:
        if self.usage(site) is Usage.ATTRIBUTE:
            return self.needs_absence(site) or bool(site.makes and self.made(site))
        return self.usage(site) is not Usage.ANY


def _fails_as_a_stream(call: Site) -> bool:
    """Whether a field is read before anything else can use the result, so it never was a stream."""
    reads = [use for use in call.consumers if use.op in ("read", "index") and not has_default(use)]
    if not reads or function_of(reads[0].node) is not function_of(call.node):
        return False
    others = [use for use in call.consumers if use.op not in ("read", "index", "store")]
    return all(call.project.runs_before(reads[0].node, use.node) for use in others)


def _is_attribute(site: Site) -> bool:
    return isinstance(site.node, ast.Attribute)


def _downstream(*sites: Site) -> list[Site]:
    found = dict.fromkeys(user for site in sites for user in site.consumers)
    queue = list(found)
    for user in queue:
        fresh = [other for other in user.consumers if other not in found]
        found.update(dict.fromkeys(fresh))
        queue += fresh
    return queue
