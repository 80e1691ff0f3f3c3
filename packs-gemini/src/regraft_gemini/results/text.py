"""`response.text` raised ValueError for a reply with no text. Now it is None."""

from __future__ import annotations

import ast
from contextlib import suppress
from typing import Literal

from regraft.api import (
    Code,
    Group,
    Programs,
    Project,
    Site,
    ancestors,
    assigned_to,
    block_of,
    call_taking,
    conditions,
    earlier_statements,
    edit,
    function_of,
    is_known_true,
    is_simple,
    last_name,
    literal,
    parent,
    same,
    start_of,
    statement_of,
)
from regraft_gemini import mocking
from regraft_gemini.chat import chats
from regraft_gemini.failures.wording import NO_CANDIDATES, NO_PARTS, wants_the_reason
from regraft_gemini.guards import has_unseen_handlers, is_caught, meet_alike
from regraft_gemini.index import uses_of
from regraft_gemini.model import forms
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work, fill

_REQUIRE = """
def require_text(response: $types.GenerateContentResponse) -> str:
    if response.text is None:
        raise ValueError("The response has no text.")
    return response.text
"""
_TEXT = '''
def checked_text(response: $types.GenerateContentResponse) -> str:
    """The text of a reply. Raises ValueError if it has none, or is more than one text."""
MOCK    if not response.candidates:
        raise ValueError(f"BLOCKED")
    if len(response.candidates) > 1:
        raise ValueError("The response has multiple candidates.")
    if not response.parts:
        ratings = response.candidates[0].safety_ratings or ""
        raise ValueError(f"EMPTY")
    texts = []
    for part in response.parts:
        if part.text is not None:
            texts.append(part.text)
CODE        else:
            raise ValueError("The response has a part that is not text.")
    return "\\n".join(texts)
'''
_CODE = """\
        elif part.executable_code:
            texts += ["``` python", (part.executable_code.code or "").lstrip("\\n"), "```"]
        elif result := part.code_execution_result:
            outcome = getattr(result.outcome, "name", "ok").lower().removeprefix("outcome_")
            texts += ["```" if outcome == "ok" else f"``` {outcome}", result.output or "", "```"]
"""
_MOCK = """\
    if type(response).__name__ != "GenerateContentResponse":  # Another library's, or a mock.
        return response.text
"""
_NEED_TEXT = ("builtins.len", "builtins.int", "builtins.float", "json.loads", "ast.literal_eval")


def runs_code(project: Project) -> bool:
    return bool(project.mentioning("code_execution") or project.mentioning("CodeExecution"))


def has_tools(group: Group) -> bool:
    """Whether a reply in this group can hold more than text."""
    return any(site.op == "call" and forms.may_set(site, "tools") for site in group.sites)


def _has_candidates(group: Group) -> bool:
    for other in group.sites:
        named = other.arguments().named if other.op == "call" else {}
        configs = (
            other.project.origins(named["generation_config"])
            if "generation_config" in named
            else []
        )
        counts = [
            c.node
            for o in configs
            if o.form == "dict"
            for c in other.project.items(o, "candidate_count")
        ]
        counts += [named["candidate_count"]] if "candidate_count" in named else []
        if any(literal(count) != 1 for count in counts):
            return True
    return False


def _check_needed(site: Site) -> Literal["none", "unhandled", "plain", "exact"]:
    """What a read of `text` needs, for its error to reach the handler that it did."""
    project, receiver = site.project, site.receiver
    assert receiver is not None
    caught = is_caught(project, site.node, "ValueError") or _controls_a_loop(site.node)
    caught = caught or has_unseen_handlers(project, site.node)
    rich = site.group.decide(has_tools) and (caught or project.decide(runs_code))
    if (rich and not site.group.decide(_is_search_only)) or wants_the_reason(project, site.node):
        return "exact"
    if caught and site.group.decide(_has_candidates):
        return "exact"
    if _was_read(site) or is_known_true(ast.Attribute(receiver, "parts"), site.node):
        return "none"
    alike = meet_alike(project, site.node, "ValueError", "TypeError", "AttributeError")
    if site.op == "read" and alike and _fails_on_none(project, site.node):
        return "none"
    return "plain" if caught else "unhandled"


def _plain_checks(project: Project) -> list[Site]:
    reads = (site for kind in ("response", "chunk") for site in uses_of(project, kind, "read"))
    found = []
    for site in reads:
        with suppress(Held):
            found += [site] if site.member == "text" and _check_needed(site) == "plain" else []
    return found


def rewrite_text(work: Work) -> None:
    site, project = work.site, work.project
    need = _check_needed(site)
    if need == "unhandled":
        work.warn("text_may_be_none")
    if need in ("none", "unhandled"):
        return
    mocked = site.path in project.decide(mocking.mocked_paths)
    # A mock whose text is None is meant for the program's own test, and has parts.
    blank = mocked and project.decide(mocking.has_reply_without_text)
    probed = not isinstance(site.node, ast.Attribute)
    # Only another library's reply, or a mock, can be None or have no `text`.
    optional = (site.others and probed) or (mocked and (probed or conditions(site.node)))
    is_usual = not (blank or (probed and optional))
    if need == "plain" and (
        probed
        or blank
        or not (project.helpers and project.decide(Programs).has_several(site, _plain_checks))
    ):
        text = 'getattr($x, "text", "")' if optional else "$x.text"
        test = f"{text} is None" + " and not $x.parts" * blank
        if guard(work, f'if {test}:\n    raise ValueError("The response has no text.")'):
            return
    source = _REQUIRE
    if need == "exact" or not is_usual:
        source = _TEXT.replace("CODE", _CODE * project.decide(runs_code))
        source = source.replace("MOCK", _MOCK * (mocked or project.decide(_has_rival_replies)))
        source = source.replace("BLOCKED", NO_CANDIDATES).replace("EMPTY", NO_PARTS)
    test = " is not None" if site.op == "probe" else ""
    work.add(edit.replace(site.node, helper(source), "(", site.receiver or "", ")", test))


