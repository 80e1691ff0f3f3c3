"""What a whole number is worked out from, as for a position that may be negative."""

from __future__ import annotations

import ast
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from regraft.source.expressions import last_name
from regraft.source.outline import parent
from regraft.toolkit.exposure import takes_unseen_values
from regraft.toolkit.memory import reachable

if TYPE_CHECKING:
    from regraft.api import Project

_COUNTS = ("len", "abs", "index")


def terms_of(
    project: Project, number: ast.AST, counts: Collection[str] = ()
) -> dict[ast.AST, bool]:
    """Each expression behind a number, and whether it is known what that comes from in turn.

    `counts` are the names of further functions and attributes that give a count, as `len` does.
    """
    counts = (*_COUNTS, *counts)
    terms = reachable([number], lambda term: _parts(project, term, counts) or ())
    return {term: _parts(project, term, counts) is not None for term in terms}


def _parts(project: Project, term: ast.AST, counts: Collection[str]) -> Sequence[ast.AST] | None:
    """What a number is worked out from. None if that can't be seen."""
    if isinstance(term, (ast.BinOp, ast.UnaryOp, ast.AugAssign, ast.Constant)):
        return [part for part in ast.iter_child_nodes(term) if isinstance(part, ast.expr)]
    if not isinstance(term, ast.Name) and last_name(getattr(term, "func", term)) in counts:
        return []
    counters = [_counter(target) for target in project.definitions(term)]
    if counters and all(counters):
        # A count starts at 0 unless the call has a second argument.
        starting = (call for call in counters if call and call.args[1:])
        return [call.args[0 if last_name(call.func) == "range" else 1] for call in starting]
    made = [origin.node for origin in project.origins(term)]
    return None if term in made or takes_unseen_values(project, term) else made


def _counter(target: ast.AST) -> ast.Call | None:
    """The `range` or `enumerate` whose count a loop gives to this name."""
    above = parent(target)
    first = isinstance(above, ast.Tuple) and above.elts[0] is target
    source = getattr(parent(above) if first and above else above, "iter", None)
    wanted = "enumerate" if first else "range"
    return source if isinstance(source, ast.Call) and last_name(source.func) == wanted else None
