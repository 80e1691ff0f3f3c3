"""Write the fleet's page: one HTML file that loads nothing, where project text is only text."""

from __future__ import annotations

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, get_args

from regraft.findings import Place
from regraft.outdated.schema import State
from regraft.report.diff import patch_lines
from regraft.report.outdated import HEADINGS, cells, worth_showing
from regraft.report.style import clean, count, where

if TYPE_CHECKING:
    from regraft.fleet.record import FleetRecord
    from regraft.report.schema import FindingEntry

OUTCOMES = ("complete", "partial", "held", "unaffected", "failed")
_STATES = OUTCOMES[:3]
_MAX_DIFF = 200_000  # Bytes of one patch that the page repeats.
_MAX_ITEMS = 50
_PIN_KEPT = "old_library_still_used"  # Follows from any held place, so it names no one cause.


def render_page(records: Sequence[FleetRecord], out: Path) -> bytes:
    """`out` is the folder with the records' patches."""
    here = Path(__file__).parent
    style, script = ((here / f"page.{kind}").read_text("utf-8") for kind in ("css", "js"))
    outcomes = Counter[str](record["outcome"] for record in records)
    page = Template((here / "page.html").read_text("utf-8")).substitute(
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        total=count(len(records), "repository", "repositories"),
        totals="".join(
            f'<li class="{name}"><b>{outcomes[name]:,}</b> {name}</li>' for name in OUTCOMES
        ),
        chart=_chart(records),
        reasons=_reasons(records),
        outdated=_outdated(records),
        rows="\n".join(_row(record, out) for record in records),
    )
    return page.encode()


def _text(text: str) -> str:
    return escape(clean(text))


def _chart(records: Sequence[FleetRecord]) -> str:
    tally = Counter(item for record in records for item in record["states"].items())
    totals = Counter(pack for record in records for pack in record["states"])
    rows = []
    for pack, total in sorted(totals.items()):
        parts = [(state, number) for (p, state), number in tally.items() if p == pack]
        parts.sort(key=lambda part: _STATES.index(part[0]))
        bars = "".join(
            f'<span class="{state}" style="flex:{number}" title="{number} {state}">{number}</span>'
            for state, number in parts
        )
        label = ", ".join(f"{number} {state}" for state, number in parts)
        rows.append(
            f'<tr><th scope="row">{_text(pack)}</th><td class="wide">'
            f'<div class="bar" role="img" aria-label="{label}">{bars}</div></td>'
            f'<td class="number">{tally[pack, "complete"]} of {total} complete</td></tr>'
        )
    return f"<table>{''.join(rows)}</table>" if rows else "<p>No pack applies.</p>"


def _findings(record: FleetRecord) -> list[FindingEntry]:
    return record["plan"]["findings"] if record["plan"] else []


def _held(record: FleetRecord) -> list[FindingEntry]:
    staying = (f for f in _findings(record) if f["status"] in ("needs_review", "unsupported"))
    return [finding for finding in staying if "waiver" not in finding]


def _causes(record: FleetRecord) -> list[FindingEntry]:
    """The holds that do not merely follow from another."""
    held = _held(record)
    return [f for f in held if not f["caused_by"] and f["reason"] != _PIN_KEPT] or held


def _reasons(records: Sequence[FleetRecord]) -> str:
    places, repositories = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for record in records:
        keys = [(finding["reason"] or "", finding["pack"]) for finding in _causes(record)]
        places.update(keys)
        repositories.update(set(keys))
    if not places:
        return "<p>Nothing is held.</p>"
    most = max(repositories.values())
    rows = "".join(
        f'<tr><th scope="row"><code>{_text(key[0])}</code></th><td>{_text(key[1])}</td>'
        f'<td class="wide"><div class="bar" style="width:{repositories[key] / most:.0%}">'
        f'<span class="held" style="flex:1">{repositories[key]}</span></div></td>'
        f'<td class="number">{places[key]:,}</td></tr>'
        for key in sorted(places, key=lambda key: (-repositories[key], -places[key], key))
    )
    head = '<th>Reason</th><th>Pack</th><th>Repositories</th><th class="number">Places</th>'
    return f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"


