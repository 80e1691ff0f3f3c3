"""The one error of this package."""

from collections.abc import Sequence


class RunRefused(Exception):
    """`code` is a refusal code, and `paths` are the files concerned, which the message names too.

    The project is as it was, unless the code is `run_interrupted`.
    """

    def __init__(self, code: str, message: str, paths: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.paths = tuple(paths)


def listed(paths: Sequence[str], most: int = 10) -> str:
    more = f" and {len(paths) - most} more" if len(paths) > most else ""
    return ", ".join(paths[:most]) + more


def cause(error: OSError) -> str:
    return error.strerror or str(error)
