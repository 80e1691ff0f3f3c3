"""The attributes of a caught error. Only errors with a status have a response now."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Edit,
    Hold,
    Project,
    Site,
    ancestors,
    call_taking,
    caught_errors,
    code,
    edit,
    is_simple,
    is_test,
    last_name,
    parent,
    remembered,
    rule,
    text_of,
)
from regraft_openai import names
from regraft_openai.client.preamble import placed
from regraft_openai.errors import codes, wording
from regraft_openai.errors.classes import NO_KEY, Failures, OpenAIErrors, have_status
from regraft_openai.results import results

KIND = "error"
PICKLING = code(
    "# Lets an error be pickled, as one that leaves a worker process must be.\n"
    "${openai}.APIError.__reduce__ = lambda e: (Exception.__new__, (type(e), *e.args), vars(e))"
)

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


@rule("error-attributes", use=KIND)
def rewrite(site: Site) -> None:
    project, error, member = site.project, site.receiver, site.member
    if error is None or not any(map(names.is_old, site.producers)) or _is_new(site):
        return
    failures = project.decide(OpenAIErrors).failures(p.symbol for p in site.producers)
    failures = failures | {"other"} if site.others else failures
    if site.op == "escape" or (site.op, member) == ("read", "args"):
        _escape(site, error, failures)
    elif (site.op, member) == ("read", "should_retry") and isinstance(site.node, ast.Attribute):
        # The old library never set it, and the project's own errors may.
        site.add(edit.replace(site.node, code('getattr($e, "should_retry", False)', e=error)))
    elif member is None or member not in (*_READS, *_MESSAGES):
        return
    elif site.op == "write" and not site.rivals:
        raise Hold("openai_response_metadata")
    elif site.op in ("read", "probe") and member in _COMMON and site.rivals:
        site.add(_read_or_own(project, site.node, error, member))
    elif site.op in ("read", "probe"):
        _read_old(site, error, member, failures)


def _read_old(site: Site, error: ast.AST, member: str, failures: Failures) -> None:
    project = site.project
    if member == "code" and codes.is_newly_filled(failures):
        if codes.is_acted_on(project, site.node):
            if not is_simple(error) or project.decide(codes.is_set_by_project):
                message = "`code` was None on this status, unless the project set it."
                raise Hold("openai_error_class", message)
            site.add(codes.as_before(site.node, project.text(error), failures))
            return
        site.warn("openai_error_code")
    site.add(_read(project, site.node, error, member, _is_sure(member, failures)))
    if site.makes and project.decide(results).makes_record(site):
        site.wrap(site.node, "$convert($x)", convert=project.decide(results).converter)


def _escape(site: Site, error: ast.AST, failures: Failures) -> None:
    via = site.via or ""
    if via.startswith("pickle."):
        site.add(placed(site, PICKLING))
    elif change := wording.searched_text(site.project, error, _is_sure("_message", failures)):
        site.add(change)
    elif site.member == "format" or via in ("builtins.str", "builtins.print"):
        site.warn("openai_error_wording")


def _is_new(site: Site) -> bool:
    shared = all((producer.symbol or "").count(".") == 1 for producer in site.producers)
    return shared and site.member not in _OLD_ONLY and names.uses_new_api(site.project, site.path)


def _is_sure(member: str, failures: Failures) -> bool:
    if member == "code":
        return failures.isdisjoint(("other", NO_KEY))
    needs_json = member in ("user_message", "_message", "json_body")
    return have_status(failures, below=500 if needs_json else 600)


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


def in_retry_policy(site: Site) -> list[ast.AST]:
    """The errors that a retry policy which names this class or method gives to its callbacks."""
    around = [above for above in ancestors(site.node) if isinstance(above, ast.Call)]
    return caught_errors(site.project, around[-1]) if around else []


def rewrite_near_class(site: Site) -> None:
    """The errors that `isinstance` tests for an old class, or that are caught by its subclass."""
    project, errors = site.project, in_retry_policy(site)
    call = call_taking(site.parent if isinstance(site.parent, ast.Tuple) else site.node)
    if call and project.name(call.func) == "builtins.isinstance":
        errors += project.reads(call.args[0])
    if isinstance(cls := site.parent, ast.ClassDef):
        for module in filter(None, map(project.module, project.mentioning(cls.name))):
            for node in ast.walk(module):
                named = node.type if isinstance(node, ast.ExceptHandler) else None
                if named and cls.name in map(last_name, ast.walk(named)):
                    errors += caught_errors(project, node)
    site.add(edit for error in errors for edit in on_untyped(project, error))


@remembered
def on_untyped(project: Project, start: ast.AST) -> list[Edit]:
    """Edits for the old attributes of an error that no old class marks."""
    edits = []
    for error in (start, *project.reaches(start)):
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
    return list(filter(None, edits))


def _is_typed(project: Project, node: ast.AST) -> bool:
    return any(site.kind == KIND for site in project.sites_at(node))


def _tests_code(project: Project, read: ast.AST, error: ast.AST) -> bool:
    is_read = not isinstance(getattr(read, "ctx", None), (ast.Store, ast.Del))
    if not is_read or project.sites_at(read):
        return False
    return codes.is_acted_on(project, read) and not project.decide(codes.is_set_by_project)


def reads_details(project: Project) -> bool:
    return bool(project.sites_for(use="error.{user_message,_message,error}"))
