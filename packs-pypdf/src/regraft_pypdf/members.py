"""The members that the rules look for, in both spellings, and which PyPDF2 a project ran on."""

import ast
from collections.abc import Iterable

from regraft.api import Group, Site, Tables, old_release

_DATA = Tables.read(__file__).spec["data"]


def spelt(*camel: str) -> frozenset[str]:
    snake = ("".join(f"_{c.lower()}" if c.isupper() else c for c in name) for name in camel)
    return frozenset((*camel, *snake))


WRITERS = ("writer", "merger")
DOCUMENTS = ("reader", *WRITERS)

ADD = spelt("addPage", "insertPage")
ADD_ALL = spelt("appendPagesFromReader")
CLONE = spelt("cloneReaderDocumentRoot", "cloneDocumentFromReader")
BLANK = spelt("addBlankPage", "insertBlankPage")
FILL = spelt("updatePageFormFieldValues")
REGISTER = spelt("_addObject")
PAGE_NUMBER = spelt("getPageNumber", "getDestinationPageNumber")

MERGE = spelt("mergePage").union(_DATA["merging"])
SCALE = spelt("scale", "scaleBy", "scaleTo")
COMPRESS = spelt("compressContentStreams")
DRAW = MERGE | SCALE | COMPRESS | spelt("addTransformation", "transferRotationToContent")
ROTATE = spelt("rotate", "rotateClockwise", "rotateCounterClockwise")
MUTATE = spelt("setData").union(_DATA["mutating"])
# pypdf 5 leaves a link's target as a number, and can't fill a bare form.
RECENT = "6.21.4"
EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue, ast.Yield, ast.YieldFrom)


def of_page(members: Iterable[str]) -> list[str]:
    """Patterns for `@rule`."""
    return [f"page.{member}" for member in members]


def of_writer(members: Iterable[str]) -> list[str]:
    return [f"{kind}.{member}" for kind in WRITERS for member in members]


def calls(site: Site, kinds: str | tuple[str, ...], members: frozenset[str]) -> bool:
    wanted = (kinds,) if isinstance(kinds, str) else kinds
    return site.op == "call" and site.kind in wanted and site.member in members


def first_argument(site: Site, name: str) -> ast.expr | None:
    return site.arguments([name]).get(name)


def is_camel(site: Site) -> bool:
    """Whether the use is spelt in a way that PyPDF2 3 rejects."""
    if site.symbol:
        return site.op == "call" and ".PdfFile" in site.symbol
    member = site.member or ""
    return site.op in ("call", "read") and member[:1].islower() and not member.islower()


def pinned(site: Site) -> tuple[int, int] | None:
    return site.project.decide(old_release)


def may_be_1(site: Site) -> bool:
    return (pinned(site) or (1,))[0] == 1


def before_3(site: Site) -> bool | None:
    """None where neither the code nor a pin tells."""
    version = pinned(site)
    return site.group.decide(_has_camel) or (None if version is None else version < (3, 0))


def _has_camel(group: Group) -> bool:
    return any(map(is_camel, group.sites))
