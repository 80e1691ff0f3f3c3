"""All that regraft assumes of uv's resolver: its flags, its output and the words of its errors."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import tomlkit
from packaging.markers import Marker
from packaging.version import Version

from regraft.manifests.declaration import NAME, normalise
from regraft.resolve.errors import CannotResolve, without_credentials
from regraft.resolve.indexes import Table
from regraft.resolve.needs import Need

TIME_LIMIT = 300
Versions = dict[str, str]

_PROJECT = "the-project"
# uv takes `3.8` for 3.8.0, which many packages rule out.
_LAST_PATCH = ".99"
_PLATFORMS = {
    "windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
    "macos": {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
    "linux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"},
}
_UNANSWERED = r"network was disabled|could not be queried|returned a 403"
# These would let a package be built, or make uv work on another folder's settings.
_IGNORED_VARIABLES = r"UV_(NO_BINARY.*|NO_CONFIG|PROJECT.*|WORKING_DIR.*|FROZEN|LOCKED|PYTHON)"


class Machine(NamedTuple):
    """Where something is installed."""

    python: tuple[int, int]
    platform: str = ""  # Empty for this computer's.

    @property
    def version(self) -> str:
        return "{}.{}".format(*self.python)

    def __str__(self) -> str:
        system = _PLATFORMS[self.platform]["platform_system"] if self.platform else ""
        return self.version + (f" ({system.replace('Darwin', 'macOS')})" if system else "")

    def takes(self, marker: str) -> bool:
        facts = {"python_version": self.version, "python_full_version": self.version + _LAST_PATCH}
        try:
            return not marker or Marker(marker).evaluate(facts | _PLATFORMS.get(self.platform, {}))
        except ValueError:
            return True

    def elsewhere(self) -> list[Machine]:
        return [self._replace(platform=platform) for platform in _PLATFORMS]


class Problem(NamedTuple):
    needs: tuple[Need, ...]
    machine: Machine
    # Packages with no wheel, as `name` or `name==version`. They are taken to need nothing.
    unread: frozenset[Need] = frozenset()
    preferred: tuple[tuple[str, str], ...] = ()  # Versions to keep where they fit.
    lowest: bool = False  # What can't stay, and is asked for directly, gets its lowest version.

    def adding(self, needs: Iterable[Need]) -> Problem:
        return self._replace(needs=(*self.needs, *needs))


class Unsolvable(NamedTuple):
    """uv's explanation, and what can be read from it."""

    reason: str
    names: frozenset[str]  # Every word in it that could be a package.
    wheelless: str | None  # A package that would have to be built.


def find_uv() -> str | None:
    try:
        from uv import find_uv_bin

        return find_uv_bin()
    except (ImportError, FileNotFoundError):
        return shutil.which("uv")


def variables() -> dict[str, str]:
    """The environment for uv, and for any tool that may start it."""
    kept = {k: v for k, v in os.environ.items() if not re.fullmatch(_IGNORED_VARIABLES, k)}
    plain = {"NO_COLOR": "1", "UV_NO_WRAP": "1", "UV_NO_PROGRESS": "1"}
    return kept | plain | {"UV_PYTHON_DOWNLOADS": "never"}


def run(
    command: Sequence[str | Path],
    folder: Path,
    environment: Mapping[str, str],
    limit: int = TIME_LIMIT,
) -> subprocess.CompletedProcess[str]:
    name = Path(command[0]).stem
    try:
        return subprocess.run(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=limit,
        )
    except subprocess.TimeoutExpired:
        raise CannotResolve(f"{name} did not finish in {limit} seconds") from None
    except OSError as error:
        raise CannotResolve(f"{name} could not be started: {error.strerror}") from error


def one_line(said: str, limit: int = 400) -> str:
    text = " ".join(re.sub(r"[×╰├─▶│]", " ", said).split())  # noqa: RUF001
    text = without_credentials(text.removeprefix("error: "))
    return text if len(text) <= limit else text[: limit - 3].rpartition(" ")[0] + "..."


