"""Starts any server by its command, and sends it requests over the loopback interface."""

from __future__ import annotations

import http.client
import os
import socket
import subprocess
import sys
import tempfile
import threading

from . import probe
from .web import Requests


class Server(Requests):
    """Use it in a `with` block. `{port}` in the command, and `$PORT`, name the port."""

    def __init__(self, command: str, port: int | None = None) -> None:
        super().__init__()
        spare = os.environ.get("REGRAFT_SPARE_PORTS", "").split() or ["0"]
        # Binding shows that the port is free, so that no request goes to somebody else's server.
        with socket.create_server(("127.0.0.1", port or int(spare[0]))) as held:
            self._port = held.getsockname()[1]
        probe.child().allow(self._port)
        self._command = command.replace("{port}", str(self._port))

    def __enter__(self) -> Server:
        self._log = tempfile.NamedTemporaryFile("a+b")
        self._process = subprocess.Popen(
            self._command,
            shell=True,
            env={**os.environ, "PORT": str(self._port)},
            stdout=self._log,
            stderr=self._log,
        )
        while self._process.poll() is None:
            try:
                socket.create_connection(("127.0.0.1", self._port)).close()
                return self
            except OSError:
                threading.Event().wait(0.05)
        self.__exit__()
        raise RuntimeError(f"the server ended before it listened: {self._last_words(0)}")

    def __exit__(self, *_: object) -> None:
        """The replay ends the server, with everything else that the driver started."""
        sys.stderr.write(self._logged(0))

    def _logged(self, start: int) -> str:
        with open(self._log.name, "rb") as file:
            return file.read()[start:].decode(errors="replace")

    def _last_words(self, start: int) -> str:
        return self._logged(start).strip().rpartition("\n")[2]

    def send(
        self, method: str, target: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        logged = os.path.getsize(self._log.name)
        connection = http.client.HTTPConnection("127.0.0.1", self._port)
        connection.request(method, target, body, headers)
        response = connection.getresponse()
        content = response.read()
        connection.close()
        if response.status == 500 and b"Internal Server Error" in content:
            # The server's own page for an error that nothing handled.
            raise RuntimeError(
                f"the server failed on {method} {target}: {self._last_words(logged)}"
            )
        return response.status, response.getheaders(), content
