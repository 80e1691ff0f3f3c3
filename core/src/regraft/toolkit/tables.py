"""What `pack.yaml` says, for a pack's own code and for the toolkit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from regraft.toolkit.shapes import Shapes

if TYPE_CHECKING:
    from regraft.packs.schema import Action, KeywordCase, PackSpec


class Method(NamedTuple):
    """An old function or method, and its successor. The fields are the keys of its action."""

    to: str
    signature: Sequence[str]
    keywords: Mapping[str, Sequence[KeywordCase]]  # Those that change, each with its cases.
    accepts: frozenset[str] | None  # None if it takes any.
    others_into: str | None
    by_keyword: str | None
    defaults: Mapping[str, str]
    returns: str | None
    awaited: bool
    unwrap: str | None
    streams_when: Mapping[str, Sequence[object]]
    plain_when: Mapping[str, Sequence[object]]
    warn: str | None
    needs: Sequence[str]

    @staticmethod
    def of(action: Action) -> Method:
        keywords: dict[str, Sequence[KeywordCase]] = {}
        for old, new in action.get("keywords", {}).items():
            if new is None or isinstance(new, str):
                keywords[old] = [{"to": new or ""}]
            else:
                keywords[old] = new if isinstance(new, list) else [new]
        groups = [[g] if isinstance(g, str) else g for g in action.get("accepts", ())]
        return Method(
            action.get("to", ""),
            action.get("signature", ()),
            keywords,
            frozenset[str]().union(*groups) if "accepts" in action else None,
            action.get("others_into"),
            action.get("by_keyword"),
            action.get("defaults", {}) if "call" not in action else {},
            action.get("returns"),
            action.get("awaited", False),
            action.get("unwrap"),
            action.get("streams_when", {}),
            action.get("plain_when", {}),
            action.get("warn"),
            action.get("needs", ()),
        )

    def new_keyword(self, old: str) -> str | None:
        """Its name where no condition applies. None if it is then dropped or refused."""
        last = self.keywords.get(old, [{}])[-1]
        return None if last.get("drop") or "refuse" in last else last.get("to", old) or None

    def takes(self, keyword: str) -> bool:
        """Whether the new function takes a keyword as it is, under that name."""
        listed = self.accepts is None or keyword in self.accepts or keyword == self.others_into
        return listed and self.new_keyword(keyword) == keyword


class Tables:
    def __init__(self, spec: PackSpec) -> None:
        self.spec = spec
        self.shapes = Shapes(spec)
        self.traced = {name for name, kind in spec.get("kinds", {}).items() if "traced" in kind}

    @staticmethod
    def read(beside: str) -> Tables:
        """Those of the `pack.yaml` in a file's folder, for code that has no project to ask."""
        from regraft.packs.cache import cached_spec

        return Tables(cached_spec(Path(beside).with_name("pack.yaml")))

    def method(self, name: str | None) -> Method | None:
        """What the rules say of a symbol, or of `KIND.MEMBER`."""
        if name not in self._methods:
            action = self._actions.get(name or "")
            self._methods[name] = None if action is None else Method.of(action)
        return self._methods[name]

    def is_retired(self, model: str) -> bool:
        """Whether the service had shut a model down when the `retired` tables were last read."""
        tables = self.spec.get("retired", ())
        dated = (pair for table in tables for pair in table.get("models", {}).items())
        read = max((table["as_of"] for table in tables), default="")
        return any(
            fnmatchcase(model, name) for day, names in dated if day <= read for name in names
        )

    @cached_property
    def _methods(self) -> dict[str | None, Method | None]:
        return {}

    @cached_property
    def _actions(self) -> dict[str, Action]:
        found: dict[str, str | Action] = {}
        for rule in self.spec["rules"]:
            found |= {**rule.get("symbols", {}), **rule.get("calls", {})}
            for kind, members in rule.get("members", {}).items():
                found |= {f"{kind}.{name}": action for name, action in members.items()}
        return {name: {"to": a} if isinstance(a, str) else a for name, a in found.items()}
