"""One file's imports: which old ones move, go or stay, and how new names are spelt."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator

from regraft.edit import changes
from regraft.edit.changes import Edit, EditError
from regraft.edit.code import Import, Renamed
from regraft.flow.order import scope_of
from regraft.flow.scopes import Binding, Scope
from regraft.flow.state import Flow
from regraft.flow.tracing import imports_behind
from regraft.flow.values import External
from regraft.plan.liveness import Liveness
from regraft.source.outline import ancestors, block_of, contains, dotted_text, parent, statement_of


class Line:
    """One imported name of the output."""

    def __init__(self, form: Import, local: str, target: str | None = None) -> None:
        self.form = form
        self.local = local
        self.target = target or form.target
        self.used = False
        self.comment = ""

    @property
    def entry(self) -> str:
        name = self.form.name or self.form.module
        return name if self.local == name else f"{name} as {self.local}"


class Old:
    """An import that a rule moves or drops."""

    def __init__(self, binding: Binding, edit: Edit, users: list[ast.AST]) -> None:
        self.binding = binding
        self.edit = edit
        self.users = users
        self.local = binding.node.asname or binding.node.name
        self.stays = False
        self.line: Line | None = None


def _for_types_only(node: ast.AST) -> bool:
    tests = (above.test for above in ancestors(node) if isinstance(above, ast.If))
    return any((dotted_text(test) or "").endswith("TYPE_CHECKING") for test in tests)


def _in_annotation(node: ast.AST) -> bool:
    for above in ancestors(node):
        if node in (getattr(above, "annotation", None), getattr(above, "returns", None)):
            return True
        node = above
    return _for_types_only(node)


def _set_to_none(target: ast.AST) -> bool:
    value = getattr(parent(target), "value", None)
    return isinstance(value, ast.Constant) and value.value is None


class FileImports:
    def __init__(self, flow: Flow, scope: Scope, bindings: list[Binding], taken: set[str]) -> None:
        self.flow = flow
        self.scope = scope
        self.bindings = bindings
        self.taken = taken  # Shared by all packs that edit the file.
        self.olds: dict[ast.AST, Old] = {}
        self.added: dict[ast.AST, list[Line]] = {}  # By the statement they follow or replace.
        self.respelt: list[Edit] = []
        self._names: dict[str, str] = {}  # Local names that we give out, and their targets.

    def decide(
        self,
        edits: list[Edit],
        needed: set[ast.AST],
        live: Liveness,
        stars: dict[ast.AST, list[ast.AST]],
    ) -> None:
        """`needed` holds the imports that held code is spelt through."""
        for edit in edits:
            binding = self.flow.bindings[edit.node]
            old = self.olds[edit.node] = Old(
                binding, edit, stars.get(edit.node) or self._users(binding)
            )
            in_use = any(map(live.survives, old.users))
            old.stays = edit.node in needed or (in_use and edit.action == "drop_import")
        for old in self.olds.values():
            if isinstance(target := old.edit.detail, (str, Import)):
                left = [user for user in old.users if live.survives(user)]
                old.stays = old.stays or bool(left and "." in old.local)
                old.line = self._move(old, target)
                old.line.used = not old.stays and bool(
                    left or not old.users or self._is_public(old)
                )
                if not old.stays and old.line.local != old.local and "." not in old.local:
                    self._respell(old, old.line.local, left, live)

    def _respell(self, old: Old, local: str, reads: list[ast.AST], live: Liveness) -> None:
        """The variable is renamed, so its fallback (`sdk = None`) and its `global` follow."""
        variable = self.flow.names.get(old.binding.node)
        if variable is None:
            return
        stores = [n for n in variable.definitions if isinstance(n, ast.Name) and live.survives(n)]
        self.respelt += [changes.replace(node, local) for node in (*reads, *stores)]
        head = local.partition(".")[0]
        for node in ast.walk(self.scope.node) if self.scope.outline.declared else ():
            if (
                isinstance(node, ast.Global)
                and old.local in node.names
                and not variable.scope.parent
            ):
                names = (head if name == old.local else name for name in node.names)
                self.respelt.append(changes.replace(node, f"global {', '.join(names)}"))

    def _keeps_name(self, old: Old) -> bool:
        """Whether something that we don't rewrite relies on the name that the import binds."""
        variable = self.flow.names[old.binding.node]
        foreign = [
            n for n in variable.definitions if n not in self.olds and type(n) is not ast.Name
        ]
        return "." not in old.local and (self._is_public(old) or bool(foreign))

    def _users(self, binding: Binding) -> list[ast.AST]:
        variable = self.flow.names.get(binding.node)
        reads: list[ast.AST] = list(variable.reads) if variable else []
        head = binding.node.name.partition(".")[0]
        if binding.node.asname or "." not in binding.node.name or self.flow.external(head).symbol:
            return reads
        # `import google.x` shares its name with `import google.y`.
        second = binding.node.name.split(".")[1]
        return [read for read in reads if getattr(parent(read), "attr", second) == second]

    def _is_public(self, old: Old) -> bool:
        exported = self.scope.variables.get("__all__")
        lists = (statement_of(node) for node in exported.definitions) if exported else ()
        return any(getattr(n, "value", None) == old.local for s in lists for n in ast.walk(s))

    def _move(self, old: Old, target: str | Import) -> Line:
        alias = old.binding.node
        if alias.name == "*":
            return Line(Import(target if isinstance(target, str) else target.target, "*"), "*")
        if isinstance(target, str):
            module, _, name = target.rpartition(".")
            from_form = isinstance(old.binding.statement, ast.ImportFrom) and module
            target = Import(module, name) if from_form else Import(target)
        others = [b for b in self.olds.values() if b.local == old.local]
        if (alias.asname or self._keeps_name(old)) and not any(other.stays for other in others):
            self._names[old.local] = target.target
            return Line(target, old.local)
        return Line(target, self.free(target))

    def free(self, form: Import) -> str:
        """A local name for an import that collides with nothing."""
        natural = form.name or form.module
        parts = form.target.split(".")
        for name in (natural, "_".join(parts[-2:]), *(f"{parts[-1]}_{n}" for n in range(2, 99))):
            head = name.partition(".")[0]
            meaning = form.target if head == name and (form.name or name != natural) else head
            if self._names.get(head) == meaning or (
                head not in self._names and self._available(head, meaning)
            ):
                self._names[head] = meaning
                self.taken.add(head)
                return name
        raise EditError(f"no free name for {form.target}")

    def _available(self, name: str, meaning: str) -> bool:
        if name not in self.taken:
            return True
        holders = [
            b for b in self.bindings if (b.node.asname or b.node.name.partition(".")[0]) == name
        ]
        if not holders:
            # Only read, so it came from the old star import that the new import replaces.
            starred = (user for old in self.olds.values() if old.local == "*" for user in old.users)
            leaves = not any(old.stays for old in self.olds.values())
            assigned = any(name in names for names in self.scope.outline.bound.values())
            return leaves and not assigned and name in map(dotted_text, starred)
        for binding in holders:
            old = self.olds.get(binding.node)
            bound = binding.target if binding.node.asname or binding.node.name == name else name
            if (old is None or old.stays) and (bound or self._target(binding)) != meaning:
                return False
        return True

    def _target(self, binding: Binding) -> str | None:
        """What a binding stands for, also when it comes through another file of the project."""
        if binding.target is not None or not imports_behind(binding.cell):
            return binding.target
        names = [value.name for value in binding.cell.values if isinstance(value, External)]
        return names[0] if len(names) == 1 else None

    def spell(self, need: Import | Renamed, at: ast.AST) -> str:
        if isinstance(need, Import):
            return self._reuse(need.target, at) or self._add(need, at)
        root = need.node
        while isinstance(root, ast.Attribute):
            root = root.value
        aliases = imports_behind(self.flow.cells[root]) if root in self.flow.cells else []
        binding = self.flow.bindings[aliases[0]] if aliases else None
        if binding is not None:
            old = self.olds.get(binding.node)
            base = old.line.target if old and old.line else None if old else self._target(binding)
            if old and old.line and old.line.local == "*" and not old.stays:
                written = dotted_text(need.node)
                if need.target == f"{old.line.form.module}.{written}":
                    old.line.used = True
                    return str(written)
            if (
                old
                and old.line
                and "." in old.line.local
                and not need.target.startswith(f"{base}.")
            ):
                # `import a.b` binds `a` too, so it is kept only if something under `a.b` is used.
                head = old.line.local.partition(".")[0]
                if need.target.partition(".")[0] == head and self._is_used_below(old):
                    old.line.used = True
                    return need.target
            inside = base is not None and f"{need.target}.".startswith(f"{base}.")
            if base and inside and (local := self._reuse(base, at, first=binding)):
                return local + need.target[len(base) :]
        module, _, name = need.target.rpartition(".")
        if module and (binding is None or isinstance(binding.statement, ast.ImportFrom)):
            return self.spell(Import(module, name), at)
        head = need.target.partition(".")[0]
        if not module or self.flow.finder.libraries.isdisjoint([head]) or "." not in module:
            return self.spell(Import(head), at) + need.target[len(head) :]
        return f"{self.spell(Import(module), at)}.{name}"

    def _is_used_below(self, old: Old) -> bool:
        chains = (dotted_text(above) for user in old.users for above in ancestors(user))
        return old.local in chains

    def _visible(self, at: ast.AST) -> Iterator[Binding]:
        """Imports that have run when `at` does, innermost scope first."""
        here = scope_of(self.flow, at)
        scope: Scope | None = here
        while scope is not None:
            for binding in self.bindings:
                if self._home(binding) is not scope:
                    continue
                in_line = here.runs_with(scope) and not isinstance(at, ast.Module)
                late = in_line and binding.scope is scope and _start(binding.statement) > _start(at)
                unseen = scope.is_class and scope is not here
                if not (late or unseen) and (
                    not _for_types_only(binding.statement) or _in_annotation(at)
                ):
                    yield binding
            scope = scope.parent

    def _home(self, binding: Binding) -> Scope:
        """The scope of the name that an import binds, which `global` can change."""
        variable = self.flow.names.get(binding.node)
        return variable.scope if variable else binding.scope

    def _reuse(self, target: str, at: ast.AST, first: Binding | None = None) -> str | None:
        here = scope_of(self.flow, at)
        visible = [first] if first else []
        visible += sorted(self._visible(at), key=lambda binding: binding.node in self.olds)
        for binding in visible:
            old = self.olds.get(binding.node)
            local = binding.node.asname or binding.node.name
            if old is not None and old.line is not None and old.line.target == target:
                for twin in self.olds.values():
                    same = twin.line and twin.line.local == old.line.local
                    if twin.line and same and twin.binding.scope is binding.scope:
                        twin.line.used = True
                return old.line.local if old.line.local != "*" else None
            if (old is None or old.stays) and local != "*":
                known = self._target(binding) or ""
                if known.startswith(f"{target}.") and local == known:
                    local, known = target, target  # `import a.b` binds `a` too.
                upstream_moves = binding.target is None and old is not None
                sure = binding is first or self._sure(binding, here, at)
                if known == target and sure and not upstream_moves:
                    return local
        return None

    def _sure(self, binding: Binding, here: Scope, at: ast.AST) -> bool:
        """Whether the name that an import binds still means it at `at`."""
        variable = self.flow.names[binding.node]
        if here.owner(variable.name) is not variable.scope:
            return False
        if not all(isinstance(n, ast.alias) or _set_to_none(n) for n in variable.definitions):
            return False
        # The code relied on a guarded import of the old library before, so it still may.
        guarded = self.flow.external(self._target(binding) or "").symbol is not None
        return guarded or contains(parent(binding.statement) or at, at)

    def _add(self, form: Import, at: ast.AST) -> str:
        anchors: list[ast.AST] = []
        if form.module.partition(".")[0] not in sys.stdlib_module_names:
            visible = [b for b in self._visible(at) if self._is_library(b)]
            nearest = [b for b in visible if b.scope is visible[0].scope]
            # Imports on different branches each need it; one that always runs serves them all.
            certain = [b for b in nearest if parent(b.statement) is b.scope.node]
            anchors = [b.statement for b in certain[:1] or nearest]
        local = self.free(form)
        for anchor in anchors or [self.top_anchor(at, form)]:
            self.add_line(anchor, Line(form, local))
        return local

    def _is_library(self, binding: Binding) -> bool:
        target = self._target(binding)
        return binding.node in self.olds or bool(target and self.flow.external(target).symbol)

    def add_line(self, anchor: ast.AST, line: Line) -> None:
        for known, lines in self.added.items():
            covers = known is anchor or (
                isinstance(known, ast.stmt)
                and isinstance(anchor, ast.stmt)
                and block_of(known) is block_of(anchor)
                and _start(known) <= _start(anchor)
            )
            if (covers or known is self.scope.node) and any(
                (other.form, other.local) == (line.form, line.local) for other in lines
            ):
                return
        self.added.setdefault(anchor, []).append(line)

    def top_anchor(self, at: ast.AST, form: Import | None = None) -> ast.AST:
        """The top-level import to put a new one after; the module, to put it first."""
        module = self.scope.node
        assert isinstance(module, ast.Module)
        top = next((n for n in (at, *ancestors(at)) if parent(n) is module), None)
        earlier = (
            module.body[: module.body.index(top)] if isinstance(top, ast.stmt) else module.body
        )
        imports = [s for s in earlier if isinstance(s, (ast.Import, ast.ImportFrom))]
        if form is None or form.module.partition(".")[0] not in sys.stdlib_module_names:
            return imports[-1] if imports else module
        key = (form.name is not None, form.module)
        standard = [s for s in imports if _module(s).partition(".")[0] in sys.stdlib_module_names]
        before = [
            s
            for s in standard
            if (isinstance(s, ast.ImportFrom), _module(s)) <= key or _module(s) == "__future__"
        ]
        return before[-1] if before else module


def _module(statement: ast.Import | ast.ImportFrom) -> str:
    if isinstance(statement, ast.Import):
        return statement.names[0].name
    return "." * statement.level + (statement.module or "")


def _start(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)
