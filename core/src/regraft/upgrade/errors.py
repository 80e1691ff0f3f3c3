"""The ways in which drafting stops early."""


class NoSuchRelease(Exception):
    """What was asked for is not a release that can be installed from a wheel."""


class CannotDraft(Exception):
    """The index cannot be reached, or a release cannot be imported."""
