"""The functions that a library offers to its users, whose calls we cannot see."""

from __future__ import annotations

import ast
import re
from typing import TYPE_CHECKING

from regraft.source.files.paths import is_test
from regraft.source.outline import function_of, module_of, parent
from regraft.toolkit.memory import reachable, remembered

if TYPE_CHECKING:
    from regraft.api import Project


def is_packaged(project: Project, path: str) -> bool:
    """Whether a file is part of something that other people can install and import."""
    packages, roots = project.decide(_packages)
    return path.rpartition("/")[0] in packages or path.startswith(roots)


@remembered
def is_public(project: Project, function: ast.AST | None) -> bool:
    """Whether a package exports it or its class, or the README shows how to import it."""
    name = getattr(function, "name", "_")
    if function is None or function_of(function) or re.match(r"_(?!_\w+__$)", name):
        return False
    path, name = project.path(function), getattr(parent(function), "name", name)
    if is_test(path) or not is_packaged(project, path) or name.startswith("_"):
        return False
    exported = project.decide(_exported)
    if _is_top(project, path) or path.removesuffix(".py") in exported or name in exported:
        return True
    return name in _listed(project.text(module_of(function)))


@remembered
def is_reached_by_users(project: Project, function: ast.AST | None) -> bool:
    """Whether it is public, or is called by a function that is."""
    if function is None or not is_packaged(project, project.path(function)):
        return False
    callers = reachable([function], lambda f: filter(None, map(function_of, project.callers(f))))
    return any(is_public(project, caller) for caller in callers)


def takes_unseen_values(project: Project, node: ast.AST) -> bool:
    """Whether a variable is a parameter of a function that a library's users can call."""
    bindings = project.definitions(node) if is_importable(project, function_of(node)) else ()
    return any(isinstance(binding, ast.arg) for binding in bindings)


def is_importable(project: Project, function: ast.AST | None) -> bool:
    """Whether it has a public name in a project that is built for others, exported or not."""
    if function is None or not project.decide(_is_built) or function_of(function):
        return False
    is_private = re.fullmatch(r"_.*(?<!__)", getattr(function, "name", "_"))
    return not is_private and not is_test(project.path(function))


def _is_built(project: Project) -> bool:
    texts = project.other_files("setup.py", "setup.cfg", "pyproject.toml").values()
    return any(re.search(r"\bsetup\(|\[build-system\]|\[metadata\]", text) for text in texts)


def _packages(project: Project) -> tuple[set[str], tuple[str, ...]]:
    packages = {path.rpartition("/")[0] for path in project.paths if path.endswith("/__init__.py")}
    manifests = project.other_files("setup.py", "pyproject.toml")
    return packages, tuple(path.rpartition("/")[0] for path in manifests)


def _is_top(project: Project, path: str) -> bool:
    """Whether it is the `__init__.py` of a package that lies in no other."""
    package, _, name = path.rpartition("/")
    return name == "__init__.py" and package.rpartition("/")[0] not in project.decide(_packages)[0]


def _listed(text: str) -> list[str]:
    """The names in a module's `__all__`."""
    lists = re.findall(r"(?m)^__all__\b[^=]*=\s*[\[(]([^\])]*)", text) if "__all__" in text else []
    return re.findall(r"\w+", " ".join(lists))


def _exported(project: Project) -> set[str]:
    found: list[str] = []
    for path, text in project.other_files("__init__.py", "README*").items():
        found += _listed(text)
        if not path.endswith(".py") or _is_top(project, path):
            found += re.findall(r"(?m)^(?:>>> )?from \S+ import (\([^)]*|.*)", text)
    for text in project.other_files("setup.py", "pyproject.toml").values():
        found += re.findall(r"py.modules\s*=\s*\[([^\]]*)", text)
    return set(re.findall(r"\w+", " ".join(found)))
