"""The project's console scripts, for a copy of it that is not installed."""

from __future__ import annotations

import re
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path

from regraft.verify.copies import content

_ENTRY = r"""(?m)(?:^\s*|["'])([\w.-]+) *= *([\w.]+:[\w.]+)\s*(?:["']|$)"""


def write_console_scripts(files: Mapping[str, bytes | Path], folder: Path) -> None:
    """Each starts whichever `python` is first on the path, so one set serves both sides."""
    folder.mkdir(exist_ok=True)
    for name, target in console_scripts(files).items():
        entry = re.fullmatch(r"([\w.]+):([\w.]+)", str(target))
        if not entry or not re.fullmatch(r"\w[\w.-]*", name):
            continue
        code = (
            f"import sys, importlib; sys.argv[0] = '{name}'; "
            f"sys.exit(importlib.import_module('{entry[1]}').{entry[2]}())"
        )
        if sys.platform == "win32":
            (folder / f"{name}.cmd").write_text(f'@python -c "{code}" %*\n', encoding="utf-8")
        else:
            (folder / name).write_text(f'#!/bin/sh\nexec python -c "{code}" "$@"\n', "utf-8")
            (folder / name).chmod(0o755)


def console_scripts(files: Mapping[str, bytes | Path]) -> dict[str, object]:
    def text(name: str) -> str:
        return content(files.get(name, b"")).decode("utf-8-sig", "replace")

    scripts = dict(re.findall(_ENTRY, text("setup.py") + "\n" + text("setup.cfg")))
    try:
        tables = tomllib.loads(text("pyproject.toml"))
        scripts.update(tables.get("tool", {}).get("poetry", {}).get("scripts", {}))
        scripts.update(tables.get("project", {}).get("scripts", {}))
    except (ValueError, AttributeError, TypeError):
        pass  # Reading the requirements reports a broken file.
    return scripts
