"""pip's requirements format: `requirements.txt`, `.in` and constraints files."""

from __future__ import annotations

import re
from itertools import islice

from regraft.manifests.declaration import GARBLED, Contents, Declaration, blanked, read_requirement
from regraft.manifests.editing import line_span

_INCLUDE = r"(?:-[rc]|--requirement|--constraint)[\s=]*[\"']?([^\"']+)"
_LISTED = r"[\w.-]+(=| +\d+\.)\d[\w.*]*(=\w+)?"  # From `conda list --export` or `pip list`.


def read_requirements(text: str) -> Contents:
    code = blanked(blanked(text, r"(?<!\S)#[^\r\n]*|\ufeff"), r"\\(?:\r\n?|\n)")
    declarations: list[Declaration] = []
    includes: list[str] = []
    for line in re.finditer(r"\S[^\r\n]*", code):
        start, end = line.start(), line.start() + len(line[0].rstrip())
        declarations += read_line(code, start, end, includes)
    if "--hash" in code or "--require-hashes" in code:
        declarations = [found._replace(role="locked") for found in declarations]
    return Contents(declarations, tuple(includes), generator(text))


def read_line(code: str, start: int, end: int, includes: list[str]) -> list[Declaration]:
    """The declarations on a line that has no comment. An include is added to `includes`."""
    line = code[start:end]
    if line.startswith("-"):
        if include := re.match(_INCLUDE, line):
            includes.append(include[1].strip())
        if not line.startswith(("-e", "--editable", "- ")):
            return []
    if " install " in line:  # pip rejects it, but people paste it in and follow it by eye.
        from regraft.manifests.formats.commands import read_commands

        if found := read_commands(code, start, end).declarations:
            return found
    if conda := re.fullmatch(_LISTED, line):
        from regraft.manifests.formats.conda import read_match_spec

        declaration = read_match_spec(code, start, start + conda.end())
        return [declaration] if declaration else []
    options = re.search(r"\s--\w", line)
    declaration = read_requirement(code, start, start + options.start() if options else end)
    if declaration is None:
        return []
    if declaration.separator:
        return [declaration._replace(item=(start, end))]
    if declaration.obstacle != GARBLED:
        return [declaration]
    # Any word of a broken line may be meant as a requirement.
    words = re.compile(r"(?<![\w.-])[A-Za-z][^\s,]*").finditer(code, start, end)
    named = (read_requirement(code, *word.span()) for word in islice(words, 100))
    return [d._replace(separator="", obstacle=GARBLED) for d in named if d]


def as_released(text: str, found: Declaration, name: str, repositories: list[str]) -> Declaration:
    """A line that installs a library from its own repository, and so from no fork of it."""
    if not (found.obstacle and repositories):
        return found
    homes = "|".join(map(re.escape, repositories))
    url = rf"git\+\w+://(?:git@)?(?:{homes})(?:\.git)?/?(?:@[^\s#]+)?(?:#egg=[\w.-]+)?"
    line = re.compile(rf"(?i)\s*((?:-e +|[\w.-]+ *@ *)?{url})\s*(?:\s#.*)?")
    if not (match := line.fullmatch(text, *line_span(text, *found.name_at))):
        return found
    at = match.span(1)
    return Declaration(name, at, at, version_at=(at[1], at[1]), role=found.role)


def generator(text: str) -> str:
    """The command in a generated file's header. No word of it can act as shell syntax."""
    command = r"(?m)^#\s+((?:pip-compile|uv pip compile|uv export)(?: .*?)?)\s*$"
    match = re.search(command, text[:4000]) if "generated" in text[:300] else None
    if match is None or re.fullmatch(r"[\w ./=,:@+-]*", match[1]):
        return match[1] if match else ""
    import shlex

    try:
        return shlex.join(shlex.split(match[1]))
    except ValueError:
        return ""
