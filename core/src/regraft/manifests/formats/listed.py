"""Lists of requirements in the JSON or YAML of a plugin, a deployment or a hosted job."""

from __future__ import annotations

import re
from collections.abc import Iterator

from regraft.manifests.declaration import Declaration, Span, parse_requirement

# These keys hold requirements for pip. The others may as well hold another tool's packages.
FOR_PIP = (
    r"(?:extra_)?(?:pip|py|python)[-_]?(?:requirements|packages|dependencies|deps|libraries)"
    r"|requirements|pip|packages_to_install|install_requires"
)
_FOR_ANY_TOOL = r"packages|dependencies|requires|deps|libraries"
_KEY = rf"""(?im)(?:^[ \t-]*|[{{,]\s*)["']?(?:(?P<pip>{FOR_PIP})|{_FOR_ANY_TOOL})["']?[ \t]*:"""
_QUOTED = r""""(?:[^"\\\r\n]|\\.)*"|'[^'\r\n]*'"""


def read_listed(code: str, *, all_python: bool = False) -> list[Declaration]:
    """`code` has its comments blanked. `all_python` says that the file lists no other packages."""
    declarations = []
    for key in re.finditer(_KEY, code):
        for item, separator in _items(code, key.end()):
            quoted = code[item[0]] in "\"'"
            found = parse_requirement(code, item[0] + quoted, item[1] - quoted)
            if found and (key["pip"] or all_python or found.specifier):
                section = f"list {key.start()}"
                declarations.append(found._replace(item=item, separator=separator, section=section))
    return declarations


def _items(code: str, at: int) -> Iterator[tuple[Span, str]]:
    """The scalars of the list that starts at `at`, each with what parts them."""
    if opening := re.compile(r"\s*\[").match(code, at):
        element = re.compile(rf"\s*({_QUOTED}|[\w.<>=~!*-]+)\s*(?:,|(?=\]))")
        at = opening.end()
        while found := element.match(code, at):
            at = found.end()
            yield found.span(1), ","
        return
    line = re.compile(r"[ \t]*(?:\r?\n[ \t]*)+- +(\S(?:[^\r\n]*\S)?)")
    while (found := line.match(code, at)) and not re.match(r"[\w-]+:(?:\s|$)", found[1]):
        at = found.end()
        yield found.span(1), "\n"
