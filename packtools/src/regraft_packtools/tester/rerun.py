"""Plan fixtures again in another process, where sets iterate in another order."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from regraft_packtools.fixtures import Fixture
from regraft_packtools.locate import Location, load
from regraft_packtools.tester.planning import plan_fixture, transcript


def transcripts_elsewhere(location: Location, fixtures: Sequence[Fixture]) -> dict[str, str]:
    """Each fixture's transcript, by its path. Raises `ChildProcessError` if the process dies."""
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    child = subprocess.run(
        # -P: a folder such as `openai/` where the author stands must not shadow anything.
        [sys.executable, "-P", "-m", __name__, str(location.folder)],
        input=json.dumps([str(fixture.path) for fixture in fixtures]),
        env=os.environ | {"PYTHONHASHSEED": seed},
        capture_output=True,
        text=True,
    )
    if child.returncode:
        raise ChildProcessError(child.stderr.strip())
    transcripts: dict[str, str] = json.loads(child.stdout.splitlines()[-1])
    return transcripts


def _main() -> None:
    pack = load(Location(Path(sys.argv[1])))
    transcripts = {}
    for path in reversed(json.load(sys.stdin)):
        fixture = Fixture(Path(path))
        # The first process reports the fault, or that only this one had it.
        with contextlib.suppress(Exception):
            files = dict(reversed(fixture.before.items()))
            transcripts[path] = transcript(plan_fixture(pack, files, fixture.directives))
    print(f"\n{json.dumps(transcripts)}")


if __name__ == "__main__":
    _main()
