"""Keeps validated packs by their hash, so that a run needs neither pydantic nor a YAML parser.

An entry carries its own checksum and is renamed into place, so the cache may be deleted,
damaged or shared by two runs at any time.
"""

from __future__ import annotations

import contextlib
import json
import os
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec

_DEFINITION = (
    "packs/schema.py",
    "packs/validation.py",
    "packs/drafted.py",
    "manifests/spec.py",
    "api/hooks.py",
)


def cache_folder() -> Path:
    if given := os.environ.get("REGRAFT_CACHE_DIR"):
        return Path(given)
    return user_cache_path("regraft", appauthor=False, opinion=False)


def cached_spec(path: Path) -> PackSpec:
    head = cached_head(path)
    return _cached(path, path.parent / head["drafted"]) if "drafted" in head else head


def cached_head(path: Path) -> PackSpec:
    """`pack.yaml` without its drafted rules, of which there may be thousands."""
    return _cached(path)


def _cached(path: Path, *drafted: Path) -> PackSpec:
    entry = None
    with contextlib.suppress(OSError, ValueError):
        core = Path(__file__).parent.parent
        files = (path, *drafted, *(core / name for name in _DEFINITION))
        key = sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()
        entry = cache_folder() / "packs" / key
        checksum, _, payload = entry.read_bytes().partition(b"\n")
        if checksum == _checksum(key, payload):
            found: PackSpec = json.loads(payload)
            return found

    from regraft.packs.validation import read_head, read_spec

    spec = read_spec(path) if drafted else read_head(path)
    if entry is not None:
        with contextlib.suppress(OSError):
            payload = json.dumps(spec).encode()
            entry.parent.mkdir(parents=True, exist_ok=True)
            scratch = entry.with_suffix(f".{os.getpid()}")
            scratch.write_bytes(_checksum(entry.name, payload) + b"\n" + payload)
            scratch.replace(entry)
    return spec


def _checksum(key: str, payload: bytes) -> bytes:
    return sha256(key.encode() + payload).hexdigest().encode()
