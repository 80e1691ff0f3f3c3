"""The loopback HTTP server behind which the packs' stand-ins answer."""

from __future__ import annotations

import json
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from regraft.api.standin import Fault, Request, Response, Side, StandIn

# These need no help from a stand-in. Under "timeout", each limit that the program set runs out.
Condition = Fault | Literal["slow", "timeout"]
SLOW_SECONDS = 1.5
MOST_REQUESTS = 10_000
MOST_FAILED = 500


class Sent(NamedTuple):
    time: float
    normal: Any  # As the stand-in normalised it.
    limit: float | None  # The seconds that the sender allowed, if it said so.


class Conversation:
    """The requests of one run of a program to one stand-in."""

    def __init__(self, standin: StandIn, side: Side, condition: Condition | None = None) -> None:
        self.standin = standin
        self.side = side
        self.condition = condition
        self.requests: list[Sent] = []
        self.retries = 0
        self.rescued = False
        self.failures = 0
        self._failed: list[Any] = []  # The latest requests that failed or were slow.
        self.problems: list[str] = []
        self.over = threading.Event()
        self._slow = condition == "slow"
        self._fault = next((fault for fault in standin.faults if fault == condition), None)
        self._lock = threading.Lock()

    def answer(self, request: Request) -> Response:
        with self._lock:
            try:
                return self._answer(request)
            except Exception as error:
                self.problems.append(f"the stand-in failed on {request.path}: {error!r}")
                return Response(400)

    def _answer(self, request: Request) -> Response:
        if "x-regraft-stall" in request.headers:
            return Response(delay=3600, cut=True)  # Not noted: the sender may give up before this.
        headers = dict(request.headers)
        limit, again = headers.pop("x-regraft-limit", None), headers.pop("x-regraft-again", None)
        request = request._replace(headers=headers)
        normal = json.loads(
            json.dumps(self.standin.normalise(request)).replace(request.url, "{url}")
        )
        # Each request is overloaded once, since some libraries retry for minutes. The retries that
        # a stand-in leaves out are overloaded too, so that the program meets the fault.
        spared = self._fault == "503" and normal is not None and normal in self._failed
        response = self.standin.respond(request, None if spared else self._fault)
        failed = response.status >= 400 or response.cut
        if again and self._failed and (normal is None or normal in self._failed):
            self.retries += 1
            self.rescued |= normal is not None and not failed and not self._slow
            if self._slow and len(self.requests) <= 3:
                response = response._replace(delay=response.delay + SLOW_SECONDS)
        elif normal is not None and len(self.requests) < MOST_REQUESTS:
            self.requests.append(Sent(time.time(), normal, float(limit) if limit else None))
            if self._slow and len(self.requests) <= 3:
                response = response._replace(delay=response.delay + SLOW_SECONDS)
            if failed or response.delay:
                self._failed = [*self._failed[-MOST_FAILED:], normal]
        self.failures += failed and self._fault is not None
        return response


class Server(ThreadingTCPServer):
    """One port, which serves one conversation after another."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.conversation: Conversation | None = None
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


@contextmanager
def serving(servers: Sequence[Server], conversations: Sequence[Conversation]) -> Iterator[None]:
    for server, conversation in zip(servers, conversations, strict=True):
        server.conversation = conversation
    try:
        yield
    finally:
        for server, conversation in zip(servers, conversations, strict=True):
            server.conversation = None
            conversation.over.set()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        if self.server.conversation is None:
            return
        self._conversation = self.server.conversation
        try:
            super().handle()
        except (OSError, ValueError):
            return  # The program gave up on its request, or was ended.

    def _serve(self) -> None:
        target = urlsplit(self.path)
        request = Request(
            self.command,
            target.path,
            dict(parse_qsl(target.query, keep_blank_values=True)),
            {name.lower(): value for name, value in self.headers.items()},
            self._read_body(),
            self.server.url,
            self._conversation.side,
        )
        response = self._conversation.answer(request)
        self._conversation.over.wait(response.delay)
        self._send(response)
        if response.cut:
            self.close_connection = True

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_HEAD = do_OPTIONS = _serve

    def _read_body(self) -> bytes:
        if self.headers.get("Transfer-Encoding", "").lower() != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length") or 0))
        pieces = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            pieces.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(pieces)

    def _send(self, response: Response) -> None:
        if response.cut and isinstance(response.body, bytes):
            return
        self.send_response_only(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        if isinstance(response.body, bytes):
            self.send_header("Content-Length", str(len(response.body)))
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else response.body)
            return
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for piece in filter(None, response.body):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
        if not response.cut:
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, format: str, *args: object) -> None:
        """Requests are compared, not logged."""
