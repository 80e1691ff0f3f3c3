"""Versions, ranges and requirements in `pack.yaml` that an installer would reject."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from regraft.packs.schema import PackSpec
from regraft_packtools.validator.problems import Keys
from regraft_packtools.validator.rules import Complaints

_EXAMPLES: dict[Callable[[str], object], str] = {
    Version: "a version, such as 1.2.0",
    SpecifierSet: "a range, such as <2",
    Requirement: "a requirement, such as name>=1.2",
}


def check_versions(spec: PackSpec) -> Complaints:
    for index, text in enumerate(spec.get("behaviour", {}).get("requirements", [])):
        yield from _parses(("behaviour", "requirements", index), Requirement, text)
    if "old" not in spec or "new" not in spec:
        return
    old, releases = spec["old"], spec["new"].get("releases", [])
    yield from _parses(("old", "versions"), SpecifierSet, old.get("versions", ""))
    yield from _ascend(("old", "tested"), old.get("tested", []))
    yield from _ascend(("new", "releases"), [release["version"] for release in releases])
    for index, wrapper in enumerate(old.get("wrappers", [])):
        yield from _parses(
            ("old", "wrappers", index, "versions"), SpecifierSet, wrapper["versions"]
        )
    for index, release in enumerate(releases):
        keys = ("new", "releases", index)
        yield from _parses((*keys, "python"), SpecifierSet, release.get("python", ""))
        for position, text in enumerate(release.get("requires", [])):
            yield from _parses((*keys, "requires", position), Requirement, text)


def _parses(keys: Keys, parser: Callable[[str], object], text: str) -> Complaints:
    try:
        parser(text)
    except ValueError:
        yield keys, f"{text!r} cannot be read. Write {_EXAMPLES[parser]}."


def _ascend(keys: Keys, texts: Sequence[str]) -> Complaints:
    unreadable = [bad for n, text in enumerate(texts) for bad in _parses((*keys, n), Version, text)]
    yield from unreadable
    if not unreadable and list(texts) != sorted(texts, key=Version):
        yield keys, "the releases are out of order. List the oldest first."
