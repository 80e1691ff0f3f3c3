"""The module that a run creates for shared helpers, or that an earlier run created."""

from __future__ import annotations

import ast
import os
import re
import sys
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from posixpath import basename, dirname, join

from regraft.edit.code import Helper, Import, Part, flatten
from regraft.edit.layout import Layout
from regraft.plan.imports.lines import import_lines
from regraft.plan.imports.moves import Line
from regraft.plan.imports.optional import deferred
from regraft.plan.sharing.movable import parts_of, with_those_inside
from regraft.settings import Settings
from regraft.source.decoding import rough_text
from regraft.source.document import Source, load_source
from regraft.source.files.git import GitError, git, in_repository
from regraft.source.files.paths import folders_above
from regraft.source.files.patterns import excluder
from regraft.source.outline import outline
from regraft.source.sources import Sources

MODULE_NAMES = ("{}_helpers", "{}_support", "{}_shared")
_BUILD_FILES = (
    r"(?:.*/)?(?:(?:Docker|Container)file[^/]*|[^/]*\.dockerfile|\.dockerignore|setup\.(?:py|cfg)"
    r"|pyproject\.toml|MANIFEST\.in|BUILD(?:\.bazel)?|meson\.build|CMakeLists\.txt|Makefile\.am)"
)
_BACKENDS = ("setuptools", "hatch", "poetry", "flit", "pdm", "maturin")


class HelperModule:
    def __init__(self, path: str, before: Source, style: Source, library: str) -> None:
        self.path = path
        self.name = basename(path).removesuffix(".py")
        self.before = before  # Empty if it is new.
        self.style = style  # The file whose quotes, indentation and line ends it takes.
        self.optional = False  # Whether it must import without the library.
        self.users: list[Source] = []
        self._library = library
        self._helpers: dict[Helper, None] = {}

    def add(self, helper: Helper) -> None:
        self._helpers.update(dict.fromkeys(with_those_inside(helper)))

    def has(self, helper: Helper) -> bool:
        """Whether an earlier run wrote this very definition."""
        if not self.before.text:
            return False
        written = set(map(ast.dump, self.before.tree.body))
        code = "".join(_spelt(part, {}) for part in self._parts(helper))
        return written.issuperset(map(ast.dump, ast.parse(code).body))

    def accepts(self, helper: Helper) -> bool:
        """False if its name means something else here, or it needs the library too early."""
        needs_library = any(_is_library(part) for part in self._parts(helper))
        taken = helper.name in outline(self.before).identifiers
        return not (self.optional and needs_library) and (not taken or self.has(helper))

    def text(self) -> str:
        bodies = [self._parts(helper) for helper in self._helpers if not self.has(helper)]
        if not bodies:
            return self.before.text
        forms = sorted({p for body in bodies for p in body if isinstance(p, Import)}, key=repr)
        imports = [s for s in self.before.tree.body if isinstance(s, (ast.Import, ast.ImportFrom))]
        lines = _lines(forms, imports, outline(self.before).bound[self.before.tree])
        names = {line.form: line.local for line in lines}
        layout = Layout(self.before if self.before.text else self.style)
        texts = ["".join(_spelt(part, names) for part in body).strip("\n") for body in bodies]
        plain = [not re.match(r"@|(?:async )?def |class ", text) for text in texts]
        gaps = ["" if all(pair) else "\n\n" for pair in pairwise([False, *plain])]
        added = layout.styled("".join(f"{a}{text}\n" for a, text in zip(gaps, texts, strict=True)))
        missing = [line for line in lines if not line.used]
        sections = [[n for n in missing if _is_library(n.form) == last] for last in (False, True)]
        block = "\n\n".join("\n".join(import_lines(section)) for section in sections if section)
        if not self.before.text:
            head = layout.styled("\n\n".join(filter(None, (_title(self._library), block))) + "\n")
            return head + added.removeprefix(layout.newline * plain[0])
        text = self.before.text.rstrip() + layout.newline
        end = layout.line_end(layout.span((imports or self.before.tree.body[:1])[-1])[1])
        return text[:end] + (layout.styled(f"\n{block}") if block else "") + text[end:] + added

    def _parts(self, helper: Helper) -> tuple[Part, ...]:
        parts = flatten([p if isinstance(p, (str, Import)) else p.name for p in parts_of(helper)])  # type: ignore[union-attr]
        return deferred(parts, own_imports=True) if self.optional else parts


