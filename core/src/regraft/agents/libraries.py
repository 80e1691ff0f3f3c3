"""The import names of the library that a pack moves to."""

from __future__ import annotations

from regraft.packs.pack import Pack


def new_modules(pack: Pack) -> list[str]:
    """Those that the pack declares, else those that its rules rename to, else a guess."""
    new = pack.spec.get("new")
    if new is None:
        return []
    renamed = {name for rule in pack.spec["rules"] for name in rule.get("modules", {}).values()}
    return new.get("modules") or sorted(renamed) or [new["distribution"].replace("-", "_")]
