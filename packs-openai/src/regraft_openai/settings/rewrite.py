"""Module settings, where they are set and where they are read back.

Assigning a removed setting raises nothing, so one that is left behind fails silently.
"""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Code,
    Edit,
    Refusal,
    Rewrite,
    Site,
    code,
    edit,
    function_of,
    parent,
    statement_of,
)
from regraft_openai import names, releases
from regraft_openai.settings import transport
from regraft_openai.settings.client import Clients
from regraft_openai.settings.keys import Keys
from regraft_openai.settings.preamble import environment_preamble
from regraft_openai.settings.survey import NOT_AZURE, Survey
from regraft_openai.settings.timing import Timing
from regraft_openai.syntax import (
    OPENAI,
    assigned_value,
    is_guarded,
    is_none,
    is_text,
    text_of,
)

_BASE_OR_DEFAULT = (
    '${openai}.base_url or ${os}.environ.get("OPENAI_BASE_URL", "https://api.openai.com/v1")'
)
_WITHOUT_EFFECT = ("verify_ssl_certs", "ca_bundle_path", "enable_telemetry")
_UNCHANGED = ("api_key", "organization", "api_type", "api_version")


def rewrite(site: Site) -> Rewrite | Refusal:
    setting = names.head(site.symbol or "")
    if site.op == "escape" or (site.op == "probe" and setting in _UNCHANGED):
        return Rewrite()
    if setting == "proxy":
        return _proxy(site)
    if site.op == "read":
        return _read(site, setting)
    value = _written_value(site)
    if setting == "api_base" and value is None and isinstance(statement_of(site.node), ast.Assign):
        # `a = openai.api_base = url`: the other targets keep the URL as it is.
        slash = code('${openai}.base_url = str(${openai}.base_url) + "/"')
        return Rewrite(_renamed(site, "base_url"), edit.insert_after(site.node, slash))
    if site.op != "write" or value is None:
        simple = setting in ("api_key", "organization", "api_version") and site.op == "write"
        azure = site.project.decide(Survey).mode
        unchanged = simple or (setting == "api_type" and azure == "routed")
        return Rewrite() if unchanged else Refusal("openai_setting")
    if setting in (*_WITHOUT_EFFECT, "log", "debug"):
        if assigned_value(site.node) is None:
            return Refusal("openai_setting")
        logged = setting in ("log", "debug") and getattr(value, "value", True)
        return Rewrite(edit.remove_statement(site.node), warnings=["openai_logging"] * bool(logged))
    if setting == "api_key_path":
        return _key_file(site, value) if assigned_value(site.node) else Refusal("openai_setting")
    if setting == "api_key":
        return _key(site, value)
    writers = {"api_base": _base, "api_type": _type}
    return Rewrite(writers[setting](site, value) if setting in writers else None)


def _written_value(site: Site) -> ast.expr | None:
    node, above = site.node, site.parent
    if isinstance(node, ast.Call):
        return node.args[2] if len(node.args) == 3 else None
    statement = statement_of(node)
    if isinstance(above, ast.Tuple) and isinstance(statement, ast.Assign):
        values = statement.value.elts if isinstance(statement.value, ast.Tuple) else []
        paired = statement.targets == [above] and len(values) == len(above.elts)
        return values[above.elts.index(node)] if paired else None  # type: ignore[arg-type]
    return assigned_value(node)


def _renamed(site: Site, name: str) -> Edit:
    if isinstance(site.node, ast.Call):
        return edit.replace(site.node.args[1], f'"{name}"')
    return edit.rename_member(site.node, name)


def _key(site: Site, value: ast.expr) -> Rewrite:
    survey = site.project.decide(Survey)
    if survey.mode == "azure" and survey.uses_token:
        return Rewrite(_renamed(site, "azure_ad_token"))
    placeholder = site.project.decide(Keys).placeholder(site, value)
    if placeholder is None or (is_none(value) and placeholder != '""'):
        return Rewrite()
    new = placeholder if isinstance(value, ast.Constant) else (value, " or ", placeholder)
    # 1.x sends an empty key, where later releases take it for a missing one.
    return Rewrite(
        edit.replace(value, new), release=releases.SECOND if placeholder == '""' else None
    )


def _base(site: Site, value: ast.expr) -> list[Edit]:
    project = site.project
    if project.decide(Survey).is_for_azure(site):
        return [_renamed(site, "azure_endpoint")]
    edits = [_renamed(site, "base_url")]
    known = text_of(project.constant(value))
    if known is not None and known.endswith("/"):
        return edits
    written = project.text(value)
    last = value.values[-1] if isinstance(value, ast.JoinedStr) and value.values else value
    if (ending := text_of(last)) and written[-1] in "\"'" and written[-2] != written[-1]:
        end = project.span(value)[1] - 1
        return edits + [edit.replace_text(value, end, end, "/")] * (not ending.endswith("/"))
    # The old library put a slash between the two parts, whatever the first one ended with.
    if any(other.op == "read" for other in _within(site, value)):
        return [*edits, edit.replace(value, value, '.rstrip("/") + "/"')]
    if is_text(project, value) or is_guarded(value) or _ends_in_text(value):
        return [*edits, edit.replace(value, value, ' + "/"')]
    # Formatting keeps a None from selecting the default endpoint: the call fails, as it did.
    if re.fullmatch(r"[\w.]+", written):
        return [*edits, edit.replace(value, f'f"{{{written}}}/"')]
    return [*edits, edit.replace(value, "str(", value, ') + "/"')]


def _ends_in_text(value: ast.expr) -> bool:
    return isinstance(value, ast.BoolOp) and bool(text_of(value.values[-1]))


