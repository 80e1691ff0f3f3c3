"""Drivers as files. One that exists is never overwritten, since somebody may have edited it."""

from __future__ import annotations

import ast
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from regraft.verify.errors import CannotRun

USUAL_FOLDER = ".regraft/drivers"


class Saved(NamedTuple):
    file: Path
    title: str
    text: str


def read_drivers(folder: Path) -> list[Saved]:
    found = []
    for file in sorted(folder.glob("*.py")):
        try:
            tree = ast.parse(data := file.read_bytes())
            text = data.decode("utf-8-sig")
        except (OSError, SyntaxError, ValueError) as error:
            raise CannotRun(f"could not read the driver {file}: {error}") from error
        title = (ast.get_docstring(tree) or file.name).partition("\n")[0]
        found.append(Saved(file, title, text))
    return found


def save_drivers(
    root: Path, folder: Path | None, drivers: Sequence[tuple[str, str]]
) -> list[Saved]:
    """Each is a title and a text. Without a `folder` they get a numbered one under `.regraft`."""
    try:
        folder = folder or _numbered_folder(root, sorted(text for _, text in drivers))
        folder.mkdir(parents=True, exist_ok=True)
        return [Saved(_write(folder, title, text), title, text) for title, text in drivers]
    except OSError as error:
        raise CannotRun(f"could not save the drivers: {error}") from error


def _numbered_folder(root: Path, texts: list[str]) -> Path:
    home = root / USUAL_FOLDER
    if not home.resolve().is_relative_to(root.resolve()):
        raise CannotRun(f"could not save the drivers: {USUAL_FOLDER} leads out of the project")
    if not home.exists():
        home.mkdir(parents=True)
        (home / ".gitignore").write_text("*\n", encoding="utf-8")
    for number in itertools.count(1):
        folder = home / str(number)
        held = sorted(file.read_bytes() for file in folder.glob("*.py"))
        if not folder.is_symlink() and held in ([], sorted(text.encode() for text in texts)):
            break
    return folder


def _write(folder: Path, title: str, text: str) -> Path:
    words = re.findall(r"[a-z\d]+", title.lower().removeprefix("the ").replace(".py", ""))
    for number in itertools.count(1):
        file = folder / f"drive_{'_'.join(words)[:60]}{f'_{number}' * (number > 1)}.py"
        if not (file.exists() or file.is_symlink()):
            file.write_bytes(text.encode())
        if file.is_file() and file.read_bytes() == text.encode():
            break
    return file
