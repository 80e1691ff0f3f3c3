"""Runs as `sitecustomize` in a lock tool's own Python, and ends it before it builds a package.

Poetry, PDM, Pipenv and pip-tools have no switch for this. They build a source release to learn
what it needs, which runs that release's code. This file may import only the standard library.
"""

from __future__ import annotations

import os
import re
import sys

_BUILD_SCRIPT = r"(?:^|[\s/\\\"'])(?:_in_process|setup)\.py\b|\begg_info\b"


def _leave(name: str) -> None:
    with open(os.path.join(os.path.dirname(__file__), name), "w"):
        pass


def _watch(event: str, arguments: tuple[object, ...]) -> None:
    if event == "subprocess.Popen":
        given = arguments[1]
        words = [str(w) for w in given] if isinstance(given, (list, tuple)) else str(given).split()
        builds = "install" in words or any(re.search(_BUILD_SCRIPT, word) for word in words)
    elif event == "open":
        # A build environment is stopped as it is made, since installing into it can run code too.
        builds = str(arguments[0]).endswith("pyvenv.cfg") and "w" in str(arguments[1])
    else:
        return
    if builds:
        _leave("stopped")
        os._exit(1)  # The tool might catch an exception, and go on with wrong metadata.


if __name__ == "sitecustomize":
    sys.addaudithook(_watch)
    _leave("watching")
