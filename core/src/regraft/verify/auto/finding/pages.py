"""Drivers for Streamlit pages."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from regraft.verify.auto.driver import Driver, quoted
from regraft.verify.auto.finding.outline import Outline, last_name, run_at_once
from regraft.verify.auto.finding.shapes import Shape, shape_of
from regraft.verify.auto.finding.surroundings import first_setup
from regraft.verify.auto.searching.notes import Notes
from regraft.verify.copies import dummy_key


def page_drivers(outline: Outline) -> Iterator[Driver]:
    """A scout for each page. Pages that no other file imports come first."""
    imported = {other for path in outline.trees for other in outline.loaded_by(path)[1:]}
    for path in sorted(outline.trees, key=lambda path: path in imported):
        body, loaded = outline.trees[path].body, outline.loaded_by(path)
        acts = any(
            isinstance(node, ast.Expr) and last_name(node.value) for node in run_at_once(body)
        )
        if not (acts and path.endswith(".py") and outline.imports(path, "streamlit")):
            continue
        read = shape_of(outline, loaded, lambda node: last_name(node) == "secrets")
        secrets = f", secrets={_secrets(read)!r}" if read.members() else ""
        reach = outline.reach(path, body) | outline.reach_on_import(path)
        code = f"page = Page({quoted(path)}{secrets})\npage.explore()"
        setup = first_setup(outline, path)
        yield Driver("page", f"the page {path}", path, reach, code, setup=setup, follow=_visit)
        # For a Streamlit without the test API, or a page that the API cannot show.
        setup = {**setup, "fake": sorted([*setup["fake"], "streamlit"])}
        title = f"the page {path}, on a fake of Streamlit"
        yield Driver("script", title, path, reach, f"run_script({quoted(path)})", setup=setup)


def _secrets(shape: Shape) -> dict[str, Any]:
    parts = {**shape.attributes, **shape.keys}
    return {name: _secrets(part) or dummy_key(name) for name, part in parts.items()}


def _visit(scout: Driver, notes: Notes) -> list[Driver]:
    """The scout's steps that ran new code, with the choices that they depend on."""
    steps: list[str] = []
    choices: dict[str, str] = {}
    for _, is_new, action, *arguments in notes.of("steps"):
        step = f"page.{action}({', '.join(map(repr, arguments))})"
        if action == "choose":
            choices[arguments[0]] = step
        if is_new:
            steps += [*choices.values(), *([] if action == "choose" else [step])]
            steps += [step] if action == "chat" else []  # The second turn carries a history.
            choices.clear()
    code = "\n".join([scout.code.partition("\n")[0], *steps])
    return [replace(scout, code=code, follow=None)]
