"""Turn what a dependency graph and a SCIP index know into findings and notices."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from regraft.findings import Finding, Notice
from regraft.manifests.declaration import normalise
from regraft.manifests.manifest import kind_of
from regraft.manifests.versions import version_range

if TYPE_CHECKING:
    from regraft.adapters.confidence import AdapterConfidence
    from regraft.adapters.protocols import ScipAdapter
    from regraft.packs.schema import Action, PackSpec
    from regraft.plan.result import Plan
    from regraft.settings import Settings


def reconsider(
    plan: Plan, added: Sequence[Finding | Notice], replan: Callable[[Sequence[str]], Plan] | None
) -> Plan:
    """A new hold keeps its whole pack unwritten: nothing says which edits it is tied to."""
    found = [item for item in added if isinstance(item, Finding)]
    causes = {finding.pack: finding for finding in reversed(found) if finding.held}
    results = tuple(r._replace(complete=False) if r.id in causes else r for r in plan.packs)
    if causes and replan:
        rest = replan(list(causes))
        waiting = [_waiting(f, causes[f.pack]) for f in plan.findings if f.pack in causes]
        plan = replace(
            rest,
            findings=(*rest.findings, *waiting),
            skipped=plan.skipped,
            partial_changes=plan.partial_changes
            or (plan.changes if plan.changes != rest.changes else ()),
        )
    notices = [item for item in added if isinstance(item, Notice)]
    taken = {(finding.pack, finding.place) for finding in found}
    kept = [finding for finding in plan.findings if (finding.pack, finding.place) not in taken]
    return replace(plan, packs=results, findings=(*kept, *found), notices=(*plan.notices, *notices))


def _waiting(finding: Finding, cause: Finding) -> Finding:
    if finding.status != "eligible":
        return finding
    return replace(
        finding, status="needs_review", reason=cause.reason, caused_by=cause.place, helper=False
    )


def _doubt(confidence: AdapterConfidence) -> str | None:
    match confidence.kind:
        case "trusted":
            return None
        case "degraded" | "unavailable":
            return confidence.reason
        case _:
            assert_never(confidence)


def ask_the_graph(plan: Plan, specs: Sequence[PackSpec]) -> Iterator[Finding | Notice]:
    pins = {
        spec["id"]: finding
        for spec in specs
        for finding in reversed(plan.findings)
        if (finding.pack, finding.status) == (spec["id"], "eligible")
        and kind_of(finding.path)
        and normalise(spec["old"]["distribution"]) in normalise(finding.source_line)
    }
    if not pins:
        return
    from regraft.adapters.dependencies import dependency_graph

    graph = dependency_graph(plan.root)
    if not graph.source:
        return
    doubt = _doubt(graph.confidence()) if graph.stale or graph.missing else None
    for spec in (spec for spec in specs if spec["id"] in pins):
        old, pin = spec["old"]["distribution"], pins[spec["id"]]
        leaving = {normalise(name) for name in spec["old"].get("companions", ())}
        others = {
            name: wants for name, wants in graph.dependents(old).items() if name not in leaving
        }
        if normalise(spec.get("new", spec["old"])["distribution"]) == normalise(old):
            yield from _clashes(spec, others, pin, graph.source, certain=doubt is None)
        elif others:
            message = (
                f"According to {graph.source}, {old} is also needed by {', '.join(others)}. It "
                "stays installed, but no longer at a version that this project chooses."
            )
            yield Notice("old_library_has_dependents", message, spec["id"], pin.path, None, True)
        if doubt:
            message = f"Other packages may need {old}, and regraft cannot tell: {doubt}."
            yield Notice("dependents_unknown", message, spec["id"], graph.source)


def _clashes(
    spec: PackSpec, others: dict[str, str], pin: Finding, source: str, *, certain: bool
) -> Iterator[Finding | Notice]:
    """Where both libraries are one distribution, a package that needs the old blocks the new."""
    name, old = spec["old"]["distribution"], version_range(spec["old"].get("versions", ""))
    blocking = [other for other, wants in others.items() if version_range(wants).within(old)]
    if blocking and certain:
        needs = ", ".join(f"{other} needs {name}{others[other]}" for other in blocking)
        message = f"According to {source}, {needs}, so the new release cannot be installed."
        yield replace(pin, status="needs_review", reason="dependent_needs_old", message=message)
    elif unsure := [other for other, wants in others.items() if not wants or other in blocking]:
        message = (
            f"According to {source}, {name} is also needed by {', '.join(unsure)}. Check that "
            "the new release is accepted there."
        )
        yield Notice("old_library_has_dependents", message, spec["id"], pin.path, None, True)


def ask_the_index(
    plan: Plan, specs: Sequence[PackSpec], settings: Settings
) -> Iterator[Finding | Notice]:
    from regraft.adapters.scip import INDEX, ScipIndex
    from regraft.source.files.tree import Tree

    files = Tree.on_disk(plan.root, exclude=settings.exclude).python()
    index = ScipIndex(plan.root, files)
    doubt = _doubt(index.confidence())
    if doubt:
        message = f"The index cannot show that nothing was missed: {doubt}."
        yield Notice("index_unusable", message, None, INDEX, "scip-python index .")
    for spec in specs:
        yield from _missed(plan, spec, index, files, fresh=doubt is None)


def _missed(
    plan: Plan, spec: PackSpec, index: ScipAdapter, files: Mapping[str, bytes], *, fresh: bool
) -> Iterator[Finding]:
    """A use that needs no edit has no finding either, so only some names prove a miss."""
    own = [finding for finding in plan.findings if finding.pack == spec["id"]]
    seen = {
        (finding.path, line)
        for finding in own
        if finding.status != "not_a_usage" or finding.warnings
        for line in range(finding.line, finding.end_line + 1)
    }
    changing = _changing_names(spec)
    mostly_kept = any("modules" in rule for rule in spec["rules"])
    for module in spec["old"]["modules"]:
        for place, symbol in index.references(module).items():
            name = symbol.removesuffix("()").rpartition(".")[2]
            suspect = fresh and symbol.endswith("()") and not mostly_kept
            if (place.file, place.line) in seen or not (name in changing or suspect):
                continue
            finding = Finding(
                place.file,
                place.line,
                place.col,
                place.line,
                place.col + len(name),
                pack=spec["id"],
                kind="indexed_reference",
                symbol=symbol.removesuffix("()"),
                confidence_reason="scip_index",
                status="not_a_usage",
                source_line=files[place.file].splitlines()[place.line - 1].decode(errors="replace"),
            )
            if name in changing:
                yield replace(finding, status="needs_review", reason="found_by_index")
            else:
                yield replace(finding, warnings=("indexed_call_unchanged",))


def _changing_names(spec: PackSpec) -> set[str]:
    """The last parts of the old names that the pack never leaves as they are."""
    names = set()
    for rule in spec["rules"]:
        for table in (rule.get("symbols", {}), *rule.get("members", {}).values()):
            for dotted, given in table.items():
                action: Action = {"to": given} if isinstance(given, str) else given
                name = dotted.rpartition(".")[2]
                renamed = action.get("to", name).rpartition(".")[2] != name
                if renamed or action.keys() & {"call", "read", "refuse", "distinctive"}:
                    names.add(name)
    return names
