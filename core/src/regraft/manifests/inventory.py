"""Find the manifests that matter to one pack, and the code that each answers for."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property

from regraft.manifests.declaration import GARBLED, name_pattern
from regraft.manifests.encoding import searchable
from regraft.manifests.libraries import Libraries, token
from regraft.manifests.manifest import Kind, Manifest, kind_of
from regraft.source.document import EXPORTED
from regraft.source.files.others import role_of
from regraft.source.files.paths import folders_above
from regraft.source.files.tree import Tree

# Files that only might be manifests are passed over above this size, without a report.
GLANCE_BYTES = 1 << 20
_GLANCED = ("script", "conda", "json", "text", "prose")
# Folders that serve the project above them, even if they hold some Python of their own.
_SUPPORT = r"\..*|req[a-z]*|docs?|tests?|ci|scripts?|tools|bin|docker|deploy(ment)?|envs?|config"
_BELOW_TESTS = re.compile(r"((?:.*/)?tests?/)([^/]+)(?=/)")
_RUNS_PIP = (
    rb"subprocess|system\(|popen|pip\.main|pip\._|[._]install\(|run_commands"
    rb"|install_requires|extras_require"
)
# What stands before the name of a list of requirements, on its line or a few lines above.
_INCLUDES = rb"(?is)(?:\s-[rc]|requirement|dependenc|_require|pip[ -](?:sync|compile)).{0,200}?"
_LISTS_PACKAGES = (
    rb"""(?:requirements|packages_to_install|external_dependencies|"pip)["']? ?[=:] ?[\w[{]"""
)
_VERSIONED = (
    rb"(?:\[[\w,]*\])? ?[<>=~]=? ?\d[\w.,<>=]*\\?[\"']"  # The rest of a requirement in a string.
)


