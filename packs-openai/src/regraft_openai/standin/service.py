"""Routes a request to its answer, or to the fault that its model or prompt asks for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from regraft.api import Expected, Fault, Request, Response, Side, StandIn
from regraft_openai.standin import answers, wire
from regraft_openai.standin.answers import Json

_CODES = {401: "invalid_api_key", 404: "model_not_found", 429: "rate_limit_exceeded"}


class OpenAIStandIn(StandIn):
    """Serves both libraries, at any host and under any path prefix.

    A model's name, or a word after `@` in a prompt, can ask for a fault. `eNNN` and `errNNN` get
    that status, and `flakyNNN` gets it every other time. `slow` answers late, `drop` not at all,
    and `blocked` as the content filter does. In a stream, `broken` sends an error and `cut` stops.
    `pageNNN` gets an HTML page with that status, and `garbled` half a JSON document.
    """

    faults: Sequence[Fault] = ("429", "503", "blocked", "400", "401", "drop")
    default_time_limits = (600,)

    def __init__(self) -> None:
        self._flaky_requests = 0

    def respond(self, request: Request, fault: Fault | None) -> Response:
        path, fields = wire.route(request)
        model = str(fields.get("model") or path.rpartition("/")[2])
        cues = {model, fault or "", *re.findall(r"@(\w+)", str(fields))}
        for cue in sorted({*cues, str(self.expected.status)}):
            if status := re.fullmatch(r"(?:e|err)?([45]\d\d)", cue):
                return _error(int(status[1]))
            if status := re.fullmatch(r"flaky([45]\d\d)", cue):
                self._flaky_requests += not _is_repeated(request)
                if self._flaky_requests % 2:
                    return _error(int(status[1]))
            if status := re.fullmatch(r"page(\d\d\d)", cue):
                return Response(int(status[1]), b"<html></html>", {"Content-Type": "text/html"})
        if "garbled" in cues:
            return Response(200, b'{"id": ', {"Content-Type": "application/json"})
        if "drop" in cues:
            return Response(cut=True)
        response = _generated(path, fields, cues, self.expected) or _stored(
            request.method, path, self.expected
        )
        return response._replace(delay=3.0) if "slow" in cues else response

    def normalise(self, request: Request) -> object:
        return None if _is_repeated(request) else wire.normalise(request)

    def prelude(self, side: Side) -> Path:
        return Path(__file__).with_name("redirect.py")

    def preload(self, side: Side) -> Sequence[str]:
        return ("openai",) if side == "old" else ("openai", "openai.resources.chat")


def _is_repeated(request: Request) -> bool:
    """A retry of the library's own, which the program did not ask for."""
    return request.headers.get("x-stainless-retry-count", "0") != "0"


def _error(status: int) -> Response:
    message = f"The stand-in answered {status}."
    error = {"message": message, "type": "test_error", "param": None, "code": _CODES.get(status)}
    return Response.json({"error": error}, status, {"Retry-After-Ms": "1"})


def _generated(path: str, fields: Json, cues: set[str], expected: Expected) -> Response | None:
    blocked = "blocked" in cues
    if path.endswith("/completions") and not path.endswith("/chat/completions"):
        if path.endswith("chat/completions"):  # A base URL that lacks its final slash.
            return _error(404)
        body = answers.completion(fields, blocked, expected)
        return Response.events([body, "[DONE]"]) if fields.get("stream") else Response.json(body)
    if path.endswith("/chat/completions"):
        if not fields.get("stream"):
            return Response.json(
                answers.chat(fields, blocked, expected), 200, {"Openai-Processing-Ms": "12"}
            )
        chunks = answers.chat_chunks(fields, blocked, expected)
        if "broken" in cues:
            return Response.events([*chunks[:2], {"error": {"message": "The stream broke."}}])
        if "cut" in cues:
            return Response.events(chunks[:2])._replace(cut=True)
        return Response.events([*chunks, "[DONE]"])
    if path.endswith("/embeddings"):
        return Response.json(answers.embeddings(fields))
    if path.endswith(("/images/generations", "/images/edits", "/images/variations")):
        return Response.json(answers.images(fields))
    if path.endswith(("/audio/transcriptions", "/audio/translations")):
        if fields.get("response_format") in ("text", "srt", "vtt"):
            return Response(200, b"spoken words\n", {"Content-Type": "text/plain"})
        return Response.json(answers.transcript(fields))
    if path.endswith("/moderations"):
        return Response.json(answers.moderation(blocked))
    return None


def _stored(method: str, path: str, expected: Expected) -> Response:
    found = re.search(r"/(files|models|fine_tuning/jobs)(?:/([^/]+)(?:/(\w+))?)?$", path)
    if found is None:
        return _error(404)
    collection, identifier, action = found.groups()
    item = answers.stored(collection, identifier)
    if action == "content":
        return Response(200, b'{"line": 1}\n', {"Content-Type": "application/octet-stream"})
    if action == "events":
        return Response.json(answers.page({"id": "event-1", "level": "info", "message": "Done"}))
    if action == "cancel":
        return Response.json({**item, "status": "cancelled"})
    if collection == "models" and expected.models and not identifier:
        return Response.json(
            answers.page(*(answers.stored(collection, m) for m in expected.models))
        )
    if method == "DELETE":
        return Response.json({"id": identifier, "deleted": True, "object": item["object"]})
    return Response.json(answers.page(item) if method == "GET" and not identifier else item)
