"""The files in which a pack's analysis starts."""

from __future__ import annotations

import re
from collections.abc import Iterable

from regraft.names.importers import module_name
from regraft.names.spellings import hands_on
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.source.sources import Sources


def find_seeds(sources: Sources, pack: Pack) -> list[str]:
    """The files that name the library, less those whose text shows that they use nothing old.

    Text can show that only where a table lists the old names of a module that also has the new.
    """
    paths, rules = sources.tree.mentioning(pack.tokens), Rules(pack.spec)
    if pack.has_code or not rules.shared or any("." in root for root in rules.roots):
        return paths
    files, roots = sources.tree.python(), _either(rules.roots)
    words = _either(name.rpartition(".")[2] for name in rules.listed - rules.roots)
    member = re.compile(rb"\.%b\b" % words)
    by_name = re.compile(
        rb"from +%b[\w.]* +import\b *(?:\([^)]*|[^\r\n]*)(?:\b%b\b|\*)" % (roots, words)
    )
    by_string = re.compile(rb"(?:_module|__import__|importorskip)\(\s*[\"']%b\b" % roots)
    imported = re.compile(rb"import +(?:[\w. ]+, *)*(%b)\b(?: +as +(\w+))?" % roots)
    aliases = {path: {new or old for old, new in imported.findall(files[path])} for path in paths}
    sharing = _sharing(files.values(), set().union(*aliases.values()))
    return [
        path
        for path in paths
        if member.search(files[path])
        or by_name.search(files[path])
        or by_string.search(files[path])
        or module_name(path).encode() in sharing
        or path.endswith(".ipynb")
        or any(hands_on(files[path], alias) for alias in aliases[path])
    ]


def _sharing(files: Iterable[bytes], aliases: set[bytes]) -> set[bytes]:
    """The modules from which some file may take the library, under one of these names."""
    if not aliases:
        return set()
    names = b"(?:%b)" % b"|".join(map(re.escape, sorted(aliases)))
    taken = re.compile(rb" import\b[ \t]*(?:\([^)]*|[^\r\n]*)(?:\b%b\b|\*)" % names)
    reached = re.compile(rb"\.%b\." % names)
    found: set[bytes] = set()
    for data in files:
        for hit in (*taken.finditer(data), *reached.finditer(data)):
            found.update(re.findall(rb"\w+", data[max(0, hit.start() - 80) : hit.start()])[-1:])
    return found


def _either(words: Iterable[str]) -> bytes:
    return f"(?:{'|'.join(sorted(set(map(re.escape, words))))})".encode()
