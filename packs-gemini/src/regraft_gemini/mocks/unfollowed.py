"""Signs of a patch whose target the analysis did not reach. It would miss once the code moves."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, call_taking, last_name, literal, parent
from regraft_gemini.mocks import fakes, reach
from regraft_gemini.names import OLD


def find(project: Project) -> ast.AST | None:
    strays = project.decide(fakes.stray_classes)
    if strays and not project.decide(fakes.class_stands_for_module):
        return strays[0]
    aliases = (site.node for site in project.sites if site.op == "import" and site.symbol == OLD)
    names = {OLD, *(getattr(alias, "asname", None) or OLD for alias in aliases)}
    target = re.compile(rf"(?!google\.genai)([\w.]*\.)?({'|'.join(map(re.escape, names))})(\.\w+)*")
    for path in sorted({p for name in names for p in project.mentioning(name) if reach.is_test(p)}):
        if re.search(r"patch|setattr", reach.source_text(project, path)):
            for node in ast.walk(project.module(path) or ast.Pass()):
                text = literal(node)
                if isinstance(text, str) and target.fullmatch(text) and _is_hidden(project, node):
                    return node
    return None


def _is_hidden(project: Project, string: ast.AST) -> bool:
    """A target that is built, kept in a variable or compared, or set on an unknown module."""
    if project.sites_at(string):
        return False
    call = call_taking(string)
    if call is None:
        return isinstance(parent(string), (ast.JoinedStr, ast.BinOp, ast.Assign, ast.Compare))
    by_object = last_name(call.func) in ("object", "setattr") and call.args[1:2] == [string]
    return by_object and any(origin.form != "module" for origin in project.origins(call.args[0]))
