"""The benchmark from list to table, on a mirror made here and with tools whose edits are known."""

import json
import sys

import pytest

from tests.bench import corpus, environments, rates, tables, tools
from tests.bench.measure import measure

RENAME = """
import pathlib
for path in map(pathlib.Path, ["app.py", "requirements.txt"]):
    path.write_text(path.read_text().replace("PyPDF2", "pypdf"))
"""


class Scripted(tools.Regraft):
    def __init__(self, script):
        self.script = script

    def apply(self, pack):
        return [sys.executable, "-c", self.script]


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.setenv("REGRAFT_BENCH_CACHE", str(tmp_path / "cache"))
    root = tmp_path / "mirror/owner+name"
    root.mkdir(parents=True)
    (root / "app.py").write_text("import PyPDF2\n\nPyPDF2.PdfReader('a.pdf')\n")
    (root / "requirements.txt").write_text("PyPDF2\n")
    corpus.commit_all(root)
    commit = corpus.git("rev-parse", "HEAD", cwd=root).decode().strip()
    return corpus.Entry("pypdf", "repository", "owner/name", commit)


@pytest.fixture
def bench(tmp_path):
    def run(script, *entries):
        places = {"mirror": tmp_path / "mirror", "out": tmp_path / "out"}
        return rates.run(entries, [Scripted(script)], pyright=False, **places)

    return run


def test_a_migration_is_judged_on_a_copy_and_its_diff_is_written(entry, bench, tmp_path):
    assert bench(RENAME, entry)[0].native
    assert "+import pypdf" in (tmp_path / "out/regraft/pypdf/owner+name.diff").read_text()
    [idle] = bench("", entry)
    assert not idle.complete
    assert idle.faults == [["exit 0 with work left", "app.py:1 PyPDF2"]]


@pytest.mark.parametrize("ending", ["raise KeyError('x')", "raise SystemExit(5)"])
def test_a_crash_or_refusal_is_never_complete(entry, bench, ending):
    results = bench(RENAME + ending, entry)
    assert "| 0/1 (0%) | 0/1 (0%) | 0 | 1 | 0 |" in tables.rates(results)
    assert "crash: exit" in tables.remarks(results)


def test_an_entry_that_cannot_be_had_stays_in_the_totals(entry, bench):
    results = bench(RENAME, entry, entry._replace(version="0" * 40), entry._replace(name="a/b"))
    assert "| 1/3 (33%) | 1/3 (33%) | 0 | 0 | 2 |" in tables.rates(results)
    assert f"unavailable: commit {'0' * 40} is not in" in tables.remarks(results)
    assert "a/b: unavailable: no git directory" in tables.remarks(results)


def test_holds_are_ranked_by_their_first_cause(entry, bench):
    findings = [
        {"status": "needs_review", "reason": "cause", "caused_by": None},
        {"status": "needs_review", "reason": "knock_on", "caused_by": {"line": 1}},
        {"status": "auto", "reason": None, "caused_by": None},
    ]
    results = bench(f"print({json.dumps({'findings': findings})!r}); exit(4)", entry)
    assert tables.holds(results).splitlines()[2:] == ["| pypdf | `cause` | 1 | 1 |"]


def test_an_entry_is_set_aside_only_for_a_wrapper_that_it_really_pins(entry):
    def result(name, holds, pinned):
        named = entry._replace(name=name)
        return rates.Result(named, "regraft", found=1, left=[1], holds=holds, pins_a_wrapper=pinned)

    results = [
        result("only", [rates.WRAPPER_HOLD], True),
        result("also", [rates.WRAPPER_HOLD, "other"], True),
        result("claimed", [rates.WRAPPER_HOLD], False),
    ]
    assert "| repository | regraft | 0/3 " in tables.rates(results)
    assert "| repository, without wrapper holds | regraft | 0/2 " in tables.rates(results)


def test_a_wrong_library_version_is_refused(tmp_path):
    (tmp_path / "pypdf-1.0.dist-info").mkdir()
    (tmp_path / "pypdf-1.0.dist-info/METADATA").write_text("Name: pypdf\nVersion: 1.0\n")
    environments.assert_pins(tmp_path, ["pypdf==1.0"])
    with pytest.raises(environments.SetupError, match="should hold pypdf==2"):
        environments.assert_pins(tmp_path, ["pypdf==2"])


def test_a_hanging_tool_is_stopped(entry, tmp_path):
    assert measure([sys.executable, "-c", "while 1: pass"], tmp_path, timeout=0.3).exit is None


def test_a_hang_counts_as_a_crash(entry, tmp_path):
    places = {"mirror": tmp_path / "mirror", "out": tmp_path / "out"}
    [result] = rates.run([entry], [Scripted("while 1: pass")], pyright=False, limit=0.3, **places)
    assert result.faults == [("crash", "no answer in 0.3 s")]


def test_growth_counts_new_modules_and_only_python_in_complete_projects(entry, bench):
    [grown] = bench(RENAME + "pathlib.Path('extra.py').write_text('a = 1\\n' * 3)", entry)
    assert grown.lines == [5, 2]
    held = rates.Result(entry, "regraft", found=1, left=[1], lines=[90, 1])
    assert tables.growth([grown, held]).endswith("| regraft | 1 | 5 | 2 | 2.50 |")


def test_our_diff_stands_beside_the_maintainers_commit(entry, bench, tmp_path):
    root = tmp_path / "mirror/owner+name"
    (root / "app.py").write_text("import pypdf\n\nreader = pypdf.PdfReader('a.pdf')\nprint(1)\n")
    (root / "README").write_text("Not Python.\n")
    corpus.commit_all(root)
    commit = corpus.git("rev-parse", "HEAD", cwd=root).decode().strip()
    results = bench(RENAME, entry._replace(tier="maintained", migration=commit))
    assert "| yes | +2 -2 | +3 -2 |" in tables.beside_maintainers(results, tmp_path / "mirror")


def test_holds_by_the_budget_are_counted_for_each_tier(entry):
    large = entry._replace(tier="maintained")
    results = [
        rates.Result(entry, "regraft", holds=["other"]),
        rates.Result(large, "regraft", holds=["budget_exhausted", "other"]),
        rates.Result(large, "regraft"),
        rates.Result(large, "obelize"),
    ]
    rows = tables.budget(results).splitlines()[2:]
    assert rows == ["| repository | 1 | 0 |", "| maintained | 2 | 1 |"]
