"""One use of the old API, and the group of uses that it stands or falls with."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, TypeVar

from regraft.api.answers import Declined, Draft, Hold, Refusal, Rewrite
from regraft.edit.changes import Edit, add_item, replace
from regraft.edit.code import Code
from regraft.edit.templates import code
from regraft.flow.budget import Budget, Exhausted
from regraft.flow.queries.origins import Origin, could_support, origins_of
from regraft.flow.solver.tracing import imports_behind
from regraft.flow.solver.values import Old, SiteRecord
from regraft.source.outline import parent, source_of
from regraft.toolkit.pins import is_written_for_old

if TYPE_CHECKING:
    from regraft.api.project import Project

T = TypeVar("T")


class Decisions:
    """Each is made once, on a budget of its own. One that ran out or held is not tried again."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._made: dict[object, Any] = {}

    def make(self, choose: Callable[[Any], T], subject: object, sites: int) -> T:
        if choose not in self._made:
            try:
                with self._budget.question(sites):
                    self._made[choose] = choose(subject)
            except (Exhausted, Hold) as error:
                self._made[choose] = error
        decision: T = self._made[choose]
        if isinstance(decision, (Exhausted, Hold)):
            raise decision.with_traceback(None)
        return decision

    def clear(self) -> None:
        self._made.clear()


class Arguments(NamedTuple):
    """A call's arguments, matched to a signature."""

    named: dict[str, ast.expr]  # In source order, with keywords that the signature lacks.
    extra: list[ast.expr]  # Positional beyond the signature, repeated, or spread with `*`.
    mappings: list[ast.expr]  # Spread with `**`.

    def get(self, name: str) -> ast.expr | None:
        return self.named.get(name)


