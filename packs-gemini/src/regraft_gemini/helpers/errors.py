import sys


def timed_out() -> tuple[type[BaseException], ...]:
    """For `except`: the class of the error being handled, if a request ran out of time."""
    kind = sys.exc_info()[0] or BaseException
    return (kind,) if kind.__name__.endswith("Timeout") and "httpx" in kind.__module__ else ()
