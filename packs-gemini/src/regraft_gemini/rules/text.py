"""`response.text` raised ValueError for a reply with no text. Now it is None."""

from __future__ import annotations

import ast
from contextlib import suppress
from typing import Literal

from regraft.api import (
    Group,
    Hold,
    Project,
    Site,
    caught_alike,
    conditions,
    edit,
    fails_on_none,
    has_unseen_handlers,
    is_known_true,
    literal,
    put_check,
    rule,
    same,
    statement_of,
    was_read,
)
from regraft_gemini.rules import mocking
from regraft_gemini.rules.asked import given_to, may_set, rivals
from regraft_gemini.rules.wording import reads_the_reason, wants_the_reason
from regraft_gemini.rules.writing import call_of, free_name, helper, helper_pays

_TEXT = "{response,chunk}.text"


@rule("responses", read=_TEXT, probe=_TEXT)
def read_text(site: Site) -> None:
    project, need = site.project, _check_needed(site)
    if need == "unhandled":
        site.warn("text_may_be_none")
    if need in ("none", "unhandled") or (need == "exact" and _only_guards_a_read(site)):
        return
    is_mocked = site.path in project.decide(mocking.mocked_paths)
    # A mock whose text is None is meant for the program's own test, and has parts.
    is_blank = is_mocked and project.decide(mocking.has_reply_without_text)
    is_probed = not isinstance(site.node, ast.Attribute)
    # Only another library's reply, or a mock, can be None or have no `text`.
    is_optional = (site.others and is_probed) or (
        is_mocked and (is_probed or conditions(site.node))
    )
    if need == "plain" and (is_probed or is_blank or not helper_pays(site, _plain_checks)):
        text = 'getattr($x, "text", "")' if is_optional else "$x.text"
        test = f"{text} is None" + " and not $x.parts" * is_blank
        if check_reply(site, f'if {test}:\n    raise ValueError("The response has no text.")'):
            return
    function = helper("replies.require_text")
    if need == "exact" or is_blank or (is_probed and is_optional):
        function = helper(
            "replies.checked_text",
            REASON_IS_READ=project.decide(_reason_is_read),
            RUNS_CODE=project.decide(_runs_code),
            MAY_BE_ANOTHER=is_mocked or project.decide(_has_rival_replies),
        )
    test = " is not None" * (site.op == "probe")
    site.add(edit.replace(site.node, call_of(function, site.receiver or ""), test))


def _check_needed(site: Site) -> Literal["none", "unhandled", "plain", "exact"]:
    """What a read of `text` needs, for its error to reach the handler that it did."""
    project, group = site.project, site.group
    # `while not response.text:` ended with the exception, and would now ask for ever.
    is_caught = isinstance(statement_of(site.node), ast.While)
    is_caught = is_caught or project.catches(site.node, "ValueError") or has_unseen_handlers(site)
    has_more = group.decide(has_tools) and not group.decide(_only_searches)
    if has_more and (is_caught or project.decide(_runs_code)):
        return "exact"
    if wants_the_reason(project, site.node) or (is_caught and group.decide(_has_candidates)):
        return "exact"
    parts = ast.Attribute(site.receiver or ast.Name(""), "parts")
    if was_read(site) or is_known_true(parts, site.node):
        return "none"
    is_alike = caught_alike(site, "ValueError", "TypeError", "AttributeError")
    if site.op == "read" and is_alike and fails_on_none(project, site.node):
        return "none"
    return "plain" if is_caught else "unhandled"


def _only_guards_a_read(site: Site) -> bool:
    """`hasattr(reply, "text")`, where the read that follows at once raises the same error."""
    fork = site.parent
    if (
        site.op != "probe"
        or not isinstance(fork, (ast.If, ast.IfExp))
        or fork.test is not site.node
    ):
        return False
    first = getattr(fork.body[0], "value", None) if isinstance(fork, ast.If) else fork.body
    first = first.value if isinstance(first, ast.Yield) else first
    return bool(first and site.receiver and same(first, ast.Attribute(site.receiver, "text")))


def check_reply(site: Site, check: str) -> bool:
    is_mocked = site.path in site.project.decide(mocking.mocked_paths) and "getattr" not in check
    return put_check(site, check, free_name(site, "response", "reply"), may_be_none=is_mocked)


def has_tools(group: Group) -> bool:
    """Whether a reply in this group can hold more than text."""
    return any(site.op == "call" and may_set(site, "tools") for site in group.sites)


def _only_searches(group: Group) -> bool:
    given = [site.arguments().get("tools") for site in group.sites if site.op == "call"]
    return any(given) and all("search" in str(literal(node)) for node in given if node)


def _has_candidates(group: Group) -> bool:
    for site in (site for site in group.sites if site.op == "call"):
        project, given = site.project, given_to(site)
        config = given.get("generation_config")
        dicts = [o for o in project.origins(config) if o.form == "dict"] if config else []
        counts = [
            count.node for found in dicts for count in project.items(found, "candidate_count")
        ]
        counts += [given["candidate_count"]] if "candidate_count" in given else []
        if any(literal(count) != 1 for count in counts):
            return True
    return False


def _reason_is_read(project: Project) -> bool:
    reads = project.sites_for(read=_TEXT)
    return any(reads_the_reason(project, read.node) for read in reads)


def _runs_code(project: Project) -> bool:
    return bool(project.mentioning("code_execution") or project.mentioning("CodeExecution"))


def _has_rival_replies(project: Project) -> bool:
    return any(map(rivals, project.sites_for(use=_TEXT)))


def _plain_checks(project: Project) -> list[Site]:
    found = []
    for site in project.sites_for(read=_TEXT):
        with suppress(Hold):
            found += [site] if _check_needed(site) == "plain" else []
    return found
