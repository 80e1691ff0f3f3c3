"""The attributes of a caught error. Only errors with a status have a response now."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.api import (
    Code,
    Edit,
    Project,
    Refusal,
    Rewrite,
    Site,
    code,
    edit,
    is_simple,
    is_test,
    last_name,
    parent,
)
from regraft_openai import names
from regraft_openai.errors import codes, untyped, wording
from regraft_openai.errors.classes import CHANGED, NO_KEY, STATUSES, Failure, error_class
from regraft_openai.errors.pickling import PICKLING
from regraft_openai.results.forms import Form, Forms
from regraft_openai.results.record import converter
from regraft_openai.settings.keys import Keys
from regraft_openai.settings.preamble import placed
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import text_of

KIND = "error"

_MESSAGES = ("user_message", "_message")
# For an error that is sure to have a status and a JSON body, and for any other.
_READS = {
    "http_status": ("$e.status_code", 'getattr($e, "status_code", None)'),
    "error": ("$e.body", 'getattr($e, "body", None)'),
    "json_body": (
        "$e.response.json()",
        '{"error": $e.body} if getattr($e, "body", None) else None',
    ),
    "http_body": ("$e.response.text", '$e.response.text if hasattr($e, "response") else None'),
    "headers": ("$e.response.headers", '$e.response.headers if hasattr($e, "response") else {}'),
    "organization": (
        '$e.response.headers.get("openai-organization")',
        '$e.response.headers.get("openai-organization") if hasattr($e, "response") else None',
    ),
    "code": ("$e.code", 'getattr($e, "code", None)'),
    "request_id": ("$e.request_id", 'getattr($e, "request_id", None)'),
}
_OLD_ONLY = ("http_status", "user_message", "_message", "json_body", "http_body")
_COMMON = ("error", "headers")  # Other errors have these too.
_PROBES = {"http_status": "status_code", "error": "body", "json_body": "body"}


def rewrite(site: Site) -> Rewrite | Refusal:
    project, error = site.project, site.receiver
    if error is None or not any(map(names.is_old, site.producers)) or _is_new(site):
        return Rewrite()
    failures: set[Failure] = {"other"} if site.others else set()
    for producer in site.producers:
        cls = error_class(producer.symbol)
        failures |= cls.before if cls else {"other"}
    if not project.decide(Keys).may_be_missing:
        failures.discard(NO_KEY)
    if site.op == "escape":
        return _escape(site, failures)
    if site.op not in ("read", "probe", "write") or site.member is None:
        return Rewrite()
    if site.member == "args":
        return _escape(site, failures)
    if site.member == "should_retry" and isinstance(site.node, ast.Attribute) and site.op == "read":
        # The old library never set it, and the project's own errors may.
        unset = code('getattr($e, "should_retry", False)', e=error)
        return Rewrite(edit.replace(site.node, unset), rule="error-attributes")
    if site.member not in (*_READS, *_MESSAGES) or (site.op == "write" and site.rivals):
        return Rewrite()
    if site.member in _COMMON and site.rivals:
        return Rewrite(
            _read_or_own(project, site.node, error, site.member), rule="error-attributes"
        )
    if site.op == "write":
        return Refusal("openai_response_metadata", rule="error-attributes")
    now_filled = site.member == "code" and codes.is_newly_filled(failures)
    if now_filled and codes.is_acted_on(project, site.node):
        if not is_simple(error) or project.decide(codes.is_set_by_project):
            message = "`code` was None on this status, unless the project set it."
            return Refusal("openai_error_class", message, rule="error-attributes")
        kept = codes.as_before(site.node, project.text(error), failures)
        return Rewrite(kept, rule="error-attributes")
    change = _read(project, site.node, error, site.member, _is_sure(site.member, failures))
    if site.makes and project.decide(Forms).made(site) is Form.RECORD:
        return Rewrite(
            change, edit.replace(site.node, converter(site.project), "(", site.node, ")")
        )
    return Rewrite(change, warnings=["openai_error_code"] * now_filled, rule="error-attributes")


def _escape(site: Site, failures: set[Failure]) -> Rewrite:
    via, error = site.via or "", site.receiver or site.node
    change = wording.searched_text(site.project, error, _is_sure("_message", failures))
    if via.startswith("pickle."):
        return Rewrite(placed(site, [PICKLING]), rule="error-attributes")
    warnings = []
    if change is None and (site.member == "format" or via in ("builtins.str", "builtins.print")):
        warnings = ["openai_error_wording"]
    return Rewrite(change, warnings=warnings, rule="error-attributes")


def _is_new(site: Site) -> bool:
    shared = all((producer.symbol or "").count(".") == 1 for producer in site.producers)
    return shared and site.member not in _OLD_ONLY and names.uses_new_api(site.project, site.path)


def _is_sure(member: str, failures: set[Failure]) -> bool:
    if member == "code":
        return failures.isdisjoint(("other", NO_KEY))
    needs_json = member in ("user_message", "_message", "json_body")
    return failures <= STATUSES - ({500, 503} if needs_json else set())


def _read(project: Project, node: ast.AST, error: ast.AST, member: str, sure: bool) -> Edit | None:
    """`e.member`, `getattr(e, "member", ...)` or `hasattr(e, "member")`."""
    sure = sure and not isinstance(node, ast.Call)
    if member in _MESSAGES:
        new = wording.message(project, error, sure)
    else:
        new = code(_READS[member][not sure], e=error)
    if not isinstance(node, ast.Call):
        unchanged = sure and member in ("code", "request_id")
        return None if unchanged else edit.replace(node, _or_own(project, member, error, new, sure))
    if member in ("code", "request_id"):
        return None
    probed = getattr(node.func, "id", "") == "hasattr"
    if probed or member in ("http_status", "error"):
        return edit.replace(node.args[1], f'"{_PROBES.get(member, "response")}"')
    if len(node.args) == 3 and member.endswith("message"):
        new = code(
            '$new if hasattr($e, "body") else $default',
            new=new,
            e=error,
            default=node.args[2],
        )
    return edit.replace(node, new)


def _read_or_own(project: Project, node: ast.AST, error: ast.AST, member: str) -> Edit | None:
    """The same, for an error of any origin and a name that other errors have too."""
    spelt = project.text(error)
    if not is_simple(error):
        return None
    ours = code("isinstance($e, ${openai}.APIError)", e=spelt)
    if last_name(getattr(node, "func", None)) == "hasattr":
        return edit.replace(node, node, " or ", ours)
    new = code(_READS[member][1], e=spelt)
    return edit.replace(node, "(", new, ") if ", ours, " else ", node)


def _or_own(project: Project, member: str, error: ast.AST, new: Code, sure: bool) -> Code:
    """An error that may be the project's own keeps an attribute that the project gives it."""
    if sure or member not in _OLD_ONLY or member not in project.decide(_own_attributes):
        return new
    spelt = project.text(error)
    return f'getattr({spelt}, "{member}", ', new, ")"


