"""Rewrites the `>>>` examples of a docstring, for a library whose API mostly stays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from regraft.edit import changes
from regraft.edit.changes import Edit
from regraft.findings import Finding
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.text.samples import PlanSamples, planned, sessions, usual_imports
from regraft.source.decoding import Decoded
from regraft.source.document import Source
from regraft.source.embedded.host import Host
from regraft.source.embedded.overlay import in_host
from regraft.source.notebooks.magics import python_of

_MEANS_MORE_IN_A_STRING = ("\\", '"""', "'''")


class Example(NamedTuple):
    text: str  # The whole docstring, as it will be.
    edit: Edit
    findings: list[Finding]


def rewritten(
    source: Source, span: tuple[int, int], pack: Pack, imports: Iterable[str], plan: PlanSamples
) -> Example | None:
    """The docstring at `span`, planned as a notebook that runs below the file's `imports`."""
    text, (start, end) = source.text, span
    blocks = sessions(text, start, end - len('"""'))
    blocks = [block for block in blocks if not python_of(block.code(text) + "\n").problem]
    host = Host(source.path, Decoded(text, "utf-8", b""), [blocks])
    (notebook,) = host.programs
    assumed = usual_imports(Rules(pack.spec), imports)
    cells, found = planned(host, notebook, assumed, pack, plan, runs=True)
    if isinstance(cells, str):
        return None
    # A statement that came or went would move the output that is expected below it.
    if [cell.count("\n") for cell in cells] != [cell.count("\n") for cell in host.cells(notebook)]:
        return None
    whole = host.write({notebook: cells}).decode()
    old, new = text[start:end], whole[start : end + len(whole) - len(text)]
    if any(old.count(mark) != new.count(mark) for mark in _MEANS_MORE_IN_A_STRING):
        return None
    edit = changes.replace_text(source.tree, start, end, new)
    return Example(new, edit, [in_host(finding, host) for finding in found])
