"""Make a program's output safe to keep and to show."""

import os
import re

from regraft.source.masking import mask_keys, printable

LOG_HEAD, LOG_TAIL = 64 * 1024, 192 * 1024
SECRET_NAME = re.compile(r"(?i)KEY|TOKEN|SECRET|PASSW|CREDENTIAL")


def mask_secrets(text: str) -> str:
    """Hide what looks like a key, and the value of each variable that is named like one."""
    values = [value for name, value in os.environ.items() if SECRET_NAME.search(name)]
    for value in sorted(values, key=len, reverse=True):
        if len(value) >= 8:
            text = text.replace(value, "*" * 8)
    return mask_keys(text)


def bounded(head: str, tail: str, dropped: int) -> str:
    """A log that is safe to keep and to print."""
    if dropped:  # Cut at blanks, so that no half of a key is left that masking would miss.
        head, tail = re.sub(r"\S{1,500}\Z", "", head), re.sub(r"\A\S{1,500}", "", tail)
        head += f"\n[... {dropped:,} bytes left out ...]\n"
    plain = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", head + tail).replace("\r\n", "\n")
    return printable(mask_secrets(plain))
