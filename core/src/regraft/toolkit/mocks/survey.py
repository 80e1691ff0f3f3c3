"""What a pack can ask about all of a project's tests."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from regraft.source.expressions import last_name
from regraft.source.outline import parent
from regraft.toolkit.memory import reachable
from regraft.toolkit.mocks import files, unfollowed
from regraft.toolkit.mocks.fakes import Fake
from regraft.toolkit.mocks.patches import Patch, patch_at
from regraft.toolkit.mocks.syntax import (
    FUNCTIONS,
    is_mock_member,
    makes_a_mock,
    test_around,
    value_set,
)
from regraft.toolkit.mocks.writing import respell

if TYPE_CHECKING:
    from regraft.api import Edit, Project, Site


class Mocks:
    """Get it with `project.decide(Mocks)`."""

    def __init__(self, project: Project) -> None:
        self.project = project
        strings = project.sites_for(string="*")
        self.patches = list(filter(None, map(patch_at, strings)))  # All but the assignments.

    def patch(self, site: Site) -> Patch | None:
        """The patch that a site is the target of. Any assignment to an old name counts as one."""
        return patch_at(site)

    def can_be_mock(self, node: ast.AST) -> bool:
        """Whether an expression's value can come from a call such as `Mock()`."""
        return any(makes_a_mock(origin.node) for origin in self.project.origins(node))

    @staticmethod
    def is_own_member(name: str | None) -> bool:
        """Whether every mock has this attribute, as it has `return_value`."""
        return is_mock_member(name)

    @staticmethod
    def respell(site: Site, text: str) -> Edit:
        """Give the string at a site another value, in its own quotes."""
        return respell(site.project, site.node, text)

    def replaces(self, function: ast.AST | None) -> bool:
        """Whether a test puts something in the place of a function of the project, by its name."""
        return isinstance(function, FUNCTIONS) and files.is_replaced(self.project, function.name)

    def faking(self, *methods: str) -> set[str]:
        """The tests that have a fake with one of these methods."""
        return {path for method in methods for path in files.fakes_by_hand(self.project, method)}

    def run_by(self, test: str, paths: Iterable[str]) -> set[str]:
        """Those of `paths` that a test imports. All of them, if it is seen to import none."""
        return files.files_run_by(self.project, test, set(paths))

    def naming(self, name: str, tests: Iterable[str]) -> list[ast.AST]:
        """The nodes that spell a name in these tests, or in those that share their fixtures."""
        paths = {path for test in tests for path in files.tests_sharing(self.project, test)}
        return [node for p in sorted(paths) for node in files.names_in(self.project, p, name)]

    def values_of(self, name: str, tests: Iterable[str]) -> list[ast.expr]:
        """What those tests set an attribute, a keyword or a variable of this name to.

        A variable is followed by the literals that it can be, in a test's parameters too.
        """
        nodes = (_with_enum_value(node) for node in self.naming(name, tests))
        values = list(filter(None, map(value_set, nodes)))
        return values + [found for value in values for found in _literals(self.project, value)]

    def unfollowed(self, module: str, *names: str, is_renamed: bool = True) -> ast.AST | None:
        """A patch of the module, or of one of these names in it, whose target is no site.

        If the module `is_renamed`, a patch of anything in it counts.
        """
        return unfollowed.unfollowed_patch(self.project, module, names, is_renamed)

    def strays(self, *names: str) -> list[ast.Attribute]:
        """Each `fake.NAME` in a test, where no patch is seen to put `fake` in a module's place."""
        found = [node for name in names for node in unfollowed.stray_names(self.project, name)]
        known = self.project.decide(_known_spellings) if found else set()
        return [node for node in found if node not in known]

    def http_fake(self, module: str, *addresses: str) -> ast.AST | None:
        """A place where a test fakes `requests` or `aiohttp` under the old library."""
        return unfollowed.http_fake(self.project, module, addresses)


def _with_enum_value(node: ast.AST) -> ast.AST:
    """`reason.value = 2` sets `reason`."""
    return above if (above := parent(node)) and last_name(above) == "value" else node


def _literals(project: Project, value: ast.expr) -> Iterator[ast.Constant]:
    for origin in project.origins(value):
        sources = [origin.node]
        if isinstance(origin.node, ast.arg):  # `@pytest.mark.parametrize` fills it.
            decorators = getattr(test_around(origin.node), "decorator_list", ())
            sources = [part for found in decorators for part in ast.walk(found)]
        yield from (node for node in sources if isinstance(node, ast.Constant))


def _known_spellings(project: Project) -> Collection[ast.AST]:
    seen: set[ast.AST] = set()

    def members(fake: Fake) -> list[Fake]:
        found = [member for member in fake.members.values() if not seen >= {*member.spellings}]
        seen.update(spelling for member in found for spelling in member.spellings)
        return found

    reachable((patch.fake for patch in project.decide(Mocks).patches), members)
    return seen