class Inventory:
    def __init__(self, tree: Tree, libraries: Libraries, code: frozenset[str]) -> None:
        """`code` holds the paths of the files that use the old library."""
        self.tree = tree
        self.libraries = libraries
        self.code = code
        self.kinds: dict[str, Kind] = {p: kind for p in tree.paths if (kind := kind_of(p))}
        # What tests read as their data must stay as it is, and says nothing of the project.
        self.samples = {p for p, kind in self.kinds.items() if is_sample(tree, p, kind)}
        self.kinds |= dict.fromkeys(self.samples, "prose")
        self.manifests: dict[str, Manifest] = {}
        self._included: dict[str, set[str]] = {}

    def read(self, path: str) -> bytes:
        if self.kinds.get(path) in _GLANCED:
            return self.tree.peek(path, GLANCE_BYTES) or b""
        return self.tree.read(path) or b""

    def load_declaring(self) -> None:
        """Parse the files that may ask for the old library, and no others."""
        word = token(self.libraries.old)
        for path, kind in self.kinds.items():
            if kind == "prose" or (kind == "text" and not self._near_code(path)):
                continue
            if kind == "script" and role_of(path) is None:
                continue
            data = searchable(self.read(path))
            if kind == "text" and not (word in data and _may_be_list(path, data)):
                continue
            includes = kind == "requirements" and re.search(rb"(?m)^\W*-[-rc]", data)
            if includes or (word in data and self._may_be_old(data)):
                self._load(path, kind)
        self._load_named(word)
        files = self.tree.python()
        clues = (b"install", b"/// script", b"%%writefile", self._spelt)
        suspects = {path for clue in clues for path in self.tree.holding(clue)}
        for path, raw in files.items():
            suspect = path in suspects or path in self.code or path.endswith("setup.py")
            if suspect and self._python_may_declare(path, raw, word):
                self._load(path, "python")

    def _load_named(self, word: bytes) -> None:
        """A list of requirements can have any name and place, if another manifest names it."""
        line = rf"(?im)^\W?{self._name.pattern}(?:\[[\w,]*\])?[ \t]*(?:[<>=~!;#@\r]|$)"
        for path in self.tree.naming(word.decode()):
            if path in self.manifests or self.kinds.get(path, "text") != "text":
                continue
            data = searchable(self.tree.read(path) or b"")
            if re.search(line.encode(), data) and self._may_be_old(data):
                self._load_includers(path)

    def _load_includers(self, path: str) -> None:
        name = posixpath.basename(path)
        spelt = re.escape(name).encode()
        for other in self.tree.naming(name):
            kind, data = self.kinds.get(other), self.read(other)
            if (
                kind
                and kind not in ("prose", "text", "lock")
                and re.search(_INCLUDES + spelt, data)
            ):
                self._load(other, kind)
                if path not in self.manifests and self._can_mean(other, data, path):
                    self._include(other, path)
        for other in self.tree.holding(name.encode()):
            if other.rpartition("/")[2] in ("setup.py", "noxfile.py"):
                self._load(other, "python")
                if path not in self.manifests and self._can_mean(other, self.read(other), path):
                    self._include(other, path)

    def _can_mean(self, includer: str, data: bytes, path: str) -> bool:
        """Whether a file spells each folder on the way to `path`, from itself or from the root."""
        way = path.removeprefix(posixpath.dirname(includer) + "/")
        return all(part.encode() in data for part in way.split("/"))

    def _include(self, includer: str, path: str) -> None:
        self._load(path, "requirements")
        if path in self.manifests and includer in self._included:
            self._included[includer].add(path)

    def load_beside(self) -> None:
        """Parse what else is installed with the code or with those files."""
        words = {token(name) for name in self.libraries.related}
        folders = {self.home(manifest.path) for manifest in self.manifests.values()}
        folders |= {folder for path in self.code for folder in folders_above(path)}
        setups = [path for path in self.tree.python() if path.rpartition("/")[2] == "setup.py"]
        kinds: dict[str, Kind] = {**self.kinds, **dict.fromkeys(setups, "python")}
        for path, kind in kinds.items():
            if kind in ("prose", "text") or self.home(path) not in folders:
                continue
            data = searchable(self.read(path))
            if kind == "script" and not re.search(rb"pip|conda|mamba|(?:uv|poetry|pdm) add", data):
                continue
            if kind == "requirements" or b" -r " in data or any(word in data for word in words):
                self._load(path, kind)

    def load_called(self, names: str) -> None:
        """Parse the manifests above the code whose names fit a pattern."""
        folders = {folder for path in self.code for folder in folders_above(path)}
        for path in self.tree.paths:
            folder, _, name = path.rpartition("/")
            if folder in folders and re.fullmatch(names, name):
                self._load(path, self.kinds.get(path, "python"))

    def home(self, path: str) -> str:
        """The folder whose code a manifest answers for."""
        folders = folders_above(path)
        for folder in folders[:-1]:
            supports = re.fullmatch(_SUPPORT, folder.rpartition("/")[2].lower())
            uses = folder in self._code_folders
            if folder in self._python_folders and (uses or not supports):
                return folder
        return ""

    def scope(self, manifest: Manifest) -> set[str]:
        """The folders that a manifest answers for, with those of the files that include it."""
        if self.stands_alone(manifest):
            nearby = (p for p in self.code if p.rpartition("/")[0] == manifest.folder)
            imports = r"\b(?:import|from) +{}\b"
            stems = {path: re.escape(posixpath.basename(path).partition(".")[0]) for path in nearby}
            used = {
                p for p, stem in stems.items() if re.search(imports.format(stem), manifest.text)
            }
            return {manifest.path, *used}
        paths, pending = {manifest.path}, [manifest.path]
        while pending:
            included = pending.pop()
            found = {path for path, targets in self._included.items() if included in targets}
            pending += found - paths
            paths |= found
        return {self.home(path) for path in paths}

    def installed_with(self, manifest: Manifest, other: Manifest) -> bool:
        """Whether whoever installs `manifest` gets `other` too."""
        paths, pending = {manifest.path}, [manifest.path]
        while pending:
            found = self._included[pending.pop()] - paths
            pending += found
            paths |= found
        # A command or a development list comes on top of the project's own requirements.
        on_top = manifest.kind in ("script", "python") and manifest.name != "setup.py"
        on_top = on_top or bool(re.search("dev|test|doc|extra|optional", manifest.name))
        return other.path in paths or (on_top and not re.search("dev|test|doc", other.name))

    def stands_alone(self, manifest: Manifest) -> bool:
        """A notebook or a script that installs its own dependencies."""
        own = manifest.path.lower().endswith(".ipynb") or "# /// script" in manifest.text
        own = own or re.search(EXPORTED, manifest.raw) is not None
        return manifest.kind == "python" and own

    def environments(self) -> list[list[Manifest]]:
        """The manifests in groups that may be installed together."""
        groups: list[tuple[set[str], list[Manifest]]] = []
        for path, manifest in sorted(self.manifests.items()):
            keys = {path}
            if not self.stands_alone(manifest):
                keys |= {self.home(path) + "/", *self._included[path]}
            members = [manifest]
            for group in [group for group in groups if group[0] & keys]:
                groups.remove(group)
                keys |= group[0]
                members += group[1]
            groups.append((keys, members))
        return [sorted(members, key=lambda manifest: manifest.path) for _, members in groups]

    def _load(self, path: str, kind: Kind) -> None:
        if path in self.manifests and (kind != "requirements" or self.kinds.get(path) != "text"):
            return
        manifest = Manifest(path, kind, self.read(path), self.libraries)
        if kind == "text" and any(found.obstacle for found in manifest.declarations):
            return
        if kind == "requirements" and _is_prose(manifest):
            self.kinds[path] = "prose"
            return
        self.kinds[path] = kind
        self.manifests[path] = manifest
        self._included[path] = set(self._resolve(manifest))
        for target in sorted(self._included[path]):
            self._load(target, "requirements")

    def _resolve(self, manifest: Manifest) -> Iterable[str]:
        for written in manifest.includes:
            written = re.sub(r"^(\{\w+\}|\$\{?\w+\}?)[/\\]?", "", written).replace("\\", "/")
            for folder in (manifest.folder, self.home(manifest.path)):
                target = posixpath.normpath(posixpath.join(folder, written))
                if self.kinds.get(target) in (None, "text", "requirements") and (
                    target not in self.tree.python() and self.tree.read(target) is not None
                ):
                    yield target
                    break

    def _may_be_old(self, data: bytes) -> bool:
        """Where old and new share a name and no code is old, only an old version is of interest."""
        if self.code or self.libraries.parts or not self.libraries.shared:
            return True
        text = data.decode("latin-1")
        following = (text[m.end() : m.end() + 100] for m in self._name.finditer(text))
        versions = (re.search(r"(<|(?<![\w.])(?=\d))\s*(\d[\d.]*)", piece) for piece in following)
        return any(m and (m[1] or self.libraries.old_range.admits(m[2])) for m in versions)

    def _python_may_declare(self, path: str, raw: bytes, word: bytes) -> bool:
        uses = path in self.code
        can_look_up = b"metadata" in raw or b"pkg_resources" in raw
        if self.code and not self.libraries.shared and can_look_up:
            lookup = rb"(?:version|distribution|metadata|require)\("
            if re.search(lookup, raw) and re.search(rb"[\"'][\w.-]*" + word, raw.lower()):
                return True
        spelt = self._spelt
        if self.code and spelt in raw and re.search(re.escape(spelt) + _VERSIONED, raw):
            return True
        if self.code and b"-" in spelt and re.search(rb"[\"']%b[\"']" % re.escape(spelt), raw):
            return True
        if spelt in raw and re.search(_LISTS_PACKAGES, raw):
            return self._may_be_old(raw.lower())
        notebook = path.lower().endswith(".ipynb")
        header = b"/// script" in raw or (notebook and b"%%writefile" in raw)
        if not (header or b"install" in raw or path.endswith("setup.py")):
            return False
        data = raw.lower()
        if word not in data and not (uses and token(self.libraries.new) in data):
            return False
        by_name = rb"install\w*\(\s*\[?\\?[\"'][\w.-]*" + word
        if re.search(by_name, data):
            return self._may_be_old(data)
        installs = re.search(rb"pip|conda|mamba|_require|\.install\(", data)
        runs = header or (
            installs and (notebook or re.search(_RUNS_PIP, data) or re.search(EXPORTED, raw))
        )
        return bool(runs) and self._may_be_old(data)

    @property
    def _spelt(self) -> bytes:
        return self.libraries.old_spec["distribution"].encode()

    def _near_code(self, path: str) -> bool:
        return path.rpartition("/")[0] in self._python_folders

    @cached_property
    def _name(self) -> re.Pattern[str]:
        return name_pattern(self.libraries.old)

    @cached_property
    def _python_folders(self) -> set[str]:
        folders = {path.rpartition("/")[0] for path in self.tree.python()}
        return {above for folder in folders for above in folders_above(folder + "/_")}

    @cached_property
    def _code_folders(self) -> set[str]:
        return {folder for path in self.code for folder in folders_above(path)}


