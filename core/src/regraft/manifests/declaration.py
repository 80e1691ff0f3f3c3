"""What every format is read into: declarations that know where their parts lie in the text."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal, NamedTuple

from regraft.manifests.versions import Range, version_range

Span = tuple[int, int]

# How a version is written: `shell` needs quotes round `<` and `>`, `embedded` can't have them,
# `name` takes no version at all, and `table` is a TOML key with a string or a table.
Style = Literal["pep508", "shell", "embedded", "name", "conda", "table", "poetry"]

# A `constraint` installs nothing, a `reference` names a package declared elsewhere, a `lookup`
# asks for it at run time, and what is `locked` is never edited.
Role = Literal["install", "constraint", "reference", "lookup", "locked"]

NAME = r"[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?"
_CLAUSE = r"(?:===?|~=|!=|<=?|>=?)\s*[\w.*+!-]+"
_REQUIREMENT = re.compile(
    rf"\s*(?P<name>{NAME})(?P<extras>\s*\[[\w\s,.-]*\])?"
    rf"(?:\s*@\s*(?P<url>\S+)|\s*\(?\s*(?P<version>{_CLAUSE}(?:\s*,\s*{_CLAUSE})*)\s*,?\s*\)?)?"
    r"(?:\s*;\s*(?P<marker>.*?[<>=\s].*?))?\s*",
    re.ASCII | re.DOTALL,
)
GARBLED = "pip can't read this requirement"
_LONGEST = 2000  # Anything longer is no requirement, and would make the pattern slow.


class Declaration(NamedTuple):
    """One requirement in a manifest."""

    name: str  # Normalised.
    name_at: Span
    item: Span  # The whole line, list element or shell word, without its comment.
    specifier: str = ""
    version_at: Span | None = None  # Empty where a version would go; None if there is no place.
    extras: tuple[str, ...] = ()
    extras_at: Span | None = None
    marker: str = ""
    separator: str = "\n"  # What parts items here. Empty if the item can have no neighbour.
    style: Style = "pep508"
    role: Role = "install"
    section: str = ""
    optional: bool = False
    obstacle: str = ""  # Why it can't be edited.

    @property
    def range(self) -> Range:
        return version_range(self.specifier)

    @property
    def exact(self) -> bool:
        return self.specifier.startswith("==") and not {",", "*"} & set(self.specifier)


class Contents(NamedTuple):
    """What a reader found in one file."""

    declarations: list[Declaration]
    includes: tuple[str, ...] = ()  # Paths as written.
    generated_by: str = ""  # The command that wrote the file, from its header.


class BrokenManifest(Exception):
    """The text is not in its format."""


def normalise(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


@cache
def name_pattern(name: str) -> re.Pattern[str]:
    """Matches any spelling of a distribution's name, but not a longer name that contains it."""
    parts = "[-_.]+".join(map(re.escape, normalise(name).split("-")))
    return re.compile(rf"(?<![\w.-]){parts}(?!\w|[.-]\w)", re.IGNORECASE)


def parse_requirement(text: str, start: int = 0, end: int | None = None) -> Declaration | None:
    """Read `text[start:end]` as a PEP 508 requirement."""
    end = len(text) if end is None else end
    match = _REQUIREMENT.fullmatch(text, start, end) if end - start < _LONGEST else None
    if match is None:
        return None
    after_name = match.end("name")
    extras_at = match.span("extras") if match["extras"] else (after_name, after_name)
    return Declaration(
        name=normalise(match["name"]),
        name_at=match.span("name"),
        item=(match.start("name"), start + len(match[0].rstrip())),
        specifier="".join((match["version"] or "").split()),
        version_at=match.span("version") if match["version"] else (extras_at[1], extras_at[1]),
        extras=tuple(re.findall(r"[\w.-]+", match["extras"] or "")),
        extras_at=extras_at,
        marker=match["marker"] or "",
        obstacle="it is installed from a URL" if match["url"] else "",
    )


def read_requirement(text: str, start: int, end: int) -> Declaration | None:
    """Like `parse_requirement`, but a URL, a path or a broken line still gives its name."""
    found = parse_requirement(text, start, end)
    if found and not text.endswith((".whl", ".tar.gz", ".zip"), 0, found.name_at[1]):
        return found
    end = min(end, start + _LONGEST)
    if re.match(r"(?:-e|--editable)?[\s=\"']*\.[./]*\[", text[start:end]):
        return None  # The project itself, with extras that may be named after a library.
    for pattern, obstacle in (
        (rf"[#&]egg=({NAME})", "it is installed from a URL"),
        (r"(?<![\w.-])([A-Za-z][\w.-]*?)-\d[^\s/]*\.(?:whl|tar\.gz|zip)", "it is an archive"),
        (r"/([A-Za-z][\w.-]*?)(?:\.git)?(?:@[^\s/]*)?/?\s*$", "it is installed from a URL or path"),
        (rf"^({NAME})(?:\[.*\])? *[<>=~]=? *[$%{{]", "its version comes from a variable"),
        (rf"^\W*({NAME})", GARBLED),
    ):
        if match := re.search(pattern, text[start:end]):
            at = (start + match.start(1), start + match.end(1))
            return Declaration(normalise(match[1]), at, at, separator="", obstacle=obstacle)
    return None


def blanked(text: str, pattern: str) -> str:
    """`text` with spaces over each match, so that offsets stay the same."""
    return re.sub(pattern, lambda match: " " * len(match[0]), text)
