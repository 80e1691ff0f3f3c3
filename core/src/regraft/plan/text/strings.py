"""Code in strings that uses the old API: doctests, format fields, getters, `eval` and `exec`.

Only a doctest can be rewritten. For the rest, what they use is held.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from regraft.api import Site, operands, reachable
from regraft.names.search import either
from regraft.packs.rules import Rules
from regraft.plan.text.doctests import Doctests, examples_in
from regraft.source.document import Source
from regraft.source.expressions import call_taking, last_name, literal
from regraft.source.outline import ancestors, function_of, outline, parent, source_of, start_of

if TYPE_CHECKING:
    from regraft.plan.text.examples import Example
    from regraft.plan.uses.migration import Migration

_FORMATS = ("format", "format_map")
_SCOPES = ("locals", "globals", "vars")
_GETTERS = ("attrgetter", "methodcaller", "itemgetter")
_RUNNERS = ("builtins.exec", "builtins.eval", "builtins.compile")
# Text that is quick to find, and a pattern that must then match for a file to be worth a walk.
_SIGNS = {
    "getter(": r"getter\(",
    "methodcaller(": r"methodcaller\(",
    ".format": r"\{\w*[.\[][^{}\n]*\}",
    **{f"{name}(": rf"{name}\((?<![\w.]{name}\()" for name in ("eval", "exec", "compile")},
}
_CHANGES = frozenset(("to", "call", "read", "write", "refuse", "keywords"))
_NEVER = r"(?!)"


class InString(NamedTuple):
    source: Source
    offset: int
    message: str
    sites: list[Site]  # What must stay as it is for the string to go on working.
    example: Example | None = None  # The string, rewritten.


class Strings:
    def __init__(self, migration: Migration, old_text: str, surely_old: str) -> None:
        """Both are patterns for text that gives the old API away. The second is for examples."""
        self._migration = migration
        self._project = migration.project
        self._rules = migration.rules
        self._old_text = old_text
        self._surely_old = surely_old
        self.doctests = Doctests(migration.sources)
        self._of_the_file = cache(self._pattern_for)
        self._below = cache(self._names_below)
        self._sites: dict[str, list[Site]] = {}
        for site in self._project.sites:
            self._sites.setdefault(site.path, []).append(site)

    def find(self) -> Iterator[InString]:
        for site in self._project.sites:
            if site.op == "escape" and site.kind and (found := self._escape(site)):
                yield found
        for source in filter(None, map(self._migration.sources.get, self._paths())):
            if ">>>" in source.code:
                yield from self._in_doctests(source)
            if self._may_take_code(source.code):
                yield from filter(None, (self._in_call(source, call) for call in _calls(source)))

    def _paths(self) -> list[str]:
        """The files that use the library, and others whose strings name a distinctive member."""
        tree = self._migration.sources.tree
        # Apart, each starts with plain text, which is many times quicker to search for.
        starts = (r"""getter\([^)]*["'.]""", r"""methodcaller\([^)]*["'.]""", r">>>.*\.")
        named = [f"{start}{self._distinctive}".encode() for start in starts]
        clues = (b"attrgetter(", b"methodcaller(", b">>>") if self._distinctive != _NEVER else ()
        suspects = {path for clue in clues for path in tree.holding(clue)}
        others = {p for p in suspects if any(re.search(n, tree.python()[p]) for n in named)}
        loaded = self._migration.sources.loaded
        return sorted({*self._sites, *others, *(p for p in self._migration.seeds if p in loaded)})

    @staticmethod
    def _may_take_code(text: str) -> bool:
        return any(clue in text and re.search(sign, text) for clue, sign in _SIGNS.items())

    def _escape(self, site: Site) -> InString | None:
        """A value that is given to a template or to `eval`, which calls it by another name."""
        call = call_taking(site.node)
        if call is None:
            return None
        if site.via in _RUNNERS and site.node is not call.args[0]:
            reads = [text for _, text in self._texts(call.args[0])]
        elif last_name(call.func) in _FORMATS:
            template, values = self._template(call)
            reads = [
                rest
                for head, rest in self._fields(template)
                if values.get(head, site.node) is site.node
                if len(re.findall(r"[.\[]", rest)) > (site.nested and head in values)
            ]
        else:
            return None
        changed = self._changed if self._is_listed(site) else r"[.\[]"
        if not any(re.search(changed, text) for text in reads):
            return None
        source = source_of(call)
        return InString(
            source, source.span(call)[0], "A string reads this value's members.", [site]
        )

    def _in_call(self, source: Source, call: ast.Call) -> InString | None:
        name = last_name(call.func)
        if name in _FORMATS:
            template, values = self._template(call)
            given = (getattr(item, "value", item) for item in (*call.args, *call.keywords))
            whole_scope = any(last_name(getattr(n, "func", None)) in _SCOPES for n in given)
            if not (whole_scope or isinstance(template, ast.Constant)):
                return None  # Finding it is dear, and `_escape` does so for an old argument.
            fields = [
                rest if head in values else head + rest for head, rest in self._fields(template)
            ]
            texts, what = fields, "A format field"
        elif name in _GETTERS:
            words = (literal(argument) for argument in call.args[: 1 if "caller" in name else None])
            mark = "[" if name == "itemgetter" else "."
            texts, what = [f"{mark}{w}" for w in words if isinstance(w, str)], f"`{name}`"
            if texts and self._sorts_old_values(call):
                return self._holding(source, source.span(call)[0], what)
        elif name in ("eval", "exec", "compile") and call.args:
            if self._project.name(call.func) not in _RUNNERS:
                return None
            pieces = reachable([call.args[0]], self._pieces)
            for node, text in (found for piece in pieces for found in self._texts(piece)):
                home = source_of(node)
                if re.search(self._of_the_file(source), text):
                    return self._holding(
                        source, source.span(call)[0], "Code that is run from a string"
                    )
                if re.search(self._old_text, text):
                    return InString(home, home.span(node)[0], "", [])
            return None
        else:
            return None
        if texts and any(re.search(self._of_the_file(source), text) for text in texts):
            return self._holding(source, source.span(call)[0], what)
        return None

    def _in_doctests(self, source: Source) -> Iterator[InString]:
        own = self._of_the_file(source, from_outside=True)

        def old_in(docstring: str) -> list[re.Match[str]]:
            patterns = (own, self._surely_old)
            return [e for e in examples_in(docstring) if any(re.search(p, e[1]) for p in patterns)]

        for docstring in self.doctests.docstrings(source.code):
            old = old_in(docstring[0])
            new = self._rewritten(source, docstring.span()) if old else None
            if new and not old_in(new.text):
                at = docstring.start() + old[0].start(1)
                yield InString(source, at, "This doctest uses the old API.", [], new)
                continue
            for example in old:
                found = self._holding(source, docstring.start() + example.start(1), "This doctest")
                yield found if re.search(own, example[1]) else found._replace(sites=[])

    def _rewritten(self, source: Source, span: tuple[int, int]) -> Example | None:
        """A retired library's example would need the values and the set-up around it."""
        migration = self._migration
        pack, plan = migration.pack, migration.plan_samples
        if not (plan and pack.spec.get("named_only")) or source.is_notebook:
            return None
        from regraft.plan.text.examples import rewritten

        aliases = (site.node for site in self._sites.get(source.path, ()) if site.op == "import")
        return rewritten(source, span, pack, (f"import {ast.unparse(a)}" for a in aliases), plan)

    def _holding(self, source: Source, offset: int, what: str) -> InString:
        sites = [site for site in self._sites.get(source.path, ()) if site.symbol or site.makes]
        sites = sites or self._sites.get(source.path, [])
        return InString(source, offset, f"{what} uses the old API.", sites)

    def _sorts_old_values(self, getter: ast.Call) -> bool:
        """`values.sort(key=getter)`, where the values don't count as having gone anywhere."""
        call = call_taking(getter)
        if call is None or not isinstance(call.func, ast.Attribute) or call.func.attr != "sort":
            return False
        lists = self._project.origins(call.func.value)
        items = (item for found in lists for item in self._project.items(found))
        return any(item.form == "old" and not self._has_table(item.name or "") for item in items)

    def _texts(self, node: ast.AST) -> list[tuple[ast.AST, str]]:
        """The strings that an expression can be. Of an f-string, its source."""
        origins = () if isinstance(node, ast.Constant) else self._project.origins(node)
        nodes = [o.node for o in origins if o.form in ("constant", "text") and o.node] or [node]
        return [
            (found, value if isinstance(value := literal(found), str) else ast.unparse(found))
            for found in nodes
            if isinstance(literal(found), str) or isinstance(found, (ast.JoinedStr, ast.BinOp))
        ]

    def _pieces(self, node: ast.expr) -> Iterator[ast.expr]:
        """The variables that a string is put together from."""
        for whole, _ in self._texts(node):
            fields = (getattr(part, "value", part) for part in getattr(whole, "values", ()))
            yield from (part for part in (*fields, *operands(whole)) if isinstance(part, ast.expr))

    def _template(self, call: ast.Call) -> tuple[ast.AST, dict[str, ast.AST]]:
        """A format call's template, and the values that it is given one by one."""
        template, given = getattr(call.func, "value", call.func), list(call.args)
        if last_name(template) == "str" and given:
            template = given.pop(0)
        if last_name(call.func) == "format_map" or any(type(a) is ast.Starred for a in given):
            given = []
        values: dict[str, ast.AST] = {str(number): node for number, node in enumerate(given)}
        return template, values | {item.arg: item.value for item in call.keywords if item.arg}

    def _fields(self, template: ast.AST) -> Iterator[tuple[str, str]]:
        """Each field as its argument and what is read of that: `doc` and `.title`."""
        from string import Formatter

        for _, text in self._texts(template):
            try:
                fields = [field for _, field, _, _ in Formatter().parse(text) if field is not None]
            except ValueError:
                continue
            for number, field in enumerate(fields):
                head = re.split(r"[.\[]", field)[0]
                yield head or str(number), field[len(head) :]

    def _pattern_for(self, source: Source, from_outside: bool = False) -> str:
        """A pattern for code that uses an old import or value of a file, or a changed member.

        `from_outside` is for a doctest, which sees only globals and has values of its own.
        """
        sites = self._sites.get(source.path, [])
        forms = [rf"\.{self._distinctive}", *self._imported(sites)]
        values = [
            site for site in sites if site.kind and not (from_outside and function_of(site.node))
        ]
        for listed in (True, False):
            names = {name for s in values if self._is_listed(s) == listed for name in _names(s)}
            rest = rf"(?:{self._changed}|\.\{{)" if listed else r"[.\[]"
            forms += [rf"\b{_either(names)}{rest}"] if names else []
        if not from_outside and any(map(self._is_listed, values)):
            forms.append(self._changed)
        return "|".join(forms)

    def _imported(self, sites: Iterable[Site]) -> Iterator[str]:
        rules = self._rules
        for site in sites:
            if site.op == "import" and isinstance(site.node, ast.alias) and site.node.name != "*":
                local = re.escape(site.node.asname or site.node.name)
                symbol = site.symbol or ""
                if rules.shared and not rules.lists(symbol):
                    yield rf"(?<![\w.]){local}{self._below(symbol)}"
                else:
                    yield rf"(?<![\w.]){local}\b"

    def _names_below(self, symbol: str) -> str:
        below = (name for name in self._rules.listed if name.startswith(f"{symbol}."))
        return _either(name.removeprefix(symbol) for name in below)

    def _is_listed(self, site: Site) -> bool:
        return self._has_table(site.kind or "")

    def _has_table(self, kind: str) -> bool:
        """Whether `pack.yaml` lists all the members of a kind that change."""
        return any(self._rules.kind(name).get("open") for name in self._rules.kinds_like(kind))

    @cached_property
    def _changed(self) -> str:
        return changed_member(self._rules)

    @cached_property
    def _distinctive(self) -> str:
        members = self._rules.members.items()
        return _either(name for (_, name), found in members if found.action.get("distinctive"))


def changed_member(rules: Rules) -> str:
    """A pattern for `.name`, where a rule changes a member of that name."""
    members = rules.members.items()
    return r"\." + either(name for (_, name), found in members if _CHANGES & found.action.keys())


def _calls(source: Source) -> list[ast.Call]:
    """Those that may take code in a string, outermost first."""
    found, calls = outline(source), []
    for name in (*_FORMATS, *_GETTERS, "eval", "exec", "compile"):
        for callee in (*found.names.get(name, ()), *found.attributes.get(name, ())):
            if isinstance(call := parent(callee), ast.Call) and call.func is callee:
                calls.append(call)
    return sorted(calls, key=lambda call: (len(list(ancestors(call))), start_of(call)))


def _either(words: Iterable[str]) -> str:
    listed = list(words)
    return rf"{either(listed)}\b" if listed else _NEVER


def _names(site: Site) -> list[str]:
    """The variables and attributes in which a site's value is kept."""
    above = parent(site.node)
    targets = (
        getattr(above, "targets", [getattr(above, "target", None)]) if site.op == "store" else []
    )
    return list(filter(None, map(last_name, [*targets, site.receiver])))
