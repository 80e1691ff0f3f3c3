"""What a draft found, for its author."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from regraft.report.style import count
from regraft.upgrade.changes import Changes

_SHOWN = 5


def summary(changes: Changes, unconfirmed: Collection[str]) -> str:
    found = [*changes.symbols.values(), *changes.distinct_members().values()]
    fates = Counter(
        "rewritten"
        if change.rewrites
        else "only warned of"
        if change.action.keys() <= {"warn", "advice"}
        else "held for a person"
        for change in found
    )
    shares = ", ".join(f"{number:,} {fate}" for fate, number in fates.most_common())
    lines = [f"{count(len(found), 'name')} changed: {shares}." if found else "No name changed."]
    if unconfirmed:
        names = ", ".join(sorted(unconfirmed)[:_SHOWN]) + ", ..." * (len(unconfirmed) > _SHOWN)
        lines.append(
            f"{count(len(unconfirmed), 'module')} could not be imported, "
            f"so only the source was read: {names}"
        )
    lines.append("Only names and signatures were compared. The release notes tell of behaviour.")
    return "".join(f"{line}\n" for line in lines)
