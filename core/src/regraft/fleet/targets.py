"""Read the list of repositories."""

from __future__ import annotations

import os
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

_URL = r"(?:https?|ssh|git|file)://\S.*|\w[\w.-]*@\w[\w.-]*:[^:].*"


class FleetError(Exception):
    """The fleet cannot run as it was asked to."""


class Target(NamedTuple):
    name: str  # As the list gives it, less any password.
    stem: str  # Of its two files in the output folder.
    location: str  # A URL, or an absolute path.
    clone: bool
    ref: str | None = None


def read_targets(list_file: Path) -> list[Target]:
    """One folder or git URL (`URL#REF` for a branch, tag or commit) per line."""
    try:
        raw = list_file.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise FleetError(f"{list_file}: cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise FleetError(f"{list_file}: is not UTF-8 text") from None
    if "\0" in text:
        raise FleetError(f"{list_file}: is not text")
    lines = [line.strip() for line in text.split("\n")]
    targets = [_target(line, list_file.parent) for line in lines if line and line[0] != "#"]
    if not targets:
        raise FleetError(f"{list_file}: names no repository")
    return list({target.stem: target for target in targets}.values())


def without_credentials(text: str) -> str:
    return re.sub(r"(https?://)[^/\s]+@", r"\1", text)


def _target(line: str, base: Path) -> Target:
    name = without_credentials(line)
    last = re.split(r"[/\\:]", name.partition("#")[0].rstrip("/\\"))[-1].removesuffix(".git")
    readable = re.sub(r"[^A-Za-z0-9_.]+", "-", last)[:60].strip("-.") or "repository"
    stem = f"{readable}-{sha256(name.encode()).hexdigest()[:8]}"
    if re.fullmatch(_URL, line):
        url, _, ref = line.partition("#")
        return Target(name, stem, url, True, ref or None)
    given = os.path.expanduser(line)
    beside_list = os.path.exists(base / given) or not os.path.exists(given)
    folder = os.path.abspath(base / given if beside_list else given)
    bare = all(os.path.exists(os.path.join(folder, part)) for part in ("HEAD", "objects", "refs"))
    return Target(name, stem, Path(folder).as_uri() if bare else folder, bare)
