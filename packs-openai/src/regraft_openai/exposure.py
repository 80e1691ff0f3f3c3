"""The functions that a library offers to its users, whose calls we cannot see."""

from __future__ import annotations

import ast
import re
from functools import cached_property

from regraft.api import Project, function_of, is_test, module_of, parent
from regraft_openai.syntax import is_packaged


def _listed(text: str) -> list[str]:
    """The names in a module's `__all__`."""
    lists = re.findall(r"(?m)^__all__\b[^=]*=\s*[\[(]([^\])]*)", text) if "__all__" in text else []
    return re.findall(r"\w+", " ".join(lists))


class Exposure:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._open: dict[ast.AST, bool] = {}

    def is_public(self, function: ast.AST | None) -> bool:
        """Whether a package exports it or its class, or the README shows how to import it."""
        name = getattr(function, "name", "_")
        if function is None or function_of(function) or re.match(r"_(?!_\w+__$)", name):
            return False
        path = self._project.path(function)
        if is_test(path) or not is_packaged(self._project, path):
            return False
        name = getattr(parent(function), "name", name)
        is_front = self._is_front(path) or path.removesuffix(".py") in self._exported
        if name.startswith("_"):
            return False
        return (
            is_front
            or name in self._exported
            or name in _listed(self._project.text(module_of(function)))
        )

    def _is_front(self, path: str) -> bool:
        """Whether it is the `__init__.py` of a package that lies in no other."""
        package, _, name = path.rpartition("/")
        outer = package.rpartition("/")[0] + "/__init__.py"
        return name == "__init__.py" and outer not in self._fronts

    @cached_property
    def _fronts(self) -> dict[str, str]:
        return self._project.other_files("__init__.py", "README*")

    def is_open(self, function: ast.AST | None) -> bool:
        """Whether an error that it raises can get to a caller that we cannot see."""
        if function is None or not is_packaged(self._project, self._project.path(function)):
            return False
        if function not in self._open:
            found, known = [function], {function}
            for callee in found:
                fresh = {f for f in map(function_of, self._project.callers(callee)) if f} - known
                known |= fresh
                found += fresh
            self._open[function] = any(map(self.is_public, found))
        return self._open[function]

    @cached_property
    def _exported(self) -> set[str]:
        project = self._project
        found: set[str] = set()
        for path, text in self._fronts.items():
            found.update(_listed(text))
            if path.endswith(".py") and not self._is_front(path):
                continue
            for imported in re.findall(r"(?m)^(?:>>> )?from \S+ import (\([^)]*|.*)", text):
                found.update(re.findall(r"\w+", imported))
        for text in project.other_files("setup.py", "pyproject.toml").values():
            for listed in re.findall(r"py.modules\s*=\s*\[([^\]]*)", text):
                found.update(re.findall(r"\w+", listed))
        return found
