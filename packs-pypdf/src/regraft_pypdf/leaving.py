"""Objects that leave the program's own code for a place where pypdf's would not do."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, Refusal, Rewrite, Site, ancestors, function_of, last_name, parent
from regraft_pypdf.lineage import is_public

_WHOLE = ("reader", "writer", "merger", "pages", "page")
_PICKLERS = re.compile(
    r"(pickle|_pickle|dill|cloudpickle|joblib)\.dump|multiprocessing\..*Process$"
)
_POOLS = re.compile(r"ProcessPoolExecutor|^multiprocessing\.(pool\.)?Pool")
_TASKS = re.compile(r"submit|run_in_executor|(apply|i?map|starmap)(_async|_unordered)?")


def check(site: Site) -> Rewrite | Refusal | None:
    if site.op == "escape" and "pypdf2" in (site.via or "").partition(".")[0].lower():
        return Refusal("value_escapes", f"{site.via} is built on PyPDF2, and expects its objects")
    if site.via in ("builtins.getattr", "builtins.setattr") and site.op == "escape":
        if site.kind in ("metadata", "xmp", "number", "object") or site.nested:
            return None
        return Refusal("value_escapes", "the member's name is computed, and may have changed")
    if site.kind in _WHOLE and _is_pickled(site):
        return Refusal("page_is_pickled", rule="objects")
    if site.kind in _WHOLE and site.member == "return" and is_public(site.project, site.node):
        return Rewrite(warnings=["callers_get_pypdf_objects"])
    return None


def _is_pickled(site: Site) -> bool:
    project, function = site.project, function_of(site.node)
    if site.member == "return" and function is not None:
        decorators = (getattr(d, "func", d) for d in getattr(function, "decorator_list", ()))
        if any(
            last_name(decorator) in ("cache_data", "experimental_memo") for decorator in decorators
        ):
            return True
        return any(_pickles(project, call) for call in project.callers(function))
    return _pickles(
        project, next((a for a in ancestors(site.node) if isinstance(a, ast.Call)), None)
    )


def _pickles(project: Project, call: ast.AST | None) -> bool:
    if not isinstance(call, ast.Call):
        return False
    name = last_name(call.func) or ""
    if name in ("dump", "dumps", "Process"):
        return bool(_PICKLERS.match(project.name(call.func) or ""))
    if not _TASKS.fullmatch(name) or not isinstance(call.func, ast.Attribute):
        return False
    pool = call.args[0] if name == "run_in_executor" and call.args else call.func.value
    # The target of `with Pool() as pool` is an origin of its own.
    made = (getattr(parent(o.node), "context_expr", o.node) for o in project.origins(pool))
    return any(_POOLS.search(o.name or "") for node in made for o in project.origins(node))
