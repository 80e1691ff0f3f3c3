"""How a file is laid out: lines, indentation, quotes and comments."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache

from regraft.source.document import Source

_DIRECTIVES = (
    r"(?:# *(?:(?:type|pyright): *ignore(?:\[[\w, -]*\])?|noqa(?::[A-Z\d, ]+)?"
    r"|pylint: *disable=[\w,-]+|pragma: no cover) *)+"
)
# A space at a line's end, `x=1`, or a definition with less than two blank lines above it.
_UNTIDY = r"(?m)[ \t]\r?$|^[\w.]+=|^[^#@\r\n].*[^\s)]\r?\n(?:\r?\n)?(?:def|class) "


@cache
def _tokens() -> re.Pattern[str]:
    strings = [rf"{q * 3}(?:[^\\{q}]+|\\.|{q}(?!{q * 2}))*+{q * 3}" for q in "\"'"]
    strings += [rf"{q}(?:[^\\{q}\r\n]+|\\\r\n|\\.)*+{q}" for q in "\"'"]
    return re.compile("|".join([r"#[^\r\n]*", *strings]), re.DOTALL)


def strings_and_comments(text: str, start: int = 0, end: int = 1 << 62) -> Iterator[re.Match[str]]:
    """String literals, without their prefixes, and comments."""
    return _tokens().finditer(text, start, end)


@lru_cache(maxsize=4)  # The renderer and then the gate ask about a file, before and after.
def comments(text: str) -> Sequence[tuple[int, str]]:
    if "#" not in text:
        return []
    found = strings_and_comments(text)
    return [(token.start(), token[0].rstrip()) for token in found if token[0][0] == "#"]


def remarks(text: str) -> list[tuple[int, str]]:
    """The comments that must be kept. One such as `# noqa` means nothing without its code."""
    return [found for found in comments(text) if not is_directive(found[1])]


def is_directive(comment: str) -> bool:
    return re.fullmatch(_DIRECTIVES, comment) is not None


def requote(text: str, quote: str) -> str:
    """Write the simple string literals in `text` with `quote`."""
    other = "'" if quote == '"' else '"'
    if other not in text:
        return text

    def swap(token: re.Match[str]) -> str:
        body = token[0][1:-1]
        simple = token[0][0] == other and not any(char in body for char in "'\"\\")
        return f"{quote}{body}{quote}" if simple else token[0]

    return _tokens().sub(swap, text)


def reindent(text: str, old: str, new: str) -> str:
    """Move the lines after the first from one indentation to another. Strings stay as they are."""
    if old == new or not ("\n" in text or "\r" in text):
        return text
    inside = [token.span() for token in strings_and_comments(text)]

    def move(found: re.Match[str]) -> str:
        in_string = any(start < found.start() < end for start, end in inside)
        return found[0] if in_string else found[1] + new

    return re.sub(rf"(\r\n|\n|\r(?!\n)){re.escape(old)}(?![\r\n])", move, text)


class Layout:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.code = source.code
        self.newline = source.newline

    def span(self, node: ast.AST) -> tuple[int, int]:
        if isinstance(node, ast.Module):
            return 0, len(self.text)
        start, end = self.source.span(node)
        if decorators := getattr(node, "decorator_list", None):
            start = self.code.rfind("@", 0, self.source.span(decorators[0])[0])
        return start, end

    def line_start(self, offset: int) -> int:
        return self.code.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        """Where the line's text ends, before its line end."""
        end = self.code.find("\n", offset)
        if end < 0:
            return len(self.code)
        return end - 1 if end > offset and self.code[end - 1] == "\r" else end

    def next_line(self, offset: int) -> int:
        return self.code.find("\n", offset) + 1 or len(self.code)

    def indent(self, offset: int) -> str:
        line = self.text[self.line_start(offset) : self.line_end(offset)]
        return line[: len(line) - len(line.lstrip(" \t\f"))].rpartition("\f")[2]

    def starts_line(self, offset: int) -> bool:
        return not self.code[self.line_start(offset) : offset].strip()

    def ends_line(self, offset: int, ignoring: str = "") -> bool:
        rest = self.code[offset : self.line_end(offset)].lstrip(" \t" + ignoring)
        return not rest or rest[0] == "#"

    def comments_above(self, offset: int) -> int:
        """Where the comment lines that stand directly above a statement start, at its indent."""
        start, indent = self.line_start(offset), self.indent(offset)
        while start and self.text.startswith(f"{indent}#", above := self.line_start(start - 1)):
            if above == 0:
                return offset  # They are the file's header.
            if any(first <= above < last for first, last in self.source.masked):
                break
            start = above
        cell = max((cell.start for cell in self.source.cells if cell.start <= offset), default=0)
        return max(start, cell) + len(indent) if self.starts_line(offset) else offset

    def skip(self, offset: int) -> int:
        """The next offset that is not white space, a comment or a line continuation."""
        code = self.code
        while offset < len(code) and code[offset] in " \t\r\n\f\\#":
            offset = self.line_end(offset) if code[offset] == "#" else offset + 1
        return offset

    def styled(self, text: str, base: str = "") -> str:
        """New code with the file's quotes, indentation and line ends, on a line indented `base`."""
        first, *rest = (requote(text, self.quote) if '"' in text else text).split("\n")
        lines = [first]
        for number, line in enumerate(rest, 1):
            body = line.lstrip(" ")
            levels, spare = divmod(len(line) - len(body), 4)
            blank = not body and number < len(rest)
            lines.append("" if blank else base + self.unit * levels + " " * spare + body)
        return self.newline.join(lines)

    @cached_property
    def unit(self) -> str:
        """One level of indentation."""
        steps: list[str] = []
        blocks = list(self.source.tree.body)
        for statement in blocks:
            body = getattr(statement, "body", None)
            if body and len(steps) < 30 and self.starts_line(start := self.span(body[0])[0]):
                steps.append(self.indent(start).removeprefix(self.indent(self.span(statement)[0])))
                blocks += body
        return max(filter(None, steps), key=steps.count, default="    ")

    @cached_property
    def is_tidy(self) -> bool:
        """False if the file has something that any formatter or style check would object to."""
        code = _tokens().sub(lambda token: token[0][0], self.code)
        return re.search(_UNTIDY, code) is None

    @cached_property
    def quote(self) -> str:
        starts = [token[0][:3] for token in strings_and_comments(self.code)]
        single = sum(start[0] == "'" and start != "'''" for start in starts)
        double = sum(start[0] == '"' and start != '"""' for start in starts)
        return "'" if single > double else '"'
