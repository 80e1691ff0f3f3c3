"""The members that the Python rules look for, in both of PyPDF2's spellings."""

from __future__ import annotations

from regraft.api import Site


def _spelt(*camel: str) -> frozenset[str]:
    snake = ("".join(f"_{c.lower()}" if c.isupper() else c for c in name) for name in camel)
    return frozenset((*camel, *snake))


WRITERS = ("writer", "merger")
DOCUMENTS = ("reader", *WRITERS)

ADD = _spelt("addPage", "insertPage")
INSERT = _spelt("insertPage", "insertBlankPage")
ADD_ALL = _spelt("appendPagesFromReader")
CLONE_ROOT = _spelt("cloneReaderDocumentRoot")
CLONE = CLONE_ROOT | _spelt("cloneDocumentFromReader")
APPEND = _spelt("append", "merge")
BLANK = _spelt("addBlankPage", "insertBlankPage")
FILL = _spelt("updatePageFormFieldValues")
FIELDS = _spelt("getFields")
PAGE_NUMBER = _spelt("getPageNumber", "getDestinationPageNumber")

MERGE = _spelt("mergePage") | {
    f"merge{steps}Page"
    for steps in (
        *("Transformed", "Translated", "Scaled", "Rotated", "ScaledTranslated"),
        *("RotatedScaled", "RotatedTranslated", "RotatedScaledTranslated"),
    )
}
SCALE = _spelt("scale", "scaleBy", "scaleTo")
COMPRESS = _spelt("compressContentStreams")
COMPRESS_STREAM = _spelt("flateEncode")
DRAW = MERGE | SCALE | COMPRESS | _spelt("addTransformation", "transferRotationToContent")
ROTATE = _spelt("rotate", "rotateClockwise", "rotateCounterClockwise")
MUTATE = frozenset(
    (
        *("update", "pop", "clear", "append", "extend", "insert", "remove", "setdefault"),
        *("__setitem__", "__delitem__", "setData", "set_data"),
        *("setLowerLeft", "setLowerRight", "setUpperLeft", "setUpperRight"),
    )
)


def calls(site: Site, kinds: str | tuple[str, ...], members: frozenset[str]) -> bool:
    wanted = (kinds,) if isinstance(kinds, str) else kinds
    return site.op == "call" and site.kind in wanted and site.member in members


def is_camel(site: Site) -> bool:
    """Whether the use is spelt in a way that PyPDF2 3 rejects."""
    if site.symbol:
        return site.op == "call" and ".PdfFile" in site.symbol
    member = site.member or ""
    return site.op in ("call", "read") and member[:1].islower() and not member.islower()
