"""Points patches at names of the project's own, where the new library has nothing to patch.

A module's function that becomes a client's method can no longer be replaced under one name. So
the pack writes a small function or class in its place, and the test patches that one. Its calls
keep their arguments, and so the mocks and the assertions stay.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from regraft.api.answers import Hold
from regraft.source.expressions import literal
from regraft.source.outline import module_of
from regraft.toolkit.mocks import writing
from regraft.toolkit.mocks.import_order import check_import_order
from regraft.toolkit.mocks.patches import Patch, patch_at
from regraft.toolkit.mocks.splitting import Split, installing_call
from regraft.toolkit.mocks.syntax import is_idle, name_of
from regraft.toolkit.mocks.writing import Unsupported
from regraft.toolkit.programs import Programs
from regraft.toolkit.syntax import is_none

if TYPE_CHECKING:
    from regraft.api import Project, Site

_OF_ANY_MODULE = ("reset_mock", "__spec__", "__path__", "__version__", "__name__")
_NOT_CALLED = "the test checks a call that is no longer made"


class OwnNames:
    """docs/toolkit.md explains the arguments."""

    def __init__(
        self,
        project: Project,
        names: Mapping[str, Sequence[str]],
        *,
        old: str,
        new: str,
        client: str,
        hold: str,
        setup: Collection[str] = (),
        short: Callable[[str], str | None] | None = None,
    ) -> None:
        self.project = project
        self._choices, self._setup = names, setup
        self._old, self._new, self._client, self._hold = old, new, client, hold
        self._short = short or (lambda symbol: symbol[len(old) + 1 :])
        self._chosen: dict[str, str] = {}
        found = filter(None, map(patch_at, project.sites_for(string=[old, f"{old}.*"])))
        patches = [patch for patch in found if not _hides_the_module(patch)]
        calls = project.sites_for(call=f"{old}.*") if patches else []
        # For each patch, the old calls that it stands in for.
        self.reached = {p: p.reaches(c for c in calls if self._covers(p, c)) for p in patches}
        self._redirected = {patch: self._needing_a_name(patch) for patch in patches}
        self._replaced = {call for calls in self._redirected.values() for call in calls}

    def member(self, site: Site) -> str:
        """`Model` for a use of that class or of its method, and "" for the whole module."""
        return (self._short(site.symbol or "") or "").partition(".")[0]

    def name(self, member: str) -> str:
        """A patch spells its target in a string, so the name is one that no file has."""
        if member not in self._chosen:
            choices = self._choices[member]
            free = (name for name in choices if not self.project.mentioning(name))
            self._chosen[member] = next(free, f"_own_{choices[-1]}")
        return self._chosen[member]

    def is_replaced(self, call: Site) -> bool:
        """Whether a call must go through the project's own name, for a mock to replace it."""
        return call in self._replaced

    def rewrite(self, patch: Patch) -> None:
        """Add the edits for a patch to its site, or hold it."""
        try:
            if patch.site.symbol != self._old:
                self._patched_member(patch)
            elif patch.how == "sys.modules":
                self._installed_module(patch)
            else:
                self._patched_module(patch)
        except Unsupported as error:
            raise Hold(self._hold, error.message, cause=error.cause) from None

    def _covers(self, patch: Patch, call: Site) -> bool:
        if patch.site.symbol == self._old:
            return self.member(call) in self._choices
        return self.member(call) == self.member(patch.site)

    def _needing_a_name(self, patch: Patch) -> list[Site]:
        calls = self.reached[patch]
        if patch.how == "sys.modules":
            # The new library is faked in turn, which serves for all that the test does not set up.
            # But a module that imports it on demand may have kept a real client from another test.
            fake = patch.fake
            is_brief = fake.is_mock and installing_call(patch) is not None
            calls = [
                call
                for call in calls
                if self.member(call) in fake.members
                or (is_brief and self._style(call.path) == "local")
            ]
        return [
            call
            for call in calls
            if self.member(call) not in self._setup or self._is_watched(patch, self.member(call))
        ]

    def _is_watched(self, patch: Patch, member: str) -> bool:
        if patch.site.symbol != self._old:
            return patch.fake._is_watched
        return not all(map(is_idle, patch.fake.member(member).spellings))

    def _targets(self, patch: Patch, calls: list[Site]) -> dict[str, Site]:
        """A call for each dotted name that now has to be patched."""
        patch.site.join(*calls)
        return {
            f"{writing.module_name(patch, c.path)}.{self.name(self.member(c))}": c for c in calls
        }

    def _patched_member(self, patch: Patch) -> None:
        """A patch of one function, of a class, or of one of its methods."""
        site, member, calls = patch.site, self.member(patch.site), self._redirected[patch]
        name = self._short(site.symbol or "") or ""
        if not self._choices.get(member):
            raise Unsupported(f"`{name}` is replaced by a mock, and is no longer called")
        if not calls:
            is_checked = any(m.startswith(("assert_called", "call")) for m in patch.fake.members)
            if is_checked or (member in self._setup and patch.fake._is_watched):
                raise Unsupported(_NOT_CALLED)
            writing.retarget(patch, self._client)  # It only kept the test off the network.
            return
        if not (method := name.removeprefix(member)):
            check_import_order(patch, calls)
        (first, call), *others = self._targets(patch, calls).items()
        writing.retarget(patch, first + method, None if method else call.path)
        shared = writing.holder_of(patch)
        if others and shared is None and (patch.fake._is_watched or site.arguments().named):
            raise Unsupported("one mock stands in for the calls of several modules")
        rest = {target + method: shared for target, _ in others}
        writing.patch_too(patch, writing.patch_call(patch), rest)

    def _patched_module(self, patch: Patch) -> None:
        through = patch.through
        if is_none(patch.replacement) and through and self._style(through.path) == "guarded":
            return  # `patch("app.sdk", None)`, where the guarded import keeps that name.
        split = self._split(patch)
        if split.members:
            split.patched_module()
        elif all(is_idle(s) for member in patch.fake.members.values() for s in member.spellings):
            writing.retarget(patch, self._client)
        else:
            raise Unsupported(_NOT_CALLED)

    def _installed_module(self, patch: Patch) -> None:
        if _hides_the_module(patch):
            return
        split, site = self._split(patch), patch.site
        is_needed_at_once = any(self._style(call.path) != "local" for call in self.reached[patch])
        if is_needed_at_once and not patch.fake.is_mock:
            raise Unsupported("the fake module lacks what the program now imports")
        for maker in patch.fake.makers:  # `ModuleType("old")`
            if maker.args and literal(maker.args[0]) == self._old:
                site.add(writing.respell(self.project, maker.args[0], self._new))
        old, new = self._old.rpartition(".")[2], self._new.rpartition(".")[2]
        for node in ast.walk(module_of(site.node)):  # `package.old = fake`
            if isinstance(node, (ast.Attribute, ast.keyword)) and name_of(node) == old:
                is_real = isinstance(node, ast.Attribute) and self.project.name(node.value)
                site.add(None if is_real else writing.rename(node, new))
        split.installed_module()

    def _split(self, patch: Patch) -> Split:
        fake = patch.fake
        if not fake.is_followed:
            raise Unsupported("the object that replaces the module cannot be followed")
        for name, member in fake.members.items():
            if not self._choices.get(name) and name not in _OF_ANY_MODULE:
                raise Unsupported(f"the mock stands in for `{name}`", member.spellings[0])
        if patch.replacement is None and fake._is_lost:
            raise Unsupported("the mock of the module cannot be followed")
        # A class comes first, since the test's own mock goes to the first target.
        calls = sorted(self._redirected[patch], key=lambda c: self.member(c) not in self._classes)
        for name in (self._short(call.symbol or "") or "" for call in calls):
            if not self._choices.get(name):
                raise Unsupported(f"the mock stands in for `{name}`")
        unused = set(self._setup).difference(map(self.member, calls))
        if any(self._is_watched(patch, name) for name in unused):
            raise Unsupported(_NOT_CALLED)
        check_import_order(patch, calls)
        targets = self._targets(patch, calls)
        members = {target: self.member(call) for target, call in targets.items()}
        return Split(patch, members, targets, self._classes)

    @cached_property
    def _classes(self) -> dict[str, str]:
        return {
            old: self.name(old) for old, own in self._choices.items() if own and old[0].isupper()
        }

    def _style(self, path: str) -> str | None:
        return self.project.decide(Programs).import_style(path)


def _hides_the_module(patch: Patch) -> bool:
    """`sys.modules["sdk"] = None` makes the import fail."""
    return patch.how == "sys.modules" and is_none(patch.replacement)
