"""Which names are old, and the rules that pack.yaml cannot hold."""

from regraft.api import Reference, Symbol, hookimpl
from regraft_numpy import (
    arrays,
    calls,
    dimensions,
    fallbacks,
    modules,
    promotion,
    reprs,
    scalars,
    strings,
)

RULES = (fallbacks, modules, scalars, arrays, calls, dimensions, promotion, reprs, strings)


@hookimpl
def match(ref: Reference) -> Symbol | None:
    name = modules.old_name(ref.name) if ref.how != "star" else None
    return Symbol(name, plain=modules.is_plain(name)) if name else None
