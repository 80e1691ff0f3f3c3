"""Tests whose fakes would stop standing for the library once the code is migrated."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Group,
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
from regraft_pypdf.memory import Index, remembered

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
    node = _set_up(site, {*map(site.project.path, fakes), *site.group.decide(_patching_files)})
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
    if calls(site, "page", DRAW) and (
        node := _set_up(site, site.group.decide(_writer_patching_files))
    ):
        message = "The test checks a page of its own, and pypdf draws on the writer's copy."
        return Refusal("member_is_mocked", message, cause=node, rule="readers")
    return None


def _patching_files(group: Group) -> set[str]:
    return {site.path for site in group.sites if site.op in ("string", "write")}


def _writer_patching_files(group: Group) -> set[str]:
    return {site.path for site in group.sites if site.op == "string" and _role(site) == "Writer"}


def _set_up(site: Site, paths: set[str]) -> ast.AST | None:
    """A place in these files that names the site's member, and is not migrated with it."""
    found = (node for p in sorted(paths) for node in _left(site.project, p).get(site.member, ()))
    return next(found, None)


@remembered
def _left(project: Project, path: str) -> Index[ast.AST]:
    def names(node: ast.AST) -> set[str | None]:
        found = {getattr(node, "attr", None), getattr(node, "arg", None)}
        if in_test and isinstance(node, _FUNCTIONS):
            found.add(node.name)
        elif in_test and isinstance(node, ast.Name) and not function_of(node):
            found.add(node.id)
        used = project.sites_at(node) or project.sites_at(parent(node) or node)
        return found - {None, *(use.member for use in used)}

    in_test, module = is_test(path), project.module(path)
    return Index(ast.walk(module) if module else (), names)


def _role(site: Site) -> str | None:
    found = re.search(r"\.Pdf(?:File)?(Writer|Merger)$", site.symbol or "")
    return found and found[1]


def _meets_other_role(patch: Site) -> bool:
    """Whether one test patches both classes, or one function builds both."""
    owners = patch.project.decide(_owners)
    others = owners["Merger" if _role(patch) == "Writer" else "Writer"]
    return _owner(patch) in others or not others.isdisjoint(_builders(patch.group, _role(patch)))


def _owners(project: Project) -> dict[str, set[ast.AST | None]]:
    sites = [site for site in project.sites if site.op in ("string", "call")]
    roles = ("Writer", "Merger")
    return {role: {_owner(s) for s in sites if _role(s) == role} - {None} for role in roles}


@remembered
def _builders(group: Group, role: str | None) -> set[ast.AST | None]:
    return {_owner(site) for site in group.sites if site.op == "call" and _role(site) == role}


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
