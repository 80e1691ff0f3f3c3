"""The failures that each old class was raised for, and those that its successor covers."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import Code, Project, code, function_of, joined
from regraft_openai import names
from regraft_openai.exposure import Exposure
from regraft_openai.settings.replies import needs_check
from regraft_openai.syntax import is_retried

# A status stands for itself, but 500 for every other 5xx, and 422 for every other 4xx.
Failure = int | str
STATUSES: frozenset[Failure] = frozenset((400, 401, 403, 404, 409, 422, 429, 500, 503))
FROM_REQUESTS = STATUSES | {"timeout", "connection", "stream"}
NO_KEY = "no key"
EVERY = FROM_REQUESTS | {NO_KEY}


class ErrorClass(NamedTuple):
    name: str
    new: tuple[str, ...]
    before: frozenset[Failure]
    after: frozenset[Failure]


def _class(
    name: str, new: str, *before: Failure, also: frozenset[Failure] = frozenset()
) -> ErrorClass:
    return ErrorClass(name, tuple(new.split()), frozenset(before), (also | set(before)) - {NO_KEY})


_CLASSES = {
    found.name: found
    for found in (
        _class("OpenAIError", "OpenAIError", *EVERY),
        _class("InvalidRequestError", "BadRequestError NotFoundError", 400, 404),
        _class("AuthenticationError", "AuthenticationError", 401, NO_KEY),
        _class("PermissionError", "PermissionDeniedError", 403),
        _class("TryAgain", "ConflictError", 409),
        _class("RateLimitError", "RateLimitError", 429),
        _class("ServiceUnavailableError", "InternalServerError", 503, also=frozenset([500])),
        _class("Timeout", "APITimeoutError", "timeout"),
        _class(
            "APIConnectionError", "APIConnectionError", "connection", also=frozenset(["timeout"])
        ),
        _class("InvalidAPIType", ""),  # No failure of a request raised these two.
        _class("SignatureVerificationError", ""),
        _class("APIError", "APIError", 422, 500, "stream", also=FROM_REQUESTS),
    )
}
CHANGED = ["APIError", *(name for name, cls in _CLASSES.items() if cls.new != (name,))]
_CATCH_ALL = ErrorClass("Exception", (), EVERY, EVERY)


def error_class(symbol: str | None) -> ErrorClass | None:
    name = names.canonical(symbol or "")
    if name in ("builtins.Exception", "builtins.BaseException"):
        return _CATCH_ALL
    if name in ("openai.APIError", "openai.OpenAIError") or name.startswith("openai.error."):
        return _CLASSES.get(name.removeprefix("openai.").removeprefix("error."))
    return None


def classes_in(project: Project, node: ast.AST) -> list[ErrorClass]:
    """The classes that an expression can be, or hold in a tuple."""
    origins = project.origins(node)
    origins += [
        item
        for found in origins
        if found.form in ("tuple", "list")
        for item in project.items(found)
    ]
    return [cls for found in origins if found.form == "name" and (cls := error_class(found.name))]


def covered(classes: list[ErrorClass]) -> tuple[frozenset[Failure], frozenset[Failure]]:
    """What the classes together caught before, and catch after."""
    before = frozenset(failure for cls in classes for failure in cls.before)
    return before, frozenset(failure for cls in classes for failure in cls.after)


def excess_tests(
    project: Project, error: str, excess: frozenset[Failure], caught: frozenset[Failure]
) -> list[Code]:
    """Tests of which one passes if an error, known to be one of `caught`, is one of `excess`."""
    status = "$e.status_code" if caught <= STATUSES else 'getattr($e, "status_code", None)'
    if not caught <= STATUSES and project.decide(needs_check):
        # The error for a reply that is not JSON has a status too, but was a plain `APIError`.
        status = "isinstance($e, ${openai}.APIStatusError) and $e.status_code"
    tests = []
    if 500 in excess:
        sure = "" if caught <= {500, 503} else "isinstance($e, ${openai}.InternalServerError) and "
        tests.append(f"{sure}$e.status_code != 503")
    if codes := sorted(map(str, (excess & STATUSES) - {500})):
        tests.append(
            f"{status} in ({', '.join(codes)})" if codes[1:] else f"{status} == {codes[0]}"
        )
    if excess >= {"connection", "timeout"}:
        tests.append("isinstance($e, ${openai}.APIConnectionError)")
    elif "timeout" in excess:
        tests.append("isinstance($e, ${openai}.APITimeoutError)")
    elif "connection" in excess:
        tests.append("type($e) is ${openai}.APIConnectionError")
    return [code(test, e=error) for test in tests]


def any_of(tests: list[Code], negated: bool = False) -> Code:
    if not negated:
        return joined(tests, " or ")
    parts = joined(tests, " or ")
    last = parts[-1] if len(tests) == 1 and isinstance(parts[-1], str) else " and "
    if last.endswith("Error)"):
        return "not ", parts
    for test, opposite in ((" in (", " not in ("), (" == ", " != ")):
        if test in last and " and " not in last:
            return *parts[:-1], last.replace(test, opposite)
    return "not (", parts, ")"


def caught_further_out(project: Project, node: ast.AST) -> frozenset[Failure]:
    """The failures that something took if they were raised at `node`."""
    if is_retried(node) or project.decide(Exposure).is_open(function_of(node)):
        return EVERY
    names = (name for handler in project.handlers(node) for name in handler.names)
    return covered([cls for name in names if (cls := error_class(name))])[0]
