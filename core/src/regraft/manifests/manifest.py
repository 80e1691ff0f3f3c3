"""One file that declares dependencies: which kind it is, and its text read into declarations."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, cast

from regraft.findings import Place
from regraft.manifests.declaration import BrokenManifest, Contents, Declaration, blanked
from regraft.manifests.editing import line_span
from regraft.manifests.encoding import decode, displayable
from regraft.manifests.libraries import Libraries
from regraft.source.decoding import rough_text, unpadded

if TYPE_CHECKING:
    from regraft.source.document import Source

Kind = Literal[
    "lock",
    "requirements",
    "toml",
    "pipfile",
    "ini",
    "conda",
    "script",
    "json",
    "text",
    "prose",
    "python",
]

# The first that fits a lower-case file name wins. A `text` file may be a list of requirements.
_KINDS = re.compile(
    r"(?P<lock>(uv|poetry|pdm|pipfile|pixi|requirements.*|.*\.py)\.lock|pylock.*\.toml"
    r"|.*conda-lock\.ya?ml)"
    r"|(?P<requirements>(.*[^a-z])?(req(?!uest)|constraint|deps|depend).*\.(txt|in|pip)(\.txt)?"
    r"|.*requirements?(\.txt|\.in|\.pip)*)"
    r"|(?P<toml>(pyproject|pixi|hatch|tox|uv|pyscript)\.toml)"
    r"|(?P<pipfile>pipfile)"
    r"|(?P<ini>setup\.cfg|tox\.ini)"
    r"|(?P<conda>(.*(env|conda).*|meta|recipe|\.pre-commit-config)\.ya?ml)"
    r"|(?P<script>.*(docker|container)file(?!.*\.(md|py)$).*|(gnu)?makefile|(just|proc|jenkins)file"
    r"|earthfile|singularity|apptainer"
    r"|postbuild|buildozer\.spec|\.replit|\.?devcontainer\.json|(package|vercel)\.json"
    r"|.*\.(sh|bash|zsh|bat|cmd|ps1|mk|ya?ml|toml|cfg|ini|def|slurm|sbatch|command)"
    r"|setup|install|bootstrap|build|start|run|entrypoint|vagrantfile)"
    r"|(?P<json>(.*[-_.])?(manifest|plugin|addon|extension|pyscript|skill|pack|info)\.json)"
    r"|(?P<prose>readme(?!.*\.(py|ipynb)$).*|.*\.(md|rst|markdown|adoc))"
    r"|(?P<text>.*\.(txt|in|pip))"
)
_SUFFIXES = ("py", "pyi", "png", "jpg", "js", "ts", "html", "csv")  # Most of a large tree.


def kind_of(path: str) -> Kind | None:
    folder, _, name = path.lower().rpartition("/")
    if name.rpartition(".")[2] in _SUFFIXES or folder.endswith((".egg-info", ".dist-info")):
        return None
    kind = _kind_named(name)
    if kind == "text" and re.search(r"(^|/)(req(?!uest)[a-z]*|constraints|deps)(/|$)", folder):
        return "requirements"
    return kind


@lru_cache(maxsize=4096)
def _kind_named(name: str) -> Kind | None:
    match = _KINDS.fullmatch(name)
    return cast("Kind | None", match and match.lastgroup)


class Manifest:
    """A file with its declarations. If it can't be read, `problem` says why."""

    def __init__(self, path: str, kind: Kind, raw: bytes, libraries: Libraries) -> None:
        self.path = path
        self.kind = kind
        self.raw = raw
        self.text = ""
        self.problem = ""
        self._source: Source | None = None
        self.encode: Callable[[str], bytes] = str.encode
        contents = Contents([])
        try:
            contents = self._read(libraries)
        except BrokenManifest as error:
            self.problem = str(error)
        except RecursionError:
            self.problem = "it is nested too deeply"
        self.declarations = sorted(contents.declarations, key=lambda found: found.name_at)
        if kind == "requirements" and "constraint" in path.lower().rpartition("/")[2]:
            self.constrain()
        self.includes = contents.includes
        self.generated_by = contents.generated_by

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def hashed(self) -> bool:
        return self.kind != "lock" and any(d.role == "locked" for d in self.declarations)

    def constrain(self) -> None:
        self.declarations = [
            found._replace(role="constraint") if found.role == "install" else found
            for found in self.declarations
        ]

    def declaring(self, name: str) -> list[Declaration]:
        return [found for found in self.declarations if found.name == name]

    def place(self, offset: int) -> Place:
        if self._source:
            return self._source.place(offset)
        before = self.text[:offset]
        line = before.count("\n") + before.count("\r") - before.count("\r\n") + 1
        return Place(self.path, line, offset - line_span(self.text, offset, offset)[0] + 1)

    def line_text(self, offset: int) -> str:
        return displayable(self.text[slice(*line_span(self.text, offset, offset))])

    def _read(self, libraries: Libraries) -> Contents:
        if self.kind == "python":
            from regraft.manifests.formats.python import parse_python, read_python

            try:
                source, strings = parse_python(self.path, self.raw)
            except BrokenManifest:
                self.text = rough_text(self.raw)
                raise
            self._source, self.text, self.encode = source, source.text, source.encode
            return read_python(source, strings, libraries.old, libraries.new)
        decoded = decode(self.raw)
        if decoded is None:
            self.text = unpadded(self.raw).decode("ascii", "ignore")
            raise BrokenManifest("it mixes encodings or is cut short; save it again as UTF-8")
        self.text, self.encode = decoded.text, decoded.encode
        contents = _read_text(self.kind, self.name, self.text)
        if self.kind == "requirements" and not libraries.shared:
            from regraft.manifests.formats.requirements import as_released

            homes = libraries.old_spec.get("repositories", [])
            plain = [as_released(self.text, d, libraries.old, homes) for d in contents.declarations]
            return contents._replace(declarations=plain)
        if self.kind in ("script", "conda", "ini", "toml"):
            from regraft.manifests.formats.indirect import indirect_uses

            known = {found.name_at for found in contents.declarations}
            modules = libraries.old_spec["modules"]
            for found in indirect_uses(self.text, libraries.old, modules, known):
                if found.specifier or not libraries.shared:
                    contents.declarations.append(found)
            if not libraries.shared and "install_" in self.text:  # So that an edit reads back.
                handed = indirect_uses(self.text, libraries.new, [], known)
                contents.declarations.extend(found for found in handed if not found.obstacle)
        return contents


