"""Reads that the new SDK needs in another form, while a test's mock answers in the old one."""

from __future__ import annotations

import re

from regraft.api import Programs, Site, Value, is_test
from regraft_gemini.index import mentions
from regraft_gemini.mocks import fakes, reach, unfollowed
from regraft_gemini.names import calls
from regraft_gemini.results import streams
from regraft_gemini.syntax import is_mock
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
    if calls(site, *reach.SEAMS) and (target := project.decide(unfollowed.find)):
        raise Held(
            "mock_unsupported",
            "a test names the SDK in a way that cannot be followed",
            cause=target,
        )
    if work.edits and site.kind in _FIELDS and site.member != "name":
        _check_numbers(site)
    if not work.edits:
        return
    canned = site.kind == "response" and Value.used_at(site).decide(reach.can_be_canned)
    if not canned and site.path not in project.decide(reach.mocked_paths):
        return
    if site.member == "supported_generation_methods":
        if reach.tests_match(project, site.member):
            raise Held("mock_unsupported", "a mock has this field under its old name")
    elif site.kind == "file" and site.op == "call":
        if any(map(fakes.is_seam, Value.used_at(site).makers)):
            raise Held(
                "mock_unsupported", "the file may be a mock, whose method is no longer called"
            )
    elif site.kind == "response" and site.op in ("read", "probe", "call"):
        family = Value.used_at(site)
        if family.decide(streams.is_wrapped) or family.decide(streams.is_only_resolved):
            raise Held("mock_unsupported", "a stream that may be a mock is read as a whole")


def _check_numbers(site: Site) -> None:
    project, field = site.project, _FIELDS[site.kind or ""]
    paths = mentions(project, field)
    tests = set(filter(is_test, paths))
    tests = tests and tests & project.decide(Programs).running(site.path)
    tests |= paths & project.decide(reach.mocking_tests)
    # A number, or a variable that may hold one.
    pattern = rf"\b{field}(\.value)? ?= ?(\d|(?!None\b)\w+\s*[,)\n\r#])"
    for test in sorted(tests):
        if re.search(pattern, reach.source_text(project, test)):
            raise Held("mock_unsupported", f"a test's reply has the old number for `{field}`")
