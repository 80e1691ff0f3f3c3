"""`regraft packs`."""

import sys
from typing import TYPE_CHECKING

from regraft.cli.common import Exit, complain, emit, say
from regraft.cli.options import JsonFlag
from regraft.packs.discovery import BrokenPack, discover
from regraft.packs.pack import Pack, PackError
from regraft.report.document import FORMAT, broken_entries, to_json
from regraft.report.style import Style, clean

if TYPE_CHECKING:
    from regraft.report.schema import InstalledEntry, PacksDocument


def command(json: JsonFlag = False) -> int:
    """List the installed packs, and name any that is broken."""
    installed, broken = discover()
    entries = []
    for pack in installed:
        try:
            pack.hooks()
            entries.append(_entry(pack))
        except PackError as error:
            broken.append(BrokenPack(pack.id, str(error)))
    document: PacksDocument = {
        "format": FORMAT,
        "packs": entries,
        "broken_packs": broken_entries(broken),
    }
    if json:
        emit(to_json(document))
    elif entries:
        emit(_table(entries))
    elif not broken:
        say("No pack is installed. The table of packs in regraft's README names each one.")
    for name, problem in broken:
        complain(f"the pack {name} is broken: {problem}")
    return Exit.BAD_PACK if broken else Exit.OK


def _entry(pack: Pack) -> "InstalledEntry":
    old, new = pack.spec.get("old"), pack.spec.get("new")
    return {
        "id": pack.id,
        "version": pack.version,
        "title": pack.spec["title"],
        "old": old["distribution"] + old.get("versions", "") if old else None,
        "new": new["distribution"] if new else None,
    }


def _table(entries: "list[InstalledEntry]") -> str:
    rows = [["Pack", "Version", "From", "To", "Title"]] + [
        [clean(cell or "-") for cell in (e["id"], e["version"], e["old"], e["new"], e["title"])]
        for e in entries
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    head, *body = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join([Style.of(sys.stdout).strong(head), *body, ""])
