"""Prints a result so that two sides can be compared by their output."""

from __future__ import annotations

import asyncio
import inspect
import io
import itertools
import json
import os
import sys
from collections import abc
from typing import Any

from . import probe

MOST_ITEMS, DEEPEST = 200, 8
SUFFIXES = {b"%PDF": "pdf", b"\x89PNG": "png", b"PK\x03\x04": "zip"}
AS_TEXT = ("datetime", "decimal", "fractions", "pathlib", "uuid")
CONTAINERS = ("builtins", "collections")

ignored: list[str] = []
_saved = itertools.count(1)
_loops: list[asyncio.AbstractEventLoop] = []
_abandoned: list[object] = []


def finished(value: Any) -> Any:
    """The result of a coroutine, or the items of a generator. Anything else is returned as is."""
    if inspect.isgenerator(value):
        return list(itertools.islice(value, MOST_ITEMS))
    if inspect.isasyncgen(value):
        return finished(_collect(value))
    if not inspect.iscoroutine(value):
        return value
    return finished(awaited(_with_its_tasks(value)))


def awaited(coroutine: Any) -> Any:
    """Its result, without waiting for the tasks that it starts."""
    if not _loops:
        _loops.append(asyncio.new_event_loop())
    return _loops[-1].run_until_complete(coroutine)


def abandon_tasks() -> None:
    """They are kept, or their `finally` blocks would run whenever they were collected."""
    _abandoned.extend(task for loop in _loops for task in asyncio.all_tasks(loop))
    _loops.append(asyncio.new_event_loop())


async def _collect(generator: Any) -> list[Any]:
    return [item async for item in generator]


async def _with_its_tasks(coroutine: Any) -> Any:
    before = asyncio.all_tasks()
    result = await coroutine
    if started := asyncio.all_tasks() - before:
        await asyncio.wait(started, timeout=2)
    return result


def show(name: str, value: Any) -> None:
    print(f"{name} = {json.dumps(plain(finished(value), name), indent=1, ensure_ascii=False)}")


def plain(value: Any, path: str = "", depth: int = 0) -> Any:
    """As JSON data. An object of the library is noted, since each side has its own kind."""
    module = type(value).__module__
    if path and path in ignored:
        return "<not compared>"
    if isinstance(value, BaseException):
        return str(value)
    if probe.is_from_library(module) and path:
        probe.note("incomparable", path)
    if isinstance(value, str):
        return str.__str__(value)
    if value is None or isinstance(value, (bool, int, float)):
        return value
    if isinstance(value, io.BytesIO) and not value.closed:
        value = value.getvalue()
    if isinstance(value, (bytes, bytearray, memoryview)):
        return data(bytes(value))
    if module.partition(".")[0] in AS_TEXT:
        return str(value)
    if module.partition(".")[0] in ("numpy", "pandas") and hasattr(value, "shape"):
        value = value.to_dict() if hasattr(value, "to_dict") else value.tolist()
        return plain(value, path, depth + 1)
    own = probe.in_project(getattr(sys.modules.get(module), "__file__", None))
    if depth > DEEPEST or not (own or module in CONTAINERS):
        return "<object>"
    is_record = hasattr(value, "__dataclass_fields__") or hasattr(value, "__pydantic_fields_set__")
    # Without a path, nothing could be left out of an object that holds one of the library's.
    if own and (is_record or (path and depth < 3)) and not isinstance(value, abc.Collection):
        fields = getattr(value, "__dict__", {}) if not isinstance(value, type) else {}
        return {
            name: plain(field, path and f"{path}.{name}", depth + 1)
            for name, field in fields.items()
            if f".{name}" not in ignored
        }
    if isinstance(value, abc.Mapping):
        return {str(k): plain(v, path and f"{path}[{k!r}]", depth + 1) for k, v in value.items()}
    if isinstance(value, (abc.Sequence, abc.Set)):
        items = [plain(item, path and f"{path}[*]", depth + 1) for item in value]
        return sorted(items, key=str) if isinstance(value, abc.Set) else items
    return "<object>"


def data(content: bytes) -> str:
    """Text as it is. Other bytes go to a file, where a pack may compare them by meaning."""
    suffix = SUFFIXES.get(content[:4], "")
    if not suffix:
        try:
            return content.decode()
        except UnicodeDecodeError:
            suffix = "bin"
    name = f"result-{next(_saved)}.{suffix}"
    with open(os.path.join(probe.ROOT, name), "wb") as file:
        file.write(content)
    return f"<saved as {name}>"
