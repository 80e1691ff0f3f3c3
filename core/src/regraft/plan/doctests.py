"""Which `>>>` examples are tests. The others are prose, like any comment."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from regraft.edit.layout import strings_and_comments
from regraft.source.sources import Sources

_EXAMPLE = r"(?m)^[ \t\"']*>>> (.*(?:\n[ \t]*\.\.\.(?: .*)?)*)(\n[ \t]*(?!>>>|\"\"\"|'''|```)\S)?"
_SETTINGS = ("*.toml", "*.ini", "*.cfg", "*.yml", "*.yaml", "Makefile", "*.sh")
_IN_DOCUMENTS = r"doctest[-_]glob|doctest\.testfile|DocFileSuite|sphinx\.ext\.doctest|-m doctest"


class Doctests:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources

    def examples(self, code: str) -> Iterator[tuple[int, str]]:
        """The offset and code of each example in a Python file that something may run.

        That is all of them if the project uses `doctest`, and else those of a string that gives
        some output to expect.
        """
        for token in strings_and_comments(code):
            if token[0][0] != "#" and ">>>" in token[0]:
                found = _unskipped(token[0])
                if any(example[2] for example in found) or (found and self._runners):
                    yield from ((token.start() + e.start(1), e[1]) for e in found)

    def in_documents(self) -> Iterator[tuple[str, int, str]]:
        """The path, line and code of the examples in prose, if the project runs those."""
        if any(re.search(_IN_DOCUMENTS, text) for text in self._runners):
            for path, text in self._sources.matching(("*.md", "*.rst", "*.txt")).items():
                for example in _unskipped(text) if ">>>" in text else ():
                    yield path, text.count("\n", 0, example.start(1)) + 1, example[1]

    @cached_property
    def _runners(self) -> list[str]:
        """The text of the files that may run doctests."""
        tree = self._sources.tree
        texts = [tree.python()[path].decode("latin-1") for path in tree.holding(b"doctest")]
        texts += self._sources.matching(_SETTINGS).values()
        runs = r"import x?doctest|from x?doctest|-x?doctest|-m x?doctest|ext\.doctest"
        return [text for text in texts if "doctest" in text and re.search(runs, text)]


def _unskipped(text: str) -> list[re.Match[str]]:
    return [found for found in re.finditer(_EXAMPLE, text) if "+SKIP" not in found[1]]
