"""Prints `names.txt` for a folder in which the new releases are installed. It imports nothing."""

import sys
from pathlib import Path

from regraft.releases.release import Release


def is_there(release: Release, module: str, name: str) -> bool:
    whole, scope = f"{module}.{name}", release.module(module)
    found = release.trace(whole)
    if found is None or scope is None or name.startswith("_") or release.has_module(whole):
        return False
    if module.startswith("langchain_community"):
        return release.offers(whole) and (found.node is not None or name in (scope.exports or ()))
    # The others' tables still list what langchain_community has dropped.
    return found.node is not None if release.belongs(found.home) else release.offers(whole)


if __name__ == "__main__":
    release = Release.of_folder("langchain", Path(sys.argv[1]))
    release.roots = [root for root in release.roots if root.startswith("langchain")]
    for module in release.modules():
        print(module, *(name for name in release.names(module) if is_there(release, module, name)))
