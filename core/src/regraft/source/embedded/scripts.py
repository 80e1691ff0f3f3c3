"""The Python programs inside workflows, shell scripts, Makefiles and Dockerfiles."""

from __future__ import annotations

import re
from collections.abc import Iterator

from regraft.source.embedded.host import Block, indented

_PYTHON = r"(?<![\w-])python[\d.]*(?: +-[A-Za-bd-z]+)*"
_HEREDOC = (
    rf"(?m)^[^#\n]*?(?=[^\n]*(?:{_PYTHON}(?: +-(?: [^<\n]*)?| *)<<|> *\S+\.py\b))[^\n]*?"
    r"<<-? *(?P<quote>[\"']?)(?P<word>\w+)(?P=quote).*\n"
)
_QUOTED = (
    rf"(?m)^[^#\n]*?{_PYTHON} +-c +(?:\"(?P<double>[^\"\\$`]*)\"|'(?P<single>[^']*)')(?![\w\"'])"
)
_STEP = r"(?m)^(?P<key>[ \t-]*)run: *\|[-+]? *\r?\n"


def programs(path: str, text: str) -> list[Block]:
    """Code that the shell or a workflow fills in first is left out: its text is not what runs."""
    found = [*_heredocs(text), *_quoted(text)]
    if path.endswith((".yml", ".yaml")):
        found += _steps(text)
    found = [block for block in sorted(found) if "${{" not in text[block.start : block.end]]
    return [b for n, b in enumerate(found) if all(other.end <= b.start for other in found[:n])]


def _heredocs(text: str) -> Iterator[Block]:
    for opening in re.finditer(_HEREDOC, text) if "<<" in text else ():
        closing = re.compile(rf"(?m)^([ \t]*){opening['word']}\r?$").search(text, opening.end())
        special = "" if opening["quote"] else "$`\\"
        if closing and not any(c in text[opening.end() : closing.start()] for c in special):
            yield Block(opening.end(), closing.start(), closing[1], special)


def _quoted(text: str) -> Iterator[Block]:
    for found in re.finditer(_QUOTED, text) if " -c " in text else ():
        group, special = ("double", '"$`\\') if found["double"] is not None else ("single", "'")
        start, end = found.span(group)
        lines = re.fullmatch(r"(\r?\n)(([ \t]*)\S[\s\S]*\n)[ \t]*", found[group])
        if lines:
            yield Block(start + lines.start(2), start + lines.end(2), lines[3], special)
        elif "\n" not in found[group] and "$" not in found[group]:
            # On one line it may also be inside YAML's or Make's own syntax.
            yield Block(start, end, "", special + "\n\"'$#:")


def _steps(text: str) -> Iterator[Block]:
    """The steps of a GitHub workflow that say `shell: python`."""
    for run in re.finditer(_STEP, text):
        depth = len(run["key"])
        start = max(text.rfind(f"\n{' ' * (depth - 2)}- ", 0, run.end()), 0)
        after = re.compile(rf"(?m)^ {{0,{max(depth - 1, 0)}}}\S").search(text, run.end())
        step = text[start : after.start() if after else None]
        shell = re.search(rf"(?m)^[ -]{{{depth}}}shell: *[\"']?python", step)
        if shell and (block := indented(text, run.end(), depth)):
            yield block
