"""Helpers that are written into a project. This file is read, and never imported."""
# ruff: noqa: F821

import sys
from typing import Any, Callable  # noqa: UP035  The project may run on Python 3.8.

StatusError: type[BaseException]
status_of_error: int


def api_error(*statuses: int) -> "tuple[type[BaseException], ...]":
    """For `except`: the class of the error being handled, if it has one of these statuses."""
    error = sys.exc_info()[1]
    found = isinstance(error, StatusError) and status_of_error in statuses
    return (type(error),) if error and found else ()


def unless(classes: Any, test: Callable[[Any], bool]) -> Any:
    """For `except`: the classes, or nothing if the error being handled passes the test."""
    error = sys.exc_info()[1]
    return () if isinstance(error, classes) and test(error) else classes
