"""Environment variables that lose their effect when the old library goes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from regraft.findings import Finding, Place
from regraft.packs.pack import Pack
from regraft.source.decoding import rough_text
from regraft.source.files.tree import Tree
from regraft.source.sources import CONFIGURATION, Sources

# A notebook's JSON escapes the quotes.
_READ = r"""(?:(?:getenv|\.get)\(\s*\\?["']{0}\b|environ\[\\?["']{0}\\?["']\](?!\s*=[^=]))"""


def ignored_variables(sources: Sources, edited: Tree, pack: Pack) -> Iterator[Finding]:
    """A warning at each file that names one, unless the code in `edited` reads it itself."""
    variables = pack.spec["old"].get("variables", {})
    texts = sources.matching(CONFIGURATION) if variables else {}
    for name, successor in variables.items():
        paths = edited.holding(name.encode())
        read = _READ.format(re.escape(name))
        if any(re.search(read, rough_text(edited.read(path) or b"")) for path in paths):
            continue
        for place in _places(sources, texts, name, paths):
            yield Finding(
                path=place.path,
                line=place.line,
                column=place.column,
                end_line=place.line,
                end_column=place.column + len(name),
                pack=pack.id,
                kind="text_mention",
                symbol=name,
                confidence_reason="string_or_comment_mention",
                status="not_a_usage",
                message=f"{name} is now {successor}." if successor else f"{name} has no successor.",
                warnings=("old_variable_ignored",),
                cell=place.cell,
            )  # With no source line: the rest of it may be a secret.


def _places(sources: Sources, texts: dict[str, str], name: str, code: list[str]) -> Iterator[Place]:
    word = re.compile(rf"\b{re.escape(name)}\b")
    for path, text in texts.items():
        if name in text and (hit := word.search(text)):
            at = hit.start()
            yield Place(path, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
    for source in filter(None, map(sources.get, code)):
        if hit := word.search(source.text):
            yield source.place(hit.start())
