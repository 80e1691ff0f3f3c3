"""Functions that are run from their own text, and so see nothing else of their module."""

from __future__ import annotations

import ast
import re

from regraft.flow.analysis import Analysis
from regraft.source.expressions import last_name
from regraft.source.outline import ancestors, body_of, dotted_text, outline, parent, source_of

Function = ast.FunctionDef | ast.AsyncFunctionDef

# Of Airflow and Kubeflow.
_TAKERS = r"\w*(Virtualenv|ExternalPython)Operator|create_component_from_func|func_to_container_op"
_DECORATORS = r"task\.\w*(virtualenv|external_python|docker|kubernetes)|(.*dsl\.)?component"


def isolated_function(flow: Analysis, node: ast.AST) -> Function | None:
    """The one whose body holds the node."""
    for below in (node, *ancestors(node)):
        above = parent(below) if isinstance(below, ast.stmt) else None
        if isinstance(above, Function) and _is_shipped(flow, above) and _stands_alone(above):
            return above
    return None


def below_imports(function: Function) -> ast.stmt:
    """The first statement that is none of the imports which open the function."""
    body = body_of(function)
    return next((s for s in body if not isinstance(s, (ast.Import, ast.ImportFrom))), body[-1])


def _stands_alone(function: Function) -> bool:
    """It has imports of its own, and reads no name of its module."""
    source = source_of(function)
    bound = outline(source).bound
    own = {name for scope in ast.walk(function) for name in bound.get(scope, ())}
    nodes = [node for line in function.body for node in ast.walk(line)]
    reads = {node.id for node in nodes if isinstance(node, ast.Name)}
    imports = any(isinstance(node, ast.alias) for node in nodes)
    return imports and (reads - own).isdisjoint(bound.get(source.tree, ()))


def _is_shipped(flow: Analysis, function: Function) -> bool:
    for decorator in (getattr(found, "func", found) for found in function.decorator_list):
        if re.fullmatch(_DECORATORS, dotted_text(decorator) or ""):
            return True
        definition = f"def {last_name(decorator)}(".encode()
        readers = flow.imports.everything.holding(b"getsource(")
        if any(definition in flow.finder.files.get(path, b"") for path in readers):
            return True
    for read in outline(source_of(function)).names.get(function.name, ()):
        call = next((above for above in ancestors(read) if isinstance(above, ast.Call)), None)
        if call and re.fullmatch(_TAKERS, last_name(call.func)):
            return True
    return False
