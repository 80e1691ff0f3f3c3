"""An error's text was the service's message. It now has the status and the whole body too."""

from __future__ import annotations

import ast
import re
from typing import Any

from regraft.api import (
    Code,
    Edit,
    Helper,
    Project,
    Search,
    code,
    load_helper,
    replace_searched_text,
    text_of,
)
from regraft_openai.names import DATA

HELPERS = "regraft_openai.helpers.errors"
# Only the new texts have these words.
_ENVELOPE = "error code: 400 - 401 403 404 429 500 503 connection error."


def message(project: Project, error: Code, sure: bool) -> Code:
    """`sure` says that the error has a status below 500."""
    if sure:
        return error, '.body["message"]'
    if not project.helpers:
        inline = '$e.body["message"] if isinstance(getattr($e, "body", None), dict) else str($e)'
        return code(inline, e=error)
    return project.decide(_helper), "(", error, ")"


def _helper(project: Project) -> Helper:
    sought: Any = {k: any(map(project.mentioning, v[1:])) for k, v in DATA["old_words"].items()}
    return load_helper(HELPERS, "openai_message", **sought)


def searched_text(project: Project, error: ast.AST, sure: bool) -> Edit | None:
    """Puts the message in place of a text of this error that the program looks into."""
    new = message(project, project.text(error), sure)
    return replace_searched_text(project, error, new, _is_found_alike)


def _is_found_alike(search: Search) -> bool:
    """A plain phrase of the service's is in the new text just when it was in the old one."""
    others = " ".join([_ENVELOPE, *(words for words, *_ in DATA["old_words"].values())]).lower()
    phrase = (text_of(search.words) or "").lower()
    is_plain = re.fullmatch(r"[\w.,:`-]+( [\w.,:`-]+)+", phrase) is not None
    return search.how == "in" and is_plain and phrase not in others
