"""What follows from the package's new name: fallback imports, loggers and name clashes."""

from __future__ import annotations

import ast
import posixpath

from regraft.api import Project, Refusal, Rewrite, Site, ancestors, edit, joined

_PACKAGES = ("PyPDF2", "pypdf", "pyPdf")
_RENAMED = {
    "PyPDF2": "pypdf",
    "pyPdf": "pypdf",
    "PdfFileReader": "PdfReader",
    "PdfFileWriter": "PdfWriter",
    "PdfFileMerger": "PdfWriter",
    "PdfMerger": "PdfWriter",
}


def shadowed(site: Site) -> Refusal | None:
    """A script beside the project's own `pypdf.py` would import that."""
    clashes = site.project.decide(_clashes)
    path = clashes.get(posixpath.dirname(site.path)) or clashes.get("")
    return Refusal("pypdf_is_shadowed", f"{path} hides pypdf", rule="modules") if path else None


def _clashes(project: Project) -> dict[str, str]:
    paths = set(project.paths)
    own = {posixpath.dirname(p): p for p in paths if posixpath.basename(p) == "pypdf.py"}
    return {f: path for f, path in own.items() if not f or f"{f}/__init__.py" not in paths}


def rename_loggers(site: Site) -> Rewrite | None:
    """Loggers are named after the package. Programs use that to silence it."""
    project = site.project
    if site is not project.decide(_first_import) or project.decide(_held_files):
        return None
    edits = []
    quoted = {*project.mentioning('"PyPDF2'), *project.mentioning("'PyPDF2")}
    paths = sorted(quoted.intersection(project.mentioning("getLogger")))
    for module in filter(None, map(project.module, paths)):
        calls = (n for n in ast.walk(module) if isinstance(n, ast.Call) and len(n.args) == 1)
        for call, name in ((call, call.args[0]) for call in calls):
            ours = project.text(name)[1:-1].partition(".")[0] == "PyPDF2"
            if ours and project.name(call.func) == "logging.getLogger":
                start = project.span(name)[0] + 1
                edits.append(edit.replace_text(name, start, start + len("PyPDF2"), "pypdf"))
    return Rewrite(edits)


def _first_import(project: Project) -> Site:
    return next(site for site in project.sites if site.op == "import")


def load_filters(site: Site) -> Rewrite | None:
    """`import PyPDF2` loaded `PyPDF2.filters` too, and `import pypdf` does not."""
    names = {getattr(found.node, "name", None): found.node for found in site.imports}
    if names.keys() != {"PyPDF2"} or site.symbol == "PyPDF2.filters.compress":
        return None
    return Rewrite(edit.insert_after(names["PyPDF2"], "import pypdf.filters"))


def collapse(site: Site) -> Rewrite | None:
    """`try: import pypdf` with PyPDF2 as the fallback, or the reverse, now says one thing twice."""
    for attempt in ancestors(site.node):
        if not isinstance(attempt, ast.Try) or len(attempt.handlers) != 1 or attempt.finalbody:
            continue
        fallback = attempt.handlers[0].body
        inner = fallback[0] if isinstance(fallback[0], ast.Try) and len(fallback) == 1 else None
        second = inner.body if inner else fallback
        if not _repeats(attempt.body, second) or site.path in site.project.decide(_held_files):
            continue
        if inner is None:
            kept = joined([*attempt.body, *attempt.orelse], "\n")
            return Rewrite(edit.replace(attempt, kept), rule="guarded-imports")
        if len(inner.handlers) == 1 and not (inner.orelse or inner.finalbody):
            last = inner.handlers[0]
            if last.name is None:
                return Rewrite(edit.replace(inner, joined(last.body, "\n")), rule="guarded-imports")
    return None


def _repeats(first: list[ast.stmt], second: list[ast.stmt]) -> bool:
    """Whether the second block fails wherever the first does, and binds nothing more."""
    tried, retried = _bound(first), _bound(second)
    imports_first = isinstance(second[0], (ast.Import, ast.ImportFrom))
    return imports_first and tried is not None and retried is not None and retried <= tried


def _bound(block: list[ast.stmt]) -> set[str] | None:
    """None if the block does more than import the library and set flags."""
    names: set[str] = set()
    for statement in block:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                if (getattr(statement, "module", "") or alias.name).split(".")[0] not in _PACKAGES:
                    return None
                head = alias.name.split(".")[0]
                names.add(alias.asname or _RENAMED.get(head, head))
        elif isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant):
            names.update(map(ast.unparse, statement.targets))
        else:
            return None
    return names


def _held_files(project: Project) -> set[str]:
    """Those in which held code may need PyPDF2's import to stay."""
    return {site.path for site in project.sites if site.held}