def _read_text(kind: Kind, name: str, text: str) -> Contents:
    if kind in ("requirements", "text"):
        from regraft.manifests.formats.requirements import read_requirements

        return read_requirements(text)
    if kind in ("toml", "pipfile"):
        from regraft.manifests.formats.toml import read_toml

        return read_toml(text, pipfile=kind == "pipfile")
    if kind == "ini":
        from regraft.manifests.formats.ini import read_ini

        return read_ini(text)
    if kind == "lock":
        from regraft.manifests.formats.locks import read_lock

        return read_lock(text)
    if kind == "prose":
        return Contents([])
    from regraft.manifests.formats.listed import read_listed

    if kind == "json":
        return Contents(read_listed(text, all_python=name.startswith("pyscript")))
    from regraft.manifests.formats.commands import read_script

    contents = read_script(text)
    # An environment file can have any name, and a workflow can have `env` in its own.
    start = r"^dependencies *:(?:\s|#.*)*+[-\[&]"
    start += r"|^requirements:|additional_dependencies:" if kind == "conda" else ""
    if re.search(start, text, re.MULTILINE):
        from regraft.manifests.formats.conda import read_environment

        listed = read_environment(text)
        return Contents(
            contents.declarations + listed.declarations, contents.includes + listed.includes
        )
    if name.lower().endswith((".yml", ".yaml")):
        contents.declarations.extend(read_listed(blanked(text, r"(?<!\S)#[^\r\n]*")))
    return contents
