"""What the toolkit must know of this project to choose the form of each result."""

from __future__ import annotations

from regraft.api import Project, Results, Site
from regraft_openai.client.wrapping import needing_helpers
from regraft_openai.mocks.fakes import all_canned, is_on_mock
from regraft_openai.names import BUILDERS, METHODS


def wrapped(project: Project) -> set[Site]:
    """A method that an executor calls needs a helper too, if its result has to be converted."""
    found = needing_helpers(project)
    relayed = [call for call in project.sites_for(call=METHODS) if call.via and call not in found]
    lost = list(filter(results(project, found).is_out_of_reach, relayed)) if relayed else []
    return needing_helpers(project, lost) if lost else found


def results(project: Project, helped: set[Site] | None = None) -> Results:
    draws = project.sites_for(use="Image.url")
    asks_for_base64 = draws and (project.mentioning("b64_json") or project.mentioning("gpt-image"))
    # The name `openai` can stand for a mock in the program's own files.
    is_replaced = any(site.via for site in project.sites_for(string="openai")) or any(
        is_on_mock(site, site.receiver) for site in project.sites_for(call=METHODS)
    )
    return Results(
        project,
        wrapped=project.decide(wrapped) if helped is None else helped,
        faked={canned.symbol for canned in project.decide(all_canned) if not canned.is_converted},
        present=[] if asks_for_base64 else ["Image.url"],
        module_replaced=is_replaced,
        from_data=bool(project.sites_for(call=BUILDERS)),
    )
