"""Messages that tell the user to install the old library, in a project that no longer needs it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from regraft.api import is_test
from regraft.findings import Finding
from regraft.manifests.declaration import name_pattern
from regraft.manifests.formats.commands import INSTALL
from regraft.manifests.libraries import Libraries, token
from regraft.manifests.versions import version_range
from regraft.packs.pack import Pack
from regraft.source.decoding import rough_text
from regraft.source.document import Source, load_source
from regraft.source.expressions import last_name
from regraft.source.files.tree import Tree
from regraft.source.outline import ancestors, outline, parent
from regraft.source.sources import Sources

_TELLS = r"print|echo|exit|warn|warning|error|critical|fatal|exception|info|require\w*|\w*Error"
_VERSION = r"(?:(?:[<>=~!]=|[<>])\d(?:[\w.*]*[\w*])?,?)*"
_PLAIN_ADVICE = re.compile(r"(?i)\bplease install ")

_Span = tuple[int, int]


def mend_hints(
    sources: Sources, edited: Tree, pack: Pack, paths: set[str]
) -> tuple[dict[str, bytes], list[Finding]]:
    """The new bytes of those `paths` that have such a message, and a finding for each message."""
    libraries = Libraries(pack.spec["old"], pack.spec["new"])
    clue = rb"(?i)install .{0,200}" + token(libraries.old)
    clue += rb"[<=~]" if libraries.shared else b""
    paths = {path for path in paths if re.search(clue, edited.python().get(path, b""))}
    changes: dict[str, bytes] = {}
    findings: list[Finding] = []
    if not paths or _is_asserted(edited, libraries):
        return changes, findings
    for path in sorted(paths):
        before, after = sources.get(path), load_source(path, edited.read(path) or b"")
        if before is None or not isinstance(after, Source):
            continue
        text = after.text
        for start, end in sorted(_hints(after, libraries), reverse=True):
            text = text[:start] + pack.spec["new"]["distribution"] + text[end:]
        if text != after.text:
            changes[path] = after.encode(text)
            findings += (_finding(before, pack, span) for span in _hints(before, libraries))
    return changes, findings


def _is_asserted(tree: Tree, libraries: Libraries) -> bool:
    """Whether a test may check the wording of such a message."""
    name = name_pattern(libraries.old).pattern
    check = re.compile(rf"(?i)(?:assert|match=).*[\"'].*{name}|install .*{name}")
    tests = (data for path, data in tree.python().items() if is_test(path))
    return any(check.search(rough_text(d)) for d in tests if token(libraries.old) in d.lower())


def _hints(source: Source, libraries: Libraries) -> Iterator[_Span]:
    """Each place where a message that holds the install command names the library."""
    named = re.compile(rf"(?i){name_pattern(libraries.old).pattern}(?!\[)({_VERSION})")
    for node in ast.walk(outline(source).source.tree):
        whole = not isinstance(parent(node), (ast.JoinedStr, ast.FormattedValue))
        string = isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", 0), str)
        if not (string and whole and _is_shown(node)):
            continue
        start, end = source.span(node)
        command = INSTALL.search(source.text, start, end)
        command = command or _PLAIN_ADVICE.search(source.text, start, end)
        if command and named.search(source.text, command.end(), end):
            for name in named.finditer(source.text, start, end):
                in_field = source.text.count("{", start, name.start()) > source.text.count(
                    "}", start, name.start()
                )
                old = name[1] and version_range(name[1]).within(libraries.old_range)
                is_an_extra = re.search(r"\w\[[\w, .-]*$", source.text[start : name.start()])
                if not (in_field or is_an_extra) and (old or not libraries.shared):
                    yield name.span()


def _is_shown(node: ast.AST) -> bool:
    """Text that goes anywhere else, such as into a prompt, is part of what the program does."""
    for above in ancestors(node):
        if isinstance(above, ast.Call):
            tells = re.fullmatch(_TELLS, last_name(above.func)) is not None
            if tells or not isinstance(parent(above), (ast.Raise, ast.Return)):
                return tells
        if isinstance(above, ast.Raise):
            return True
        if isinstance(above, ast.ExceptHandler):
            return bool(re.search("ImportError|ModuleNotFoundError", ast.dump(above.type or node)))
    return False


def _finding(source: Source, pack: Pack, span: _Span) -> Finding:
    place = source.place(span[0])
    return Finding(
        source.path,
        place.line,
        place.column,
        place.line,
        place.column + span[1] - span[0],
        pack.id,
        "text_mention",
        pack.spec["old"]["distribution"],
        "string_or_comment_mention",
        "eligible",
        message=f"The message now names {pack.spec['new']['distribution']}.",
        cell=place.cell,
        source_line=source.line_text(span[0]),
    )
