"""The list of real projects, and throwaway copies of them. Their code is never run."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from . import cache

# The user's own git settings (line ends, hooks, signing) must not change what is measured.
GIT_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_TERMINAL_PROMPT": "0",
}
TIERS = ["repository", "release", "maintained"]


class Unavailable(Exception):
    """An entry can't be had. It is reported, and stays in the totals."""


class Entry(NamedTuple):
    pack: str
    tier: str
    name: str  # OWNER/NAME on GitHub, or a name on PyPI.
    version: str  # A commit, or the version of a wheel.
    migration: str | None = None  # The commit in which the maintainers left the old library.

    @property
    def slug(self):
        return self.name.replace("/", "+")


class Original(NamedTuple):
    """An entry as a clean git work tree, and the files that its source could not supply."""

    root: Path
    absent: list[str]


def entries(path=None):
    if path is None:
        lists = [Path(__file__).with_name(name) for name in ("corpus.tsv", "maintained.tsv")]
        return [entry for path in lists for entry in entries(path)]
    with open(path, newline="") as stream:
        return [Entry(**row) for row in csv.DictReader(stream, delimiter="\t")]


def git(*arguments, cwd=None, stdin=None):
    done = subprocess.run(
        ["git", *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        env={**os.environ, **GIT_ENVIRONMENT},
    )
    if done.returncode:
        raise Unavailable(f"git: {done.stderr.decode(errors='replace').strip()[-300:]}")
    return done.stdout


def commit_all(root):
    git("init", "-q", cwd=root)
    # A project's .gitattributes could otherwise make a fresh tree look changed.
    (root / ".git/info").mkdir(exist_ok=True)
    (root / ".git/info/attributes").write_text("* -text -filter -ident -working-tree-encoding\n")
    quick = ["-c", "core.compression=0", "-c", "core.bigFileThreshold=1", "-c", "gc.auto=0"]
    git(*quick, "add", "--all", "--force", cwd=root)
    author = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]
    git(*quick, *author, "commit", "-q", "--allow-empty", "-m", "Original", cwd=root)


def original(entry, mirror):
    def build(draft):
        root = draft / "tree"
        root.mkdir()
        absent = []
        if "/" not in entry.name:
            _unpack_wheel(entry, draft, root)
        else:
            absent = _export(_git_directory(entry, mirror, draft), entry.version, root)
            shutil.rmtree(draft / "clone", ignore_errors=True)
        commit_all(root)
        (draft / "absent.json").write_text(json.dumps(absent))

    path = cache.built("entries", f"{entry.slug}@{entry.version}", build)
    return Original(path / "tree", json.loads((path / "absent.json").read_text()))


def python_lines(*revisions, cwd):
    """Lines added to and removed from .py files, in what `git diff` shows for these revisions."""
    rows = git("diff", "--numstat", "--find-renames", *revisions, "--", "*.py", cwd=cwd)
    counts = [row.split(b"\t") for row in rows.splitlines() if not row.startswith(b"-")]
    return [sum(int(row[column]) for row in counts) for column in (0, 1)]


def maintainers_lines(entry, mirror):
    def count():
        with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
            directory = _git_directory(entry, mirror, Path(scratch))
            return python_lines(entry.version, entry.migration, cwd=directory)

    return cache.remembered("maintainers", cache.digest(entry), count)


def throwaway(source, target):
    """Copy a work tree, sharing only git's immutable objects."""

    def copy(old, new):
        if Path(old).is_relative_to(source / ".git/objects"):
            try:
                return os.link(old, new)
            except OSError:
                pass
        return shutil.copy2(old, new)

    shutil.copytree(source, target, symlinks=True, copy_function=copy)
    git("update-index", "-q", "--refresh", cwd=target)  # Not on the clock of the tool measured.
    return target


def _git_directory(entry, mirror, draft):
    if mirror is None:
        clone = draft / "clone"
        git("init", "-q", "--bare", clone)
        url = f"https://github.com/{entry.name}"
        commits = filter(None, [entry.version, entry.migration])
        git("--git-dir", clone, "fetch", "-q", "--depth=1", url, *commits)
        return clone
    home = Path(mirror) / entry.slug
    for candidate in (home / "repo", home / ".git", home):
        if (candidate / "HEAD").is_file():
            return candidate
    raise Unavailable(f"no git directory at {home}")


def _export(git_directory, commit, root):
    """Write a commit's files. Unlike `git archive`, goes on when a mirror lacks a large one."""
    try:
        listing = git("--git-dir", git_directory, "ls-tree", "-rz", f"{commit}^{{commit}}")
    except Unavailable:
        raise Unavailable(f"commit {commit} is not in {git_directory}") from None
    rows = [row.split(b"\t", 1) for row in listing.split(b"\0") if row]
    blobs = [(head.split(), os.fsdecode(name)) for head, name in rows if b" blob " in head]
    wanted = b"".join(head[2] + b"\n" for head, _ in blobs)
    data = git("--git-dir", git_directory, "cat-file", "--batch", stdin=wanted)
    absent, position = [], 0
    for (mode, _, _), name in blobs:
        start = data.index(b"\n", position) + 1
        size = data[position:start].split()[-1]
        if size == b"missing":
            absent.append(name)
            position = start
            continue
        position = start + int(size) + 1
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        odd = {"..", ".git"} & set(PurePosixPath(name.lower()).parts)
        if odd or path.is_symlink() or not path.parent.resolve().is_relative_to(root.resolve()):
            raise Unavailable(f"unsafe path {name!r}")
        if mode == b"120000":
            path.symlink_to(os.fsdecode(data[start : position - 1]))
        else:
            path.write_bytes(data[start : position - 1])
            path.chmod(0o755 if mode == b"100755" else 0o644)
    return absent


def _unpack_wheel(entry, draft, root):
    # Wheels only: preparing a source release would run its setup.py.
    command = [sys.executable, "-m", "uv", "tool", "run", "-q", "pip", "download", "-q"]
    command += ["--no-deps", "--only-binary=:all:", "--ignore-requires-python", "-d", str(draft)]
    done = subprocess.run([*command, f"{entry.name}=={entry.version}"], capture_output=True)
    wheels = list(draft.glob("*.whl"))
    if done.returncode or not wheels:
        raise Unavailable(f"pip: {done.stderr.decode(errors='replace').strip()[-300:]}")
    with zipfile.ZipFile(wheels[0]) as archive:
        archive.extractall(root)
    wheels[0].unlink()
