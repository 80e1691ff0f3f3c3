"""Tests whose fakes would stop standing for the library once the code is migrated."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Project,
    Refusal,
    Site,
    ancestors,
    function_of,
    is_test,
    missed_patches,
    parent,
)
from regraft_pypdf.members import DRAW, calls, is_camel

_CLASSES = ("PdfFileReader", "PdfFileWriter", "PdfFileMerger", "PdfMerger")
_TARGET = re.compile(rf"[\w.]*\.(PyPDF2|{'|'.join(_CLASSES)})(\.\w+)*|PyPDF2(\.\w+)+")
_WORDS = ("PyPDF2", "PdfFile", "PdfMerger")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def mocked(site: Site) -> Refusal | None:
    """A mock that is set up under a member's old name would not answer to the new one."""
    if site.kind is None or not is_camel(site):
        return None
    fakes = [o.node for o in site.others if (o.name or "").endswith(("Mock", "create_autospec"))]
    classes = (origin.node for origin in site.others if origin.form == "instance")
    fakes += [node for node in classes if is_test(site.project.path(node))]
    fakes += [other.node for other in site.group.sites if other.op in ("string", "write")]
    node = _set_up(site, fakes)
    return Refusal("member_is_mocked", cause=node) if node else None


def missed(site: Site) -> Refusal | None:
    """A patch that the migrated code would pass by, or share with another."""
    if site.symbol and site.op != "import" and (node := site.project.decide(_unfollowed)):
        message = "A test fakes PyPDF2 under a name that can't be followed."
        advice = "Patch the class with one plain string as the target, then run again."
        return Refusal("member_is_mocked", message, advice, node, "readers")
    if site.op == "string" and _role(site) and _meets_other_role(site):
        message = "The merger and the writer become one class, so their mocks would be one too."
        return Refusal("member_is_mocked", message, rule="readers")
    if calls(site, "page", DRAW):
        writers = [s.node for s in site.group.sites if s.op == "string" and _role(s) == "Writer"]
        if node := _set_up(site, writers):
            message = "The test checks a page of its own, and pypdf draws on the writer's copy."
            return Refusal("member_is_mocked", message, cause=node, rule="readers")
    return None


def _set_up(site: Site, fakes: list[ast.AST]) -> ast.AST | None:
    """A place beside the fakes that names the site's member, and is not migrated with it."""
    project = site.project
    for path in dict.fromkeys(map(project.path, fakes)):
        for node in ast.walk(project.module(path) or site.node):
            names = [getattr(node, "attr", None), getattr(node, "arg", None)]
            if is_test(path) and isinstance(node, _FUNCTIONS):
                names.append(node.name)
            elif is_test(path) and isinstance(node, ast.Name) and not function_of(node):
                names.append(node.id)
            used = project.sites_at(node) or project.sites_at(parent(node) or node)
            if site.member in names and not any(use.member == site.member for use in used):
                return node
    return None


def _role(site: Site) -> str | None:
    found = re.search(r"\.Pdf(?:File)?(Writer|Merger)$", site.symbol or "")
    return found and found[1]


def _meets_other_role(patch: Site) -> bool:
    """Whether one test patches both classes, or one function builds both."""
    sites = [site for site in patch.project.sites if _role(site)]
    others = {_owner(s) for s in sites if s.op in ("string", "call") and _role(s) != _role(patch)}
    patched = [s for s in patch.group.sites if s.op == "call" and _role(s) == _role(patch)]
    return any(_owner(site) in others - {None} for site in (patch, *patched))


def _owner(site: Site) -> ast.AST | None:
    return next((above for above in ancestors(site.node) if isinstance(above, _FUNCTIONS)), None)


def _unfollowed(project: Project) -> ast.AST | None:
    if not any(map(is_test, project.paths)):
        return None
    for call, target in missed_patches(project, *_WORDS):
        if _TARGET.fullmatch(target):
            return call
    near = {path for word in _WORDS for path in project.mentioning(word)}
    for module in filter(None, map(project.module, sorted(filter(is_test, near)))):
        if re.search(r"patch|[Mm]ock", project.text(module)):
            for node in ast.walk(module):
                if _is_stray(project, node):
                    return node
    return None


def _is_stray(project: Project, node: ast.AST) -> bool:
    """`app.PyPDF2 = Mock()`, or `fake.PdfMerger` where `fake` is not known to be the module."""
    if not isinstance(node, ast.Attribute) or node.attr not in ("PyPDF2", *_CLASSES):
        return False
    if node.attr == "PyPDF2" and isinstance(node.ctx, ast.Store):
        return True
    return project.name(node) is None and not project.sites_at(node)
