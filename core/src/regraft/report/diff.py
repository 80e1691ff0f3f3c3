"""Write changes as a patch that `git apply` takes, whatever bytes the files hold."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from regraft.findings import FileChange
from regraft.report.style import Style, clean
from regraft.source.differences import Block, changed_blocks

_CONTEXT = 3
_ROLES = {"+": "added", "-": "removed", "@": "range"}
_COLOURS = {"header": "1", "added": "32", "removed": "31", "range": "36"}
_BINARY_LINE = 52  # The most bytes that one line of a binary patch can carry.


def make_patch(changes: Iterable[FileChange], root: Path | None = None) -> bytes:
    """One patch for all changes. Inside a git work tree, paths start at its top, as git's do.

    `git apply` in a subfolder silently skips any path that does not.
    """
    top = next((p for p in (root, *root.parents) if (p / ".git").exists()), None) if root else None
    prefix = "".join(f"{part}/" for part in root.relative_to(top).parts) if root and top else ""
    return b"".join(
        _file_patch(change._replace(path=prefix + change.path), top)
        for change in sorted(changes)
        if change.before != change.after
    )


def show_patch(patch: bytes, style: Style) -> str:
    """A patch for a terminal."""
    return "".join(
        (style.paint(_COLOURS[role], line) if role in _COLOURS else line) + "\n"
        for role, line in patch_lines(patch)
    )


def patch_lines(patch: bytes) -> Iterator[tuple[str, str]]:
    """The role and text of each whole line, for the eye: keys masked, binary payloads left out."""
    header = payload = False
    for line in patch.decode("utf-8", "replace").split("\n")[:-1]:
        header = line.startswith("diff --git") or (header and not line.startswith(("@@", "#")))
        payload = line == "GIT binary patch" or (payload and not line.startswith(("diff ", "# ")))
        if not payload:
            role = "header" if header else _ROLES.get(line.removeprefix("# ")[:1], "context")
            yield role, clean(line.removesuffix("\r"))


def _file_patch(change: FileChange, top: Path | None) -> bytes:
    old, new = _quoted("a/" + change.path), _quoted("b/" + change.path)
    header = b"diff --git %s %s\n" % (old, new)
    path, before, after = change
    tab = b"\t" if b" " in old else b""
    if before is None:
        names = b"new file mode 100644\n--- /dev/null\n+++ %s%s\n" % (new, tab)
    elif b"\0" in before or b"\0" in after:
        return _readable_comment(path, before, after) + header + _binary(before, after, top)
    else:
        names = b"--- %s%s\n+++ %s%s\n" % (old, tab, new, tab)
    return header + names + b"".join(_hunks(before or b"", after))


def _hunks(before: bytes, after: bytes) -> Iterator[bytes]:
    old, new = _lines(before), _lines(after)
    hunks: list[list[Block]] = []
    for block in changed_blocks(old, new):
        if hunks and block.start - hunks[-1][-1].end <= 2 * _CONTEXT:
            hunks[-1].append(block)
        else:
            hunks.append([block])
    for hunk in hunks:
        lead, trail = min(_CONTEXT, hunk[0].start), min(_CONTEXT, len(old) - hunk[-1].end)
        at, end = hunk[0].start - lead, hunk[-1].end + trail
        new_range = _range(hunk[0].new_start - lead, hunk[-1].new_end + trail)
        yield b"@@ -%s +%s @@\n" % (_range(at, end), new_range)
        for block in hunk:
            yield from _marked(b" ", old[at : block.start])
            yield from _marked(b"-", old[block.start : block.end])
            yield from _marked(b"+", new[block.new_start : block.new_end])
            at = block.end
        yield from _marked(b" ", old[at:end])


def _lines(data: bytes) -> list[bytes]:
    """Lines as git sees them: only a line feed ends one."""
    *whole, last = data.split(b"\n")
    return [line + b"\n" for line in whole] + ([last] if last else [])


def _marked(sign: bytes, lines: Sequence[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield sign + line + (b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n")


def _range(start: int, end: int) -> bytes:
    first = b"%d" % (start + (end > start))
    return first if end - start == 1 else b"%s,%d" % (first, end - start)


def _quoted(path: str) -> bytes:
    raw = os.fsencode(path)
    plain = [32 <= byte < 127 and byte not in b'"\\' for byte in raw]
    if all(plain):
        return raw
    return b'"%s"' % b"".join(
        bytes([byte]) if ok else b"\\%03o" % byte for byte, ok in zip(raw, plain, strict=True)
    )


def _readable_comment(path: str, old: bytes, new: bytes) -> bytes:
    """A UTF-16 change as comment lines, which git skips and a reviewer can read."""
    try:
        before, after = (side.decode("utf-16").encode() for side in (old, new))
    except UnicodeError:
        return b""
    if old[:2] not in (b"\xff\xfe", b"\xfe\xff"):
        return b""
    title = b"%s is UTF-16, so its patch is binary. As text:\n" % _quoted(path)
    text = title + b"".join(_hunks(before, after))
    return b"".join(b"# " + line + b"\n" for line in text.splitlines())


def _binary(before: bytes, after: bytes, top: Path | None) -> bytes:
    import hashlib
    import zlib
    from base64 import b85encode

    algorithm = _object_format(top)
    old, new = (
        hashlib.new(algorithm, b"blob %d\0%s" % (len(side), side), usedforsecurity=False)
        for side in (before, after)
    )
    lines = [f"index {old.hexdigest()}..{new.hexdigest()}".encode(), b"GIT binary patch"]
    for side in (after, before):  # The second makes `git apply -R` work.
        packed = zlib.compress(side)
        lines.append(b"literal %d" % len(side))
        for start in range(0, len(packed), _BINARY_LINE):
            chunk = packed[start : start + _BINARY_LINE]
            size = ord("A") + len(chunk) - 1 if len(chunk) <= 26 else ord("a") + len(chunk) - 27
            lines.append(bytes([size]) + b85encode(chunk, pad=True))
        lines.append(b"")
    return b"\n".join(lines) + b"\n"


def _object_format(top: Path | None) -> str:
    """The hash by which this repository names a blob."""
    config = top / ".git" / "config" if top else None
    text = config.read_bytes().lower() if config and config.is_file() else b""
    return "sha256" if b"objectformat = sha256" in text else "sha1"
