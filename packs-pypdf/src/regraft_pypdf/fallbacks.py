"""`try: import pypdf` with PyPDF2 as the fallback, or the reverse: both now import the same."""

from __future__ import annotations

import ast

from regraft.api import Project, Rewrite, Site, ancestors, edit, joined

_PACKAGES = ("PyPDF2", "pypdf", "pyPdf")
_RENAMED = {
    "PyPDF2": "pypdf",
    "pyPdf": "pypdf",
    "PdfFileReader": "PdfReader",
    "PdfFileWriter": "PdfWriter",
    "PdfFileMerger": "PdfWriter",
    "PdfMerger": "PdfWriter",
}


def collapse(site: Site) -> Rewrite | None:
    for attempt in ancestors(site.node):
        if not isinstance(attempt, ast.Try) or len(attempt.handlers) != 1 or attempt.finalbody:
            continue
        fallback = attempt.handlers[0].body
        inner = fallback[0] if isinstance(fallback[0], ast.Try) and len(fallback) == 1 else None
        second = inner.body if inner else fallback
        if not _repeats(attempt.body, second) or _is_held(site.project, attempt):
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


def _is_held(project: Project, attempt: ast.Try) -> bool:
    """Whether held code may need PyPDF2's import to stay."""
    return any(site.held and site.path == project.path(attempt) for site in project.sites)
