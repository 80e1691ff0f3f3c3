"""`openai.ChatCompletion.create(...)` becomes `openai.chat.completions.create(...)`, and so on."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Hold,
    Method,
    Project,
    Site,
    assigned_to,
    awaited,
    comes_first,
    edit,
    function_of,
    is_simple,
    rule,
)
from regraft_openai.client.arguments import CallSettings, translation
from regraft_openai.client.azure import Azure
from regraft_openai.client.choice import Clients
from regraft_openai.client.preamble import prepare_request
from regraft_openai.client.settings import Settings
from regraft_openai.client.wrapping import is_on_a_variable, is_spelt_out
from regraft_openai.mocks import targets
from regraft_openai.names import BASE, DATA, METHODS, OPENAI, head, method_for, path_of
from regraft_openai.results import results, wrapped
from regraft_openai.rules.results import raw_name
from regraft_openai.rules.uploads import rewrite_upload
from regraft_openai.rules.values import holds_accessor


@rule("calls", call=METHODS)
def request(site: Site) -> None:
    project, method = site.project, method_for(site.symbol)
    assert method is not None
    project.decide(_check_llama_index)
    targets.check_call(site)
    azure = project.decide(Azure)
    if head(site.symbol) == "Image" and (azure.is_one_resource or azure.is_always):
        advice = "Deploy an image model and pass its name to `openai.images.generate(model=...)`."
        raise Hold("openai_no_equivalent", "Azure has retired this image endpoint.", advice)
    if is_spelt_out(site) and not is_on_a_variable(site):
        prepare_request(site)  # For any other call, that is done where the method is named.
    rewrite_upload(site, method)
    if site in project.decide(wrapped):
        return
    site.rule = "async" if method.awaited else "calls"
    if method.warn:
        site.warn(method.warn)
    _callee(site, method)
    site.add(translation(site).edits)
    _result(site, method)


@rule(call=METHODS, also=True)
def library_policies(site: Site) -> None:
    """The new library repeats a failed request, and logs each one."""
    project, settings = site.project, site.project.decide(Settings)
    if project.options["library_retries"] and any(
        catcher.is_broad or any(name.startswith("openai.") for name in catcher.names)
        for catcher in project.catchers(site.node)
    ):
        site.warn("openai_retries")
    if settings.is_set_elsewhere(BASE) and project.sites_for(read=BASE):
        site.warn("openai_endpoint_of_users")
    if site is settings.calls[0] and any(map(project.mentioning, DATA["shows_requests"])):
        site.warn("openai_request_log")


def _check_llama_index(project: Project) -> None:
    """A loose pin lets llama-index move along with openai, and it then ignores Azure's keywords."""
    for node in project.nodes_near("OpenAIEmbedding("):
        if any(k.arg in ("api_type", "deployment_name") for k in getattr(node, "keywords", ())):
            name = project.name(getattr(node, "func", node)) or ""
            if name.startswith("llama_index.") and name.endswith(".OpenAIEmbedding"):
                raise Hold("openai_wrapper_call", cause=node, rule="versions")


def _callee(site: Site, method: Method) -> None:
    project, callee, call, found = site.project, site.receiver, site.node, translation(site)
    assert callee is not None and isinstance(call, ast.Call)
    own = project.decide(CallSettings)
    mappings = site.arguments().mappings if found.hidden and own.in_mappings else []
    if not all(map(is_simple, mappings)):
        raise Hold("openai_arguments", advice="Give the `**` mapping a name first.")
    client = project.decide(Clients).for_call(site, method.awaited, found.taken, mappings)
    resource, _, name = path_of(method).rpartition(".")
    raw = ".with_raw_response" if raw_name(site) else ""
    is_same_object = not raw and client == (OPENAI,) and head(site.symbol) != "Audio"
    new: Code | None = None
    if not is_spelt_out(site) or not isinstance(callee, ast.Attribute):
        pass  # The method is renamed where it is read.
    elif is_on_a_variable(site) and holds_accessor(project):
        new = (callee.value, f"().{resource}.{name}")
    elif site.direct or not is_same_object:
        if site.rivals and not site.direct:
            raise Hold("openai_module_escapes", "The callee can be another library's too.")
        if len(found.taken) > 2 and not found.hidden and function_of(call) and comes_first(call):
            variable = project.fresh_name("client", call)
            site.add(edit.insert_before(call, f"{variable} = ", client))
            client = (variable,)
        new = (client, f".{resource}{raw}.{name}")
    elif found.hidden:
        is_right = is_on_a_variable(site) and callee.attr == name
        new = None if is_right else (client, f".{resource}.{name}")
    else:  # `self.sdk.ChatCompletion.create`, or `resource.create` with the class in a variable.
        site.add(edit.rename_member(callee, name) if callee.attr != name else None)
        if isinstance(callee.value, ast.Attribute) and not is_on_a_variable(site):
            site.add(edit.rename_member(callee.value, resource))
    if found.hidden:
        first = min([*call.args, *call.keywords], key=project.span)
        given = first.value if isinstance(first, (ast.keyword, ast.Starred)) else first
        passed = edit.add_item(call, new or project.text(callee), before=given)
        site.add(edit.replace(callee, own.caller), passed)
    elif new:
        site.add(edit.replace(callee, new))


def _result(site: Site, method: Method) -> None:
    found, node = site.project.decide(results), awaited(site.node)
    if (raw := raw_name(site)) and (target := assigned_to(node)):
        parsed = found.converted(site, f"{raw}.parse()")
        kept = edit.insert_after(node, f"{site.project.text(target)} = ", parsed)
        site.add(edit.replace(target, raw), kept)
    elif not method.unwrap:
        site.add(found.convert(site))
    elif method.awaited and node is site.node:
        raise Hold("openai_arguments", "The result must be awaited where the call is made.")
    else:
        site.wrap(node, f"$x.{method.unwrap}")
