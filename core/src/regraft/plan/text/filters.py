"""Warning filters that name an old class. pytest and `python -W` import it, or do not start."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from regraft.findings import Finding
from regraft.names.search import either
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.leftovers.finding import leftover, located
from regraft.plan.waiving import reason_for
from regraft.source.decoding import rough_text
from regraft.source.files.tree import Tree
from regraft.source.sources import Sources


def mend_filters(
    sources: Sources, edited: Tree, pack: Pack, paths: Iterable[str], known: Sequence[Finding]
) -> tuple[dict[str, bytes], list[Finding]]:
    """They move with the last of the code, since until then the old class may be raised."""
    rules = Rules(pack.spec)
    action = r"\b(?:ignore|error|default|always|module|once|all):[^:\r\n]*:"
    pattern = rf"(?m)(^[^#\r\n]*?{action})({either(rules.roots)}(?:\.\w+)*\.[A-Z]\w*)"
    cause = next((finding.place for finding in known if finding.stays), None)

    def renamed(name: str) -> str | None:
        return rules.new_name(rules.canonical(name)) if rules.is_old(name) else name

    changes: dict[str, bytes] = {}
    findings: list[Finding] = []
    for path in paths:
        found = [f for f in _filters(sources, path, pattern, pack) if renamed(f.symbol) != f.symbol]
        if cause:
            findings += (replace(f, reason="still_in_use", caused_by=cause) for f in found)
        elif any(not renamed(f.symbol) or reason_for(f, sources.waivers) for f in found):
            findings += found
        elif found:
            text = (edited.read(path) or b"").decode("latin-1")
            text = re.sub(pattern, lambda match: f"{match[1]}{renamed(match[2])}", text)
            changes[path] = text.encode("latin-1")
            findings += (replace(f, status="eligible", reason=None, kind="dynamic") for f in found)
    return changes, findings


def _filters(sources: Sources, path: str, pattern: str, pack: Pack) -> Iterator[Finding]:
    source = sources.get(path) if path in sources.tree.python() else None
    text = source.text if source else rough_text(sources.tree.read(path) or b"")
    for match in re.finditer(pattern, text):
        at = match.start(2)
        place, line = (
            (source.place(at), source.line_text(at)) if source else located(path, text, at)
        )
        yield leftover(pack, place, match[2], line, "old_name_left")
