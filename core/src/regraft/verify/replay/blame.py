"""Find the edited place behind a difference."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from regraft.verify.evidence.places import EditedPlace
from regraft.verify.replay.compare import Difference
from regraft.verify.replay.observation import Observation


def place_behind(
    difference: Difference, run: Observation, places: Sequence[EditedPlace]
) -> EditedPlace | None:
    """The place that spells out the new value, or else the last to run before it showed."""
    by_line = {(edited.place.path, line): edited for edited in places for line in edited.lines}
    deadline, printed, position = math.inf, math.inf, difference.position
    if difference.aspect == "exit" and run.died:
        path, _, line = run.died.place.rpartition(":")
        if line and (path, int(line)) in by_line:
            return by_line[path, int(line)]
    if isinstance(position, str):
        deadline = run.finished.get(position, math.inf)
    elif difference.aspect == "output":
        lines = run.stdout.splitlines(keepends=True)
        printed = len("".join(lines[:position]).encode()) if position < len(lines) else math.inf
    elif difference.aspect in ("request", "order", "time") and position < len(run.request_times):
        deadline = run.request_times[position]
    earlier = [
        by_line[hit.path, hit.line]
        for hit in reversed(run.hits)
        if hit.time < deadline and hit.printed <= printed
    ]
    if difference.aspect == "file":  # A loop ends on its head, but its body made the file.
        earlier = list(dict.fromkeys(reversed(earlier)))[::-1]
    earlier.sort(key=lambda edited: edited.helper)  # Its caller says more.
    if difference.aspect == "request":
        words = set(re.findall(r"[\w.-]+", difference.new))
        words -= set(re.findall(r"[\w.-]+", difference.old))
        for edited in earlier:
            if words and words <= set(re.findall(r"[\w.-]+", edited.text)):
                return edited
    return next(iter(earlier), None)
