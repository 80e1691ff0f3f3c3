"""Which files hold a piece of text. A run asks this dozens of times, of every byte it has."""

from __future__ import annotations

from collections.abc import Mapping

from stringzilla import contains  # type: ignore[import-not-found]

from regraft.source.decoding import unpadded


class Search:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = {path: unpadded(data) for path, data in files.items()}
        self._found: dict[bytes, list[str]] = {}

    def holding(self, needle: bytes) -> list[str]:
        if needle not in self._found:
            files = self._files
            # A file that lacks part of the text lacks all of it.
            known = (paths for part, paths in self._found.items() if part in needle)
            paths = min(known, key=len, default=files)
            self._found[needle] = [p for p in paths if not needle or contains(files[p], needle)]
        return self._found[needle]
