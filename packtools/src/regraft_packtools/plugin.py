"""`pack test` as a pytest plugin. pytest loads this in every run, so it imports little."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from regraft_packtools.fixtures import Fixture
    from regraft_packtools.tester.results import Result

__all__ = ["pack_tests"]

_COVERAGE = "coverage"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("regraft")
    for name, text in {
        "behaviour": "also run the runnable fixtures on both libraries",
        "lowest": "as --regraft-behaviour, on the lowest new release",
        "update": "rewrite the answer keys",
    }.items():
        group.addoption(f"--regraft-{name}", action="store_true", help=text)


def pack_tests(pack: str | Path, *, behaviour: bool = False) -> Callable[..., None]:
    """A test for each fixture of a pack, given by id or folder. Assign it to a `test_` name."""
    from regraft_packtools.fixtures import find_fixtures
    from regraft_packtools.locate import locate

    location = locate(pack)
    fixtures = {fixture.name: fixture for fixture in find_fixtures(location.folder)}
    results: dict[str, Result] = {}

    def run(chosen: list[Fixture], config: pytest.Config) -> None:
        from regraft_packtools.tester.behaviour import check_behaviour
        from regraft_packtools.tester.suite import Suite

        suite = Suite(location)
        checked = suite.check(chosen, update=config.getoption("regraft_update", False))
        lowest = config.getoption("regraft_lowest", False)
        if behaviour or lowest or config.getoption("regraft_behaviour", False):
            check_behaviour(suite.pack, chosen, checked, lowest=lowest, jobs=os.cpu_count() or 1)
        results.update({result.name: result for result in [*checked, suite.coverage()]})

    @pytest.mark.parametrize("case", [*fixtures, _COVERAGE])
    def test(case: str, request: pytest.FixtureRequest) -> None:
        if case not in results:
            # All selected cases at once: they share a second process and warm libraries.
            selected = {
                item.callspec.params["case"]
                for item in request.session.items
                if isinstance(item, pytest.Function) and item.function is test
            }
            run([fixture for name, fixture in fixtures.items() if name in selected], request.config)
        _report(results[case], request.config)

    return test


def _report(result: Result, config: pytest.Config) -> None:
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    capture = config.pluginmanager.get_plugin("capturemanager")
    if result.updated and terminal and capture:
        with capture.global_and_fixture_disabled():
            terminal.write_line(f"\n{result.updated}")
    if result.todo:
        pytest.xfail(f"{result.name} is still to do")
    if result.failures:
        pytest.fail("\n".join([str(result.path), *map(str, result.failures)]), pytrace=False)
