"""Show a verdict and its evidence, in the terminal and at the end of REPORT.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from regraft.report import markdown
from regraft.report.style import Style, clean, count, some
from regraft.verify.evidence.gathering import gather
from regraft.verify.evidence.places import edited_places
from regraft.verify.verdict import ACCEPTED

if TYPE_CHECKING:
    from regraft.findings import FileChange
    from regraft.verify.verdict import (
        CommandEntry,
        DifferenceEntry,
        Evidence,
        PlaceEntry,
        ReplayEntry,
        Shown,
        Verdict,
    )

_MARKER = "\n<!-- verification -->\n"
_TERMINAL_ROWS = 20
_FIRST_SHOWN = 3
_SHOWN: dict[Shown, str] = {
    "different": "Most likely behind a difference in the replay of {replays}:",
    "same": "Old and new agreed in the replay of {replays}{faults}:",
    "tested": "Run by {tests}, and not compared with the old program:",
    "ran": "Run, but only to raise an exception, or in a replay that did not pass:",
    "nothing": "Nothing ran these, so nothing is known of them:",
}
_LIMITS = (
    "A replay shows what the program does with these inputs and the stand-in's replies. "
    "It does not show that the real service accepts its requests."
)


class _Block(NamedTuple):
    """A sentence, and beneath it lines that are shown as they are."""

    sentence: str
    details: list[str]
    status: str | None = None
    subject: str = ""


def unverified(changes: Iterable[FileChange]) -> Evidence:
    """The evidence for changes that nothing has run."""
    return gather(edited_places(changes))


def render_verification(
    verdict: Verdict | None,
    evidence: Evidence,
    style: Style,
    folder: str = "",
    command: Callable[..., str] | None = None,
) -> str:
    """`folder` is the run's, and `command` spells a regraft command for this run."""
    paints = {"passed": style.good, "failed": style.error}
    rows = _TERMINAL_ROWS if verdict else _TERMINAL_ROWS // 4
    lines = []
    for block in (*_verdict(verdict, folder, command), *_evidence(evidence, verdict, whole=False)):
        label = paints.get(block.status, style.warning)(block.status) + ": " if block.status else ""
        subject = f"{style.strong(clean(block.subject))}\n  " if block.subject else ""
        lines.append(f"{label}{subject}{clean(block.sentence)}")
        lines += [f"    {clean(line)}" for line in block.details[:rows]]
        if more := block.details[rows:]:
            lines.append(f"    and {len(more):,} more, in REPORT.md")
    return "".join(f"{line}\n" for line in lines)


def with_verification(report: str, verdict: Verdict | None, evidence: Evidence) -> str:
    """REPORT.md, ending with this verification in place of an earlier one."""
    parts = []
    for title, blocks in (
        ("Verification", list(_verdict(verdict, "", None))),
        ("Evidence", list(_evidence(evidence, verdict, whole=True))),
    ):
        parts += [f"## {title}"] if blocks else []
        for block in blocks:
            label = f"**{block.status}**: " if block.status else ""
            subject = f"{markdown.code(block.subject)}. " if block.subject else ""
            parts.append(label + subject + markdown.text(block.sentence))
            parts += [markdown.fenced(block.details)] if block.details else []
    return report.rsplit(_MARKER, 1)[0] + _MARKER + "".join(f"\n{part}\n" for part in parts)


def _verdict(
    verdict: Verdict | None, folder: str, command: Callable[..., str] | None
) -> Iterator[_Block]:
    if verdict is None:
        return
    for entry in verdict["commands"]:
        yield _command(entry, folder)
    installed = verdict.get("installation")
    # What kept it from running has kept the replay from running too.
    if installed and not (installed["status"] == "inconclusive" and verdict["replay"]):
        yield _Block(installed["message"], installed["details"], installed["status"], "install")
    replays = verdict.get("replays", [])
    yield from (_replay(replay, folder) for replay in replays)
    yield from _warnings([found for replay in replays for found in replay["differences"]])
    told = verdict["commands"] or verdict["replay"] or (installed and verdict["status"] == "failed")
    if not told:
        yield _Block(verdict["message"], [], verdict["status"])
    if len(checks := [*verdict["commands"], *replays]) > 1:
        statuses = Counter(check["status"] for check in checks)
        tally = ", ".join(f"{number:,} {status}" for status, number in statuses.items())
        yield _Block(f"In all, of {len(checks):,} checks, {tally}.", [], verdict["status"])
    if verdict["edited"]:
        yield _Block("These files differ from what the run wrote:", verdict["edited"])
    if verdict["skipped_commands"]:
        sentence = "Not run, because they came with the project; --trust-repo-config runs them:"
        yield _Block(sentence, verdict["skipped_commands"], "skipped")
    if verdict["reason"] == "behaviour_differs":
        yield _Block("If a difference is meant, add --accept with its id.", [])
    if verdict["reason"] == "no_commands":
        yield _Block("Give one with --verify CMD or --replay CMD, or let --auto find one.", [])
    if command and (advice := _advice(verdict, command)):
        yield _Block(advice, [])


