"""Route each held place to a rule or a task. The result does not depend on where the project is."""

from __future__ import annotations

from collections.abc import Iterator

from regraft.agents.libraries import new_modules
from regraft.agents.linking import Linked, linked_groups
from regraft.agents.triage import schema
from regraft.agents.triage.examples import example
from regraft.agents.triage.shapes import Shape, shape_of
from regraft.agents.windows import Pages
from regraft.findings import Finding
from regraft.plan.survey import Survey
from regraft.report.digest import Hold, catalogue_of, waived
from regraft.report.document import broken_entries
from regraft.report.schema import PlaceEntry
from regraft.settings import Settings
from regraft.source.files.tree import Tree
from regraft.source.masking import mask_keys

FORMAT = 1
_EXAMPLES = 3
_WINDOWS = 12  # One value can link hundreds of places; all are listed, but not all are quoted.


def triage(survey: Survey, settings: Settings) -> schema.TriageDocument:
    plan = survey.plan
    pages = Pages(
        Tree.on_disk(plan.root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes)
    )
    groups = linked_groups(survey)
    alike: dict[Shape, list[tuple[Hold, Linked]]] = {}
    for group in groups:
        for hold in group.holds:
            shape = shape_of(hold.finding, pages[hold.finding.path])
            alike.setdefault(shape, []).append((hold, group))
    shapes = sorted(alike, key=lambda shape: (-len(alike[shape]), shape))
    ruled = [s for s in shapes if s.deterministic and len(alike[s]) >= settings.triage.threshold]
    covered = {id(hold) for shape in ruled for hold, _ in alike[shape]}

    rest = (g._replace(holds=[h for h in g.holds if id(h) not in covered]) for g in groups)
    tasks = [*(_task(group, pages, survey) for group in rest if group.holds), *_chores(survey)]
    for number, task in enumerate(tasks, 1):
        task["id"] = number
    return {
        "format": FORMAT,
        "threshold": settings.triage.threshold,
        "ready": sum(finding.status == "eligible" for finding in plan.findings),
        "libraries": list(_libraries(survey)),
        "broken_packs": broken_entries(survey.broken),
        "shapes": [
            {
                "pack": shape.pack,
                "shape": shape.text,
                "reason": shape.reason,
                "count": len(alike[shape]),
                "deterministic": shape.deterministic,
                "route": "rule" if shape in ruled else "task",
            }
            for shape in shapes
        ],
        "rules": [_rule(shape, alike[shape], pages) for shape in ruled],
        "tasks": tasks,
        "waived": [
            {**_place(finding), "symbol": mask_keys(finding.symbol), "waiver": mask_keys(reason)}
            for reason, findings in waived(plan).items()
            for finding in findings
        ],
    }


def _rule(shape: Shape, members: list[tuple[Hold, Linked]], pages: Pages) -> schema.RuleEntry:
    examples: dict[str, None] = {}
    # Places far apart differ more than neighbours do.
    for hold, group in [*members[:: max(1, len(members) // _EXAMPLES)], *members[:20]]:
        path = hold.finding.path
        makers = [f for f in group.sharing if f.path == path and f.line <= hold.finding.line]
        if len(examples) < _EXAMPLES and (
            text := example(pages[path], [*makers[:3], hold.finding])
        ):
            examples[text] = None
    first = members[0][0]
    return {
        "route": "rule",
        "pack": shape.pack,
        "symbol": shape.symbol,
        "shape": shape.text,
        "reason": shape.reason,
        "message": mask_keys(first.why),
        "advice": mask_keys(first.advice),
        "count": len(members),
        "places": [_place(hold.finding) for hold, _ in members],
        "examples": list(examples),
    }


def _task(group: Linked, pages: Pages, survey: Survey) -> schema.TaskEntry:
    places: list[schema.HeldEntry] = [
        {
            **_place(hold.finding),
            "symbol": mask_keys(hold.finding.symbol),
            "reason": hold.finding.reason or hold.finding.status,
            "message": mask_keys(hold.why),
            "advice": mask_keys(hold.advice),
        }
        for hold in group.holds
    ]
    quoted = [*(hold.finding for hold in group.holds), *group.sharing][:_WINDOWS]
    first = places[0]
    return {
        "id": 0,
        "route": "task",
        "pack": group.pack,
        "path": first["path"],
        "reason": first["reason"],
        "message": first["message"],
        "advice": first["advice"],
        "places": places,
        "linked": [_place(finding) for finding in group.sharing],
        "waiting": len(group.waiting),
        "windows": [
            {"path": w.path, "cell": w.cell, "line": w.line, "code": "\n".join(w.lines)}
            for w in pages.windows(quoted)
        ],
        "verify": _checks(survey, group.pack),
    }


def _chores(survey: Survey) -> Iterator[schema.TaskEntry]:
    """The work that belongs to no line."""
    catalogue = catalogue_of(survey)

    def chore(pack: str | None, path: str | None, code: str, why: str, do: str) -> schema.TaskEntry:
        return {
            "id": 0,
            "route": "task",
            "pack": pack,
            "path": path,
            "reason": code,
            "message": mask_keys(why),
            "advice": mask_keys(do),
            "places": [],
            "linked": [],
            "waiting": 0,
            "windows": [],
            "verify": _checks(survey, pack),
        }

    for notice in survey.plan.notices:
        if notice.work_left:
            advice = catalogue.get(notice.code, "notice", notice.pack).advice
            advice = f"Run `{notice.command}`." if notice.command else advice
            yield chore(notice.pack, notice.path, notice.code, notice.message, advice)
    for entry in survey.plan.skipped:
        if entry.work_left:
            code = catalogue.get(entry.reason, "skip")
            why = f"It was not read: {entry.detail or code.meaning}"
            yield chore(None, entry.path, entry.reason, why, code.advice)


def _checks(survey: Survey, pack: str | None) -> list[str]:
    if library := survey.library:
        modules = "".join(f" --module {module}" for module in library.modules)
        listing = f"regraft scan --library {library.distribution}{modules}"
        return [f"`{listing}` no longer lists it.", "The project's tests pass."]
    fix = f"regraft fix --pack {pack}" if pack else "regraft fix"
    return [
        f"`{fix}` no longer reports it, and `--apply` writes what waited for it.",
        "`regraft verify --current` passes.",
    ]


def _libraries(survey: Survey) -> Iterator[schema.LibraryEntry]:
    applying = {result.id for result in survey.plan.packs}
    for pack in survey.packs:
        if pack.id in applying and "old" in pack.spec:
            yield {
                "pack": pack.id,
                "distribution": pack.spec["old"]["distribution"],
                "modules": pack.spec["old"]["modules"],
                "new_distribution": None if survey.library else pack.spec["new"]["distribution"],
                "new_modules": [] if survey.library else new_modules(pack),
            }


def _place(finding: Finding) -> PlaceEntry:
    path, line, column, cell = finding.place
    return {"path": path, "line": line, "column": column, "cell": cell}
