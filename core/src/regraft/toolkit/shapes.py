"""The `shapes:` of a pack: the fields of each result, and so the kind of what is read from one."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from regraft.toolkit.memory import reachable

if TYPE_CHECKING:
    from regraft.flow.uses import Use
    from regraft.packs.schema import PackSpec

DATA = "json"  # The kind of what the new library leaves as plain data: a field it does not declare.


class Field(NamedTuple):
    attribute: str  # Its name on the new object.
    kind: str | None  # None for a plain value. A list of them is `list[KIND]`.
    optional: bool  # It could be absent, and is now None.
    nullable: bool  # It can be None now.
    unset: str | None  # Code for what it held when it was not set.


def item_of(kind: str | None) -> str | None:
    return kind[5:-1] if kind and kind.startswith("list[") else None


class Shapes:
    def __init__(self, spec: PackSpec) -> None:
        self._specs = spec.get("shapes", {})
        self._fields: dict[str | None, dict[str, Field]] = {}
        self._results = spec.get("results", {})
        self.were_dicts = self._results.get("read_by", "attribute") != "attribute"

    def __contains__(self, kind: object) -> bool:
        return kind in self._specs

    def is_result(self, kind: str | None) -> bool:
        """Whether it is a shape, a list of one, or plain data inside a result."""
        return (
            kind in self._specs or item_of(kind) is not None or (self.were_dicts and kind == DATA)
        )

    def field(self, kind: str | None, name: str | None) -> Field | None:
        return self.fields(kind).get(name or "")

    def fields(self, kind: str | None) -> dict[str, Field]:
        if kind not in self._fields:
            names = reachable([kind or ""], lambda name: self._specs.get(name, {}).get("like", ()))
            specs = [self._specs[name] for name in reversed(names) if name in self._specs]
            optional = {key for spec in specs for key in spec.get("optional", ())}
            nullable = optional.union(*(spec.get("nullable", ()) for spec in specs))
            renamed = {k: v for spec in specs for k, v in spec.get("renamed", {}).items()}
            unset = {k: v for spec in specs for k, v in spec.get("unset", {}).items()}
            self._fields[kind] = {
                key: Field(
                    renamed.get(key) or re.sub(r"\W", "_", key),
                    f"list[{''.join(made)}]" if isinstance(made, list) else made or None,
                    key in optional,
                    key in nullable or key in unset,
                    unset.get(key),
                )
                for spec in specs
                for entry in spec.get("fields", ())
                for key, made in (entry.items() if isinstance(entry, dict) else [(entry, "")])
            }
        return self._fields[kind]

    def chunks(self, kind: str | None) -> str | None:
        """The shape of what a stream of this one gives."""
        return self._specs.get(kind or "", {}).get("chunks")

    def new_class(self, kind: str | None) -> str | None:
        return self._specs.get(kind or "", {}).get("type")

    def _items(self, kind: str | None) -> str | None:
        return self._specs.get(kind or "", {}).get("items")

    def produced(self, use: Use) -> str | None:
        """The kind that a use of a result gives."""
        op, kind, member = use.op, use.kind, use.member
        if item := item_of(kind):
            if member == ":" or (op, member) == ("call", "copy"):
                return kind
            return item if op in ("index", "iterate") or (op, member) == ("call", "pop") else None
        if not self.is_result(kind):
            return None
        if op == "iterate" or (op == "call" and member in ("__next__", "__anext__")):
            listed = self.field(kind, self._items(kind))
            return item_of(listed.kind) if listed else DATA if kind == DATA else self.chunks(kind)
        if op in ("read", "index") and (known := self.field(kind, member)):
            return known.kind
        if not self.were_dicts:
            return None
        if op in ("read", "index"):
            is_scalar = kind == DATA and member in self._results.get("scalars", ())
            is_attribute = op == "read" and member in self._results.get("attributes", ())
            return None if is_scalar or is_attribute else DATA
        if op == "call" and member in ("copy", self._results.get("to_dict")):
            return kind
        return DATA if op == "call" and member in ("get", "pop", "values", "items") else None
