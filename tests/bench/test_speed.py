"""The speed benchmark's arithmetic and turn-taking, on made-up figures. Nothing here is timed."""

import math
import os

import pytest

from tests.bench import corpus, speed, targets, timing, tools, workloads
from tests.bench.targets import UNFINISHED, Figures


def seconds(cpu, megabytes=30):
    return Figures(cpu, cpu, megabytes)


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("REGRAFT_BENCH_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize(
    ("ratios", "megabytes", "holds"),
    [
        ([1.0, 1.5, 3.0], [30, 40, 499], [True, True, True]),
        ([1.0, 1.6, 1.7], [30, 40, 50], [False, True, True]),
        ([1.0, 1.1, 3.1], [30, 40, 50], [True, False, True]),
        ([1.0, 1.1, 1.2], [500, 40, 50], [True, True, False]),
        ([1.0, 1.1, math.inf], [30, 40, math.inf], [True, False, False]),
    ],
)
def test_the_median_and_the_worst_entry_have_their_own_limits(ratios, megabytes, holds):
    assert [verdict.holds for _, verdict in targets.maintained(ratios, megabytes)] == holds


def test_start_up_does_not_make_growth_look_linear():
    start, small = seconds(1.0, 30), seconds(1.1, 40)
    assert targets.linear(10, start, small, seconds(2.0, 130))[1:] == (
        "10.0x CPU, 10.0x memory",
        True,
    )
    assert not targets.linear(10, start, small, seconds(3.0, 130)).holds
    assert not targets.linear(10, start, small, seconds(2.0, 230)).holds


def test_a_lead_over_the_peer_must_hold_on_both_clocks():
    assert targets.faster(8, Figures(1, 1, 30), Figures(8, 8, 30)).holds
    assert not targets.faster(8, Figures(1, 2, 30), Figures(8, 8, 30)).holds


def test_jobs_take_turns_and_the_warm_up_is_not_counted():
    clock = iter([90, 90, 1, 2, 3, 4, 5, 6])
    jobs = dict.fromkeys("ab", lambda: seconds(next(clock)))
    assert timing.in_turn(jobs, 3) == {"a": seconds(3), "b": seconds(4)}


def test_a_failure_is_an_error_unless_the_job_may_fail():
    tries = []

    def hang():
        tries.append(1)
        raise timing.Failed("took over 60 s")

    jobs = {"hangs": hang, "ends": lambda: seconds(1)}
    assert timing.in_turn(jobs, 3, may_fail=["hangs"]) == {"hangs": UNFINISHED, "ends": seconds(1)}
    assert len(tries) == 1
    with pytest.raises(timing.Failed):
        timing.in_turn(jobs, 3)


def test_an_entry_is_set_beside_a_one_file_run_plus_one_parse(monkeypatch):
    def fix(regraft, root, pack, **limits):
        if root == "hangs":
            raise timing.Failed("took over 60 s")
        return seconds(2.5, 120) if root == "ends" else seconds(0.5)

    monkeypatch.setattr(corpus, "original", lambda entry, _: corpus.Original(entry.name, []))
    monkeypatch.setattr(timing, "dry_fix", fix)
    monkeypatch.setattr(timing, "parse_once", lambda root: seconds(1.5))
    timer = speed.Speed(tools.Regraft())
    names = ["ends", "hangs", "ends"]
    timer.maintained([corpus.Entry("pypdf", "maintained", name, "1") for name in names])
    report = timer.report()
    assert "| pypdf | ends | 2.00 s | 2.50 s | 1.25x | 120 MB |" in report
    assert "| at most 1.5x the floor | 1.25x | yes |" in report
    assert "| at most 3x the floor | did not finish | no |" in report


def test_a_run_that_skips_its_work_does_not_count():
    with pytest.raises(timing.Failed, match="edited 0 of 1 files"):
        timing.dry_fix(tools.Regraft(), workloads.one_file("pypdf"), "openai", limit=60, edits=1)


@pytest.mark.parametrize("pack", workloads.PACKS)
def test_the_packs_finish_the_generated_code(pack):
    for root in (workloads.one_file(pack), workloads.long_file(pack, 2)):
        assert timing.dry_fix(tools.Regraft(), root, limit=60, edits=1).exit == 0


def test_every_link_of_the_chain_is_rewritten():
    assert timing.dry_fix(tools.Regraft(), workloads.chain(3), limit=60, edits=4).exit == 0


def test_the_pack_of_renames_is_installed_only_for_its_own_runs():
    root, regraft = workloads.one_file("renames"), tools.Regraft()
    assert "+    return np.prod(sides)" in timing.dry_fix(regraft, root, "renames", limit=60).stdout
    assert "renames" not in timing.checked([regraft.program, "packs"], root, (0,)).stdout.split()


def test_the_idle_pack_is_installed_and_changes_no_result():
    root, regraft, path = workloads.one_file("gemini"), tools.Regraft(), workloads.idle_pack()
    variables = os.environ | {"PYTHONPATH": str(path)}
    listed = timing.checked([regraft.program, "packs"], root, (0,), variables)
    assert "idle" in listed.stdout.split()
    alone = timing.dry_fix(regraft, root, limit=60, edits=1)
    assert timing.dry_fix(regraft, root, limit=60, path=path).stdout == alone.stdout