class Site:
    """`op`, `symbol`, `kind` and `member` are those of `use`. docs/hooks.md has each op's node."""

    # The dict holds only the cached properties, and so stays small.
    __slots__ = (
        *("__dict__", "_draft", "_record", "consumers", "group", "held", "kind", "makes", "member"),
        *("nested", "node", "op", "path", "project", "symbol", "use", "via"),
    )

    def __init__(self, project: Project, record: SiteRecord) -> None:
        self._record = record
        self.project = project
        self.use = record.use
        self.op, self.symbol, self.kind, self.member = record.use
        self.node = record.node
        self.path = source_of(record.node).path
        self.via = record.via  # The function that makes the use, or that the value escapes into.
        self.nested = record.nested  # The value is inside the container that `node` gives.
        self.makes = record.made.kind if record.made else None
        self.consumers: list[Site] = []  # The sites that use what this one makes.
        self.group = Group([self])
        self.held = False  # Known so far to be held.

    def __repr__(self) -> str:
        return f"<Site {self.path}:{getattr(self.node, 'lineno', 0)} {self.use}>"

    @property
    def parent(self) -> ast.AST | None:
        return parent(self.node)

    @property
    def receiver(self) -> ast.expr | None:
        """The expression that holds the value used: `x` in `x.m()`, `x[0]` or `f(x)`."""
        node = self._record.subject.node if self._record.subject else None
        return node if isinstance(node, ast.expr) else None

    @property
    def into(self) -> Site | None:
        """For "pass": the old call or assignment that is given the value."""
        return self.project._sites.get(self._record.into)

    @cached_property
    def producers(self) -> list[Site]:
        """The sites that can have made the value used here."""
        sites = self.project._sites
        return [sites[value.site] for value in self._record.values if value.site in sites]

    @property
    def resolved(self) -> bool:
        """False where the receiver is only assumed to be old, from a distinctive member."""
        if self._is_traced:
            return not self._record.assumed
        return self.symbol is not None or bool(self.producers)

    @property
    def _is_traced(self) -> bool:
        return self.kind in self.project.tables.traced

    @property
    def decorates(self) -> ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | None:
        """The definition that this use is a decorator of."""
        above = self.parent
        if isinstance(above, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            return above if self.node in above.decorator_list else None
        return None

    @property
    def is_written_for_old(self) -> bool:
        """For code that runs on both sides of `old.versions`, and means another thing on each."""
        return is_written_for_old(self.project, self.path)

    @cached_property
    def others(self) -> list[Origin]:
        """Everything else that the receiver can be, but for None and other old values."""
        if self._record.subject is None or self.op in ("import", "string", "catch"):
            return []
        if self._is_traced:  # Its receiver has been judged by its type.
            return []
        flow = self.project._flow
        return [
            origin
            for origin in origins_of(flow, self._record.subject)
            if not origin.is_none
            and not isinstance(origin.token, Old)
            and not getattr(origin.token, "symbol", None)
            and not (self._record.assumed and origin.form == "unknown")
        ]

    @cached_property
    def rivals(self) -> list[Origin]:
        """Those of `others` that this use could be meant for. An edit here must suit them too."""
        subclassed = any(site.op == "subclass" for site in self.producers)
        makers = {(site.symbol or "").rpartition(".")[2] for site in self.producers} - {""}
        return [
            origin
            for origin in self.others
            if could_support(origin, self.use, makers)
            and not (subclassed and origin.form == "instance")
        ]

    @cached_property
    def imports(self) -> list[Site]:
        """The imports that a symbol is spelt through, nearest first.

        Empty if it comes through a variable, as in `self.sdk.configure()`.
        """
        flow, sites = self.project._flow, self.project._at
        node: ast.AST | None = self.node
        if self.op == "string" and self._record.subject is not None:
            aliases = imports_behind(self._record.subject)
        elif isinstance(node, ast.alias):
            aliases = imports_behind(flow.bindings[node].cell)[1:]
        else:
            node, aliases = self.receiver if self.op == "call" else node, []
            if isinstance(node, ast.Attribute) and node not in flow.cells:
                node = node.value
            while self.symbol and node in flow.cells and not aliases:
                aliases = imports_behind(flow.cells[node])
                node = node.value if isinstance(node, ast.Attribute) else None
            self.__dict__["direct"] = bool(aliases)
            aliases += self.project._dotted_imports(aliases)
        return [site for alias in aliases for site in sites.get(alias, ()) if site.op == "import"]

    @cached_property
    def direct(self) -> bool:
        """Whether the symbol is spelt out here from an import, so that its name can be replaced."""
        return bool(self.imports) or bool(self.__dict__.get("direct"))

    def arguments(self, signature: Sequence[str] = ()) -> Arguments:
        """The call's arguments by name. `signature` lists the old positional parameters."""
        found = Arguments({}, [], [])
        for position, given in enumerate(self._record.call.arguments if self._record.call else ()):
            assert isinstance(given.node, ast.expr)
            positional = position < len(signature) and not found.extra
            name = given.keyword or (signature[position] if positional else None)
            if given.star == 2:
                found.mappings.append(given.node)
            elif given.star or name is None or name in found.named or given.node is self.node:
                found.extra.append(given.node)
            else:
                found.named[name] = given.node
        return found

    # The answer, which rules build up while they are asked about this site

    def add(self, *edits: Edit | Iterable[Edit] | None) -> None:
        self._draft.edits += Rewrite(*edits).edits

    def wrap(self, node: ast.AST, template: str, /, **values: Code) -> None:
        """Write an expression as a template, in which `$x` is the expression itself."""
        self._draft.edits.append(replace(node, code(template, x=node, **values)))

    def also_catch(self, classes: ast.expr, *new: Code) -> None:
        """Add a class to what an `except` clause names: a class, a tuple or a variable of one."""
        if isinstance(classes, ast.Tuple):
            self.add(add_item(classes, *new))
            return
        is_a_class = all(o.form in ("class", "name") for o in self.project.origins(classes))
        self.add(replace(classes, "(", "" if is_a_class else "*", classes, ", ", *new, ")"))

    def warn(self, warning: str) -> None:
        self._draft.warnings.append(warning)

    def join(self, *sites: Site) -> None:
        """These are rewritten or held together with this site."""
        self._draft.joins += sites

    def needs_release(self, version: str) -> None:
        """The edits work only from this one of `new.releases` on."""
        self._draft.release = version

    def needs(self, *requirements: str) -> None:
        """The edits need these installed. One for the library itself is a lower bound."""
        self._draft.needs += requirements

    def follow_table(self, *renaming: Edit) -> None:
        """Have `pack.yaml` see to the arguments and the result, with these edits for the name."""
        self._draft.renaming = list(renaming)

    def decline(self) -> NoReturn:
        """Leave the site to the next rule, or to `pack.yaml`."""
        raise Declined

    @property
    def edits(self) -> Sequence[Edit]:
        return self._draft.edits

    @property
    def rule(self) -> str | None:
        """The name under which the answer is reported."""
        return self._draft.rule

    @rule.setter
    def rule(self, name: str | None) -> None:
        self._draft.rule = name

    @property
    def _is_quiet(self) -> bool:
        """A followed value is judged where it is used, and a symbol where it is spelt."""
        return self.op == "store" or bool(self.symbol and self.op in ("escape", "catch"))

    def _answer(self, ask: Callable[[Site], Rewrite | Refusal | None]) -> Rewrite | Refusal | None:
        self._draft = Draft()
        try:
            answer = ask(self)
        except Hold as hold:
            answer = hold.refusal
        finally:
            draft = self._draft
            del self._draft  # So that an edit given to the wrong site is an error.
        return None if answer is None else draft.finish(answer)


class Group:
    """Sites joined by value flow. All are rewritten, or none."""

    def __init__(self, sites: list[Site]) -> None:
        self.sites = sites
        self._decisions: Decisions | None = None

    @property
    def origins(self) -> list[Site]:
        """The sites that make a value from no other old value."""
        return [site for site in self.sites if site.makes and not site.producers]

    @property
    def escapes(self) -> list[Site]:
        return [site for site in self.sites if site.op == "escape"]

    def decide(self, choose: Callable[[Group], T]) -> T:
        """Call `choose` once, and give its answer to every site of the group."""
        if self._decisions is None:
            self._decisions = Decisions(
                self.sites[0].project._flow.budget if self.sites else Budget()
            )
        return self._decisions.make(choose, self, len(self.sites))
