"""The ways in which a pack command stops early."""


class UsageError(Exception):
    """The command was asked for something that it cannot do."""


class RefusedError(Exception):
    """The command wrote nothing, because it would have overwritten something or could not write."""


class FixtureError(Exception):
    """A fixture is not laid out or marked as the tester expects."""


class LibraryError(Exception):
    """A release could not be installed, so a check that needs it reached no verdict."""
