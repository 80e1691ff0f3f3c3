"""What must be read before a cell has all its edges: those into it, or those out of it."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial

from regraft.flow.budget import TooDear
from regraft.flow.reading import decorators
from regraft.flow.reading.loading import Loader
from regraft.flow.search import unknowns
from regraft.flow.search.base import Search
from regraft.flow.search.members import Members
from regraft.flow.search.places import Places
from regraft.flow.search.variables import Variables
from regraft.flow.solver.graph import ANY_CALLER, EXACT, GLANCE, NEAR, SURE, Cell, lower
from regraft.flow.solver.scopes import Binding, Export, Variable
from regraft.flow.solver.state import Place
from regraft.flow.solver.values import (
    ANY_KEY,
    UNKNOWN,
    UNSURE,
    Box,
    Call,
    Class,
    EnteredCall,
    Field,
    Function,
    Rest,
    Stage,
    Unbound,
)
from regraft.source.expressions import last_name

# Python calls these where the source shows only the object.
_IMPLICIT = frozenset(
    f"__{name}__"
    for name in ["call", "getitem", "setitem", "iter", "aiter", "next", "anext", "enter", "aenter"]
)
_FIXED = ("tuple", "generator", "future")  # Nothing is put into these after they are made.


class Demand:
    def __init__(self, flow: Loader) -> None:
        self.flow = flow
        self.search = Search(flow, self._later)
        self.members = Members(self.search)
        self.variables = Variables(self.search, self.members)
        self.places = Places(self.search, self.members)
        self.lines = 0  # What the query in hand may still read.
        self._task: tuple[Cell, bool] = (Cell(), False)
        self._old_members: set[str] = set()  # The names of the fields that hold an old value.
        self._through: set[object] = set()  # What has been connected already.

    def serve(self) -> None:
        """Deal with the cells whose level has risen, the nearest and most pressing first."""
        wanted, followed = self.flow.newly_wanted, self.flow.newly_followed
        tasks = [(cell, True) for cell in dict.fromkeys(followed)]
        tasks += [(cell, False) for cell in dict.fromkeys(wanted)]
        wanted.clear()
        followed.clear()
        tasks.sort(key=lambda task: (task[0].followed if task[1] else task[0].wanted) < SURE)
        for cell, forward in tasks:
            self._attempt(cell, forward, partial(self.spread if forward else self.fill, cell))

    def _later(self, step: Callable[[], None]) -> None:
        self.flow.agenda.decisions.append(partial(self._attempt, *self._task, step))

    def _attempt(self, cell: Cell, forward: bool, step: Callable[[], None]) -> None:
        """Take a step, unless it would read more than is left for it."""
        flow, budget = self.flow, self.flow.budget
        self._task = cell, forward
        self.search.begun.clear()
        if forward:
            is_old = cell.followed >= SURE and not flow.sites.closed
        else:  # What else an old value's field can hold decides whether its uses are held.
            is_old = cell.wanted >= SURE and self._is_old_member(cell.owner)
        search = None if _is_exact(cell) else budget.for_search()
        given = budget.lines = search if is_old else self.lines
        try:
            step()
        except TooDear:
            self.search.give_up()
            if forward:
                flow.gaps.cut[cell] = self.lines
            else:
                self._give_up(cell)
        finally:
            spent = (given or 0) - (budget.lines or 0)
            if is_old:
                budget.searched += spent
            else:
                self.lines -= spent
            budget.lines = None

    def _is_old_member(self, owner: object) -> bool:
        return type(owner) is Variable and owner.scope.is_class and owner.name in self._old_members

    def _give_up(self, cell: Cell) -> None:
        value = UNKNOWN if cell.wanted >= SURE else UNSURE
        if isinstance(cell.owner, Rest):
            cell = cell.owner.box.slot(self.flow, ANY_KEY)
        if not (isinstance(cell.owner, Place) and cell.owner.cluster):  # Its reader has a value.
            self.flow.emit(cell, value)

    # Where a wanted cell's values come from

    def fill(self, cell: Cell) -> None:
        flow, level = self.flow, cell.wanted
        match cell.owner:
            case Call() as call if level >= SURE:
                flow.agenda.defaults.append(partial(unknowns.call_of_nothing, flow, call, cell))
            case Function() as function:
                flow.read(function)
                if isinstance(cell.node, ast.arg) and cell.node.arg in function.declare(flow):
                    self._fill_parameter(function, cell, cell.node)
            case Rest(function, box):
                self._fill_rest(function, box, level)
            case Stage() as stage:
                flow.read(stage.function)
                decorators.resolve(flow, stage)
            case Variable() as variable if cell is variable.remote:
                self._fill_variable(variable, level)
            case Box() as box if box.form not in _FIXED:
                self._fill_container(box, level)
            case Field(cls, name):
                flow.want(cls.bases, GLANCE)
                flow.agenda.decisions.append(partial(self._fill_field, cls, name, cell))
            case Class() as cls if cell is cls.state:
                self._fill_state(cls, level)
            case Class() as cls if cell is cls.made:
                flow.want(cls.bases, GLANCE)
            case Export(module, _) if module.path in flow.finder.files:
                if flow.load(module.path).scope is None:
                    flow.emit(cell, UNKNOWN)
            case Binding():
                flow.agenda.defaults.append(partial(unknowns.missing_import, flow, cell))
            case Unbound(read):
                flow.agenda.defaults.append(partial(unknowns.unbound_name, flow, read))
            case Place() as place:
                self._fill_place(place, cell, level)

    def _fill_container(self, box: Box, level: int) -> None:
        """Whatever changes a container is found by following the container."""
        flow = self.flow
        if level >= SURE:
            flow.agenda.defaults.append(partial(unknowns.unseen_changes, flow, box))
        if level >= SURE or box.form == "namespace":
            flow.follow(box.home, NEAR)
        else:
            flow.emit(box.slot(flow, ANY_KEY), UNSURE)

    def _fill_parameter(self, function: Function, cell: Cell, arg: ast.arg) -> None:
        is_receiver = function.receiver and arg.arg == function.positional[0]
        if is_receiver or arg.arg in function.injected:
            return
        if not cell.wanted & ANY_CALLER:
            if cell not in self._through:
                self._through.add(cell)
                function.watch_calls(partial(self._back_to_call, cell))
            return

        def ask_callers() -> None:
            level = cell.wanted
            if level < EXACT and arg.annotation is not None and _names_a_class(cell):
                return
            if level < SURE and last_name(arg.annotation or arg) in unknowns.SCALARS:
                self.flow.emit(cell, UNSURE)
            elif self._ask_callers(function, cell, level):
                self.flow.agenda.defaults.append(
                    partial(unknowns.unseen_argument, self.flow, function, cell)
                )

        if arg.annotation is None:
            ask_callers()
        else:
            self.flow.agenda.decisions.append(ask_callers)

    def _back_to_call(self, parameter: Cell, call: Call) -> None:
        """A parameter that is reached through a call's result needs only that call's argument."""
        for argument in call.arguments:
            if argument.star or parameter in argument.cell.targets:
                self.flow.depend(call.out, argument.cell)

    def _fill_rest(self, function: Function, box: Box, level: int) -> None:
        flow = self.flow
        flow.read(function)
        if self._ask_callers(function, box.slot(flow, ANY_KEY), level):
            flow.agenda.defaults.append(partial(unknowns.unseen_rest, flow, function, box))

    def _ask_callers(self, function: Function, cell: Cell, level: int) -> bool:
        if level >= NEAR:
            self.flow.follow(function.home, lower(level))
        else:
            self.flow.emit(cell, UNSURE)
        return level >= NEAR

    def _fill_variable(self, variable: Variable, level: int) -> None:
        cls = variable.scope.cls
        if cls is None:
            self.variables.stores(variable, lower(level))
            return
        self.members.in_hierarchy(cls, variable.name, lower(level), stores=True)
        if all(isinstance(node, ast.Name) for node in variable.definitions):
            self._later(partial(self._stores_from_outside, cls, variable))

    def _stores_from_outside(self, cls: Class, variable: Variable) -> None:
        name = variable.name
        if not any(
            name in k.scope.outline.definitions and name in k.scope.bound for k in cls.with_bases()
        ):
            flow, path = self.flow, cls.scope.module.path
            self.members.stores(cls, name, lower(variable.remote.wanted))
            stores = flow.stores_by_name(name, flow.imports.cluster(path))
            flow.link(stores.reaching(path), cls.field(flow, name))

    def _fill_field(self, cls: Class, name: str, cell: Cell) -> None:
        flow = self.flow
        if name in cls.annotated_fields() and not cls.has_initialiser():
            if cell.wanted < SURE:
                flow.emit(cell, UNSURE)
                return
            flow.follow(cls.built, lower(cell.wanted))
        flow.agenda.defaults.append(partial(unknowns.unset_field, flow, cls, name))

    def _fill_state(self, cls: Class, level: int) -> None:
        if level < SURE:
            self.flow.emit(cls.state, UNSURE)
        else:
            self.flow.follow(cls.built, lower(level))
            self.flow.follow(cls.selves, GLANCE)

    def _fill_place(self, place: Place, cell: Cell, level: int) -> None:
        sort, holder, name, cluster = place
        if sort == "fixture":
            self.places.fixture_definitions(name)
        elif cluster is None:
            pass
        elif sort == "attribute":
            self.places.on_holder(cluster, holder, name, lower(level), stores=True)
        elif sort == "key" and level >= SURE:
            self.places.keyed(cluster, holder, name, lower(level), stores=True)
        elif sort == "key":  # As in `app.config["llm"]`, it may be an object of the project's.
            self.flow.emit(cell, UNSURE)
        elif sort == "method" and level >= SURE:
            for variable in self.members.methods(cluster, name):
                self.flow.link(variable.every, cell)

    # Where a followed cell's values go

    def spread(self, cell: Cell) -> None:
        flow, level = self.flow, cell.followed
        flow.gaps.cut.pop(cell, None)
        match cell.owner:
            case Function() as function:
                flow.read(function)
                if cell is function.returns:
                    self._spread_result(function, cell)
                if cell is function.returns or level >= SURE:
                    for stage in function.stages:
                        decorators.resolve(flow, stage)
            case EnteredCall(call, function) if level >= SURE:
                self._open(call, function)
            case Stage() as stage if cell.sources != [stage.before]:
                self._spread_result(stage.function, cell)
            case Variable() as variable if cell is variable.every:
                if variable.scope.cls is None:
                    self.variables.uses(variable, level)
                else:
                    self._spread_member(variable.scope.cls, variable, level)
            case Field(cls, name):
                if any(value.is_old for value in cell.values):
                    self._old_members.add(name)
                self._uses_of_member(cls, name, cell, level)
            case Class() as cls:
                self._spread_class(cls, cell, level)
            case Place() as place:
                self._spread_place(place, cell, level)

    def _spread_result(self, function: Function, result: Cell) -> None:
        """What came in from a call goes back to that call, but a closure takes it further."""
        if result.followed & ANY_CALLER or function.outer.function is not None:
            self.flow.follow_like(function.home, result)
        if result.followed & ANY_CALLER and result.followed >= SURE and not function.gives_old:
            function.gives_old = True
            for call in list(function.callers):
                self._open(call, function)
        if function not in self._through:
            self._through.add(function)
            function.watch_calls(partial(self._on_from_call, function))

    def _on_from_call(self, function: Function, call: Call) -> None:
        """A call gets old results once it brings in something that leads to an old value."""
        entry = Cell(None, EnteredCall(call, function))
        self.flow.carry(entry, call.out)
        for cell in (call.callee, *(argument.cell for argument in call.arguments)):
            if cell is not None and type(cell.node) is not ast.Constant:
                self.flow.carry(cell, entry)

    def _open(self, call: Call, function: Function) -> None:
        self.flow.open(decorators.result_for(self.flow, call, function), call.out)

    def _carry(self, cell: Cell, *others: Cell) -> None:
        for other in others:
            if (cell, other) not in self._through:
                self._through.add((cell, other))
                self.flow.carry(cell, other)

    def _spread_member(self, cls: Class, variable: Variable, level: int) -> None:
        flow, name = self.flow, variable.name
        if name == "__init__":
            self._carry(variable.every, cls.built)
        elif name in _IMPLICIT and level >= NEAR:
            self._carry(variable.every, cls.used)
        self._uses_of_member(cls, name, variable.every, level)
        if name in cls.scope.outline.definitions:
            cluster = flow.imports.cluster(cls.scope.module.path)
            flow.link(variable.every, flow.place("method", "", name, cluster))
        # A default or a decorator of a method can name it.
        for node in cls.scope.outline.names.get(name, ()):
            if cls.node.lineno <= node.lineno <= (cls.node.end_lineno or 0):
                flow.read_around(node)

    def _uses_of_member(self, cls: Class, name: str, cell: Cell, level: int) -> None:
        if not self.members.uses(cls, name, cell, level):
            self.flow.gaps.note_partly_followed(cell)
        self.flow.offer_by_name(cell, name, cls.scope.module.path)

    def _spread_class(self, cls: Class, cell: Cell, level: int) -> None:
        flow = self.flow
        if cell is cls.state:
            if level >= SURE:  # As a side question, which may be given up.
                self._task = Cell(), True
                self._later(partial(self.members.all_fields, cls, NEAR))
        elif cell is cls.built or cell is cls.made:
            flow.want(cls.bases, GLANCE)
            self._carry(cell, cls.home, cls.classes)
        else:
            for method in self.members.methods_of(cls, "cls" if cell is cls.classes else None):
                flow.read(method)
            if cell is cls.selves:
                self._carry(cell, cls.home)  # An annotation can name it.

    def _spread_place(self, place: Place, cell: Cell, level: int) -> None:
        flow = self.flow
        sort, holder, name, cluster = place
        if sort == "fixture":
            self.places.fixture_uses(name)
        elif sort == "namespace":
            self.places.namespace(holder, level)
        elif sort == "assigned" and (scope := flow.load(holder).scope):
            flow.link(cell, scope.variable(flow, name).remote)
        elif sort == "attribute" and cluster:
            self.places.on_holder(cluster, holder, name, level, stores=False)
        elif sort == "key" and cluster:
            self.places.keyed(cluster, holder, name, level, stores=False)


def _is_exact(cell: Cell) -> bool:
    """Whether the code that it leads to is known by imports and scopes, not by a member's name."""
    owner = cell.owner
    if isinstance(owner, Place):
        return owner.cluster is None
    return not (isinstance(owner, Field) or (isinstance(owner, Variable) and owner.scope.is_class))


def _names_a_class(cell: Cell) -> bool:
    """Whether an annotation gave the parameter a project class that its arguments derive from."""
    owners = [source.owner for source in cell.sources]
    classes = [owner for owner in owners if isinstance(owner, Class)]
    bases = (
        last_name(getattr(b, "value", b) if type(b) is ast.Subscript else b)
        for c in classes
        for b in c.node.bases
    )
    return bool(classes) and "Protocol" not in bases
