"""Test results for the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from regraft.report.style import Style, count
from regraft.source.masking import printable
from regraft_packtools.locate import shown
from regraft_packtools.tester.results import Result

_DIFF_COLOURS = {"+": "32", "-": "31", "@": "36"}


def render(result: Result, style: Style) -> str:
    """Nothing for a fixture that simply passes."""
    lines = []
    if result.todo:
        lines.append(f"{style.warning('todo')} {result.name}  {style.faint(shown(result.path))}")
    if result.updated:
        lines += [f"{style.warning('updated')} {result.name}", *_detail(result.updated, style)]
    if result.failures:
        lines.append(f"{style.error('FAIL')} {result.name}  {style.faint(shown(result.path))}")
    for failure in result.failures:
        lines.append(f"  {style.strong(failure.check)}: {printable(failure.message)}")
        lines += _detail(failure.detail, style)
    return "".join(f"{line}\n" for line in lines)


def summary(pack: str, results: Sequence[Result], style: Style, *, covered: bool) -> str:
    failed = sum(bool(result.failures) for result in results)
    todo = sum(result.todo for result in results)
    passed = count(len(results) - failed - todo, "fixture")
    extras = {
        "failed": failed,
        "to do": todo,
        "updated": sum(bool(result.updated) for result in results),
        "run on both libraries": sum(bool(result.compared) for result in results),
    }
    parts = [f"{passed} passed", *(f"{n:,} {label}" for label, n in extras.items() if n)]
    paint = style.good if covered and not failed else style.error
    return paint(f"{pack}: {', '.join(parts)}{'' if covered else '; coverage failed'}.") + "\n"


def _detail(text: str, style: Style) -> list[str]:
    lines = [printable(line) for line in text.split("\n")] if text else []
    return [
        "    " + (style.paint(colour, line) if (colour := _DIFF_COLOURS.get(line[:1])) else line)
        for line in lines
    ]
