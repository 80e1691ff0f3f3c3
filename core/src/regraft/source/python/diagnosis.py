"""Say why code did not parse: Python 2, syntax newer than this Python, or a plain mistake."""

from __future__ import annotations

import re
import subprocess
import sys

from regraft.source.problem import SourceError

_PYTHON2_MESSAGES = ("Missing parentheses in call to", "leading zeros in decimal integer")
_PYTHON2_LINE = (
    r"""^\s*(?:print\s+[\w"']|exec\s+["']|raise\s+[\w.]+\s*,"""
    r"|except\s+(?:[\w.]+|\([^()]*\))\s*,\s*[a-z_]+\s*:)"
    r"""|\bur["']|\b\d+L\b|\s<>\s"""
)
# What the failing line or the error looks like if a newer Python could accept it.
_NEWER_LINES = {
    (3, 12): r"""(?i:\b(?:r?f|fr)["'])|[{}]|f-string""",
    (3, 13): r"\b(?:type|def|class)\s+\w+\s*[\[=]|^\s*\**\w+\s*(?::.*)?=.*,\s*$",
    (3, 14): r"""(?i:\b(?:r?t|tr)["'])|^\s*except\b.*,""",
}
_MAX_SECOND_OPINION = 1_000_000  # Characters.
_TIMEOUT_SECONDS = 10


def diagnose(code: str, error: SyntaxError) -> SourceError:
    line, column = max(error.lineno or 1, 1), max(error.offset or 1, 1)
    text = "".join(code.split("\n", line)[line - 1 : line])
    if error.msg.startswith("too many "):  # Nested parentheses, or levels of indentation.
        return SourceError("nesting_too_deep", f"Python's parser finds {error.msg}", line, column)
    if error.msg.startswith(_PYTHON2_MESSAGES) or re.search(_PYTHON2_LINE, text):
        return SourceError("python2_source", f"it is Python 2 code ({error.msg})", line, column)
    needed = _newer_python(code, line, f"{text}\n{error.msg}")
    if needed:
        running = f"{sys.version_info.major}.{sys.version_info.minor}"
        message = (
            f"it uses syntax of Python {needed}, and regraft is running on {running}: "
            f"rerun it with Python {needed} or later"
        )
        return SourceError("syntax_too_new", message, line, column)
    return SourceError("input_does_not_parse", error.msg, line, column)


def _newer_python(code: str, line: int, clues: str) -> str | None:
    plausible = any(
        sys.version_info < version and re.search(pattern, clues, re.MULTILINE)
        for version, pattern in _NEWER_LINES.items()
    )
    if not plausible or len(code) > _MAX_SECOND_OPINION:
        return None
    # Deep nesting can crash or stall libcst's parser, so it gets a process of its own.
    # -P keeps the working folder, which may be the project, off that process's import path.
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "regraft.source.python.newer", str(line)],
            input=code.encode(),
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    minor = done.stdout.strip()
    return f"3.{int(minor)}" if minor.isdigit() and int(minor) > sys.version_info.minor else None
