"""The new errors cannot be unpickled, so one that leaves a worker process breaks its pool."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, Site, code, function_of, last_name
from regraft_openai.settings.timing import Timing

PICKLING = code(
    "# Lets an error be pickled, as one that leaves a worker process must be.\n"
    "${openai}.APIError.__reduce__ = lambda e: (Exception.__new__, (type(e), *e.args), vars(e))"
)
_HANDS_OVER = r"submit|run_in_executor|delayed|partial|apply(_async)?|\w*map(_async|_unordered)?"
_POOL_WORDS = ("ProcessPool", "delayed(", "process_map")
_POOLS = r"ProcessPool|\bmultiproc\w+(?!\.dummy|\.pool import ThreadPool)\b|joblib|process_map"


def fails_in_a_worker(call: Site) -> bool:
    project = call.project
    workers = project.decide(_run_by_workers)
    if function_of(call.node) not in workers:
        return False
    for handler in project.handlers(call.node):
        inside = function_of(handler.node) in workers and handler.distance == 0
        takes_all = any(name.endswith(("Exception", ".OpenAIError")) for name in handler.names)
        if inside and takes_all:
            return any(isinstance(node, ast.Raise) for node in ast.walk(handler.node))
    return True


def _run_by_workers(project: Project) -> set[ast.AST]:
    """The functions on the way from a process pool to a request."""
    paths = {path for word in _POOL_WORDS for path in project.mentioning(word)}
    if spawning := project.mentioning("multiproc"):
        paths.update(set(spawning).intersection(project.mentioning("Pool")))
    if not paths:
        return set()
    leading = project.decide(Timing).functions
    names = {getattr(function, "name", "") for function in leading} - {""}
    given: set[str] = set()
    for path in sorted(paths.intersection(p for name in names for p in project.mentioning(name))):
        module = project.module(path)
        if module and re.search(_POOLS, project.text(module)):
            calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
            calls = (call for call in calls if re.fullmatch(_HANDS_OVER, last_name(call.func)))
            given |= {last_name(argument) for call in calls for argument in call.args[:2]}
    found = [function for function in leading if getattr(function, "name", "") in given & names]
    known = set(found)
    for function in found:
        calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
        fresh = {f for call in calls for f in project.callees(call) if f in leading} - known
        known |= fresh
        found += fresh
    return known
