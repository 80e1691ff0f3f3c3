"""Broad handlers that tell errors apart by their text, their class's name or their attributes."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from regraft.api import Project, call_taking, last_name, literal, parent, remembered
from regraft_gemini.failures.statuses import CODES
from regraft_gemini.work import Held, Work

NO_TEXT = "The response has no text."
# The messages of `checked_text`. They keep the words that handlers commonly look for.
NO_CANDIDATES = "Invalid operation: no candidates, for a blocked prompt: {response.prompt_feedback}"
NO_PARTS = "Invalid operation: `response.text` has no valid `Part`. See finish_reason. {ratings}"

_ACCESSOR = "Invalid operation: The `response.{}` quick accessor requires "
_RATING = "SafetyRating(blocked=True, category=HARM_CATEGORY_HARASSMENT, probability=HIGH)"
_OLD_RATING = (
    "safety_ratings { category: HARM_CATEGORY_HARASSMENT probability: HIGH blocked: true }"
)
_OLD_NO_PARTS = (
    _ACCESSOR.format("text") + "the response to contain a valid `Part`, but none were returned. "
    "The candidate's [finish_reason](#finishreason) is "
)
_NEW_FEEDBACK = f"block_reason=<BlockedReason.SAFETY> safety_ratings=[{_RATING}]"
# Each pair is what one failure said, and what it says now.
_TEXT_ERRORS = (
    (
        _ACCESSOR.format("parts") + "a single candidate, but but `response.candidates` is empty. "
        "This appears to be caused by a blocked prompt, see `response.prompt_feedback`: "
        f"block_reason: SAFETY {_OLD_RATING}",
        NO_CANDIDATES.replace("{response.prompt_feedback}", _NEW_FEEDBACK),
    ),
    (f"{_OLD_NO_PARTS}3. The candidate's {_OLD_RATING}", NO_PARTS.format(ratings=_RATING)),
    *((f"{_OLD_NO_PARTS}{number}.", NO_PARTS.format(ratings="")) for number in (1, 2)),
    (
        f"{_OLD_NO_PARTS}4. The model was reciting from copyrighted material.",
        NO_PARTS.format(ratings=""),
    ),
)
_QUOTA = "Resource has been exhausted (e.g. check quota)."
_REQUEST_ERRORS = (
    (
        f'429 {_QUOTA} [violations {{\n  quota_metric: "a"\n  quota_id: "b"\n}}\n'
        ", retry_delay {\n  seconds: 7\n}\n]",
        f"429 RESOURCE_EXHAUSTED. {{'error': {{'message': '{_QUOTA}', 'details': [{{'violations': "
        "[{'quotaMetric': 'a', 'quotaId': 'b'}]}, {'retryDelay': '7s'}]}}",
    ),
)
_TIMEOUTS = (("504 Deadline Exceeded", "The read operation timed out"),)
_CHAT_ERRORS = (
    ("block_reason: SAFETY", _NEW_FEEDBACK),
    ("finish_reason: SAFETY", "finish_reason=<FinishReason.SAFETY>"),
    ("finish_reason: RECITATION", "finish_reason=<FinishReason.RECITATION>"),
)
_OLD_MEMBERS = r"\.code\.(value|name)\b|\.grpc_status_code\b"
_KEEPS_THE_TEXT = frozenset(
    """str repr format lower upper casefold strip replace args message join format_exception
    format_exception_only""".split()  # noqa: SIM905
)
_SEARCHES = ("find", "rfind", "index", "count", "split", "partition", "rpartition", "rsplit")


class Search(NamedTuple):
    """A test of an error's text, as a regular expression."""

    pattern: str
    node: ast.AST
    on_args: bool = False

    def finds(self, text: str) -> bool:
        # The text may have been put into the case of the words.
        is_mixed = self.pattern not in (self.pattern.lower(), self.pattern.upper())
        try:
            return re.search(self.pattern, text, re.S if is_mixed else re.S | re.I) is not None
        except re.error:
            return False


def _words(project: Project, node: ast.AST) -> list[str]:
    found = project.origins(node)
    found += [i for o in found if o.form in ("list", "tuple", "set") for i in project.items(o)]
    keys = [key for origin in found for key in getattr(origin.node, "keys", ())]
    compiled = [a for o in found if o.name == "re.compile" for a in getattr(o.node, "args", ())[:1]]
    values = map(literal, (*(origin.node for origin in found), *keys, *compiled))
    return [value for value in values if isinstance(value, str) and value]


