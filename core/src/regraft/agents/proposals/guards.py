"""What must be true of a proposal's text before the packs look at it."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from regraft.agents.libraries import new_modules
from regraft.agents.proposals.prompt import Question
from regraft.agents.proposals.reply import Edit, Rejected
from regraft.agents.windows import Page, Pages
from regraft.packs.pack import Pack
from regraft.plan.drafting.gates import GateError, check, reread
from regraft.report.style import where
from regraft.source.masking import printable

MOST_LINES = 120  # For one group, of the lines replaced and again of those written.
MOST_CHARACTERS = 8000
_MASK = "*" * 8
_RUNS_TEXT = ("__import__", "import_module", "exec", "eval")


class Splice(NamedTuple):
    """Lines `start:stop` of a page become `lines`."""

    path: str
    start: int
    stop: int
    lines: list[str]
    imports: list[str]


def place_edits(edits: Sequence[Edit], question: Question, pages: Pages) -> list[Splice]:
    """Where each edit goes. Raises Rejected."""
    written = [text for edit in edits for text in (edit.new, *edit.imports)]
    longest = max(sum(len(_lines(t)) for t in texts) for texts in (written, [e.old for e in edits]))
    if longest > MOST_LINES or sum(map(len, written)) > MOST_CHARACTERS:
        message = f"the limit is {MOST_LINES} lines and {MOST_CHARACTERS:,} characters"
        raise Rejected("proposal_too_large", message)
    splices = []
    quoted: set[tuple[str, int]] = set()
    for edit in edits:
        old, new = _lines(edit.old), _lines(edit.new)
        start = _locate(edit, old, question, pages)
        quoted.update((edit.path, n) for n in range(start, start + len(old)))
        if old == new and not edit.imports:
            continue
        page, stop = pages[edit.path], start + len(old)
        if page.lines(start, stop, masked=False) != old:
            raise Rejected("proposal_masked_text", f"line {edit.line} holds a key")
        text = "\n".join([*new, *edit.imports])
        if text.count(_MASK) > edit.old.count(_MASK) or printable(text) != text:
            raise Rejected("proposal_masked_text", "the new text is masked or unprintable")
        magics = page.source.masked if page.source else []
        if any(low < page.starts[stop] and page.starts[start] < high for low, high in magics):
            raise Rejected("proposal_outside_window", f"line {edit.line} is not Python")
        splices.append(Splice(edit.path, start, stop, new, [_import(i) for i in edit.imports]))
    if not splices:
        raise Rejected("proposal_declined", "the model proposed no change")
    for read in question.reads:
        if (read.path, pages[read.path].bounds(read.cell)[0] + read.line - 1) not in quoted:
            at = where(read.place, column=False)
            raise Rejected("proposal_fails_rescan", f"the result is still read as before at {at}")
    return splices


def rewrite(page: Page, splices: Sequence[Splice], packs: Sequence[Pack]) -> bytes:
    """The file with these splices, which may import only the new libraries. Raises Rejected."""
    before = page.source
    assert before is not None  # Only readable files have windows.
    ordered = sorted(splices)
    present = {ast.unparse(n) for n in before.tree.body if n.lineno <= ordered[0].start}
    imports = [i for i in dict.fromkeys(i for s in ordered for i in s.imports) if i not in present]
    if imports:
        at = _import_line(page, ordered[0].start)
        ordered = sorted([Splice(page.path, at, at, imports, []), *ordered])
    text, done = "", 0
    for _, start, stop, lines, _ in ordered:
        if start < done:
            raise Rejected("proposal_misquotes", "two edits replace the same line")
        text += page.text[page.starts[done] : page.starts[start]]
        text += "".join(line + before.newline for line in lines)
        done = stop
    text += page.text[page.starts[done] :]
    if not page.text.endswith(("\n", "\r")):
        text = text.removesuffix(before.newline)
    try:
        after = reread(before, text)
        _check_imports(before.tree, after.tree, packs)
        check(before, text)
        return after.raw
    except GateError as error:
        raise Rejected("proposal_fails_gates", str(error)) from error


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []


def _locate(edit: Edit, old: list[str], question: Question, pages: Pages) -> int:
    """A wrong line number is forgiven if the quote fits just one place that was shown."""
    windows = [w for w in question.windows if (w.path, w.cell) == (edit.path, edit.cell)]
    if not windows:
        raise Rejected("proposal_outside_window", f"nothing of {edit.path[:200]} was shown")
    page = pages[edit.path]
    top, bottom = page.bounds(edit.cell)
    lines = page.lines(0, bottom)
    fits = [n for n in range(top, bottom) if old and lines[n : n + len(old)] == old]
    stated = top + edit.line - 1
    fits = [stated] if stated in fits else fits
    shown = [n for n in fits if any(w.start <= n <= w.stop - len(old) for w in windows)]
    if fits and not shown:
        raise Rejected("proposal_outside_window", f"line {fits[0] - top + 1} was not shown")
    if len(shown) != 1:
        raise Rejected("proposal_misquotes", f"the quote is not line {edit.line} of {edit.path}")
    return shown[0]


def _import(statement: str) -> str:
    try:
        body = ast.parse(statement.strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        body = []
    if len(body) != 1 or not isinstance(body[0], (ast.Import, ast.ImportFrom)):
        raise Rejected("proposal_adds_import", f"{statement[:80]!r} is not one import")
    return ast.unparse(body[0])


def _import_line(page: Page, first_edit: int) -> int:
    """After the last top-level import above the edits, or else just above their statement."""
    above = [
        n for n in (page.source.tree.body if page.source else ()) if n.lineno <= first_edit + 1
    ]
    for node in reversed(above):
        if isinstance(node, (ast.Import, ast.ImportFrom)) and (node.end_lineno or 0) <= first_edit:
            return node.end_lineno or 0
    if not above:
        return first_edit
    return min(n.lineno for n in (above[-1], *getattr(above[-1], "decorator_list", ()))) - 1


def _check_imports(before: ast.Module, after: ast.Module, packs: Sequence[Pack]) -> None:
    had, has = set(_imported(before)), set(_imported(after))
    modules = [module for pack in packs for module in new_modules(pack)]
    old = [module for pack in packs if "old" in pack.spec for module in pack.spec["old"]["modules"]]
    names = Counter(_names(before))
    taken = {bound for _, bound in had} | {
        n.id for n in ast.walk(before) if isinstance(n, ast.Name)
    }
    # The name of a removed old import is free. The rescan sees any use that still needs it.
    gone = {pair for pair in had - has if _within(pair[0], old)}
    taken -= {bound for _, bound in gone} - {bound for _, bound in had - gone}
    for name, bound in sorted(has - had):
        if bound == "*" or not _within(name, modules):
            raise Rejected("proposal_adds_import", f"{name} is not the new library")
        # `import a.b` and `import a.c` both bind `a`, to the same thing.
        same = name.partition(".")[0] == bound and any(
            (other.partition(".")[0], also) == (bound, bound) for other, also in had
        )
        if bound in taken and not same:
            raise Rejected("proposal_adds_import", f"the file already uses the name {bound}")
    if added := set(Counter(_names(after)) - names).intersection(_RUNS_TEXT):
        raise Rejected("proposal_adds_import", f"{min(added)} could import anything")


def _within(name: str, modules: Sequence[str]) -> bool:
    return any(f"{name}.".startswith(f"{module}.") for module in modules)


def _imported(tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Each dotted name that is imported, with the name that it binds."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((a.name, a.asname or a.name.partition(".")[0]) for a in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from ((f"{module}.{a.name}", a.asname or a.name) for a in node.names)


def _names(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, (ast.Name, ast.Attribute)):
            yield node.id if isinstance(node, ast.Name) else node.attr
