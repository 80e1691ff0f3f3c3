"""Turn what a dependency graph and a SCIP index know into findings and notices."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.findings import Finding, Notice
from regraft.manifests.declaration import normalise
from regraft.manifests.libraries import requirements
from regraft.manifests.manifest import kind_of
from regraft.manifests.versions import version_range
from regraft.plan.waiving import reason_for

if TYPE_CHECKING:
    from regraft.adapters.protocols import ScipAdapter
    from regraft.packs.pack import Pack
    from regraft.packs.schema import Action, PackSpec
    from regraft.source.sources import Sources


_GRAPHS = ("uv.lock", "poetry.lock", "pdm.lock", ".venv", "venv", "env")


def second_opinion(
    sources: Sources, packs: Sequence[Pack], findings: Sequence[Finding]
) -> tuple[list[Finding], list[Notice]]:
    """What the project's own sources add to `findings`. Without any, that costs a few `stat`s."""
    root = sources.root
    applying = {finding.pack for finding in findings if finding.status != "not_a_usage"}
    if root is None or not applying:
        return [], []
    specs = [pack.spec for pack in packs if pack.id in applying and "old" in pack.spec]
    added: list[Finding | Notice] = []
    is_compiled = b"# via" in (sources.tree.read("requirements.txt") or b"")
    if is_compiled or any(os.path.exists(root / name) for name in _GRAPHS):
        added += _ask_the_graph(root, findings, specs)
    if os.path.exists(root / "index.scip"):
        added += _ask_the_index(root, sources.tree.python(), findings, specs)
    found = [item for item in added if isinstance(item, Finding)]
    found = [replace(f, waiver=reason_for(f, sources.waivers)) if f.held else f for f in found]
    return found, [item for item in added if isinstance(item, Notice)]


def with_opinion(findings: Sequence[Finding], added: Sequence[Finding]) -> list[Finding]:
    """The added findings replace those at their places."""
    taken = {(finding.pack, finding.place) for finding in added}
    return [*(f for f in findings if (f.pack, f.place) not in taken), *added]


def _ask_the_graph(
    root: Path, findings: Sequence[Finding], specs: Sequence[PackSpec]
) -> Iterator[Finding | Notice]:
    pins = {
        spec["id"]: finding
        for spec in specs
        for finding in reversed(findings)
        if (finding.pack, finding.status) == (spec["id"], "eligible")
        and kind_of(finding.path)
        and normalise(spec["old"]["distribution"]) in normalise(finding.source_line)
    }
    if not pins:
        return
    from regraft.adapters.dependencies import dependency_graph

    graph = dependency_graph(root)
    if not graph.source:
        return
    doubt = graph.missing or graph.stale or None
    for spec in (spec for spec in specs if spec["id"] in pins):
        old, pin = spec["old"]["distribution"], pins[spec["id"]]
        leaving = {normalise(name) for name in spec["old"].get("companions", ())}
        leaving.update(kin.name for kin in requirements(_moving_along(spec)))
        others = {
            name: wants for name, wants in graph.dependents(old).items() if name not in leaving
        }
        if normalise(spec.get("new", spec["old"])["distribution"]) == normalise(old):
            yield from _clashes(spec, others, pin, graph.source, certain=doubt is None)
        elif others:
            message = (
                f"According to {graph.source}, {old} is also needed by {', '.join(others)}. It "
                "stays installed, but no longer at a version that this project chooses. Handlers "
                "of the new library's errors do not catch its errors."
            )
            yield Notice("old_library_has_dependents", message, spec["id"], pin.path, None, True)
        if doubt:
            message = f"Other packages may need {old}, and regraft cannot tell: {doubt}."
            yield Notice("dependents_unknown", message, spec["id"], graph.source)


def _moving_along(spec: PackSpec) -> list[str]:
    """The packages whose pins move too, or of which the pack knows a release that suits."""
    if "new" not in spec:
        return []
    clashing = (text for found in spec["new"]["releases"] for text in found.get("conflicts", {}))
    return [*spec["new"].get("family", []), *clashing]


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


def _ask_the_index(
    root: Path, files: Mapping[str, bytes], findings: Sequence[Finding], specs: Sequence[PackSpec]
) -> Iterator[Finding | Notice]:
    from regraft.adapters.scip import INDEX, ScipIndex

    index = ScipIndex(root, files)
    confidence = index.confidence()
    doubt = None if confidence.kind == "trusted" else confidence.reason
    if doubt:
        message = f"The index cannot show that nothing was missed: {doubt}."
        yield Notice("index_unusable", message, None, INDEX, "scip-python index .")
    for spec in specs:
        yield from _missed(findings, spec, index, files, fresh=doubt is None)


def _missed(
    findings: Sequence[Finding],
    spec: PackSpec,
    index: ScipAdapter,
    files: Mapping[str, bytes],
    *,
    fresh: bool,
) -> Iterator[Finding]:
    """A use that needs no edit has no finding either, so only some names prove a miss."""
    own = [finding for finding in findings if finding.pack == spec["id"]]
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
