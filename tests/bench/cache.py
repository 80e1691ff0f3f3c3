"""What the benchmark keeps between runs, outside the checkout. Safe to delete or share."""

import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path

from platformdirs import user_cache_path


def folder(*parts):
    root = Path(os.environ.get("REGRAFT_BENCH_CACHE") or user_cache_path("regraft-bench"))
    path = root.joinpath(*parts)
    path.mkdir(parents=True, exist_ok=True)
    return path


def digest(*parts):
    """A short name for bytes, text and JSON values."""
    total = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else json.dumps(part, sort_keys=True).encode()
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()[:24]


def recall(kind, key):
    try:
        return json.loads((folder(kind) / f"{key}.json").read_bytes())
    except (OSError, ValueError):
        return None


def store(kind, key, value):
    text = json.dumps(value)
    with tempfile.NamedTemporaryFile("w", dir=folder(kind), delete=False) as stream:
        stream.write(text)
    os.replace(stream.name, folder(kind) / f"{key}.json")
    return json.loads(text)


def remembered(kind, key, compute, *, refresh=False):
    """The JSON value that `compute()` gives, stored under `key`."""
    return (None if refresh else recall(kind, key)) or store(kind, key, compute())


def built(kind, name, build):
    """The folder that `build(folder)` fills. It appears whole or not at all."""
    path = folder(kind) / name
    if not path.exists():
        draft = Path(tempfile.mkdtemp(dir=path.parent, prefix=".draft-"))
        try:
            build(draft)
            try:
                draft.rename(path)
            except OSError:
                if not path.exists():  # Otherwise another run got there first.
                    raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return path
