"""Creates a drafted pack, or replaces the drafted part of one and leaves the author's alone."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from regraft.packs.pack import load_pack
from regraft.packs.validation import read_head
from regraft.releases.release import Release
from regraft.upgrade.session import Upgrade
from regraft_packtools.drafting.examples import PREFIX, write_fixtures
from regraft_packtools.errors import RefusedError, UsageError
from regraft_packtools.locate import locate
from regraft_packtools.scaffold import Blueprint, check_name, scaffold

RULES = "drafted.yaml"
TYPES = "drafted-types.json"
_HEADER = "# Written by `regraft pack draft`, which replaces it. Put your own rules in pack.yaml.\n"


def earlier_draft(name: str, folder: Path) -> Path | None:
    """The package of the draft that is in `folder`. Raises `RefusedError` for anything else."""
    check_name(name)
    if not (folder.exists() or folder.is_symlink()):
        return None
    try:
        location = locate(folder)
        head = read_head(location.spec_path) if folder.is_dir() else None
    except UsageError:
        head = None
    if head is None or (head["id"], head.get("drafted")) != (name, RULES):
        raise RefusedError(
            f"{folder} already exists, and holds no draft of {name}. Name a new folder with --dir."
        )
    return location.folder


def write_draft(
    name: str,
    folder: Path,
    upgrade: Upgrade,
    tables: dict[str, Any],
    types: Mapping[str, str],
    old: Release,
) -> None:
    def fill(package: Path) -> None:
        is_typed = types and "types" not in read_head(package / "pack.yaml")
        whole = {"types": {"file": TYPES}} | tables if is_typed else tables
        (package / RULES).write_text(_HEADER + as_yaml(whole), "utf-8", newline="\n")
        if is_typed:
            (package / TYPES).write_text(json.dumps(types, indent=0) + "\n", "utf-8", newline="\n")
        write_fixtures(load_pack(package), {rule["name"] for rule in tables["rules"]}, old)

    if (package := earlier_draft(name, folder)) is None:
        title = f"{upgrade.old.label} to {upgrade.new.label}"
        blueprint = Blueprint(name, upgrade.old.name, upgrade.new.name, drafted=title)
        scaffold(blueprint._replace(named_only=upgrade.is_same_library), folder, fill=fill)
        return
    try:
        # In a copy first, so that a failure leaves the earlier draft whole.
        with tempfile.TemporaryDirectory(prefix=".regraft-", dir=package.parent) as scratch:
            copy = Path(shutil.copytree(package, Path(scratch, package.name), symlinks=True))
            for path in [copy / TYPES, *copy.glob(f"fixtures/*/{PREFIX}*")]:
                path.unlink(missing_ok=True)
            fill(copy)
            package.rename(Path(scratch, "earlier"))
            copy.rename(package)
    except OSError as error:
        raise RefusedError(f"{package} cannot be written: {error.strerror or error}.") from None


class _Dumper(yaml.SafeDumper):
    """One line for each name, and a name that YAML would misread in quotes."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_yaml(tables: dict[str, Any]) -> str:
    def block(data: Any, depth: int) -> yaml.Node:
        """`depth` is how many levels are still written as blocks."""
        node = dumper.represent_data(data)
        pending = [(node, depth)]
        for part, left in pending:
            if isinstance(part, yaml.MappingNode):
                part.flow_style = left <= 0
                pending += [(v, left - (k.value != "members")) for k, v in part.value]
            elif isinstance(part, yaml.SequenceNode):
                is_short = len(part.value) <= 3 and part.value and part.value[0].id == "scalar"
                part.flow_style = left <= 0 or not part.value or bool(is_short)
                pending += [(item, left - 1) for item in part.value]
        return node

    dumper = _Dumper(None)  # type: ignore[arg-type]
    dumper.sort_keys = False
    sections = (block({key: value}, 4) for key, value in tables.items())
    return "".join(
        "\n" + yaml.serialize(node, Dumper=_Dumper, width=10_000, allow_unicode=True)
        for node in sections
    )