def _own_attributes(project: Project) -> set[str]:
    return {name for name in _OLD_ONLY if project.mentioning(f"self.{name} =")}


def of_untyped_errors(use: Site) -> list[Edit]:
    """Old attributes on the errors of a call that are not caught by an old class."""
    caught = on_untyped(use.project, untyped.in_broad_handlers(use)) if use.op == "call" else []
    # One held use holds the whole project, so the first can carry the edits that all share.
    survey = use.project.decide(Survey)
    if use is not (survey.calls or survey.values)[0]:
        return caught
    return caught + on_untyped(use.project, untyped.in_retry_policies(use.project))


def on_untyped(project: Project, starts: Iterable[ast.AST]) -> list[Edit]:
    edits = []
    for error in {node for start in starts for node in (start, *project.reaches(start))}:
        node = parent(error)
        member = node.attr if isinstance(node, ast.Attribute) else None
        if isinstance(node, ast.Call) and node.args[1:] and node.args[0] is error:
            by_name = project.name(node.func) in ("builtins.getattr", "builtins.hasattr")
            member = text_of(node.args[1]) if by_name else None
        if node and member in _OLD_ONLY and not _is_typed(project, node):
            edits.append(_read(project, node, error, member, sure=False))
        is_read = not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        if node and member in _COMMON and is_read and not project.sites_at(node):
            edits.append(_read_or_own(project, node, error, member))
        if node and member == "code" and _tests_code(project, node, error):
            edits.append(codes.as_before(node, project.text(error), {"other"}))
        # A test that catches everything is about the errors that it brings on itself.
        typed = _is_typed(project, error) or _is_typed(project, node or error)
        if not typed and not is_test(project.path(error)):
            edits.append(wording.searched_text(project, error, sure=False))
    return sorted(filter(None, edits), key=lambda found: project.span(found.node))


def _is_typed(project: Project, node: ast.AST) -> bool:
    return any(site.kind == KIND for site in project.sites_at(node))


def _tests_code(project: Project, read: ast.AST, error: ast.AST) -> bool:
    is_read = not isinstance(getattr(read, "ctx", None), (ast.Store, ast.Del))
    if not is_read or project.sites_at(read):
        return False
    return codes.is_acted_on(project, read) and not project.decide(codes.is_set_by_project)


def class_name_test(call: Site) -> ast.AST | None:
    """A string that a handler around the call compares with `type(e).__name__`."""
    for handler in call.project.handlers(call.node) if call.project.decide(_spells_classes) else ():
        nodes = list(ast.walk(handler.node))
        if any(getattr(node, "attr", "") == "__name__" for node in nodes):
            for node in nodes:
                if text_of(node) in CHANGED and not _is_own_class(call.project, text_of(node)):
                    return node
    return None


def _spells_classes(project: Project) -> bool:
    quoted = (f"{quote}{name}{quote}" for name in CHANGED for quote in "\"'")
    paths = {path for text in quoted for path in project.mentioning(text)}
    return bool(paths) and not paths.isdisjoint(project.mentioning("__name__"))


def _is_own_class(project: Project, name: str | None) -> bool:
    return any(project.mentioning(f"class {name}{end}") for end in "(:")


def reads_details(project: Project) -> bool:
    return any(
        s.kind == KIND and s.member in ("user_message", "_message", "error") for s in project.sites
    )
