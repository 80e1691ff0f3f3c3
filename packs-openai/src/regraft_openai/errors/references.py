"""Error classes wherever they are named: handlers, tuples, retry decorators and `raise`."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Code,
    Edit,
    Import,
    Project,
    Refusal,
    Rewrite,
    Site,
    call_taking,
    edit,
    function_of,
    is_simple,
    joined,
    last_name,
    parent,
)
from regraft_openai import names, package
from regraft_openai.errors import raising, untyped
from regraft_openai.errors.attributes import on_untyped
from regraft_openai.errors.classes import (
    EVERY,
    NO_KEY,
    ErrorClass,
    Failure,
    any_of,
    classes_in,
    covered,
    error_class,
    excess_tests,
)
from regraft_openai.exposure import Exposure
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import OPENAI, assigned_value, test_around

_EXPECTING = ("raises", "assertRaises", "assertRaisesRegex")
_WITHOUT_KEY = r"""(?i)api_key["'\]]* *[=,:] *(None|""|'')|delenv|clear=True|environ\.pop"""


def rewrite(site: Site) -> Rewrite | Refusal:
    cls = error_class(site.symbol)
    if site.op == "escape":
        return Rewrite()
    if cls is None:
        return package.removed(site)
    if not cls.new:
        return _never_raised(site)
    shared = site.symbol in ("openai.APIError", "openai.OpenAIError")
    if shared and site.op != "call" and names.uses_new_api(site.project, site.path):
        return Rewrite()
    if site.op == "call" or _is_raised(site):
        return raising.rewrite(site, cls)
    if site.op == "subclass" and cls.name != "OpenAIError":
        return Refusal("openai_error_class", "The new class needs a response.", rule="errors")
    if site.op == "subclass" and _passes_details(site):
        return Refusal("openai_error_class", "The base class takes a message alone.", rule="errors")
    if site.op not in ("read", "annotate", "subclass"):
        return Refusal("openai_error_class", rule="errors")
    if NO_KEY in cls.before and _expects_missing_key(site):
        message = "The test expects this class for a missing key, which is now a `TypeError`."
        return Refusal("openai_error_class", message, "Expect `TypeError`.", rule="errors")
    if len(cls.new) == 1:
        edits = [] if shared else [edit.rename(site.node, f"openai.{cls.new[0]}")]
    elif isinstance(site.parent, (ast.Compare, ast.Dict)):
        return Refusal("openai_error_class", "It has become two classes.", rule="errors")
    else:
        edits = _as_two(site, cls)
    edits += on_untyped(site.project, untyped.near_class(site))
    narrowed, exact = _narrow_takers(site, cls)
    return Rewrite(edits, narrowed, warnings=["openai_wider_errors"] * (not exact), rule="errors")


def _never_raised(site: Site) -> Rewrite | Refusal:
    """No error takes the place of this one, so a handler for it has nothing left to catch."""
    above = site.parent
    if site.op != "read":
        return package.removed(site)
    if isinstance(above, (ast.Tuple, ast.List)):
        return Rewrite(edit.remove_item(site.node), rule="errors")
    call = call_taking(site.node)
    if isinstance(above, ast.ExceptHandler) or (call and last_name(call.func) == "isinstance"):
        return Rewrite(
            edit.replace(site.node, "()"), warnings=["openai_dead_handler"], rule="errors"
        )
    return package.removed(site)


def _expects_missing_key(site: Site) -> bool:
    call = call_taking(site.node)
    if call is None or last_name(call.func) not in _EXPECTING:
        return False
    test = ast.unparse(test_around(call))
    raised = site.project.decide(Survey).uses(site.symbol, "call")
    return not raised and re.search(_WITHOUT_KEY, test) is not None


def _passes_details(site: Site) -> bool:
    """Whether a subclass gives the old base class a status, a body or the like."""
    cls = site.parent
    if not isinstance(cls, ast.ClassDef):
        return False
    calls = [node for node in ast.walk(cls) if isinstance(node, ast.Call)]
    calls = [call for call in calls if last_name(call.func) == "__init__"]
    if not any(getattr(node, "name", "") == "__init__" for node in cls.body):
        trees = filter(None, map(site.project.module, site.project.mentioning(cls.name)))
        found = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
        calls = [call for call in found if last_name(call.func) == cls.name]
        makers = {
            call: [origin.node for origin in site.project.origins(call.func)] for call in calls
        }
        others = (c for c in calls if all(isinstance(m, ast.ClassDef) for m in makers[c]))
        calls = list(set(calls) - {call for call in others if cls not in makers[call]})
    return any(len(call.args) > 1 or any(k.arg for k in call.keywords) for call in calls)


def _is_raised(site: Site) -> bool:
    """A class without a call, which `raise` or a mock would call with no arguments."""
    above = site.parent
    if isinstance(above, ast.Raise) or getattr(above, "arg", None) == "side_effect":
        return site.op == "read"
    target = above.targets[0] if isinstance(above, ast.Assign) else None
    return bool(target and last_name(target) == "side_effect" and assigned_value(target))


def _as_two(site: Site, cls: ErrorClass) -> list[Edit]:
    node = site.node
    if any(other.op == "annotate" for other in site.project.sites_at(node)):
        return [edit.replace(node, _spelt(node, "APIStatusError"))]
    first, second = (_spelt(node, name) for name in cls.new)
    if not isinstance(above := site.parent, (ast.Tuple, ast.List, ast.Set)):
        return [edit.replace(node, "(", joined([first, second]), ")")]
    following = above.elts[above.elts.index(node) + 1 :]  # type: ignore[arg-type]
    return [
        edit.replace(node, first),
        edit.add_item(above, second, before=next(iter(following), None)),
    ]


def _spelt(node: ast.AST, name: str) -> Code:
    return Import("openai", name) if isinstance(node, ast.Name) else (OPENAI, f".{name}")


def _narrow_takers(site: Site, cls: ErrorClass) -> tuple[list[Edit], bool]:
    """Edits for the calls that take a class that has grown, and whether all were understood."""
    project = site.project
    if cls.after <= cls.before:
        return [], True
    start = site.parent if isinstance(site.parent, (ast.Tuple, ast.List)) else site.node
    edits: list[Edit] = []
    carriers = [start, *project.reaches(start)] if start else []
    # A list that is taken apart, class by class, is not followed to where it is used.
    exact = not any(isinstance(parent(c), (ast.Subscript, ast.For)) for c in carriers)
    for carrier in carriers:
        call = call_taking(carrier)
        before, after = covered(classes_in(project, carrier))
        excess = after - before - {409} - _retried_anyway(site, call)
        if call is None or not excess or project.callees(call):
            continue
        taker = project.name(call.func) or ""
        if last_name(call.func) in (*_EXPECTING, "tuple"):
            continue
        met = after if carrier is site.node else after | {"other"}
        tests = excess_tests(project, "error", excess, met)
        test = any_of(tests)
        retries = taker != "builtins.isinstance" and not _is_project_class(site, call)
        if not project.options["exact_errors"] or (
            retries and not excess & project.decide(_handled)
        ):
            exact = False
        elif taker.startswith("tenacity.") and taker.endswith(".retry_if_exception_type"):
            narrower = _spelt_like(call.func, "retry_if_exception")
            edits.append(
                edit.replace(
                    call, call, " & ", narrower, "(lambda error: ", any_of(tests, negated=True), ")"
                )
            )
        elif taker.startswith("tenacity.") and taker.endswith(".retry_if_not_exception_type"):
            wider = (_spelt_like(call.func, "retry_if_exception"), "(lambda error: ")
            test = any_of(excess_tests(project, "error", excess, after | {"other"}))
            edits.append(edit.replace(call, call, " | ", wider, test, ")"))
        elif taker == "backoff.on_exception":
            given = next((k.value for k in call.keywords if k.arg == "giveup"), None)
            if given is None:
                edits.append(edit.add_item(call, "giveup=lambda error: ", test))
            else:
                edits.append(edit.replace(given, "lambda error: ", test, " or ", given, "(error)"))
        elif taker == "builtins.isinstance" and is_simple(call.args[0]):
            test = any_of(
                excess_tests(project, project.text(call.args[0]), excess, met), negated=True
            )
            edits.append(edit.replace(call, call, " and ", test))
        else:
            exact = exact and _is_project_class(site, call)
    return edits, exact


def _handled(project: Project) -> frozenset[Failure]:
    """The failures that a handler around some request takes, or a library's user may."""
    survey, exposure = project.decide(Survey), project.decide(Exposure)
    uses = [*survey.calls, *survey.values]
    if not survey.calls or survey.values or survey.holds_resources:
        return EVERY
    if any(exposure.is_open(function_of(use.node)) for use in uses):
        return EVERY
    caught = (name for use in uses for h in project.handlers(use.node) for name in h.names)
    return covered([cls for name in set(caught) if (cls := error_class(name))])[0]


def _retried_anyway(site: Site, call: ast.Call | None) -> frozenset[Failure]:
    """What the other terms of `retry_if_exception_type(A) | retry_if_exception_type(B)` took."""
    union: ast.AST | None = call
    while union and isinstance(above := parent(union), ast.BinOp):
        if not isinstance(above.op, ast.BitOr):
            break
        union = above
    nodes = ast.walk(union) if union and union is not call else ()
    terms = [n for n in nodes if last_name(getattr(n, "func", None)) == "retry_if_exception_type"]
    arguments = (argument for term in terms for argument in getattr(term, "args", ()))
    return covered([cls for given in arguments for cls in classes_in(site.project, given)])[0]


def _is_project_class(site: Site, call: ast.Call) -> bool:
    return any(origin.form == "class" for origin in site.project.origins(call.func))


def _spelt_like(function: ast.AST, name: str) -> Code:
    by_module = isinstance(function, ast.Attribute)
    return (Import("tenacity"), f".{name}") if by_module else Import("tenacity", name)
