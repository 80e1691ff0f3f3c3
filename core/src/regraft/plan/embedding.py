"""Decides from a project's bytes whether it may hold Python in files of other kinds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.source.decoding import rough_text
from regraft.source.files.others import role_of
from regraft.source.sources import Sources

if TYPE_CHECKING:
    from regraft.source.embedded.overlay import Overlay

_RUNS_ITS_CODE = (
    *(b"```{python", b"{code-cell}", b"\njupytext:", b"\njupyter:", b"\nmarimo-version:"),
    *(b"jupyter-execute::", b"ipython::", b"plot::", b"testcode::"),
)


def overlay_for(sources: Sources, packs: Sequence[Pack]) -> Overlay | None:
    """None for most projects, which then import nothing for it."""
    tree = sources.tree
    words = {
        name.rpartition(".")[2]: pack
        for pack in packs
        for name in pack.spec.get("old", {}).get("modules", ())
    }
    paths = {
        path
        for word, pack in words.items()
        for path in tree.naming(word)
        if _may_hold_code(path, tree.read(path) or b"", word, pack)
    }
    used = {path for word in words for path in tree.holding(word.encode())}
    notebooks = {path: tree.python()[path] for path in used if path.endswith(".ipynb")}
    paths.update(
        p for p, data in notebooks.items() if b"%%writefile " in data or b"%%file " in data
    )
    if used:
        paths.update(path for path in tree.holding(b"marimo.App(") if path.endswith(".py"))
    runs = bool(used and tree.holding(b"%run "))
    if not (paths or runs):
        return None
    from regraft.source.embedded.overlay import Overlay

    return Overlay(sources, sorted(paths), runs)


def _may_hold_code(path: str, data: bytes, word: str, pack: Pack) -> bool:
    if role_of(path) == "prose":
        return any(sign in data for sign in _RUNS_ITS_CODE)
    if role_of(path) != "runs" or b"import " not in data or word.encode() not in data:
        return False
    from regraft.plan.leftovers.spelling import spells_old_api

    return spells_old_api(Rules(pack.spec), rough_text(data))
