"""`response.text` raised ValueError for a reply with no text. Now it is None."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Group,
    Project,
    Site,
    ancestors,
    block_of,
    call_taking,
    edit,
    function_of,
    is_simple,
    last_name,
    literal,
    parent,
    start_of,
    statement_of,
)
from regraft_gemini.chat import chats
from regraft_gemini.failures.wording import wants_the_reason
from regraft_gemini.families import rivals
from regraft_gemini.guards import has_unseen_handlers, is_caught, is_caught_by_name, known_true
from regraft_gemini.mocks import reach
from regraft_gemini.model import forms
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import assigned_to, conditions, earlier_statements, same
from regraft_gemini.work import Work, fill

_TEXT = '''
def checked_text(response: $types.GenerateContentResponse) -> str:
    """The text of a reply. Raises ValueError if it has none, or is more than one text."""
MOCK    if not response.candidates:
        raise ValueError(f"No candidates, for a blocked prompt: {response.prompt_feedback}")
    if len(response.candidates) > 1:
        raise ValueError("The response has multiple candidates.")
    if not response.parts:
        reason = response.candidates[0].finish_reason
        raise ValueError(f"The response has no text. Its finish_reason is {reason}.")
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
    return any(
        other.op == "call"
        and "tools" in other.arguments(forms.CONSTRUCTOR[:4] if other.symbol else ()).named
        for other in group.sites
    )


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


def rewrite_text(work: Work) -> None:
    site, project = work.site, work.project
    receiver = site.receiver
    assert receiver is not None
    caught = is_caught(project, site.node, "ValueError") or _controls_a_loop(site.node)
    caught = caught or has_unseen_handlers(project, site.node)
    rich = (
        site.group.decide(has_tools)
        and (caught or project.decide(runs_code))
        and not site.group.decide(_is_search_only)
    )
    exact = (
        wants_the_reason(project, site.node)
        or rich
        or (caught and site.group.decide(_has_candidates))
    )
    send = _chained_send(site)
    if not exact and send is None:
        if _was_read(site) or known_true(ast.Attribute(receiver, "parts"), site.node):
            return
        told_apart = is_caught_by_name(
            project, site.node, "ValueError", "TypeError", "AttributeError"
        )
        if site.op == "read" and not told_apart and _fails_on_none(project, site.node):
            return
        if not caught:
            work.warn("text_may_be_none")
            return
    mocked = site.path in project.decide(reach.mocked_paths)
    # A mock whose text is None is meant for the program's own test, and has parts.
    blank = mocked and reach.tests_match(project, "None", r"text.*\bNone|\bNone.*text")
    # Only another library's reply, or a mock, can be None or have no `text`.
    probed = not isinstance(site.node, ast.Attribute)
    optional = (site.others and probed) or (mocked and (probed or conditions(site.node)))
    text = 'getattr($x, "text", "")' if optional else "$x.text"
    test = f"{text} is None" + " and not $x.parts" * blank
    check = f'if {test}:\n    raise ValueError("The response has no text.")'
    if (send or not exact) and guard(work, check, send):
        return
    if not exact and _guard_each_reply(work, check):
        return
    mocked = mocked or project.decide(_has_rival_replies)
    source = _TEXT.replace("CODE", _CODE * project.decide(runs_code)).replace(
        "MOCK", _MOCK * mocked
    )
    accessor = helper(project, site.node, source)
    test = " is not None" if site.op == "probe" else ""
    work.add(edit.replace(site.node, accessor, "(", receiver, ")", test))


def _has_rival_replies(project: Project) -> bool:
    return any(site.member == "text" and rivals(site) for site in project.sites)


def _guard_each_reply(work: Work, check: str) -> bool:
    """A loop's test has no place before it, but each reply that it reads can be checked."""
    site, project = work.site, work.project
    if not isinstance(statement_of(site.node), ast.While) or conditions(site.node) is not None:
        return False
    handlers, name = project.handlers(site.node), site.receiver
    targets = [assigned_to(maker.node) for maker in site.producers]
    for target in targets:
        if not (isinstance(target, ast.Name) and name and same(target, name)):
            return False
        if project.handlers(target) != handlers:
            return False
    work.add(*(edit.insert_after(t, fill(check, x=project.text(t))) for t in targets if t))
    return True


def _is_search_only(group: Group) -> bool:
    given = [s.arguments().get("tools") for s in group.sites if s.op == "call"]
    return any(given) and all("search" in str(literal(node)) for node in given if node)


def guard(work: Work, check: str, send: Site | None = None) -> bool:
    """Put a check before the statement of a read. False if it cannot go there."""
    site, project = work.site, work.project
    receiver = site.receiver
    assert receiver is not None
    before = conditions(site.node)
    if before is None or not all(_only_asks_for(test, receiver) for test in before):
        return False
    if is_simple(receiver):
        mocked = site.path in project.decide(reach.mocked_paths) and "getattr" not in check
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
    lines += [chats.stop_check(send, name), "\n"] if send else []
    work.add(edit.insert_before(site.node, lines, fill(check, x=name)))
    work.add(edit.replace(site.node, f"{name}.{site.member}"))
    return True


def _chained_send(site: Site) -> Site | None:
    """`chat.send_message(...).text`, whose reply has no name for the chat's own check."""
    node = site.receiver.value if isinstance(site.receiver, ast.Await) else site.receiver
    sends = site.project.sites_at(node) if node else []
    return next((send for send in sends if chats.is_checked_inline(send)), None)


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
        if alike and (always or known_true(other.node, site.node)):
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
