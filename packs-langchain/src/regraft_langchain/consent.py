"""Calls that now raise unless they are told that the program accepts their risk."""

from __future__ import annotations

from regraft.api import Site, edit, old_release, rule

_FLAGS = {"load_local": "allow_dangerous_deserialization", "from_llm": "allow_dangerous_requests"}
_CALLS = (
    "langchain*.{FAISS,Annoy,ScaNN,TFIDFRetriever}.load_local",
    "langchain*.GraphCypherQAChain.from_llm",
)


@rule(call=_CALLS, also=True)
def accepted_as_before(site: Site) -> None:
    member, given = (site.symbol or "").rpartition(".")[2], site.arguments()
    # From 0.2 on, loading without the flag already failed, and the program never took that risk.
    first_refused = (0, 2) if member == "load_local" else (0, 3)
    has_worked = (site.project.decide(old_release) or (0, 0)) < first_refused
    if has_worked and _FLAGS[member] not in given.named and not given.mappings:
        site.rule = "consent"
        site.add(edit.add_item(site.node, f"{_FLAGS[member]}=True"))
        site.warn("risk_is_accepted")
