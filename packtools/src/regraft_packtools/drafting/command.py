"""The steps of `pack draft`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from regraft.cli.common import say
from regraft.report.progress import Progress
from regraft.resolve.errors import CannotResolve
from regraft.resolve.indexes import index_settings
from regraft.source.files.tree import Tree
from regraft.upgrade.changes import all_changes
from regraft.upgrade.errors import CannotDraft, NoSuchRelease
from regraft.upgrade.installing import Pin
from regraft.upgrade.results import result_types
from regraft.upgrade.session import Upgrade, installed, installer
from regraft.upgrade.tables import draft_tables
from regraft_packtools.drafting.summary import summary
from regraft_packtools.drafting.writing import RULES, earlier_draft, write_draft
from regraft_packtools.errors import LibraryError, UsageError
from regraft_packtools.locate import locate, shown


def draft_pack(
    name: str,
    folder: Path,
    pins: Sequence[str],
    modules: Sequence[str],
    beside: Sequence[str],
    python: str | None,
) -> str:
    """Returns what to tell the author. `pins` are the old release, the new one and its siblings."""
    try:
        old, new, *siblings = map(Pin.parse, pins)
        upgrade = Upgrade(old, new, siblings, beside)
        earlier_draft(name, folder)  # Refuse before the slow part, not after.
        users_own = index_settings(Path(), Tree.in_memory({}), [], trusted=True)
        say(upgrade.notice)
        with (
            Progress() as progress,
            installer(users_own, python) as tool,
            installed(upgrade, tool, progress) as releases,
        ):
            before = releases.comparison.old
            for module in modules:
                if not (before.has_module(module) and before.belongs(module)):
                    raise UsageError(f"{old.label} has no module {module}.")
            changes = all_changes(releases.comparison, modules, progress)
            tables, types = draft_tables(releases, changes), result_types(before, changes)
            progress("Writing fixtures")
            write_draft(name, folder, upgrade, tables, types, before)
            found = summary(changes, before.unconfirmed | releases.comparison.new.unconfirmed)
    except NoSuchRelease as error:
        raise UsageError(str(error)) from None
    except (CannotDraft, CannotResolve) as error:
        raise LibraryError(str(error)) from None
    return f"Drafted {shown(locate(folder).folder / RULES)}.\n{found}"
