"""Runs each part of the last check where the project's bytes give it a reason to.

Most projects give none, so each part is imported only when it runs.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from regraft.findings import Finding, Notice
from regraft.manifests.inventory import is_sample
from regraft.manifests.libraries import token
from regraft.manifests.manifest import kind_of
from regraft.names.spellings import IMPORT_NAMES, has_word
from regraft.packs.pack import Pack
from regraft.plan.relocating import relocated
from regraft.source.decoding import unpadded
from regraft.source.files.others import role_of
from regraft.source.files.tree import Tree
from regraft.source.sources import Sources

_HANDS_ON = (b"_magic(", b'"-c"', b"'-c'", b" -c ")
_BUNDLES = (
    b"hidden",
    b"collect_",
    b"--collect-",
    b"--include-",
    b"cx_Freeze",
    b"py2exe",
    b"py2app",
)
_OF_THE_PAST = (
    r"(?<![a-z])(?:change(?:s|log)|history|news|release|migrat|upgrad|whats.?new|blog|posts|adrs?/"
    r"|decisions|archive|versioned|legacy|\d{4}-\d\d-\d\d)"
)


def old_names(
    sources: Sources, result: Tree, pack: Pack, known: Sequence[Finding]
) -> list[Finding]:
    """The uses that `result` still has, and that the `known` findings do not account for."""
    words = _words(pack)
    held = {finding.path for finding in known if finding.stays}
    found: list[Finding] = []
    if paths := _may_be_copies(result, pack):
        from regraft.plan.leftovers.copies import copies_among

        found += copies_among(result, paths, pack)
    after = Sources(result, sources.root)
    for name, module in sorted(_local_names(pack, known).items()):
        clue, before = f"{name}.".encode(), sources.tree.python()
        paths = [p for p in result.holding(clue) if p not in held and clue in before.get(p, b"")]
        # Where the import was there before the edits, the analysis has followed the name.
        if paths := [p for p in paths if _may_be_unbound(before[p], name.encode())]:
            from regraft.plan.leftovers.in_python import unbound_uses

            found += unbound_uses(after, paths, name, module, pack)
    naming = {path for word in words for path in result.holding(word.encode())} - held
    if paths := sorted(path for path in naming if _may_hand_on(result.python()[path])):
        from regraft.plan.leftovers.in_python import handed_on

        found += handed_on(after, paths, pack)
    ends = (".", " import", " as ") if "versions" in pack.spec["old"] else ("",)
    clues = [f"{word}{end}".encode() for word in words for end in ends]
    naming = {path for word in words for path in result.naming(word) if _can_run(path)} - held
    if paths := sorted(
        p for p in naming if any(c in unpadded(result.read(p) or b"") for c in clues)
    ):
        from regraft.plan.leftovers.in_others import names_in

        found += names_in(result, paths, pack)
    return relocated(found, sources.tree, result)


def tool_settings(tree: Tree, pack: Pack) -> list[str]:
    """The files that may name the old library in a warning filter, or in a bundler's list."""
    old, found = pack.spec["old"], set()
    for module in old["modules"]:
        name = module.encode()
        for path in (*filter(_can_run, tree.naming(module)), *tree.holding(name)):
            data = tree.read(path) or b""
            bundles = "versions" not in old and any(sign in data for sign in _BUNDLES)
            if bundles or b":%b." % name in data:
                found.add(path)
    return sorted(found)


def documents_naming(tree: Tree, pack: Pack) -> list[str]:
    """The documents that may tell how to install or use the old library."""
    old = pack.spec["old"]
    paths = {path for path in tree.naming(token(old["distribution"]).decode()) if _is_manual(path)}
    name = re.escape(old["distribution"]).encode()
    clue = rb"(?i)%b(?:\.[a-z]| import|(?:\[\w+\])? ?[<=~])" % name if "versions" in old else b""
    return sorted(path for path in paths if re.search(clue, tree.read(path) or b""))


def is_source_copy(finding: Finding) -> bool:
    return finding.reason == "old_library_copied" and finding.path.endswith(".py")


def old_pins(
    sources: Sources, tree: Tree, pack: Pack, known: Sequence[Finding], notices: Sequence[Notice]
) -> list[Finding]:
    """The requirements on the old library that no manifest reader reported."""
    word = token(pack.spec["old"]["distribution"])
    told = {notice.path for notice in notices}
    lines = {(f.path, f.line) for f in known if f.status != "not_a_usage" or f.kind == "manifest"}
    # Where old and new share their name, only a version can be old.
    clue = word + (
        rb"(?:\[[\w,]*\])?[\"', =<~^:@v-]{1,8}\d" if "versions" in pack.spec["old"] else b""
    )
    suspects = []
    for path in tree.naming(word.decode()):
        if path not in told and (_can_run(path) or kind_of(path) == "text"):
            data = unpadded(tree.read(path) or b"").lower()
            numbers = (data.count(b"\n", 0, hit.start()) + 1 for hit in re.finditer(clue, data))
            suspects += [path] * any((path, number) not in lines for number in numbers)
    suspects = [path for path in suspects if not is_sample(tree, path, kind_of(path))]
    if not suspects:
        return []
    from regraft.plan.leftovers.in_others import pins_in

    pins = relocated(pins_in(tree, suspects, pack), sources.tree, tree)
    return [pin for pin in pins if (pin.path, pin.line) not in lines]


def _can_run(path: str) -> bool:
    """Lock files and lists of requirements have readers of their own, and hold nothing else."""
    return role_of(path) != "prose" and kind_of(path) not in ("lock", "requirements")


def _is_manual(path: str) -> bool:
    """A changelog, a migration guide or a dated post is right to show what was once used."""
    lower = path.lower()
    named = lower.rpartition("/")[2].startswith(("readme", "install"))
    written = lower.endswith((".md", ".markdown", ".mdx", ".qmd", ".rst"))
    return role_of(path) == "prose" and (named or written) and not re.search(_OF_THE_PAST, lower)


def _words(pack: Pack) -> set[str]:
    return {module.rpartition(".")[2] for module in pack.spec["old"]["modules"]}


def _may_be_copies(tree: Tree, pack: Pack) -> list[str]:
    word = token(pack.spec["old"]["distribution"]).decode()
    ends = (*(f"{name}/__init__.py" for name in _words(pack)), ".whl", ".tar.gz", ".zip", ".egg")
    found = (path for path in tree.paths if path.endswith(ends))
    return [path for path in found if path.endswith(".py") or word in path.lower()]


def _local_names(pack: Pack, known: Sequence[Finding]) -> dict[str, str]:
    """The names under which this project has an old module, each with that module."""
    modules = pack.spec["old"]["modules"]
    names = {module: module for module in modules if "." not in module}
    for finding in known:
        if finding.kind == "import" and finding.symbol in modules:
            written = finding.source_line[finding.column - 1 : finding.end_column - 1]
            if (name := written.rpartition(" ")[2]).isidentifier():
                names[name] = finding.symbol
    return names


def _may_be_unbound(data: bytes, name: bytes) -> bool:
    """A marimo notebook imports a name in one function, and has it as a parameter in the others."""
    if b"marimo.App(" in data:
        return True
    if b"import " + name + b"\n" in data or b"from " + name in data:
        return False
    return not any(has_word(names, name) for names in IMPORT_NAMES.findall(data))


def _may_hand_on(data: bytes) -> bool:
    """Whether a file may give code to another program."""
    return any(sign in data for sign in _HANDS_ON)
