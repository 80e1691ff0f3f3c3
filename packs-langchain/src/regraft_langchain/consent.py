"""Calls that now raise unless they are told that the program accepts their risk."""

from __future__ import annotations

from regraft.api import (
    Code,
    Hold,
    Site,
    code,
    edit,
    joined,
    known_arguments,
    old_release,
    rule,
    spread_keys,
    text_of,
)


def _accept(site: Site, flag: str, *, first_refused: tuple[int, int]) -> None:
    """On a release that already asked for the flag, a program without it never took the risk."""
    given = site.arguments()
    spread = spread_keys(site.project, given.mappings)
    release = site.project.decide(old_release) or (0, 0)
    if release >= first_refused or flag in given.named or flag in spread.entries:
        return
    if not spread.complete:
        advice = f"Pass `{flag}=True`, unless the mapping has it."
        raise Hold("arguments_not_static", advice=advice, cause=given.mappings[0])
    site.rule = "consent"
    site.add(edit.add_item(site.node, f"{flag}=True"))
    site.warn("risk_is_accepted")


@rule(call="langchain*.{FAISS,Annoy,ScaNN,TFIDFRetriever}.load_local", also=True)
def pickled_index(site: Site) -> None:
    _accept(site, "allow_dangerous_deserialization", first_refused=(0, 2))
    if site.project.decide(old_release) == (0, 0):
        site.warn("saved_index_is_stale")


@rule(call="langchain*.FAISS.deserialize_from_bytes", also=True)
def pickled_bytes(site: Site) -> None:
    _accept(site, "allow_dangerous_deserialization", first_refused=(0, 3))


@rule(call="langchain*.GraphCypherQAChain.from_llm", also=True)
def query_by_a_model(site: Site) -> None:
    _accept(site, "allow_dangerous_requests", first_refused=(0, 3))


@rule(call="langchain_experimental.*.create_{csv,pandas_dataframe}_agent", also=True)
def code_by_a_model(site: Site) -> None:
    _accept(site, "allow_dangerous_code", first_refused=(0, 2))


@rule("consent", call="langchain{,_classic}.hub.pull")
def public_prompt(site: Site) -> None:
    """`pull` now refuses a name with an owner, and only the client that it wraps takes the flag."""
    given = known_arguments(site, "owner_repo_commit", "include_model", "api_url", "api_key")
    name = given.pop("owner_repo_commit", site.node)
    if "/" not in (text_of(site.project.constant(name)) or "/"):
        site.decline()
    if patches := site.project.sites_for(string="langchain*.hub{,.pull}"):
        raise Hold("stubbed_in_a_test", cause=patches[0].node)
    if not site.direct:
        raise Hold("value_escapes", advice="Call `langsmith.Client().pull_prompt` instead.")
    client = joined([f"{key}=", value] for key, value in given.items() if key.startswith("api_"))
    more: Code = [", include_model=", given["include_model"]] if "include_model" in given else ""
    new = "${langsmith.Client}($client).pull_prompt($given, dangerously_pull_public_prompt=True)"
    site.add(edit.replace(site.node, code(new, client=client, given=[name, more])))
    site.needs("langsmith")
    site.warn("risk_is_accepted")


@rule(call="langchain*.load_tools", also=True)
def tools_by_name(site: Site) -> None:
    project, given = site.project, site.arguments(["tool_names"])
    lists = project.origins(listed) if (listed := given.get("tool_names")) else ()
    names = {text_of(item.node) or "" for found in lists for item in project.items(found)}
    if gone := names.intersection(project.tables.spec["data"]["removed_tools"]):
        advice = "Build it from `langchain_experimental`, and add it to the list."
        raise Hold("name_removed", f"`load_tools` no longer knows `{min(gone)}`.", advice)
    if any(name == "terminal" or name.startswith("requests") for name in names):
        _accept(site, "allow_dangerous_tools", first_refused=(0, 2))
