"""Signs of a fake that the analysis did not reach. It would miss once the calls move."""

from __future__ import annotations

import ast
import re

from regraft.api import Project, ancestors, is_test, missed_patches, parent
from regraft_openai import names
from regraft_openai.mocks import patches
from regraft_openai.settings.survey import Survey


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
    spelt = {symbol.removeprefix("openai.") for symbol in called}
    owners = [f".{name}{end}" for name in resources for end in ",\"'"]
    for call, spelling in missed_patches(project, *modules, *classes, *spelt, *owners):
        if target.search(spelling):
            return call
    near = {path for word in spelt for path in project.mentioning(word)}
    for path in sorted(near.intersection(tests)):
        for node in ast.walk(project.module(path) or ast.Pass()):
            if _is_stray(project, node, called):
                return node
    return None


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
    return not outside and node not in project.decide(_known_mocks)


def _known_mocks(project: Project) -> set[ast.AST]:
    return {mock for patch in project.decide(patches.patches) for mock in patch.mocks}
