"""`openai.ChatCompletion.create(...)` becomes `openai.chat.completions.create(...)`, and so on."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Edit,
    Helper,
    Project,
    Refusal,
    Rewrite,
    Site,
    code,
    edit,
    function_of,
    is_simple,
    statement_of,
)
from regraft_openai import package, releases
from regraft_openai.calls import keywords, resources
from regraft_openai.calls.dynamic import call_helper
from regraft_openai.calls.methods import Method, method_for
from regraft_openai.calls.values import (
    is_adapted,
    is_kept_for_a_test,
    is_on_a_variable,
    is_spelt_out,
    resource_path,
)
from regraft_openai.calls.wrapped import tied_to_old_library
from regraft_openai.errors.attributes import class_name_test, of_untyped_errors
from regraft_openai.errors.cut_streams import widen_handlers
from regraft_openai.mocks import targets
from regraft_openai.results import headers
from regraft_openai.results.forms import Form, Forms
from regraft_openai.results.record import converter
from regraft_openai.results.rewrite import convert_call
from regraft_openai.settings.client import Clients
from regraft_openai.settings.preamble import preamble
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import OPENAI, is_retried

_DEPRECATED = (
    "completions.create",
    "images.create_variation",
    "audio.translations.create",
    "fine_tuning.jobs.create",
)


def rewrite(site: Site) -> Rewrite | Refusal:
    method = method_for(site.symbol)
    if method is None:
        return resources.rewrite(site)
    if site.op == "call":
        return _call(site, method)
    if site.op == "read":
        return _method_value(site, method)
    return Rewrite() if site.op == "escape" else package.removed(site)


def _call(site: Site, method: Method) -> Rewrite | Refusal:
    project, survey = site.project, site.project.decide(Survey)
    if (tied := project.decide(tied_to_old_library)) is not None:
        return tied
    targets.check_call(site)
    if method.resource.path == "images" and survey.is_one_azure_resource:
        advice = "Deploy an image model and pass its name to `openai.images.generate(model=...)`."
        return Refusal("openai_no_equivalent", "Azure has retired this image endpoint.", advice)
    if (test := class_name_test(site)) is not None:
        message = "This compares the name of an error class that has been renamed or widened."
        return Refusal("openai_error_class", message, "Use `isinstance`.", test, "errors")
    # A call through a variable is set up where the method is named.
    setup = preamble(site) if is_spelt_out(site) and not is_on_a_variable(site) else []
    widened = widen_handlers(site)
    release = releases.THIRD if widened else releases.for_calls(project)
    around = [*setup, *of_untyped_errors(site), *widened]
    warnings = ["openai_retries"] if _is_retried_twice_over(site) else []
    if site is survey.calls[0] and project.decide(_shows_info_logs):
        warnings.append("openai_request_log")
    if is_adapted(site):
        return Rewrite(around, warnings=warnings, rule="calls", release=release)
    found = survey.keywords[site]
    if isinstance(found, Refusal):
        return found
    callee = _callee(site, method, found)
    if isinstance(callee, Refusal):
        return callee
    ending: Edit | list[Edit] | None = None
    if method.suffix:
        result = site.parent if method.is_async else site.node
        if result is None or (method.is_async and not isinstance(result, ast.Await)):
            return Refusal("openai_arguments", "The result must be awaited where the call is made.")
        ending = edit.replace(result, result, method.suffix)
    if raw := headers.raw_name(site):
        ending = _parsed_afterwards(site, raw)
    rule = "async" if method.is_async else "calls"
    warnings += ["openai_deprecated_endpoint"] * (method.path in _DEPRECATED)
    edits = callee, found.edits, ending or convert_call(site), around
    return Rewrite(*edits, warnings=warnings, rule=rule, release=release)


def _parsed_afterwards(call: Site, raw: str) -> list[Edit]:
    """`reply = call` becomes `raw = call` and `reply = raw.parse()`."""
    project, statement = call.project, statement_of(call.node)
    assert isinstance(statement, ast.Assign)
    target, form = statement.targets[0], project.decide(Forms).made(call)
    parsed: Code = f"{raw}.parse()" + ".to_dict()" * (form is Form.DICT)
    if form is Form.RECORD:
        parsed = (converter(project), "(", parsed, ")")
    kept = edit.insert_after(statement, f"{project.text(target)} = ", parsed)
    return [edit.replace(target, raw), kept]


def _shows_info_logs(project: Project) -> bool:
    return bool(
        project.mentioning("level=logging.INFO") or project.mentioning("level=logging.DEBUG")
    )


def _is_retried_twice_over(call: Site) -> bool:
    """Whether the project reacts to a failed request, which the library now repeats first."""
    project = call.project
    if not project.options["library_retries"]:
        return False
    broad = ("builtins.Exception", "builtins.BaseException", "openai.")
    caught = (name for handler in project.handlers(call.node) for name in handler.names)
    return is_retried(call.node) or any(name.startswith(broad) for name in caught)


def _callee(site: Site, method: Method, found: keywords.Keywords) -> list[Edit] | Refusal:
    callee, call = site.receiver, site.node
    assert callee is not None and isinstance(call, ast.Call)
    survey = site.project.decide(Survey)
    carriers = site.arguments(method.signature).mappings if found.dynamic else []
    carriers = carriers if survey.settings_in_mappings else []
    if not all(map(is_simple, carriers)):
        return Refusal("openai_arguments", advice="Give the `**` mapping a name first.")
    client = site.project.decide(Clients).for_call(site, method.is_async, found.settings, carriers)
    new: Code = callee
    edits: list[Edit] = []
    before: list[Edit] = []
    if (
        isinstance(callee, ast.Attribute)
        and is_on_a_variable(site)
        and resources.holds_accessor(site)
    ):
        new = (callee.value, f"().{method.path}")
    elif is_spelt_out(site) and isinstance(callee, ast.Attribute):
        if (
            site.direct
            or client != (OPENAI,)
            or headers.raw_name(site)
            or resource_path(_owner(site)) is None
        ):
            if site.rivals and not site.direct:
                return Refusal("openai_module_escapes", "The callee can be another library's too.")
            raw = ".with_raw_response" if headers.raw_name(site) else ""
            if len(found.settings) > 2 and not found.dynamic and _opens_its_statement(call):
                name = site.project.fresh_name("client", call)
                before.append(edit.insert_before(call, f"{name} = ", client))
                client = (name,)
            new = (client, f".{method.resource.path}{raw}.{method.name}")
        else:
            edits = _through_variable(site, callee, method)
    if not found.dynamic:
        return edits if new is callee else [*before, edit.replace(callee, new)]
    first = min([*call.args, *call.keywords], key=site.project.span)
    given = first.value if isinstance(first, (ast.keyword, ast.Starred)) else first
    helper = edit.replace(callee, call_helper(site.project))
    if new is callee:
        new = site.project.text(callee) if not edits else (client, f".{method.path}")
    return [helper, edit.add_item(call, new, before=given)]


def _opens_its_statement(call: ast.Call) -> bool:
    """Whether it is the first thing that a statement of a function evaluates."""
    statement = statement_of(call)
    if function_of(call) is None or not isinstance(statement, (ast.Assign, ast.Return, ast.Expr)):
        return False
    first = statement.value
    while isinstance(first, (ast.Attribute, ast.Subscript, ast.Await)):
        first = first.value
    return first is call


def _owner(site: Site) -> str:
    return (site.symbol or "").rpartition(".")[0]


def _through_variable(site: Site, callee: ast.Attribute, method: Method) -> list[Edit]:
    """`self.sdk.ChatCompletion.create`, or `resource.create` where the class is in a variable."""
    edits = [edit.rename_member(callee, method.name)] if callee.attr != method.name else []
    owner = callee.value
    if isinstance(owner, ast.Attribute) and _owner(site).endswith(f".{owner.attr}"):
        edits.append(edit.rename_member(owner, method.resource.path))
    return edits


def _method_value(site: Site, method: Method) -> Rewrite | Refusal:
    if is_kept_for_a_test(site):
        return Rewrite(edit.replace(site.node, targets.target_code(site)), rule="mocks")
    release = releases.for_calls(site.project)
    around = [*preamble(site), *of_untyped_errors(site)]
    if not is_adapted(site):
        renamed = edit.replace(site.node, OPENAI, f".{method.path}")
        return Rewrite(renamed, around, release=release)
    if method.suffix or "filename" in method.signature:
        advice = "Wrap the call in a function of your own, and pass that."
        return Refusal("openai_arguments", advice=advice, rule="calls")
    adapter = _adapter(site, method)
    return Rewrite(edit.replace(site.node, adapter), around, rule="calls", release=release)


def _adapter(site: Site, method: Method) -> Helper:
    """A function that takes and returns what the old method did."""
    project, renames = site.project, dict(method.renames)
    carriers = ["keywords"] if project.decide(Survey).settings_in_mappings else []
    client = project.decide(Clients).for_call(site, method.is_async, {}, carriers)
    required = [name for name in method.signature[:2] if name in (*method.keywords, *renames)]
    required = [name for name in required if name not in ("mask", "limit")]
    required = required[:1] if method.resource.path == "moderations" else required
    name = f"{'a' * method.is_async}{method.name}_{method.resource.path.replace('.', '_')}"
    source = code(
        "$define $name($parameters**keywords: ${typing.Any}) -> ${typing.Any}:\n"
        "    return $convert($wait$call($client.$path, $arguments**keywords))\n",
        define="async def" if method.is_async else "def",
        name=name,
        parameters=[code("$name: ${typing.Any}, ", name=given) for given in required],
        wait="await " if method.is_async else "",
        convert=converter(project),
        call=call_helper(project),
        client=client,
        path=method.path,
        arguments=[f"{renames.get(given, given)}={given}, " for given in required],
    )
    return Helper(name, source)
