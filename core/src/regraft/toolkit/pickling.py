"""The values that a program pickles, itself or by handing them to another process."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from regraft.source.expressions import last_name
from regraft.source.outline import parent
from regraft.toolkit.memory import reachable

if TYPE_CHECKING:
    from regraft.api import Project

_CONTAINERS = ("list", "tuple", "set", "dict", "generator")
_WORDS = re.compile(r"pickle|dill|joblib|Pool|Process|cache_data")
_PICKLERS = re.compile(r"(_?pickle|dill|cloudpickle|joblib)\.dump|multiprocessing\..*Process$")
_POOLS = re.compile(r"ProcessPoolExecutor|^multiprocessing\.(pool\.)?Pool")
_TASKS = re.compile(r"submit|run_in_executor|(apply|i?map|starmap)(_async|_unordered)?")


def pickled_values(project: Project) -> dict[ast.AST, ast.AST]:
    """Where each pickled value is made, with the call or the function that pickles it."""

    def sources(node: ast.AST) -> Iterator[ast.AST]:
        if isinstance(node, ast.FunctionDef):
            yield from (n.value for n in ast.walk(node) if isinstance(n, ast.Return) and n.value)
        for origin in () if isinstance(node, ast.stmt) else project.origins(node):
            inside = project.items(origin) if origin.form in _CONTAINERS else []
            yield from (found.node for found in (origin, *inside))

    found: dict[ast.AST, ast.AST] = {}
    modules = filter(None, map(project.module, sorted({site.path for site in project.sites})))
    for node in (n for m in modules if _WORDS.search(project.text(m)) for n in ast.walk(m)):
        given: list[ast.AST] = []
        decorators = (getattr(d, "func", d) for d in getattr(node, "decorator_list", ()))
        if "cache_data" in map(last_name, decorators):
            given = [node]
        elif isinstance(node, ast.Call) and _pickles(project, node):
            given = [*node.args, *(keyword.value for keyword in node.keywords)]
        found.update(dict.fromkeys(reachable(given, sources), node))
    return found


def _pickles(project: Project, call: ast.Call) -> bool:
    name = last_name(call.func) or ""
    if name in ("dump", "dumps", "Process"):
        return bool(_PICKLERS.match(project.name(call.func) or ""))
    if not _TASKS.fullmatch(name) or not isinstance(call.func, ast.Attribute):
        return False
    pool = call.args[0] if name == "run_in_executor" and call.args else call.func.value
    # The target of `with Pool() as pool` is an origin of its own.
    made = (getattr(parent(o.node), "context_expr", o.node) for o in project.origins(pool))
    return any(_POOLS.search(o.name or "") for node in made for o in project.origins(node))
