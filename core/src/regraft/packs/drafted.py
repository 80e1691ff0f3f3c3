"""Joins the file that `pack draft` wrote to the author's `pack.yaml`, which wins."""

from __future__ import annotations

import json
from typing import Any

Table = dict[str, Any]
_NAMES = ("modules", "symbols", "calls")


def joined(own: Table, drafted: Table) -> Table:
    """The author's rules come first. A drafted entry goes if one of them has its name."""
    rules = own["rules"]
    names = {name for rule in rules for key in _NAMES for name in rule.get(key, ())}
    names |= {name for rule in rules for name in rule.get("covers", ())}
    members = {
        (kind, name)
        for rule in rules
        for kind, table in rule.get("members", {}).items()
        for name in table
    }
    rest = []
    for rule in drafted.get("rules", ()):
        tables = {
            key: {n: a for n, a in rule.get(key, {}).items() if n not in names} for key in _NAMES
        }
        tables["members"] = {
            kind: kept
            for kind, table in rule.get("members", {}).items()
            if (kept := {n: a for n, a in table.items() if (kind, n) not in members})
        }
        if any(tables.values()):
            rest.append({key: value for key, value in (rule | tables).items() if value})
    used = json.dumps([*rules, *rest])
    drafted = drafted.copy()
    for key in drafted.keys() & {"holds", "warnings"}:
        drafted[key] = {code: text for code, text in drafted[key].items() if f'"{code}"' in used}
    if "reexports" in drafted:
        drafted["reexports"] = {m: to for m, to in drafted["reexports"].items() if m not in names}
    for kind in own.get("kinds", {}).keys() & drafted.get("kinds", {}).keys():
        classes = [*drafted["kinds"][kind]["traced"], *own["kinds"][kind].get("traced", ())]
        own = own | {"kinds": own["kinds"] | {kind: own["kinds"][kind] | {"traced": classes}}}
    both = (key for key in own.keys() & drafted.keys() if isinstance(own[key], dict))
    return drafted | own | {key: drafted[key] | own[key] for key in both} | {"rules": rules + rest}
