"""The HTTP statuses that each `google.api_core` error class stood for."""

from __future__ import annotations

from typing import NamedTuple

from regraft.api import Code, Programs, Project, joined, literal
from regraft_gemini.index import mentions
from regraft_gemini.names import API_CORE, calls
from regraft_gemini.work import Held, fill

EXCEPTIONS = f"{API_CORE}.exceptions"
CLIENT, SERVER = frozenset(range(400, 500)), frozenset(range(500, 600))
# Classes that share a code with a commoner one also need the status.
STATUSES = {
    "FailedPrecondition": (400, "FAILED_PRECONDITION"),
    "OutOfRange": (400, "OUT_OF_RANGE"),
    "AlreadyExists": (409, "ALREADY_EXISTS"),
    "Aborted": (409, "ABORTED"),
    "Unknown": (500, "UNKNOWN"),
    "DataLoss": (500, "DATA_LOSS"),
}
CODES = {
    **dict.fromkeys(("InvalidArgument", "BadRequest"), 400),
    **dict.fromkeys(("Unauthenticated", "Unauthorized"), 401),
    **dict.fromkeys(("PermissionDenied", "Forbidden"), 403),
    **dict.fromkeys(("ResourceExhausted", "TooManyRequests"), 429),
    **dict.fromkeys(("DeadlineExceeded", "GatewayTimeout"), 504),
    **dict.fromkeys(("ServiceUnavailable", "RetryError"), 503),
    "NotFound": 404,
    "Conflict": 409,
    "Cancelled": 499,
    "InternalServerError": 500,
    "MethodNotImplemented": 501,
    "BadGateway": 502,
}
FAMILIES = {
    "ClientError": CLIENT,
    "ServerError": SERVER,
    **dict.fromkeys(("GoogleAPIError", "GoogleAPICallError"), CLIENT | SERVER),
}
_POOLS = ("ProcessPoolExecutor", " Pool(", ".Pool(", "Parallel(", "process_map(")
PICKLING_RELEASE = "2.33.0"  # The errors of 1.47 cannot be unpickled, which breaks the pool.
GRPC_ONLY = ("InvalidArgument", "Unauthenticated", "PermissionDenied", "ResourceExhausted")


class Caught(NamedTuple):
    """What some old classes catch: HTTP codes, and gRPC statuses that are narrower than a code."""

    codes: frozenset[int]
    statuses: frozenset[str]
    is_copied: bool = False  # An error that comes back from another process is a bare APIError.

    @property
    def name(self) -> str:
        if self.is_copied:
            return "APIError"
        codes = self.codes | {code for code, status in STATUSES.values() if status in self.statuses}
        return (
            "ClientError" if codes <= CLIENT else "ServerError" if codes <= SERVER else "APIError"
        )

    @property
    def is_whole(self) -> bool:
        return self.codes == FAMILIES.get(self.name, CLIENT | SERVER)

    def test(self, error: Code, *, negated: bool = False) -> Code:
        tests: list[Code] = []
        spans = [span for span in (CLIENT, SERVER) if span <= self.codes]
        for span in spans:
            tests.append([error, f".code // 100 {'!=' if negated else '=='} {min(span) // 100}"])
        single = sorted(self.codes.difference(*spans))
        for field, values in (
            ("code", [*map(str, single)]),
            ("status", [f'"{s}"' for s in sorted(self.statuses)]),
        ):
            if len(values) == 1:
                tests.append([error, f".{field} {'!=' if negated else '=='} {values[0]}"])
            elif values:
                tests.append(
                    [error, f".{field} {'not in' if negated else 'in'} ({', '.join(values)})"]
                )
        return joined(tests, " and " if negated else " or ")

    def predicate(self, error: Code) -> Code:
        check = fill(f"isinstance($e, $errors.{self.name})", e=error)
        several = bool(self.statuses and self.codes) or len(self.codes) > 100
        test = ["(", self.test(error), ")"] if several else self.test(error)
        return check if self.is_whole else [check, " and ", test]


def class_name(name: str | None) -> str | None:
    owner, _, last = (name or "").rpartition(".")
    return last if owner == EXCEPTIONS else None


def uses_rest(project: Project) -> bool:
    given = (
        site.arguments().get("transport") for site in project.sites if calls(site, "configure")
    )
    return any(literal(node) == "rest" for node in given)


def uses_a_pool(project: Project) -> bool:
    """Whether a request may run in another process, so that its error is pickled."""
    pools, importers = mentions(project, *_POOLS), project.decide(Programs)
    paths = {site.path for site in project.sites if site.makes} if pools else ()
    return any(not pools.isdisjoint(importers.running(path)) for path in paths)


def statuses_of(project: Project, names: list[str]) -> Caught:
    codes: set[int] = set()
    for name in names:
        if name in GRPC_ONLY and project.decide(uses_rest):
            message = f"over REST the old SDK never raised {name}, so this handler would wake up"
            raise Held("handler_unsupported", message)
        if name not in (*FAMILIES, *CODES, *STATUSES):
            raise Held("handler_unsupported", f"{name} has no counterpart")
        codes |= FAMILIES.get(name) or ({CODES[name]} if name in CODES else set())
    statuses = {STATUSES[n][1] for n in names if n in STATUSES and STATUSES[n][0] not in codes}
    return Caught(frozenset(codes), frozenset(statuses), project.decide(uses_a_pool))
