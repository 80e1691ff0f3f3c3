"""Migrates the Python samples of one document, by planning them as notebooks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from regraft.findings import KNOCK_ON, Finding
from regraft.names.search import either
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.leftovers.finding import leftover, located
from regraft.plan.leftovers.spelling import old_dotted_names, old_imports, old_member
from regraft.plan.result import Plan
from regraft.source.decoding import Decoded
from regraft.source.embedded.documents import Listing, listings
from regraft.source.embedded.host import Block, Host, as_notebook, cells_of
from regraft.source.embedded.overlay import in_host
from regraft.source.notebooks.magics import python_of

PlanSamples = Callable[[Mapping[str, bytes], Pack], Plan]

_SESSION = r"(?m)^([ \t]*)>>> .*\n?(?:\1(?:>>>|\.\.\.)(?: .*|\r)?$\n?)*"


def mend_samples(
    path: str,
    file: Decoded,
    pack: Pack,
    known: Sequence[Finding],
    plan: PlanSamples | None,
) -> tuple[str, list[Finding]]:
    """The new text, with a finding for each edit, and a held one for each sample that is left."""
    rules, text = Rules(pack.spec), file.text
    imports = usual_imports(rules, (finding.source_line for finding in known))
    shown = [found for found in listings(path, text) if not found.runs]
    blocks = [block for found in shown if found.may_be_python for block in _blocks(found, text)]
    old = [*old_imports(rules, text), *old_dotted_names(rules, text)]
    for name, (module, _) in imports.items():
        old += (
            f.span() for f in re.finditer(rf"(?<![\w.]){name}(?:{old_member(rules, module)})", text)
        )
    problems = {block: python_of(block.code(text) + "\n").problem for block in blocks}
    host = Host(path, file, _programs([b for b in blocks if not problems[b]], text, rules, old))
    edited: dict[str, list[str]] = {}
    findings: list[Finding] = []
    reasons = {block: f"It does not parse, at {why}." for block, why in problems.items() if why}
    for notebook, program in host.programs.items():
        if plan and any(block.start <= at < block.end for block in program for at, _ in old):
            cells, found = planned(host, notebook, imports, pack, plan)
            if isinstance(cells, str):
                reasons |= dict.fromkeys(program, cells)
            else:
                edited[notebook] = cells
                findings += (in_host(finding, host) for finding in found)
    done = [block for notebook in edited for block in host.programs[notebook]]
    for listing in shown:
        inside = [
            span for span in sorted(old) if listing.block.start <= span[0] < listing.block.end
        ]
        left = [span for span in inside if not any(b.start <= span[0] < b.end for b in done)]
        for start, end in left[:1]:
            why = next((why for b, why in reasons.items() if b.start <= start < b.end), None)
            place, line = located(path, text, start)
            findings.append(leftover(pack, place, text[start:end], line, "old_name_left", why))
    return host.write(edited).decode(f"{file.encoding}-sig") if edited else text, findings


def usual_imports(rules: Rules, lines: Iterable[str]) -> dict[str, tuple[str, str]]:
    """By the name that the project gives an old module: that module, and its import."""
    found = {root: (root, f"import {root}") for root in rules.roots if "." not in root}
    for line in lines:
        alias = re.match(r"\s*import ([\w.]+) as (\w+)", line)
        if alias and alias[1] in rules.roots:
            found[alias[2]] = alias[1], alias[0].strip()
    return found


def sessions(text: str, start: int, end: int) -> list[Block]:
    """The lines that are typed after `>>>`."""
    typed = re.compile(_SESSION).finditer(text, start, end)
    return [Block(*found.span(), found[1], prompted=True) for found in typed]


def _blocks(listing: Listing, text: str) -> list[Block]:
    return sessions(text, listing.block.start, listing.block.end) or [listing.block]


def _programs(
    blocks: Sequence[Block], text: str, rules: Rules, old: Sequence[tuple[int, int]]
) -> list[list[Block]]:
    """A sample that imports the library starts afresh. Any other may go on from the one before."""
    words = either(root.rpartition(".")[2] for root in rules.roots)
    programs: list[list[Block]] = []
    for block in blocks:
        imports = re.search(rf"(?m)^(?:import|from) .*\b{words}\b", block.code(text))
        if imports or (not programs and any(block.start <= at < block.end for at, _ in old)):
            programs.append([])
        if programs:
            programs[-1].append(block)
    return programs


def planned(
    host: Host,
    notebook: str,
    imports: Mapping[str, tuple[str, str]],
    pack: Pack,
    plan: PlanSamples,
    runs: bool = False,
) -> tuple[list[str] | str, list[Finding]]:
    """The new cells of one program and their findings, or else why it is left.

    One that `runs` must do with the imports that it had, where a reader can guess at others.
    """
    cells = host.cells(notebook)
    code = "\n".join(cells)
    # A fragment leaves out its import, so it gets the project's in a cell that is not written back.
    assumed = "\n".join(
        statement
        for name, (_, statement) in imports.items()
        if re.search(rf"(?<![\w.]){name}\.\w", code)
        and not re.search(rf"import .*\b{name}\b", code)
    )
    result = plan({"sample.ipynb": as_notebook([assumed, *cells] if assumed else cells)}, pack)
    held = sorted((f for f in result.findings if f.stays), key=lambda f: f.reason in KNOCK_ON)
    if held and held[0].reason == "helper_not_allowed":
        return "It would need a helper, which is not written into a sample.", []
    if held or len(result.changes) != 1:
        return (held[0].message or "") if held else "", []
    after = cells_of(result.changes[0].after)
    setup, before = after.pop(0).splitlines() if assumed else [], assumed.splitlines()
    if len(setup) > len(before) or (runs and not set(setup) <= set(before)):
        return "It leaves out the setup that the new library needs.", []
    return after, [
        replace(finding, path=notebook, cell=cell, warnings=())
        for finding in result.findings
        if finding.status == "eligible" and (cell := (finding.cell or 1) - bool(assumed))
    ]
