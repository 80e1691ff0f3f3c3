"""Requirements in YAML: conda environments and recipes, and pre-commit's extra dependencies."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import TYPE_CHECKING

from regraft.manifests.declaration import (
    NAME,
    BrokenManifest,
    Contents,
    Declaration,
    blanked,
    normalise,
)
from regraft.manifests.formats.requirements import read_line

if TYPE_CHECKING:
    from yaml import Node, SequenceNode

_DEEPEST = 100  # The time that PyYAML takes grows with the square of the depth.
_CONDA_LISTS = ("dependencies", "run", "host")
_PIP_LISTS = ("pip", "additional_dependencies")


def read_match_spec(text: str, start: int, end: int) -> Declaration | None:
    """Read `channel::name=version=build` and its shorter forms."""
    pattern = re.compile(rf"(?:[\w./:-]+::)?({NAME})(?:\s*((?:[<>=!~]|(?<=\s)\d).*))?")
    match = pattern.fullmatch(text, start, end)
    if match is None:
        return None
    specifier = match[2] or ""
    if pinned := re.fullmatch(r"={0,2}\s*(\d[\w.]*?)(\.?\*)?(?:[= ]\S+)?", specifier):
        specifier = f"=={pinned[1]}" + (".*" if pinned[2] else "")
    return Declaration(
        normalise(match[1]),
        match.span(1),
        (start, end),
        "".join(specifier.split()),
        match.span(2) if match[2] else (end, end),
        style="conda",
    )


def read_environment(text: str) -> Contents:
    import yaml

    code = blanked(text, r"\{%.*?%\}")  # A recipe's templates, and bytes that weren't UTF-8.
    code = re.sub(r"\{\{.*?\}\}|[\udc80-\udcff]", lambda match: "x" * len(match[0]), code)
    depths = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", code))
    if max(depths, default=0) > _DEEPEST:
        raise BrokenManifest("it is nested too deeply")
    try:
        # Composing keeps an alias as a shared node, so a chain of aliases costs nothing.
        pending: list[Node] = list(yaml.compose_all(code, Loader=yaml.SafeLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f", from line {mark.line + 1}" if mark else ""
        raise BrokenManifest(f"it is not valid YAML{where}") from None
    declarations: list[Declaration] = []
    includes: list[str] = []
    seen = set()
    while pending:
        node = pending.pop()
        if id(node) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            pending += node.value
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                pending.append(value)
                if isinstance(value, yaml.SequenceNode) and key.value in _CONDA_LISTS + _PIP_LISTS:
                    declarations += _entries(code, key.value, value, includes)
    return Contents(sorted(set(declarations), key=lambda found: found.item), tuple(includes))


def _entries(code: str, key: str, entries: SequenceNode, includes: list[str]) -> list[Declaration]:
    section = f"{key} {entries.start_mark.index}"
    declarations = []
    for entry in entries.value:
        if not isinstance(entry.value, str) or not entry.value:
            continue
        first, last = entry.start_mark.index, entry.end_mark.index
        start = code.find(entry.value, first, last)
        if start < 0:
            continue
        end = start + len(entry.value)
        if key in _PIP_LISTS:
            found = read_line(code, start, end, includes)
        else:
            found = [spec] if (spec := read_match_spec(code, start, end)) else []
        for declaration in found:
            if declaration.separator == "\n":
                separator = "," if entries.flow_style else "\n"
                declaration = declaration._replace(item=(first, last), separator=separator)
            declarations.append(declaration._replace(section=section))
    return declarations
