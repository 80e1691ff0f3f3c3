"""Code that searches an error's text, which pypdf words in its own way.

The words searched for are tried on both libraries' messages. Where they would find other failures
than before, they become pypdf's words for the same failures, or the reader is held.
"""

from __future__ import annotations

import ast
import re
from typing import NamedTuple

from regraft.api import (
    Project,
    Refusal,
    Rewrite,
    Search,
    Site,
    ancestors,
    edit,
    remembered,
    text_of,
    text_searches,
)
from regraft_pypdf import errors
from regraft_pypdf.memory import Index


class Failure(NamedTuple):
    old: tuple[str, ...]  # What the releases of PyPDF2 said.
    new: str


_EOF, _MALFORMED = "EOF marker not found", "Could not read malformed PDF file"
_HEADER, _XREF = "PDF starts with '<html', but '%PDF-' expected", "Broken xref table"
_LOCKED = "File has not been decrypted"
_CLASS = Failure(("PdfReadError",), "PdfStreamError")  # As `type(error).__name__` gives it.
_ALWAYS = [
    Failure((_LOCKED, _LOCKED.lower()), _LOCKED),
    Failure(("only algorithm code 1 and 2 are supported",), ""),
    Failure(("PyCryptodome is required for AES algorithm",), ""),
]
# By whether the reader is strict. A failure with no new text does not come at the same place.
FAILURES = {
    False: [*_ALWAYS, Failure((_EOF, _MALFORMED), "Stream has ended unexpectedly"), _CLASS],
    True: [
        *_ALWAYS,
        Failure((_EOF, _MALFORMED), _EOF),
        Failure((_HEADER, _MALFORMED), _HEADER),
        Failure((_XREF, "Could not find xref table at specified location"), _XREF),
    ],
}
_KEY_WORDS = (
    *("EOF marker", "eof marker", '"EOF"', "'EOF'", "malformed PDF", "malformed pdf", "xref table"),
    *("been decrypted", "algorithm code", "PyCryptodome is", '"PdfReadError', "'PdfReadError"),
)


def keep_searches(maker: Site) -> Rewrite | Refusal | None:
    edits, joins = [], []
    for search in _searches_under(maker):
        if not any(_finds_others(search, strict) for strict in errors.strictness(maker)):
            continue
        sharers = maker.project.decide(_makers)[search.words]
        modes = {strict for other in sharers for strict in errors.strictness(other)}
        words = _new_words(search, modes.pop()) if len(modes) == 1 else None
        if words is None:
            return Refusal("error_tested_differs", cause=search.words, rule="errors")
        edits.append(edit.replace(search.words or search.test, f'"{words}"'))
        joins += sharers
    return Rewrite(edits, joins=joins, rule="errors") if edits else None


def _finds_others(search: Search, strict: bool) -> bool:
    return any(any(map(search.finds, old)) != search.finds(new) for old, new in FAILURES[strict])


def _new_words(search: Search, strict: bool) -> str | None:
    """pypdf's message, where the search is for one failure and nothing else."""
    found = [new for old, new in FAILURES[strict] if any(map(search.finds, old))]
    words = text_of(search.words) or ""
    if len(found) != 1 or not found[0] or not re.fullmatch(r"\w+( \w+)+", words):
        return None
    spelt = any(words in text for old, _ in FAILURES[strict] for text in old)
    # Words in lower case are searched for in a text that was lowered.
    return found[0].lower() if search.any_case and words.islower() else found[0] if spelt else None


def _makers(project: Project) -> Index[Site]:
    made = (s for s in project.sites if s.symbol and s.makes in ("reader", "merger"))
    calls = (site for site in made if site.op == "call")
    return Index(calls, lambda maker: {search.words for search in _searches_under(maker)})


@remembered
def _searches_under(maker: Site) -> list[Search]:
    uses = (maker, *(use for use in maker.consumers if use.op in ("call", "read")))
    project = maker.project
    # Following errors into the handlers of callers is dear, and seldom needed.
    if project.decide(_quotes_a_message):
        catchers = [catcher.node for use in uses for catcher in project.catchers(use.node)]
    else:
        tries = (a for use in uses for a in ancestors(use.node) if isinstance(a, ast.Try))
        catchers = [clause for statement in tries for clause in statement.handlers]
    return [search for node in dict.fromkeys(catchers) for search in _searches(project, node)]


def _quotes_a_message(project: Project) -> bool:
    return any(project.mentioning(word) for word in _KEY_WORDS)


@remembered
def _searches(project: Project, catcher: ast.AST) -> list[Search]:
    found = text_searches(project, [catcher])
    return [search for search in found if len(text_of(search.words) or "") > 2]
