"""The shape of a place: what a rule would have to match, without the project's own names."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.agents.windows import Page
from regraft.codes.catalogue import core_codes
from regraft.findings import Finding
from regraft.source.masking import mask_keys

_KINDS = ("import", "call", "method_call", "attribute")
# The core's other holds say that something could not be seen, and a rule would see no more.
_NO_RULE_YET = ("no_pack_for_usage", "usage_unmapped", "unsupported_argument")


class Shape(NamedTuple):
    pack: str
    symbol: str
    reason: str
    text: str
    deterministic: bool


def shape_of(finding: Finding, page: Page) -> Shape:
    symbol, reason = mask_keys(finding.symbol), finding.reason or finding.status
    chain = page.enclosing(finding)
    visible = (
        bool(chain)
        and finding.kind in _KINDS
        and finding.confidence_reason != "receiver_unresolved"
        and (reason in _NO_RULE_YET or all(code.name != reason for code in core_codes()))
    )
    text = f"import {symbol}" if finding.kind == "import" else symbol
    if finding.kind in ("call", "method_call") and (call := _call(chain)):
        positional = ["*_" if isinstance(a, ast.Starred) else "_" for a in call.args]
        keywords = sorted(f"{k.arg}=_" if k.arg else "**_" for k in call.keywords)
        text += f"({', '.join([*positional, *keywords])})"
        visible = visible and "*_" not in text
        if any(isinstance(node, ast.Await) and node.value is call for node in chain):
            text = f"await {text}"
    elif chain and isinstance(getattr(chain[-1], "ctx", None), ast.Store):
        text += " = _"
    return Shape(finding.pack, symbol, reason, text, visible)


def _call(chain: list[ast.AST]) -> ast.Call | None:
    """A finding spans the call, or only what is called."""
    if chain and isinstance(chain[-1], ast.Call):
        return chain[-1]
    outer = chain[-2] if len(chain) > 1 else None
    return outer if isinstance(outer, ast.Call) and outer.func is chain[-1] else None
