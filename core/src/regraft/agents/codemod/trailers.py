"""The trailers that mark a codemod commit: all that it takes to make the commit again."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from hashlib import sha256
from typing import Any, NamedTuple

from regraft.settings import PlanSettings, RuleChoice

FORMAT = 1
MARKED = "^Regraft-(Pack|Patch):"
# The flags that shape a plan.
FLAG = r"--no-helpers|--partial|--(?:only|skip)=[\w./-]+"
PLAN_SETTINGS = sorted(key.name for key in fields(PlanSettings))


class Marks(NamedTuple):
    version: str
    packs: Mapping[str, str]  # Id to version.
    patch: str
    root: str  # The project's folder in the repository; empty at the top.
    flags: Sequence[str]
    settings: Mapping[str, Any]  # Those of the author's own settings that shape a plan.
    skipped_hooks: Sequence[str]

    @property
    def rules(self) -> RuleChoice:
        given = [flag.partition("=") for flag in self.flags]
        only, skip = (
            tuple(name for flag, _, name in given if flag == wanted)
            for wanted in ("--only", "--skip")
        )
        return RuleChoice(only, skip)


def patch_hash(patch: bytes) -> str:
    return f"sha256:{sha256(patch).hexdigest()}"


def write_marks(marks: Marks) -> str:
    trailers = [
        ("Format", str(FORMAT)),
        ("Version", marks.version),
        *(("Pack", f"{name} {version}") for name, version in marks.packs.items()),
        ("Patch", marks.patch),
        ("Root", marks.root and json.dumps(marks.root)),
        ("Flags", " ".join(marks.flags)),
        ("Settings", json.dumps(marks.settings, sort_keys=True) if marks.settings else ""),
        *(("Skipped-Hook", hook) for hook in marks.skipped_hooks),
    ]
    return "".join(f"Regraft-{name}: {value}\n" for name, value in trailers if value)


def read_marks(message: str) -> Marks:
    """Anyone can write a commit message. Raises ValueError, naming the trailer."""
    found: dict[str, list[str]] = {}
    for name, value in re.findall(r"^Regraft-([\w-]+):(.*)$", message, re.MULTILINE):
        found.setdefault(name, []).append(value.strip())

    def one(name: str, pattern: str, default: str | None = None) -> str:
        values = found.get(name, [] if default is None else [default])
        if len(values) != 1:
            raise ValueError(f"Regraft-{name} must be given once")
        if not re.fullmatch(pattern, values[0]):
            raise ValueError(f"Regraft-{name} cannot be {values[0][:100]!r}")
        return values[0]

    def parsed(name: str, pattern: str, default: str) -> Any:
        try:
            return json.loads(one(name, pattern, default))
        except (json.JSONDecodeError, RecursionError) as error:
            raise ValueError(f"Regraft-{name} is not JSON") from error

    if int(one("Format", r"\d{1,9}")) > FORMAT:
        raise ValueError("Regraft-Format is newer than this regraft reads: upgrade it")
    packs = [value.split() for value in found.get("Pack", [])]
    if not packs or any(len(words) != 2 for words in packs):
        raise ValueError("Regraft-Pack must give an id and a version")
    root = parsed("Root", '".*"', '""')
    if root and (re.search(r"[\\:\0]", root) or {"", ".", "..", ".git"} & set(root.split("/"))):
        raise ValueError("Regraft-Root is not a folder inside the repository")
    settings = parsed("Settings", r"\{.*\}", "{}")
    if not set(settings) <= set(PLAN_SETTINGS):
        raise ValueError(f"Regraft-Settings may hold only {', '.join(PLAN_SETTINGS)}")
    return Marks(
        one("Version", r"\S+"),
        {words[0]: words[1] for words in packs},
        one("Patch", "sha256:[0-9a-f]{64}"),
        root,
        one("Flags", rf"(?:(?:{FLAG})(?: |\Z))*", "").split(),
        settings,
        found.get("Skipped-Hook", []),
    )
