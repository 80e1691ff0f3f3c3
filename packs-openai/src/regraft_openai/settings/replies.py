"""A reply that is not JSON raised `APIError`. Now it is returned as text, or goes by its status.

A hook on the HTTP client brings the error back, where the project looks for its very wording.
"""

from __future__ import annotations

import ast

from regraft.api import Code, Helper, Project, code, last_name
from regraft_openai.syntax import ANY, text_of

_WORDING = "HTTP code"  # How the old error's text began.
_TEXT_TESTS = ("startswith", "find", "search", "match")

_REQUIRE = '''\
def require_json(response: $any) -> None:
    """Raise an `APIError` for a reply that is not JSON, as openai 0.x did."""
    kind, status = response.headers.get("Content-Type", ""), response.status_code
    if kind.startswith(("text/plain", "text/event-stream")) or response.is_redirect:
        return
    if status in (204, 503) or response.url.path.endswith("/content"):
        return
    try:
        ${json}.loads(response.read())
    except ValueError as error:
        message = f"HTTP code {status} from API ({response.text})"
        raise ${openai}.APIResponseValidationError(response, None, message=message) from error
'''
_SYNC = Helper("require_json", code(_REQUIRE, any=ANY))
_ASYNC = Helper(
    "await_json",
    code(
        '''\
async def await_json(response: $any) -> None:
    """Read a reply that is not a stream, and check that it is JSON."""
    if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
        await response.aread()
        $check(response)
''',
        any=ANY,
        check=_SYNC,
    ),
)


def needs_check(project: Project) -> bool:
    paths = project.mentioning(_WORDING) if project.options["exact_errors"] else ()
    return any(_tests_wording(project, path) for path in paths)


def _tests_wording(project: Project, path: str) -> bool:
    for node in ast.walk(project.module(path) or ast.Pass()):
        if isinstance(node, ast.Compare):
            given = [node.left]
        else:
            tests = isinstance(node, ast.Call) and last_name(node.func) in _TEXT_TESTS
            given = getattr(node, "args", [])[:1] if tests else []
        if any((text_of(text) or "").startswith(_WORDING) for text in given):
            return True
    return False


def hook_arguments(project: Project, is_async: bool = False) -> list[Code]:
    """What an HTTP client must be given."""
    if not project.decide(needs_check):
        return []
    return [('event_hooks={"response": [', _ASYNC if is_async else _SYNC, "]}")]
