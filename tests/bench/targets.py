"""The arithmetic of the speed targets. Each function gives the target, the figure and a verdict."""

import math
import statistics
from typing import NamedTuple


class Figures(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


class Verdict(NamedTuple):
    target: str
    measured: str
    holds: bool


# A run that did not end misses every target.
UNFINISHED = Figures(math.inf, math.inf, math.inf)


def median(runs):
    columns = ([getattr(run, name) for run in runs] for name in Figures._fields)
    return Figures(*map(statistics.median, columns))


def floor(one_file, parse):
    """The least CPU time that a project could take: starting up, and parsing each file once."""
    return one_file.cpu + parse.cpu


def shown(number, form):
    return form.format(number) if math.isfinite(number) else "did not finish"


def at_most(limit, of, ratio):
    return Verdict(f"at most {limit:g}x {of}", shown(ratio, "{:.2f}x"), ratio <= limit)


def under(limit, megabytes):
    return Verdict(f"under {limit:,} MB", shown(megabytes, "{:.0f} MB"), megabytes < limit)


def faster(factor, ours, peer):
    cpu, wall = peer.cpu / ours.cpu, peer.wall / ours.wall
    measured = f"{cpu:.1f}x CPU, {wall:.1f}x wall"
    return Verdict(f"{factor}x faster than obelize", measured, min(cpu, wall) >= factor)


def linear(factor, start, small, large):
    """Start-up is taken off both sizes, or it would make any growth look linear."""
    cpu = (large.cpu - start.cpu) / max(small.cpu - start.cpu, 0.02)
    memory = (large.megabytes - start.megabytes) / max(small.megabytes - start.megabytes, 1)
    limit = 1.5 * factor
    target = f"about linear: at most {limit:g}x for {factor}x the work"
    return Verdict(target, f"{cpu:.1f}x CPU, {memory:.1f}x memory", max(cpu, memory) <= limit)


def maintained(ratios, megabytes):
    """The verdicts on a tier, from each entry's multiple of its floor and its peak memory."""
    return [
        ("Median", at_most(1.5, "the floor", statistics.median(ratios))),
        ("Worst", at_most(3, "the floor", max(ratios))),
        ("Worst", under(500, max(megabytes))),
    ]
