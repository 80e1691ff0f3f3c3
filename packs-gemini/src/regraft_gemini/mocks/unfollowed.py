"""Signs of a patch whose target the analysis did not reach. It would miss once the code moves."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, is_test, literal, missed_patches, parent
from regraft_gemini.mocks import fakes
from regraft_gemini.names import OLD


def find(project: Project) -> ast.AST | None:
    strays = project.decide(fakes.stray_classes)
    if strays and not project.decide(fakes.class_stands_for_module):
        return strays[0]
    aliases = (site.node for site in project.sites if site.op == "import" and site.symbol == OLD)
    names = {OLD, *(getattr(alias, "asname", None) or OLD for alias in aliases)}
    target = re.compile(rf"(?!google\.genai)([\w.]*\.)?({'|'.join(map(re.escape, names))})(\.\w+)*")
    for call, spelling in missed_patches(project, *names):
        if target.fullmatch(spelling):
            return call
    # A replacement of `__import__` that refuses the SDK by name.
    tests = set(filter(is_test, project.mentioning(OLD)))
    if not tests:
        return None  # Spares a search of every file.
    for path in sorted(tests.intersection(project.mentioning("__import__"))):
        for node in ast.walk(project.module(path) or ast.Pass()):
            if literal(node) == OLD and isinstance(parent(node), ast.Compare):
                return node
    return None
