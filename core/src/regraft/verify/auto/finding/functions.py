"""Drivers that call one function with made-up arguments."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from regraft.verify.auto.driver import SKIP, Driver, Slots, quoted
from regraft.verify.auto.finding.effects import left_behind, rewritten_fields, set_by
from regraft.verify.auto.finding.holders import holders
from regraft.verify.auto.finding.origins import origins_of
from regraft.verify.auto.finding.outline import (
    Function,
    Outline,
    decorators_of,
    last_name,
    names_in,
    parts_of,
)
from regraft.verify.auto.finding.shapes import Reader, Shape, shape_of
from regraft.verify.auto.finding.surroundings import first_setup, named_models
from regraft.verify.auto.finding.values import Values, kind_near

MOST_FUNCTIONS = 200
_OF_TESTS = re.compile(r"(^|/)(tests/|conftest\.py$)")  # These are for pytest to call.
PLAIN_DECORATORS = {"staticmethod", "classmethod", "property", "retry", "on_exception"}


class Uncallable(Exception):
    """Only a caller can run it, as when the two sides would need different arguments."""


def function_drivers(outline: Outline) -> Iterator[Driver]:
    """For the functions that hold an edit, then for their callers, then for modules."""

    def distance(function: Function) -> tuple[int, int]:
        steps = (at for at, callee in enumerate(outline.run_by(function)) if outline.holds(callee))
        return next(steps), -len(outline.reach_of(function))

    reaching = [
        f
        for f in outline.functions
        if outline.reach_of(f) and not _OF_TESTS.search(f.path) and f.name[:5] != "test_"
    ]
    for function in sorted(reaching, key=distance)[:MOST_FUNCTIONS]:
        try:
            yield _Call(outline, function).driver()
        except Uncallable:
            continue
    for path in outline.edited:
        if path.endswith(".py") and path in outline.trees and not _OF_TESTS.search(path):
            slots = Slots()
            code = loading(outline, path, slots)
            reach = outline.reach_on_import(path)
            setup = _setup(outline, path)
            yield Driver("function", f"importing {path}", path, reach, code, slots, setup=setup)


def loading(outline: Outline, path: str, slots: Slots) -> str:
    if path.endswith(".ipynb"):
        return f"run_notebook({quoted(path)}, {SKIP})"
    ways = ["load", "definitions"]
    is_program = any(isinstance(node, ast.While) for node in outline.trees[path].body)
    is_program |= outline.imports(path, "streamlit")
    return f"{slots.add('loading', *(ways[::-1] if is_program else ways))}({quoted(path)})"


def _setup(outline: Outline, path: str) -> dict[str, object]:
    setup = {**first_setup(outline, path)}
    if any(outline.imports(loaded, "streamlit") for loaded in outline.loaded_by(path)):
        setup["fake"] = sorted([*setup["fake"], "streamlit"])
    return setup


class _Call:
    def __init__(self, outline: Outline, function: Function) -> None:
        self._outline = outline
        self._function = function
        self._slots = Slots()
        trees = [outline.trees[path] for path in outline.loaded_by(function.path)]
        kind = kind_near(*(callee.node for callee in outline.run_by(function)[:5]))
        self._values = Values(self._slots, kind, named_models(trees))
        self._effects = left_behind(outline, function)
        self._kept: dict[str, str] = {}  # The values of the arguments that the call changes.

    def driver(self) -> Driver:
        function, outline = self._function, self._outline
        takes = {parameter.arg for parameter in function.parameters}
        web = outline.imports(function.path, "flask.request", "quart.request")
        if web and "request" in names_in(function.node) - takes:
            raise Uncallable  # Only its route can give it a request.
        lines = [f"module = {loading(outline, function.path, self._slots)}"]
        steps = [*self._leading_to(function), *self._preparations()]
        call = self._call(function)
        lines += [f"{name}_argument = {value}" for name, value in self._kept.items()]
        lines += steps
        if self._result_is_the_librarys():
            lines.append(f"finished({call})")
        else:
            lines.append(f'show("result", {call})')
        lines += self._showing_effects()
        return Driver(
            "function",
            f"{function.name.replace('.<locals>', '')}() in {function.path}",
            function.path,
            outline.reach_of(function),
            "\n".join(lines),
            self._slots,
            setup={**_setup(outline, function.path), "ignore": rewritten_fields(outline)},
        )

    def _showing_effects(self) -> Iterator[str]:
        function = self._function
        for name in self._effects:
            owner, _, field = name.rpartition(".")
            if name in self._kept:
                yield f'show("{name}", {name}_argument)'
            elif owner and _needs_instance(function):
                yield f'show("instance.{field}", getattr(instance, "{field}", None))'
            elif not owner and name not in (parameter.arg for parameter in function.parameters):
                yield f'show("module.{name}", getattr(module, "{name}", None))'

    def _leading_to(self, function: Function) -> list[str]:
        """The statements after which it exists and can be called."""
        lines = []
        if function.outer:
            if function.owner:
                raise Uncallable
            lines += self._leading_to(function.outer)
            lines.append(f"kept = finished({self._call(function.outer)})")
        if function.owner and _needs_instance(function):
            lines.append(f"instance = {self._instance(function.path, function.owner, 0)}")
        return lines

    def _preparations(self) -> list[str]:
        """A slot for a call that sets a global or a field that the function reads."""
        function, outline = self._function, self._outline
        callees = outline.run_by(function)
        read = names_in(*(callee.node for callee in callees[:5]))
        calls = []
        held = {name.lstrip(".") for name in holders(outline)}
        owners = (None, function.owner) if _needs_instance(function) else (None,)
        sets = {
            other: read.intersection(n for f in outline.run_by(other)[:8] for n in set_by(f))
            for other in outline.functions
            if other.path == function.path and other.owner in owners and not other.outer
        }
        for other in sorted(sets, key=lambda f: (held.isdisjoint(sets[f]), -len(sets[f]))):
            if sets[other] and other != function and other.node.name != "__init__":
                with suppress(Uncallable):
                    parts = (n for f in outline.run_by(other) for n in parts_of(f.node))
                    loops = any(isinstance(node, ast.While) for node in parts)
                    calls.append("with briefly(): " * loops + f"finished({self._call(other)})")
        names = " ".join(sorted(read & {n for f in outline.functions for n in set_by(f)}))
        return [self._slots.add(names, "", *calls[:4])] if calls else []

    def _call(self, function: Function) -> str:
        name, decorators = function.node.name, set(decorators_of(function.node))
        if name == "__init__" and function.owner:
            return "instance"
        if function.owner and _needs_instance(function):
            callee, bound = f"instance.{_mangled(function)}", "instance, "
        else:
            callee, bound = f"module.{function.name}", ""
        if decorators & {"property", "cached_property"}:
            return callee
        arguments = self._arguments(function, 0)
        namesakes = self._outline.namesakes(function)
        number = f", {namesakes.index(function)}" if namesakes[1:] else ""
        found = (
            f"find({quoted(function.path)}, {quoted(function.name)}{number})({bound}{arguments})"
        )
        if function.outer or namesakes[1:]:
            return found
        if decorators - PLAIN_DECORATORS:
            return self._slots.add("decorators", found, f"{callee}({arguments})")
        return f"{callee}({arguments})"

    def _instance(self, path: str, owner: ast.ClassDef, depth: int) -> str:
        module = self._module(path)
        lineage = [owner]
        for known in lineage:
            bases = (self._outline.classes.get(last_name(base)) for base in known.bases)
            lineage += [base[1] for base in bases if base and base[1] not in lineage]
        for known in lineage:
            for function in self._outline.named.get("__init__", ()):
                if function.owner is known:
                    return f"{module}.{owner.name}({self._arguments(function, depth)})"
        fields = [n for known in lineage for n in known.body if isinstance(n, ast.AnnAssign)]
        arguments = ""
        for field in fields:
            if field.value is None or re.search(
                r"\((\.\.\.|description)", ast.unparse(field.value)
            ):
                name = last_name(field.target)
                arguments += f"{name}={self._value(name, Shape(), field.annotation, depth)}, "
        return f"{module}.{owner.name}({arguments})"

    def _arguments(self, function: Function, depth: int) -> str:
        now = self._outline.counterpart(function)
        names = [parameter.arg for parameter in function.parameters]
        if now is None or names != [parameter.arg for parameter in now.parameters][: len(names)]:
            raise Uncallable
        if any(added not in _defaults(now) for added in now.parameters[len(names) :]):
            raise Uncallable
        shapes = Reader(self._outline).parameters(function)
        new_shapes = Reader(self._outline.new).parameters(now)
        given, defaults = function.node.args, _defaults(function)
        arguments = []
        for parameter, counterpart in zip(function.parameters, now.parameters, strict=False):
            name, default = parameter.arg, defaults.get(parameter)
            # A marker such as `Form(...)` or `Depends(x)` is no value.
            optional = default is not None and not isinstance(default, ast.Call)
            apart = shapes[name].members() ^ new_shapes[name].members()
            # Data that is declared alike may gain or lose a key, and still be the same data.
            declared = parameter.annotation and ast.dump(parameter) == ast.dump(counterpart)
            is_librarys = any("." in member or not declared for member in apart)
            is_object = is_librarys or shapes[name].attributes
            options = self._borrowed(function, now, name, depth) if is_object else []
            if not is_librarys:
                made = self._value(name, shapes[name], parameter.annotation, depth)
                spellings = {name, *(f".{field}" for field in (name, *shapes[name].attributes))}
                holds = spellings & holders(self._outline)
                options.insert(len(options) if holds else 0, made)
                options[:0] = self._examples(function, name)[:3]
            elif optional:
                continue
            elif not options:
                raise Uncallable
            value = self._slots.add(name, *options) if options[1:] else options[0]
            if function == self._function and name in self._effects:
                self._kept[name], value = value, f"{name}_argument"
            argument = f"{value}, " if parameter in given.posonlyargs else f"{name}={value}, "
            arguments.append(self._slots.add(name, "", argument) if optional else argument)
        return "".join(arguments) + self._more_arguments(function)

    def _more_arguments(self, function: Function) -> str:
        """For `**keywords`: those that its callers pass."""
        if not function.node.args.kwarg:
            return ""
        known = {parameter.arg for parameter in function.parameters}
        calls = self._calls_of(function)
        names = [w.arg for call in calls[:1] for w in call.keywords if w.arg and w.arg not in known]
        return "".join(f"{name}={self._values.make(name, Shape())}, " for name in names)

    def _value(self, name: str, shape: Shape, annotation: ast.expr | None, depth: int) -> str:
        written = ast.unparse(annotation).strip("'\"") if annotation else ""
        if literal := re.search(r"Literal\[('[^']*')", written):
            return literal[1]
        words = re.findall(r"(\w+)(?![\w.])", written)
        types = [w for w in words if w not in ("Optional", "Union", "Annotated", "None")] or [""]
        listed = types[0].lower() in ("list", "sequence") and len(types) > 1
        if (own := self._outline.classes.get(types[listed])) and depth < 3:
            is_enum = any("Enum" in last_name(base) for base in own[1].bases)
            made = f"list(load({quoted(own[0])}).{own[1].name})[0]"
            made = made if is_enum else self._instance(*own, depth + 1)
            made = self._slots.add(name, made, f"Fake({quoted(name)})")
            return f"[{made}]" if listed else made
        if listed and types[1] == "str":
            shape.each().kinds.add("text")
        return self._values.make(name, shape, types[0])

    def _calls_of(self, function: Function) -> list[ast.Call]:
        return [call for _, call in self._outline.calls.get(function.callable_name, ())]

    def _borrowed(self, function: Function, now: Function, name: str, depth: int) -> list[str]:
        """The objects that its callers pass, where both sides get them in the same way."""
        outline, found = self._outline, []
        origins = origins_of(outline, function, name) if depth < 2 else []
        for origin in origins if origins == origins_of(outline.new, now, name) else ():
            code = f"{self._module(origin.path)}.{origin.name}"
            with suppress(Uncallable):
                if origin.called:
                    maker = next(f for f in outline.named[origin.name] if f[:2] == origin[:2])
                    code = f"finished({code}({self._arguments(maker, depth + 1)}))"
                found.append("list(" * origin.items + code + ")[0]" * origin.items)
        return found[:2]

    def _module(self, path: str) -> str:
        return "module" if path == self._function.path else f"load({quoted(path)})"

    def _examples(self, function: Function, name: str) -> list[str]:
        """The constants that the project itself passes for a parameter."""
        position = [parameter.arg for parameter in function.parameters].index(name)
        found = []
        for call in self._calls_of(function):
            named = [word.value for word in call.keywords if word.arg == name]
            for value in named or call.args[position : position + 1]:
                if isinstance(value, ast.Constant) and value.value not in (None, "", ...):
                    found.append(repr(value.value))
        return [code for code in found if len(code) < 200 and "\\x00" not in code]

    def _result_is_the_librarys(self) -> bool:
        """Whether the migration changed what callers do with it."""

        def is_call(node: ast.expr) -> bool:
            return isinstance(node, ast.Call) and last_name(node) == self._function.node.name

        outline, name = self._outline, self._function.node.name
        callers = [p for p in outline.edited if name in names_in(outline.trees.get(p, ast.Pass()))]
        old, new = (shape_of(side, callers, is_call) for side in (outline, outline.new))
        return old.members() != new.members()


def _defaults(function: Function) -> dict[ast.arg, ast.expr]:
    given = function.node.args
    last = zip([*given.posonlyargs, *given.args][::-1], given.defaults[::-1], strict=False)
    named = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    return {parameter: value for parameter, value in (*last, *named) if value}


def _needs_instance(function: Function) -> bool:
    unbound = {"staticmethod", "classmethod"}.intersection(decorators_of(function.node))
    return bool(function.owner) and (not unbound or function.node.name == "__init__")


def _mangled(function: Function) -> str:
    name = function.node.name
    private = function.owner and name.startswith("__") and not name.endswith("__")
    return f"_{function.owner.name.lstrip('_')}{name}" if function.owner and private else name
