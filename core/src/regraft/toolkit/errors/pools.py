"""Errors that cross from a worker process to its parent, and so are pickled."""

from __future__ import annotations

import ast
import re
from typing import TYPE_CHECKING

from regraft.source.expressions import last_name
from regraft.source.outline import function_of
from regraft.toolkit.programs import Programs
from regraft.toolkit.running import leading_to

if TYPE_CHECKING:
    from regraft.api import Project

_HANDS_OVER = r"submit|run_in_executor|delayed|partial|apply(_async)?|\w*map(_async|_unordered)?"
_POOL_WORDS = ("ProcessPool", "delayed(", "process_map")
_POOLS = r"ProcessPool|\bmultiproc\w+(?!\.dummy|\.pool import ThreadPool)\b|joblib|process_map"


def is_pickled(project: Project, node: ast.AST) -> bool:
    """Whether an error raised at `node` can leave a process pool's worker."""
    given = project.decide(_given_to_pools)
    if not given:
        return False
    for handler in project.handlers(node):
        if handler.distance == 0 and any(name.endswith("Exception") for name in handler.names):
            if not any(isinstance(inner, ast.Raise) for inner in ast.walk(handler.node)):
                return False
            break
    functions = map(function_of, leading_to(project, [node]))
    return any(getattr(function, "name", None) in given for function in functions)


def _given_to_pools(project: Project) -> set[str]:
    """The names of the functions that are handed over in the files which use a pool."""
    paths = {path for word in _POOL_WORDS for path in project.mentioning(word)}
    if spawning := project.mentioning("multiproc"):
        paths.update(set(spawning).intersection(project.mentioning("Pool")))
    if not paths:
        return set()
    requests = [site.node for site in project.sites_for(call="*")]
    functions = filter(None, map(function_of, leading_to(project, requests)))
    names = {function.name for function in functions if not isinstance(function, ast.Lambda)}
    given: set[str] = set()
    for path in sorted(paths):
        if names.isdisjoint(re.findall(r"\w+", project.decide(Programs).text(path))):
            continue
        module = project.module(path)
        if module and re.search(_POOLS, project.text(module)):
            calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
            calls = (call for call in calls if re.fullmatch(_HANDS_OVER, last_name(call.func)))
            given |= {last_name(argument) for call in calls for argument in call.args[:2]}
    return given & names
