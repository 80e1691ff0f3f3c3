"""The command line: one module per command, each imported only when it runs."""

import gc
import sys


def main() -> None:
    # A plan makes millions of nodes that live to the end, so collecting would only scan them.
    if sys.argv[1:2] in (["scan"], ["fix"]):
        gc.disable()
    else:
        gc.set_threshold(200_000, 20, 20)
    from regraft.cli.dispatch import run

    status = run(sys.argv[1:])
    gc.freeze()  # Or Python would collect once more as it exits.
    sys.exit(status)
