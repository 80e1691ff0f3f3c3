"""Error classes wherever they are named: handlers, tuples, retry decorators and `raise`."""

from __future__ import annotations

import ast
import re

from regraft.api import Hold, Site, assigned_value, call_taking, edit, last_name, rule, test_around
from regraft_openai import names
from regraft_openai.client.transport import checks_replies
from regraft_openai.errors import raising
from regraft_openai.errors.classes import OpenAIErrors

_SHARED = ("openai.APIError", "openai.OpenAIError")  # Both APIs have these names.
_CLASSES = (*_SHARED, "openai.error.*")
_NEVER_RAISED = ("InvalidAPIType", "SignatureVerificationError")
_EXPECTING = ("raises", "assertRaises", "assertRaisesRegex")
_WITHOUT_KEY = r"""(?i)api_key["'\]]* *[=,:] *(None|""|'')|delenv|clear=True|environ\.pop"""


def _is_known(site: Site) -> bool:
    return bool(site.project.decide(OpenAIErrors).old_class(site.symbol)) and names.is_old(site)


@rule("errors", catch=_CLASSES, when=_is_known)
def handler(site: Site) -> None:
    project = site.project
    if site.symbol in _SHARED and names.is_half_migrated(project):
        clauses = getattr(site.parent, "handlers", ())
        if not any(project.sites_under(clause, call=names.METHODS) for clause in clauses):
            return  # It is written for the new calls.
    if not (site.symbol or "").endswith(_NEVER_RAISED):
        project.decide(OpenAIErrors).rewrite(site)
    if (site.symbol or "").endswith(".APIError") and not project.decide(checks_replies):
        site.warn("openai_malformed_reply")


@rule("errors", read=[f"openai.error.{name}" for name in _NEVER_RAISED])
def never_raised(site: Site) -> None:
    """No error takes the place of these, so a handler for one has nothing left to catch."""
    call = call_taking(site.node)
    if isinstance(site.parent, (ast.Tuple, ast.List)):
        site.add(edit.remove_item(site.node))
    elif isinstance(site.parent, ast.ExceptHandler) or (
        call and last_name(call.func) == "isinstance"
    ):
        site.add(edit.replace(site.node, "()"))
        site.warn("openai_dead_handler")
    else:
        site.decline()


@rule("errors", call=_CLASSES, read=_CLASSES, annotate=_CLASSES, subclass=_CLASSES, when=_is_known)
def reference(site: Site) -> None:
    errors = site.project.decide(OpenAIErrors)
    if (site.symbol or "").endswith(_NEVER_RAISED):
        site.decline()
    if site.symbol in _SHARED and site.op != "call" and names.uses_new_api(site.project, site.path):
        return
    if site.op == "call" or _is_raised(site):
        raising.rewrite(site)
        return
    if (site.symbol or "").endswith(
        ("AuthenticationError", "OpenAIError")
    ) and _expects_missing_key(site):
        message = "The test expects this class for a missing key, which is now a `TypeError`."
        raise Hold("openai_error_class", message, "Expect `TypeError`.")
    if site.op != "subclass":
        errors.rewrite(site)
    elif not (site.symbol or "").endswith(".OpenAIError"):
        raise Hold("openai_error_class", "The new class needs a response.")
    elif _passes_details(site):
        raise Hold("openai_error_class", "The base class takes a message alone.")
    elif site.symbol not in _SHARED:
        site.add(edit.rename(site.node, "openai.OpenAIError"))
    if site.op == "subclass":
        errors.rewrite_caught(site)


@rule("errors", use=_CLASSES, when=_is_known)
def other_use(site: Site) -> None:
    if site.op == "escape" or (site.symbol or "").endswith(_NEVER_RAISED):
        site.decline()
    raise Hold("openai_error_class")


def _expects_missing_key(site: Site) -> bool:
    call = call_taking(site.node)
    if call is None or last_name(call.func) not in _EXPECTING:
        return False
    test = ast.unparse(test_around(call))
    raised = site.project.sites_for(call=site.symbol or "")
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
