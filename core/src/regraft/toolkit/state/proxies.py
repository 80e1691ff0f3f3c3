"""A client reads the proxy variables once, when it is built. A program may set them later."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.edit.code import Helper
from regraft.edit.templates import code
from regraft.source.expressions import text_of
from regraft.source.files.paths import is_test
from regraft.source.outline import function_of, parent
from regraft.toolkit.environment import variable_read
from regraft.toolkit.programs import Programs
from regraft.toolkit.state.keys import Setups

if TYPE_CHECKING:
    from regraft.api import Project

_VARIABLES = ("HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy")
_CACHE = '''\
def cache_for_each_proxy(build: ${typing.Any}) -> ${typing.Any}:
    """A client reads the proxy variables just once, and this program changes them."""
    kept = ${functools}.cache(lambda _proxies, *args, **kwargs: build(*args, **kwargs))
    return lambda *args, **kwargs: kept(str(${urllib.request.getproxies}()), *args, **kwargs)'''

CACHE_FOR_EACH_PROXY = Helper("cache_for_each_proxy", code(_CACHE), native=True)


def late_proxies(project: Project, setups: Setups) -> list[ast.AST]:
    """Where the program may set a proxy variable after its key."""
    paths = {p for name in _VARIABLES for p in project.mentioning(name) if not is_test(p)}
    if not paths:
        return []
    near = project.decide(Programs).sharing_a_process({site.path for site in project.sites})
    modules = map(project.module, sorted(paths if near is None else paths & near))
    return [
        node
        for module in filter(None, modules)
        for node in ast.walk(module)
        if text_of(node) in _VARIABLES and not _only_reads(project, parent(node))
        if function_of(node) or not all(project.runs_before(node, s.node) for s in setups)
    ]


def _only_reads(project: Project, use: ast.AST | None) -> bool:
    is_stored = isinstance(getattr(use, "ctx", None), ast.Store)
    return use is None or (not is_stored and variable_read(project, use) is not None)
