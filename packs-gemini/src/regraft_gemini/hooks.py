"""Which names are old, what each use produces, and the order in which the rules are asked."""

from __future__ import annotations

from regraft.api import Kind, Reference, Symbol, Use, hookimpl
from regraft_gemini.names import CLASS_KINDS, ENUMS, PROTOS, SHAPES, TABLES, action, new_type, short
from regraft_gemini.rules import (
    chats,
    client,
    embeddings,
    enums,
    errors,
    fields,
    foreign,
    mocks,
    models,
    passing,
    requests,
    resources,
    streams,
    symbols,
    text,
)

# Those for particular uses come first. `symbols` takes any other name, and `passing` the rest.
RULES = (
    *(errors, foreign, mocks, client, resources, embeddings, models, requests, chats),
    *(streams, text, enums, fields, symbols, passing),
)


@hookimpl
def match(ref: Reference) -> Symbol | None:
    if ref.how == "star":
        name = short(ref.name)
        is_module = name == "protos" or (name == "" and ref.name.endswith((".types", ".caching")))
        return Symbol(ref.name) if is_module or name in symbols.REPLACED or new_type(name) else None
    is_old = ref.name.startswith((PROTOS, errors.EXCEPTIONS)) or ref.name in errors.RETRIES
    return Symbol(ref.name) if is_old else None


@hookimpl
def bind(use: Use) -> Kind | None:
    kind = _made_by_name(use) if use.kind is None else _made_from(use.kind, use)
    # A list of the old SDK is not always a `list`, so it has no base.
    base = int if kind in ENUMS else object if kind in SHAPES or kind == "model" else None
    return Kind(kind, base) if kind else None


def _made_by_name(use: Use) -> str | None:
    name = short(use.symbol)
    if use.op == "call":
        return CLASS_KINDS.get(name) or _returned_by(name)
    return CLASS_KINDS.get(name) if use.op in ("annotate", "subclass") else None


def _made_from(kind: str, use: Use) -> str | None:
    # A method that is passed as a value has a kind such as "model.generate_content".
    method = f"{kind}.{use.member}" if use.member else kind
    if use.op == "call":
        return _returned_by(method)
    if use.op == "read" and kind in ("model", "chat") and action(method):
        return method
    if use.op == "await":
        return kind.removeprefix("pending ") if kind.startswith("pending ") else None
    item = TABLES.spec["kinds"].get(kind, {}).get("item")
    if item and use.op in ("index", "iterate"):
        return kind if use.member == ":" else item
    return SHAPES.produced(use)


def _returned_by(name: str | None) -> str | None:
    found = action(name)
    return found and found.returns and "pending " * found.awaited + found.returns