class Places:
    """Where a pack's module can be put, so that it is committed and shipped with its users."""

    def __init__(self, sources: Sources, settings: Settings, pack: str, library: str) -> None:
        self._sources = sources
        self._excluded = excluder(settings.exclude)
        self._word = re.sub(r"\W", "_", pack)
        self._library = library

    def earlier_folders(self) -> set[str]:
        names, title = self._paths(""), _title(self._library).encode()
        tree = self._sources.tree
        found = (path for path in tree.paths if self._word in path and basename(path) in names)
        return {dirname(path) for path in found if title in (tree.read(path) or b"")}

    def earlier(self, folder: str, style: Source) -> HelperModule | None:
        for path in self._paths(folder):
            data = self._sources.tree.read(path) or b""
            ours = data.startswith(_title(self._library).encode())
            if ours and (source := self._sources.get(path)):
                return HelperModule(path, source, style, self._library)
        return None

    def new(self, folder: str, users: list[Source], top_level: bool) -> HelperModule | None:
        if folder not in self._folders or self._is_listed(folder, users, top_level):
            return None
        for path in filter(self._is_free, self._paths(folder)):
            empty = load_source(path, b"")
            assert isinstance(empty, Source)
            return HelperModule(path, empty, users[0], self._library)
        return None

    def _paths(self, folder: str) -> list[str]:
        return [join(folder, f"{name.format(self._word)}.py") for name in MODULE_NAMES]

    def _is_free(self, path: str) -> bool:
        stem, root = path.removesuffix(".py"), self._sources.root
        if not basename(stem).isidentifier() or stem.lower() in self._stems or self._excluded(path):
            return False
        # `from package import name` would give the module in place of what the package defines.
        package = self._sources.tree.read(join(dirname(path), "__init__.py")) or b""
        if basename(stem).encode() in package:
            return False
        if root is None:
            return True
        if os.path.lexists(root / path) or os.path.lexists(root / stem):
            return False
        # Where git ignores the whole project, it was not asked for the other files either.
        return not _is_ignored(root, path) or _is_ignored(root, "")

    def _is_listed(self, folder: str, users: list[Source], top_level: bool) -> bool:
        """Whether a build takes the modules here one by one, and so would leave a new one out."""
        names = {basename(user.path) for user in users} - {"__init__.py"}
        for above in folders_above(join(folder, "_")):
            for name, text in self._builds.get(above, {}).items():
                if top_level and name.startswith(("setup.", "pyproject.")):
                    return True
                if names.intersection(re.findall(r"[\w.-]+\.py\b", text)):
                    return True
        return False

    @cached_property
    def _folders(self) -> set[str]:
        """One with no module of its own may be a namespace that other distributions share."""
        return {dirname(path) for path in self._sources.tree.python()}

    @cached_property
    def _stems(self) -> set[str]:
        paths = [path for path in self._sources.tree.paths if self._word in path.lower()]
        names = (name for path in paths for name in (path, *folders_above(path)))
        return {join(dirname(name), basename(name).partition(".")[0]).lower() for name in names}

    @cached_property
    def _builds(self) -> dict[str, dict[str, str]]:
        """By the folder that it builds, the part of each build file that picks files."""
        found: dict[str, dict[str, str]] = {}
        tree = self._sources.tree
        for path in filter(re.compile(_BUILD_FILES).fullmatch, tree.paths):
            name, text = basename(path), rough_text(tree.peek(path, 1 << 20) or b"")
            if re.search("(?i)(?:docker|container)file", name):  # Its context can be any folder.
                copies = re.findall(r"(?im)^\s*(?:COPY|ADD)\s(?:.*\\\r?\n)*.*", text)
                found.setdefault("", {})[f"/{path}"] = "\n".join(copies)
            elif (picks := _picks(name, text)) is not None:
                found.setdefault(dirname(path), {})[name] = picks
        return found


def _is_ignored(root: Path, path: str) -> bool:
    try:
        return in_repository(root) and bool(git(root, "check-ignore", "--", f"./{path}"))
    except GitError:  # It exits with 1 for a path that it does not ignore.
        return False


def _picks(name: str, text: str) -> str | None:
    """None for a file that only holds the settings of other tools."""
    if name == "setup.cfg":
        return "".join(re.findall(r"(?ms)^\[options.*?(?=^\[|\Z)", text)) or None
    if name != "pyproject.toml":
        return text
    import tomllib

    try:
        document = tomllib.loads(text)
        backends = [document["tool"][key] for key in _BACKENDS if key in document.get("tool", {})]
    except (tomllib.TOMLDecodeError, TypeError):
        return text
    return repr(backends) if backends or "build-system" in document else None


def _title(library: str) -> str:
    return f'"""Shared helpers for {library}."""'


def _is_library(part: Part) -> bool:
    return isinstance(part, Import) and part.module.partition(".")[0] not in sys.stdlib_module_names


def _spelt(part: Part, names: Mapping[Import, str]) -> str:
    return names.get(part, part.name or part.module) if isinstance(part, Import) else str(part)


def _lines(
    forms: Iterable[Import], imports: Iterable[ast.Import | ast.ImportFrom], bound: set[str]
) -> list[Line]:
    """An import for each form, marked as used if the module has it already."""
    present = {
        Import(s.module or "", a.name) if isinstance(s, ast.ImportFrom) else Import(a.name): a
        for s in imports
        for a in s.names
    }
    lines, taken = [], set(bound)
    for form in forms:
        local = form.name or form.module
        if form in present:
            local = present[form].asname or local
        elif local in taken:
            local = "_".join(form.target.split(".")[-2:]) if "." in form.target else f"{local}_2"
        taken.add(local)
        lines.append(Line(form, local))
        lines[-1].used = form in present
    return lines