def _has_rival_replies(project: Project) -> bool:
    return any(site.member == "text" and rivals(site) for site in project.sites)


def _is_search_only(group: Group) -> bool:
    given = [s.arguments().get("tools") for s in group.sites if s.op == "call"]
    return any(given) and all("search" in str(literal(node)) for node in given if node)


def guard(work: Work, check: str) -> bool:
    """Put a check before the statement of a read. False if it cannot go there."""
    site, project = work.site, work.project
    receiver = site.receiver
    assert receiver is not None
    before = conditions(site.node)
    if before is None or not all(_only_asks_for(test, receiver) for test in before):
        return False
    if is_simple(receiver):
        mocked = site.path in project.decide(mocking.mocked_paths) and "getattr" not in check
        if before and (mocked or any(origin.is_none for origin in project.origins(receiver))):
            check = check.replace("if ", "if $x and ", 1)
        work.add(edit.insert_before(site.node, fill(check, x=receiver)))
        return True
    if before or not isinstance(site.node, ast.Attribute):
        return False
    # Several replies in one statement would need a name each, and an order.
    statement = statement_of(site.node)
    header = getattr(statement, "test", None) or getattr(statement, "iter", None) or statement
    requests = [s for n in ast.walk(header) for s in project.sites_at(n) if s.op == "call"]
    if sum("response" in (s.makes or "") for s in requests) > 1:
        return False
    name = chats.reply_name(site)
    lines: list[Code] = [f"{name} = ", receiver, "\n"]
    work.add(edit.insert_before(site.node, lines, fill(check, x=name)))
    work.add(edit.replace(site.node, f"{name}.{site.member}"))
    return True


def _only_asks_for(test: ast.expr, receiver: ast.expr) -> bool:
    """`response`, `response is not None` or `hasattr(response, "text")`, and their negations."""
    if isinstance(test, ast.BoolOp):
        return all(_only_asks_for(value, receiver) for value in test.values)
    if isinstance(test, ast.UnaryOp):
        return _only_asks_for(test.operand, receiver)
    if isinstance(test, ast.Call) and last_name(test.func) == "hasattr":
        return same(test.args[0], receiver)
    if isinstance(test, ast.Attribute) and test.attr == "text":
        return same(test.value, receiver)
    return same(test.left if isinstance(test, ast.Compare) else test, receiver)


def _controls_a_loop(node: ast.AST) -> bool:
    """`while not response.text:` ended with the exception, and would now ask for ever."""
    return isinstance(statement_of(node), ast.While)


def _text_reads(project: Project) -> dict[object, list[Site]]:
    """By function, or by file for those at the top level."""
    found: dict[object, list[Site]] = {}
    for site in project.sites:
        if site.member == "text":
            found.setdefault(function_of(site.node) or site.path, []).append(site)
    return found


def _was_read(site: Site) -> bool:
    """Whether an earlier read of the same reply, under the same handlers, comes first."""
    statement = statement_of(site.node)
    around = [above for above in ancestors(site.node) if isinstance(above, ast.If)]
    earlier = {statement, *earlier_statements(site.node), *around}
    handlers = site.project.handlers(site.node)
    for other in site.project.decide(_text_reads).get(function_of(site.node) or site.path, ()):
        if other.producers != site.producers:
            continue
        if start_of(other.node) >= start_of(site.node) or statement_of(other.node) not in earlier:
            continue
        assert other.receiver is not None and site.receiver is not None
        tests = conditions(other.node)
        always = tests is not None and all(_only_asks_for(test, other.receiver) for test in tests)
        alike = (
            same(other.receiver, site.receiver) and site.project.handlers(other.node) == handlers
        )
        if alike and (always or is_known_true(other.node, site.node)):
            return True
    return False


def _fails_on_none(project: Project, node: ast.AST, follow: bool = True) -> bool:
    """Whether None in place of the text raises at once, and so reaches the same broad handler."""
    above = parent(node)
    if isinstance(above, (ast.Attribute, ast.AugAssign)):
        return True
    if isinstance(above, ast.BinOp):
        return isinstance(above.op, ast.Add)
    if isinstance(above, ast.Subscript):
        return above.value is node
    if isinstance(above, ast.Compare):
        return isinstance(above.ops[0], (ast.In, ast.NotIn)) and above.left is not node
    if isinstance(above, (ast.GeneratorExp, ast.ListComp)) and above.elt is node:
        taker = call_taking(above)
        return taker is not None and last_name(taker.func) == "join"
    if call := call_taking(node):
        name = project.name(call.func) or ""
        return name in _NEED_TEXT or name.startswith("re.")
    target = assigned_to(node)
    if not follow or not isinstance(target, ast.Name):
        return False
    statement = statement_of(node)
    block = block_of(statement)
    is_first = all(start_of(d) >= start_of(target) for d in project.definitions(target))
    following = block[block.index(statement) + 1 :][:1]
    return is_first and any(
        statement_of(read) in following
        and conditions(read) == []
        and _fails_on_none(project, read, False)
        for read in project.reads(target)
    )
