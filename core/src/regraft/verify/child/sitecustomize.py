"""Starts regraft's instruments in a process that has this folder on `PYTHONPATH`."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

__import__("_regraft_child")


def _run_the_shadowed_one() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    elsewhere = [folder for folder in sys.path if os.path.abspath(folder) != here]
    spec = PathFinder.find_spec("sitecustomize", elsewhere)
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


_run_the_shadowed_one()
