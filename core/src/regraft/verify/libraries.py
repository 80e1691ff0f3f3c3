"""What a pack says about running its two libraries."""

from __future__ import annotations

import importlib
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from regraft.api.standin import Side, StandIn
from regraft.source.files.listing import PYTHON_SUFFIXES
from regraft.verify.copies import content
from regraft.verify.errors import CannotRun

if TYPE_CHECKING:
    from regraft.packs.schema import PackSpec


def load_standin(spec: PackSpec, folder: Path) -> type[StandIn]:
    name = spec.get("behaviour", {}).get("standin")
    if not name:
        return StandIn
    module, _, attribute = name.partition(":")
    sys.path.append(str(folder.parent))  # A pack under test need not be installed.
    try:
        standin = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise CannotRun(f"{folder / 'pack.yaml'}: cannot load {name}: {error!r}") from error
    finally:
        sys.path.remove(str(folder.parent))
    if not (isinstance(standin, type) and issubclass(standin, StandIn)):
        raise CannotRun(f"{folder / 'pack.yaml'}: {name} is not a subclass of regraft.api.StandIn")
    return standin


def old_requirement(spec: PackSpec, version: str | None = None) -> list[str]:
    """The old library at `version`, or at the last one tested. Empty if the pack has none."""
    if "old" not in spec:
        return []
    old = spec["old"]
    version = version or next(reversed(old.get("tested", [])), None)
    return [old["distribution"] + (f"=={version}" if version else old.get("versions", ""))]


def new_requirement(spec: PackSpec, version: str | None = None) -> list[str]:
    """The new library at `version`, or at any from the lowest on. Empty if the pack has none."""
    if "new" not in spec:
        return []
    name, lowest = spec["new"]["distribution"], lowest_release(spec)
    return [f"{name}=={version}" if version else f"{name}>={lowest}" if lowest else name]


def lowest_release(spec: PackSpec) -> str | None:
    releases = spec["new"].get("releases") if "new" in spec else None
    return releases[0]["version"] if releases else None


def new_modules(spec: PackSpec) -> list[str]:
    renamed = [module for rule in spec["rules"] for module in rule.get("modules", {}).values()]
    distribution = spec["new"]["distribution"].lower()
    guesses = [distribution.replace("-", "_"), distribution.replace("-", ".")]
    return spec["new"].get("modules") or renamed or guesses


def imports_library(files: Mapping[str, bytes | Path], spec: PackSpec, side: Side) -> bool:
    """Whether some file seems to import the pack's old library, or its new one."""
    if side not in spec:
        return False
    forms = []
    for module in new_modules(spec) if side == "new" else spec["old"]["modules"]:
        package, _, name = map(re.escape, module.rpartition("."))
        forms += [rf"(?:from|import)\b[^\n]*[ ,(]{re.escape(module)}\b"]
        forms += [rf"from {package} import [\s\w,(]*\b{name}\b"] if package else []
    pattern = re.compile("|".join(forms).encode())
    sources = (file for path, file in files.items() if path.lower().endswith(PYTHON_SUFFIXES))
    return any(pattern.search(content(file)) for file in sources)
