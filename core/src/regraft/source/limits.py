"""How much input regraft takes. docs/files.md states the same figures."""

import sys

from regraft.settings import PlanSettings

MAX_FILE_BYTES = PlanSettings.max_file_bytes
MAX_SEARCHED_BYTES = 256 * 1024 * 1024  # A file too large to load is still searched up to here.
MAX_OTHER_BYTES = 512 * 1024  # A larger file that is neither Python nor a manifest is data.
MAX_ALIKE = 200  # So are more text, JSON or HTML files than this in one folder.
MAX_BULKY, BULKY_BYTES = 20, 32 * 1024  # And more files than this, of that size, with one suffix.
MAX_NESTING = 1000  # Levels of syntax tree: terms of a sum, links of a chain, elif branches.

_FRAMES_PER_LEVEL = 12


def allow_deep_recursion() -> None:
    """Let the parser, and recursive code that reads its tree, reach MAX_NESTING."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), MAX_NESTING * _FRAMES_PER_LEVEL))
