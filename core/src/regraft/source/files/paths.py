"""Paths as a project lists them: relative to its root, with `/`."""

import re

# Ends the name under which a notebook is imported, where another one takes it in with `%run`.
RUN_MARK = "__run"


def folders_above(path: str) -> list[str]:
    """The folders that hold a path, nearest first. The last is the root, as ""."""
    parts = path.lstrip("/").split("/")[:-1]
    return ["/".join(parts[:length]) for length in range(len(parts), -1, -1)]


def module_stem(path: str) -> str:
    """`a/b` for both `a/b.py` and `a/b/__init__.py`."""
    return path.removesuffix(".py").removesuffix("/__init__")


def is_test(path: str) -> bool:
    """Whether a file is named, or lies in a folder that is named, as tests are."""
    return re.search(r"(^|/)(conf)?test[^/]*\.py$|(^|/|_)test(s|ing)?(/|_|\.py$)", path) is not None
