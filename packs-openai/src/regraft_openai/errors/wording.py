"""An error's text was the service's message. It now has the status and the whole body too."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from regraft.api import (
    Code,
    Edit,
    Helper,
    Project,
    call_taking,
    code,
    contains,
    edit,
    function_of,
    last_name,
    module_of,
    parent,
)
from regraft_openai.syntax import text_of

_KEEP_TEXT = ("lower", "upper", "casefold", "strip", "lstrip", "rstrip")
_SEARCHES = (
    *("startswith", "endswith", "find", "rfind", "index", "count", "split", "rsplit"),
    *("splitlines", "partition", "rpartition", "removeprefix"),
)
_PATTERNS = ("search", "match", "fullmatch", "findall", "finditer", "split", "fnmatch")
# Only the new texts have these words.
_ENVELOPE = "error code: 400 - 401 403 404 429 500 503 connection error."
# The old library's own words, the test for their failure, and what shows that a project seeks them.
_OLD_WORDS = {
    "The server is overloaded or not ready yet.": (
        'getattr(error, "status_code", None) == 503',
        ("overloaded", "not ready"),
    ),
    "Error communicating with OpenAI": (
        "type(error) is ${openai}.APIConnectionError",
        ("rror communicating", "ommunicating with"),
    ),
    "No API key provided.": (
        'type(error) in (TypeError, ${openai}.OpenAIError) and "api_key" in str(error)',
        ("o API key", "o api key"),
    ),
}
_SOURCE = '''\
def openai_message(error: BaseException) -> str:
    """The text of an error, without the status and the body that openai now puts around it."""
$own    if isinstance(error, ${openai}.APIStatusError) and isinstance(error.body, dict):
        message = str(error.body.get("message"))
        return message if error.status_code < 500 else f"{message} {error}"
    return str(error)
'''


def message(project: Project, error: Code, sure: bool) -> Code:
    """`sure` says that the error has a status below 500."""
    if sure:
        return error, '.body["message"]'
    if not project.helpers:
        inline = '$e.body["message"] if isinstance(getattr($e, "body", None), dict) else str($e)'
        return code(inline, e=error)
    return project.decide(_helper), "(", error, ")"


def _helper(project: Project) -> Helper:
    own: list[Code] = []
    for words, (test, signs) in _OLD_WORDS.items():
        if any(map(project.mentioning, signs)):
            own.append(code(f'    if {test}:\n        return "{words}"\n'))
    return Helper("openai_message", code(_SOURCE, own=own))


def searched_text(project: Project, error: ast.AST, sure: bool) -> Edit | None:
    """Puts the message in place of a text of this error that the program looks into."""
    above, call = parent(error), call_taking(error)
    new = message(project, project.text(error), sure)
    spelt: ast.AST = error
    text: ast.AST
    if call is not None and project.name(call.func) in ("builtins.str", "builtins.format"):
        text = spelt = call
    elif isinstance(above, ast.Attribute) and above.attr == "args":
        item = parent(above)
        indexed = isinstance(item, ast.Subscript) and not isinstance(item.slice, ast.Slice)
        text = spelt = item if item and indexed else above
        new = new if indexed else ("(", new, ",)")
    elif isinstance(above, ast.FormattedValue) and above.conversion != ord("r"):
        text = parent(above) or above
    elif isinstance(above, ast.BinOp) and isinstance(above.op, ast.Mod):
        text = above
    elif call is not None and last_name(call.func) == "format":
        text = call
    else:
        return None
    # A longer message that is built from it is the project's own, once it is handed on.
    is_part = isinstance(text, ast.BinOp) or len(getattr(text, "values", ())) > 1
    is_part = is_part or (text is call and spelt is error)
    sought = list(_searches(project, text, function_of(error) or module_of(error), is_part))
    if all(needle is not None and _is_found_alike(project, needle) for needle in sought):
        return None
    return edit.replace(spelt, new)


def _searches(
    project: Project, start: ast.AST, scope: ast.AST, is_part: bool
) -> Iterator[ast.AST | None]:
    """For each look into a text: the left side of its `in`, or None for any other kind."""
    texts, known = [start], {start}
    for source in texts:
        for text in (source, *project.reaches(source)):
            if is_part and not contains(scope, text):
                continue
            above, call = parent(text), call_taking(text)
            derived: ast.AST | None = None
            if isinstance(above, ast.Attribute) and above.attr in _KEEP_TEXT:
                derived = parent(above)
            elif call and last_name(call.func) in ("str", "join"):
                derived = call
            elif isinstance(above, (ast.comprehension, ast.For)):
                derived = above.target if above.iter is text else None
            elif isinstance(above, ast.Compare) and not isinstance(
                above.ops[0], (ast.Is, ast.IsNot)
            ):
                inside = isinstance(above.ops[0], (ast.In, ast.NotIn)) and above.left is not text
                yield above.left if inside and last_name(start) != "args" else None
            elif (
                (isinstance(above, ast.Attribute) and above.attr in _SEARCHES)
                or (isinstance(above, ast.Subscript) and not _is_shortened(above))
                or isinstance(above, ast.Match)
                or (call and last_name(call.func) in _PATTERNS)
            ):
                yield None
            if derived is not None and derived not in known:
                known.add(derived)
                texts.append(derived)


def _is_shortened(part: ast.Subscript) -> bool:
    """`text[:200]`, cut to fit a log."""
    is_head = isinstance(part.slice, ast.Slice) and part.slice.lower is None
    return is_head and not isinstance(parent(part), ast.Compare)


def _is_found_alike(project: Project, needle: ast.AST) -> bool:
    """A plain phrase of the service's is in the new text just when it was in the old one."""
    others = " ".join([_ENVELOPE, *_OLD_WORDS]).lower()
    phrases = [(text_of(origin.node) or "").lower() for origin in project.origins(needle)]
    return all(re.fullmatch(r"[\w.,-]+( [\w.,-]+)+", p) and p not in others for p in phrases)
