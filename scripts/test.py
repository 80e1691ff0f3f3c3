"""Build `.venv` from the lock file, and run the tests in it. Arguments go to pytest."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = Path(os.environ.get("REGRAFT_VENV", ROOT / ".venv"))
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def run(program: str, *arguments: str) -> None:
    status = subprocess.call([str(PROGRAMS / program), *arguments], cwd=ROOT)
    if status:
        sys.exit(status)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  This script is what a newcomer runs first.
        sys.exit("regraft needs Python 3.11 or later")
    if not any(PROGRAMS.glob("uv*")):
        venv.create(ENVIRONMENT, with_pip=True)
        pins = (ROOT / "requirements.lock").read_text().split()
        run("python", "-m", "pip", "install", "-q", next(p for p in pins if p.startswith("uv==")))
    install = ("pip", "install", "-q", "--compile-bytecode", "--python", str(ENVIRONMENT))
    run("uv", *install, "-r", "requirements.lock")
    run("pytest", *(sys.argv[1:] or ["-n", "auto"]))


if __name__ == "__main__":
    main()
