"""Names of the old SDK inside strings: dynamic imports and the targets of patches.

Where tests mock a model, it becomes our small class, whose methods keep their names. The patch
then gets that class as its target, and the mock's chain and assertions stay as they are.
"""

from __future__ import annotations

import ast

from regraft.api import Project, Site, call_taking, edit, function_of, last_name, module_of, parent
from regraft_gemini import forms
from regraft_gemini.families import made_by, used_at
from regraft_gemini.names import CONSTRUCTORS, OLD, calls, short
from regraft_gemini.work import Held, Work

_CLASS = "GeminiModel"
_INSPECTS = ("assert_called_with", "assert_called_once_with", "assert_any_call", "call_args")


def rewrite_string(work: Work) -> None:
    site, name = work.site, short(work.site.symbol)
    if site.symbol == OLD and site.member in ("import_module", "find_spec"):
        work.add(edit.replace(site.node, '"google.genai"'))
    elif site.kind == "model":
        _check_requests(site, used_at(site).calls(*forms.MODEL_METHODS))
    elif site.kind == "chat":
        _check_requests(site, used_at(site).calls(*forms.SENDS))
    elif site.member not in ("patch", "patch.object"):
        raise Held("mock_unsupported")
    elif name == "configure":
        _patch_configure(work)
    elif site.symbol == OLD or (name or "").partition(".")[0] == CONSTRUCTORS[0]:
        _patch_class(work, (name or "").removeprefix(CONSTRUCTORS[0]))
    else:
        raise Held("mock_unsupported", f"`{name}` is replaced by a mock, and is no longer called")


def _patched(site: Site, *names: str) -> list[Site]:
    return [other for other in site.group.sites if calls(other, *names)]


def _module_name(project: Project, test: ast.AST, path: str) -> str:
    """How a test spells the module at `path`: as its imports and patches do, or else in full."""
    dotted = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    written: list[str] = []
    for node in ast.walk(module_of(test)):
        if isinstance(node, ast.Import):
            written += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            written += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            steps = node.value.split(".")
            written += [".".join(steps[:end]) for end in range(1, len(steps))]
    known = [name for name in written if f".{dotted}".endswith(f".{name}")]
    return max(known, key=len, default=dotted.removeprefix("src."))


def _retarget(work: Work, target: str) -> None:
    site = work.site
    call = call_taking(site.node)
    work.add(edit.replace(site.node, f'"{target}"'))
    if site.member == "patch.object" and call is not None:
        work.add(edit.remove_item(call.args[0]))
        if isinstance(call.func, ast.Attribute) and call.func.attr == "object":
            work.add(edit.replace(call.func, call.func.value))


def _patch_class(work: Work, method: str) -> None:
    site, project = work.site, work.project
    made = _patched(site, *CONSTRUCTORS) or [s for s in project.sites if calls(s, *CONSTRUCTORS)]
    named = [site.imports[0].path] if site.imports and site.imports[0].path != site.path else []
    made = [maker for maker in made if maker.path in named] or made
    paths = {maker.path for maker in made}
    if len(paths) != 1 or project.mentioning(_CLASS):
        raise Held("mock_unsupported", "the patched class is used in no module, or in several")
    through_module = not str(getattr(site.node, "value", "")).startswith(OLD)
    if not (method or through_module) and not all(function_of(maker.node) for maker in made):
        raise Held("mock_unsupported", "the model is made on import, before a patch could apply")
    others = [s for s in site.group.sites if s.symbol and s.op == "call" and s.makes]
    if site.symbol == OLD and any(s.makes not in ("model", "config") for s in others):
        raise Held("mock_unsupported", "the mock of the module stands in for more than a model")
    replaced = len(site.arguments().extra) > (2 if site.member == "patch.object" else 1)
    changed = any(map(forms.is_configured, made)) or any(m.arguments().named for m in made)
    if changed and not method and (replaced or _is_inspected(site, _mock_names(site))):
        raise Held("mock_unsupported", "the test depends on the old constructor's arguments")
    if replaced and site.symbol == OLD:
        raise Held("mock_unsupported")
    requests = [call for maker in made for call in made_by(maker).calls(*forms.MODEL_METHODS)]
    _check_requests(site, requests)
    work.joins += made
    _retarget(work, f"{_module_name(project, site.node, paths.pop())}.{_CLASS}{method}")


def _mock_names(site: Site) -> list[str]:
    return [ast.unparse(use.receiver) for use in site.consumers if use.receiver is not None]


def _is_inspected(site: Site, names: list[str]) -> bool:
    """Whether the test looks at the arguments that a mock with one of these names was given."""
    return any(
        isinstance(node, ast.Attribute)
        and node.attr.startswith(_INSPECTS)
        and (last_name(node.value) in (*names, CONSTRUCTORS[0]) or ast.unparse(node.value) in names)
        for node in ast.walk(module_of(site.node))
    )


def _check_requests(site: Site, requests: list[Site]) -> None:
    """The mock's chain stays, so the calls on it must stay too."""
    chats = [made_by(call) for call in requests if call.member == "start_chat"]
    for call in (*requests, *(send for chat in chats for send in chat.calls(*forms.SENDS))):
        named = call.arguments().named
        configs = (
            site.project.origins(named["generation_config"]) if "generation_config" in named else []
        )
        reshaped = named.keys() - {"generation_config", "contents", "content"} or any(
            origin.form == "old" for origin in configs
        )
        if forms.is_streamed(call) or (reshaped and _is_inspected(site, [call.member or ""])):
            message = "the mock answers, or checks, a call whose form changes"
            raise Held("mock_unsupported", message, cause=call.node)


def _patch_configure(work: Work) -> None:
    """The patch kept a real key out of the test. Patching the client does that now."""
    if any(use.op in ("read", "call", "index") for use in work.site.consumers):
        raise Held("mock_unsupported", "the test checks `configure`, which is no longer called")
    _retarget(work, "google.genai.Client")


def rewrite_mock_use(work: Work) -> None:
    """The mock of the whole module is now that of the class, so `sdk.GenerativeModel` is `sdk`."""
    site = work.site
    is_patcher = isinstance(site.node, ast.Call) and any(
        p.node in site.node.args for p in site.producers
    )
    if site.kind != "module mock" or site.op == "store" or (is_patcher and site.op != "call"):
        return
    if site.member != CONSTRUCTORS[0] or site.op not in ("read", "call") or site.receiver is None:
        raise Held("mock_unsupported")
    node = site.node if site.op == "read" else parent(site.receiver)
    work.add(edit.replace(node or site.node, site.receiver))
