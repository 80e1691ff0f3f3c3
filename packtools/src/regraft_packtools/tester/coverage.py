"""Whether each rule has the two fixtures that it needs, and each fixture a rule."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from regraft.packs.schema import PackSpec, Rule
from regraft.settings import hint
from regraft_packtools.actions import actions_of, rewrites
from regraft_packtools.errors import FixtureError
from regraft_packtools.fixtures import GENERAL, Fixture, orphan_keys
from regraft_packtools.locate import Location, shown
from regraft_packtools.tester.results import Failure


def check_coverage(
    location: Location, spec: PackSpec, fixtures: Sequence[Fixture]
) -> Iterator[Failure]:
    names = [rule["name"] for rule in spec["rules"]]
    for folder in sorted({fixture.rule for fixture in fixtures} - {*names, GENERAL}):
        advice = hint(folder, [*names, GENERAL])
        yield Failure("coverage", f"fixtures/{folder} is named for no rule{advice}")
    for name, count in Counter(fixture.name for fixture in fixtures).items():
        if count > 1:
            yield Failure("coverage", f"{count} fixtures are called {name}. Rename all but one.")
    for key in orphan_keys(location.folder):
        yield Failure("coverage", f"{shown(key)} is the answer key of no file. Delete it.")
    for rule in spec["rules"]:
        own = [fixture for fixture in fixtures if fixture.rule == rule["name"]]
        try:
            yield from _check_rule(rule, own)
        except FixtureError:
            continue  # Reported with the fixture.


def _check_rule(rule: Rule, fixtures: Sequence[Fixture]) -> Iterator[Failure]:
    name = rule["name"]
    done = [fixture for fixture in fixtures if not fixture.directives.todo]
    if fixtures and not done:
        return
    changing = [fixture for fixture in done if fixture.keys()]
    flagged = [fixture for fixture in done if fixture.directives.held | fixture.directives.warns]
    actions = [entry.action for entry in actions_of(rule)]
    changes = "modules" in rule or any(map(rewrites, actions))
    flags = any({"refuse", "warn", "keywords"} & action.keys() for action in actions)
    acts = changes or flags or rule.get("python")
    if changes and not changing:
        message = (
            f"rule {name} has no fixture that changes. Add fixtures/{name}/CASE.py and its key."
        )
        yield Failure("coverage", message)
    elif acts and not changing and not flagged:
        message = (
            f"rule {name} has no fixture in fixtures/{name} that changes, is held or is warned."
        )
        yield Failure("coverage", message)
    if all(fixture in (changing or flagged) for fixture in done):
        message = (
            f"rule {name} has no fixture that it must leave alone. "
            f"Add fixtures/{name}/CASE.py, with no key."
        )
        yield Failure("coverage", message)
