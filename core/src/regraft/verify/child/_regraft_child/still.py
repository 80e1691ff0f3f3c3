"""Holds time and chance still for the program, so that both sides of a replay see the same.

Libraries keep the real ones: they need true deadlines, and each draws its own number of values.
"""

from __future__ import annotations

import atexit
import gc
import os
import random
import sys
import time
from itertools import count

from . import OWN, RETRYING, child, config, owner, program_is_calling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

TICK = 0.01  # Each look at the clock moves it, so that no duration is zero and no wait endless.
SHORT_SLEEP = 0.01
MOST_PAUSES = 50
REPORTERS = ("logging", "_pytest", "unittest", "loguru")  # They show the time, and never wait.


class Function:
    """Like the built-in function that it replaces, it is not bound when kept in a class."""

    def __init__(self, plain: Any, call: Callable[..., Any]) -> None:
        self.__name__ = self.__qualname__ = str(plain.__name__)
        self.__module__ = plain.__module__
        self._call = call

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._call(*arguments, **keywords)

    def __reduce__(self) -> str:
        return self.__name__


class Clock:
    def __init__(self) -> None:
        self.start: float = config["clock"]
        self.passed = 0.0
        self.skipped = 0.0  # The part of all sleeps that was not really waited for.
        self.readings = 0
        self.asked_the_service = False
        self.has_company = False  # A thread or a process of its own may need the real time.
        self._pauses: set[float] = set()

    def read(self, depth: int = 3) -> float | None:
        """Seconds since the start for the caller at this depth, or None for the real time."""
        try:
            frame = sys._getframe(depth)
        except ValueError:
            return None
        if owner(frame.f_code.co_filename) == OWN:
            self.readings += 1
            self.passed += TICK
            return self.passed
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        return self.passed if package in REPORTERS else None

    def pause(self, seconds: Any, own: bool) -> Any:
        """How long to wait in fact. Once the service has been asked, a wait is for its sake."""
        if not isinstance(seconds, (int, float)) or seconds <= 0:
            return seconds
        if own:
            self.passed += seconds
            if len(self._pauses) < MOST_PAUSES and round(seconds, 2) not in self._pauses:
                self._pauses.add(round(seconds, 2))
                child.note("pause", f"{round(seconds, 2):g}")
        if not self.asked_the_service or self.has_company or seconds < SHORT_SLEEP:
            return seconds
        self.skipped += seconds - SHORT_SLEEP
        return SHORT_SLEEP

    def install(self) -> None:
        def counter(plain: Callable[[], Any], start: float, unit: int, steady: bool) -> Any:
            def read() -> Any:
                passed = self.read()
                kind = int if unit > 1 else float
                if passed is None:
                    return plain() + kind(self.skipped * unit * steady)
                return kind((start + passed) * unit)

            return Function(plain, read)

        def calendar(plain: Any, position: int, convert: Callable[[float], Any]) -> Any:
            def read(*arguments: Any) -> Any:
                passed = None if arguments[position:] not in ((), (None,)) else self.read()
                if passed is None:
                    return plain(*arguments)
                return plain(*arguments[:position], convert(self.start + passed))

            return Function(plain, read)

        def sleep(seconds: Any) -> None:
            plain_sleep(self.pause(seconds, _is_the_programs(sys._getframe(2))))

        plain_sleep, local = time.sleep, time.localtime
        held = {"sleep": Function(plain_sleep, sleep)}
        for name in ("time", "monotonic", "perf_counter"):
            start = self.start if name == "time" else 1000.0
            for suffix, unit in (("", 1), ("_ns", 10**9)):
                plain = getattr(time, name + suffix)
                held[name + suffix] = counter(plain, start, unit, name == "monotonic")
        for name in ("localtime", "gmtime", "ctime"):
            held[name] = calendar(getattr(time, name), 0, float)
        held["asctime"] = calendar(time.asctime, 0, local)
        held["strftime"] = calendar(time.strftime, 1, local)
        vars(time).update(held)
        child.when_imported("datetime", self._hold_datetime)
        child.when_imported("asyncio", self._shorten_async_sleep)

    def _hold_datetime(self, module: Any) -> None:
        """The class is changed in place. A subclass would fail `isinstance` and C extensions."""
        members = gc.get_referents(vars(module.datetime))[0]
        plain = dict(members)

        def now(kind: Any, tz: Any = None) -> Any:
            passed = self.read(2)
            if passed is None:
                return plain["now"].__get__(None, kind)(tz)
            return kind.fromtimestamp(self.start + passed, tz)

        def utcnow(kind: Any) -> Any:
            passed = self.read(2)
            moment = time.time() if passed is None else self.start + passed
            return kind.fromtimestamp(moment, module.timezone.utc).replace(tzinfo=None)

        members.update(now=classmethod(now), utcnow=classmethod(utcnow))
        (getattr(sys, "_clear_internal_caches", None) or vars(sys)["_clear_type_cache"])()

    def _shorten_async_sleep(self, asyncio: Any) -> None:
        plain = asyncio.sleep

        async def sleep(delay: Any, *arguments: Any, **keywords: Any) -> Any:
            own = _is_the_programs(sys._getframe(1))
            company = self.has_company
            self.has_company = company or len(asyncio.all_tasks()) > 1
            delay = self.pause(delay, own)
            self.has_company = company
            return await plain(delay, *arguments, **keywords)

        asyncio.sleep = sleep


