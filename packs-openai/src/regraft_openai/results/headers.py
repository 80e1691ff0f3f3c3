"""`response_ms` and `organization` were headers of the reply, which only a raw response has."""

from __future__ import annotations

import ast

from regraft.api import Edit, Site, edit, function_of, parent
from regraft_openai.calls.methods import method_for
from regraft_openai.settings.survey import Survey

_READS = {
    "response_ms": 'round(float({raw}.headers.get("openai-processing-ms", 0))) or None',
    "organization": '{raw}.headers.get("openai-organization")',
}


def raw_name(call: Site) -> str | None:
    """The variable for a call's raw response, if its headers are read in the same function."""
    reads = [use for use in call.consumers if use.op == "read" and use.member in _READS]
    method = method_for(call.symbol)
    if not reads or method is None or call.via or call.project.decide(Survey).is_mocked:
        return None
    if call in call.project.decide(Survey).dynamic or not isinstance(call.receiver, ast.Attribute):
        return None
    made = call.parent if method.is_async else call.node
    statement = made and parent(made)
    if not isinstance(statement, ast.Assign) or not isinstance(statement.targets[0], ast.Name):
        return None
    name = statement.targets[0].id
    for read in reads:
        near = read.path == call.path and function_of(read.node) is function_of(call.node)
        if not near or getattr(read.receiver, "id", "") != name or read.producers != [call]:
            return None
    return call.project.fresh_name(f"raw_{name}", call.node)


def read(site: Site) -> Edit | None:
    raw = raw_name(site.producers[0]) if site.member in _READS else None
    if raw is None or site.member is None:
        return None
    return edit.replace(site.node, _READS[site.member].format(raw=raw))
