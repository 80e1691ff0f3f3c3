"""Sends each use to the module for its part of the API.

Source: https://github.com/openai/openai-python/discussions/742
"""

from __future__ import annotations

from regraft.api import Kind, Reference, Refusal, Rewrite, Site, Symbol, Use, hookimpl
from regraft_openai import embeddings, names, package
from regraft_openai.calls import rewrite as calls
from regraft_openai.calls.methods import method_for
from regraft_openai.calls.values import resource_path
from regraft_openai.errors import attributes, references
from regraft_openai.mocks import targets
from regraft_openai.results import constructed, shapes
from regraft_openai.results import rewrite as results
from regraft_openai.settings import computed
from regraft_openai.settings import rewrite as settings
from regraft_openai.settings.survey import Survey

RULES = (references, attributes)


@hookimpl
def match(ref: Reference) -> Symbol | None:
    if ref.name.partition(".")[0] != "openai":
        return None
    name = names.canonical(ref.name)
    if ref.how == "star" and not names.is_star_export(name):
        return None
    return Symbol(name, plain=names.area(name) in ("setting", "new"))


@hookimpl
def bind(use: Use) -> Kind | Symbol | None:
    if use.op == "call" and use.symbol and resource_path(use.symbol):
        return Symbol(use.symbol)  # `openai.Completion()` was used just like its class.
    name = _made_by_symbol(use, use.symbol) if use.symbol else _made_by_value(use, use.kind or "")
    return Kind(name) if name else None


def _made_by_symbol(use: Use, symbol: str) -> str | None:
    if use.op == "catch" and names.area(symbol) == "error":
        return attributes.KIND
    if use.op != "call":
        return None
    method = method_for(symbol)
    return method.result if method else constructed.KIND if symbol in constructed.MAKERS else None


def _made_by_value(use: Use, kind: str) -> str | None:
    if kind == attributes.KIND:
        return shapes.JSON if (use.op, use.member) == ("read", "error") else None
    return shapes.produced(kind, use.op, use.member) if shapes.is_result(kind) else None


@hookimpl
def rewrite_call(site: Site) -> Rewrite | Refusal | None:
    if site.symbol is None:
        if site.kind == attributes.KIND:
            return None
        return results.rewrite(site) if shapes.is_result(site.kind) else Rewrite()
    area = names.area(site.symbol)
    if names.head(site.symbol) == "__dict__" and site.project.decide(Survey).calls:
        return Refusal("openai_module_escapes", rule="calls")
    if area == "new":
        return package.version_check(site)
    if not names.is_old(site):
        return Rewrite()
    if site.op == "import":
        return package.rewrite_import(site)
    if site.op == "string" or (site.op == "write" and area == "resource"):
        return targets.rewrite(site)
    if area == "setting":
        return settings.rewrite(site)
    if area == "module" or site.op == "probe":
        return computed.rewrite(site) or package.rewrite_use(site)
    if area == "resource":
        return calls.rewrite(site)
    if area == "error":
        return None if site.op != "escape" else Rewrite()
    if area == "object":
        return constructed.rewrite(site)
    return embeddings.rewrite(site) if area == "embeddings" else package.removed(site)
