"""Gives each patch the edits to its mock, and holds any use that a mock would no longer fit."""

from __future__ import annotations

import ast
from collections.abc import Generator
from typing import TYPE_CHECKING

from regraft.api import (
    Edit,
    Group,
    Hold,
    Mocks,
    Patch,
    Project,
    Refusal,
    Rewrite,
    Site,
    contains,
    function_of,
    hookimpl,
    is_test,
    parent,
    remembered,
)
from regraft.packs.mocks.following import NOT_A_RENAME, Following, follow, last_part, namesakes
from regraft.toolkit.mocks.files import names_in, test_files
from regraft.toolkit.mocks.patches import patch_at
from regraft.toolkit.mocks.syntax import FUNCTIONS, makes_a_mock, test_around

if TYPE_CHECKING:
    from regraft.packs.interpreter import Interpreter
    from regraft.packs.rules import Rules
    from regraft.packs.schema import MocksSpec


class MockRules:
    def __init__(self, spec: MocksSpec, interpreter: Interpreter) -> None:
        self._spec = spec
        self._interpreter = interpreter
        self._rules = interpreter.rules

    @hookimpl(wrapper=True)
    def rewrite_call(
        self, site: Site
    ) -> Generator[None, Rewrite | Refusal | None, Rewrite | Refusal | None]:
        answer = yield
        if not isinstance(answer, Rewrite):
            return answer
        site.rule = answer.rule or site.rule
        if site.symbol and site.op != "import" and (node := site.project.decide(self._unfollowed)):
            message = "A test fakes the old library under a name that can't be followed."
            advice = "Write the patch's target as one plain string, then run again."
            raise Hold(self._spec["hold"], message, advice, node)
        if patch := _patch(site):
            self._check_merged(patch)
            following = self._follow(site.project, patch)
            site.add(following.edits)
            if (site.symbol or "").rpartition(".")[0] in self._rules.classes:
                site.join(*following.calls)  # No value flows from the patch to these.
        elif site.op in ("read", "write", "call", "probe"):
            self._check_use(site, [*site.edits, *answer.edits])
        return answer

    def _follow(self, project: Project, patch: Patch) -> Following:
        return follow(project, patch, self._rules, self._spec["hold"], self._spec.get("build"))

    def _unfollowed(self, project: Project) -> ast.AST | None:
        if not project.decide(test_files):
            return None
        rules, mocks = self._rules, project.decide(Mocks)
        names = sorted({last_part(old) for old in rules.symbols if _is_renamed(old, rules)})
        for module in sorted(rules.roots):
            if patch := mocks.unfollowed(module, *names, is_renamed=not rules.shared):
                return patch
            stores = [n for n in mocks.strays(module) if isinstance(n.ctx, ast.Store)]
            used = {last_part(site.symbol or "") for site in project.sites_for(call=f"{module}.*")}
            if strays := [*stores, *mocks.strays(*sorted(used.intersection(names)))]:
                return strays[0]
        return None

    def _check_merged(self, patch: Patch) -> None:
        """Two old classes that become one would share a mock, where a test meets both."""
        site, symbol = patch.site, patch.site.symbol
        if symbol is None:
            return
        places = {test_around(use.node) for use in site.group.sites if use.symbol == symbol}
        for other in namesakes(site.project, symbol, self._rules):
            if isinstance(place := test_around(other.node), FUNCTIONS) and place in places:
                names = f"{last_part(symbol)} and {last_part(other.symbol or '')}"
                raise Hold(self._spec["hold"], f"{names} become one, so their mocks would too.")

    def _check_use(self, site: Site, edits: list[Edit]) -> None:
        patches = site.group.decide(_patches)
        followed = [self._follow(site.project, patch) for patch in patches]
        name = site.symbol or f"{site.kind}.{site.member}"
        fakes = [fake for found in followed for fake in found.relied_on.get(name, ())]
        if fakes and not self._is_by_table(site, edits):
            cause = next(iter([*fakes[0].spellings, *fakes[0].nodes]), None)
            raise Hold(self._spec["hold"], cause=cause)
        if site.kind is None or not edits or not (words := self._changed_words(site)):
            return
        made = [o.node for o in site.others if makes_a_mock(o.node) or o.form == "instance"]
        paths = {site.project.path(n) for n in made if makes_a_mock(n) or _is_in_a_test(site, n)}
        done = {node for found in followed for node in found.done}
        for path in sorted(paths.union(patch.site.path for patch in patches)):
            for word in words:
                for node in _left_as_it_is(site.project, path, word):
                    if node not in done:
                        raise Hold(self._spec["hold"], cause=node)

    def _is_by_table(self, site: Site, edits: list[Edit]) -> bool:
        """Whether the pack's own code has left the tables' edits as they are."""
        draft = site._draft

        def by_table(site: Site) -> Rewrite | Refusal | None:
            site._draft.renaming = draft.renaming  # A rule may have said only what is called.
            return self._interpreter.rewrite_call(site)

        answer = site._answer(by_table)
        site._draft = draft
        tables = answer.edits if isinstance(answer, Rewrite) else ()
        # Such a rule may also define a client elsewhere, which changes no argument.
        own = edits if draft.renaming is None else [e for e in edits if contains(site.node, e.node)]
        return all(edit in tables for edit in own) and all(edit in edits for edit in tables)

    def _changed_words(self, site: Site) -> list[str]:
        """The member's name if that changes, and the keywords of the call that do."""
        member, entry = site.member or "", self._rules.member(site.kind or "", site.member or "")
        if entry is None:
            field = site.project.tables.shapes.field(site.kind, member)
            return [member] if field and field.attribute != member else []
        action = entry.action
        is_renamed = action.get("to", member) != member or NOT_A_RENAME & action.keys()
        keywords = [name for name in site.arguments().named if name in action.get("keywords", ())]
        return [member] if is_renamed else keywords


def _patch(site: Site) -> Patch | None:
    return patch_at(site) if site.op in ("string", "write") else None


def _patches(group: Group) -> list[Patch]:
    return list(filter(None, map(_patch, group.sites)))


@remembered
def _left_as_it_is(project: Project, path: str, word: str) -> list[ast.AST]:
    """Where a file has an old name that is no site: a mock's attribute, or a fake's method."""

    def is_left(node: ast.AST) -> bool:
        sites = project.sites_at(node) or project.sites_at(parent(node) or node)
        if isinstance(node, (ast.Attribute, ast.keyword)):
            return not any(site.member == word or site.op == "call" for site in sites)
        is_member = isinstance(node, ast.Name) and not function_of(node)
        return is_test(path) and (is_member or isinstance(node, FUNCTIONS))

    return list(filter(is_left, names_in(project, path, word)))


def _is_in_a_test(site: Site, node: ast.AST) -> bool:
    return is_test(site.project.path(node))


def _is_renamed(symbol: str, rules: Rules) -> bool:
    return last_part(rules.new_name(symbol) or symbol) != last_part(symbol)
