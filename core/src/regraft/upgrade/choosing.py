"""The pack for `regraft upgrade`: an installed one, or a draft for the names that are used."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from regraft.api import API_VERSION
from regraft.findings import Notice
from regraft.manifests.declaration import NAME, normalise
from regraft.manifests.versions import version_range
from regraft.packs.discovery import drafts_folder
from regraft.packs.pack import Pack, load_pack
from regraft.plan.libraries.installed import installed_version
from regraft.plan.survey import Survey
from regraft.source.files.tree import Tree
from regraft.upgrade.changes import used_changes
from regraft.upgrade.current import Declared
from regraft.upgrade.errors import CannotDraft, NoSuchRelease
from regraft.upgrade.installing import Installer, Pin
from regraft.upgrade.results import result_types
from regraft.upgrade.session import Upgrade, installed
from regraft.upgrade.tables import draft_tables
from regraft.upgrade.usage import usage_of


class Wanted(NamedTuple):
    name: str
    version: str | None  # None for the newest.

    @staticmethod
    def parse(text: str) -> Wanted:
        return Wanted(text, None) if re.fullmatch(NAME, text) else Wanted(*Pin.parse(text))


def pack_for(wanted: Wanted, packs: Sequence[Pack]) -> Pack | None:
    """The installed pack that moves a project off this library, to the release that is wanted."""
    for pack in packs:
        if "old" not in pack.spec:
            if pack.id == wanted.name and not wanted.version:
                return pack
        elif normalise(pack.spec["old"]["distribution"]) == normalise(wanted.name):
            versions = pack.spec["old"].get("versions")
            if not wanted.version:
                return pack
            if versions and version_range(versions).above.admits(wanted.version):
                return _aimed_at(pack, wanted.version)
    return None


def _aimed_at(pack: Pack, version: str) -> Pack:
    """What is known of the nearest tested release is taken to hold for this one."""
    tested = pack.spec["new"].get("releases", [])
    earlier = [r for r in tested if Version(r["version"]) <= Version(version)] or tested[:1]
    aimed = pack.up_to(version)
    aimed.spec["new"]["releases"] = [
        {**earlier[-1], "version": version} if earlier else {"version": version}
    ]
    return aimed


def upgrade_for(
    wanted: Wanted, given: str | None, root: Path, declared: Declared, tool: Installer
) -> Upgrade | None:
    """None if the project has the wanted release, and nothing shows that it had an earlier one."""
    new = Pin(wanted.name, wanted.version) if wanted.version else tool.best(wanted.name)
    if given:
        return Upgrade(Pin.parse(f"{wanted.name}=={given}"), new)
    if not declared.declarations:
        raise NoSuchRelease(
            f"no manifest of this project asks for {wanted.name}. "
            "Say which release the code was written for, with --from."
        )
    now = _release(declared, tool, installed_version(root, wanted.name))
    if now is None:
        raise NoSuchRelease(
            f"the project names no version of {wanted.name}. "
            "Say which release the code was written for, with --from."
        )
    if Version(now.version) > Version(new.version):
        raise NoSuchRelease(f"the project has {now.label}, which is newer than {new.version}.")
    if Version(now.version) < Version(new.version):
        return Upgrade(now, new)
    # A bot has moved the pin, and left the code as it was.
    pins = (_release(earlier, tool, None) for earlier in declared.earlier(root))
    old = next((pin for pin in pins if pin and Version(pin.version) < Version(new.version)), None)
    return Upgrade(old, new) if old else None


def _release(declared: Declared, tool: Installer, installed: str | None) -> Pin | None:
    """Code under a range with no cap may well be as old as its lower bound."""
    specifier = declared.specifier
    if specifier and any(found.exact for found in declared.declarations):
        return Pin.parse(f"{declared.name}=={specifier.lstrip('=')}")
    allowed = version_range(specifier or "")
    if installed and allowed.admits(installed):
        return Pin(declared.name, installed)
    if not specifier:
        return None
    return tool.best(declared.name, specifier, lowest=allowed.admits(str(10**9)))


def with_doubt(result: Survey, wanted: Wanted, pack: Pack) -> Survey:
    """The wanted release may be older than any on which the pack's edits are known to work."""
    tested = [release["version"] for release in pack.spec.get("new", {}).get("releases", [])]
    if not (wanted.version and tested) or Version(wanted.version) >= Version(tested[0]):
        return result
    message = f"The edits are tested from {wanted.name} {tested[0]} on, not on {wanted.version}."
    notices = (*result.plan.notices, Notice("release_not_tested", message, pack.id))
    return result._replace(plan=replace(result.plan, notices=notices))


def with_notice(result: Survey, upgrade: Upgrade, pack: Pack) -> Survey:
    message = (
        f"Only names and signatures were compared, from {upgrade.old.label} to "
        f"{upgrade.new.version}. Read the release notes for changes of behaviour."
    )
    notices = (*result.plan.notices, Notice("only_names_compared", message, pack.id))
    return result._replace(plan=replace(result.plan, notices=notices))


def draft_for_project(
    upgrade: Upgrade,
    name: str,
    root: Path,
    tree: Tree,
    tool: Installer,
    progress: Callable[[str], None],
) -> Pack:
    """It is kept outside the project, where `--pack NAME` finds it for this project alone."""
    with installed(upgrade, tool, progress) as releases:
        old = releases.comparison.old
        progress("Comparing the names that the project uses")
        changes = used_changes(releases.comparison, usage_of(tree, old.roots))
        tables, types = draft_tables(releases, changes), result_types(old, changes)
    title = f"{upgrade.old.label} to {upgrade.new.version}, by names and signatures"
    spec = {"api": API_VERSION, "id": name, "title": title, "named_only": True}
    spec["types"] = {"file": "types.json"}
    folder = drafts_folder(root) / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file, content in (("pack.yaml", spec | tables), ("types.json", types)):
            (folder / file).write_text(json.dumps(content, indent=1, ensure_ascii=False), "utf-8")
    except OSError as error:
        raise CannotDraft(f"{folder} cannot be written: {error.strerror}") from None
    return load_pack(folder)
