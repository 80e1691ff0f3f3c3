"""The files in which a pack's analysis starts."""

from __future__ import annotations

import re

from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.source.sources import Sources


def find_seeds(sources: Sources, pack: Pack) -> list[str]:
    """The files that name the library, less those whose text shows that they use nothing old."""
    paths, rules = sources.tree.mentioning(pack.tokens), Rules(pack.spec)
    if pack.has_code or not rules.shared:
        return paths
    files = sources.tree.python()
    old = old_spelling({name for name in rules.listed if name not in rules.roots}, rules)
    return [
        p for p in paths if old.search(files[p]) or _hands_on(files[p], rules) or p.endswith("nb")
    ]


def old_spelling(names: set[str], rules: Rules) -> re.Pattern[bytes]:
    """For a module that has both APIs: text that may reach one of these names in it."""
    roots = sorted(rules.roots, key=len, reverse=True)
    below = (next((n[len(r) + 1 :] for r in roots if n.startswith(f"{r}.")), n) for n in names)
    words = "|".join(sorted({re.escape(name.rpartition(".")[2]) for name in below}))
    heads = "|".join(sorted({re.escape(root.partition(".")[0]) for root in roots}))
    return re.compile(rf"""\.(?:{words})\b|from +(?:{heads})\b|import +(?:{heads})\.""".encode())


def _hands_on(data: bytes, rules: Rules) -> bool:
    """Whether the module itself may be given to something, which can then reach any name."""
    for root in rules.roots:
        name = re.escape(root.encode())
        for alias in {b"", *re.findall(rb"%b +as +(\w+)" % name, data)}:
            local = alias or name
            for found in re.finditer(
                rb"%b(?<![\w.]%b)[\"']?(?=[,)\]}]| *\r?\n)" % (local, local), data
            ):
                if (
                    data[max(0, found.start() - 12) : found.start()]
                    .rstrip(b" \"'")
                    .endswith((b"(", b"[", b",", b"=", b":", b"return"))
                ):
                    return True
    return False
