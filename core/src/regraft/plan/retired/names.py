"""Where a project gives a model's name as a value: in a string of its code, or in its settings."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from regraft.findings import Place
from regraft.manifests.declaration import blanked
from regraft.manifests.encoding import decode
from regraft.manifests.manifest import kind_of
from regraft.source.files.others import role_of
from regraft.source.python.parsing import STRING_OR_COMMENT
from regraft.source.sources import Sources

# What stands before and after a whole value. `models/NAME` and `openai:NAME` count, and so does
# the address `.../NAME:generateContent`.
_IN_CODE = r"""(?:["']|[\w}][/:])$""", r"""["']|:[a-z]+[A-Z]"""
_IN_SETTINGS = (
    r"""(?:["'/:]|:-|[=:\[,][ \t]*|^[ \t]*- +|--[\w-]+ +)$""",
    r"""["':]|[ \t]*(?:[,\]}\\]|\r?$)""",
)
_OF_A_MODEL = r"(?i)model|engine"


class Text(NamedTuple):
    """A file that may name a model. Offsets are the same in `whole` and in `code`."""

    whole: str
    code: str  # Without comments, and without strings that are sentences.
    is_python: bool
    place: Callable[[int], Place]
    encode: Callable[[str], bytes] | None  # None for a file that is not the project's to edit.

    def line_around(self, start: int, end: int) -> tuple[str, str]:
        before, after = self.code[max(0, start - 200) : start], self.code[end : end + 200]
        return before.rpartition("\n")[2], after.partition("\n")[0]


def texts_with(sources: Sources, needles: Collection[str]) -> Iterator[Text]:
    """Code and settings, and the `.env` files that git ignores. Prose and data are left out."""
    tree = sources.tree
    python = {path for needle in needles for path in tree.holding(needle.encode())}
    others = {path for needle in needles for path in tree.naming(needle)}
    others = {path for path in others if role_of(path) == "runs" and kind_of(path) != "lock"}
    for path in sorted(python | others):
        if path.lower().endswith(".ipynb"):
            if source := sources.get(path):
                yield Text(source.text, _values(source.code), True, source.place, source.encode)
        elif decoded := decode(tree.read(path) or b""):
            yield _plain(path, decoded.text, path in python, decoded.encode)
    for path, text in sources.matching([".env*"]).items():
        if tree.read(path) is None:
            yield _plain(path, text, False, None)


def needles_for(names: Collection[str]) -> set[str]:
    """A few short texts, one of which any file with one of these names has."""
    starts = {found[0] for name in names if (found := re.match(r"[^-]+-[^*]", name))}
    bare = [name for name in names if "-" not in name]
    return starts | {before + name for name in bare for before in ('"', "'", "=", ": ", "/")}


def model_names(text: Text, names: Collection[str]) -> Iterator[re.Match[str]]:
    """Each whole value that starts with the same word as one of the names."""
    words = "|".join(sorted({re.escape(name.partition("-")[0]) for name in names}))
    opens, closes = _IN_CODE if text.is_python else _IN_SETTINGS
    for found in re.finditer(rf"(?:{words})[\w.-]*", text.code):
        before, after = text.line_around(*found.span())
        is_word = "-" not in found[0]  # Such as `ada`, which could be anything.
        if is_word and not re.search(_OF_A_MODEL, before):
            continue
        # A tokenizer goes on working, and would not know the model's successor.
        counts_tokens = re.search(r"""encoding_(?:name_)?for_model\([\w =]*["']$""", before)
        if re.search(opens, before) and re.match(closes, after) and not counts_tokens:
            yield found


def _plain(path: str, text: str, is_python: bool, encode: Callable[[str], bytes] | None) -> Text:
    def place(offset: int) -> Place:
        return Place(path, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))

    code = _values(text) if is_python else blanked(text, r"(?m)(?<!\S)#.*|^[ \t]*(?:;|//).*")
    return Text(text, code, is_python, place, encode)


def _values(code: str) -> str:
    def keep(token: re.Match[str]) -> str:
        is_value = token[0][0] != "#" and not re.search(r"\s", token[0])
        if is_value:
            return token[0]
        return "\n".join(" " * len(line) for line in token[0].split("\n"))

    return re.sub(STRING_OR_COMMENT, keep, code)
