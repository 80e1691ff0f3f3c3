"""Code that searches an error's text, which pypdf words in its own way.

The words searched for are tried on both libraries' messages. Where they would find other failures
than before, they become pypdf's words for the same failures, or the reader is held.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from regraft.api import (
    Project,
    Refusal,
    Rewrite,
    Site,
    call_taking,
    edit,
    last_name,
    parent,
    start_of,
)
from regraft_pypdf import errors
from regraft_pypdf.memory import Index, closure, remembered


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
_PATTERNS = ("search", "match", "fullmatch", "findall", "assertRegex", "assertRaisesRegex")
_SEARCHES = (
    *_PATTERNS,
    "startswith",
    "endswith",
    "find",
    "count",
    "get",
    "assertIn",
    "assertEqual",
)
_PARTS = (ast.Await, ast.Attribute, ast.Subscript, ast.FormattedValue, ast.JoinedStr, ast.BinOp)


class Search(NamedTuple):
    words: ast.Constant
    is_pattern: bool
    any_case: bool

    def finds(self, text: str) -> bool:
        words = str(self.words.value)
        try:
            pattern = words if self.is_pattern else re.escape(words)
            return bool(re.search(pattern, text, re.IGNORECASE if self.any_case else 0))
        except re.error:
            return False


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
        edits.append(edit.replace(search.words, f'"{words}"'))
        joins += sharers
    return Rewrite(edits, joins=joins, rule="errors") if edits else None


def _finds_others(search: Search, strict: bool) -> bool:
    return any(any(map(search.finds, old)) != search.finds(new) for old, new in FAILURES[strict])


def _new_words(search: Search, strict: bool) -> str | None:
    """pypdf's message, where the search is for one failure and nothing else."""
    found = [new for old, new in FAILURES[strict] if any(map(search.finds, old))]
    words = str(search.words.value)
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
    find = errors.catchers if maker.project.decide(_quotes_a_message) else errors.handlers_in_place
    catchers = dict.fromkeys(node for use in uses for node in find(use))
    return [search for node in catchers for search in _searches(maker.project, node)]


def _quotes_a_message(project: Project) -> bool:
    """Whether it is worth following errors into the handlers of callers."""
    return any(project.mentioning(word) for word in _KEY_WORDS)


@remembered
def _searches(project: Project, catcher: ast.AST) -> list[Search]:
    """The literals that the error which is caught here is compared with."""

    def onward(node: ast.AST) -> Iterator[ast.AST]:
        yield from project.reaches(node)
        above, call = parent(node), call_taking(node)
        if isinstance(above, _PARTS) or (isinstance(above, ast.Call) and above.func is node):
            yield above
        elif call and len(call.args) + len(call.keywords) == 1 and not project.callees(call):
            yield call  # `str(error)`, or a library's own version of it.
        elif isinstance(above, (ast.comprehension, ast.For)) and above.iter is node:
            yield from (name for name in ast.walk(above.target) if isinstance(name, ast.Name))
        if call and isinstance(parent(call), ast.Raise):  # Its text goes on in another error.
            yield from (
                read for h in project.handlers(call) for read in _errors_in(project, h.node)
            )

    carriers = closure(_errors_in(project, catcher), onward)
    lowered = any(getattr(node, "attr", "") in ("lower", "casefold", "upper") for node in carriers)
    tests = dict.fromkeys(call_taking(node) or parent(node) for node in carriers)
    tests[getattr(catcher, "context_expr", None)] = None
    found = []
    for test in tests:
        name = last_name(test.func) if isinstance(test, ast.Call) else None
        if isinstance(test, (ast.Compare, ast.Match)) or name in (*_SEARCHES, "raises"):
            nodes = closure(_sought(test), lambda node: _sources(project, node))
            flags = (getattr(node, "attr", "") in ("I", "IGNORECASE") for node in nodes)
            how = name in (*_PATTERNS, "raises"), lowered or any(flags)
            texts = (n for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
            found += [Search(text, *how) for text in texts if len(str(text.value)) > 2]
    return found


def _errors_in(project: Project, catcher: ast.AST) -> list[ast.AST]:
    """Where the caught error is first read."""
    if isinstance(catcher, ast.withitem):
        return [*project.reads(catcher.optional_vars)] if catcher.optional_vars else []
    # What `gather(return_exceptions=True)` catches is a handler that stands where the call does.
    attempt = parent(catcher) or catcher
    if start_of(attempt) == start_of(catcher):
        calls = (n for n in ast.walk(parent(attempt) or attempt) if isinstance(n, ast.Call))
        return [call for call in calls if start_of(call) == start_of(catcher)]
    return [
        node
        for node in ast.walk(catcher)
        if (isinstance(node, ast.Name) and node.id == getattr(catcher, "name", None))
        or (isinstance(node, ast.Call) and last_name(node.func) in ("format_exc", "exc_info"))
    ]


def _sought(test: ast.AST | None) -> list[ast.AST]:
    if isinstance(test, ast.Compare):
        return [test.left, *test.comparators]
    if isinstance(test, ast.Call):
        given = [*test.args, *(keyword.value for keyword in test.keywords)]
        return [*given, test.func.value] if isinstance(test.func, ast.Attribute) else [*given]
    return [node for case in getattr(test, "cases", ()) for node in ast.walk(case.pattern)]


def _sources(project: Project, node: ast.AST) -> Iterator[ast.AST]:
    """Where searched words are written: in a variable, a list or a compiled pattern."""
    if isinstance(node, ast.Call) and last_name(node.func) in ("compile", "escape"):
        yield from _sought(node)
    elif isinstance(node, ast.Call) and last_name(node.func) in ("lower", "casefold"):
        yield getattr(node.func, "value", node)
    elif isinstance(
        node, (ast.Name, ast.Attribute, ast.Dict, ast.Tuple, ast.List, ast.Set, ast.Subscript)
    ):
        for origin in project.origins(node):
            yield origin.node
            yield from filter(None, getattr(origin.node, "keys", ()))
            if origin.form in ("list", "tuple", "set"):
                yield from (item.node for item in project.items(origin))
