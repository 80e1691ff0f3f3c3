"""Streamlit runs a script afresh at each click, and its pages in the same process."""

from __future__ import annotations

import ast
from posixpath import basename, dirname, join

from regraft.source.outline import module_of

NAME = "streamlit"
SECRETS = "streamlit.secrets"  # Read by key, as `os.environ` is.
# Templates, for code that is written into a script.
READ_SECRET = '${streamlit}.secrets["$name"]'
CACHE = "${streamlit}.cache_resource(show_spinner=False)"


def is_rerun(node: ast.AST) -> bool:
    """Whether a node's file is a Streamlit script, which runs afresh at each click."""
    return any(
        isinstance(statement, ast.Import) and any(a.name == NAME for a in statement.names)
        for statement in module_of(node).body
    )


def is_typed_in(maker: str) -> bool:
    """Whether this function is a widget, whose value changes from one run to the next."""
    return maker.endswith("text_input")


def pages_beside(path: str) -> str:
    """The folder of the scripts that share a process with this one, if it is part of an app."""
    folder = dirname(path)
    return folder if basename(folder) == "pages" else join(folder, "pages")


def import_roots(path: str, folders: set[str]) -> list[str]:
    """The main script's folder, which is on `sys.path`. `folders` are those that hold scripts."""
    folder = dirname(path)
    roots = (folder, dirname(folder)) if basename(folder) == "pages" else (folder,)
    return [root for root in roots if {root, join(root, "pages")} <= folders]
