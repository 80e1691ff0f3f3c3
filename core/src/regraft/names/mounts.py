"""Folders that are imported under a name that their path in the project does not show.

The project's own folder can be a package, or lie inside one, and `package_dir` can give any name.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from posixpath import basename, join, normpath

from regraft.names.search import Search

# Each build file, and the text of the table in it.
BUILD_FILES = {
    "setup.py": rb"package_dir\W*?(?:\{|dict\()([^})]*)",
    "setup.cfg": rb"package_dir *=(.*(?:\n[ \t].*)*)",
    "pyproject.toml": rb"package-dir(\][^\[]*| *= *\{[^}]*)",
}
_ENTRY = re.compile(r"""([\w.]+)["']?[ \t]*[:=][ \t]*["']?([\w./-]+)""")

Mounts = Mapping[str, str]  # A dotted name with `/` for each dot, and the folder that it means.


def find_mounts(search: Search, root: Sequence[str], build_files: Mapping[str, bytes]) -> Mounts:
    """`root` is the path of the project's folder, in parts."""
    found = dict.fromkeys(sorted(_names_of_the_root(search, root)), "")
    tables = (re.findall(BUILD_FILES[path], data) for path, data in build_files.items())
    for table in chain.from_iterable(tables):
        for name, written in _ENTRY.findall(table.decode("latin-1")):
            folder, stem = normpath(f"/{written}")[1:], name.replace(".", "/")
            if join(folder, "__init__.py") in search.files and basename(folder) != basename(stem):
                found.setdefault(stem, folder)
    return found


def _names_of_the_root(search: Search, root: Sequence[str]) -> Iterator[str]:
    """As the project's imports spell it."""
    name = root[-1] if root else ""
    inner = (f"{name}.py", f"{name}/__init__.py", f"src/{name}/__init__.py")
    if not name.isidentifier() or any(path in search.files for path in inner):
        return
    spelt = re.compile(rb"(?:from|import) +((?:\w+\.)*%b)\b" % name.encode())
    for path in search.holding(name.encode()):
        for parts in (found.decode().split(".") for found in spelt.findall(search.files[path])):
            if parts == list(root[-len(parts) :]):
                yield "/".join(parts)


def mounted_paths(mounts: Mounts, path: str) -> list[str]:
    """The paths that a file has in the eyes of those imports."""
    inside = ((stem, join(folder, "")) for stem, folder in mounts.items())
    return [join(stem, path.removeprefix(top)) for stem, top in inside if path.startswith(top)]
