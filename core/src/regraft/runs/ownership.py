"""Tell the runs that this user made here from those that came with the project.

A record is signed with a key that is kept outside every project.
"""

from __future__ import annotations

import hmac
import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from platformdirs import PlatformDirs
from platformdirs.unix import Unix

from regraft.runs.durable import PRIVATE

_KEY_BYTES = 32


def state_folder() -> Path:
    """macOS has the same folder as Linux, and XDG_STATE_HOME counts on Windows too."""
    native = sys.platform == "win32" and not os.environ.get("XDG_STATE_HOME")
    return (PlatformDirs if native else Unix)("regraft", appauthor=False).user_state_path


def sign(root: Path, record: Mapping[str, object]) -> str | None:
    """None where no key can be kept. The run then works, but counts as somebody else's."""
    key = _key() or _new_key()
    return _signature(key, root, record) if key else None


def is_signed(root: Path, record: Mapping[str, object]) -> bool:
    key, claimed = _key(), ascii(record.get("signature"))
    return key is not None and hmac.compare_digest(claimed, ascii(_signature(key, root, record)))


def _signature(key: bytes, root: Path, record: Mapping[str, object]) -> str:
    # With the root in it, a run that its maker published is not trusted in another checkout.
    signed = json.dumps([str(root.resolve()), {**record, "signature": None}], sort_keys=True)
    return hmac.new(key, signed.encode(), "sha256").hexdigest()


def _key() -> bytes | None:
    try:
        key = (state_folder() / "key").read_bytes()
    except OSError:
        return None
    return key[:_KEY_BYTES] if len(key) >= _KEY_BYTES else None


def _new_key() -> bytes | None:
    # Appending lets two first runs at once agree on one key, and mends one that a crash cut short.
    if not state_folder().is_absolute():  # The user has no home.
        return None
    try:
        state_folder().mkdir(parents=True, exist_ok=True)
        with open(state_folder() / "key", "ab", opener=_open_private) as file:
            file.write(os.urandom(_KEY_BYTES))
    except OSError:
        return None
    return _key()


def _open_private(name: str, flags: int) -> int:
    return os.open(name, flags, PRIVATE)
