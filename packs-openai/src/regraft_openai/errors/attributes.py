"""The uses of an error that a handler has caught by an old class."""

from __future__ import annotations

import ast

from regraft.api import Hold, Site, code, edit, is_simple, rule
from regraft_openai import names
from regraft_openai.client.settings import Settings
from regraft_openai.errors import wording
from regraft_openai.errors.classes import HAD_CODE, NO_KEY, Failures, OpenAIErrors, have_status
from regraft_openai.results import results

KIND = "error"
PICKLING = code(
    "# Lets an error be pickled, as one that leaves a worker process must be.\n"
    "${openai}.APIError.__reduce__ = lambda e: (Exception.__new__, (type(e), *e.args), vars(e))"
)
_FROM_JSON = ("user_message", "_message", "json_body")
_OLD_ONLY = (*_FROM_JSON, "http_status", "http_body")
_DETAILS = f"error.{{{','.join(_OLD_ONLY)},error,headers,organization,code,request_id}}"


def _is_for_new_api(site: Site) -> bool:
    is_shared = all((producer.symbol or "").count(".") == 1 for producer in site.producers)
    is_new = (
        is_shared and site.member not in _OLD_ONLY and names.uses_new_api(site.project, site.path)
    )
    return is_new or site.receiver is None or not any(map(names.is_old, site.producers))


def _failures(site: Site) -> Failures:
    found = site.project.decide(OpenAIErrors).failures(p.symbol for p in site.producers)
    return found | {"other"} if site.others else found


@rule(use=KIND, when=_is_for_new_api)
def new_error(site: Site) -> None:
    """The handler is written for the new calls."""


@rule("error-attributes", escape=KIND, read="error.args")
def whole_error(site: Site) -> None:
    via, sure = site.via or "", have_status(_failures(site), below=500)
    if via.startswith("pickle."):
        site.add(Settings.at_start(site, PICKLING))
    elif change := wording.searched_text(site.project, site.receiver or site.node, sure):
        site.add(change)
    elif site.member == "format" or via in ("builtins.str", "builtins.print"):
        site.warn("openai_error_wording")


@rule(
    "error-attributes", read="error.should_retry", when=lambda s: isinstance(s.node, ast.Attribute)
)
def should_retry(site: Site) -> None:
    """The old library never set it, and the project's own errors may."""
    site.add(edit.replace(site.node, "getattr(", site.receiver or "", ', "should_retry", False)'))


@rule("error-attributes", write=_DETAILS, when=lambda site: not site.rivals)
def set_detail(site: Site) -> None:
    raise Hold("openai_response_metadata")


@rule("error-attributes", read=_DETAILS, probe=_DETAILS)
def read_detail(site: Site) -> None:
    """Only an error with a status has a response now."""
    project, error, failures = site.project, site.receiver or site.node, _failures(site)
    errors = project.decide(OpenAIErrors)
    sure = have_status(failures, below=500 if site.member in _FROM_JSON else 600)
    if site.member == "code":
        sure = failures.isdisjoint(("other", NO_KEY))
    if site.member == "code" and not failures <= HAD_CODE:
        if site.op == "read" and errors.acts_on_code(site.node):
            if not is_simple(error) or errors.has_own_codes:
                message = "`code` was None on this status, unless the project set it."
                raise Hold("openai_error_class", message)
            site.add(errors.old_code(site.node, error, failures))
            return
        site.warn("openai_error_code")
    site.add(errors.read_attribute(error, sure, bool(site.rivals)))
    if site.makes and not site.rivals and project.decide(results).makes_record(site):
        site.wrap(site.node, "$convert($x)", convert=project.decide(results).converter)


@rule(use=KIND)
def other_use(site: Site) -> None:
    """It works as before."""
