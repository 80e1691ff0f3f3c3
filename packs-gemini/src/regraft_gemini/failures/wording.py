"""Broad handlers that tell errors apart by their text, their class's name or their attributes."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable

from regraft.api import (
    Hold,
    Project,
    Search,
    Site,
    call_taking,
    caught_errors,
    remembered,
    text_of,
    text_searches,
)
from regraft_gemini.failures.errors import EXCEPTIONS, GeminiErrors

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
_ADVICE = 'Test `getattr(error, "code", None)`, the HTTP status in both SDKs.'
_OLD_MEMBERS = r"\.code\.(value|name)\b|\.grpc_status_code\b"


@remembered
def _searches(project: Project, catcher: ast.AST) -> list[Search]:
    return text_searches(project, [catcher])


def _changed(project: Project, node: ast.AST, texts: Iterable[tuple[str, str]]) -> Search | None:
    """A search of the error raised at `node` that finds one of each pair of texts and not both."""
    conditions: dict[ast.AST, list[Search]] = {}
    for catcher in project.catchers(node):
        for search in _searches(project, catcher.node):
            conditions.setdefault(search.condition, []).append(search)
    for old, new in texts if conditions else ():
        for searches in conditions.values():
            if any(s.finds(old) for s in searches) != any(s.finds(new) for s in searches):
                return searches[0]
    return None


def _refuse(search: Search, advice: str | None = None) -> Hold:
    message = f"the test `{ast.unparse(search.test)}` would no longer match"
    return Hold("handler_reads_message", message, advice, search.test)


def wants_the_reason(project: Project, read: ast.AST) -> bool:
    """Whether a handler searches the error of a read of `text` for why there is none."""
    if not project.catches(read, "ValueError"):
        return False
    if not _changed(project, read, ((old, NO_TEXT) for old, _ in _TEXT_ERRORS)):
        return False
    if search := _changed(project, read, _TEXT_ERRORS):
        raise _refuse(search)
    return True


@remembered
def _check_handler(project: Project, catcher: ast.AST) -> None:
    """Holds a broad handler that knows an old error by its class's name, its enum or its `args`."""
    errors, searches = project.decide(GeminiErrors), _searches(project, catcher)
    calls = filter(None, map(call_taking, caught_errors(project, catcher)))
    code = "".join(
        map(project.text, {catcher, *(f for call in calls for f in project.callees(call))})
    )
    if re.search(_OLD_MEMBERS, code):
        message = "a handler reads the status as an enum, and it is now a number"
        raise Hold("handler_reads_message", message, _ADVICE, catcher)
    for search in searches:
        named = errors.old_class(f"{EXCEPTIONS}.{text_of(search.words)}")
        by_class = named and re.search(r"__name__|type\(|repr\(", code)
        if named and by_class and not any(str(status) in code for status in named.before):
            raise _refuse(search, _ADVICE)
        # `args[0]` was the service's own message, and now starts with the status.
        is_anchored = search.words and search.how in ("start", "equals", "match")
        if is_anchored and ".args" in ast.unparse(search.test):
            raise _refuse(search, _ADVICE)


def check_request(site: Site, timed: bool) -> None:
    project = site.project
    for catcher in project.catchers(site.node):
        _check_handler(project, catcher.node)
    texts = (*_REQUEST_ERRORS, *_TIMEOUTS * timed, *_CHAT_ERRORS * (site.kind == "chat"))
    if search := _changed(project, site.node, texts):
        raise _refuse(search, _ADVICE)
