"""Names first: finds the old library's names through a file's imports, before any value moves."""

from __future__ import annotations

import ast

from regraft.flow.models.standard import IMPORTERS
from regraft.flow.reading.imports import BUILTINS
from regraft.flow.reading.loading import Loader
from regraft.flow.solver.graph import GLANCE
from regraft.flow.solver.values import External
from regraft.source.outline import Outline, ancestors, parent

# The words that give an import by name away, such as `import_module` and `modules`.
_IMPORTERS = dict.fromkeys(
    "modules" if how == "sys.modules" else name.rpartition(".")[2]
    for name, how in IMPORTERS.items()
)


def find_symbols(flow: Loader, path: str) -> None:
    """Read just the functions that spell an old name. Their values take the analysis from there."""
    scope = flow.load(path).scope
    if scope is None:
        return
    found = scope.outline
    for alias in found.aliases:
        statement = parent(alias)
        if isinstance(statement, ast.ImportFrom) and statement.level:
            continue
        module = getattr(statement, "module", None)
        imported = f"{module}.{alias.name}".removesuffix(".*") if module else alias.name
        if flow.external(imported, "import").symbol:
            flow.read_around(alias)
            if alias.name == "*":
                _want_unbound(flow, found)
        local = alias.asname or alias.name.partition(".")[0]
        _want_symbols(flow, found, local, imported if alias.asname or module else local)
    for name in BUILTINS.intersection(found.names):
        if flow.external(f"builtins.{name}").symbol:
            _want(flow, *found.names[name])
    strings = [node for word in flow.oracle.tokens for node in found.quoted.get(word, ())]
    for node in strings:
        activate_string(flow, node)
    for name in _IMPORTERS if strings else ():
        _want(flow, *found.names.get(name, ()), *found.attributes.get(name, ()))


def find_borrowed_symbols(flow: Loader) -> None:
    """The same for a file that has the library from a project's module, as in `compat.lib.a.b`."""
    for node, cell in list(flow.cells.items()):
        if type(parent(parent(node) or node)) is ast.Attribute:  # One member alone is followed.
            for value in [v for v in cell.values if isinstance(v, External) and v.is_old]:
                _want_symbol(flow, value.name, node)


def leads_to_symbol(flow: Loader, name: str, node: ast.AST) -> ast.AST | None:
    """The longest `node.a.b` that is old, if `node` stands for the outside `name`."""
    longest = None
    while isinstance(above := parent(node), ast.Attribute):
        name, node = f"{name}.{above.attr}", above
        longest = node if flow.external(name).symbol else longest
    return longest


def activate_string(flow: Loader, node: ast.Constant) -> None:
    """A string may be an annotation, or name what a call imports, patches or looks up."""
    for above in ancestors(node):
        if isinstance(above, ast.Call):
            _want(flow, above.func)
        if not isinstance(above, (ast.Dict, ast.keyword)):
            break
    if in_annotation(node) or isinstance(parent(node), (ast.Subscript, ast.Compare)):
        flow.read_around(node)


def in_annotation(node: ast.AST) -> bool:
    for above in ancestors(node):
        if node is getattr(above, "annotation", None) or node is getattr(above, "returns", None):
            return True
        if not isinstance(above, ast.expr):
            break
        node = above
    return False


def _want_symbols(flow: Loader, found: Outline, local: str, name: str) -> None:
    for node in found.names.get(local, ()):
        _want_symbol(flow, name, node)
    if name.partition(".")[0] in flow.oracle.libraries and local in found.source.code:
        for string in found.quoted.get(local, ()):
            if in_annotation(string):
                flow.read_around(string)
                quoted = string.__dict__.get("unquoted")
                _want(flow, *(ast.walk(quoted) if quoted else ()))


def _want_symbol(flow: Loader, name: str, node: ast.AST) -> None:
    if longest := leads_to_symbol(flow, name, node):
        _want(flow, longest if type(getattr(longest, "ctx", None)) is ast.Load else node)
        _want(flow, getattr(longest, "value", node))


def _want_unbound(flow: Loader, found: Outline) -> None:
    for name, nodes in list(found.names.items()):
        if name not in BUILTINS and name not in found.bound[found.source.tree]:
            _want(flow, *nodes)


def _want(flow: Loader, *nodes: ast.AST) -> None:
    for node in nodes:
        flow.read_around(node)
        if cell := flow.cells.get(node):
            flow.want(cell, GLANCE)
