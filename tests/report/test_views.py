import random
from dataclasses import replace
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from regraft.findings import Finding, Notice, Place, Skipped
from regraft.plan.result import PackResult, Plan
from regraft.plan.survey import Survey
from regraft.report.markdown import render_report
from regraft.report.progress import Progress
from regraft.report.style import Style
from regraft.report.terminal import render_plan

READY = Finding("a.py", 1, 1, 1, 2, "p", "call", "old.f", "resolved", "eligible")
HELD = replace(READY, status="needs_review", reason="odd", message="It is odd.", advice="Use g().")


def survey(*findings, **rest):
    return Survey(Plan(Path(), (PackResult("p", "1", False, False),), findings, **rest))


def test_effects_fold_under_their_cause_and_a_warning_is_said_once():
    cause = replace(HELD, line=12, end_line=12, column=8, end_column=13)
    cause = replace(cause, source_line="\t名前 = (old.f(x))")
    effect = replace(HELD, path="b.ipynb", cell=2, caused_by=cause.place)
    result = survey(
        replace(HELD, line=3, caused_by=effect.place),
        effect,
        cause,
        replace(READY, line=5, warnings=("slower_start",)),
        replace(READY, line=6, warnings=("slower_start",), helper=True),
        replace(READY, line=7, warnings=("slower_start",), message="By a second."),
        notices=(Notice("stale", "The lock is stale.", "p", "uv.lock", "uv lock", True),),
        skipped=(Skipped("link", "symlink"),),
    )
    assert render_plan(result, Style()).splitlines() == [
        "warning[slower_start]: slower start",
        "  --> a.py:5, a.py:6",
        "  --> a.py:7: By a second.",
        "",
        "needs_review[odd]: It is odd.",
        "  --> a.py:12:8",
        "   |",
        "12 |     名前 = (old.f(x))",
        "   |             ^^^^^",
        "   = help: Use g().",
        "   = note: this also holds 2 places: a.py:3, b.ipynb:cell 2:1",
        "",
        "skipped[symlink]: link",
        "",
        "todo[stale]: The lock is stale.",
        "  --> uv.lock",
        "  = run: uv lock",
        "",
        "p: 3 places in 1 file can be rewritten (1 through a helper), 3 places held.",
    ]


@pytest.mark.parametrize("causes", [(9, 9), (2, 1), (1, 2)], ids=["unlisted", "cycle", "self"])
def test_no_held_place_is_lost_whatever_its_cause(causes):
    findings = [
        replace(HELD, line=line, caused_by=Place("a.py", cause, 1))
        for line, cause in enumerate(causes, 1)
    ]
    text = render_plan(survey(*findings), Style())
    shown = [line for line in text.splitlines() if "-->" in line or "also holds" in line]
    assert [sum(f"a.py:{n}" in line for line in shown) for n in (1, 2)] == [1, 1]


def test_a_long_line_is_cut_around_the_place():
    long = replace(
        HELD, column=5001, end_column=5006, source_line="x" * 5000 + "old.f" + "y" * 5000
    )
    source, marks = render_plan(survey(long), Style()).splitlines()[3:5]
    assert len(source) < 160 and source.index("old.f") == marks.index("^^^^^")


def test_project_text_never_becomes_markup():
    pieces = ["`", "``", "```", "<b>", "[a](b)", "![a](b)", "*a*", "_a_", "\n# ", "\n", "\r", "\\"]
    pieces += [
        "|",
        "~~a~~",
        "> ",
        "- ",
        "1. ",
        "12) ",
        "    ",
        "<!--",
        "a",
        " ",
        "&lt;",
        "<http://a>",
    ]
    parser, rng = MarkdownIt("commonmark").enable(["table", "strikethrough"]), random.Random(0)

    def structure(make):
        finding = replace(HELD, path=make(), message=make(), advice=make(), source_line=make())
        notices = (Notice("n", make(), "p", make(), make(), True), Notice("n", make()))
        result = survey(finding, notices=notices, skipped=(Skipped(make(), "s", make(), True),))
        blocks = parser.parse(render_report(result, applied=True))
        inline = {child.type for block in blocks for child in block.children or ()}
        return [block.type for block in blocks], inline

    expected = structure(lambda: "plain")
    for _ in range(200):
        assert structure(lambda: "".join(rng.choices(pieces, k=5)) + "z") == expected


def test_progress_stays_silent_on_short_runs(capsys):
    times = iter([0, 1, 6, 7, 12])
    with Progress(lambda: next(times)) as progress:
        for done in range(4):
            progress(f"reading {done}\x1b.py")
    assert capsys.readouterr() == ("", "reading 1?.py\nreading 3?.py\n")
