"""The command line: one module per command, each imported only when it runs."""

import gc
import sys


def main() -> None:
    # A run makes millions of syntax nodes and frees almost none, so collecting early only costs.
    gc.set_threshold(200_000, 20, 20)
    from regraft.cli.dispatch import run

    sys.exit(run(sys.argv[1:]))
