"""Whether a helper means the same in another file as in the one that asked for it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from regraft.edit.code import Helper, Import, Part, SharedName, flatten
from regraft.plan.drafting.gates import unbound

_OF_ITS_MODULE = r"(?<![\w.])(?:__name__|__file__|globals)\b"
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def parts_of(helper: Helper) -> tuple[Part, ...]:
    return flatten(helper.source)


def with_those_inside(helper: Helper) -> Iterator[Helper]:
    """The helpers without a home that this one uses, and then itself."""
    for part in parts_of(helper):
        if isinstance(part, Helper) and part.home is None:
            yield from with_those_inside(part)
    yield helper


def ties(helper: Helper) -> list[ast.AST] | None:
    """Where the project's names that a helper uses are defined. None if it must stay where it is.

    A variable stays: it is its own file's state, and the time at which it is set can matter.
    Functions, classes and constants in capitals move.
    """
    if helper.home is not None or helper.after is not None:
        return None
    found: list[ast.AST] = []
    for part in parts_of(helper):
        if isinstance(part, (Helper, SharedName)) and part.home is not None:
            found.append(getattr(part, "after", None) or part.home)
        elif isinstance(part, Helper) and (inner := ties(part)) is not None:
            found += inner
        elif not (isinstance(part, (str, Import)) or getattr(part, "attribute", False) is True):
            return None
    text = "".join(part if isinstance(part, str) else "object" for part in parts_of(helper))
    try:
        module = ast.parse(text)
        strays = unbound([compile(module, helper.name, "exec")])
    except SyntaxError:  # The gates report it.
        return None
    if strays or re.search(_OF_ITS_MODULE, text):
        return None
    others = [statement for statement in module.body if not isinstance(statement, _DEFINITIONS)]
    return None if others and (found or not all(map(_is_constant, others))) else found


def _is_constant(statement: ast.stmt) -> bool:
    if not isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return False
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    named = all(isinstance(target, ast.Name) and target.id.isupper() for target in targets)
    # `load_dotenv()` may come after the imports.
    return named and not re.search(r"\b(?:environ|getenv)\b", ast.unparse(statement))
