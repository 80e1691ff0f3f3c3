"""Tells what the program decided from what its libraries did.

That is its time limits and retries, its messages, its files outside the project, and its threads.
"""

from __future__ import annotations

import os
import sys
import threading

from . import LIBRARY, OWN, child, config, owner, program_is_calling
from .still import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

# Headers that only the server reads.
LIMIT, AGAIN, STALL = "x-regraft-limit", "x-regraft-again", "x-regraft-stall"
SHORT_LIMIT = 0.05
MOST_MESSAGES = 5000

senders: set[object] = set()
told: dict[str, int] = {}


def tell(topic: str, text: str = "", most: int = 1) -> None:
    told[topic] = told.get(topic, 0) + 1
    if told[topic] <= most:
        child.note(topic, text)


def labels(limit: Any) -> dict[str, str]:
    """The headers for a request that is about to be sent with this time limit."""
    clock.asked_the_service = True
    senders.add((threading.get_ident(), _task()))
    if len(senders) > 1:
        tell("concurrent")
    entry: FrameType | None = None
    frame: FrameType | None = sys._getframe(1)
    while frame and (kind := owner(frame.f_code.co_filename)) != OWN:
        entry = frame if kind == LIBRARY else entry
        frame = frame.f_back
    found = {LIMIT: str(float(limit) if isinstance(limit, (int, float)) else float("inf"))}
    if any(abs(float(found[LIMIT]) - chosen) < 0.5 for chosen in config["expiring"]):
        found[STALL] = "1"  # The caller then shortens the limit, and the server lets it run out.
    if entry:
        # The mark ends with the library's call. A reference would keep the caller's files open.
        found.update({} if entry.f_trace_lines else {AGAIN: "1"})
        entry.f_trace_lines = False
    return found


def _task() -> int | None:
    try:
        return id(sys.modules["asyncio"].current_task())
    except (KeyError, RuntimeError):
        return None


def _is_for_the_standin(url: object) -> bool:
    return str(url).startswith(tuple(f"{address}/" for address in config["urls"]))


def label_requests(requests: Any) -> None:
    plain = requests.Session.send

    def send(session: Any, request: Any, **keywords: Any) -> Any:
        if _is_for_the_standin(request.url):
            limit = keywords.get("timeout")
            request.headers.update(labels(limit[-1] if isinstance(limit, tuple) else limit))
            keywords.update({"timeout": (60, SHORT_LIMIT)} if STALL in request.headers else {})
        return plain(session, request, **keywords)

    requests.Session.send = send


def label_httpx(httpx: Any) -> None:
    def labelled(plain: Any) -> Any:
        def send(client: Any, request: Any, *arguments: Any, **keywords: Any) -> Any:
            if _is_for_the_standin(request.url):
                limits = getattr(request, "extensions", {}).get("timeout", {})
                request.headers.update(labels(limits.get("read")))
                limits.update({"read": SHORT_LIMIT} if STALL in request.headers else {})
            return plain(client, request, *arguments, **keywords)

        return send

    for client in (httpx.Client, httpx.AsyncClient):
        client._send_single_request = labelled(client._send_single_request)


def label_aiohttp(aiohttp: Any) -> None:
    plain = aiohttp.ClientSession._request

    def request(session: Any, method: str, url: Any, **keywords: Any) -> Any:
        if _is_for_the_standin(url):
            limit = keywords.get("timeout", session.timeout)
            limit = getattr(limit, "total", limit) or getattr(limit, "sock_read", None)
            keywords["headers"] = {**dict(keywords.get("headers") or {}), **labels(limit)}
            if STALL in keywords["headers"]:
                keywords["timeout"] = aiohttp.ClientTimeout(total=SHORT_LIMIT)
        return plain(session, method, url, **keywords)

    aiohttp.ClientSession._request = request


def label_grpc(channels: Any) -> None:
    def labelled(plain: Any) -> Any:
        def call(stub: Any, *arguments: Any, **keywords: Any) -> Any:
            if len(arguments) == 1:
                extra = labels(keywords.get("timeout"))
                keywords["metadata"] = (*(keywords.get("metadata") or ()), *extra.items())
                keywords.update({"timeout": SHORT_LIMIT} if STALL in extra else {})
            return plain(stub, *arguments, **keywords)

        return call

    for name, kind in list(vars(channels).items()):
        if name.endswith(("UnaryUnaryMultiCallable", "UnaryStreamMultiCallable")):
            for method in {"__call__", "with_call"} & vars(kind).keys():
                setattr(kind, method, labelled(vars(kind)[method]))


def sort_log_lines(logging: Any) -> None:
    """A library's lines go to the replay's log, wherever the program sends its own."""
    plain = logging.StreamHandler.emit

    def emit(handler: Any, record: Any) -> None:
        if owner(record.pathname) != OWN:
            os.write(2, f"{handler.format(record)}\n".encode(errors="replace"))
            return
        record.lineno = 0  # A migration moves lines.
        plain(handler, record)
        # Flask logs to a proxy for the stream.
        if getattr(handler.stream, "write", None) is getattr(sys.__stderr__, "write", None):
            try:
                tell("said", f"{record.levelname}: {record.getMessage()}\n", MOST_MESSAGES)
            except Exception:
                return  # The handler has reported the faulty message.

    logging.StreamHandler.emit = emit


def hear_messages(stream: Any) -> None:
    plain = stream.write

    def write(text: str) -> Any:
        caller = sys._getframe().f_back  # There is none for the message of `sys.exit`.
        if owner(caller.f_code.co_filename) == OWN if caller else "died" not in told:
            tell("said", text, MOST_MESSAGES)
        return plain(text)

    stream.write = write


def notice_company(kind: Any, method: str) -> None:
    plain = getattr(kind, method)

    def start(*arguments: Any, **keywords: Any) -> Any:
        if program_is_calling():
            clock.has_company = True
            tell("concurrent")
        return plain(*arguments, **keywords)

    setattr(kind, method, start)


def notice_tasks(asyncio: Any) -> None:
    plain = asyncio.BaseEventLoop.create_task

    def create_task(loop: Any, *arguments: Any, **keywords: Any) -> Any:
        if loop.is_running() and program_is_calling():
            tell("concurrent")
        return plain(loop, *arguments, **keywords)

    asyncio.BaseEventLoop.create_task = create_task


def audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "sys.excepthook":
        told["died"] = 1
    elif event in ("subprocess.Popen", "os.fork") and program_is_calling():
        clock.has_company = True
        tell("concurrent")
    elif event == "sqlite3.connect" or (
        event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    ):
        path = "" if isinstance(arguments[0], int) else os.path.abspath(os.fsdecode(arguments[0]))
        if path.startswith(tuple(config["outside"])) and program_is_calling():
            tell("opened", path, MOST_MESSAGES)


def install() -> None:
    for module, patch in (
        ("requests", label_requests),
        ("httpx", label_httpx),
        ("httpx2", label_httpx),
        ("aiohttp", label_aiohttp),
        ("grpc._channel", label_grpc),
        ("grpc.aio._channel", label_grpc),
        ("logging", sort_log_lines),
        ("asyncio", notice_tasks),
    ):
        child.when_imported(module, patch)
    notice_company(threading.Thread, "start")
    hear_messages(sys.stderr)
    sys.addaudithook(audit)