def is_sample(tree: Tree, path: str, kind: Kind | None) -> bool:
    """Whether it lies in a folder of the tests that has no Python, and that a test names."""
    below = _BELOW_TESTS.match(path)
    if not below or kind in (None, "script", "prose", "json", "text"):
        return False
    (tests, name), code = below.groups(), tree.python()
    if re.fullmatch(_SUPPORT, name.lower()) or any(p.startswith(f"{below[0]}/") for p in code):
        return False
    quoted = re.compile(rb"[\"'/]%b[\"'/]" % re.escape(name.encode()))
    return any(p.startswith(tests) and quoted.search(code[p]) for p in tree.holding(name.encode()))


def _may_be_list(path: str, data: bytes) -> bool:
    """Whether a text file's name, or a version in it, suggests a list of requirements."""
    named = re.search(r"(?i)(lib(s|rar)|package|module|pip)[^/]*$", path)
    return bool(named or re.search(rb"(?m)^[\w.-]+ ?[<>=~]=", data))


def _is_prose(manifest: Manifest) -> bool:
    """A document such as `product_requirements.txt`, in which hardly anything is a requirement."""
    garbled = sum(found.obstacle == GARBLED for found in manifest.declarations)
    mostly = garbled > 10 * (len(manifest.declarations) - garbled + 1)
    return mostly and manifest.name.lower() != "requirements.txt"
