"""Answers questions about an installed library, one JSON line each. It imports the library.

This runs as a script, on any Python from 3.8, and sees nothing but the folder that it is given.
"""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import json
import os
import site
import sys
import warnings
from typing import Any

PASSED = ("position", "either", "*", "keyword", "**")
KEPT: list[object] = []  # So that no `id` is used twice.


def load(name: str) -> Any:
    """Raises `LookupError` for a name that is missing."""
    owner, _, last = name.rpartition(".")
    if not owner:
        if not is_module(name):
            raise LookupError("")
        return importlib.import_module(name)
    above = importlib.import_module(owner) if is_module(owner) else load(owner)
    try:
        if inspect.isclass(above):
            return inspect.getattr_static(above, last)
        return getattr(above, last)
    except Exception as error:
        if is_module(name):  # As in `from package import name`, it comes second.
            return importlib.import_module(name)
        if lacks_dependency(error):
            raise
        plain = str(error).rstrip(".").endswith((last, repr(last)))
        raise LookupError("" if plain or inspect.isclass(above) else str(error)) from None


def is_module(name: str) -> bool:
    owner = name.rpartition(".")[0]
    if name in sys.modules:
        return True
    if owner and not (is_module(owner) and hasattr(importlib.import_module(owner), "__path__")):
        return False
    return importlib.util.find_spec(name) is not None


def lacks_dependency(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, ModuleNotFoundError) and error.name:
            return not is_module(error.name.partition(".")[0])
        error = error.__cause__ or error.__context__
    return False


def plain_value(value: object) -> str | None:
    if type(value) in (bool, float, str, bytes, type(None)):
        return repr(value)
    return repr(int(value)) if isinstance(value, int) else None


def parameters(function: Any, bound: bool) -> list[tuple[str, str, str | None]] | None:
    try:
        shown = inspect.signature(function).parameters
        # A wrapper that warns of positional arguments may show them as keyword-only already.
        inner = inspect.signature(inspect.unwrap(function)).parameters
        found = list((inner if inner.keys() == shown.keys() else shown).values())
    except Exception:
        return None
    if bound and found and PASSED[found[0].kind] in ("position", "either"):
        del found[0]
    return [(p.name, PASSED[p.kind], default(p.default)) for p in found]


def default(value: object) -> str | None:
    if value is inspect.Parameter.empty:
        return None
    is_empty = type(value) in (tuple, list, dict) and not value
    return repr(value) if is_empty or plain_value(value) == repr(value) else "..."


def describe(name: str) -> dict[str, object]:
    owner, _, last = name.rpartition(".")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")
        above: Any = load(owner) if owner else None
        warnings.simplefilter("always")
        found = load(name)
    KEPT.append(found)
    said = (str(warning.message) for warning in caught if last in str(warning.message))
    is_member, value = inspect.isclass(above), plain_value(found)
    function = getattr(found, "__func__", found) if is_member else found
    home = ""
    if inspect.ismodule(found):
        kind, home = "module", found.__name__
    elif inspect.isclass(found) or inspect.isroutine(function):
        is_read = is_member and not callable(function)
        kind = "class" if inspect.isclass(found) else "property" if is_read else "function"
        module, path = getattr(function, "__module__", ""), getattr(function, "__qualname__", "<")
        home = f"{module}.{path}" if module and "<" not in path else ""
    else:
        kind = "property" if is_member and inspect.isdatadescriptor(found) else "value"
    if is_member:
        definer = next((c for c in inspect.getmro(above) if last in vars(c)), above)
        home = f"{definer.__module__}.{definer.__qualname__}.{last}"
    bound = is_member and kind == "function" and not isinstance(found, staticmethod)
    return {
        "kind": kind,
        "home": home,
        "parameters": parameters(function, bound) if kind in ("class", "function") else None,
        "identity": value or f"{os.getpid()}:{id(found)}",
        "value": value,
        "warning": next(said, ""),
    }


def members(name: str) -> dict[str, str]:
    bases = reversed(inspect.getmro(load(name)))
    return {member: f"{c.__module__}.{c.__qualname__}" for c in bases for member in vars(c)}


def names(name: str) -> list[str]:
    module = importlib.import_module(name)
    return [n for n in (*dir(module), *getattr(module, "__all__", ())) if isinstance(n, str)]


def main() -> None:
    # The library may print, or read its input.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nothing, stream)
    site.addsitedir(sys.argv.pop())
    warnings.simplefilter("ignore")
    for line in questions:
        question, name = json.loads(line)
        answer: dict[str, object]
        try:
            answer = {"found": globals()[question](name)}
        except BaseException as error:
            is_missing = type(error) is LookupError
            answer = {"missing": str(error)} if is_missing else {"failed": repr(error)}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
