"""`regraft explain`."""

import sys
from typing import Annotated

from regraft.cli.common import Exit, emit, fail
from regraft.cli.options import Argument
from regraft.codes.catalogue import Catalogue
from regraft.codes.code import Code
from regraft.packs.discovery import discover, drafts
from regraft.report.style import Style
from regraft.settings import hint


def command(
    code: Annotated[str, Argument("CODE", "A word from a report, such as a hold code.")],
) -> int:
    """Say what a code means, and what to do about it."""
    packs, _ = discover()
    entries = Catalogue(pack.spec for pack in packs).entries()
    entries += [entry for pack in drafts(None) for entry in Catalogue([pack.spec]).entries()]
    entries += [
        (pack.id, Code(rule["name"], "kind", rule["summary"], f"See {rule['source']}"))
        for pack in packs
        for rule in pack.spec["rules"]
    ]
    owner, _, wanted = _spelling(code).rpartition("/")  # As `--skip` takes a rule.
    named = ((pack, entry) for pack, entry in entries if _spelling(entry.name) == wanted)
    found = [(pack, entry) for pack, entry in named if owner in ("", _spelling(pack or ""))]
    if not found:
        fail(f"no code is named {code}{hint(wanted, {entry.name for _, entry in entries})}")
    style = Style.of(sys.stdout)
    emit("\n".join(_describe(pack, entry, style) for pack, entry in dict.fromkeys(found)))
    return Exit.OK


def _spelling(name: str) -> str:
    return name.lower().replace("-", "_")


def _describe(pack: str | None, code: Code, style: Style) -> str:
    category = "rule" if pack and code.category == "kind" else code.category
    owner = f" of the {pack} pack" if pack else ""
    paragraphs = [f"{style.strong(code.name)} ({category}{owner})", code.meaning, code.advice]
    return "\n\n".join(paragraph.strip() for paragraph in paragraphs if paragraph) + "\n"
