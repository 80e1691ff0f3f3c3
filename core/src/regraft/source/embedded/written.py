"""The programs that a notebook's `%%writefile` cells save, as for a Streamlit app in Colab."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from regraft.findings import Place
from regraft.source.decoding import Decoded
from regraft.source.document import Source, load_source
from regraft.source.embedded.host import Block, Host
from regraft.source.problem import CannotWrite

_MAGIC = r"\s*%%(?:writefile|file) +(?:\S*/)?(\w+)\.py[ \t]*\r?\n"


class Written(Host):
    """The notebook's own code is analysed too, with a mark in place of each program."""

    def __init__(self, source: Source) -> None:
        self._source = source
        text = source.text
        cells = ((re.compile(_MAGIC).match(text, *cell[:2]), cell.end) for cell in source.cells)
        saved = [(magic, end) for magic, end in cells if magic]
        # Values would pass through a file that exists only once the notebook has run.
        imported = any(re.search(rf"\b(?:import|from) +{magic[1]}\b", text) for magic, _ in saved)
        blocks = [] if imported else [[Block(magic.end(), end)] for magic, end in saved]
        super().__init__(source.path, Decoded(text, "utf-8", b""), blocks)

    def shown(self) -> bytes:
        spans = ((block, name) for name, (block,) in self.programs.items())
        marks = [(block.start, block.end, self._mark(name)) for block, name in spans]
        return self._source.encode(self._replaced(marks))

    def write(self, edited: Mapping[str, Sequence[str]], own: bytes | None = None) -> bytes:
        """`own` is the notebook as it was shown, with the edits to its other cells."""
        source = load_source(self.path, own or self.shown())
        if not isinstance(source, Source):
            raise CannotWrite(self.path, source.message)
        text = source.text
        for name, (block,) in self.programs.items():
            code = edited[name][0] if name in edited else block.code(self.file.text)
            text = text.replace(self._mark(name), block.written(self.file.text, code), 1)
        return source.encode(text)

    def locate(self, place: Place) -> tuple[Place, str]:
        at = self._offset(place)
        return self._source.place(at), self._source.line_text(at)

    def _mark(self, name: str) -> str:
        return f"# regraft program {list(self.programs).index(name)}{self._source.newline}"
