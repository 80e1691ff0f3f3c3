"""Install lines and code samples in the README and the docs. None of them is work left."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from regraft.findings import Finding
from regraft.manifests.declaration import Declaration, name_pattern, parse_requirement
from regraft.manifests.editing import Edit, Wanted, apply_edits
from regraft.manifests.formats.commands import read_commands
from regraft.manifests.libraries import Libraries
from regraft.packs.pack import Pack
from regraft.plan.leftovers.finding import leftover, located
from regraft.source.decoding import Decoded, decode, rough_text
from regraft.source.embedded.documents import listings
from regraft.source.files.tree import Tree
from regraft.source.problem import SourceError

if TYPE_CHECKING:
    from regraft.plan.text.samples import PlanSamples


def mend_documents(
    tree: Tree, paths: Iterable[str], pack: Pack, known: Sequence[Finding], plan: PlanSamples
) -> tuple[dict[str, bytes], list[Finding]]:
    """The new bytes of the documents that change, and a finding for each place, changed or not."""
    from regraft.plan.text.samples import mend_samples

    libraries = Libraries(pack.spec["old"], pack.spec["new"])
    pin = _exact_pin(tree, known, libraries)
    changes: dict[str, bytes] = {}
    findings: list[Finding] = []
    for path in paths:
        raw = tree.read(path) or b""
        try:
            file, problem = decode(raw, cookie=False), None
        except SourceError as error:
            file, problem = (
                Decoded(rough_text(raw), "utf-8", b""),
                f"The file cannot be edited: {error}.",
            )
        if _shows_the_new_library(file.text, pack, libraries):
            problem = "The document shows the new library too, so it may be comparing the two."
        text, found = mend_samples(path, file, pack, known, None if problem else plan)
        findings += (f if f.status == "eligible" else _listed(f, problem) for f in found)
        for old in _old_requirements(path, file.text, libraries):
            place, line = located(path, file.text, old.name_at[0])
            finding = leftover(pack, place, file.text[slice(*old.name_at)], line, "")
            finding = replace(finding, status="eligible", reason=None)
            why = problem or (f"regraft cannot edit it: {old.obstacle}." if old.obstacle else None)
            findings.append(_listed(finding, why) if why else finding)
        findings += _system_packages(path, file.text, pack, libraries)
        if not problem:
            text = apply_edits(text, _edits(path, text, libraries, pin))
        if text != file.text:
            changes[path] = file.encode(text)
    return changes, [replace(finding, kind="document", group=None) for finding in findings]


def _listed(finding: Finding, why: str | None) -> Finding:
    return replace(
        finding,
        status="not_a_usage",
        reason=None,
        message=why or finding.message,
        advice=None,
        caused_by=None,
        warnings=("document_not_migrated",),
    )


def _system_packages(path: str, text: str, pack: Pack, libraries: Libraries) -> Iterator[Finding]:
    """The new library may not be packaged for that system, so these are only listed."""
    name = "[-_.]".join(libraries.old.split("-"))
    named = () if libraries.shared else re.finditer(rf"(?i)\bpy(?:thon)?\d*-{name}\b", text)
    for found in named:
        place, line = located(path, text, found.start())
        yield _listed(leftover(pack, place, found[0], line, ""), "It is a system package.")


def _shows_the_new_library(text: str, pack: Pack, libraries: Libraries) -> bool:
    if libraries.shared:
        return False
    forms = []
    for module in pack.spec["new"].get("modules", ()):
        package, _, name = map(re.escape, module.rpartition("."))
        forms += [rf"(?:import|from) {re.escape(module)}\b", rf"from {package} import {name}\b"]
    return any(re.search(form, text) for form in forms)


def _requirements(path: str, text: str) -> Iterator[Declaration]:
    """What the install commands ask for, and the lines of a listing that pin a package."""
    yield from read_commands(text, 0, len(text)).declarations
    for listing in listings(path, text):
        lines = re.compile(r"(?m)^[ \t]*(\w[^#\r\n]*[^#\s])").finditer(text, *listing.block[:2])
        found = [parse_requirement(text, *line.span(1)) for line in lines]
        if all(found) and not listing.language.startswith("py"):
            section = f"listing {listing.block.start}"
            yield from (d._replace(section=section) for d in found if d)


def _old_requirements(path: str, text: str, libraries: Libraries) -> list[Declaration]:
    named = (found for found in _requirements(path, text) if found.name == libraries.old)
    return [d for d in named if not libraries.shared or d.range.within(libraries.old_range)]


def _edits(path: str, text: str, libraries: Libraries, pin: str) -> Iterator[Edit]:
    has_new = {found.section for found in _requirements(path, text) if found.name == libraries.new}
    renamed = libraries.new_spec.get("extras", {})
    for old in _old_requirements(path, text, libraries):
        extras = tuple(filter(None, (renamed.get(extra, extra) for extra in old.extras)))
        wanted = Wanted(libraries.new_spec["distribution"], pin if old.exact else "", extras)
        if not old.obstacle:
            yield Edit(old, () if old.section in has_new and not libraries.shared else (wanted,))


def _exact_pin(tree: Tree, known: Sequence[Finding], libraries: Libraries) -> str:
    """The release that the manifests now pin, for a document that pinned one."""
    pinned = rf"(?i){name_pattern(libraries.new).pattern}(?:\[[\w,]*\])? ?== ?(\d[\w.]*\w)"
    for path in sorted({f.path for f in known if f.kind == "manifest" and f.status == "eligible"}):
        if found := re.search(pinned, rough_text(tree.read(path) or b"")):
            return f"=={found[1]}"
    return ""
