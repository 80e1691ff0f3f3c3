"""Keeps a made-up run from every address but the stand-in's, and from writing outside its copy."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

LAUNCHER = Path(__file__).with_name("launcher.py")
SANDBOX_EXEC = "/usr/bin/sandbox-exec"
SPARE_PORTS = 4
SPARE_VARIABLE = "REGRAFT_SPARE_PORTS"
METHODS = {"linux": ("namespaces", "Landlock"), "darwin": ("sandbox-exec",)}


class Confinement(NamedTuple):
    method: str
    # Landlock and sandbox-exec allow ports by number, so a run's own servers must use these.
    spare_ports: Sequence[int] = ()

    def wrap(self, words: Sequence[str], folder: Path, ports: Iterable[int]) -> list[str]:
        """The command that runs `words` with only this folder to write and these ports to call."""
        spare = ["/usr/bin/env", f"{SPARE_VARIABLE}={' '.join(map(str, self.spare_ports))}"]
        allowed = [*ports, *self.spare_ports]
        if self.method == "sandbox-exec":
            return [SANDBOX_EXEC, "-p", _profile(folder, allowed), *spare, *words]
        settings = [self.method, str(folder), ",".join(map(str, allowed))]
        return [sys.executable, "-I", "-S", str(LAUNCHER), *settings, *spare, *words]


def find_confinement(methods: Sequence[str] | None = None) -> Confinement | None:
    """The strongest that works here. Containers and security policies often forbid one."""
    for method in METHODS.get(sys.platform, ()) if methods is None else methods:
        confinement = Confinement(method, () if method == "namespaces" else _free_ports())
        if _holds(confinement):
            return confinement
    return None


def _holds(confinement: Confinement) -> bool:
    """Whether a command can write in its folder and cannot write beside it."""
    with tempfile.TemporaryDirectory(prefix="regraft-") as name:
        inside = Path(name).resolve() / "inside"
        inside.mkdir()
        words = confinement.wrap(["/bin/sh", "-c", "echo > written; echo > ../written"], inside, ())
        try:
            subprocess.run(words, cwd=inside, capture_output=True, timeout=60)
        except (OSError, subprocess.TimeoutExpired):
            return False
        return (inside / "written").exists() and os.listdir(name) == ["inside"]


def _free_ports() -> list[int]:
    with ExitStack() as stack:
        servers = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(SPARE_PORTS)
        ]
        return [server.getsockname()[1] for server in servers]


def _profile(folder: Path, ports: Iterable[int]) -> str:
    quoted = json.dumps(str(folder), ensure_ascii=False)
    return "\n".join(
        [
            "(version 1)",
            "(allow default)",
            "(deny network-outbound file-write* appleevent-send lsopen signal)",
            "(allow signal (target same-sandbox))",
            f'(allow file-write* (subpath {quoted}) (literal "/dev/null") (subpath "/dev/fd"))',
            *(f'(allow network-outbound (remote tcp "localhost:{port}"))' for port in ports),
        ]
    )