def _advice(verdict: Verdict, command: Callable[..., str]) -> str | None:
    if verdict["status"] == "failed" and not verdict["edited"]:
        return f"To go back: `{command('undo')}`"
    return {
        "library_missing": f"Install it, then run `{command('verify')}`",
        "tree_changed": f"To judge them as they stand: `{command('verify', '--current')}`",
    }.get(verdict["reason"])


def _command(entry: CommandEntry, folder: str) -> _Block:
    details = [f"install: {entry['install']}"] if entry["install"] else []
    if entry["status"] != "passed":
        earlier = entry["before"] if entry["reason"] == "already_failing" else None
        details.append(f"log: {folder}{(earlier or entry['after'])['log']}")
    details += [f"test: {test}" for test in entry["new_failures"]]
    return _Block(entry["message"], details, entry["status"], entry["command"])


def _replay(entry: ReplayEntry, folder: str) -> _Block:
    message, *details = entry["message"].split("\n")
    title = entry.get("title") or entry["request"]["command"]
    details += entry["notes"]
    if entry["log"] and entry["status"] != "passed":
        details.append(f"log: {folder}{entry['log']}")
    failures = [found for found in entry["differences"] if not found["excuse"]]
    # The terminal has room for the first few, and the notes must not fall off its end.
    details[:0] = [line for found in failures[:_FIRST_SHOWN] for line in _difference(found)]
    details += [line for found in failures[_FIRST_SHOWN:] for line in _difference(found)]
    return _Block(message, details, entry["status"], f"replay of {title}")


def _warnings(differences: Sequence[DifferenceEntry]) -> Iterator[_Block]:
    """One example of each kind, and all that were accepted."""
    for excuse in dict.fromkeys(found["excuse"] for found in differences if found["excuse"]):
        alike = {found.get("id"): found for found in differences if found["excuse"] == excuse}
        examples = list(alike.values())[: None if excuse == ACCEPTED else 1]
        details = [line for found in examples for line in _difference(found)]
        yield _Block(f"Not counted, because {excuse}:", details, "warning")


def _difference(found: DifferenceEntry) -> list[str]:
    fault = f"with the fault {found['fault']}, " if found["fault"] else ""
    name = f" [{found['id']}]" if "id" in found and found["excuse"] in (None, ACCEPTED) else ""
    lines = [f"{fault}{found['where']} differs{name}"]
    lines += [f"  old: {found['old']}", f"  new: {found['new']}"]
    return [*lines, f"  edit: {_place(found['behind'])}"] if found["behind"] else lines


def _places(evidence: Evidence, wanted: Iterable[Shown]) -> Iterator[_Block]:
    """The places, grouped by what was shown of them and by what showed it."""
    for shown in wanted:
        groups: dict[str, list[str]] = {}
        for place in (place for place in evidence["places"] if place.get("shown") == shown):
            faults = [fault for fault in place["faults"] if fault != "none"]
            under = "also" if "none" in place["faults"] else "but only"
            sentence = _SHOWN[shown].format(
                replays=some(place["replays"]) if place["replays"] else "",
                tests=some(place["tests"]) if place["tests"] else "your commands",
                faults=f", {under} with the faults {', '.join(faults)}" if faults else "",
            )
            within = f"  (in {place['within']})" if place["within"] else ""
            caveats = [f"  but {caveat}" for caveat in place.get("caveats", ())]
            groups.setdefault(sentence, []).extend([_place(place) + within, *caveats])
        yield from (_Block(sentence, lines) for sentence, lines in groups.items())


def _evidence(evidence: Evidence, verdict: Verdict | None, *, whole: bool) -> Iterator[_Block]:
    if not evidence["places"]:
        return
    commands = verdict["commands"] if verdict else []
    green = bool(commands) and all(entry["status"] == "passed" for entry in commands)
    if green and not evidence["run_by_tests"]:
        ran = "were seen to run" if evidence["doubt"] else "ran"
        yield _Block(f"The commands pass, but they {ran} none of the edited places.", [], "warning")
    if evidence["doubt"]:
        sentence = f"Tests may have run more than was seen: {evidence['doubt']}."
        yield _Block(sentence, [], "warning")
    if evidence["run_by_nothing"] and evidence["reached_tests"]:
        yield _Block(
            f"Tests that can reach the unrun places: {some(evidence['reached_tests'])}", []
        )
    if verdict and verdict["status"] == "passed" and not whole:
        yield from _places(evidence, ["ran"])
    unrun = [_place(place) for place in evidence["places"] if not place["run_by"] and not whole]
    yield _Block(
        f"Evidence: of {count(len(evidence['places']), 'edited place')}, "
        f"{evidence['run_by_tests']:,} run by tests, {evidence['run_by_replay']:,} by replay, "
        f"{evidence['run_by_nothing']:,} by nothing" + (":" if unrun else "."),
        unrun,
    )
    if whole:
        yield from _places(evidence, _SHOWN)
        yield from [_Block(_LIMITS, [])] if evidence["run_by_replay"] else []


def _place(place: PlaceEntry) -> str:
    cell = f":cell {place['cell']}" if place["cell"] else ""
    return f"{place['path']}{cell}:{place['line']}  {place['text']}"
