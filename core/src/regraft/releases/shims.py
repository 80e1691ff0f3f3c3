"""What the body of a deprecated definition shows: where it passes a call on, and what it says."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regraft.releases.entries import Function, Signature, called, last_of, literal
from regraft.releases.scopes import texts_in
from regraft.source.outline import dotted_text

_WARNS = re.compile(r"(?i)warn|deprecat")
_ABOUT_ARGUMENTS = re.compile(r"(?i)arg|param|keyword")
# Decorators that leave what a function does as it is.
_INERT = re.compile(
    r"(?i)method$|^property$|deprecat|^doc$|appender|substitution|module|final|dispatch"
)
_NOTE = re.compile(r"\.\. deprecated::[^\n]*\n\s*((?:[^\n]+\n?)+)")


class Passing(NamedTuple):
    """How a shim calls its successor."""

    names: dict[str, str | None]  # Its parameters, to those of the successor. None: left out.
    added: dict[str, str]  # Literals that it passes besides.


def is_warning(line: ast.stmt) -> bool:
    return isinstance(line, ast.Expr) and bool(_WARNS.search(last_of(called(line.value))))


def work(definition: Function | ast.ClassDef) -> list[ast.stmt]:
    """The statements that do something, which leaves out texts, imports and warnings."""
    return [
        line
        for line in definition.body
        if not isinstance(line, (ast.Import, ast.ImportFrom, ast.Pass))
        and not is_warning(line)
        and not (isinstance(line, (ast.Expr, ast.Assign)) and _is_text(line.value, definition))
    ]


def default_set_by(line: ast.stmt) -> tuple[str, str] | None:
    """`kwargs.setdefault("a", 1)`, or `kwargs["a"] = 1` under `if "a" not in kwargs`."""
    match line:
        case ast.Expr(ast.Call(ast.Attribute(_, "setdefault"), [ast.Constant(str(key)), value])):
            pass
        case ast.If(test, [ast.Assign([ast.Subscript(_, ast.Constant(str(key)))], value)], []):
            if not re.fullmatch(rf"'{re.escape(key)}' not in \w+( and len.*)?", ast.unparse(test)):
                return None
        case _:
            return None
    return (key, text) if (text := literal(value)) else None


def only_step(function: Function, *, defaults: bool = False) -> ast.expr | ast.Assign | None:
    """What a function returns, calls or assigns, if it does nothing else but set `defaults`."""
    lines = [line for line in work(function) if not (defaults and default_set_by(line))]
    marks = (last_of(called(decorator)) for decorator in function.decorator_list)
    if len(lines) != 1 or not all(map(_INERT.search, marks)):
        return None
    step = lines[0].value if isinstance(lines[0], (ast.Return, ast.Expr)) else lines[0]
    if isinstance(function, ast.AsyncFunctionDef):
        return step.value if isinstance(step, ast.Await) else None
    if isinstance(step, ast.YieldFrom):
        return step.value
    return step if isinstance(step, (ast.expr, ast.Assign)) else None


def only_raises(node: ast.AST | None) -> bool:
    """Whether a name is kept just to say that it is gone."""
    lines = work(node) if isinstance(node, Function) else []
    is_raise = len(lines) == 1 and isinstance(lines[0], ast.Raise)
    return is_raise and bool(re.search("(?i)deprecat|removed", ast.unparse(lines[0])))


def passing(call: ast.Call, own: Signature, theirs: Signature | None) -> Passing | None:
    """None unless each argument is a literal, or a parameter that is passed on unchanged."""
    plain = [p.name for p in own if not p.is_star]
    places = [p.name for p in theirs or () if p.is_positional]
    spare = {p.passed: p.name for p in own if p.is_star}
    found = Passing(dict.fromkeys(plain), {})
    given: list[tuple[str | None, ast.expr]] = [(k.arg, k.value) for k in call.keywords]
    for index, node in enumerate(call.args):
        if isinstance(node, ast.Starred):
            is_aligned = index == sum(p.is_positional for p in own) == len(call.args) - 1
            if not is_aligned or dotted_text(node.value) != spare.pop("*", ""):
                return None
        elif index < len(places):
            given.append((places[index], node))
        elif index < len(plain) and dotted_text(node) == plain[index]:
            given.append((plain[index], node))
        else:
            return None
    for keyword, node in given:
        name = dotted_text(node)
        if keyword is None:
            if name != spare.pop("**", ""):
                return None
        elif name is not None and name in plain and found.names[name] is None:
            found.names[name] = keyword
        elif text := literal(node):
            found.added[keyword] = text
        else:
            return None
    return None if spare else found


def is_deprecated(node: ast.AST | None) -> bool:
    return any(_WARNS.search(ast.unparse(notice)) for notice in _notices(node, sure=True))


def words(node: ast.AST | None) -> str:
    """What a definition says of its own deprecation."""
    for notice in _notices(node):
        if isinstance(notice, ast.Call) and (text := _message(notice, node)):
            return text
    is_documented = isinstance(node, (Function, ast.ClassDef))
    note = _NOTE.search(ast.get_docstring(node) or "") if is_documented else None  # type: ignore[arg-type]
    return note[1] if note else ""


def named_successor(node: ast.AST | None, name: str) -> str | None:
    """The second text of a helper such as `deprecate("old", "new")`, if the first is `name`."""
    for notice in _notices(node):
        given = [*getattr(notice, "args", ()), *(k.value for k in getattr(notice, "keywords", ()))]
        texts = [text for value in given if isinstance(text := getattr(value, "value", 0), str)]
        if len(texts) > 1 and last_of(texts[0].partition("(")[0]) == name:
            return texts[1]
    return None


def declared_renames(node: ast.AST | None) -> Iterator[tuple[str, str]]:
    """Pairs of words that a decorator gives, as `@renamed_argument("old", "new")` does."""
    for decorator in getattr(constructor_of(node), "decorator_list", ()):
        if isinstance(decorator, ast.Call) and re.search("(?i)deprecat|renam", called(decorator)):
            values = [*decorator.args, *(keyword.value for keyword in decorator.keywords)]
            if any(isinstance(value, (ast.List, ast.Tuple)) for value in values):
                continue  # It lists parameters, such as those that may still come by position.
            texts = [text for value in values for text in texts_in(value)]
            if tables := [value for value in values if isinstance(value, ast.Dict)]:
                for key, value in zip(tables[0].keys, tables[0].values, strict=True):
                    yield str(getattr(key, "value", "")), str(getattr(value, "value", ""))
            elif len(texts) > 1:
                yield texts[0], texts[1]
            yield from ((k.arg, text) for k in decorator.keywords if k.arg for text in texts_in(k))


def constructor_of(node: ast.AST | None) -> Function | None:
    """The function itself, or the `__init__` or else the `__new__` of a class."""
    if isinstance(node, ast.ClassDef):
        methods = {line.name: line for line in node.body if isinstance(line, Function)}
        return methods.get("__init__") or methods.get("__new__")
    return node if isinstance(node, Function) else None


def code_of(node: ast.AST, renamed: Mapping[str, str] | None = None) -> str:
    """Code without its documentation, annotations and warnings, so that two can be compared."""
    node = copy.deepcopy(node)
    for part in ast.walk(node):
        if isinstance(part, (Function, ast.ClassDef)):
            part.body = work(part)
        if isinstance(part, ast.Name):
            part.id = (renamed or {}).get(part.id, part.id)
        for field in ("annotation", "returns"):
            if hasattr(part, field):
                setattr(part, field, None)
    if isinstance(node, (Function, ast.ClassDef)):
        return "\n".join(map(ast.dump, [*getattr(node, "bases", ()), *node.body]))
    return ast.dump(node)


def _notices(node: ast.AST | None, *, sure: bool = False) -> Iterator[ast.AST]:
    """Its deprecating decorators, and the warnings and errors that every call meets."""
    for definition in dict.fromkeys([node, constructor_of(node)]):
        for decorator in getattr(definition, "decorator_list", ()):
            name = last_of(called(decorator))
            is_whole = name.lower().strip("_").startswith("deprecat") and (
                not _ABOUT_ARGUMENTS.search(name) and (not sure or "_" not in name.strip("_"))
            )
            yield from [decorator] * is_whole
        for line in getattr(definition, "body", ()):
            if isinstance(line, ast.Expr) and is_warning(line):
                if not sure or re.search("(?i)deprecat|future|removed", ast.unparse(line)):
                    yield line.value
            elif isinstance(line, ast.Raise) and line.exc and only_raises(definition):
                yield line.exc


def _message(notice: ast.Call, definition: ast.AST | None) -> str:
    given = [*notice.args, *(keyword.value for keyword in notice.keywords)]
    variables = {
        dotted_text(line.targets[0]): line.value
        for line in getattr(constructor_of(definition) or definition, "body", ())
        if isinstance(line, ast.Assign)
    }
    texts = [" ".join(texts_in(variables.get(dotted_text(value) or "", value))) for value in given]
    for keyword in notice.keywords:
        if re.match("alternative|replacement", keyword.arg or "") and texts_in(keyword):
            return f"Use {texts_in(keyword)[0]} instead."
    texts = [text for text in texts if re.search(r"[^\d. ]", text)]
    if len(texts) > 1 and " " not in texts[0]:  # A helper that is given the old and the new.
        is_sentence = texts[1][0].isupper() and " " in texts[1].partition("(")[0]
        return texts[1] if is_sentence else f"Use {texts[1]} instead."
    return next((text for text in texts if " " in text), "")


def _is_text(value: ast.expr, definition: ast.AST) -> bool:
    """A docstring, or a message that is kept in a variable for a warning."""
    if not isinstance(value, (ast.Constant, ast.JoinedStr)) or not texts_in(value):
        return False
    for line in getattr(definition, "body", ()):
        if isinstance(line, ast.Assign) and line.value is value:
            names = {
                dotted_text(node)
                for other in getattr(definition, "body", ())
                if is_warning(other) or isinstance(other, ast.Raise)
                for node in ast.walk(other)
            }
            return isinstance(line.targets[0], ast.Name) and line.targets[0].id in names
    return True
