"""Keeps answers between runs. It may be deleted, damaged or shared by two runs at any time."""

from __future__ import annotations

import json
import os
import threading
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from regraft import __version__
from regraft.packs.cache import cache_folder


def entry(kind: str, *key: object) -> Path:
    name = sha256(json.dumps([__version__, *key]).encode()).hexdigest()
    return cache_folder() / "outdated" / kind / name


def recall(path: Path, seconds: float = float("inf")) -> Any:
    """None if nothing is kept there, or it is older than that."""
    with suppress(OSError, ValueError):
        if time.time() - path.stat().st_mtime < seconds:
            return json.loads(path.read_bytes())
    return None


def remember(path: Path, value: object) -> None:
    keep(path, json.dumps(value).encode())


def keep(path: Path, data: bytes) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        scratch.write_bytes(data)
        scratch.replace(path)
