"""The differences that the user has accepted, kept where no project can add to them."""

from __future__ import annotations

import os
from collections.abc import Collection
from hashlib import sha256
from pathlib import Path

from regraft.runs.ownership import state_folder


def accepted_file(root: Path) -> Path:
    return state_folder() / "accepted" / f"{sha256(os.fsencode(root)).hexdigest()[:16]}.txt"


def accepted_ids(root: Path) -> set[str]:
    try:
        return set(accepted_file(root).read_text(encoding="utf-8-sig", errors="replace").split())
    except OSError:
        return set()


def accept(root: Path, ids: Collection[str]) -> None:
    """Raises OSError."""
    fresh = sorted(set(ids) - accepted_ids(root))
    accepted_file(root).parent.mkdir(parents=True, exist_ok=True)
    with accepted_file(root).open("a", encoding="utf-8") as file:
        file.writelines(f"\n{name}" for name in fresh)
