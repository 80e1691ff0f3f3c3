"""What the HTTP client must be given: a proxy, a company's certificates, a check of replies."""

from __future__ import annotations

import ast
import re

from regraft.api import Code, Helper, Project, code, is_test, joined
from regraft_openai.calls.methods import method_for
from regraft_openai.settings.replies import hook_arguments
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import OPENAI, assigned_value, text_of

_BUNDLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
# httpx has taken `proxy` since 0.26, and these hold it below that.
_OLD_HTTPX = r"""(?ix) python.telegram.bot (\[[^]]*\])? \W{1,8} 20\.[0-7]\b
    | googletrans \W{1,8} (3\.|4\.0\.0)"""
_MANIFESTS = ("*requirements*.txt", "pyproject.toml", "Pipfile", "setup.py", "setup.cfg")


def http_client(project: Project, is_async: bool, proxy: Code | None) -> Code | None:
    arguments = hook_arguments(project, is_async)
    # The old library's async calls did not go through `requests`, which read these.
    if not is_async and (bundles := project.decide(certificate_variables)):
        reads = [code(f'${{os}}.environ.get("{name}")') for name in bundles]
        arguments.append(("verify=", joined([*reads, "True"], " or ")))
    flavour = "Async" if is_async else ""
    if proxy and project.decide(_has_old_httpx):
        given = joined([("proxies=", proxy), *arguments])
        return code(f"${{httpx}}.{flavour}Client($given)", given=given)
    arguments[:0] = [("proxy=", proxy)] if proxy else []
    return (OPENAI, f".Default{flavour}HttpxClient(", joined(arguments), ")") if arguments else None


def certificate_variables(project: Project) -> list[str]:
    survey = project.decide(Survey)
    named = survey.mentions("_CA_BUNDLE", "_CA_BUNDLE")
    return [name for name in _BUNDLES if named and survey.mentions(rf"\b{name}\b", name)]


def _has_old_httpx(project: Project) -> bool:
    texts = project.other_files(*_MANIFESTS).values()
    lines = (line for text in texts for line in text.splitlines() if ">" not in line)
    return any(re.search(_OLD_HTTPX, line) for line in lines)


def proxy_url(project: Project, value: ast.AST, spelt: Code) -> Code:
    """The one URL that `spelt` stands for. The old setting could be a dict by scheme."""
    forms = {origin.form for origin in project.origins(value) if not origin.is_none}
    if isinstance(value, ast.Dict):
        return code('$p.get("https") or $p.get("http")', p=spelt)
    if forms & {"dict", "unknown"}:
        return code('$p.get("https") or $p.get("http") if isinstance($p, dict) else $p', p=spelt)
    return spelt


def kept_proxy(project: Project) -> Code | None:
    """Where the proxy is kept, if anything but the module's own client needs it."""
    survey = project.decide(Survey)
    uses = survey.writes("proxy") + survey.reads("proxy")
    methods = (method_for(site.symbol) for site in (*survey.calls, *survey.values))
    is_async = survey.holds_resources or any(method and method.is_async for method in methods)
    if not uses or not (is_async or survey.reads("proxy") or project.decide(certificate_variables)):
        return None
    home = min([*survey.calls, *uses], key=lambda use: (is_test(use.path), use not in uses))
    source = code("openai_settings = ${types.SimpleNamespace}(proxy=None)\n")
    return Helper("openai_settings", source, home.node, native=True), ".proxy"


def current_proxy(project: Project) -> Code | None:
    """The URL of the kept proxy, or None if there is none."""
    kept = project.decide(kept_proxy)
    values = [assigned_value(write.node) for write in project.decide(Survey).writes("proxy")]
    if kept is None or not values:
        return None
    if all(isinstance(v, ast.Dict) and "https" in map(text_of, v.keys) for v in values):
        return code('$p and $p["https"]', p=kept)
    if any(not v or proxy_url(project, v, kept) is not kept for v in values):
        template = '$p.get("https") or $p.get("http") if isinstance($p, dict) else $p or None'
        return code(template, p=kept)
    return kept if all(map(text_of, values)) else (kept, " or None")
