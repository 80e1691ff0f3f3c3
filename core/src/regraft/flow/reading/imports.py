"""What import statements bind, and what modules export."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Container, Sequence

from regraft.flow.solver.graph import NEAR, SURE, Cell
from regraft.flow.solver.scopes import Binding, Export, Module, Scope
from regraft.flow.solver.state import Flow, How
from regraft.flow.solver.values import FOREIGN, UNKNOWN, External
from regraft.flow.uses import Reference, Use

BUILTINS = frozenset(dir(builtins)) | {"__file__", "__path__", "display", "get_ipython"}


def find(flow: Flow, name: str, scope: Scope, names: Sequence[str] = ()) -> list[Module] | None:
    """The project modules along a dotted name, as far as they go. None if it is not ours."""
    head, *rest = name.split(".")
    module = flow.finder.top(head, scope.module.path, rest[:1] or names)
    module = module or flow.finder.mounted(name, names)
    module = module or flow.finder.off_the_path(name, scope.module.path, names)
    return None if module is None else _descend(flow, module, rest)


def _descend(flow: Flow, module: Module, names: Sequence[str]) -> list[Module]:
    chain = [module]
    for name in names:
        child = flow.finder.child(chain[-1], name)
        if child is None:
            break
        chain.append(child)
    return chain


def refer(flow: Flow, name: str, node: ast.AST, out: Cell, how: How = "code") -> None:
    """Put the external `name` into `out`, or the value that the pack says it is."""
    external = flow.external(name, how)
    if external.symbol is not None:
        use = Use("read", symbol=external.symbol.name)
        if isinstance(node, ast.expr) and flow.oracle.bind(use):
            flow.record(use, node, None, out=out)
            return
    flow.emit(out, external)


def read_import(flow: Flow, node: ast.Import, scope: Scope) -> list[tuple[str, Cell]]:
    bound = []
    for alias in node.names:
        cell = Cell(alias)
        head = alias.name.partition(".")[0]
        chain = find(flow, alias.name, scope)
        if chain:
            scope.module.note_imports(node, chain)
            flow.emit(cell, chain[-1] if alias.asname else chain[0])
        else:
            _note(flow, alias, flow.external(alias.name, "import"))
            flow.emit(cell, flow.external(alias.name if alias.asname else head, "import"))
        _bind(flow, Binding(alias, node, scope, None if chain else alias.name, cell))
        bound.append((alias.asname or head, cell))
    return bound


def read_import_from(flow: Flow, node: ast.ImportFrom, scope: Scope) -> list[tuple[str, Cell]]:
    parts = node.module.split(".") if node.module else []
    if node.level:
        start = flow.finder.relative(scope.module.path, node.level)
        chain = _descend(flow, start, parts) if start else []
        home = chain[-1] if len(chain) == len(parts) + 1 else None
    else:
        chain = find(flow, ".".join(parts), scope, [alias.name for alias in node.names]) or []
        home = chain[-1] if len(chain) == len(parts) else None
    scope.module.note_imports(node, chain)
    bound = []
    for alias in node.names:
        cell, target = Cell(alias), None
        if home is not None and alias.name == "*":
            plain = len(parts) == 1 and not node.level
            for one in (plain and flow.finder.candidates(parts[0], scope.module.path)) or [home]:
                scope.module.stars.append((alias, one))
        elif home is not None:
            flow.link(export(flow, home, alias.name), cell)
            if child := flow.finder.child(home, alias.name):
                scope.module.note_imports(node, [child])
        elif node.level or chain:
            flow.emit(cell, UNKNOWN)
        elif alias.name == "*":
            target = ".".join(parts)
            scope.module.stars.append((alias, target))
            _note(flow, alias, flow.external(target, "import"))
        else:
            target = f"{node.module}.{alias.name}"
            _note(flow, alias, flow.external(target, "import"))
            flow.emit(cell, flow.external(target, "import"))
        _bind(flow, Binding(alias, node, scope, target, cell))
        if alias.name != "*":
            bound.append((alias.asname or alias.name, cell))
    return bound


def _bind(flow: Flow, binding: Binding) -> None:
    flow.bindings[binding.node] = binding
    binding.scope.module.bindings.append(binding)
    if binding.target is None:
        binding.cell.owner = binding
    elif any(value.is_old for value in binding.cell.initial):
        flow.follow(binding.cell, SURE)  # Other files may take the name from this one.


def _note(flow: Flow, alias: ast.alias, external: External) -> None:
    if external.symbol is not None:
        flow.record(Use("import", symbol=external.symbol.name), alias, None)


def export(flow: Flow, module: Module, name: str) -> Cell:
    """The values of `module.name`."""
    cell = module.exports.get(name)
    if cell is None:
        cell = module.exports[name] = Cell(None, Export(module, name))
        if child := flow.finder.child(module, name):
            flow.emit(cell, child)
        if module.scope is not None:
            connect_export(flow, module, name)
    return cell


def connect_export(flow: Flow, module: Module, name: str) -> None:
    assert module.scope is not None
    variable = module.scope.variable(flow, name)
    flow.link(variable.every, module.exports[name])
    if module.stars and name not in module.scope.bound:
        flow.link(starred(flow, module, name), module.exports[name])


def starred(flow: Flow, module: Module, name: str) -> Cell:
    """The values that a module's star imports may give `name`."""
    out = flow.place("star", module.path, name)
    if out.sources:
        return out
    for alias, home in module.stars:
        through = Cell(alias)
        flow.link(through, out)
        if isinstance(home, Module):
            flow.link(export(flow, home, name), through)
        elif flow.external(home).symbol is None:
            flow.emit(through, FOREIGN)
        elif flow.oracle.match(Reference(f"{home}.{name}", "star")) or (
            len(module.stars) == 1 and name not in BUILTINS and name in _read_in(module)
        ):
            found = flow.external(f"{home}.{name}")
            if found.symbol:  # No import spells it, so even a plain rename has to be followed.
                found.level = max(found.level, NEAR)
            flow.emit(through, found)
    return out


def _read_in(module: Module) -> Container[str]:
    return module.scope.outline.names if module.scope else ()
