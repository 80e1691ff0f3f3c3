"""Copies of the old library that the project carries: its source, its metadata or its archive."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from regraft.findings import Finding, Place
from regraft.manifests.libraries import Libraries
from regraft.manifests.versions import version_range
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.leftovers.finding import leftover
from regraft.plan.leftovers.spelling import heads
from regraft.source.decoding import rough_text
from regraft.source.files.tree import Tree

# A project's own `providers/lib/` has some of the library's names too, but it takes them from it.
_ENOUGH_NAMES = 3


def copies_among(tree: Tree, paths: Iterable[str], pack: Pack) -> Iterator[Finding]:
    old = pack.spec["old"]
    inits = {f"/{module.replace('.', '/')}/__init__.py": module for module in old["modules"]}
    for path in paths:
        if path.endswith("__init__.py"):
            for module in (module for end, module in inits.items() if f"/{path}".endswith(end)):
                if _is_the_library(tree, path, module, Rules(pack.spec)):
                    message = f"{path.rpartition('/')[0]} is a copy of {old['distribution']}."
                    yield leftover(
                        pack, Place(path, 1, 1), module, "", "old_library_copied", message
                    )
        elif _is_old_archive(path, Libraries(old, pack.spec["new"])):
            name = old["distribution"]
            message = f"This is an archive of {name}, from which it can be installed."
            yield leftover(pack, Place(path, 1, 1), name, "", "old_library_copied", message)


def _is_the_library(tree: Tree, init: str, module: str, rules: Rules) -> bool:
    """Whether a package takes several of the library's classes from modules of its own."""
    folder, own = init.removesuffix("__init__.py"), set()
    imports = rf"from (?:{re.escape(module)})?\.(\w+)[\w.]* import (\([^)]*|.*)"
    for inner, names in re.findall(imports, rough_text(tree.read(init) or b"")):
        if {f"{folder}{inner}.py", f"{folder}{inner}/__init__.py"} & tree.python().keys():
            own.update(re.findall(r"\w+", names))
    classes = {name for name in heads(rules, module) if name[0].isupper()}
    # The new release of a module that stays has some of the old classes too.
    return len(own & classes) >= max(_ENOUGH_NAMES, len(classes) // 2 if rules.shared else 0)


def _is_old_archive(path: str, libraries: Libraries) -> bool:
    name = "[-_.]".join(libraries.old.split("-"))
    found = re.search(rf"(?i)(?:^|/){name}-(\d+(?:\.\d+)*)[^/]*$", path)
    if found is None:
        return False
    return not libraries.shared or version_range(f"=={found[1]}").within(libraries.old_range)