def _needles(project: Project, text: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    """What an expression is searched for, each with a template of the pattern that it makes."""
    above, call = parent(text), call_taking(text)
    if isinstance(above, ast.Compare) and isinstance(above.ops[0], (ast.In, ast.NotIn)):
        yield (above.comparators[0], "^{}$") if text is above.left else (above.left, "{}")
    elif isinstance(above, ast.Compare):
        yield above.comparators[0] if text is above.left else above.left, "^{}$"
    elif isinstance(above, ast.Attribute) and getattr(outer := parent(above), "args", None):
        shape = {"startswith": "^{}", "endswith": "{}$"}.get(above.attr)
        if isinstance(outer, ast.Call) and (shape or above.attr in _SEARCHES):
            yield outer.args[0], shape or "{}"
    elif call is not None and last_name(call.func) in ("search", "match", "findall", "fullmatch"):
        is_module = (project.name(call.func) or "").startswith("re.")
        pattern = call.args[0] if is_module and call.args else getattr(call.func, "value", call)
        yield pattern, "^" if last_name(call.func).endswith("match") else ""


def _derived(text: ast.AST) -> ast.AST | None:
    """The expression around this one that still holds the error's text."""
    above, call = parent(text), call_taking(text)
    if isinstance(above, ast.Attribute):
        return above if above.attr in _KEEPS_THE_TEXT else None
    if isinstance(above, ast.Call) and above.func is text:
        return above
    if call is not None:
        return call if last_name(call.func) in _KEEPS_THE_TEXT else None
    carriers = (ast.FormattedValue, ast.JoinedStr, ast.BinOp, ast.Subscript)
    return above if isinstance(above, carriers) else None


@remembered
def _searches(project: Project, handler: ast.ExceptHandler) -> list[Search]:
    """Every test of this handler's error as text, wherever that text goes."""
    places: list[ast.AST] = [
        node
        for node in ast.walk(handler)
        if (isinstance(node, ast.Name) and node.id == handler.name)
        or (isinstance(node, ast.Call) and last_name(node.func) == "format_exc")
    ]
    seen, found = set(places), []
    for place in places:
        for needle, shape in _needles(project, place):
            for word in _words(project, needle):
                pattern = shape.format(re.escape(word)) if "{}" in shape else f"{shape}(?:{word})"
                on_args = any(getattr(n, "attr", "") == "args" for n in ast.walk(place))
                found.append(Search(pattern, parent(place) or place, on_args))
        outer = _derived(place)
        further = [outer] if outer else project.reaches(place)
        places += [node for node in further if node not in seen]
        seen.update(further)
    return found


def _around(project: Project, node: ast.AST) -> list[Search]:
    """An outer handler may get an inner error's text."""
    return [search for h in project.handlers(node) for search in _searches(project, h.node)]


def _refuse(search: Search, advice: str | None = None) -> Held:
    message = f"the test `{ast.unparse(search.node)}` would no longer match"
    return Held("handler_reads_message", message, advice, search.node)


def wants_the_reason(project: Project, read: ast.AST) -> bool:
    """Whether a handler searches the error of a read of `text` for why there is none."""
    names = (name for handler in project.handlers(read) for name in handler.names)
    if not any(name.endswith(("Exception", "ValueError")) for name in names):
        return False
    searches = _around(project, read)
    # Words that are tried side by side need only find the error between them.
    tests: dict[ast.AST, list[Search]] = {}
    for search in searches:
        tests.setdefault(_test_of(search), []).append(search)

    def differs(test: list[Search], old: str, new: str) -> bool:
        return any(s.finds(old) for s in test) != any(s.finds(new) for s in test)

    if not any(differs(test, old, NO_TEXT) for test in tests.values() for old, _ in _TEXT_ERRORS):
        return False
    for test in tests.values():
        if any(differs(test, old, new) for old, new in _TEXT_ERRORS):
            raise _refuse(test[0])
    return True


def _test_of(search: Search) -> ast.AST:
    above = parent(search.node)
    return above if isinstance(above, ast.BoolOp) and isinstance(above.op, ast.Or) else search.node


@remembered
def _code_of(project: Project, handler: ast.ExceptHandler) -> list[ast.AST]:
    """A handler, and the project's functions that it gives its error to."""
    found: list[ast.AST] = [handler]
    for call in ast.walk(handler) if handler.name else ():
        names = (getattr(node, "id", "") for node in ast.walk(call))
        if isinstance(call, ast.Call) and handler.name in names:
            found += project.callees(call)
    return found


def check_request(work: Work, timed: bool) -> None:
    project, site = work.project, work.site
    advice = 'Test `getattr(error, "code", None)`, the HTTP status in both SDKs.'
    for handler in project.handlers(site.node):
        code = _code_of(project, handler.node)
        nodes = (node for part in code for node in ast.walk(part))
        tests = [ast.unparse(node) for node in nodes if isinstance(node, ast.Compare)]
        for test in tests:
            by_class = any(way in test for way in ("__name__", "type(", "repr("))
            named = [status for name, status in CODES.items() if by_class and name in test]
            if any(not any(str(status) in other for other in tests) for status in named):
                message = f"the test `{test}` would no longer match"
                raise Held("handler_reads_message", message, advice, handler.node)
        if any(re.search(_OLD_MEMBERS, project.text(part)) for part in code):
            message = "a handler reads the status as an enum, and it is now a number"
            raise Held("handler_reads_message", message, advice, handler.node)
    searches = _around(project, site.node)
    errors = (*_REQUEST_ERRORS, *_TIMEOUTS * timed, *_CHAT_ERRORS * (site.kind == "chat"))
    for search in searches:
        beside = [other for other in searches if _test_of(other) is _test_of(search)]
        # `args[0]` was the service's own message, and now starts with the status.
        is_anchored = search.on_args and search.pattern.startswith("^")
        if is_anchored or any(
            search.finds(old) and not any(other.finds(new) for other in beside)
            for old, new in errors
        ):
            raise _refuse(search, advice)
