"""A mock of the whole old module becomes one for each of the names that it stood in for."""

from __future__ import annotations

import ast
from itertools import takewhile
from typing import TYPE_CHECKING

from regraft.edit import changes as edit
from regraft.source.expressions import call_taking, last_name
from regraft.source.outline import block_of, contains, function_of, parent, start_of, statement_of
from regraft.toolkit.mocks import writing
from regraft.toolkit.mocks.import_order import imports_of
from regraft.toolkit.mocks.syntax import FUNCTIONS, is_idle, is_test_function, name_of, value_set
from regraft.toolkit.mocks.writing import Unsupported
from regraft.toolkit.syntax import assigned_to

if TYPE_CHECKING:
    from regraft.api import Site
    from regraft.toolkit.mocks.patches import Patch


class Split:
    """`members` and `calls` give, for each new target, the old name and a call of it.

    `classes` has the project's own name for each old class. A fake takes that name for it too.
    """

    def __init__(
        self, patch: Patch, members: dict[str, str], calls: dict[str, Site], classes: dict[str, str]
    ) -> None:
        self.patch, self.site, self.fake = patch, patch.site, patch.fake
        self.members, self.calls, self.classes = members, calls, classes

    def patched_module(self) -> None:
        patch = self.patch
        first, *others = self.members
        writing.retarget(patch, first, self.calls[first].path)
        if patch.replacement is None:
            self._own_mock(self.members[first], {t: self.members[t] for t in others})
            return
        given = self._parts(patch.replacement)
        self.site.add(edit.replace(patch.replacement, given.pop(first) or ""))
        writing.patch_too(patch, writing.patch_call(patch), given)

    def installed_module(self) -> None:
        """The object in `sys.modules` stands for the new library, and lends patches its parts."""
        patch = self.patch
        assert patch.replacement is not None
        if not (given := self._parts(patch.replacement)):
            return
        call = installing_call(patch)
        # A module that is imported under the fake keeps it, after a top-level block has ended.
        if call is None or function_of(call) is None:
            raise Unsupported("nothing would undo a patch beside this fake module")
        on_fixture = writing.is_on_fixture(patch.project, call)
        writing.patch_too(patch, call, given, self._last_import(call) if on_fixture else None)

    def _own_mock(self, first: str, others: dict[str, str]) -> None:
        """The patch's mock is now that of `first`, so `sdk.Model` is `sdk`."""
        patch, fake = self.patch, self.fake
        for spelling in (s for member in fake.members.values() for s in member.spellings):
            name, is_set = name_of(spelling), value_set(spelling) is not None
            if isinstance(spelling, ast.keyword):
                raise Unsupported("the patch itself sets a part of the mock", spelling.value)
            if name not in (first, *others.values()):
                if name in self.classes:
                    raise Unsupported(f"the patched module never calls `{name}`", spelling)
                self.site.add(edit.remove_statement(spelling) if is_idle(spelling) else None)
            elif is_set and (name != first or len(fake.member(first).spellings) > 1):
                raise Unsupported("a part of the mock is replaced in turn", spelling)
            elif name == first:
                self.site.add(edit.replace(spelling, spelling.value, ".side_effect" * is_set))
        if (parameter := self._parameter()) is not None:
            self._add_decorators(parameter, others)
        elif others and (holder := self._started_in_set_up()) is not None:
            writing.start_too(patch, holder, others)
        else:
            mock, used = writing.holder_of(patch), fake.members.keys()
            if mock is None and not used.isdisjoint(others.values()):
                raise Unsupported("the mock stands in for several things, and has no name")
            parts = {t: f"{mock}.{name}" if name in used else None for t, name in others.items()}
            writing.patch_too(patch, writing.patch_call(patch), parts)

    def _parameter(self) -> ast.arg | None:
        """The one through which a function's decorator hands over its mock."""
        test = parent(writing.patch_call(self.patch))
        parameters = test.args.args if isinstance(test, FUNCTIONS) else []
        return next((found for found in parameters if found in self.fake.nodes), None)

    def _started_in_set_up(self) -> ast.expr | None:
        """`self.sdk` in `self.sdk = patcher.start()`, where a test case can undo more patches."""
        calls = (node for node in self.fake.nodes if isinstance(node, ast.Call))
        starts = [call for call in calls if last_name(call.func) == "start"]
        in_set_up = len(starts) == 1 and getattr(function_of(starts[0]), "name", "") == "setUp"
        return assigned_to(starts[0]) if in_set_up else None

    def _add_decorators(self, parameter: ast.arg, members: dict[str, str]) -> None:
        """A decorator cannot name another's mock, so each target gets a parameter of its own."""
        test = statement_of(parameter)
        assert isinstance(test, FUNCTIONS)
        if len(set(members.values())) < len(members):
            raise Unsupported("one mock stands in for the calls of several modules")
        names = {}
        for target, member in members.items():
            names[target] = self.patch.project.fresh_name(f"mock_{member}", test.body[0])
            for spelling in self.fake.member(member).spellings:
                if not contains(test, spelling):
                    raise Unsupported("the mock is set up elsewhere", spelling)
                self.site.add(edit.replace(spelling, names[target]))
        writing.decorate_too(self.patch, parameter, names)

    def _parts(self, module: ast.expr) -> dict[str, str | None]:
        """For each target, the code for the part of a hand-made module that replaces it."""
        for old, new in self.classes.items() if module not in self.fake.makers else ():
            self.site.add(writing.rename(found, new) for found in self.fake.member(old).spellings)
        return {target: self._part(module, name) for target, name in self.members.items()}

    def _part(self, module: ast.expr, name: str) -> str:
        project, spellings = self.patch.project, self.fake.member(name).spellings
        if module in self.fake.makers:
            keyword = next((found for found in spellings if isinstance(found, ast.keyword)), None)
            if keyword is None and not self.fake.is_mock:
                raise Unsupported(f"the replacement has no `{name}`", module)
            return project.text(keyword.value if keyword else module)
        holder, stores = writing.holder_of(self.patch), list(filter(value_set, spellings))
        is_late = any(_is_set_later(store, module) for store in stores)
        if holder is None or is_late or not (stores or self.fake.is_mock):
            raise Unsupported(f"`{name}` is not set before the mock is in use", module)
        return f"{holder}.{self.classes.get(name, name)}"

    def _last_import(self, call: ast.Call) -> ast.stmt:
        """A patch imports its module, so it waits for the test's own imports of it."""
        statement, project = statement_of(call), self.patch.project
        block, paths = block_of(statement), {found.path for found in self.calls.values()}
        imports = [s for p in paths for s in imports_of(project, self.site.path, p) if s in block]
        setups = [s for s in block if "sys.modules" in ast.unparse(s)] if not imports else []
        index = block.index(max([statement, *imports, *setups], key=start_of))
        following = takewhile(lambda s: isinstance(s, ast.ImportFrom), block[index + 1 :])
        return [block[index], *(following if imports else ())][-1]


def installing_call(patch: Patch) -> ast.Call | None:
    """`with patch.dict(...)` or `monkeypatch.setitem(...)`, beside which a patch can stand."""
    call = patch.call or call_taking(patch.site.parent or patch.site.node)
    if call is None or last_name(call.func) not in ("dict", "setitem"):
        return None
    return call if isinstance(parent(call), (ast.withitem, ast.Expr)) else None


def _is_set_later(store: ast.AST, module: ast.expr) -> bool:
    """Further down, or by a test that the mock is handed to."""
    function = function_of(store)
    is_elsewhere = function is not function_of(module) and is_test_function(function)
    return is_elsewhere or start_of(store) > start_of(module)
