"""Which of its several return types a call can have."""

from __future__ import annotations

import ast

from regraft.api import Site
from regraft_openai.calls.mappings import keyword_values
from regraft_openai.calls.methods import method_for
from regraft_openai.calls.values import is_adapted
from regraft_openai.results import shapes


def gives_stream(call: Site) -> set[bool]:
    """Holds True if the call can give a stream, and False if it can give anything else."""
    return _possible(call, "stream", (True,))


def gives_text(call: Site) -> set[bool]:
    return _possible(call, "response_format", ("text", "srt", "vtt"))


def _possible(call: Site, keyword: str, wanted: tuple[object, ...]) -> set[bool]:
    """Whether a call's keyword can have one of the wanted values, and whether it can have none."""
    method = method_for(call.symbol)
    applies = shapes.STREAMED if keyword == "stream" else ("Transcript",)
    if method is None or method.result not in applies:
        return {False}
    if is_adapted(call):
        return {True, False}
    values, may_lack = keyword_values(call, keyword)
    found = {False} if may_lack else set()
    for value in values:
        origins = call.project.origins(value) if value else ()
        constants = [o.node.value for o in origins if isinstance(o.node, ast.Constant)]
        known = constants and len(constants) == len(origins)
        found |= {constant in wanted for constant in constants} if known else {True, False}
    return found
