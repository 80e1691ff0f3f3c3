"""Turn a notebook cell into plain Python of the same length and lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from regraft.source.problem import SourceError
from regraft.source.python.lines import Lines, mask_bare_returns
from regraft.source.python.parsing import STRING_OR_COMMENT, parse

# The body of these runs in the notebook's own namespace. That of %%writefile or %%python doesn't.
_PYTHON_CELL_MAGICS = frozenset({"time", "timeit", "capture", "prun", "memit", "debug"})
_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#[^\n]*|\r)?\n)*+[ \t]*(?P<line>%%(?P<name>\w+)[^\r\n]*)")
_TARGETS = r"[\w.,*()\[\]'\" \t]+=[ \t]*"
_ESCAPE = re.compile(rf"(?P<targets>{_TARGETS}(?=!|%[a-zA-Z]))?(?=[!%?])")
_HELP = re.compile(r"[\w.*\[\]]+\?\??[ \t]*\r?$", re.MULTILINE)
_WITHOUT_PERCENT = re.compile(
    r"(?:pip3?|conda|mamba|uv|cd|ls|cat|mkdir|rm|cp|mv|run|env|load_ext|matplotlib)"
    r"[ \t]+(?!(?:if|in|is|or|and|not)\b)(?:[\w\"'~$]|[-./]+\w|\.\.)"
)
_TIMED = re.compile(r"%(?:time|timeit|prun|memit)[ \t]+(?:-[nrp][ \t]*\d+[ \t]+|-[oqtc][ \t]+)*")
_MAGIC_LINE = re.compile(r"(?:\\\r?\n|[^\r\n])*")
_INDENT = re.compile(r"[ \t\f]*")
_TOKEN = re.compile(rf"{STRING_OR_COMMENT}|\\\r?\n|[][(){{}}\n]")


class CellPython(NamedTuple):
    code: str
    masked: list[tuple[int, int]]  # Spans that are IPython's or the shell's, not Python.
    problem: str | None = None  # Why the whole cell is blanked, if it should have parsed.


def cell_magic(text: str) -> str | None:
    """The name of the magic that governs this cell."""
    match = _CELL_MAGIC.match(text)
    return match["name"] if match else None


@lru_cache(maxsize=512)  # A rewritten notebook is read again, and most of its cells are the same.
def python_of(text: str) -> CellPython:
    # JSON can hold half a surrogate pair, and Python source cannot.
    code = re.sub("[\ud800-\udfff]", "\ufffd", mask_bare_returns(text))
    heads = []
    body = 0
    while magic := _CELL_MAGIC.match(code, body):
        if magic["name"] not in _PYTHON_CELL_MAGICS:
            return CellPython(_comment_out(code), [(0, len(code.rstrip("\r\n")))])
        heads.append(magic.span("line"))
        body = magic.end()
    code = re.sub(r"(?m)^[ \t]*%.*", lambda line: _comment_out(line[0]), code[:body]) + code[body:]
    problem = None
    attempts = (_mask_lines(code, keep_timed=True), _mask_lines(code, keep_timed=False))
    for attempt in attempts[: 1 if attempts[0] == attempts[1] else 2]:
        try:
            parse(Lines(attempt.code))
        except SourceError as error:
            problem = f"line {error.line}: {error.message}"
        else:
            return CellPython(attempt.code, heads + attempt.masked)
    return CellPython(_comment_out(code), heads + attempts[1].masked, problem)


def _mask_lines(code: str, *, keep_timed: bool) -> CellPython:
    pieces, masked = [], []
    margin = _first_indent(code)
    at = 0
    while at < len(code):
        start = _end_of(_INDENT, code, at)
        indent = code[at:start]
        if margin and indent.startswith(margin):
            # IPython takes the first line's indentation off every line. So does a form feed.
            indent = margin[:-1] + "\f" + indent[len(margin) :]
        pieces.append(indent)
        escape = _ESCAPE.match(code, start)
        if escape or _HELP.match(code, start) or _WITHOUT_PERCENT.match(code, start):
            assigned = bool(escape and escape["targets"])
            begin = escape.end() if escape else start
            timed = _TIMED.match(code, begin) if keep_timed else None
            end = timed.end() if timed else _end_of(_MAGIC_LINE, code, begin)
            if timed:
                filler = "" if assigned else "0;"
            else:
                filler = "_" if assigned else "0" if indent.rpartition("\f")[2] else "#"
            pieces += [code[start:begin], filler, _blank(code[begin + len(filler) : end])]
            masked.append((begin, end))
            start = end
        at = next(_logical_line_ends(code, start), len(code))
        pieces.append(code[start:at])
    return CellPython("".join(pieces), masked)


def _first_indent(code: str) -> str:
    first = re.search(r"^([ \t]*)[^\s#]", code, re.MULTILINE)
    return first[1] if first else ""


def _end_of(pattern: re.Pattern[str], code: str, start: int) -> int:
    match = pattern.match(code, start)
    return match.end() if match else start


def _logical_line_ends(code: str, start: int) -> Iterator[int]:
    depth = 0
    for token in _TOKEN.finditer(code, start):
        if token[0] == "\n" and depth <= 0:
            yield token.end()
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))


def _blank(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def _comment_out(text: str) -> str:
    return re.sub(r"(?m)^ ", "#", _blank(text))
