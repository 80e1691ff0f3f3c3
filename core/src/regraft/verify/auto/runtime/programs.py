"""Loads and runs the project's modules, scripts, console commands, notebooks and tests."""

from __future__ import annotations

import ast
import contextlib
import functools
import gc
import json
import linecache
import os
import re
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any

from . import probe
from .showing import finished

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class _Arguments(list):  # type: ignore[type-arg]
    """For a module that reads the command line of the script that usually imports it."""

    def __getitem__(self, index: Any) -> Any:
        absent = isinstance(index, int) and index >= len(self)
        return "dummy-argument" if absent else super().__getitem__(index)


def locate(path: str) -> tuple[str, str]:
    """The file and its module's name, with the folders that it imports from put on the path."""
    file = os.path.normpath(os.path.join(probe.ROOT, path))
    root, top = probe.ROOT.rstrip(os.sep), os.path.dirname(file)
    with open(file, "rb") as source:
        levels = max(map(len, re.findall(rb"(?m)^\s*from +(\.+)", source.read())), default=0)
    while top != root and (levels > 0 or os.path.exists(os.path.join(top, "__init__.py"))):
        top, levels = os.path.dirname(top), levels - 1
    folder = os.path.dirname(file)
    while folder.startswith(probe.ROOT):
        sys.path.append(folder)
        folder = os.path.dirname(folder)
    sys.path.insert(0, top)
    parts = os.path.splitext(os.path.relpath(file, top))[0].split(os.sep)
    return file, ".".join(parts[:-1] if parts[-1] == "__init__" and parts[1:] else parts)


def _module(path: str, name: str | None = None) -> tuple[ModuleType, ast.Module]:
    file, own_name = locate(path)
    module = ModuleType(name or own_name)
    module.__file__ = file
    module.__package__ = own_name.rpartition(".")[0]
    if file.endswith("__init__.py"):
        module.__package__, module.__path__ = own_name, [os.path.dirname(file)]
    sys.modules[module.__name__] = module
    sys.argv = _Arguments([file])
    with open(file, "rb") as source:
        return module, ast.parse(source.read(), file)


def _execute(statements: list[ast.stmt], module: ModuleType) -> None:
    tree, file = ast.Module(statements, []), str(module.__file__)
    code = compile(tree, file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    finished(eval(code, vars(module)))


def load(path: str) -> Any:
    """Import a file of the project."""
    file, name = locate(path)
    sys.argv = _Arguments([file])
    taken = getattr(sys.modules.get(name), "__file__", file) != file
    if not taken and path.endswith(".py") and os.path.basename(path).count(".") == 1:
        return import_module(name)
    module, tree = _module(path, "driven_" + re.sub(r"\W", "_", name))
    _execute(tree.body, module)
    return module


def definitions(path: str) -> Any:
    """Import a file without running its main part. A statement that fails is passed over."""
    module, tree = _module(path)
    last = max(
        (at for at, node in enumerate(tree.body) if isinstance(node, _DEFINITIONS)), default=0
    )
    future = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
    for at, node in enumerate(tree.body):
        main = isinstance(node, (ast.Expr, ast.For, ast.With, ast.If, ast.Try)) and at > last
        if main or isinstance(node, ast.While) or node in future:
            continue
        try:
            _execute([*future, node], module)
        except (Exception, SystemExit):
            print(f"A statement of {path} failed")
    return module


def find(path: str, name: str, number: int = 0) -> Any:
    """A function that is nested in another, hidden by decorators, or one of several so named."""
    file = os.path.normpath(os.path.join(probe.ROOT, path))
    functions = (found for found in gc.get_objects() if type(found) is FunctionType)
    by_line = {
        found.__code__.co_firstlineno: found
        for found in functions
        if (found.__code__.co_filename, found.__qualname__) == (file, name)
        and found.__code__.co_name == name.rpartition(".")[2]
    }
    if len(by_line) <= number:
        raise LookupError(f"{path} has not defined {name}")
    return by_line[sorted(by_line)[number]]


@contextlib.contextmanager
def _as_program(name: str, arguments: Sequence[str]) -> Iterator[None]:
    sys.argv = [name, *map(str, arguments)]
    try:
        yield
    except SystemExit as ending:
        print(f"exit({ending.code!r})")


def run_script(path: str, *arguments: str) -> Any:
    module, tree = _module(path, "__main__")
    sys.path.insert(
        0 if not module.__package__ else len(sys.path), os.path.dirname(str(module.__file__))
    )
    with _as_program(path, arguments):
        _execute(tree.body, module)
    return module


def run_command(target: str, *arguments: str) -> None:
    """Run a console command, given as in its manifest: `package.module:function`."""
    module, _, name = target.partition(":")
    with _as_program(name, arguments):
        sys.exit(functools.reduce(getattr, name.split("."), import_module(module))())  # type: ignore[operator]


def run_notebook(path: str, skip: Sequence[int] = ()) -> Any:
    """Run its code cells in order, without shell lines and magics. Cells count from 1."""
    file = os.path.normpath(os.path.join(probe.ROOT, path))
    with open(file, "rb") as source:
        cells = json.load(source)["cells"]
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=file, display=print)
    sys.path.insert(0, os.path.dirname(file))
    text = ""  # The cells so far. Lines are numbered through all of them, as regraft reads them.
    for number, cell in enumerate(cells, 1):
        if cell["cell_type"] != "code":
            continue
        code = "".join(cell["source"])
        python = "\n" * text.count("\n") + _without_magics(code)
        text += f"{code}\n#\n"
        linecache.cache[file] = (len(text), None, text.splitlines(True), file)
        if number in skip or re.match(r"\s*%%(?!time|capture)", code):
            continue
        try:
            statements = ast.parse(python, file).body
        except SyntaxError:
            print(f"Cell {number} is not Python")
            continue
        try:
            _execute(statements, module)
        except Exception:
            probe.note("failed", number)
            raise
    return module


def _without_magics(code: str) -> str:
    code = re.sub(r"(?m)^([ \t]*)%(?:time|timeit) +", r"\1", code)
    return re.sub(r"(?m)^([ \t]*)(?:!(?!=)|%%?[a-z]|pip3? install)(?:.*\\\n)*.*", _passed, code)


def _passed(magic: re.Match[str]) -> str:
    return f"{magic[1]}pass" + "\n" * magic[0].count("\n")


def run_tests(*paths: str, skip: Sequence[str] = ()) -> None:
    """Run tests with pytest, and print only how each one ended."""
    results: dict[str, str] = {}

    class Collector:
        def pytest_collection_modifyitems(self, items: list[Any]) -> None:
            items[:] = [item for item in items if item.nodeid not in skip]

        def pytest_runtest_logreport(self, report: Any) -> None:
            if report.when == "call" or not report.passed:
                results[report.nodeid] = report.outcome

        def pytest_collectreport(self, report: Any) -> None:
            if report.failed:
                results[report.nodeid] = "failed"

    options = ["-q", "--capture=sys", "-o", "addopts=", "-p", "no:cacheprovider"]
    options += ["--rootdir", probe.ROOT, "--continue-on-collection-errors"]
    for path in paths:
        locate(path)
    files = [probe.ROOT + path for path in paths]
    with contextlib.redirect_stdout(sys.stderr):
        import_module("pytest").main([*options, *files], plugins=[Collector()])
    for test, outcome in sorted(results.items()):
        print(f"{test} {outcome}")
        if outcome == "failed":
            probe.note("failed", test)
