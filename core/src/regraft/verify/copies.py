"""The files that go into a copy of the project."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from regraft.source.files.listing import NEVER_THE_PROJECTS, list_files
from regraft.verify.errors import CannotRun


def project_files(root: Path, also: Iterable[str] = ()) -> dict[str, bytes | Path]:
    """What git would list, with links and submodules filled in, and the ignored paths in `also`."""
    listing = list_files(root)
    files: dict[str, bytes | Path] = {path: root / path for path in listing.paths}
    passed_over = [
        entry.path for entry in listing.skipped if entry.reason in ("symlink", "submodule")
    ]
    for name in (*passed_over, *also):
        files.update((path, root / path) for path in files_under(root, name))
    return files


def as_before(
    files: Mapping[str, bytes | Path], originals: Mapping[str, bytes | None]
) -> dict[str, bytes | Path]:
    """The files with a run taken back. Its `originals` have None for a file that it created."""
    return {path: file for path, file in {**files, **originals}.items() if file is not None}


def files_under(root: Path, name: str) -> Iterator[str]:
    """The project's files at or below `name`, which may be any word."""
    top = Path(os.path.normpath(root / name))
    if not os.path.exists(top):
        return
    if top == root or not (top.is_relative_to(root) and top.resolve().is_relative_to(root)):
        return
    found = [top]
    for folder, folders, names in os.walk(top):
        folders[:] = set(folders) - NEVER_THE_PROJECTS
        found += [Path(folder, name) for name in names]
    for file in found:
        if os.path.isfile(file) and file.resolve().is_relative_to(root):
            yield file.relative_to(root).as_posix()


def with_dummy_keys(
    files: Mapping[str, bytes | Path], secret: re.Pattern[str], names: Collection[str]
) -> dict[str, bytes | Path]:
    """The files, with a dummy for each key in those named like `.env` or `secrets.toml`."""

    def replace(match: re.Match[str]) -> str:
        if match["name"] not in names and not secret.search(match["name"]):
            return match[0]
        return f"{match['start']}{match['quote']}{dummy_key(match['name'])}{match['quote']}"

    setting = r"""(?m)^(?P<start>[ \t]*(?:export +)?(?P<name>\w+) *= *)(?P<quote>["']?)[^\r\n]+"""
    cleaned = dict(files)
    for path, file in files.items():
        if re.search(r"(?:^|/)(?:\.env(?:\.[\w-]+)?|[^/]+\.env|secrets\.toml)$", path):
            text = content(file).decode("utf-8-sig", "surrogateescape")
            cleaned[path] = re.sub(setting, replace, text).encode(errors="surrogateescape")
    return cleaned


def dummy_key(variable: str) -> str:
    return "dummy-" + variable.lower().replace("_", "-")


def content(file: bytes | Path) -> bytes:
    try:
        return file.read_bytes() if isinstance(file, Path) else file
    except OSError as error:
        raise CannotRun(f"could not read {file!s}: {error.strerror}") from error


def write_copy(files: Mapping[str, bytes | Path], folder: Path) -> None:
    for path, file in files.items():
        target = folder / path
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(file, Path):
                shutil.copy(file, target)
            else:
                target.write_bytes(file)
                target.chmod(0o755 if file.startswith(b"#!") else 0o644)
            os.utime(target, (1e9, 1e9))  # So that any write shows, however coarse the clock.
        except OSError as error:
            raise CannotRun(f"could not copy {path}: {error.strerror}") from error
