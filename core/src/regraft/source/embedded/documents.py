"""The blocks of code in Markdown, Quarto and reStructuredText."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from regraft.source.embedded.host import Block, indented

_FENCE = r"(?m)^(?P<margin>[ \t]*)(?P<fence>`{3,}|~{3,})(?P<info>[^`\n]*)\n"
_DIRECTIVE = (
    r"(?m)^(?P<margin>[ \t]*)(?:\.\. +(?P<name>[\w-]+)::(?P<argument>.*)|(?!\.\. ).*::[ \t\r]*)\n"
    r"(?:[ \t]+:[\w-]+:.*\n)*"
)
_SHOWS = ("code", "code-block", "sourcecode", "doctest")
_RUNS = ("jupyter-execute", "ipython", "plot", "testcode", "testsetup")


class Listing(NamedTuple):
    block: Block
    language: str  # Empty if the document names none.
    runs: bool  # Building or opening the document runs it.

    @property
    def may_be_python(self) -> bool:
        return re.fullmatch(r"|i?python3?|py3?|pycon", self.language) is not None


def listings(path: str, text: str) -> list[Listing]:
    return list(_directives(text) if path.lower().endswith(".rst") else _fences(text))


def _fences(text: str) -> Iterator[Listing]:
    paired = (
        re.match(r"---\r?\n(?:.*\n){0,40}?(?:jupytext|jupyter|marimo-version):", text) is not None
    )
    at = 0
    while opening := re.compile(_FENCE).search(text, at):
        closing = re.compile(rf"(?m)^[ \t]*{opening['fence']}+[ \t\r]*$").search(
            text, opening.end()
        )
        if closing is None:
            return
        at, info = closing.end(), opening["info"].strip().lower()
        cell = re.match(r"\{(?:code-cell\}\s*(\w*)|(python)\b)", info)
        language = (cell[1] or "python") if cell else re.split(r"[\s,{}]", info.lstrip("{."))[0]
        runs = bool(cell) or (paired and language == "python")
        yield Listing(Block(opening.end(), closing.start(), opening["margin"]), language, runs)


def _directives(text: str) -> Iterator[Listing]:
    end = 0
    for found in re.finditer(_DIRECTIVE, text):
        name = found["name"]
        if found.start() < end or name not in (None, *_SHOWS, *_RUNS):
            continue
        if block := indented(text, found.end(), len(found["margin"])):
            end = block.end
            language = found["argument"].strip().lower() if name in _SHOWS else ""
            # IPython's prompts and output make a transcript, which does not parse as Python.
            is_transcript = re.match(r"\s*In \[\d+\]:", text[block.start : block.end])
            yield Listing(block, language, name in _RUNS and not is_transcript)
