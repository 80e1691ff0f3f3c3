"""Put what the packs and the index know of one thing into one row."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, get_args

from regraft.findings import Finding, Place, Retired
from regraft.manifests.libraries import Libraries
from regraft.outdated.schema import BreakEntry, Row, State
from regraft.outdated.standing import Standing
from regraft.outdated.wheels import Break
from regraft.packs.pack import Pack

Command = Callable[..., str]  # Spells a regraft command for this project, from its words.
_GIVEN_UP = ("archived", "deprecated", "quarantined")
_NOT_CODE = ("manifest", "document", "text_mention")


def ranked(rows: Sequence[Row]) -> list[Row]:
    def rank(row: Row) -> tuple[int, str, int, str]:
        due = (row["date"] or "") if row["state"] == "ending" else ""
        return get_args(State).index(row["state"]), due, -len(row["places"] or ()), row["name"]

    return sorted(rows, key=rank)


def retired_row(entry: Retired, today: str, command: Command) -> Row:
    is_past = entry.date <= today
    problem = "is rerouted" if entry.rerouted else "is shut down"
    is_model = entry.kind == "model"
    places = (Break(place, entry.name, problem, True, is_model) for place in entry.places)
    row = _blank(entry.name)
    row["kind"] = entry.kind
    row["state"] = "ending" if not is_past else "retired" if entry.rerouted else "broken"
    row["date"], row["pack"] = entry.date, entry.pack
    row["places"] = [_entry(found, "table") for found in places]
    row["command"] = command("fix", "--rename-model", f"{entry.name}=NEW") if is_model else None
    row["note"] = f"It {problem} from {entry.date}, by {entry.source} as of {entry.as_of}."
    return row


def dependency_row(
    standing: Standing, pack: Pack | None, findings: Sequence[Finding], command: Command
) -> Row:
    """`findings` are those of the pack, which moves projects off this release."""
    dependency, current, newest = standing.dependency, standing.current, standing.newest
    row = _blank(dependency.name)
    row["current"] = dependency.version or (current and current.version)
    row["basis"], row["manifests"] = dependency.basis, list(dependency.paths)
    row["newest"] = newest and newest.version
    row["requires_python"] = (newest and newest.python) or None
    row["yanked"] = bool(current and current.yanked)
    row["places"] = places = _places(standing, pack, findings)
    successor = pack.spec["new"]["distribution"] if pack and _is_replaced(pack) else None
    is_hurt = any(place["confirmed"] for place in places or ())
    row["state"], row["note"] = _state(standing, successor, is_hurt)
    if pack and (findings or successor):
        row["pack"], row["command"] = pack.id, command("fix", "--pack", pack.id)
    elif standing.is_behind:
        row["command"] = command("upgrade", dependency.name)
    elif is_hurt:
        row["command"] = command("scan", "--library", dependency.name)
    return row


def _state(standing: Standing, successor: str | None, is_hurt: bool) -> tuple[State, str | None]:
    dependency, problem = standing.dependency, standing.problem or None
    if standing.newest and not standing.current:
        asked = f"=={dependency.version}" if dependency.version else dependency.specifier
        state: State = "unknown" if dependency.basis == "installed" else "broken"
        return state, f"the index has no release that fits {asked}"
    if is_hurt and standing.floats and not successor:
        return "broken", "it is not pinned, so a fresh install gets the newest"
    if successor:
        return "retired", f"its successor is {successor}"
    if standing.status in _GIVEN_UP:
        return "retired", f"the index marks it as {standing.status}"
    if standing.current and standing.current.yanked:
        return "yanked", problem
    if is_hurt:
        return "breaks", problem
    return "behind" if standing.is_behind else "current" if standing.newest else "unknown", problem


def _places(
    standing: Standing, pack: Pack | None, findings: Sequence[Finding]
) -> list[BreakEntry] | None:
    """A pack knows more than the wheels, so what it is sure of on a line stands."""
    by_pack = list(_pack_breaks(pack, findings)) if pack else []
    if standing.breaks is None and pack is None:
        return [] if standing.current and not (standing.is_behind or standing.problem) else None
    lines = {_line(found.place) for found in by_pack if found.confirmed}
    by_wheels = [found for found in standing.breaks or () if _line(found.place) not in lines]
    lines = {_line(found.place) for found in by_wheels}
    by_pack = [found for found in by_pack if _line(found.place) not in lines]
    entries = [*(_entry(b, "pack") for b in by_pack), *(_entry(b, "wheels") for b in by_wheels)]
    return sorted(entries, key=lambda e: (e["path"], e["cell"] or 0, e["line"], e["column"]))


def _pack_breaks(pack: Pack, findings: Sequence[Finding]) -> Iterator[Break]:
    """Where most of a library's API stays, its pack also rewrites what is only deprecated."""
    spec = pack.spec
    removed = {rule["name"] for rule in spec["rules"] if "removed_in" in rule}
    for found in (found for found in findings if found.kind not in _NOT_CODE):
        if found.symbol in spec["old"]["modules"] and not _is_replaced(pack):
            continue  # The module itself is still there.
        is_sure = not spec.get("named_only") or (found.rule in removed and not found.stays)
        problem = "has to change" if is_sure else "has to change, or is deprecated"
        yield Break(found.place, found.symbol, problem, is_sure, found.status == "eligible")


def _is_replaced(pack: Pack) -> bool:
    return not Libraries(pack.spec["old"], pack.spec["new"]).shared


def _line(place: Place) -> Place:
    return place._replace(column=0)


def _entry(found: Break, by: Literal["pack", "wheels", "table"]) -> BreakEntry:
    return {
        "path": found.place.path,
        "line": found.place.line,
        "column": found.place.column,
        "cell": found.place.cell,
        "symbol": found.symbol,
        "problem": found.problem,
        "by": by,
        "confirmed": found.confirmed,
        "rewritable": found.rewritable,
    }


def _blank(name: str) -> Row:
    return {
        "name": name,
        "kind": "dependency",
        "state": "unknown",
        "date": None,
        "current": None,
        "basis": None,
        "newest": None,
        "requires_python": None,
        "yanked": False,
        "manifests": [],
        "places": None,
        "pack": None,
        "command": None,
        "note": None,
    }