def _within(site: Site, value: ast.AST) -> list[Site]:
    """The uses of a site's setting inside an expression."""
    found = (other for node in ast.walk(value) for other in site.project.sites_at(node))
    return [other for other in found if other.symbol == site.symbol]


def _type(site: Site, value: ast.expr) -> list[Edit]:
    survey = site.project.decide(Survey)
    if not survey.is_for_azure(site):
        unread = text_of(value) in NOT_AZURE[:1] and not survey.reads("api_type")
        return [edit.replace(value, '"openai"')] if unread else []
    edits = [] if survey.written_text(site) == "azure" else [edit.replace(value, '"azure"')]
    has_key = survey.is_set_beside("api_key", site) or survey.is_set_before("api_key", site)
    has_key = has_key or (survey.is_one_azure_resource and bool(survey.writes("api_key")))
    if not has_key and not names.uses_new_api(site.project, site.path):
        key = '${openai}.api_key = ${openai}.api_key or ${os}.environ.get("OPENAI_API_KEY")'
        edits.append(edit.insert_after(site.node, code(key)))
    return edits


def _key_file(site: Site, value: ast.expr) -> Rewrite | Refusal:
    project, statement = site.project, statement_of(site.node)
    if is_none(value):
        return Rewrite(edit.remove_statement(site.node))
    for write in project.decide(Survey).writes("api_key"):
        if project.runs_before(site.node, write.node):
            message = "The key file outranked `api_key`, which is set after it."
            advice = "Keep one of the two."
            return Refusal("openai_setting", message, advice, write.node)
    # The module client notices a callable key only if it is there before the first call.
    survey = project.decide(Survey)
    fixed = text_of(value) is not None or function_of(site.node) is None
    fixed = fixed or project.decide(Timing).started_by(site.node) is not None
    lazy = fixed and len(survey.writes("api_key_path")) == 1
    lazy = lazy and not any(project.runs_before(call.node, site.node) for call in survey.calls)
    key = f"${{openai}}.api_key = {'lambda: ' * lazy}${{pathlib.Path}}($path).read_text().strip()"
    new = code(key, path=value)
    if not text_of(value):
        name = project.fresh_name("key_path", site.node)
        new = code(f"if $path := $value:\n    {key}", path=name, value=value)
    return Rewrite(edit.replace(statement, new), warnings=["openai_key_read_once"] * (not lazy))


def _proxy(site: Site) -> Rewrite | Refusal:
    project, value = site.project, assigned_value(site.node)
    kept = project.decide(transport.kept_proxy)
    if kept and site.op == "read" and isinstance(site.node, ast.Attribute):
        return Rewrite(edit.replace(site.node, kept))
    if site.op != "write" or value is None:
        return Refusal("openai_setting")

    def set_client(proxy: Code | None) -> Code:
        return OPENAI, ".http_client = ", transport.http_client(project, False, proxy) or "None"

    if kept:
        shared = set_client(project.decide(transport.current_proxy))
        needed = project.decide(Clients).uses_module_client
        return Rewrite(
            edit.replace(site.node, kept), edit.insert_after(site.node, shared) if needed else None
        )
    statement = statement_of(site.node)
    if is_none(value) or text_of(value):
        return Rewrite(edit.replace(statement, set_client(None if is_none(value) else value)))
    name = project.fresh_name("proxy", site.node)
    client = set_client(transport.proxy_url(project, value, name))
    return Rewrite(edit.replace(statement, f"if {name} := ", value, ":\n    ", client))


def _read_base(site: Site) -> Rewrite:
    survey, node = site.project.decide(Survey), site.node
    if survey.mode == "azure":
        return Rewrite(edit.replace(node, OPENAI, ".azure_endpoint"))
    url: Code = (OPENAI, ".base_url")
    if not survey.is_set_before("api_base", site):
        url = code(_BASE_OR_DEFAULT)
    targets = getattr(statement_of(node), "targets", [None])
    put_back = any(other.symbol == site.symbol for other in site.project.sites_at(targets[0]))
    new = url if put_back else ("str(", url, ').rstrip("/")')
    return Rewrite(edit.replace(node, new), environment_preamble(site))


def _read(site: Site, setting: str) -> Rewrite | Refusal:
    survey, node = site.project.decide(Survey), site.node
    if setting not in (*_UNCHANGED, "api_base"):
        return Refusal("openai_setting")
    if setting == "api_base":
        return _read_base(site)
    # The old library filled these in on import. The new one leaves them None until a call.
    if survey.is_set_before(setting, site) or _has_fallback(site):
        return Rewrite()
    if setting == "api_key":
        fallback = code('${os}.environ.get("OPENAI_API_KEY")')
        return Rewrite(edit.replace(node, node, " or ", fallback))
    if setting == "api_type":
        others = getattr(site.parent, "comparators", [None])
        if "azure" in (text_of(others[0]) or ""):
            return Rewrite()
        if survey.mode == "plain" and not survey.writes(setting):
            return Rewrite(edit.replace(node, '"open_ai"'))
        return Rewrite(edit.replace(node, node, ' or "open_ai"'))
    return Rewrite(environment_preamble(site))


def _has_fallback(site: Site) -> bool:
    above = parent(site.node)
    if not isinstance(above, ast.BoolOp) or not isinstance(above.op, ast.Or):
        return False
    texts = {text_of(node) for node in ast.walk(above)}
    texts |= {text_of(site.project.constant(above.values[-1]))}
    return bool(texts & {"OPENAI_API_KEY", "OPENAI_ORGANIZATION", "open_ai"})
