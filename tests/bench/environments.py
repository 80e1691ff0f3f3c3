"""Virtual environments with pinned versions, built once and checked on every use."""

import importlib.metadata
import os
import shutil
import subprocess
import sys
from pathlib import Path

from packaging.utils import canonicalize_name

from . import cache

NEW_LIBRARY = {
    "gemini": "google-genai==3.12.0",
    "openai": "openai==3.76.1",
    "pypdf": "pypdf==7.4.2",
}
OLD_OPENAI = "openai==0.28.1"
OBELIZE = "obelize==0.8.0"
PYRIGHT = "pyright[nodejs]==1.1.414"
RUFF = "ruff==0.17.8"


class SetupError(Exception):
    """Something that the benchmark needs is missing, or is not the pinned version."""


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode:
        raise SetupError(f"`{' '.join(map(str, command))}` failed:\n{done.stderr.strip()[-1500:]}")
    return done.stdout.strip()


def uv(*arguments):
    return run(sys.executable, "-m", "uv", "--no-config", "-q", *arguments)


def interpreter(version):
    """A Python of this minor version: ours, one on PATH, one of pyenv's, or else uv's choice."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    found = sorted(pyenv.glob(f"versions/{version}.*/bin/python"))
    for path in filter(None, [sys.executable, shutil.which(f"python{version}"), *found]):
        answer = subprocess.run([path, "-V"], capture_output=True, text=True).stdout
        if answer.startswith(f"Python {version}."):
            return str(path)
    return version


def environment(name, requirements, *, python=None, by_pip=(), compiled=False, finish=None):
    """The root of an environment. `by_pip` lists releases that uv can't unpack."""

    def build(root):
        base = interpreter(python) if python else sys.executable
        uv("venv", "--relocatable", "--allow-existing", "--python", base, root)
        # Copies, because `finish` may edit files that uv would otherwise link to its cache.
        flags = ["--link-mode=copy"] * bool(finish) + ["--compile-bytecode"] * compiled
        extra = ["pip"] * bool(by_pip)
        uv("pip", "install", "--python", program(root, "python"), *flags, *requirements, *extra)
        if by_pip:
            run(program(root, "python"), "-m", "pip", "install", "-q", *by_pip)
        if finish:
            finish(root)

    key = cache.digest(requirements, by_pip, python or sys.version, compiled)[:10]
    root = cache.built("environments", f"{name}-{key}", build)
    assert_pins(site_packages(root), [*requirements, *by_pip])
    return root


def program(root, name):
    return root / "Scripts" / f"{name}.exe" if os.name == "nt" else root / "bin" / name


def site_packages(root):
    return next(root.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"))


def assert_pins(folder, requirements):
    for requirement in requirements:
        name, pinned, wanted = requirement.partition("==")
        if pinned:
            name = canonicalize_name(name.partition("[")[0])
            found = importlib.metadata.distributions(name=name, path=[str(folder)])
            versions = [distribution.version for distribution in found]
            if versions != [wanted]:
                raise SetupError(
                    f"{folder} should hold {requirement}, but has {versions or 'none'}. "
                    "Delete that environment and run again."
                )
