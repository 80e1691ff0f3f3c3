"""The constructor of a project's own subclass of a reader, a writer or a merger."""

from __future__ import annotations

from regraft.api import Refusal, Rewrite, Site, edit
from regraft_pypdf import errors

_PARAMETERS = {
    "reader": ["stream", "strict", "third"],
    "writer": ["fileobj"],
    "merger": ["strict", "fileobj"],
}


def construct(site: Site) -> Rewrite | Refusal | None:
    arguments = site.arguments(_PARAMETERS[site.kind or "writer"])
    bases = [maker.symbol or "" for maker in site.producers]
    legacy = any(".PdfFile" in base for base in bases)
    strict = arguments.get("strict")
    if site.kind == "reader":
        if arguments.get("third") and not legacy:
            return Refusal("unsupported_argument", "pass the password by keyword")
        if not legacy or strict or arguments.extra or arguments.mappings:
            return None
        if not errors.is_guarded(site):
            return Rewrite(warnings=["damaged_files_are_repaired"])
        return Rewrite(edit.add_item(site.node, "strict=True"), warnings=["strict_checks_differ"])
    lenient = strict is None or not getattr(site.project.constant(strict), "value", True)
    if lenient and (legacy or not arguments.get("fileobj")):
        return None
    return Refusal("merger_differs", "PdfWriter does not take this argument as its base did")
