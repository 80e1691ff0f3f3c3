"""Gather a pack's problems."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from regraft.packs.pack import PackError
from regraft.packs.schema import PackSpec
from regraft.packs.validation import read_spec
from regraft_packtools.errors import UsageError
from regraft_packtools.locate import Location
from regraft_packtools.validator.code import check_code, check_entry_point
from regraft_packtools.validator.problems import Outline, Problem
from regraft_packtools.validator.rules import check_rules
from regraft_packtools.validator.versions import check_versions


class Report(NamedTuple):
    spec: PackSpec | None
    problems: Sequence[Problem]
    releases: Sequence[str] = ()  # Those that the names were looked up in.
    uncovered: Sequence[str] = ()


def read(location: Location) -> tuple[PackSpec | None, list[Problem]]:
    """The pack's `pack.yaml`, or why the core would not load it."""
    try:
        return read_spec(location.spec_path), []
    except PackError as error:
        outline = Outline(location.spec_path)
        problems = [
            outline.problem(keys, f"{'.'.join(map(str, keys))}: {message}" if keys else message)
            for keys, message in error.problems
        ]
        return None, sorted(problems) or [outline.problem((), str(error))]


def validate(
    location: Location, *, against_libraries: bool = False, progress: Callable[[str], None]
) -> Report:
    spec, problems = read(location)
    if spec is None:
        return Report(None, problems)
    outline = Outline(location.spec_path)
    problems += outline.repeated_keys()
    for keys, message in (*check_rules(spec), *check_versions(spec)):
        problems.append(outline.problem(keys, message))
    problems += check_entry_point(location, spec, outline)
    problems += check_code(location, spec, outline)
    if not against_libraries:
        return Report(spec, sorted(set(problems)))
    if "old" not in spec or "new" not in spec:
        raise UsageError(f"{spec['id']} names no libraries to check it against.")

    from regraft_packtools.validator.libraries import open_libraries
    from regraft_packtools.validator.names import Names

    old, new = open_libraries(spec, progress)
    names = Names(spec, old, new)
    problems += (outline.problem(keys, message) for keys, message in names.check())
    return Report(spec, sorted(set(problems)), [lib.label for lib in old + new], names.uncovered())
