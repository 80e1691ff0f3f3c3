"""Fakes of the world around a program: a chat message, a window, a database."""

from __future__ import annotations

import builtins
import dis
import inspect
import json
import linecache
import re
import sys
from collections.abc import Callable, Generator, Iterator
from importlib.util import resolve_name
from types import CodeType, FrameType, ModuleType
from typing import Any

from . import answers, probe
from .showing import plain, show

_READS = {dis.opmap.get(name) for name in ("LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR")}
_KEEP_TEXT = ("strip", "lstrip", "rstrip", "lower", "upper", "casefold", "capitalize")
_TESTS = ("startswith", "endswith", "isdigit")
_SUCCESS = {"status_code": 200, "returncode": 0}
_PLAIN = ("join", "format", "splitlines")

faked: list[str] = []
modules: dict[str, Fake] = {}
callbacks: list[Any] = []  # Kept alive, so that a driver can find and call them.


def _is_program(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(probe.ROOT)


def _instruction(frame: FrameType) -> tuple[int, int]:
    code, at = frame.f_code.co_code, frame.f_lasti
    while not code[at] or code[at] == dis.EXTENDED_ARG:  # In a cache, or before the real one.
        at += 2 if code[at] else -2
    return code[at], code[at + 1]


def _for_program(plain_method: Callable[..., Any]) -> Callable[[Any], Any]:
    """An operator that the program gets, while libraries get that of a string."""

    def decorate(method: Callable[..., Any]) -> Any:
        def either(self: Fake, *arguments: Any) -> Any:
            return (method if _is_program(sys._getframe(1)) else plain_method)(self, *arguments)

        return either

    return decorate


def _comparison(sign: str, usual: bool, plain_method: Callable[..., Any]) -> Any:
    def compare(self: Fake, other: object) -> bool:
        if sign in ("==", "!="):
            same = other is self or answers.ask(f"{_name(self)} == {other!r}", False)
            return bool(same) == (sign == "==")
        return bool(answers.ask(f"{_name(self)} {sign} {other!r}", usual))

    return _for_program(plain_method)(compare)


def _name(fake: Fake) -> str:
    return str.__str__(fake)[:]


def _member(owner: Any, name: str, attribute: str, frame: FrameType) -> Any:
    """What a fake has under `attribute`, which is the same each time."""
    members = object.__getattribute__(owner, "__dict__")
    probe.note("faked", [*probe.position(frame), attribute])
    if attribute not in members:
        line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
        members[attribute] = _made(f"{name}.{attribute}", bool(re.match(r"\s*except\b.*:", line)))
    return members[attribute]


def _made(name: str, caught: bool = False) -> Any:
    last = name.rpartition(".")[2]
    if re.fullmatch(r"[A-Z]\w*", last) and (caught or re.search("(Error|Exception)$", last)):
        return type(last, (Exception,), {})
    return answers.ask(name, _SUCCESS.get(last, Fake(name)))


class Fake(str):
    """To the program it has every attribute, item and method, and it prints the calls it gets.

    To a library it is a plain string, its own name, so that it can end up in a prompt.
    """

    __module__ = "builtins"  # pydantic would take any other class for a model with no fields.

    def __getattribute__(self, attribute: str) -> Any:
        frame = sys._getframe(1)
        written = _is_program(frame) and _instruction(frame)[0] in _READS
        if not written or attribute.startswith("__") or attribute in _PLAIN:
            return str.__getattribute__(self, attribute)
        return _member(self, _name(self), attribute, frame)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        name = _name(self)
        if not _is_program(sys._getframe(1)):
            return name  # Some libraries take a function in place of a string, such as a key.
        owner, _, method = name.rpartition(".")
        given = [*arguments, *keywords.values()]
        callbacks.extend(given)
        if len(given) == 1 and callable(given[0]) and _is_decorating(sys._getframe(1), given[0]):
            return _as_task(given[0])
        if method in _TESTS:
            return answers.ask(f"{name}({', '.join(map(repr, arguments))})", True)
        if method in _KEEP_TEXT or (method == "replace" and len(arguments) == 2):
            return Fake(owner)
        if method in ("split", "rsplit"):
            return Fake(f"{name}()")
        if method == "encode" and all(
            text in ("utf-8", "utf8", "ascii") for text in map(str, given)
        ):
            return owner.encode()
        if method == "items" and not given:
            return [(Fake(f"{owner}.key"), Fake(f"{owner}.value"))]
        if method == "get" and arguments and type(arguments[0]) is str and "." in owner:
            return _made(f"{owner}[{arguments[0]!r}]")
        shown = [json.dumps(plain(value), ensure_ascii=False) for value in given]
        labels = [""] * len(arguments) + [f"{keyword}=" for keyword in keywords]
        print(f"{name}({', '.join(label + shown[at] for at, label in enumerate(labels))})")
        if in_endless_loop(sys._getframe(1)):
            answers.count(f"{name}()")
        result = _made(f"{name}()")
        return _soon(result) if _is_awaited(sys._getframe(1)) else result

    @_for_program(str.__getitem__)
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return self
        members = str.__getattribute__(self, "__dict__")
        name = f"{_name(self)}[{key!r}]"
        probe.note("faked", [*probe.position(), repr(key)])
        return members[name] if name in members else members.setdefault(name, _made(name))

    def __setitem__(self, key: Any, value: Any) -> None:
        name = f"{_name(self)}[{key!r}]"
        print(f"{name} = {json.dumps(plain(value), ensure_ascii=False)}")
        str.__getattribute__(self, "__dict__")[name] = value

    def __iter__(self) -> Iterator[Any]:
        frame = sys._getframe(1)
        if not _is_program(frame):
            return str.__iter__(self)
        operation, size = _instruction(frame)
        size = size if operation == dis.opmap["UNPACK_SEQUENCE"] else 1
        return iter([_made(f"{_name(self)}[{at}]") for at in range(size)])

    @_for_program(str.__contains__)
    def __contains__(self, item: object) -> bool:
        return bool(answers.ask(f"{item!r} in {_name(self)}", False))

    @_for_program(lambda self: True)
    def __bool__(self) -> bool:
        return bool(answers.ask(f"bool({_name(self)})", True))

    __eq__ = _comparison("==", False, str.__eq__)
    __ne__ = _comparison("!=", True, str.__ne__)
    __lt__ = _comparison("<", False, str.__lt__)
    __le__ = _comparison("<=", False, str.__le__)
    __gt__ = _comparison(">", False, str.__gt__)
    __ge__ = _comparison(">=", False, str.__ge__)
    __hash__ = str.__hash__

    def __instancecheck__(self, value: object) -> bool:
        return bool(answers.ask(f"isinstance(..., {_name(self)})", isinstance(value, Fake)))

    def __add__(self, other: Any) -> Any:
        return _name(self) + other if isinstance(other, str) else other

    def __radd__(self, other: Any) -> Any:
        return other + _name(self) if isinstance(other, str) else other

    def __sub__(self, other: Any) -> Any:
        """As in `pages[number - 1]`, where a library wants a true number."""
        return int(self) - other if isinstance(other, (int, float)) else self

    def _itself(self, *_: object) -> Any:
        return self

    __enter__ = __or__ = __ror__ = __and__ = __rand__ = __invert__ = __neg__ = _itself
    __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _itself
    __floordiv__ = __deepcopy__ = __delitem__ = _itself

    def __exit__(self, *_: object) -> None:
        return None

    def __int__(self) -> int:
        return 1

    def __float__(self) -> float:
        return 1.0

    __index__ = __int__

    def __format__(self, form: str) -> str:
        return format(1 if form[-1:] in tuple("dfg%,") else _name(self), form)

    def __await__(self) -> Generator[None, None, Fake]:
        yield from ()
        return self

    async def __aenter__(self) -> Fake:
        return self

    async def __aexit__(self, *_: object) -> None:
        return None

    async def __aiter__(self) -> Any:
        yield _made(f"{_name(self)}[0]")

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (type(_name(self), (_Base,), {}),)


class _Base:
    """What a class inherits from a fake."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        vars(self).update(keywords)

    def __init_subclass__(cls, **_: Any) -> None:
        return None

    def __getattr__(self, attribute: str) -> Any:
        frame = sys._getframe(1)
        if attribute.startswith("__") or _instruction(frame)[0] not in _READS:
            raise AttributeError(attribute)
        return _member(self, type(self).__name__, attribute, frame)


def _as_task(function: Any) -> Any:
    """With what task queues and bots add to a function. A task runs at once."""

    def run(args: Any = (), kwargs: Any = None, **_: Any) -> Fake:
        own = [Fake("task")] if function.__code__.co_varnames[:1] == ("self",) else []
        show(function.__name__, function(*own, *args, **(kwargs or {})))
        return Fake(f"{function.__name__}.task")

    if inspect.isfunction(function):
        names = ("AsyncResult", "after_loop", "autocomplete", "before_loop", "command", "error")
        added: dict[str, Any] = {n: Fake(f"{function.__name__}.{n}") for n in (*names, "start")}
        vars(function).update(added, apply_async=run, delay=lambda *a, **k: run(a, k))
    return function


async def _soon(value: Any) -> Any:
    return value


def _is_awaited(frame: FrameType) -> bool:
    following = (dis.opname[code] for code in frame.f_code.co_code[frame.f_lasti + 2 :: 2] if code)
    return next(following, "") == "GET_AWAITABLE"


def _is_decorating(frame: FrameType, value: object) -> bool:
    if not (inspect.isfunction(value) or inspect.isclass(value)):
        return False
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
    return bool(re.match(r"\s*(@|def |async def |class )", line))


def in_endless_loop(frame: FrameType | None) -> bool:
    while frame:
        if probe.in_project(file := frame.f_code.co_filename):
            margin = 1000
            for number in range(frame.f_lineno, frame.f_code.co_firstlineno - 1, -1):
                line = linecache.getline(file, number)
                if line.strip() and (indent := len(line) - len(line.lstrip())) < margin:
                    margin = margin if line.lstrip().startswith("#") else indent
                    if re.match(r"\s*while\b", line):
                        return True
        frame = frame.f_back
    return False


def fake_module(name: str) -> Fake:
    if name not in modules:
        parent, _, last = name.rpartition(".")
        modules[name] = Fake(name)
        if parent:
            modules[name] = vars(fake_module(parent)).setdefault(last, modules[name])
    return modules[name]


def fake_imports(names: list[str]) -> None:
    """Give the project fakes for these modules. Libraries still get the real ones."""
    faked.extend(names)
    real = builtins.__import__

    def is_faked(name: str) -> bool:
        return any(f"{name}.".startswith(f"{known}.") for known in faked)

    def importing(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        package = globals.get("__package__") if level and globals else None
        full = resolve_name("." * level + name, package) if package else name
        whole = is_faked(full) or (fromlist and all(is_faked(f"{full}.{n}") for n in fromlist))
        frame = sys._getframe(1)
        statement = _instruction(frame)[0] == dis.opmap["IMPORT_NAME"] if whole else False
        if not statement or not probe.in_project(frame.f_code.co_filename):
            return real(name, globals, locals, fromlist, level)
        name, module = full, fake_module(full)
        if not fromlist:
            # As in `import a.b as c`, which reads `b` in a way that a fake does not see.
            return fake_module(name.partition(".")[0])
        if "*" in fromlist:
            fromlist = _names_in(frame.f_code) - {*globals, *dir(builtins)}
        holder = ModuleType(name)
        for member in fromlist:
            made = _made(f"{name}.{member}") if member not in vars(module) else None
            setattr(holder, member, vars(module).setdefault(member, made))
        return holder

    builtins.__import__ = importing


def _names_in(code: CodeType) -> set[str]:
    inner = [_names_in(value) for value in code.co_consts if isinstance(value, CodeType)]
    return set(code.co_names).union(*inner)
