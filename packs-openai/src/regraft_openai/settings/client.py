"""The client that a call goes through: the module's own, unless that cannot serve."""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence

from regraft.api import Code, Helper, Project, Refusal, code, joined
from regraft_openai.settings.replies import hook_arguments, needs_check
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import OPENAI, assigned_value, is_text

_NEW_NAMES = {"api_key": "api_key", "api_base": "base_url", "organization": "organization"}
_PLAIN = '''\
def $name($parameters) -> ${openai}.$cls:
    """A client for one request, with the module's current settings."""
    return ${openai}.$cls(
        api_key=$api_key,
        base_url=$api_base,
$common
    )
'''
_ROUTED = '''\
def $name($parameters) -> ${openai}.$cls:
    """A client for one request. The module's own would keep its first endpoint for ever."""
    api_type = ($api_type or "").lower()
    api_key = $api_key
    base_url = $api_base
    options: ${typing.Dict}[str, ${typing.Any}] = dict(
$common
    )
    if not api_type.startswith("azure"):
        return ${openai}.$cls(api_key=api_key, base_url=base_url, **options)
    options["api_key" if api_type == "azure" else "azure_ad_token"] = api_key
    api_version = $api_version or "2023-05-15"
    return ${openai}.$azure(azure_endpoint=str(base_url), api_version=api_version, **options)
'''


def client_for(
    project: Project, is_async: bool, settings: Mapping[str, ast.expr], mappings: Sequence[Code]
) -> tuple[Code, ...] | Refusal:
    """`settings` are the call's own, and `mappings` may hold more of them."""
    survey = project.decide(Survey)
    if not (is_async or settings or mappings or survey.mode == "routed"):
        return (OPENAI,)
    simple = survey.mode == "plain" and not (
        survey.writes("api_key_path") or survey.writes("proxy")
    )
    if simple and not is_async and not mappings:
        return _inline(project, settings)
    accessor = _accessor(project, is_async)
    if isinstance(accessor, Refusal):
        return accessor
    given: list[Code] = [(f"{name}=", value) for name, value in settings.items()]
    return accessor, "(", joined([*given, *(("**", mapping) for mapping in mappings)]), ")"


def _inline(project: Project, settings: Mapping[str, ast.expr]) -> tuple[Code, ...]:
    survey = project.decide(Survey)
    arguments: list[Code] = []
    for old, new in _NEW_NAMES.items():
        variable = f"OPENAI_{old.upper()}"
        is_set = survey.writes(old) or (old != "api_key" and survey.keeps_variable(variable, old))
        choices: list[Code] = [settings[old]] if old in settings else []
        if is_set and not (choices and is_text(project, settings[old])):
            choices.append((OPENAI, f".{new}"))
        if choices:
            arguments.append((f"{new}=", joined(choices, " or ")))
    arguments += ["max_retries=0"] if survey.handles_failures else []
    arguments += [("http_client=", OPENAI, ".http_client")] if project.decide(needs_check) else []
    return OPENAI, ".OpenAI(", joined(arguments), ")"


def _accessor(project: Project, is_async: bool) -> Helper | Refusal:
    survey = project.decide(Survey)
    takes_settings = bool(survey.own_client) or (survey.settings_in_mappings and survey.has_values)

    def setting(old: str, new: str) -> tuple[Code, ...]:
        return f'settings.get("{old}") or ' if takes_settings else "", OPENAI, f".{new}"

    key = setting("api_key", "api_key")
    if survey.writes("api_key_path") or survey.keeps_variable(
        "OPENAI_API_KEY_PATH", "api_key_path"
    ):
        current = "(${openai}.api_key() if callable(${openai}.api_key) else ${openai}.api_key)"
        key = (key[0], code(current))
    # A client cannot be built without a key, and a test that fakes the calls need not have one.
    faked = survey.is_faked
    if faked or survey.mode == "routed":
        default = ', "unset"' if faked else ""
        key = (key, code(' or ${os}.environ.get("OPENAI_API_KEY"$default)', default=default))
    common: list[Code] = [
        ("organization=", setting("organization", "organization"), ","),
        ("max_retries=", OPENAI, ".max_retries,"),
    ]
    transport = _http_client(project, is_async)
    if isinstance(transport, Refusal):
        return transport
    common += [("http_client=", transport, ",")] if transport else []
    if is_async:
        common.append("# A connection that is kept open would outlive its event loop.")
        common.append('default_headers={"Connection": "close"},')
    prefix = "Async" if is_async else ""
    name = "async_openai_client" if is_async else "openai_client"
    source = code(
        _ROUTED if survey.mode == "routed" else _PLAIN,
        name=name,
        parameters=code("**settings: ${typing.Any}") if takes_settings else "",
        cls=f"{prefix}OpenAI",
        azure=f"{prefix}AzureOpenAI",
        api_key=key,
        api_base=setting("api_base", "base_url"),
        api_type=setting("api_type", "api_type"),
        api_version=setting("api_version", "api_version"),
        common=joined((("        ", line) for line in common), "\n"),
    )
    return Helper(name, source, native=True)


def _http_client(project: Project, is_async: bool) -> Code | Refusal | None:
    proxies, arguments = project.decide(Survey).writes("proxy"), hook_arguments(project, is_async)
    if not (proxies or arguments):
        return None
    if not is_async:
        return OPENAI, ".http_client"
    if proxies:
        proxy = assigned_value(proxies[0].node)
        url = project.constant(proxy) if proxy and len(proxies) == 1 else None
        if url is None:
            advice = "Pass `http_client=openai.DefaultAsyncHttpxClient(proxy=...)` to AsyncOpenAI."
            message = "An async client cannot share the module's proxy."
            return Refusal("openai_setting", message, advice, proxies[0].node, "async")
        arguments.insert(0, f"proxy={project.text(url)}")
    return OPENAI, ".DefaultAsyncHttpxClient(", joined(arguments), ")"
