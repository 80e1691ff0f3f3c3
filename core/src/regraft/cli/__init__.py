"""The command line: one module per command, each imported only when it runs."""

import gc
import os
import sys


def main() -> None:
    # A plan makes millions of nodes that live to the end, so collecting would only scan them.
    if sys.argv[1:2] in (["scan"], ["fix"]):
        gc.disable()
    else:
        gc.set_threshold(200_000, 20, 20)
    _open_closed_streams()
    from regraft.cli.dispatch import run

    status = run(sys.argv[1:])
    gc.freeze()  # Or Python would collect once more as it exits.
    sys.exit(status)


def _open_closed_streams() -> None:
    """Some schedulers close them. The next file to be opened would then take their place."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = open(os.devnull, mode)  # noqa: SIM115
            os.set_inheritable(stream.fileno(), True)
            setattr(sys, name, stream)
