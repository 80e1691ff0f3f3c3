"""Make text from a project safe to show. Both functions keep its length, so columns still hold."""

from __future__ import annotations

import re

_SECRET_NAME = r"(?i:key|token|secret|passw(?:or)?d|credential)s?(?:_?\d{1,3}|_\w{1,20})?"
# The group `secret` of each is hidden.
_SECRETS = (
    # A prefix that issuers put on their keys.
    r"(?<![A-Za-z0-9])(?:AIza|AQ\.|ya29\.|sk-|sk_|gsk_|xai-|pplx-|hf_|r8_|gh[pousr]_|github_pat_"
    r"|glpat-|xox[abprs]-|AKIA|ASIA|eyJ)(?P<secret>(?=[\w.-]{0,200}[A-Z0-9]|[a-z]{16})[\w.-]{16,}+)",
    # A string stored under a telling name, or given as its default: getenv("KEY", "...").
    _SECRET_NAME
    + r"""(?:\\?["'][\])]?)?\s{0,40}(?::[\w\[\]|. ]{1,40}=|==|[:=]|(?<=["']),|or\b)\s{0,40}"""
    r"(?:default ?= ?|(?:Secret)?[sS]tr\(|[(\[]\s{0,40})?"
    r"""[rbuf]?\\?(?P<quote>["'])(?P<secret>[^\s"'\\{}]{8,}+)\\?(?P=quote)""",
    # Whatever is given to an API key itself, however short or plain.
    r"""(?i:api[_-]?key)(?:\\?["']\]?)? {0,40}(?:=|(?<=["']):|(?<=(?i:set_api_key))\() {0,40}"""
    r"""\\?(?P<quote>"{3}|'{3}|["'])(?P<secret>[^\r\n"'\\{}]{4,200}+)\\?(?P=quote)""",
    # The same without quotes, as in a shell line or a query string.
    _SECRET_NAME + r"=(?P<secret>(?=[\w-]{0,200}\d)(?![a-z_]+\d{1,2}\b)[\w-]{12,}+)(?![.(\[])",
    r"\b(?:Bearer|Basic) (?P<secret>(?=[\w.+/=-]{0,200}\d)[\w.+/=-]{12,}+)",
    r"://[^\s/:@]{0,200}:(?P<secret>[^\s/@${}]{1,500})@",
    r"://(?P<secret>[\w-]{20,500})@",
    # A line that goes on with a key from the line above, where it is shown alone.
    r"""\A[ \t+]{1,200}["'](?P<secret>(?=[\w-]{0,200}\d)(?=[\w-]{0,200}[A-Z])"""
    r"""(?=[\w-]{0,200}[a-z])[\w-]{16,}+)["'](?! ?:)""",
    # A whole string that looks random.
    r"""["'](?P<secret>(?=[A-Za-z]{0,200}\d)(?=\d{0,200}[A-Za-z])[A-Za-z0-9]{32,}+)\\?["']""",
)
_JOINT = r"""\\?["'](?:\s{0,200}\+\s{0,200}|\s{1,200})\\?["']"""
_GIVEN_AS_KEY = r"(?i:api[_-]?key)(?:[\"']\])? ?= ?([A-Za-z_]\w{0,80})(?![\w.(\[])"
_VARIABLE_NAME = r"[A-Z]+[0-9]?(?:_[A-Z]*[0-9]{0,2})+"
_UNPRINTABLE = (
    "[\0-\x08\x0b-\x1f\x7f-\x9f"  # Controls, but for tab and line feed.
    "\u2028-\u202e\u2066-\u2069"  # Separators, and marks that reorder what is shown.
    "\ud800-\udfff]"
)


def mask_keys(text: str) -> str:
    """`text` with asterisks over whatever looks like an API key, a token or a password."""
    masked = _mask(text)
    joints = [found.span() for found in re.finditer(_JOINT, text)]
    if not joints:
        return masked
    # A key may be written in pieces, so the text is also read with its literals joined.
    edges = [0, *(edge for joint in joints for edge in joint), len(text)]
    kept = [
        at for start, end in zip(edges[::2], edges[1::2], strict=True) for at in range(start, end)
    ]
    characters = list(masked)
    for at, character in zip(kept, _mask("".join(text[at] for at in kept)), strict=True):
        if character == "*":
            characters[at] = "*"
    return "".join(characters)


def _mask(text: str) -> str:
    for pattern in _SECRETS:
        text = re.sub(pattern, _hide, text)
    for name in sorted(set(re.findall(_GIVEN_AS_KEY, text)))[:20]:
        text = re.sub(
            rf"""(?m)^[ \t]*{name}(?:: ?\w+)? ?= ?["'](?P<secret>[^\s"'\\]+)["']""", _hide, text
        )
    return text


def printable(text: str) -> str:
    """`text` with `?` for each character that could steer a terminal. Tabs and line feeds stay."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "?", text)


def _hide(match: re.Match[str]) -> str:
    secret = match["secret"]
    if secret.endswith("*" * 16) or re.fullmatch(_VARIABLE_NAME, secret):
        return match[0]
    start, end = (offset - match.start() for offset in match.span("secret"))
    return match[0][:start] + "*" * len(secret) + match[0][end:]
