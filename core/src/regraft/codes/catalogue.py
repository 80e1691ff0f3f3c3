"""Look up a word of the vocabulary, the core's or a pack's."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from regraft.codes.code import Category, Code

_PACK_SECTIONS: dict[str, Category] = {"holds": "hold", "warnings": "warning"}


@cache
def core_codes() -> tuple[Code, ...]:
    """The `CODES` of every module in this package."""
    files = sorted(os.listdir(os.path.dirname(__file__)))
    names = [name[:-3] for name in files if name.endswith(".py") and name[0].isalpha()]
    modules = [import_module(f"{__package__}.{name}") for name in names]
    return tuple(code for module in modules for code in getattr(module, "CODES", ()))


def pack_codes(spec: Mapping[str, Any]) -> list[Code]:
    return [
        Code(name, category, declared["meaning"], declared.get("advice", ""))
        for section, category in _PACK_SECTIONS.items()
        for name, declared in spec.get(section, {}).items()
    ]


class Catalogue:
    """The core's codes, and those that the given packs declare."""

    def __init__(self, specs: Iterable[Mapping[str, Any]] = ()) -> None:
        self._specs = {spec["id"]: spec for spec in specs}
        self._found: dict[tuple[str, Category, str | None], Code] = {}

    def get(self, name: str, category: Category, pack: str | None = None) -> Code:
        """The pack's own code, else the core's. An undeclared one means what its name says."""
        key = name, category, pack
        if key not in self._found:
            known = (*pack_codes(self._specs.get(pack, {})), *core_codes())
            named = sorted(
                (c for c in known if c.name == name), key=lambda c: c.category != category
            )
            self._found[key] = named[0] if named else Code(name, category, name.replace("_", " "))
        return self._found[key]

    def entries(self) -> list[tuple[str | None, Code]]:
        """Every code, with the id of the pack that declares it, or None for the core."""
        declared = [(id, code) for id, spec in self._specs.items() for code in pack_codes(spec)]
        return [*((None, code) for code in core_codes()), *declared]
