"""Calls that now raise unless they are told that the program accepts their risk."""

from __future__ import annotations

from regraft.api import Hold, Site, edit, old_release, rule, text_of

_FLAGS = {"load_local": "allow_dangerous_deserialization", "from_llm": "allow_dangerous_requests"}
_CALLS = (
    "langchain*.{FAISS,Annoy,ScaNN,TFIDFRetriever}.load_local",
    "langchain*.GraphCypherQAChain.from_llm",
)


def _ran_before(site: Site, release: tuple[int, int]) -> bool:
    """A project that does not say which release it has counts as an old one."""
    return (site.project.decide(old_release) or (0, 0)) < release


@rule(call=_CALLS, also=True)
def accepted_as_before(site: Site) -> None:
    member, given = (site.symbol or "").rpartition(".")[2], site.arguments()
    # From 0.2 on, loading without the flag already failed, and the program never took that risk.
    first_refused = (0, 2) if member == "load_local" else (0, 3)
    if (
        _ran_before(site, first_refused)
        and _FLAGS[member] not in given.named
        and not given.mappings
    ):
        site.rule = "consent"
        site.add(edit.add_item(site.node, f"{_FLAGS[member]}=True"))
        site.warn("risk_is_accepted")


@rule(call="langchain*.load_tools", also=True)
def tools_by_name(site: Site) -> None:
    project, given = site.project, site.arguments(["tool_names"])
    lists = project.origins(listed) if (listed := given.get("tool_names")) else ()
    names = {text_of(item.node) or "" for found in lists for item in project.items(found)}
    if gone := names.intersection(project.tables.spec["data"]["removed_tools"]):
        advice = "Build it from `langchain_experimental`, and add it to the list."
        raise Hold("name_removed", f"`load_tools` no longer knows `{min(gone)}`.", advice)
    is_risky = any(name == "terminal" or name.startswith("requests") for name in names)
    if _ran_before(site, (0, 2)) and is_risky and "allow_dangerous_tools" not in given.named:
        site.add(edit.add_item(site.node, "allow_dangerous_tools=True"))
        site.warn("risk_is_accepted")
