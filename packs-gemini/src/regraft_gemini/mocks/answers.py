"""Reads that the new SDK needs in another form, while a test's mock answers in the old one."""

from __future__ import annotations

import re

from regraft.api import Site
from regraft_gemini.client.homes import Importers
from regraft_gemini.families import is_mock, used_at
from regraft_gemini.mocks import fakes, reach
from regraft_gemini.results import streams
from regraft_gemini.work import Held, Work

_FIELDS = {
    "FinishReason": "finish_reason",
    "BlockedReason": "block_reason",
    "FileState": "state",
    "HarmProbability": "probability",
}


def check(work: Work) -> None:
    """Hold a rewritten use, if a test's mock would no longer pass, or no longer be used."""
    site, project = work.site, work.project
    module = getattr(site.receiver, "value", None) if site.op == "call" and site.symbol else None
    if module is not None and site.direct and any(map(is_mock, project.origins(module))):
        raise Held("mock_unsupported", "a test assigns a mock to the name of the module")
    if work.edits and site.kind in _FIELDS and site.member != "name":
        _check_numbers(site)
    if not work.edits or site.path not in project.decide(reach.mocked_paths):
        return
    if site.member == "supported_generation_methods":
        if reach.tests_mention(project, site.member):
            raise Held("mock_unsupported", "a mock has this field under its old name")
    elif site.kind == "file" and site.op == "call":
        if any(map(fakes.is_seam, used_at(site).makers)):
            raise Held(
                "mock_unsupported", "the file may be a mock, whose method is no longer called"
            )
    elif site.kind == "response" and site.op in ("read", "probe", "call"):
        family = used_at(site)
        if family.decide(streams.is_wrapped) or family.decide(streams.is_only_resolved):
            raise Held("mock_unsupported", "a stream that may be a mock is read as a whole")


def _check_numbers(site: Site) -> None:
    project, field = site.project, _FIELDS[site.kind or ""]
    paths = set(project.mentioning(field))
    tests = set(filter(reach.is_test, paths))
    tests = tests and tests & project.decide(Importers).of(site.path)
    tests |= paths & project.decide(reach.mocking_tests)
    for test in filter(None, map(project.module, sorted(tests))):
        if re.search(rf"\b{field}(\.value)?\s*=\s*\d", project.text(test)):
            raise Held("mock_unsupported", f"a test's reply has the old number for `{field}`")
