"""Model names. A retired one is reported, and replaced only where the project's settings say so."""

from __future__ import annotations

import ast
import re

from regraft.api import Code, edit, literal
from regraft_gemini.work import Work

DEFAULT_MODEL = "gemini-1.5-flash-002"
_RETIRED = (
    r"gemini-(pro(-vision)?$|ultra|1\.[05])|embedding-(001|gecko)|text-embedding-004|\w+-bison"
)


def _replacement(work: Work, name: str) -> str | None:
    bare = name.removeprefix("models/")
    mapping = work.project.options["models"]
    new = mapping.get(name) or mapping.get(bare)
    if new is None and re.match(_RETIRED, bare):
        work.warn("model_retired")
    return new and name[: -len(bare)] + str(new).removeprefix("models/")


def model_name(work: Work, node: ast.expr | None) -> Code:
    if node is None:
        return f'"{_replacement(work, DEFAULT_MODEL) or DEFAULT_MODEL}"'
    places = [origin.node for origin in work.project.origins(node)]
    # The default in `os.getenv("MODEL", "gemini-pro")`.
    places += [place.args[1] for place in places if isinstance(place, ast.Call) and place.args[1:]]
    for place in places:
        if isinstance(name := literal(place), str) and name and (new := _replacement(work, name)):
            work.add(edit.replace(place, f'"{new}"'))
    return node
