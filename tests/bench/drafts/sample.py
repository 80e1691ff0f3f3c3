"""Runs a use of each drafted rewrite on the old release, and its migration on the new one."""

import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from regraft.plan.build import plan_files
from regraft.releases.entries import last_of, owner_of
from regraft.settings import Settings

from ..suites import loopback_only
from .pairs import PLAIN

MOST_TRIES = 60


def run(release, cases, wanted):
    """With no network, as the library's functions are called with made-up values."""
    script = Path(__file__).with_name("runner.py")
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            [*loopback_only(), sys.executable, "-I", "-S", script, release.site],
            input=json.dumps([cases, wanted]),
            env={"PATH": os.environ["PATH"], "HOME": home},
            cwd=home,
            capture_output=True,
            text=True,
            check=True,
        )
    return json.loads(done.stdout.splitlines()[-1])


def programs(pair, old, name, action, is_member, fit=None):
    """Uses of a name with more and more of the pair's values, and with each renamed keyword."""
    entry, values = old.find(name), [*pair.values, *PLAIN]
    spelt = owner_of(name) if is_member else name
    head = f"import {old.roots[0]} as lib\n{pair.setup}\n"
    head += f"from {owner_of(spelt)} import {last_of(spelt)}\n"
    calls = [""]
    if entry.kind in ("function", "class"):
        renamed = {k for k, new in action.get("keywords", {}).items() if isinstance(new, str)}
        known = [p for p in entry.parameters or () if not p.is_star]
        names = [p.name for p in known]
        last = names.index(action["by_keyword"]) if "by_keyword" in action else -1
        given = [
            ("" if p.is_positional and (p.name not in renamed or at <= last) else f"{p.name}=", p)
            for at, p in enumerate(known)
            if p.is_required or p.name in renamed or at <= last
        ]
        given.sort(key=lambda slot: bool(slot[0]))
        given = given if known or entry.parameters == () else [("", None)]
        slots = [slot for slot, _ in given]
        ranges = [fit.values(name, p) if fit and p else values for _, p in given]
        choices = itertools.islice(itertools.product(*ranges), 20_000)
        simplest = sorted(choices, key=lambda choice: sum(map(values.index, choice)))
        calls = [f"({', '.join(map(str.__add__, slots, choice))})" for choice in simplest]
    if not is_member:
        return [f"{head}result = {last_of(name)}{call}\n" for call in calls[:MOST_TRIES]]
    cls, is_step = last_of(spelt), " = " in action.get("call", "")
    use = f"    {'' if is_step else 'return '}value.{last_of(name)}"
    check = f"    assert isinstance(value, {cls})\n"
    return [
        f"{head}\n\ndef use(value: {cls}):\n{check}{use}{call}\n\n\nresult = use({receiver})\n"
        for call in calls[: MOST_TRIES // 3]
        for receiver in (*pair.values, *[f"{cls}()"] * (not fit or fit.can_be_made(spelt)))
    ]


def agree(old, new):
    """A field that only one release's object has is the library's own change."""
    if isinstance(old, dict) and isinstance(new, dict):
        shared = old.keys() & new.keys()
        return all(agree(old[key], new[key]) for key in shared) and bool(shared or not old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(agree, old, new))
    return old == new


def try_rewrites(pair, comparison, pack, rewrites, wanted, fit=None):
    """A row for each of the shuffled `rewrites` that was drawn before `wanted` of them ran."""
    drawn = random.Random(0).sample(rewrites, min(len(rewrites), 4 * wanted))
    cases = [programs(pair, comparison.old, *rewrite, fit) for rewrite in drawn]
    rows, migrated = [], []
    for (name, *_), before in zip(drawn, run(comparison.old, cases, wanted), strict=False):
        rows.append({"name": name, "verdict": "not run", "old": before})
        if "result" in before:
            plan = plan_files({"app.py": before["program"].encode()}, [pack], Settings())
            if plan.work_left:
                rows[-1]["verdict"] = "held"
            else:
                text = plan.changes[0].after.decode() if plan.changes else before["program"]
                migrated.append((rows[-1], [text]))
    outcomes = run(comparison.new, [case for _, case in migrated], len(migrated))
    for (row, _), after in zip(migrated, outcomes, strict=True):
        is_same = "result" in after and agree(row["old"]["result"], after["result"])
        row |= {"verdict": "same" if is_same else "differs", "new": after}
    # A result that is not the same twice, such as an address, shows nothing.
    doubts = [row for row in rows if row["verdict"] == "differs"]
    again = run(comparison.old, [[row["old"]["program"]] for row in doubts], len(doubts))
    for row, second in zip(doubts, again, strict=True):
        row["verdict"] = "differs" if second == row["old"] else "unsteady"
    # Where the migrated use runs on the old release too, that shows whose difference it is.
    doubts = [row for row in rows if row["verdict"] == "differs" and "result" in row["new"]]
    texts = [row["new"]["program"] for row in doubts]
    for old, new in comparison.history.renamed_roots.items():
        texts = [re.sub(rf"\b{new}\b", old, text) for text in texts]
    controls = run(comparison.old, [[text] for text in texts], len(texts))
    for row, control in zip(doubts, controls, strict=True):
        if "result" in control and control["result"] == row["old"]["result"]:
            row["verdict"] = "library differs"
    return rows
