"""Which files hold a piece of text. A run asks this dozens of times, of every byte it has."""

from __future__ import annotations

from collections.abc import Mapping

from stringzilla import contains  # type: ignore[import-not-found]


def searchable(data: bytes) -> bytes:
    """UTF-16 and UTF-32 pad ASCII with zeros. So does a line that PowerShell's >> appended."""
    return data.replace(b"\0", b"") if b"\0" in data else data


class Search:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = {path: searchable(data) for path, data in files.items()}
        self._found: dict[bytes, list[str]] = {}

    def holding(self, needle: bytes) -> list[str]:
        if needle not in self._found:
            files = self._files
            # A file that lacks part of the text lacks all of it.
            known = (paths for part, paths in self._found.items() if part in needle)
            paths = min(known, key=len, default=files)
            self._found[needle] = [p for p in paths if not needle or contains(files[p], needle)]
        return self._found[needle]
