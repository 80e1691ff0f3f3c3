"""Which libraries a project imports most, as a hint where no pack applies."""

from __future__ import annotations

import re
import sys
from collections import Counter
from pathlib import Path

from regraft.settings import Settings
from regraft.source.files.tree import Tree

# The quote lets it match a notebook's lines too.
_IMPORT = (
    rb'\n[ \t"]*+(?:from ([A-Za-z]\w*)[\w.]* import |import ([A-Za-z]\w*)(?=[.,;"\\\r\n]| as ))'
)


def most_imported(root: Path, settings: Settings, limit: int = 5) -> list[tuple[str, int]]:
    """Third-party top-level modules, with the number of files that import each.

    This is only a hint, so it reads bytes: parsing a large project would take seconds.
    """
    tree = Tree.on_disk(root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes)
    sources = tree.python()
    own = {part.partition(".")[0] for path in sources for part in path.split("/")}
    files = Counter(
        name
        for raw in sources.values()
        for name in {(a or b).decode() for a, b in re.findall(_IMPORT, b"\n" + raw + b"\n")}
        if name not in own and name not in sys.stdlib_module_names
    )
    return sorted(files.items(), key=lambda item: (-item[1], item[0]))[:limit]
