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
    + r"""(?:\\?["'][\])]?)?\s{0,40}(?::\s?\w{1,20}\s?=|==|[:=]|(?<=["']),|or\b)\s{0,40}"""
    r"""[rbuf]?\\?(?P<quote>["'])(?P<secret>[^\s"'\\{}]{8,}+)\\?(?P=quote)""",
    # The same without quotes, as in a shell line or a query string.
    _SECRET_NAME + r"=(?P<secret>(?=[\w-]{0,200}\d)(?![a-z_]+\d{1,2}\b)[\w-]{12,}+)(?![.(\[])",
    r"\b(?:Bearer|Basic) (?P<secret>(?=[\w.+/=-]{0,200}\d)[\w.+/=-]{12,}+)",
    r"://[^\s/:@]{0,200}:(?P<secret>[^\s/@${}]{1,500})@",
    r"://(?P<secret>[\w-]{20,500})@",
    # A whole string that looks random.
    r"""["'](?P<secret>(?=[A-Za-z]{0,200}\d)(?=\d{0,200}[A-Za-z])[A-Za-z0-9]{32,}+)\\?["']""",
)
_VARIABLE_NAME = r"[A-Z]+[0-9]?(?:_[A-Z]*[0-9]{0,2})+"
_UNPRINTABLE = (
    "[\0-\x08\x0b-\x1f\x7f-\x9f"  # Controls, but for tab and line feed.
    "\u2028-\u202e\u2066-\u2069"  # Separators, and marks that reorder what is shown.
    "\ud800-\udfff]"
)


def mask_keys(text: str) -> str:
    """`text` with asterisks over whatever looks like an API key, a token or a password."""
    for pattern in _SECRETS:
        text = re.sub(pattern, _hide, text)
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
