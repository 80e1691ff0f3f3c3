"""Translates keywords when the program runs, for mappings that cannot be followed."""

from __future__ import annotations

from regraft.api import Helper, Project, code
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import ANY

_SOURCE = '''\
def call_openai(method: ${typing.Callable}[..., $any], *args: $any, **keywords: $any) -> $any:
    """Call `method` with keywords that may be named as openai 0.x named them."""
    if engine := keywords.pop("engine", keywords.pop("deployment_id", None)):
        keywords["model"] = engine
    keywords.pop("timeout", None)  # It only limited how long to wait for a model to load.
    if timeout := keywords.pop("request_timeout", None):
        keywords["timeout"] = timeout
    headers = dict(keywords.pop("headers", None) or {})
    if request_id := keywords.pop("request_id", None):
        headers["X-Request-Id"] = request_id
$settings
    if headers:
        keywords["extra_headers"] = headers
    known = ${inspect}.signature(method).parameters
    if "extra_body" in known and (unknown := [name for name in keywords if name not in known]):
        keywords["extra_body"] = {name: keywords.pop(name) for name in unknown}
    return method(*args, **keywords)
'''
_AS_HEADERS = """\
    if key := keywords.pop("api_key", None):
        headers["Authorization"] = f"Bearer {key}"
    if organization := keywords.pop("organization", None):
        headers["OpenAI-Organization"] = organization
    if any([keywords.pop(name, None) for name in ("api_base", "api_type", "api_version")]):
        raise TypeError("another endpoint needs a client of its own")"""
_IN_CLIENT = """\
    for name in ("api_key", "api_base", "api_type", "api_version", "organization"):
        keywords.pop(name, None)  # The client has them."""


def call_helper(project: Project) -> Helper:
    settings = _IN_CLIENT if project.decide(Survey).settings_in_mappings else _AS_HEADERS
    return Helper("call_openai", code(_SOURCE, settings=settings, any=ANY))
