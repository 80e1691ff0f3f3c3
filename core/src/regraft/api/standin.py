"""What a pack supplies so that a program can run on both libraries without the real service."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType, ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from pathlib import Path

Side = Literal["old", "new"]
Fault = Literal["429", "503", "blocked", "400", "401", "drop"]


class Request(NamedTuple):
    """One HTTP request that the program sent to the stand-in."""

    method: str
    path: str  # Without the query.
    query: Mapping[str, str]
    headers: Mapping[str, str]  # Names are in lower case.
    body: bytes
    url: str = ""  # The stand-in's own address, such as `http://127.0.0.1:4000`.
    side: Side = "new"

    def json(self) -> Any:
        """The decoded body, or None if it is not JSON."""
        import json

        try:
            return json.loads(self.body)
        except ValueError:
            return None


class Response(NamedTuple):
    """The stand-in's answer. A body that is not `bytes` is streamed, piece by piece."""

    status: int = 200
    body: bytes | Iterable[bytes] = b""
    headers: Mapping[str, str] = MappingProxyType({})
    delay: float = 0.0  # Seconds before the first byte. The wait ends when the program does.
    cut: bool = False  # Drop the connection: after a stream's last piece, or else unanswered.

    @classmethod
    def json(
        cls, value: object, status: int = 200, headers: Mapping[str, str] | None = None
    ) -> Response:
        import json

        content_type = {"Content-Type": "application/json"}
        return cls(status, json.dumps(value).encode(), {**content_type, **(headers or {})})

    @classmethod
    def events(cls, values: Iterable[object]) -> Response:
        """Server-sent events. A string is sent as it is, and any other value as JSON."""
        import json

        texts = [value if isinstance(value, str) else json.dumps(value) for value in values]
        pieces = [f"data: {text}\n\n".encode() for text in texts]
        return cls(200, pieces, {"Content-Type": "text/event-stream"})


class Expected(NamedTuple):
    """What the program that is about to run expects of its service, as far as that is known."""

    models: Sequence[str] = ()  # They exist, besides the stand-in's own.
    replies: Mapping[str, str] = MappingProxyType({})  # By a piece of the prompt; "" fits any.
    tool: str | None = None  # Call this tool if it is offered, and no other. "" calls none.
    status: int | None = None  # Refuse every request with this.

    def reply(self, prompt: str) -> str | None:
        """The text for the longest piece that `prompt` holds."""
        pieces = [piece for piece in self.replies if piece in prompt]
        return self.replies[max(pieces, key=len)] if pieces else None


def example_of(schema: Mapping[str, Any]) -> Any:
    """A value that fits a JSON schema. The order of its keys and the case of its types are moot."""
    return _example(schema, schema, ())


_FORMATS = {
    "date": "2025-01-01",
    "date-time": "2025-01-01T00:00:00Z",
    "time": "12:00:00",
    "email": "ada@example.com",
    "uri": "https://example.invalid/",
    "uuid": "00000000-0000-4000-8000-000000000001",
}


def _example(schema: Any, root: Mapping[str, Any], within: tuple[str, ...]) -> Any:
    if not isinstance(schema, Mapping):
        return "text"
    if reference := schema.get("$ref"):
        target: Any = root
        for step in reference.split("/")[1:]:
            target = target.get(step, {})
        return None if reference in within else _example(target, root, (*within, reference))
    if "const" in schema or schema.get("enum"):
        return schema.get("enum", [schema.get("const")])[0]
    if choices := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        values = [_example(choice, root, within) for choice in choices]
        if "allOf" in schema and all(isinstance(value, dict) for value in values):
            return {key: item for value in values for key, item in value.items()}
        return next((value for value in values if value is not None), None)

    kinds = schema.get("type", "object")
    kind = str(min(kinds, key="null".__eq__) if isinstance(kinds, list) else kinds).lower()
    if kind == "object":
        fields = sorted(schema.get("properties", {}).items())
        return {name: _example(field, root, within) for name, field in fields}
    if kind == "array":
        if "prefixItems" in schema:
            return [_example(item, root, within) for item in schema["prefixItems"]]
        item = _example(schema.get("items"), root, within)
        return [] if item is None else [item] * max(1, int(schema.get("minItems", 1)))
    if kind in ("number", "integer"):
        step = 1 if kind == "integer" else 0.125
        low = schema.get("minimum", schema.get("exclusiveMinimum", float("-inf")) + step)
        high = schema.get("maximum", schema.get("exclusiveMaximum", float("inf")) - step)
        value = min(max(1 if kind == "integer" else 1.5, low), high)
        return int(value) if kind == "integer" else value
    if kind == "string":
        text = "text".ljust(int(schema.get("minLength", 0)), "t")[
            : int(schema.get("maxLength", 1e6))
        ]
        return _FORMATS.get(schema.get("format", ""), text)
    return True if kind == "boolean" else None


class Child(Protocol):
    """The program's process, as the `install` function of a prelude sees it."""

    url: str

    def when_imported(self, module: str, patch: Callable[[ModuleType], None]) -> None:
        """Call `patch` once `module` has been imported, or now if it already is."""

    def allow(self, port: int) -> None:
        """Let the program connect to a loopback port that the prelude serves."""

    def note(self, topic: str, text: str) -> None:
        """Tell the replay something. The topic "text" is text that the library extracted.

        Any other topic goes to the describer.
        """


class StandIn:
    """A local imitation of a library's service. Override what the library needs.

    Each run of a program gets a new instance, whose methods are called one at a time.
    """

    #: The faults that `respond` can act out. A replay repeats the program once for each.
    faults: Sequence[Fault] = ()
    #: Whether the libraries space text differently. A replay then only warns of white space.
    spacing_may_differ: bool = False
    #: The seconds that its libraries allow a request unless the program says otherwise.
    default_time_limits: Sequence[float] = ()
    #: Set before the first request by a driver of `verify --auto`. Follow it where you can.
    expected: Expected = Expected()

    def respond(self, request: Request, fault: Fault | None) -> Response:
        """Answer a request, the same way on every run.

        `fault` comes with every request of a faulty run, but "503" not with one that has already
        been answered with that status. Ignore it for requests that only one side sends.
        """
        return Response.json({"error": f"the stand-in does not serve {request.path}"}, 404)

    def normalise(self, request: Request) -> object:
        """What must be equal on both sides, as JSON data. None leaves the request out."""
        body = request.json()
        return {
            "method": request.method,
            "path": request.path,
            "query": dict(request.query),
            "body": request.body.decode(errors="backslashreplace") if body is None else body,
        }

    def environment(self, url: str, side: Side) -> Mapping[str, str]:
        """The variables that point this side's library at `url`."""
        return {}

    def prelude(self, side: Side) -> Path | None:
        """A script whose `install(child: Child)` runs in each process before the program.

        It runs on the project's Python, where neither regraft nor the pack can be imported.
        """
        return None

    def preload(self, side: Side) -> Sequence[str]:
        """Slow modules to import once for all fixtures. They must start no thread on import."""
        return ()

    def describer(self) -> Path | None:
        """A script whose `describe_file(name: str, data: bytes)` says what a written file means.

        It returns JSON data, or None for a file that must match byte for byte. It runs in the
        new side's environment, on the files of both sides, so it can use the new library.
        """
        return None
