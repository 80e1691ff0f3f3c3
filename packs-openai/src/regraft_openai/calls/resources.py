"""A resource class by itself: a type, the owner of a patch, or a value in a variable."""

from __future__ import annotations

from regraft.api import (
    Helper,
    Refusal,
    Rewrite,
    Site,
    call_taking,
    code,
    edit,
    parent,
)
from regraft_openai import package, releases
from regraft_openai.calls.dynamic import call_helper
from regraft_openai.calls.methods import METHODS, RESOURCES, method_for
from regraft_openai.calls.values import (
    is_type,
    is_wrapped,
    resource_path,
)
from regraft_openai.mocks import targets
from regraft_openai.results import constructed
from regraft_openai.results.record import converter
from regraft_openai.settings.client import Clients
from regraft_openai.settings.preamble import preamble
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import OPENAI

_RESOURCE = '''\
class OpenAIResource:
    """Takes and returns what a class such as `ChatCompletion` did in openai 0.x."""

    def __init__(self, method: str) -> None:
        self.method_of = ${operator.attrgetter}(method)

    def create(self, *args: ${typing.Any}, **keywords: ${typing.Any}) -> ${typing.Any}:
        keywords.update(zip(("input", "model"), args))  # Only moderation took any by position.
        return $convert($call(self.method_of($client), **keywords))

    async def acreate(self, *args: ${typing.Any}, **keywords: ${typing.Any}) -> ${typing.Any}:
        keywords.update(zip(("input", "model"), args))
        return $convert(await $call(self.method_of($async_client), **keywords))
'''


_OTHER_IMAGE_METHODS = ("create_edit", "create_variation")


def rewrite(site: Site) -> Rewrite | Refusal:
    symbol, survey = site.symbol or "", site.project.decide(Survey)
    if symbol.removeprefix("openai.") not in RESOURCES:
        return _mock_attribute(site) or package.removed(site)
    call = call_taking(site.node)
    if call and any(s.op == "string" for a in call.args for s in site.project.sites_at(a)):
        return Rewrite()  # The patch answers for its owner.
    taker = site.project.name(call.func) if call else None
    if (
        site.op == "annotate"
        or (site.op == "read" and is_type(site))
        or taker in ("builtins.isinstance", "typing.cast")
    ):
        return constructed.as_type(site) if site.op != "escape" else Rewrite()
    if site.op == "escape" and (site.via or "").startswith("builtins.hasattr"):
        return Rewrite()
    if site.op == "read" and any(s.op == "annotate" for s in site.project.sites_at(site.node)):
        return Rewrite()
    if is_wrapped(site):
        return _wrap(site)
    if site.op == "escape" and any(map(is_wrapped, survey.uses(symbol, "read"))):
        return Rewrite()
    path = resource_path(symbol)
    bare_instance = site.op == "call" and not site.via and not any(site.arguments())
    if not (site.op == "read" or bare_instance) or path is None:
        return Refusal("openai_module_escapes", rule="calls")
    # The function is kept and not its client, since the settings can still change.
    client = site.project.decide(Clients).for_call(site, False, {})
    new = client[0] if holds_accessor(site) else (OPENAI, f".{path}")
    return Rewrite(edit.replace(site.node, new), preamble(site), rule="calls")


def holds_accessor(site: Site) -> bool:
    """Whether the variables that held a class now hold the function that gives a client."""
    clients, survey = site.project.decide(Clients), site.project.decide(Survey)
    return clients.is_one_for_all and not (
        survey.call_settings or survey.dynamic or survey.is_mocked
    )


def _wrap(site: Site) -> Rewrite | Refusal:
    project, method = site.project, METHODS[f"{(site.symbol or '').removeprefix('openai.')}.create"]
    if method.resource.path == "images" and any(map(project.mentioning, _OTHER_IMAGE_METHODS)):
        return Refusal("openai_module_escapes", rule="calls")
    carriers = ["keywords"] if project.decide(Survey).settings_in_mappings else []
    clients = project.decide(Clients)
    source = code(
        _RESOURCE,
        client=clients.for_call(site, False, {}, carriers),
        async_client=clients.for_call(site, True, {}, carriers),
        convert=converter(project),
        call=call_helper(project),
    )
    wrapped = edit.replace(site.node, Helper("OpenAIResource", source), f'("{method.path}")')
    return Rewrite(wrapped, preamble(site), rule="calls", release=releases.for_calls(project))


def _mock_attribute(site: Site) -> Rewrite | Refusal | None:
    """`openai.ChatCompletion.create.assert_called_once()`, while a test has it patched."""
    parts = (site.symbol or "").split(".")
    method = method_for(".".join(parts[:3]))
    if method is None or site.op == "escape":
        return Rewrite() if method else None
    node = targets.method_node(site)
    if node is None or parent(node) is None:
        return None
    return targets.respell(site, node, method)
