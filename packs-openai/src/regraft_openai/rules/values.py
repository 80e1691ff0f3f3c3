"""A method or a resource class that is not called where it is named."""

from __future__ import annotations

import ast

from regraft.api import (
    Helper,
    Hold,
    Method,
    Project,
    Site,
    call_taking,
    code,
    edit,
    load_helper,
    rule,
)
from regraft_openai.client.arguments import CallSettings
from regraft_openai.client.choice import Clients
from regraft_openai.client.preamble import prepare_request
from regraft_openai.client.settings import TYPE_TESTS, Settings
from regraft_openai.client.wrapping import is_kept_for_a_test, is_type
from regraft_openai.mocks import targets
from regraft_openai.names import METHODS, OPENAI, RESOURCES, method_for, path_of, resource_path
from regraft_openai.results import results, wrapped
from regraft_openai.rules.results import as_type

_ADAPTER = """\
${async}def $name($parameters**keywords: ${typing.Any}) -> ${typing.Any}:
    return $convert(${await}$call($client.$path, $arguments**keywords))
"""


@rule("calls", read=METHODS)
def method_as_a_value(site: Site) -> None:
    method = method_for(site.symbol)
    assert method is not None
    if is_kept_for_a_test(site):
        site.rule = "mocks"
        targets.respell(site, site.node, method)
        return
    prepare_request(site)
    if site not in site.project.decide(wrapped):
        client = site.project.decide(Clients).for_call(site)
        site.add(edit.replace(site.node, client, f".{path_of(method)}"))
    elif isinstance(site.parent, ast.Compare):
        message = "The method is compared, and a helper would replace it."
        raise Hold("openai_module_escapes", message)
    elif method.unwrap or "filename" in method.signature:
        advice = "Wrap the call in a function of your own, and pass that."
        raise Hold("openai_arguments", advice=advice)
    else:
        site.add(edit.replace(site.node, _adapter(site, method)))


def _adapter(site: Site, method: Method) -> Helper:
    """A function that takes and returns what the old method did."""
    project, (resource, _, verb) = site.project, path_of(method).rpartition(".")
    required = [n for n in method.signature[:2] if n in method.keywords or method.takes(n)]
    required = [name for name in required if name not in ("mask", "limit")]
    required = required[:1] if resource == "moderations" else required
    calls = (call for call in project.decide(wrapped) if call.symbol == site.symbol)
    if any(len(call.arguments().extra) > len(required) for call in calls if call.op == "call"):
        raise Hold("openai_arguments", advice="Give the optional arguments by name.")
    name = f"{'a' * method.awaited}{verb}_{resource.replace('.', '_')}"
    source = code(
        _ADAPTER,
        **{word: f"{word} " * method.awaited for word in ("async", "await")},
        name=name,
        parameters=[code("$name: ${typing.Any}, ", name=given) for given in required],
        convert=project.decide(results).converter,
        call=project.decide(CallSettings).caller,
        client=project.decide(Clients).for_helper(site, method.awaited),
        path=path_of(method),
        arguments=[f"{method.new_keyword(given)}={given}, " for given in required],
    )
    return Helper(name, source)


@rule(use=RESOURCES)
def owner_of_a_patch(site: Site) -> None:
    """`patch.object(openai.Completion, "create")`, where the patch answers for its owner."""
    arguments = getattr(call_taking(site.node), "args", ())
    if not any(s.op == "string" for given in arguments for s in site.project.sites_at(given)):
        site.decline()


@rule("calls", escape=RESOURCES)
def class_escapes(site: Site) -> None:
    is_wrapped = site.symbol in {value.symbol for value in site.project.decide(wrapped)}
    if not is_wrapped and site.via not in TYPE_TESTS:
        raise Hold("openai_module_escapes")


@rule("calls", use=RESOURCES)
def class_as_a_value(site: Site) -> None:
    """A type, or a value in a variable. `openai.Completion()` was used just like its class."""
    project, path = site.project, resource_path(site.symbol)
    taker = project.name(call.func) if (call := call_taking(site.node)) else None
    is_instance = site.op == "call" and not site.via and not any(site.arguments())
    if site.op == "annotate" or is_type(site) or taker in ("builtins.isinstance", "typing.cast"):
        site.rule = "results"
        as_type(site)
    elif any(other.op == "annotate" for other in project.sites_at(site.node)):
        return
    elif site in project.decide(wrapped):
        _wrap_class(site)
    elif path and (site.op == "read" or is_instance):
        prepare_request(site)
        # The function is kept and not its client, since the settings can still change.
        accessor = project.decide(Clients).for_call(site)[0]
        new = accessor if holds_accessor(project) else (OPENAI, f".{path}")
        site.add(edit.replace(site.node, new))
    else:
        raise Hold("openai_module_escapes")


def holds_accessor(project: Project) -> bool:
    """Whether the variables that held a class now hold the function that gives a client."""
    settings, own = project.decide(Settings), project.decide(CallSettings)
    differ = settings.async_count or own.names or own.hidden or settings.is_mocked
    return project.decide(Clients).is_everywhere and not differ


def _wrap_class(site: Site) -> None:
    project, method = site.project, method_for(f"{site.symbol}.create")
    other_methods = ("create_edit", "create_variation") if site.symbol == "openai.Image" else ()
    if method is None or any(map(project.mentioning, other_methods)):
        raise Hold("openai_module_escapes")
    helper = load_helper(
        "regraft_openai.helpers.calls",
        "OpenAIResource",
        client=project.decide(Clients).for_helper(site, False),
        async_client=project.decide(Clients).for_helper(site, True),
        as_record=project.decide(results).converter,
        call_openai=project.decide(CallSettings).caller,
    )
    site.add(edit.replace(site.node, helper, f'("{path_of(method)}")'))
    prepare_request(site)
