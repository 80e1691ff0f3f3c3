"""A stream that is cut off raised an error of `requests`, and now raises the library's own."""

from __future__ import annotations

import ast

from regraft.api import Edit, Site, edit
from regraft_openai.results.forms import Forms
from regraft_openai.syntax import OPENAI

_RAISED = ("ChunkedEncodingError", "ConnectionError", "RequestException")


def widen_handlers(call: Site) -> list[Edit]:
    """Adds the new class to the handlers that caught the old error while a call streamed."""
    project, edits = call.project, []
    for loop in call.consumers:
        if loop.op != "iterate" or not project.decide(Forms).may_stream(loop):
            continue
        for handler in project.handlers(loop.node):
            names = [name for name in handler.names if name.startswith("requests.")]
            kinds = handler.node.type
            if kinds is None or not any(name.endswith(_RAISED) for name in names):
                continue
            new = (OPENAI, ".APIConnectionError")
            if isinstance(kinds, ast.Tuple):
                edits.append(edit.add_item(kinds, new))
            else:
                spread = "" if project.name(kinds) else "*"
                edits.append(edit.replace(kinds, f"({spread}", kinds, ", ", new, ")"))
            break
    return edits
