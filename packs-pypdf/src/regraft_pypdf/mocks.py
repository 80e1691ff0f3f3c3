"""A test that mocks the writer, where the migration now takes a page back from it."""

from __future__ import annotations

from regraft.api import Mocks, Refusal, Site, parent
from regraft_pypdf.members import DRAW, calls


def drawn_on_a_mock(site: Site) -> Refusal | None:
    if not calls(site, "page", DRAW):
        return None
    writers = site.project.sites_for(string="PyPDF2.Pdf*Writer")
    tests = {patch.path for patch in writers if patch.group is site.group}
    for node in site.project.decide(Mocks).naming(site.member or "", tests):
        if not any(
            use.member == site.member for use in site.project.sites_at(parent(node) or node)
        ):
            message = "The test checks a page of its own, and pypdf draws on the writer's copy."
            return Refusal("member_is_mocked", message, cause=node, rule="readers")
    return None
