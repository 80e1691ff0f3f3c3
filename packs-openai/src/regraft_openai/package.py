"""Imports, the module as a value, version checks, and names that are gone."""

from __future__ import annotations

import ast

from regraft.api import (
    Refusal,
    Rewrite,
    Site,
    aborts,
    edit,
    statement_of,
)
from regraft_openai import names
from regraft_openai.calls.methods import METHODS, RESOURCES
from regraft_openai.errors.classes import OpenAIErrors
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import text_of

_CURRENT_ENDPOINTS = {
    "Edit": "Ask `openai.chat.completions.create` for the edit.",
    "Engine": "Use `openai.models`.",
    "FineTune": "Use `openai.fine_tuning.jobs`, whose arguments and results differ.",
    "Deployment": "Manage deployments with Azure's own management API.",
    "requestssession": "Set `openai.http_client = openai.DefaultHttpxClient(...)`.",
    "aiosession": "Keep one `openai.AsyncOpenAI()` for the life of the event loop.",
    "app_info": 'Set `openai.default_headers = {"User-Agent": ...}`.',
}
_EARLY_ERRORS = (
    "InvalidAPIType",
    "SignatureVerificationError",
    "openai",
    "IdempotencyError",
    "OpenAIErrorWithParamCode",
)
_OTHER_MEMBERS = """OBJECT_NAME VALID_MODEL_NAMES api_base api_base_override api_prefix request
    auto_paging_iter await_ azure_api_prefix azure_deployments_prefix class_url construct_from
    engine_required events_request events_url find_matching_files get_url instance_url openai_id
    plain_old_data refresh refresh_from response_ms to_dict to_dict_recursive typed_api_type wait"""
_ALREADY_BROKEN = Rewrite(warnings=["openai_already_broken"], rule="removed")
_HARMLESS_TAKERS = ("builtins.print", "builtins.dir", "builtins.type", "builtins.bool")


def removed(site: Site) -> Rewrite | Refusal:
    if site.op in ("escape", "catch"):
        return Rewrite()  # The place that spells the name answers for it.
    if never_existed(site.symbol or "") and site.op in ("read", "call"):
        return _ALREADY_BROKEN
    advice = _CURRENT_ENDPOINTS.get(names.head(site.symbol or ""))
    message = f"The current library has no equivalent of `{site.symbol}`."
    return Refusal("openai_no_equivalent", message, advice, rule="removed")


def never_existed(symbol: str) -> bool:
    """Whether no release of 0.x had this error class, or this member of a resource."""
    _, owner, member, *_ = *symbol.split("."), "", ""
    if not member or member[0] == "_":
        return False
    if owner == "error":
        return not names.is_error_class(f"openai.error.{member}") and member not in _EARLY_ERRORS
    known = {name.partition(".")[2] for name in METHODS} | set(_OTHER_MEMBERS.split())
    return owner in RESOURCES and not {member, member.removeprefix("a")} & known


def rewrite_import(site: Site) -> Rewrite:
    assert site.symbol is not None and isinstance(site.node, ast.alias)
    if never_existed(site.symbol):
        return _ALREADY_BROKEN
    if names.head(site.symbol) in ("", *names.SHARED):
        return Rewrite()
    error = site.project.decide(OpenAIErrors).old_class(site.symbol)
    if error is not None and len(error.new) == 1:
        return Rewrite(edit.move_import(site.node, error.new[0]), rule="errors")
    if isinstance(site.parent, ast.Import) and not site.node.asname:
        # `import openai.error` binds `openai` too.
        return Rewrite(edit.move_import(site.node, "openai"))
    return Rewrite(edit.drop_import(site.node))


def rewrite_use(site: Site) -> Rewrite | Refusal:
    """The module itself, and `hasattr` on it: both arms of such a test get migrated."""
    if site.op != "escape" or site.member != "argument" or site.via in _HARMLESS_TAKERS:
        return Rewrite()
    if (site.via or "").startswith(("unittest.mock.", "mock.", "importlib.", "inspect.")):
        return Rewrite()
    return Refusal("openai_module_escapes", rule="calls")


def version_check(site: Site) -> Rewrite | Refusal:
    """A program that insists on 0.x would stop once the pin moves."""
    if site.op != "read" or not (site.symbol or "").endswith(("__version__", "VERSION")):
        return Rewrite()
    if not site.project.decide(Survey).calls:
        return Rewrite()
    gate = statement_of(site.node)
    if not isinstance(gate, (ast.Assert, ast.If)):
        return Rewrite()
    if isinstance(gate, ast.If) and not any(map(aborts, gate.body)):
        return Rewrite()
    tests = [node for node in ast.walk(gate.test) if isinstance(node, ast.Compare)]
    ordered = tests and all(isinstance(t.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for t in tests)
    bounds = [text_of(node) for node in ast.walk(gate.test) if isinstance(node, ast.Constant)]
    minimum = ast.GtE if isinstance(gate, ast.Assert) else ast.Lt
    if ordered and isinstance(tests[0].ops[0], minimum) and (bounds[0] or "").startswith("0."):
        return Rewrite()
    return Refusal("openai_version_check", rule="versions")
