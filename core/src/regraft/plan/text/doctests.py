"""Which `>>>` examples are tests. The others are prose, like any comment."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from regraft.edit.layout import strings_and_comments
from regraft.source.decoding import rough_text
from regraft.source.sources import Sources

_EXAMPLE = r"(?m)^[ \t\"']*>>> (.*(?:\n[ \t]*\.\.\.(?: .*)?)*)(\n[ \t]*(?!>>>|\"\"\"|'''|```)\S)?"
_SETTINGS = (".toml", ".ini", ".cfg", ".yml", ".yaml", "Makefile", ".sh")
_DOCUMENTS = (".md", ".rst", ".txt")
_MOST_BYTES = 1 << 20
_RUNS = (
    *(f"{start}{x}doctest" for start in ("import ", "from ", "-", "-m ") for x in ("", "x")),
    "ext.doctest",
)
_IN_DOCUMENTS = r"doctest[-_]glob|doctest\.testfile|DocFileSuite|sphinx\.ext\.doctest|-m doctest"


class Doctests:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources

    def docstrings(self, code: str) -> Iterator[re.Match[str]]:
        """The strings of a Python file whose examples something may run.

        That is all of them if the project uses `doctest`, and else those that give some output to
        expect.
        """
        for token in strings_and_comments(code):
            if token[0][0] != "#" and ">>>" in token[0]:
                found = examples_in(token[0])
                if any(example[2] for example in found) or (found and self._runners):
                    yield token

    def in_documents(self) -> Iterator[tuple[str, int, str]]:
        """The path, line and code of the examples in prose, if the project runs those."""
        if any(re.search(_IN_DOCUMENTS, text) for text in self._runners):
            for path, text in self._texts(_DOCUMENTS, b">>>"):
                for example in examples_in(text):
                    yield path, text.count("\n", 0, example.start(1)) + 1, example[1]

    @cached_property
    def _runners(self) -> list[str]:
        """The text of the files that may run doctests."""
        tree = self._sources.tree
        tree.holding(b"doctest")  # Narrows each search that follows.
        texts = [rough_text(tree.python()[p]) for run in _RUNS for p in tree.holding(run.encode())]
        settings = (text for _, text in self._texts(_SETTINGS, b"doctest"))
        return [*texts, *(text for text in settings if any(run in text for run in _RUNS))]

    def _texts(self, endings: tuple[str, ...], word: bytes) -> Iterator[tuple[str, str]]:
        """A file that is too large for this is data, and no work left."""
        tree = self._sources.tree
        for path in (path for path in tree.paths if path.endswith(endings)):
            if word in (data := tree.peek(path, _MOST_BYTES) or b""):
                yield path, rough_text(data)


def examples_in(text: str) -> list[re.Match[str]]:
    """Those that are not skipped. The first group of each is its code."""
    return [found for found in re.finditer(_EXAMPLE, text) if "+SKIP" not in found[1]]
