"""Read the command that refreshes a lock. It may come from a file's header, so it is untrusted."""

from __future__ import annotations

import posixpath
import shlex
from typing import NamedTuple

from regraft.resolve.errors import CannotResolve

# The options that only choose what is locked, or how it is written. `=` follows one that takes a
# value, and `/` one that takes a path.
_INDEXES = "-i= --index-url= --extra-index-url= -f= --find-links= --no-index "
_COMPILING = _INDEXES + (
    "-o/ --output-file/ -c/ --constraint/ --extra= --all-extras --generate-hashes --no-annotate "
    "--annotation-style= --strip-extras --no-strip-extras --emit-index-url --emit-find-links "
    "--no-emit-index-url --no-emit-find-links --allow-unsafe --no-allow-unsafe --unsafe-package= "
    "--resolver= --pre --trusted-host= --no-config -q --quiet "
)
_UV = (
    "--index= --default-index= --index-strategy= --resolution= --prerelease= --fork-strategy= "
    "--exclude-newer= --exclude-newer-package= --no-sources --group= --format= --no-emit-package= "
    "--no-progress --native-tls --no-build --no-cache "
)
_TOOLS = {
    "uv lock": "",
    "poetry lock": "",
    "pdm lock": "--update-reuse",
    "pipenv lock": "",
    "pip-compile": _COMPILING
    + "--no-emit-options --no-emit-trusted-host --no-reuse-hashes --newline= --max-rounds= "
    "--uploaded-prior-to=",
    "uv pip compile": _COMPILING
    + _UV
    + "--constraints/ --override/ --overrides/ --universal --python-version= --python-platform= "
    "--no-deps --no-strip-markers --emit-index-annotation --emit-build-options --only-binary= "
    "--torch-backend=",
    "uv export": _COMPILING
    + _UV
    + "--frozen --locked --no-hashes --no-dev --dev --only-dev --all-groups --no-group= "
    "--only-group= --no-default-groups --no-extra= --no-editable --no-emit-project "
    "--no-emit-workspace --no-emit-local --all-packages --package= --prune=",
    "poetry export": "-f= -o/",
    "pdm export": "-f= -o/",
    "pipenv requirements": "--hash >/",
}


class Command(NamedTuple):
    folder: str
    tool: str  # With its subcommand.
    arguments: list[str]
    files: list[str]  # Those that it names, from the project's root.

    @property
    def program(self) -> str:
        return self.tool.split()[0]

    @property
    def exports(self) -> bool:
        """Whether it only writes out another lock."""
        return self.tool.endswith(("export", "requirements"))

    def __str__(self) -> str:
        return shlex.join([*self.tool.split(), *self.arguments])


def read_command(line: str) -> Command:
    """Raises CannotResolve for any command that could do more than write a lock."""
    words, folder = shlex.split(line), ""
    if words[:1] == ["cd"]:
        folder, words = words[1], words[3:]
    tool = next((t for t in _TOOLS if words[: len(t.split())] == t.split()), None)
    if tool is None:
        raise CannotResolve(f"regraft can't keep `{' '.join(words[:2])}` from building packages")
    known = {option.rstrip("=/"): option[-1] for option in _TOOLS[tool].split()}
    arguments = words[len(tool.split()) :]
    files = []
    rest = iter(arguments)
    for word in rest:
        option, equals, value = word.partition("=")
        if option not in known and word.startswith("-"):
            raise CannotResolve(f"its command has {option}, which regraft does not pass on")
        takes = known.get(option, "")
        if takes in ("=", "/") and not equals:
            value = next(rest, "")
        if "****" in value:
            raise CannotResolve("its command has an index whose password is hidden")
        if takes == "/" or option not in known:
            files.append(_inside(folder, value if takes else word))
    return Command(folder, tool, arguments, files)


def _inside(folder: str, written: str) -> str:
    path = posixpath.normpath(posixpath.join(folder, written.replace("\\", "/")))
    if path.startswith(("/", "../")) or path == ".." or ":" in path:
        raise CannotResolve(f"its command names {written}, which is outside the project")
    return path
