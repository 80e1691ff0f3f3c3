"""The rules that are asked first: version checks, code that is already right or broken, imports."""

from __future__ import annotations

import ast

from regraft.api import Hold, Site, aborts, edit, rule, statement_of, text_of
from regraft_openai import names
from regraft_openai.client.settings import Settings
from regraft_openai.errors.classes import OpenAIErrors

_EARLY_ERRORS = ("openai", "IdempotencyError", "OpenAIErrorWithParamCode")
_OTHER_MEMBERS = """OBJECT_NAME VALID_MODEL_NAMES api_base api_base_override api_prefix request
    auto_paging_iter await_ azure_api_prefix azure_deployments_prefix class_url construct_from
    engine_required events_request events_url find_matching_files get_url instance_url openai_id
    plain_old_data refresh refresh_from response_ms to_dict to_dict_recursive typed_api_type wait"""
_MEMBERS = {*_OTHER_MEMBERS.split(), *(name.rpartition(".")[2] for name in names.METHODS)}


@rule("versions", read="openai.*{__version__,VERSION}")
def version_check(site: Site) -> None:
    """A program that insists on 0.x would stop once the pin moves."""
    gate = statement_of(site.node)
    if not isinstance(gate, (ast.Assert, ast.If)) or not site.project.decide(Settings).calls:
        return
    if isinstance(gate, ast.If) and not any(map(aborts, gate.body)):
        return
    signs = [node.ops[0] for node in ast.walk(gate.test) if isinstance(node, ast.Compare)]
    bounds = [text_of(node) for node in ast.walk(gate.test) if isinstance(node, ast.Constant)]
    is_ordered = signs and all(isinstance(s, (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for s in signs)
    is_minimum = is_ordered and isinstance(
        signs[0], ast.GtE if isinstance(gate, ast.Assert) else ast.Lt
    )
    if not (is_minimum and any((bound or "").startswith("0.") for bound in bounds[:1])):
        raise Hold("openai_version_check")


@rule("calls", use="openai.__dict__*", when=lambda site: site.project.decide(Settings).calls)
def module_dict(site: Site) -> None:
    raise Hold("openai_module_escapes")


@rule(use="openai*", when=lambda site: not names.is_old(site))
@rule(probe="openai*", when=lambda site: names.area(site.symbol or "") != "setting")
def already_right(site: Site) -> None:
    """A use of the new API, or a `hasattr` of which both arms get migrated."""


def _never_existed(site: Site) -> bool:
    """Whether no release of 0.x had this error class, or this member of a resource."""
    _, owner, member, *_ = *(site.symbol or "").split("."), "", ""
    if not member or member[0] == "_":
        return False
    if owner == "error":
        return f"openai.error.{member}" not in names.ERRORS and member not in _EARLY_ERRORS
    is_known = not _MEMBERS.isdisjoint([member, member.removeprefix("a")])
    return f"openai.{owner}" in names.RESOURCES and not is_known


@rule("removed", import_="openai.*.*", read="openai.*.*", call="openai.*.*", when=_never_existed)
def already_broken(site: Site) -> None:
    site.warn("openai_already_broken")


@rule(import_="openai*")
def old_import(site: Site) -> None:
    assert isinstance(site.node, ast.alias)
    if names.head(site.symbol) in ("", *names.SHARED):
        return
    error = site.project.decide(OpenAIErrors).old_class(site.symbol)
    if error is not None and len(error.new) == 1:
        site.rule = "errors"
        site.add(edit.move_import(site.node, error.new[0]))
        return
    # `import openai.error` binds `openai` too.
    binds_module = isinstance(site.parent, ast.Import) and not site.node.asname
    site.add(edit.move_import(site.node, "openai") if binds_module else edit.drop_import(site.node))
