"""Places outside an install command where a script still depends on a library."""

from __future__ import annotations

import re
from collections.abc import Iterator

from regraft.manifests.declaration import Declaration, Span, normalise

_WINDOW = 300  # Characters of context, so that a very long line costs no more than a short one.
_VERSION = r"(?:\[[\w,]*\])?((?:[=~]=\d|=\d+\.|<=?\d)[\w.]*)"
_FOR_PIP = r"""^requirements *=|--with[ =]["']?$|\bpipx inject |\bpip: +name=|PIP_\w*REQUIREMENTS"""


def indirect_uses(text: str, name: str, modules: list[str], known: set[Span]) -> list[Declaration]:
    """Few such places can be edited. `known` are the names that a reader has accounted for."""
    parts = "[-_.]+".join(map(re.escape, normalise(name).split("-")))
    imported = "".join(f"|{re.escape(module)}" for module in modules)
    through_variable = None
    found = []
    for match in re.finditer(rf"(?<![\w.])(?:{parts}{imported})(?![\w-])", text, re.IGNORECASE):
        if match.span() in known:
            continue
        if through_variable is None:
            through_variable = bool(re.search(r"install\b[^\n$%]{0,200}[$%]", text))
        context = text[max(0, match.start() - _WINDOW) : match.start()]
        version = re.compile(_VERSION).match(text, match.end())
        obstacles = _obstacles(context, match[0] in modules, bool(version), through_variable)
        obstacle = next(obstacles, "")
        # As in `install_extra "name"`, where a function of the script hands its argument to pip.
        handed = through_variable and re.search(
            r"""(?m)^[ \t]*install_\w+ [^#\n]*["']\Z""", context
        )
        if obstacle or (handed and text.startswith(context[-1], match.end())):
            specifier = re.sub(r"^=(?!=)", "==", version[1]) if version else ""
            at = match.span()
            entry = Declaration(normalise(name), at, at, specifier, separator="", role="lookup")
            found.append(entry._replace(obstacle=obstacle, style="name"))
    return found


def _obstacles(context: str, module: bool, versioned: bool, variables: bool) -> Iterator[str]:
    line = re.split(r"[\r\n]", context)[-1]
    if re.search(r"(?i)(?<!\S)#|^\s*(?:rem\b|::)|\b(?:echo|name:) [^;&|]*$", line):
        return
    if re.search(r"\b(?:python3?|py3)-$", line):
        yield "it is a system package"
    if line.endswith("-"):
        return
    if module and re.search(r"-c +[\"'].*\b(?:import|from) +(?:[\w.]+, *)*$", line):
        yield "a one-line program imports it"
    if versioned or re.search(_FOR_PIP, line):
        yield "it is outside a pip command"
    listed = r"(?:\w=[(\"']?|\bfor \w+ in )(?:[\w \"'.=<>-]*[ \"'])?$|\w ?= ?@?\([^)]*$"
    if variables and re.search(listed, context):
        yield "it reaches pip through a variable"
