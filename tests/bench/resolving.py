"""Whether what resolved before `fix --resolve --apply` resolves after it, on the same Pythons."""

import json
import os
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from . import corpus, environments
from .judge import installs
from .measure import measure, tool_environment

TIME_LIMIT = 1200
OUTCOMES = {
    "kept": "Resolves on the same Pythons",
    "said": "Does not, and exits 4 with the reason",
    "silent": "Does not, in silence",
    "crashed": "Crashed",
    "held": "No manifest changed, and exits 4",
    "broken": "Did not resolve before",
    "none": "No manifest to judge",
    "unavailable": "Unavailable",
}
OLD_LIBRARY = {"gemini": "google-generativeai", "openai": "openai", "pypdf": "pypdf2"}
REASONS = {"python_lost", "pins_unchecked", "does_not_resolve", "lock_file_stale"}


class Result(NamedTuple):
    entry: corpus.Entry
    outcome: str
    remark: str = ""
    codes: tuple = ()


def run(entries, regraft, *, mirror, out, jobs=1, flags=("--resolve",)):
    folder = out / "resolve"
    folder.mkdir(parents=True, exist_ok=True)

    def one(entry):
        try:
            result = _judge(entry, regraft, flags, mirror, folder)
        except corpus.Unavailable as error:
            result = Result(entry, "unavailable", str(error))
        print(entry.pack, entry.name, *result[1:], file=sys.stderr, flush=True)
        return result

    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(one, entries))


def report(results):
    tiers = [tier for tier in corpus.TIERS if any(r.entry.tier == tier for r in results)]
    counts = Counter((result.outcome, result.entry.tier) for result in results)
    lines = [f"| | {' | '.join(tiers)} |", "|---|" + "---:|" * len(tiers)]
    for outcome, label in OUTCOMES.items():
        lines.append(f"| {label} | {' | '.join(str(counts[outcome, t]) for t in tiers)} |")
    codes = Counter(code for result in results for code in result.codes)
    lines += ["", "Entries by code: " + ", ".join(f"{c} {n}" for c, n in codes.most_common()), ""]
    lines += [f"- {r.entry.name} ({r.outcome}): {r.remark}" for r in results if r.remark]
    return "\n".join(lines)


def _judge(entry, regraft, flags, mirror, folder):
    original = corpus.original(entry, mirror).root
    with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
        root = corpus.throwaway(original, Path(scratch, "project"))
        # The user's uv cache is shared, or every run would fetch all the metadata again.
        shared = environments.run(sys.executable, "-m", "uv", "cache", "dir")
        variables = tool_environment() | {"UV_CACHE_DIR": shared}
        command = regraft.fix(entry.pack, "--apply", "--json", *flags)
        done = measure(command, root, timeout=TIME_LIMIT, env=variables)
        stem = folder / f"{entry.pack}-{entry.slug}@{entry.version[:7]}"
        Path(f"{stem}.log").write_text(done.stdout + done.stderr)
        if done.exit not in regraft.normal_exits:
            return Result(entry, "crashed", done.stderr.strip().rpartition("\n")[2])
        Path(f"{stem}.diff").write_bytes(corpus.git("diff", "--", ".", ":!*.py", cwd=root))
        document = json.loads(done.stdout)
        codes = {notice["code"] for notice in document["notices"]}
        codes |= {f["reason"] for f in document["findings"] if f["reason"] == "does_not_resolve"}
        changed = [change["path"] for change in document["changes"] if not change.get("created")]
        paths = [p for p in changed if re.fullmatch(installs.MANIFEST, os.path.basename(p))]
        judged = [_compare(original, root, path, entry.pack) for path in paths]
    judged = [found for found in judged if found is not None]
    codes = tuple(sorted(codes))
    if lost := "; ".join(filter(None, (remark for _, remark in judged))):
        said = done.exit == 4 and REASONS.intersection(codes)
        return Result(entry, "said" if said else "silent", lost, codes)
    if judged:
        return Result(entry, "kept" if any(was for was, _ in judged) else "broken", "", codes)
    return Result(entry, "held" if done.exit == 4 and not paths else "none", "", codes)


def _compare(original, root, path, pack):
    """The Pythons on which a manifest resolved, and a remark if any is lost."""
    old, new = (installs.requirements(top / path) for top in (original, root))
    if old == new:
        return None
    pythons = installs.declared(original, original / path)
    was, skipped = installs.before(old, pythons, OLD_LIBRARY[pack])
    # What the migration asks for has to be there, whatever could be skipped before.
    written = {canonicalize_name(Requirement(line).name) for line in set(new) - set(old)}
    skipped = [name for name in skipped if name not in written]
    now = installs.resolving(new, was, skipped)
    lost = [python for python in was if python not in now]
    return was, f"{path} loses {', '.join(lost)} of {', '.join(was)}" if lost else ""
