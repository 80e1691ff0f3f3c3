"""`setup.cfg` and `tox.ini`. `configparser` keeps no positions, so the lines are read here."""

from __future__ import annotations

import re
from collections.abc import Iterator

from regraft.manifests.declaration import Contents, Declaration, Span, blanked, parse_requirement
from regraft.manifests.formats.commands import read_commands
from regraft.manifests.formats.requirements import read_line

_LISTS = ("install_requires", "tests_require", "setup_requires", "requires_dist", "deps")


def read_ini(text: str) -> Contents:
    code = blanked(text, r"(?<!\S)#[^\r\n]*|(?<![^\r\n])[ \t]*;[^\r\n]*")
    commands = read_commands(code, 0, len(code))
    declarations, includes = commands.declarations, list(commands.includes)
    options = list(_options(code))
    # tox can take a list from another section, as in `deps = {[base]reqs}`.
    lists = (code[slice(*line)] for _, key, lines in options if key in _LISTS for line in lines)
    taken = set(re.findall(r"\{\[(.+?)\](\w+)\}", "\n".join(lists).lower().replace("-", "_")))
    for section, key, lines in options:
        is_taken = (section.replace("-", "_"), key) in taken
        if not (key in _LISTS or is_taken or section in ("options.extras_require", "extras")):
            continue
        main = key in ("install_requires", "requires_dist")
        listed: list[tuple[Declaration, bool]] = []
        for start, end in lines:
            if code.startswith("file:", start):
                includes += re.findall(r"[^\s,]+", code[start + 5 : end])
                continue
            # In tox, `py311,lint: name` is installed in those environments only.
            factors = re.compile(r"[\w{},!.-]+:\s+").match(code, start, end)
            start = factors.end() if factors else start
            found = _one_line(code, start, end) if len(lines) == 1 else []
            where = "" if main else f"{section} {key} {factors[0] if factors else ''}"
            for declaration in found or read_line(code, start, end, includes):
                placed = declaration._replace(section=where, optional=not main)
                listed.append((placed, bool(factors)))
        legs = [found for found, has_factors in listed if has_factors]
        declarations += [_in_matrix(found, legs) if is_leg else found for found, is_leg in listed]
    return Contents(declarations, tuple(includes))


def _in_matrix(leg: Declaration, legs: list[Declaration]) -> Declaration:
    """An environment that is there to test one release would no longer do so after an edit."""
    if leg.specifier and any(o.name == leg.name and o.specifier != leg.specifier for o in legs):
        return leg._replace(obstacle=leg.obstacle or "tox tests several releases of it")
    return leg


def _one_line(code: str, start: int, end: int) -> list[Declaration]:
    """setuptools splits a value of one line at its semicolons."""
    parts = list(re.compile(r"[^;]+").finditer(code, start, end))
    if len(parts) < 2 or re.search(r"[\"']", code[start:end]):
        return []
    found = (parse_requirement(code, *part.span()) for part in parts)
    return [declaration._replace(separator=";") for declaration in found if declaration]


def _options(code: str) -> Iterator[tuple[str, str, list[Span]]]:
    """Each option's section and key, and the non-empty lines of its value."""
    section, key, depth = "", "", 0
    lines: list[Span] = []
    for line in re.finditer(r"([ \t]*)(\S[^\r\n]*)", code):
        start, end = line.start(2), line.start(2) + len(line[2].rstrip())
        if key and len(line[1]) > depth:
            lines.append((start, end))
            continue
        if key:
            yield section, key, lines
        key, lines, depth = "", [], len(line[1])
        if header := re.match(r"\[(.*)\]", line[2]):
            section = header[1].strip().lower()
        elif option := re.match(r"([^=:]+)[=:]\s*", line[2]):
            key = option[1].strip().lower().replace("-", "_")
            if start + option.end() < end:
                lines.append((start + option.end(), end))
    if key:
        yield section, key, lines