def _outdated(records: Sequence[FleetRecord]) -> str:
    """What is broken or will break, over all repositories. Empty without `--outdated`."""
    places: dict[tuple[State, str], list[int]] = {}
    for row in (row for r in records if "outdated" in r for row in r["outdated"]["rows"]):
        if row["state"] not in ("behind", "unknown", "current"):
            sure = sum(place["confirmed"] for place in row["places"] or ())
            places.setdefault((row["state"], row["name"]), []).append(sure)
    order = sorted(places, key=lambda key: (get_args(State).index(key[0]), -len(places[key]), key))
    rows = [(*key, f"{len(places[key]):,}", f"{sum(places[key]):,}") for key in order]
    table = _table(("State", "Name", "Repositories", "Places"), rows)
    return f"<h2>What is broken, or will break</h2>{table}" if rows else ""


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    lines = ("".join(f"<td>{_text(cell)}</td>" for cell in row) for row in rows)
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>" if rows else ""


def _row(record: FleetRecord, out: Path) -> str:
    plan, outcome = record["plan"], record["outcome"]
    rewritten = sum(finding["status"] == "auto" for finding in _findings(record))
    numbers = (len(plan["changes"]) if plan else 0, rewritten, len(_held(record)))
    name, detail = _text(record["repository"]), _detail(record, out)
    opener = f'<button class="open" aria-expanded="false">{name}</button>' if detail else name
    return (
        f'<tbody><tr><th scope="row">{opener}</th>'
        f'<td data-key="{OUTCOMES.index(outcome)}">'
        f'<span class="tag {outcome}">{outcome}</span></td>'
        f"<td>{_text(', '.join(record['states']))}</td>"
        + "".join(f'<td class="number" data-key="{n}">{n:,}</td>' for n in numbers)
        + "</tr>"
        + (f'<tr class="detail"><td colspan="6">{detail}</td></tr>' if detail else "")
        + "</tbody>"
    )


def _detail(record: FleetRecord, out: Path) -> str:
    if not record["plan"]:
        return f"<p>Not planned: {_text(record['error'] or '')}</p>"
    items = [
        f"<code>{_text(where(Place(f['path'], f['line'], f['column'], f['cell'])))}</code> "
        f"{_text(f['message'] or '')}<pre>{_text(f['source_line'].strip()[:300])}</pre>"
        for f in _causes(record)
    ]
    items += [
        f"{_text(notice['message'])} <code>{_text(notice['command'] or '')}</code>"
        for notice in record["plan"]["notices"]
        if notice["work_left"] or notice["code"].startswith("waive")
    ]
    items += [
        f"<code>{_text(entry['path'])}</code> was not read ({_text(entry['reason'])})."
        for entry in record["plan"]["skipped"]
        if entry["work_left"]
    ]
    items += [
        f"<code>{_text(where(Place(f['path'], f['line'], f['column'], f['cell'])))}</code> "
        f"is waived: {_text(f['waiver'])}"
        for f in _findings(record)
        if "waiver" in f
    ]
    if len(items) > _MAX_ITEMS:
        items[_MAX_ITEMS:] = [f"{len(items) - _MAX_ITEMS:,} more are in the JSON record."]
    todo = "<ul>" + "".join(f"<li>{item}</li>" for item in items) + "</ul>" if items else ""
    if "outdated" in record:
        todo += _table(HEADINGS, list(map(cells, worth_showing(record["outdated"]))))
    return todo + _diff(out / record["patch"])


def _diff(path: Path) -> str:
    with path.open("rb") as file:
        patch = file.read(_MAX_DIFF + 1)
    if not patch:
        return ""
    lines = "".join(
        f'<span class="{role}">{escape(line)}\n</span>' for role, line in patch_lines(patch)
    )
    cut = " (only its start is shown)" if len(patch) > _MAX_DIFF else ""
    name = escape(path.name)
    return f'<p><a href="{name}">{name}</a>{cut}</p><pre class="diff">{lines}</pre>'
