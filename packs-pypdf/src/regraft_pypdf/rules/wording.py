"""Code that searches an error's text, which pypdf words in its own way.

The words searched for are tried on both libraries' messages. Where they would find other failures
than before, they become pypdf's words for the same failures, or the reader is held.
"""

import ast
import re

from regraft.api import (
    Hold,
    Index,
    Project,
    Search,
    Site,
    ancestors,
    edit,
    remembered,
    rule,
    text_of,
    text_searches,
)
from regraft_pypdf.rules.errors import strictness

Failure = tuple[list[str], str]  # What releases of PyPDF2 said, and what pypdf says.

_OPENERS = "PyPDF2.{PdfReader,PdfFileReader,PdfMerger,PdfFileMerger}"


@rule("errors", call=_OPENERS, also=True)
def keep_searches(maker: Site) -> None:
    for search in _searches_under(maker):
        # For these words the manifests get a cipher, with which pypdf reads such files itself.
        declared = maker.project.tables.spec["new"]["needed_for"]
        if any(words in (text_of(search.words) or "") for words in declared):
            maker.warn("aes_files_are_read")
        elif any(_finds_others(search, _failures(maker, strict)) for strict in strictness(maker)):
            sharers = maker.project.decide(_makers)[search.words]
            modes = {strict for other in sharers for strict in strictness(other)}
            maker.rule = "errors"
            if len(modes) > 1 or (words := _new_words(search, _failures(maker, *modes))) is None:
                raise Hold("error_tested_differs", cause=search.words)
            maker.add(edit.replace(search.words or search.test, f'"{words}"'))
            maker.join(*sharers)


def _failures(maker: Site, strict: bool) -> list[Failure]:
    listed = maker.project.tables.spec["data"]["failures"]
    return [(f["old"], f["new"]) for f in listed if f.get("strict", strict) == strict]


def _finds_others(search: Search, failures: list[Failure]) -> bool:
    return any(any(map(search.finds, old)) != search.finds(new) for old, new in failures)


def _new_words(search: Search, failures: list[Failure]) -> str | None:
    """pypdf's message, where the search is for one failure and nothing else."""
    found = [new for old, new in failures if any(map(search.finds, old))]
    words = text_of(search.words) or ""
    if len(found) != 1 or not found[0] or not re.fullmatch(r"\w+( \w+)+", words):
        return None
    spelt = any(words in text for old, _ in failures for text in old)
    # Words in lower case are searched for in a text that was lowered.
    return found[0].lower() if search.any_case and words.islower() else found[0] if spelt else None


def _makers(project: Project) -> Index[Site]:
    calls = project.sites_for(call=_OPENERS)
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
    return any(map(project.mentioning, project.tables.spec["data"]["telling_words"]))


@remembered
def _searches(project: Project, catcher: ast.AST) -> list[Search]:
    found = text_searches(project, [catcher])
    return [search for search in found if len(text_of(search.words) or "") > 2]
