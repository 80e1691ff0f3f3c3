"""A tree's files, parsed on demand and at most once."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from fnmatch import translate
from functools import cached_property
from pathlib import Path
from posixpath import dirname, join

from regraft.names.importers import ImportGraph
from regraft.names.mounts import BUILD_FILES
from regraft.source.decoding import rough_text
from regraft.source.document import Source, Unreadable, load_source
from regraft.source.files.tree import Tree, open_unlinked
from regraft.source.waivers import Waivers

# The files in which a project sets environment variables, or tells its users to.
CONFIGURATION = (
    *(".env*", "*.env", "env.*", "Dockerfile*", "*.dockerfile", "Containerfile", "Procfile"),
    *("*.yml", "*.yaml", "*.toml", "*.ini", "*.cfg", "*.conf", "*.properties", "*.service"),
    *("*.sh", "*.bash", "*.bat", "*.cmd", "*.ps1", "Makefile", "Jenkinsfile", "*.tf", "*.tfvars"),
    *("*.bicep", "*.nix", "*.md", "*.rst", "README*", "app.json", "launch.json", "vercel.json"),
    *("*settings*.json", "*config*.json", "*deploy*.json", "*task*.json", "*container.json"),
)
_MAX_SIDE_FILE = 1 << 20


class Sources:
    def __init__(self, tree: Tree, root: Path | None) -> None:
        self.tree = tree
        self.root = root
        self.loaded: dict[str, Source | Unreadable] = {}
        self.is_part = False
        self._folders_read: set[str] = set()  # Of the files whose trees were forgotten.

    @cached_property
    def imports(self) -> ImportGraph:
        build_files = {path: self.tree.peek(path, _MAX_SIDE_FILE) or b"" for path in BUILD_FILES}
        root = self.root.resolve().parts if self.root else ()
        return ImportGraph(self.tree.python(), root, build_files)

    @cached_property
    def waivers(self) -> Waivers:
        return Waivers(self.tree, self.get)

    def get(self, path: str) -> Source | None:
        if path not in self.loaded:
            raw = self.tree.read(path)
            if raw is None:
                return None
            self.loaded[path] = load_source(path, raw)
        found = self.loaded[path]
        return found if isinstance(found, Source) else None

    def with_changes(self, changed: Mapping[str, bytes]) -> Sources:
        after = Sources(self.tree.with_changes(changed), self.root)
        after.loaded = {path: found for path, found in self.loaded.items() if path not in changed}
        return after

    def part(self, paths: Sequence[str], changed: Mapping[str, bytes]) -> Sources:
        """A view in which only these files count as code. It shares what has been loaded."""
        view = Sources(self.tree.part(paths, changed), self.root)
        view.loaded, view.is_part = self.loaded, True
        return view

    def only(self, paths: Sequence[str]) -> Sources:
        """These files as a project of their own."""
        view = self.part(paths, {})
        view.is_part = False
        return view

    def forget_trees(self) -> None:
        for path in [path for path, found in self.loaded.items() if isinstance(found, Source)]:
            self._folders_read.add(dirname(path))
            del self.loaded[path]

    def matching(self, patterns: Sequence[str]) -> dict[str, str]:
        """Listed files by name, and hidden ones that git ignores in folders that hold code."""
        wanted = re.compile("|".join(map(translate, patterns)) or "$.").match
        found = {
            p: self.tree.peek(p, _MAX_SIDE_FILE)
            for p in self.tree.paths
            if wanted(p.rpartition("/")[2])
        }
        folders = {"", *self._folders_read, *(dirname(path) for path in self.loaded)}
        folders |= {dirname(folder) for folder in folders}
        for folder in sorted(folders) if self.root else ():
            try:
                names = os.listdir(f"{self.root}/{folder}")
            except OSError:
                continue
            for path in (join(folder, n) for n in names if n.startswith(".") and wanted(n)):
                found[path] = found.get(path) or self._unlisted(path)
        return {path: rough_text(data) for path, data in sorted(found.items()) if data is not None}

    def _unlisted(self, path: str) -> bytes | None:
        try:
            with open_unlinked(f"{self.root}/{path}") as file:
                return file.read(_MAX_SIDE_FILE)
        except OSError:
            return None
