"""Functions and classes that a migration wrote into the project."""

import ast
from collections import Counter

from . import sources
from .uses import last_name

CLIENTS = {"Client", "OpenAI", "AsyncOpenAI", "AzureOpenAI", "AsyncAzureOpenAI"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def new_helpers(path, before, after):
    """The names of new definitions. A function that only hands out a client is not one."""
    old, new = sources.parse(path, before), sources.parse(path, after)
    if old is None or new is None:
        return []
    definitions = list(_definitions(new))
    added = Counter(name for name, _ in definitions) - Counter(n for n, _ in _definitions(old))
    makers = set(CLIENTS)
    for _ in range(2):  # An accessor may call a cached one.
        makers |= {node.name for _, node in definitions if _hands_out_client(node, makers)}
    helpers = {name for name in added if name[-1] not in makers}
    return sorted(".".join(name) for name in helpers if name[:-1] not in added)


def _definitions(parent, prefix=()):
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            yield (*prefix, node.name), node
            yield from _definitions(node, (*prefix, node.name))
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            if isinstance(node.targets[0], ast.Name):
                yield (*prefix, node.targets[0].id), node
        elif not isinstance(node, ast.expr):
            yield from _definitions(node, prefix)


def _hands_out_client(function, makers):
    if not isinstance(function, FUNCTIONS):
        return False

    def makes(node):
        return isinstance(node, ast.Call) and last_name(node.func) in makers

    nodes = list(ast.walk(function))
    holders = {
        ast.unparse(target)
        for node in nodes
        if isinstance(node, ast.Assign | ast.AnnAssign) and makes(node.value)
        for target in getattr(node, "targets", None) or [node.target]
    }
    returned = [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
    used = any(
        isinstance(node, ast.Attribute) and ast.unparse(node.value) in holders for node in nodes
    )
    clients = [makes(value) or ast.unparse(value) in holders for value in returned]
    return bool(clients) and all(clients) and not used
