"""Virtual environments, made with uv and kept in the user's cache folder."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from regraft.packs.cache import cache_folder
from regraft.source.masking import mask_keys
from regraft.verify.errors import CannotRun
from regraft.verify.instruments import STARTUP_LINE

DAY = 24 * 60 * 60
RESOLVE_AGAIN_AFTER = 7 * DAY  # So that "the newest release" stays true.
REMOVE_AFTER = 30 * DAY
INSTALL_TIMEOUT = 30 * 60


class Environment(NamedTuple):
    folder: Path
    other_scripts: Path | None = None  # Those of the environment that this one wraps.

    @property
    def scripts(self) -> Path:
        return self.folder / ("Scripts" if sys.platform == "win32" else "bin")

    @property
    def python(self) -> Path:
        return self.scripts / ("python.exe" if sys.platform == "win32" else "python")

    @property
    def site_packages(self) -> Path:
        return next(self.folder.glob("[Ll]ib/**/site-packages"))

    def installed(self) -> list[str]:
        """`name-version` of each distribution."""
        return sorted(path.stem for path in self.site_packages.glob("*.dist-info"))


def make_environment(
    requirements: Sequence[str], python: str | None = None, constraints: Sequence[str] = ()
) -> Environment:
    """An environment with these requirements, built once however many processes ask for it.

    `python` is anything that `uv venv --python` takes, and defaults to the running one.
    """
    python = python or os.path.realpath(sys.executable)
    identity = json.dumps([python, sorted(requirements), sorted(constraints), STARTUP_LINE])
    home = cache_folder() / "environments" / hashlib.sha256(identity.encode()).hexdigest()[:16]
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            # A build never replaces an earlier one, which another process may be running.
            for ready in home.glob("*/ready"):
                environment = Environment(ready.parent)
                if _age(ready) < RESOLVE_AGAIN_AFTER and environment.python.exists():
                    return environment
            environment = Environment(home / f"{time.time_ns():x}")
            try:
                _build(environment, python, requirements, constraints)
            except BaseException:
                shutil.rmtree(environment.folder, ignore_errors=True)
                raise
        _remove_old(home.parent)
    except OSError as error:
        raise CannotRun(f"could not make an environment in {home}: {error}") from error
    return environment


def wrap_interpreter(python: Path, folder: Path) -> Environment:
    """An environment in `folder` that sees the packages of `python`, which is left untouched."""
    ask = "import json, sys; print(json.dumps([p for p in sys.path if p.endswith('-packages')]))"
    answer = _call([python, "-E", "-c", ask], f"run {python}", folder.parent)
    _call([python, "-m", "venv", "--without-pip", folder], f"use {python}", folder.parent)
    environment = Environment(folder, python.parent)
    sites = json.loads(answer.splitlines()[-1])
    lines = [f"import site; site.addsitedir({site!a})\n" for site in sites]
    (environment.site_packages / "regraft.pth").write_text(STARTUP_LINE + "".join(lines))
    return environment


def _build(
    environment: Environment, python: str, requirements: Sequence[str], constraints: Sequence[str]
) -> None:
    uv, folder = _find_uv(), environment.folder
    _call([uv, "venv", "--no-project", "--python", python, folder], "find Python", folder.parent)
    if requirements:
        (folder / "requirements.txt").write_text("\n".join(requirements), encoding="utf-8")
        (folder / "constraints.txt").write_text("\n".join(constraints), encoding="utf-8")
        install: list[str | Path] = [uv, "pip", "install", "--python", environment.python]
        wanted = ["-r", "requirements.txt", "-c", "constraints.txt"]
        goal = f"install {', '.join(requirements[:6])}{', ...' if requirements[6:] else ''}"
        try:
            _call([*install, *wanted], goal, folder)
        except CannotRun as error:
            if "extract" not in str(error):
                raise
            # uv rejects the archives of some very old releases, which pip can unpack.
            _call([*install, "pip"], goal, folder)
            _call([environment.python, "-m", "pip", "install", *wanted], goal, folder)
        _compile(environment)
    (environment.site_packages / "regraft.pth").write_text(STARTUP_LINE)
    (folder / "ready").touch()


def _compile(environment: Environment) -> None:
    """Runs write no bytecode. Most of it can be had from environments with the same releases."""
    site = environment.site_packages
    place = site.relative_to(environment.folder)
    others = [ready.parent / place for ready in environment.folder.parents[1].glob("*/*/ready")]
    for record in site.glob("*.dist-info/RECORD"):
        same = (other for other in others if (other / record.parent.name).exists())
        if other := next(same, None):
            lines = record.read_text(encoding="utf-8", errors="replace").splitlines()
            paths = {Path(line.partition(",")[0]) for line in lines if ".py," in line}
            for folder in {path.parent / "__pycache__" for path in paths if path.parts[0] != ".."}:
                # Python checks each against its source, and replaces one that does not fit.
                with suppress(OSError):
                    (site / folder).mkdir(exist_ok=True)
                    for name in set(os.listdir(other / folder)) - set(os.listdir(site / folder)):
                        os.link(other / folder / name, site / folder / name)
    command: list[str | Path] = [environment.python, "-I", "-S", "-m", "compileall", "-qq", "-j0"]
    command += ["-x", r"site-packages.*[/\\]tests[/\\]", site]
    with suppress(CannotRun):  # Packages hold files that are not meant for this Python.
        _call(command, "compile", environment.folder)


def _find_uv() -> str:
    try:
        from uv import find_uv_bin

        return find_uv_bin()
    except (ImportError, FileNotFoundError):
        if found := shutil.which("uv"):
            return found
        raise CannotRun("environments are made with uv; install it: pip install uv") from None


def _call(command: Sequence[str | Path], goal: str, folder: Path) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=INSTALL_TIMEOUT,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CannotRun(f"could not {goal}: {error}") from error
    if done.returncode:
        raise CannotRun(mask_keys(f"could not {goal}:\n{done.stderr.strip()[-1500:]}"))
    return done.stdout


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _remove_old(environments: Path) -> None:
    for ready in environments.glob("*/*/ready"):
        if _age(ready) > REMOVE_AFTER:
            shutil.rmtree(ready.parent, ignore_errors=True)
