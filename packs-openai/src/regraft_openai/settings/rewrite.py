"""Module settings, where they are set and where they are read back.

Assigning a removed setting raises nothing, so one that is left behind fails silently.
"""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Edit,
    Refusal,
    Rewrite,
    Site,
    code,
    edit,
    function_of,
    joined,
    parent,
    statement_of,
)
from regraft_openai import names
from regraft_openai.settings.preamble import environment_preamble
from regraft_openai.settings.replies import hook_arguments
from regraft_openai.settings.survey import NOT_AZURE, Survey
from regraft_openai.syntax import (
    OPENAI,
    assigned_value,
    is_conditional,
    is_none,
    is_text,
    may_be_empty,
    text_of,
)

_DEFAULT_BASE = "https://api.openai.com/v1"
_WITHOUT_EFFECT = ("verify_ssl_certs", "ca_bundle_path", "enable_telemetry")
_UNCHANGED = ("api_key", "organization", "api_type", "api_version")


def rewrite(site: Site) -> Rewrite | Refusal:
    setting = names.head(site.symbol or "")
    if site.op == "escape" or (site.op == "probe" and setting in _UNCHANGED):
        return Rewrite()
    if site.op == "read":
        return _read(site, setting)
    value = _written_value(site)
    if setting == "api_base" and value is None and isinstance(statement_of(site.node), ast.Assign):
        # `a = openai.api_base = url`: the other targets keep the URL as it is.
        slash = code('${openai}.base_url = str(${openai}.base_url).rstrip("/") + "/"')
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
    if setting in ("api_key_path", "proxy"):
        if assigned_value(site.node) is None:
            return Refusal("openai_setting")
        return _key_file(site, value) if setting == "api_key_path" else _proxy(site, value)
    writers = {"api_key": _key, "api_base": _base, "api_type": _type}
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


def _key(site: Site, value: ast.expr) -> list[Edit]:
    survey = site.project.decide(Survey)
    if survey.mode == "azure" and survey.uses_token:
        return [_renamed(site, "azure_ad_token")]
    if survey.reads("api_key") or names.uses_new_api(site.project, site.path):
        return []
    # The old library sent an empty key, which suits a local server. The new one refuses to.
    # With no other endpoint and no handler for the refusal, it is just a blank to fill in.
    local = survey.writes("api_base") or survey.keeps_variable("OPENAI_API_BASE", "api_base")
    if text_of(value) == "" and (local or survey.error_files):
        return [edit.replace(value, '"EMPTY"')]
    if local and may_be_empty(site.project, value) and not is_conditional(site.node):
        return [] if isinstance(value, ast.BoolOp) else [edit.replace(value, value, ' or "EMPTY"')]
    return []


def _base(site: Site, value: ast.expr) -> list[Edit]:
    project = site.project
    if project.decide(Survey).mode == "azure":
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
    # `str` keeps a None from selecting the default endpoint: the call fails, as it did.
    text = value if is_text(project, value) else ("str(", value, ")")
    return [*edits, edit.replace(value, text, '.rstrip("/") + "/"')]


def _type(site: Site, value: ast.expr) -> list[Edit]:
    survey = site.project.decide(Survey)
    if survey.mode != "azure":
        unread = text_of(value) in NOT_AZURE[:1] and not survey.reads("api_type")
        return [edit.replace(value, '"openai"')] if unread else []
    edits = [] if survey.written_text(site) == "azure" else [edit.replace(value, '"azure"')]
    if not survey.writes("api_key") and not names.uses_new_api(site.project, site.path):
        key = '${openai}.api_key = ${os}.environ.get("OPENAI_API_KEY")'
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
    lazy = fixed and len(survey.writes("api_key_path")) == 1
    lazy = lazy and not any(project.runs_before(call.node, site.node) for call in survey.calls)
    key = f"${{openai}}.api_key = {'lambda: ' * lazy}${{pathlib.Path}}($path).read_text().strip()"
    new = code(key, path=value)
    if not text_of(value):
        name = project.fresh_name("key_path", site.node)
        new = code(f"if $path := $value:\n    {key}", path=name, value=value)
    return Rewrite(edit.replace(statement, new), warnings=["openai_key_read_once"] * (not lazy))


def _proxy(site: Site, value: ast.expr) -> Rewrite | Refusal:
    project, statement = site.project, statement_of(site.node)
    hooks = hook_arguments(project)

    def set_client(*arguments: Code) -> Code:
        template = "${openai}.http_client = ${openai}.DefaultHttpxClient($arguments)"
        return code(template, arguments=joined([*arguments, *hooks]))

    if is_none(value):
        return Rewrite(
            edit.replace(statement, set_client()) if hooks else _renamed(site, "http_client")
        )
    if text_of(value):
        return Rewrite(edit.replace(statement, set_client(("proxy=", value))))
    name = project.fresh_name("proxy", site.node)
    url: Code = name
    forms = {origin.form for origin in project.origins(value) if not origin.is_none}
    if forms == {"dict"}:
        url = f'{name}.get("https") or {name}.get("http")'
    elif "dict" in forms or "unknown" in forms:
        url = f'{name}.get("https") if isinstance({name}, dict) else {name}'
    client = set_client(("proxy=", url))
    return Rewrite(edit.replace(statement, f"if {name} := ", value, ":\n    ", client))


def _read(site: Site, setting: str) -> Rewrite | Refusal:
    survey, node = site.project.decide(Survey), site.node
    if setting not in (*_UNCHANGED, "api_base"):
        return Refusal("openai_setting")
    if setting == "api_base":
        if survey.mode == "azure":
            return Rewrite(edit.replace(node, OPENAI, ".azure_endpoint"))
        known = survey.is_set_before(setting, site)
        url = (OPENAI, ".base_url", "" if known else f' or "{_DEFAULT_BASE}"')
        return Rewrite(edit.replace(node, "str(", url, ').rstrip("/")'), environment_preamble(site))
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
    return bool(texts & {"OPENAI_API_KEY", "OPENAI_ORGANIZATION", "open_ai"})
