"""Old names that another tool imports: in pytest's warning filters, or a bundler's modules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from regraft.findings import Finding
from regraft.manifests.declaration import Span, blanked
from regraft.names.search import either
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.leftovers.finding import leftover, located
from regraft.plan.leftovers.in_others import bundled
from regraft.plan.waiving import reason_for
from regraft.source.decoding import rough_text
from regraft.source.files.tree import Tree
from regraft.source.sources import Sources

_FILTER = r"\b(?:ignore|error|default|always|module|once|all):[^:\r\n]*:"


def mend_tool_settings(
    sources: Sources, edited: Tree, pack: Pack, paths: Iterable[str], known: Sequence[Finding]
) -> tuple[dict[str, bytes], list[Finding]]:
    """They move with the last of the code, since until then the old library is in use."""
    rules = Rules(pack.spec)
    cause = next((finding.place for finding in known if finding.stays), None)
    changes: dict[str, bytes] = {}
    findings: list[Finding] = []
    for path in paths:
        found = list(_findings(sources, path, rules, pack))
        if cause:
            findings += (replace(f, reason="still_in_use", caused_by=cause) for f in found)
        elif any(not _renamed(f.symbol, rules) or reason_for(f, sources.waivers) for f in found):
            findings += found
        elif found:
            text = (edited.read(path) or b"").decode("latin-1")  # So that every other byte stays.
            for start, end in sorted(_old_names(text, rules), reverse=True):
                text = f"{text[:start]}{_renamed(text[start:end], rules)}{text[end:]}"
            changes[path] = text.encode("latin-1")
            findings += (replace(f, status="eligible", reason=None, kind="dynamic") for f in found)
    return changes, findings


def _old_names(text: str, rules: Rules) -> Iterator[Span]:
    code = blanked(text, r"(?<!\S)#[^\r\n]*")
    filters = re.finditer(rf"{_FILTER}({either(rules.roots)}(?:\.\w+)*\.[A-Z]\w*)", code)
    spans = {found.span(1) for found in filters} | set(
        () if rules.shared else bundled(code, rules.roots)
    )
    return (span for span in spans if _renamed(text[slice(*span)], rules) != text[slice(*span)])


def _renamed(name: str, rules: Rules) -> str | None:
    if name in rules.roots and len(rules.new_roots) == 1:
        return min(rules.new_roots)
    return rules.new_name(rules.canonical(name)) if rules.is_old(name) else name


def _findings(sources: Sources, path: str, rules: Rules, pack: Pack) -> Iterator[Finding]:
    source = sources.get(path) if path in sources.tree.python() else None
    text = source.text if source else rough_text(sources.tree.read(path) or b"")
    for at, end in sorted(_old_names(text, rules)):
        place, line = (
            (source.place(at), source.line_text(at)) if source else located(path, text, at)
        )
        yield leftover(pack, place, text[at:end], line, "old_name_left")
