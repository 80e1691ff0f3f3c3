"""The rules that pack.yaml cannot hold. A use that stays as it is never reaches the later ones."""

from regraft.api import Reference, Symbol, hookimpl
from regraft_stdlib import backports, functions, packages, signatures, stricter

RULES = (backports, packages, functions, signatures, stricter)


@hookimpl
def match(ref: Reference) -> Symbol | None:
    return Symbol(ref.name) if ref.name in backports.PASSED_ON and ref.how != "star" else None
