"""Why an index left a question open."""

from regraft.resolve.errors import CannotResolve


class NoAnswer(CannotResolve):
    """Its message has no credentials, and of an address only the host."""


class TooLarge(NoAnswer):
    def __init__(self, limit: int) -> None:
        super().__init__(f"it is larger than {limit >> 20} MB")