def _is_the_programs(sleeper: FrameType) -> bool:
    """The standard library sleeps only to poll, which takes as long as it takes."""
    kind = owner(sleeper.f_code.co_filename)
    return kind == OWN or (kind == RETRYING and program_is_calling())


class Chance:
    """Each process of a command draws other values, as it would without this."""

    def __init__(self) -> None:
        self.draws = 0
        self._numbers, self._bytes, self._names = (random.Random() for _ in range(3))

    def seed(self) -> None:
        for number in count():
            try:
                os.mkdir(os.path.join(config["processes"], str(number)))
                break
            except FileExistsError:
                continue
            except OSError:
                break
        for kind, stream in enumerate((self._numbers, self._bytes, self._names)):
            stream.seed(f"{config['seed']} {number} {kind}")

    def _is_held(self) -> bool:
        held = program_is_calling()
        self.draws += held
        return held

    def install(self) -> None:
        def either(plain: Any, held: Callable[..., Any]) -> Any:
            return Function(plain, lambda *a, **k: (held if self._is_held() else plain)(*a, **k))

        def held_bytes(size: int) -> bytes:
            return bytes(self._bytes.getrandbits(8) for _ in range(size))

        def seed(stream: Any, a: Any = None, version: int = 2) -> None:
            plain_seed(stream, held_bytes(16) if a is None and self._is_held() else a, version)

        def seed_both(a: Any = None, version: int = 2) -> None:
            shared.seed(a, version)
            if program_is_calling():
                self._numbers.seed(a, version)

        def hold_names(tempfile: Any) -> None:
            sequence = tempfile._RandomNameSequence
            plain = sequence.rng.fget
            sequence.rng = property(lambda names: self._names if self._is_held() else plain(names))

        self.seed()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.seed)
        shared, plain_seed = vars(random)["_inst"], random.Random.seed
        for name in random.__all__:
            if getattr(getattr(random, name), "__self__", None) is shared:
                setattr(random, name, either(getattr(random, name), getattr(self._numbers, name)))
        vars(random)["seed"] = seed_both
        random.Random.seed = seed  # type: ignore[assignment, method-assign]
        vars(os)["urandom"] = vars(random)["_urandom"] = either(os.urandom, held_bytes)
        child.when_imported("tempfile", hold_names)
        child.when_imported("numpy.random", lambda module: module.seed(config["seed"]))


clock, chance = Clock(), Chance()


def install() -> None:
    clock.install()
    chance.install()
    atexit.register(lambda: child.note("draws", f"{clock.readings} {chance.draws}"))
