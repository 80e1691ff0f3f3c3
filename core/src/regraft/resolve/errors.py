"""Why resolving had to stop, in words that are safe to show."""

import re

from regraft.source.masking import mask_keys


class CannotResolve(Exception):
    """The question could not be put, so nothing is known about its answer."""

    def __init__(self, message: str) -> None:
        super().__init__(without_credentials(message))


def without_credentials(text: str) -> str:
    """Addresses are cut down to their host: a token may be in the login, the path or the query."""
    return mask_keys(re.sub(r"\b(https?://)(?:\S*@)?([^\s/?#`'\")]+)[^\s`'\")]*", r"\1\2", text))
