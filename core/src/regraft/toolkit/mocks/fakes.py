"""The object that a test puts in the place of an old name, and all that the test does with it."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from regraft.source.expressions import call_taking, last_name
from regraft.source.outline import parent
from regraft.toolkit.mocks.expectations import RECORDS, Expectations
from regraft.toolkit.mocks.replies import Replies
from regraft.toolkit.mocks.syntax import (
    Spelling,
    is_blank,
    is_comparison,
    makes_a_mock,
    name_of,
    value_set,
)

if TYPE_CHECKING:
    from regraft.api import Edit, Project

_BUILDERS = ("ModuleType", "SimpleNamespace")
_STARTERS = ("enter_context", "enterContext", "enterClassContext")
# Keywords of `patch` and `Mock` that set no attribute.
_HOW_MADE = (
    *("target", "attribute", "new", "new_callable", "value", "raising"),
    *("spec", "spec_set", "autospec", "create", "name"),
)


class Fake:
    """A mock or a hand-made object. Each attribute that the test spells is a `Fake` in turn."""

    def __init__(
        self,
        project: Project,
        values: Iterable[ast.expr] = (),
        spellings: Iterable[Spelling] = (),
        sources: Iterable[ast.AST] = (),
        patch: ast.Call | None = None,
    ) -> None:
        self.project = project
        self.spellings = list(spellings)  # The attributes and keywords that name it.
        self.values = [*values, *filter(None, map(value_set, self.spellings))]
        self._sources = list(sources)
        self._patch = patch  # A call of `patch` that makes the mock, and can configure it.

    @cached_property
    def makers(self) -> list[ast.Call]:
        """The calls such as `Mock()` or `SimpleNamespace()` that its values come from."""
        made = dict.fromkeys(self._origins)
        return [node for node in made if isinstance(node, ast.Call) and _can_be_followed(node)]

    @property
    def is_mock(self) -> bool:
        """Whether it answers to any attribute."""
        return all(map(makes_a_mock, self._origins))

    @property
    def is_followed(self) -> bool:
        """Whether `members` has all that is set on it. A class of the test's own has more."""
        return all(node in self.makers for node in self._origins) and "" not in self.members

    @cached_property
    def _origins(self) -> list[ast.AST]:
        return [origin.node for value in self.values for origin in self.project.origins(value)]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Every expression that gives it."""
        attributes = (node for node in self.spellings if isinstance(node, ast.Attribute))
        starts = [*self._sources, *attributes, *self.makers]
        found: dict[ast.AST, None] = {}
        for start in starts:
            reads = self.project.reads(start) if isinstance(start, ast.arg) else ()
            for node in (start, *reads, *self.project.reaches(start)):
                if node not in found:
                    found[node] = None
                    starts += _started(node) if self._sources else ()
        return list(found)

    @cached_property
    def members(self) -> dict[str, Fake]:
        """By name, `return_value` and `assert_called` included. What `**` sets is under ""."""
        spelt: dict[str, list[Spelling]] = {}
        for spelling in dict.fromkeys(self._member_spellings()):
            spelt.setdefault(name_of(spelling), []).append(spelling)
        return {name: Fake(self.project, spellings=found) for name, found in spelt.items()}

    def _member_spellings(self) -> Iterator[Spelling]:
        calls = [*self.makers, *filter(None, [self._patch])]
        for above in map(parent, self.nodes):
            if not isinstance(above, ast.Attribute):
                continue
            if above.attr == "configure_mock" and isinstance(call := parent(above), ast.Call):
                calls.append(call)
            elif not (self._sources and above.attr in ("start", "stop")):
                yield above
        yield from (k for call in calls for k in call.keywords if k.arg not in _HOW_MADE)

    def member(self, name: str) -> Fake:
        """That attribute, or an empty `Fake` if the test never spells it."""
        return self.members.get(name) or Fake(self.project)

    @property
    def calls(self) -> list[ast.Call]:
        """Where it is called, as in `fake().text = "Hello"`."""
        uses = ((node, parent(node)) for node in self.nodes)
        return [call for node, call in uses if isinstance(call, ast.Call) and call.func is node]

    @cached_property
    def result(self) -> Fake:
        """What a call of it gives."""
        spellings = self.member("return_value").spellings
        return Fake(self.project, self.replies.values, spellings, self.calls)

    @cached_property
    def replies(self) -> Replies:
        return Replies(self)

    @property
    def is_compared(self) -> bool:
        """Whether the test compares the object itself with something."""
        return any(is_comparison(call_taking(node) or parent(node)) for node in self.nodes)

    @property
    def _is_lost(self) -> bool:
        """Whether it is given to code outside the project, which may do anything with it."""
        takers = filter(None, map(call_taking, self.nodes))
        return any(
            not (is_comparison(call) or last_name(call.func) in _STARTERS)
            and not self.project.callees(call)
            and call not in self._sources
            for call in takers
        )

    @property
    def _is_watched(self) -> bool:
        """Whether the test checks it or gives it an effect, and so needs it to be called."""
        acts = self.members.keys() - {"return_value"} or not all(map(is_blank, self.values))
        return bool(acts) or self.is_compared or self._is_lost

    @property
    def _sees_arguments(self) -> bool:
        """Whether the test asserts on the arguments, or has a function of its own take them."""
        checks = (name for name in self.members if name.startswith(RECORDS) or "_with" in name)
        return any(checks) or "assert_any_call" in self.members or bool(self.replies.functions)

    def expect_arguments(
        self,
        keywords: Mapping[str, str | None],
        *,
        passed: Collection[str],
        by_position: bool = False,
        signature: Sequence[str] = (),
        by_keyword: Collection[str] = (),
        accepted: Collection[str] | None = None,
    ) -> list[Edit] | None:
        """Edits that make the test expect the new arguments. None if it needs the old ones.

        `keywords` is old to new, with None for one that goes. `passed` are the keywords that the
        program's calls use, and `by_position` says whether they also pass positional arguments.
        Those of `signature` that are in `by_keyword` become keywords. `accepted` lists the
        keywords that stay as they are, where not all others do.
        """
        changing = {name for name in keywords if name in passed}
        expected = Expectations(
            self.project, keywords, changing, by_position, signature, by_keyword, accepted
        )
        return expected.edits(self)


def _can_be_followed(call: ast.Call) -> bool:
    return (makes_a_mock(call) or last_name(call.func) in _BUILDERS) and not call.args[1:]


def _started(patcher: ast.AST) -> list[ast.AST]:
    """Where a patch hands over its mock: `as mock`, `.start()` or `enter_context(...)`."""
    above, taker = parent(patcher), call_taking(patcher)
    if isinstance(above, ast.withitem) and above.context_expr is patcher:
        return [above.optional_vars] if above.optional_vars else []
    if isinstance(above, ast.Attribute) and above.attr == "start":
        return [call] if isinstance(call := parent(above), ast.Call) else []
    return [taker] if taker and last_name(taker.func) in _STARTERS else []
