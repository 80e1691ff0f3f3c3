"""`pipenv lock` upgrades every package, so it is run on a Pipfile that pins them all."""

from __future__ import annotations

import json
from typing import Any

import tomlkit

from regraft.manifests.declaration import normalise
from regraft.resolve.errors import CannotResolve
from regraft.resolve.indexes import table
from regraft.resolve.uv import Versions

_CATEGORIES = {"default": "packages", "develop": "dev-packages"}


def with_pins(pipfile: bytes, lock: bytes, versions: Versions) -> bytes:
    """The Pipfile, asking for exactly these versions of what it or its lock has."""
    document = tomlkit.parse(pipfile.decode("utf-8-sig")).unwrap()
    locked = _read(lock)
    for category in locked.keys() - {"_meta"}:
        asked = document.setdefault(_CATEGORIES.get(category, category), {})
        spelt = {normalise(name): name for name in [*table(locked, category), *asked]}
        for name in spelt.keys() & versions.keys():
            pin = {"version": f"=={versions[name]}"}
            asked[spelt[name]] = table(asked, spelt[name]) | pin
    return tomlkit.dumps(document).encode()


def joined(pinned: bytes, free: bytes) -> bytes:
    """The packages of the first lock, as a lock of the Pipfile that the second was made from."""
    lock, real = _read(pinned), _read(free)
    for category in lock.keys() - {"_meta"}:
        for name, entry in table(lock, category).items():
            if "index" not in table(real, category, name):  # Only what is asked for has one.
                entry.pop("index", None)
    lock["_meta"] = real["_meta"]
    return json.dumps(lock, indent=4, sort_keys=True).encode() + b"\n"


def _read(lock: bytes) -> dict[str, Any]:
    try:
        return table({"": json.loads(lock)}, "")
    except ValueError as error:
        raise CannotResolve(f"it is not valid JSON: {error}") from error
