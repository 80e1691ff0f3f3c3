"""Count the edited places that tests ran, that a replay ran, and that nothing ran."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, assert_never

from regraft.source.masking import mask_keys
from regraft.verify.evidence.places import EditedPlace
from regraft.verify.verdict import ACCEPTED

if TYPE_CHECKING:
    from regraft.adapters.protocols import ImportGraphAdapter, TestInventoryAdapter
    from regraft.verify.replay.trial import Replayed
    from regraft.verify.verdict import Evidence, EvidencePlace, PlaceEntry

MOST_TESTS = 10


def place_entry(edited: EditedPlace) -> PlaceEntry:
    path, line, _, cell = edited.place
    text = mask_keys(edited.text[:2000]).replace("\n", " ")
    return {
        "path": path,
        "line": line,
        "cell": cell,
        "text": text[:117] + "..." * (len(text) > 117),
    }


def gather(
    places: Sequence[EditedPlace],
    inventories: Mapping[str, TestInventoryAdapter] | None = None,
    replayed: Sequence[Replayed] = (),
    imports: ImportGraphAdapter | None = None,
    earlier: Evidence | None = None,
) -> Evidence:
    """`earlier` is the evidence of an earlier verification of the same bytes, which still holds."""
    inventories = inventories or {}
    lines = {(hit.path, hit.line) for replay in replayed for hit in replay.hits}
    known = earlier["places"] if earlier and len(earlier["places"]) == len(places) else None
    entries: list[EvidencePlace] = []
    for index, edited in enumerate(places):
        path = edited.place.path
        had, named = (known[index]["run_by"], known[index]["tests"]) if known else ([], [])
        tests = {
            test
            for inventory in inventories.values()
            for line in edited.lines
            for test in inventory.tests_at(path, line)
        }
        where = place_entry(edited)
        entry: EvidencePlace = {
            "path": path,
            "line": where["line"],
            "cell": where["cell"],
            "text": where["text"],
            "run_by": [],
            "tests": [mask_keys(test) for test in sorted({*tests, *named}) if test][:MOST_TESTS],
        }
        if tests or "tests" in had:
            entry["run_by"].append("tests")
        if edited.is_among(lines) or "replay" in had:
            entry["run_by"].append("replay")
        _add_what_was_shown(
            entry, edited, replayed, known[index] if known else None, edited.is_among(lines)
        )
        entries.append(entry)

    unrun = {entry["path"] for entry in entries if not entry["run_by"]}
    files = {entry["path"] for entry in entries}
    modules = list(imports.importers(files)) if imports else []
    reached = list(imports.tests(unrun or files)) if imports else []
    confidences = {name: inventory.confidence() for name, inventory in inventories.items()}
    confidences.update({"imports": imports.confidence()} if imports else {})
    return {
        "places": entries,
        "run_by_tests": sum("tests" in entry["run_by"] for entry in entries),
        "run_by_replay": sum("replay" in entry["run_by"] for entry in entries),
        "run_by_nothing": sum(not entry["run_by"] for entry in entries),
        "doubt": _doubt(inventories) if unrun and "recorder" in inventories else None,
        "reached_modules": modules,
        "reached_tests": reached,
        "adapters": {name: found.model_dump() for name, found in confidences.items()},
    }


def _add_what_was_shown(
    entry: EvidencePlace,
    edited: EditedPlace,
    replayed: Sequence[Replayed],
    earlier: EvidencePlace | None,
    ran_now: bool,
) -> None:
    blamed = [
        replay
        for replay in replayed
        for found in replay.entry["differences"]
        if found["behind"] == place_entry(edited) and found["excuse"] in (None, ACCEPTED)
    ]
    agreed = [r for r in replayed if r.entry["status"] == "passed" and edited in r.completed]
    witnesses = blamed or agreed
    titles = (r.entry.get("title") or r.entry["request"]["command"] for r in witnesses)
    entry["within"] = edited.within
    entry["replays"] = list(dict.fromkeys(titles))[:MOST_TESTS]
    faults = (fault or "none" for replay in agreed for fault in replay.completed[edited])
    entry["faults"] = list(dict.fromkeys(faults))
    if witnesses:
        entry["shown"] = "different" if blamed else "same"
        if not blamed and (caveats := list(_caveats(edited, agreed))):
            entry["caveats"] = caveats
    elif earlier and earlier.get("replays") and not ran_now:
        entry["shown"], entry["replays"] = earlier["shown"], earlier["replays"]
        entry["faults"] = earlier["faults"]
        if "caveats" in earlier:
            entry["caveats"] = earlier["caveats"]
    else:
        by = entry["run_by"]
        entry["shown"] = "tested" if "tests" in by else "ran" if by else "nothing"


def _caveats(edited: EditedPlace, agreed: Sequence[Replayed]) -> Iterator[str]:
    if all(replay.silent for replay in agreed):
        yield "no request was sent"
    ran = {hit.line for replay in agreed for hit in replay.hits if hit.path == edited.place.path}
    if unrun := [name for name, lines in edited.methods if ran.isdisjoint(lines)]:
        yield f"{', '.join(unrun)} did not run"


def _doubt(inventories: Mapping[str, TestInventoryAdapter]) -> str | None:
    reasons = []
    for inventory in inventories.values():
        confidence = inventory.confidence()
        match confidence.kind:
            case "trusted":
                return None
            case "degraded" | "unavailable":
                reasons.append(confidence.reason)
            case _:
                assert_never(confidence)
    return ", and ".join(reasons)
