"""The rules that pack.yaml cannot hold. A use that stays as it is never reaches the later ones."""

from regraft.api import Reference, Symbol, hookimpl
from regraft_stdlib import backports, functions, packages

RULES = (backports, packages, functions)


@hookimpl
def match(ref: Reference) -> Symbol | None:
    """Programs take this module from one of their own, which chose its name on Python 2."""
    return Symbol(ref.name) if ref.name == "configparser" and ref.how != "star" else None
