"""Error classes wherever they are named: handlers, tuples, retry decorators and `raise`."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Hold,
    Site,
    builds_an_error,
    call_taking,
    edit,
    gives_its_base_details,
    last_name,
    rule,
    test_around,
)
from regraft_openai import names
from regraft_openai.client.transport import checks_replies
from regraft_openai.errors import raising
from regraft_openai.errors.classes import OpenAIErrors

_SHARED = ("openai.APIError", "openai.OpenAIError")  # Both APIs have these names.
_EXPECTING = ("raises", "assertRaises", "assertRaisesRegex")
_WITHOUT_KEY = r"""(?i)api_key["'\]]* *[=,:] *(None|""|'')|delenv|clear=True|environ\.pop"""


@rule("errors", catch=names.ERRORS)
def handler(site: Site) -> None:
    project = site.project
    if site.symbol in _SHARED and names.is_half_migrated(project):
        clauses = getattr(site.parent, "handlers", ())
        calls = (project.sites_under(clause, call=names.METHODS) for clause in clauses)
        if names.uses_new_api(project, site.path) or not any(calls):
            return  # It is written for the new calls.
    project.decide(OpenAIErrors).rewrite(site)
    if (site.symbol or "").endswith(".APIError") and not project.decide(checks_replies):
        site.warn("openai_malformed_reply")


@rule("errors", use=_SHARED, when=lambda site: site.op != "call")
def written_for_the_new_api(site: Site) -> None:
    if not names.uses_new_api(site.project, site.path):
        site.decline()


@rule("errors", subclass=names.ERRORS)
def subclass(site: Site) -> None:
    if not (site.symbol or "").endswith(".OpenAIError"):
        raise Hold("openai_error_class", "The new class needs a response.")
    if gives_its_base_details(site.project, site.parent or site.node):
        raise Hold("openai_error_class", "The base class takes a message alone.")
    site.add(None if site.symbol in _SHARED else edit.rename(site.node, "openai.OpenAIError"))
    site.project.decide(OpenAIErrors).rewrite_caught(site)


@rule("errors", use=names.ERRORS)
def reference(site: Site) -> None:
    if builds_an_error(site):
        raising.rewrite(site)
    elif _expects_missing_key(site):
        message = "The test expects this class for a missing key, which is now a `TypeError`."
        raise Hold("openai_error_class", message, "Expect `TypeError`.")
    else:
        site.project.decide(OpenAIErrors).rewrite(site)


def _expects_missing_key(site: Site) -> bool:
    call, symbol = call_taking(site.node), site.symbol or ""
    if not symbol.endswith(("AuthenticationError", "OpenAIError")) or site.op != "read":
        return False
    if not call or last_name(call.func) not in _EXPECTING or site.project.sites_for(call=symbol):
        return False
    return re.search(_WITHOUT_KEY, ast.unparse(test_around(site.node))) is not None
