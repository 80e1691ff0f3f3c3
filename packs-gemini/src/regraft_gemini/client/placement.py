"""Whether a client can be an ordinary variable or attribute, and where it is then assigned."""

from __future__ import annotations

import ast

from regraft.api import (
    Programs,
    Project,
    Site,
    ancestors,
    assigned_to,
    conditions,
    earlier_statements,
    follows_at_once,
    function_of,
    is_loop,
    method_of,
    module_of,
    parent,
    same,
    start_of,
    statement_of,
)
from regraft_gemini.client.client_users import is_in_helper, keyed_requests, leaves_its_function
from regraft_gemini.client.keys import Setup
from regraft_gemini.guards import is_caught_by_name
from regraft_gemini.index import mentions
from regraft_gemini.model.getters import sets_the_key

_COPIERS = ("pickle", "deepcopy", "ProcessPool", "multiprocessing", "joblib")


def needs_its_key(setup: Setup, users: list[Site]) -> bool:
    """Whether a client can be built where the key is set. Without a key, that raises."""
    statement = statement_of(setup.node)
    if setup.is_sure:
        return True
    dies = any(follows_at_once(statement, site.node) for site in keyed_requests(users))
    return dies and not is_caught_by_name(setup.project, statement, "ValueError")


def by_own_setup(project: Project, users: list[Site], own: list[Setup]) -> dict[Setup, list[Site]]:
    """The uses that follow each call, if every one has such a call above it in its function."""
    served: dict[Setup, list[Site]] = {setup: [] for setup in own}
    alone = {function_of(setup.node): setup for setup in own}
    if None in alone or len(alone) < len(own) or not all(setup.is_statement for setup in own):
        return {}
    for user in users:
        setup = alone.get(function_of(user.node))
        if setup is None or statement_of(setup.node) not in earlier_statements(user.node):
            return {}
        between = (
            node
            for node in ast.walk(function_of(user.node) or user.node)
            if isinstance(node, ast.Call) and start_of(setup.node) < start_of(node)
        )
        callees = [callee for call in between for callee in project.callees(call)]
        if is_in_helper(user) or sets_the_key(project, callees):
            return {}
        served[setup].append(user)
    return served


def first_requests(users: list[Site]) -> list[ast.stmt] | None:
    """The statements of one function before which a client must be built, to serve them all."""
    found: list[ast.stmt] = []
    for user in sorted(users, key=lambda site: start_of(site.node)):
        statement = statement_of(user.node)
        if not {statement, *earlier_statements(user.node)}.isdisjoint(found):
            continue
        if conditions(user.node) != []:
            return None
        found.append(statement)
    # Where both branches of an `if` start with a request, one client above it serves both.
    above = parent(found[0]) if len(found) == 2 else None
    if isinstance(above, ast.If) and [above.body[0], *above.orelse[:1]] == found:
        return [above] if conditions(above.test) == [] else found
    return found


def only_request(users: list[Site]) -> ast.stmt | None:
    """The one place in a file that needs a client, if building it there costs little."""
    function = function_of(users[0].node)
    if not isinstance(function, ast.FunctionDef) or function.decorator_list:
        return None  # A server's route, or a coroutine, runs too often.
    if any(function_of(u.node) is not function or is_in_helper(u) for u in users):
        return None
    places = None if any(map(leaves_its_function, users)) else first_requests(users)
    if places is None or len(places) > 1 or any(map(is_loop, ancestors(places[0]))):
        return None
    return places[0]


def belongs_to_an_object(setup: Setup, users: list[Site]) -> bool:
    """Whether `__init__` always sets the key, and only that class's own methods make requests."""
    start, statement = function_of(setup.node), statement_of(setup.node)
    if not isinstance(start, ast.FunctionDef) or start.name != "__init__":
        return False
    owner, above = parent(start), parent(statement)
    if isinstance(above, ast.Try) and statement in above.body:
        passes_on = all(isinstance(handler.body[-1], ast.Raise) for handler in above.handlers)
        above = parent(above) if passes_on else above
    if not isinstance(owner, ast.ClassDef) or above is not start or owner.decorator_list:
        return False
    # Declared fields and slots may refuse another attribute.
    if any(isinstance(s, ast.AnnAssign) or "__slots__" in ast.dump(s) for s in owner.body):
        return False
    earlier = (node for other in earlier_statements(statement) for node in ast.walk(other))
    if any(isinstance(node, ast.Return) or _calls_a_method(node) for node in earlier):
        return False
    for place in (setup.node, *(user.node for user in users)):
        method = function_of(place)
        names = [a.arg for a in method.args.args[:1]] if method and parent(method) is owner else []
        if names != ["self"] or (method is start and start_of(place) < start_of(statement)):
            return False
    return not any(map(is_in_helper, users))


def can_hold_a_client(setup: Setup, users: list[Site]) -> bool:
    """A client cannot be copied, and closes with its object, under any stream that is left."""
    copiers = mentions(setup.project, *_COPIERS)
    if copiers and copiers & setup.project.decide(Programs).running(setup.site.path):
        return False
    return all(
        method_of(user) == "start_chat" and isinstance(assigned_to(user.node), ast.Attribute)
        for user in users
        if leaves_its_function(user)
    )


def key_attribute(setup: Setup) -> str | None:
    """`self.api_key`, where the constructor keeps the key there and nothing changes it."""
    stores = [
        node
        for node in ast.walk(module_of(setup.node))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    ]
    for statement in earlier_statements(setup.node):
        value = getattr(statement, "value", None)
        target = assigned_to(value) if value else None
        if not (isinstance(target, ast.Attribute) and value and setup.key):
            continue
        copied = (
            same(value, setup.key)
            and isinstance(value, ast.Name)
            and len(setup.project.definitions(value)) == 1
        )
        once = sum(store.attr == target.attr for store in stores) == 1
        if (copied or same(target, setup.key)) and once and ast.unparse(target.value) == "self":
            return ast.unparse(target)
    return None


def _calls_a_method(node: ast.AST) -> bool:
    callee = getattr(node, "func", None)
    return isinstance(callee, ast.Attribute) and getattr(callee.value, "id", "") == "self"
