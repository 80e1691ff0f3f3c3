"""Plans the code of a very large project in parts, so that only one part's analysis is in memory.

No import connects two parts, so no value passes between them. A project of any usual size is one.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from regraft.packs.pack import Pack
from regraft.plan.assembly import CodeResult
from regraft.plan.uses.seeds import find_seeds
from regraft.source.sources import Sources

# In files that name an old library. Each takes about half a megabyte while it is planned.
MOST_IN_ONE = 1_000
PART_SIZE = 200


class Parts:
    """Hands out one part after another, and adds up what was planned for each."""

    def __init__(self, whole: Sources, packs: Sequence[Pack]) -> None:
        self._whole = whole
        self._seeds = {pack: find_seeds(whole, pack) for pack in packs}
        self._paths = self._split()
        self.restart()

    def restart(self) -> None:
        self.code: dict[Pack, CodeResult] = {}
        self.files: dict[str, bytes] = {}
        self._done = 0
        self.current = self._whole.part(self._paths[0], {}) if self._paths else self._whole

    @property
    def is_split(self) -> bool:
        return bool(self._paths)

    def seeds(self, pack: Pack) -> list[str] | None:
        """Those in the current part. None if the whole project has none."""
        files = self.current.tree.python()
        return [p for p in self._seeds[pack] if p in files] if self._seeds[pack] else None

    def add(self, code: Mapping[Pack, CodeResult], files: Mapping[str, bytes]) -> bool:
        """Take what was planned for the current part, and go on. False if it was the last."""
        for pack, result in code.items():
            self.code[pack] = _joined(pack, self.code[pack], result) if self._done else result
        self.files |= files
        self._done += 1
        if self._done >= len(self._paths):
            return False
        self._whole.forget_trees()
        self.current = self._whole.part(self._paths[self._done], self.files)
        return True

    def _split(self) -> list[list[str]]:
        seeds = {path for paths in self._seeds.values() for path in paths}
        if len(seeds) <= MOST_IN_ONE or not all(
            pack.spec.get("in_parts", not pack.has_code)
            for pack in self._seeds
            if self._seeds[pack]
        ):
            return []
        imports, count = self._whole.imports, 0
        parts: list[list[str]] = [[]]
        for cluster in dict.fromkeys(map(imports.cluster, sorted(seeds))):
            if count >= PART_SIZE:
                parts.append([])
                count = 0
            parts[-1] += cluster.files
            count += len(seeds.intersection(cluster.files))
        # The other files can still have a distinctive member, or code in a string.
        parts[-1] += self._whole.tree.python().keys() - {path for part in parts for path in part}
        return parts if len(parts) > 1 else []


def _joined(pack: Pack, first: CodeResult, second: CodeResult) -> CodeResult:
    """Groups are numbered within a part, and a document's doctests are found with each."""
    last = max((finding.group or 0 for finding in first.findings), default=0) + 1
    known = {finding for finding in first.findings if finding.group is None}
    added = [
        finding if finding.group is None else replace(finding, group=finding.group + last)
        for finding in second.findings
        if finding.group is not None or finding not in known
    ]
    releases = [release["version"] for release in pack.spec.get("new", {}).get("releases", [])]
    asked = filter(None, (first.release, second.release))
    return CodeResult(first.findings + added, max(asked, key=releases.index, default=None))
