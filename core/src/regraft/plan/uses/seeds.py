"""The files in which a pack's analysis starts."""

from __future__ import annotations

import re
from collections.abc import Iterable

from regraft.names.search import either
from regraft.names.spellings import hands_on, import_statements, imported_from
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.source.sources import Sources


def find_seeds(sources: Sources, pack: Pack) -> list[str]:
    """The files that name the library, less those whose text shows that they use nothing old.

    Text can show that only where a table lists the old names of a module that also has the new.
    """
    paths, rules = sources.tree.mentioning(pack.tokens), Rules(pack.spec)
    is_traced = rules.calls or any("traced" in kind for kind in rules.kinds.values())
    if pack.has_code or is_traced or not rules.shared or any("." in root for root in rules.roots):
        return paths
    files, roots = sources.tree.python(), either(rules.roots).encode()
    words = either(name.rpartition(".")[2] for name in rules.listed - rules.roots).encode()
    member = re.compile(rb"\.%b\b" % words)
    module, old = re.compile(rb"from +%b[\w.]*" % roots), re.compile(rb"\b%b\b|\*" % words)

    def imports_old_name(data: bytes) -> bool:
        return any(old.search(imported_from(data, found.end())) for found in module.finditer(data))

    by_string = re.compile(rb"(?:_module|__import__|importorskip)\(\s*[\"']%b\b" % roots)
    imported = re.compile(rb"import +(?:[\w. ]+, *)*(%b)\b(?: +as +(\w+))?" % roots)
    aliases = {path: {new or old for old, new in imported.findall(files[path])} for path in paths}
    sharing = _sharing(files.values(), set().union(*aliases.values()))
    return [
        path
        for path in paths
        if member.search(files[path])
        or imports_old_name(files[path])
        or by_string.search(files[path])
        or sources.imports.module_name(path).encode() in sharing
        or path.endswith(".ipynb")
        or any(hands_on(files[path], alias) for alias in aliases[path])
    ]


def _sharing(files: Iterable[bytes], aliases: set[bytes]) -> set[bytes]:
    """The modules from which some file may take the library, under one of these names."""
    if not aliases:
        return set()
    names = b"(?:%b)" % b"|".join(map(re.escape, sorted(aliases)))
    taken = re.compile(rb"\b%b\b|\*" % names)
    reached = re.compile(rb"\.%b\." % names)
    found: set[bytes] = set()
    for data in files:
        imports = (hit for hit in import_statements(data) if data.endswith(b" ", 0, hit.start()))
        for hit in (*(hit for hit in imports if taken.search(hit[0])), *reached.finditer(data)):
            found.update(re.findall(rb"\w+", data[max(0, hit.start() - 80) : hit.start()])[-1:])
    return found
