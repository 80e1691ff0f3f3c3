"""`response.text` raised ValueError for a reply with no text. Now it is None."""

from __future__ import annotations

import ast
from contextlib import suppress
from typing import Literal

from regraft.api import (
    Catcher,
    Group,
    Hold,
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
    reachable,
    rule,
    same,
    start_of,
    statement_of,
)
from regraft_gemini.rules import mocking
from regraft_gemini.rules.asked import given_to, may_set, rivals
from regraft_gemini.rules.streams import same_catchers
from regraft_gemini.rules.wording import wants_the_reason
from regraft_gemini.rules.writing import call_of, fill, free_name, helper, helper_pays

_NEED_TEXT = ("builtins.len", "builtins.int", "builtins.float", "json.loads", "ast.literal_eval")
_TEXT = "{response,chunk}.text"


@rule("responses", read=_TEXT, probe=_TEXT)
def read_text(site: Site) -> None:
    project, need = site.project, _check_needed(site)
    if need == "unhandled":
        site.warn("text_may_be_none")
    if need in ("none", "unhandled"):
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
        if put_check(site, f'if {test}:\n    raise ValueError("The response has no text.")'):
            return
    function = helper("replies.require_text")
    if need == "exact" or is_blank or (is_probed and is_optional):
        function = helper(
            "replies.checked_text",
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
    is_caught = is_caught or project.catches(site.node, "ValueError") or _has_unseen_callers(site)
    has_more = group.decide(has_tools) and not group.decide(_only_searches)
    if (has_more and (is_caught or project.decide(_runs_code))) or wants_the_reason(
        project, site.node
    ):
        return "exact"
    if is_caught and group.decide(_has_candidates):
        return "exact"
    if _was_read(site) or is_known_true(
        ast.Attribute(site.receiver or ast.Name(""), "parts"), site.node
    ):
        return "none"
    is_alike = caught_alike(site, "ValueError", "TypeError", "AttributeError")
    if site.op == "read" and is_alike and _fails_on_none(project, site.node):
        return "none"
    return "plain" if is_caught else "unhandled"


def caught_alike(site: Site, old: str, *new: str) -> bool:
    """Whether errors of the `new` classes reach the handler that caught the `old` one, if any."""

    def first(name: str) -> Catcher | None:
        names = (name, "LookupError") if name == "IndexError" else (name,)
        found = site.project.catchers(site.node)
        return next((c for c in found if c.is_broad or c.takes(*names)), None)

    return first(old) is None or all(first(name) == first(old) for name in new)


def put_check(site: Site, check: str) -> bool:
    """Put a check of the receiver before the statement of a read. False if it cannot go there."""
    project, receiver, before = site.project, site.receiver, conditions(site.node)
    if not receiver or before is None or not all(_only_asks_for(t, receiver) for t in before):
        return False
    if is_simple(receiver):
        is_mocked = site.path in project.decide(mocking.mocked_paths) and "getattr" not in check
        if before and (is_mocked or any(origin.is_none for origin in project.origins(receiver))):
            check = check.replace("if ", "if $x and ", 1)
        site.add(edit.insert_before(site.node, fill(check, x=receiver)))
        return True
    # Several replies in one statement would need a name each, and an order.
    statement = statement_of(site.node)
    header = getattr(statement, "test", None) or getattr(statement, "iter", None) or statement
    requests = [s for n in ast.walk(header) for s in project.sites_at(n) if s.op == "call"]
    has_several = sum("response" in (s.makes or "") for s in requests) > 1
    if before or has_several or not isinstance(site.node, ast.Attribute):
        return False
    name = free_name(site, "response", "reply")
    site.add(edit.insert_before(site.node, f"{name} = ", receiver, "\n", fill(check, x=name)))
    site.add(edit.replace(site.node, f"{name}.{site.member}"))
    return True


def has_tools(group: Group) -> bool:
    """Whether a reply in this group can hold more than text."""
    return any(site.op == "call" and may_set(site, "tools") for site in group.sites)


def refuses_none(project: Project, call: ast.Call | None) -> bool:
    name = (project.name(call.func) or "") if call else ""
    return name in _NEED_TEXT or name.startswith("re.")


def _only_searches(group: Group) -> bool:
    given = [site.arguments().get("tools") for site in group.sites if site.op == "call"]
    return any(given) and all("search" in str(literal(node)) for node in given if node)


def _has_candidates(group: Group) -> bool:
    for site in (site for site in group.sites if site.op == "call"):
        project, given = site.project, given_to(site)
        configs = (
            project.origins(given["generation_config"]) if "generation_config" in given else []
        )
        counts = [
            c.node for o in configs if o.form == "dict" for c in project.items(o, "candidate_count")
        ]
        counts += [given["candidate_count"]] if "candidate_count" in given else []
        if any(literal(count) != 1 for count in counts):
            return True
    return False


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


def _has_unseen_callers(site: Site) -> bool:
    """Whether a property or a method chosen at run time leads here, in a project with handlers."""
    project, start = site.project, function_of(site.node)
    if start is None or not project.mentioning("except"):
        return False
    return any(
        isinstance(parent(function), ast.ClassDef)
        and not project.callers(function)
        and all("property" in last_name(d) for d in getattr(function, "decorator_list", ()))
        for function in reachable(
            [start], lambda f: filter(None, map(function_of, project.callers(f)))
        )
    )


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


def _reads_by_scope(project: Project) -> dict[object, list[Site]]:
    found: dict[object, list[Site]] = {}
    for site in project.sites_for(use=_TEXT):
        found.setdefault(function_of(site.node) or site.path, []).append(site)
    return found


def _was_read(site: Site) -> bool:
    """Whether an earlier read of the same reply, under the same handlers, comes first."""
    project, node, reply = site.project, site.node, site.receiver
    around = [above for above in ancestors(node) if isinstance(above, ast.If)]
    earlier = {statement_of(node), *earlier_statements(node), *around}
    for other in project.decide(_reads_by_scope).get(function_of(node) or site.path, ()):
        if start_of(other.node) >= start_of(node) or statement_of(other.node) not in earlier:
            continue
        if other.producers != site.producers or not (reply and same(other.receiver or node, reply)):
            continue
        tests = conditions(other.node)
        always = tests is not None and all(_only_asks_for(test, reply) for test in tests)
        if (always or is_known_true(other.node, node)) and same_catchers(site, other):
            return True
    return False


def _fails_on_none(project: Project, node: ast.AST, follow: bool = True) -> bool:
    """Whether None in place of the text raises at once, and so reaches the same broad handler."""
    match parent(node):
        case ast.Attribute() | ast.AugAssign() | ast.BinOp(op=ast.Add()):
            return True
        case ast.Subscript(value=value):
            return value is node
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn(), *_]):
            return left is not node
        case (ast.GeneratorExp() | ast.ListComp()) as items if items.elt is node:
            return last_name(getattr(call_taking(items), "func", None)) == "join"
    target, statement = assigned_to(node), statement_of(node)
    if not follow or not isinstance(target, ast.Name):
        return refuses_none(project, call_taking(node))
    block = block_of(statement)
    following = block[block.index(statement) + 1 :][:1]
    return all(start_of(d) >= start_of(target) for d in project.definitions(target)) and any(
        statement_of(read) in following
        and conditions(read) == []
        and _fails_on_none(project, read, False)
        for read in project.reads(target)
    )
