"""Signs of a fake that the analysis did not reach. It would miss once the calls move."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, ancestors, last_name, parent
from regraft_openai import names
from regraft_openai.mocks import patches
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import is_test, text_of

_PATCHERS = ("patch", "object", "multiple", "setattr")


def unfollowed_fake(project: Project) -> ast.AST | None:
    tests = [path for path in project.paths if is_test(path)]
    if not tests:
        return None
    called = {call.symbol or "" for call in project.decide(Survey).calls}
    resources = {names.head(symbol) for symbol in called}
    imported = [
        (site.symbol, site.node.asname or site.node.name)
        for site in project.sites
        if isinstance(site.node, ast.alias)
    ]
    modules = {"openai", *(name for symbol, name in imported if symbol == "openai")}
    classes = {name for symbol, name in imported if symbol in {f"openai.{r}" for r in resources}}
    below = rf"(\.api_base|(\.api_resources[.\w]*)?\.({'|'.join(resources)})(\.\w+)?)?"
    spellings = [re.escape(name) + below for name in modules]
    spellings += [rf"(?<=\.){re.escape(name)}(\.\w+)?" for name in classes]
    target = re.compile(rf"(^|\.)({'|'.join(spellings)})$")
    near = {path for word in modules | resources for path in project.mentioning(word)}
    for path in near and sorted(near.intersection(tests)):
        for node in ast.walk(project.module(path) or ast.Pass()):
            if _is_hidden_patch(project, node, target) or _is_stray(project, node, called):
                return node
    return None


def _is_hidden_patch(project: Project, call: ast.AST, target: re.Pattern[str]) -> bool:
    """A target that is built, kept in a variable, or set on a module that we don't know."""
    if not isinstance(call, ast.Call) or last_name(call.func) not in _PATCHERS or not call.args:
        return False
    how, first = last_name(call.func), call.args[0]
    if how != "multiple" and any(map(project.sites_at, (call, *call.args[:2]))):
        return False
    text = _spelling(project, first)
    if how == "multiple":
        return any(target.search(f"{text}.{keyword.arg}") for keyword in call.keywords)
    if (how == "object" and len(call.args) > 1) or (how == "setattr" and len(call.args) > 2):
        return bool(target.search(f"{ast.unparse(first)}.{_spelling(project, call.args[1])}"))
    own_module = text.replace(".", "/") + ".py"
    return bool(target.search(text)) and not any(p.endswith(own_module) for p in project.paths)


def _spelling(project: Project, node: ast.AST, depth: int = 0) -> str:
    """The text of a target, with `_` for each part that is not known."""
    if isinstance(node, ast.JoinedStr):
        return "".join(_spelling(project, part, depth) for part in node.values)
    if isinstance(node, ast.FormattedValue):
        return _spelling(project, node.value, depth)
    if isinstance(node, ast.BinOp):
        left, right = (_spelling(project, side, depth) for side in (node.left, node.right))
        return left.replace("%s", "_") if isinstance(node.op, ast.Mod) else left + right
    if isinstance(node, ast.Call) and last_name(node.func) == "format":
        return _spelling(project, getattr(node.func, "value", node), depth).replace("{}", "_")
    if (text := text_of(node)) is not None:
        return text
    made = project.origins(node)[0].node
    return "_" if made is node or depth > 3 else _spelling(project, made, depth + 1)


def _is_stray(project: Project, node: ast.AST, called: set[str]) -> bool:
    """`fake.ChatCompletion.create`, where `fake` is not known to stand for the module."""
    if not isinstance(node, ast.Attribute) or not isinstance(node.value, ast.Attribute):
        return False
    if f"openai.{node.value.attr}.{node.attr}" not in called:
        return False
    chain: list[ast.AST] = [node.value, node]
    chain += [above for above in ancestors(node) if isinstance(above, (ast.Attribute, ast.Call))]
    if any(site.symbol for link in chain for site in project.sites_at(link)):
        return False
    outside = project.name(node) and isinstance(parent(node), ast.Call)
    return not outside and not any(node in patch.mocks for patch in project.decide(patches.patches))
