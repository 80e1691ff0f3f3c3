"""Which names are old, what each use produces, and the order in which the rules are asked."""

from __future__ import annotations

from regraft.api import Kind, Reference, Symbol, Use, hookimpl
from regraft_openai import names
from regraft_openai.errors import attributes, references, requests
from regraft_openai.mocks import targets
from regraft_openai.rules import calls, embeddings, package, removed, results, settings, values

RULES = (
    package,
    targets,
    settings,
    references,
    attributes,
    calls,
    values,
    results,
    embeddings,
    removed,
    requests,
)


@hookimpl
def match(ref: Reference) -> Symbol | None:
    name = names.canonical(ref.name)
    if name.partition(".")[0] != "openai" or (ref.how == "star" and not names.is_star_export(name)):
        return None
    return Symbol(name, plain=names.area(name) in ("setting", "new"))


@hookimpl
def bind(use: Use) -> Kind | Symbol | None:
    """The tables answer for the methods and their results."""
    if use.op == "call" and use.symbol and names.resource_path(use.symbol):
        return Symbol(use.symbol)  # `openai.Completion()` was used just like its class.
    if use.op == "call" and use.symbol in names.BUILDERS:
        return Kind(names.BUILT)
    if use.op == "catch" and use.symbol and names.area(use.symbol) == "error":
        return Kind(attributes.KIND)
    is_body = (use.op, use.kind, use.member) == ("read", attributes.KIND, "error")
    return Kind("json") if is_body else None