class Uv:
    """Answers from one set of indexes. It only reads wheels, so no package's code runs."""

    def __init__(self, settings: Table, program: str | None = None) -> None:
        self.settings = settings
        self._program = program or find_uv()
        # The lowest uv takes a date without a time as an option, and not as a setting.
        cutoff = settings.get("exclude-newer")
        self._cutoff = str(cutoff) if re.fullmatch(r"\d{4}-\d\d-\d\d", str(cutoff)) else None
        self._answers: dict[Problem, Versions | Unsolvable] = {}
        self._modules: dict[Need, frozenset[str]] = {}

    def without(self, *keys: str) -> Uv:
        return Uv({k: v for k, v in self.settings.items() if k not in keys}, self._program)

    def solve(self, problem: Problem) -> Versions | Unsolvable:
        if problem not in self._answers:
            with tempfile.TemporaryDirectory(prefix="regraft-") as scratch:
                self._answers[problem] = self._compile(problem, Path(scratch))
        return self._answers[problem]

    def solve_all(self, problems: Sequence[Problem]) -> list[Versions | Unsolvable]:
        # The first fills uv's cache for the rest, and is the only one to wait if the index is down.
        distinct = list(dict.fromkeys(problems))
        for problem in distinct[:1]:
            self.solve(problem)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(self.solve, distinct[1:]))
        return [self._answers[problem] for problem in problems]

    def modules(self, need: Need, machine: Machine) -> frozenset[str]:
        """The dotted names that a release's wheel makes importable. Empty if it has no wheel."""
        if need not in self._modules:
            with tempfile.TemporaryDirectory(prefix="regraft-") as scratch:
                folder = Path(scratch)
                self._write_project(folder, [need])
                install = ["install", "--no-deps", "--target", "files", "-r", "pyproject.toml"]
                self._pip([*install, "--no-compile-bytecode"], machine, folder)
                wheels = distributions(path=[str(folder / "files")])
                files = [file.as_posix() for wheel in wheels for file in wheel.files or ()]
            self._modules[need] = importable(files)
        return self._modules[need]

    def _compile(self, problem: Problem, folder: Path) -> Versions | Unsolvable:
        skipped = {need.name for need in problem.unread if not need.pinned}
        needs = [need for need in problem.needs if need.name not in skipped]
        needs += [Need(name, "", "override", marker="os_name == 'none'") for name in skipped]
        self._write_project(folder, [need for need in needs if need.role == "install"])
        command = ["compile", "pyproject.toml", "-o", "pins.txt", "--no-header", "--no-annotate"]
        command += ["--resolution", "lowest-direct" if problem.lowest else "highest"]
        for role in ("constraint", "override"):
            if lines := [f"{need}\n" for need in needs if need.role == role]:
                (folder / f"{role}.txt").write_text("".join(lines), "utf-8")
                command += [f"--{role}", f"{role}.txt"]
        if stand_ins := [need for need in problem.unread if need.pinned]:
            _write_empty_wheels(folder / "wheels", stand_ins)
            command += ["--find-links", "wheels"]
        pins = folder / "pins.txt"
        pins.write_text("".join(f"{name}=={version}\n" for name, version in problem.preferred))
        done = self._pip(command, problem.machine, folder)
        if done.returncode:
            return _unsolvable(done.stderr)
        found = re.findall(rf"(?m)^({NAME})(?:\[.*\])?==([^\s;]+)", pins.read_text("utf-8"))
        return {normalise(name): version for name, version in found}

    def _write_project(self, folder: Path, needs: Iterable[Need]) -> None:
        """Only a project file can tie a package to one index."""
        project = {"name": _PROJECT, "version": "0", "dependencies": [str(n) for n in needs]}
        settings = {**self.settings, "workspace": {}}
        if self._cutoff:
            del settings["exclude-newer"]
        document = {"project": project, "tool": {"uv": settings}}
        (folder / "pyproject.toml").write_text(tomlkit.dumps(document), "utf-8")

    def _pip(
        self, words: Sequence[str], machine: Machine, folder: Path
    ) -> subprocess.CompletedProcess[str]:
        if self._program is None:
            raise CannotResolve("uv is missing; install it with `pip install uv`")
        command = [self._program, "pip", *words, "--no-build", "--python", sys.executable]
        command += ["--python-version", machine.version + _LAST_PATCH]
        command += ["--python-platform", machine.platform] if machine.platform else []
        command += ["--exclude-newer", self._cutoff] if self._cutoff else []
        done = run(command, folder, variables())
        said = " ".join(done.stderr.split())
        if "during settings discovery" in said:
            detail = done.stderr.partition("^\n")[2].strip().partition("\n")[0]
            raise CannotResolve(f"uv does not take the project's settings: {one_line(detail, 200)}")
        if done.returncode and re.search(_UNANSWERED, said):
            hints = (part for part in said.split("hint: ") if re.search(_UNANSWERED, part))
            raise CannotResolve(one_line(next(hints)))
        if done.returncode and (address := re.search(r"Failed to fetch: `?([^\s`]+)", said)):
            cause = re.split("(?i)cause(?:d by)?: ", said)[-1]
            raise CannotResolve(f"{address[1]} gave no answer: {one_line(cause)}")
        if done.returncode and "No solution found" not in said:
            raise CannotResolve(one_line(said))
        return done


def _unsolvable(said: str) -> Unsolvable:
    text = " ".join(said.split()).replace(_LAST_PATCH + ")", ")")
    reason = text.partition(" hint: ")[0].partition("Because ")[2] or text
    reason = reason.replace(f"{_PROJECT} depends on", "the project needs")
    wheelless = re.search(rf"Wheels are required for `({NAME})`", text) or re.search(
        rf"({NAME})(?:[<>=!]\S*)? ha(?:s|ve) no wheels with a matching platform tag", text
    )
    names = frozenset(normalise(word) for word in re.findall(NAME, reason))
    return Unsolvable(one_line(reason, 2000), names, normalise(wheelless[1]) if wheelless else None)


def _write_empty_wheels(folder: Path, pins: Iterable[Need]) -> None:
    """In place of a source release, so that its version still has to suit the other packages."""
    folder.mkdir()
    for pin in pins:
        version = Version(pin.pinned or "")
        stem = f"{pin.name.replace('-', '_')}-{version}"
        with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
            metadata = f"Metadata-Version: 2.1\nName: {pin.name}\nVersion: {version}\n"
            wheel.writestr(f"{stem}.dist-info/METADATA", metadata)


def importable(files: Sequence[str]) -> frozenset[str]:
    """The outermost packages and modules. A namespace such as `google` belongs to nobody."""
    code = [file for file in files if file.endswith((".py", ".so", ".pyd")) and file[0] != "."]
    packages = {file.removesuffix("/__init__.py") for file in code if "/__init__.py" in file}
    names = set()
    for file in code:
        parts = file.split("/")
        above = ("/".join(parts[:length]) for length in range(1, len(parts)))
        outermost = next((path for path in above if path in packages), file.partition(".")[0])
        names.add(outermost.replace("/", "."))
    return frozenset(name for name in names if not name.startswith(("bin.", "tests", "docs")))
