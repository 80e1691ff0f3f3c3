"""Make the imports in `_regraft_install.json`, build the clients that they offer, and say how each
went. It runs on the project's Python, in a copy of the project."""

from __future__ import annotations

import inspect
import json
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

ROOT = os.getcwd()
KEYS = ("api_key", "token")


def attempt(path: str, what: str, action: Callable[[], object]) -> bool:
    record(path, what, None)  # It stands if the step never ends.
    try:
        action()
    except BaseException as error:
        record(path, what, f"{type(error).__name__}: {error}".split("\n")[0][:300])
        return False
    record(path, what, "")
    return True


def record(*result: object) -> None:
    with open(os.path.join(ROOT, "_regraft_install.jsonl"), "a") as results:
        results.write(json.dumps(result) + "\n")


def clients(statement: str, names: dict[str, Any]) -> Iterator[tuple[str, Any, str]]:
    """The classes that take a key: the imported one itself, or those of the imported module."""
    last = statement.split()[-1]
    found = sys.modules.get(last) if statement.startswith("import ") else names.get(last)
    offered = dict(vars(found)) if inspect.ismodule(found) else {last: found}
    for name, value in sorted(offered.items()):
        if inspect.isclass(value) and not name.startswith("_"):
            try:
                parameters = inspect.signature(value).parameters
            except Exception:
                continue
            # A model with a field `token` is data, and may begin to check what it is given.
            keys = (
                KEYS[:1]
                if hasattr(value, "model_validate") or hasattr(value, "parse_obj")
                else KEYS
            )
            for key in [key for key in keys if key in parameters][:1]:
                yield name, value, key


def home(path: str) -> str:
    """The file's own folder, as for a script, or the one above its packages."""
    top = os.path.dirname(os.path.join(ROOT, path))
    while top != ROOT and os.path.exists(os.path.join(top, "__init__.py")):
        top = os.path.dirname(top)
    return top


def main() -> None:
    with open("_regraft_install.json") as file:
        steps = json.load(file)
    usual = [folder for folder in sys.path if not os.path.abspath(folder).startswith(ROOT)]
    own = [folder for folder in sys.path if folder not in usual]
    for path, statement, with_clients in steps:
        sys.path[:] = usual if with_clients else [home(path), *own, *usual]
        names: dict[str, Any] = {}
        imported = attempt(path, statement, partial(exec, statement, names))
        for name, client, key in clients(statement, names) if imported and with_clients else ():
            attempt(path, f"{name}({key}=...)", partial(client, **{key: "dummy"}))
    os._exit(0)  # An import may have started a thread that never ends.


if __name__ == "__main__":
    main()
