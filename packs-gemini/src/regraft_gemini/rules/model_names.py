"""Model names. A retired one is reported, and replaced only where the project's settings say so."""

from __future__ import annotations

import ast
import re

from regraft.api import Code, Project, Site, edit, text_of

_DEFAULT = "gemini-1.5-flash-002"
_RETIRED = (
    r"gemini-(pro(-vision)?$|ultra|1\.[05])|embedding-(001|gecko)|text-embedding-004|\w+-bison"
)


def model_name(site: Site, node: ast.expr | None) -> Code:
    project = site.project
    if node is None:
        if not _replacement(project, _DEFAULT):
            site.warn("model_retired")
        return default_name(project)
    places = [origin.node for origin in project.origins(node)]
    # The default in `os.getenv("MODEL", "gemini-pro")`.
    places += [place.args[1] for place in places if isinstance(place, ast.Call) and place.args[1:]]
    for place in places:
        if (name := text_of(place)) and (new := _replacement(project, name)):
            site.add(edit.replace(place, f'"{new}"'))
        elif name and re.match(_RETIRED, name.removeprefix("models/")):
            site.warn("model_retired")
    return node


def default_name(project: Project) -> str:
    return f'"{_replacement(project, _DEFAULT) or _DEFAULT}"'


def _replacement(project: Project, name: str) -> str | None:
    bare = name.removeprefix("models/")
    new = project.options["models"].get(name) or project.options["models"].get(bare)
    return new and name.removesuffix(bare) + str(new).removeprefix("models/")
