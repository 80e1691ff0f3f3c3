"""Sets up what a program finds around it: folder, files, keyboard and service."""

from __future__ import annotations

import asyncio
import atexit
import builtins
import getpass
import glob
import http.client
import io
import json
import os
import pathlib
import re
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from . import answers, fakes, pages, probe, samples, showing

EXPECT_PATH = "/.regraft/expect"
TURNS = 2  # At one prompt, so that a chat has a history.
THREAD_SECONDS = 10
POLL_SECONDS = 0.01  # A library that polls more often than this only takes time from the program.


def start(
    folder: str = ".",
    fake: Sequence[str] = (),
    files: Mapping[str, str | None] | None = None,
    given: Mapping[str, Any] | None = None,
    ignore: Sequence[str] = (),
    keys: Sequence[str] = (),
    **expected: Any,
) -> None:
    """Call it first. Other keywords go to the stand-in: `models`, `replies` and so on."""
    os.chdir(folder)
    sys.path[:1] = [probe.ROOT.rstrip(os.sep), probe.ROOT + "src"]
    os.environ["PYTHONPATH"] += "".join(os.pathsep + folder for folder in sys.path[:2])
    _provide(files or {})
    answers.given.update(given or {})
    showing.ignored.extend(ignore)
    fakes.fake_imports(list(fake))
    if "streamlit" in fake:
        pages.furnish_fake()
    if keys:
        _fill_in(keys)
    if expected:
        _tell_stand_ins(expected)
    builtins.input = getpass.getpass = _typed
    probe.child().when_imported(
        "click.termui", lambda module: setattr(module, "visible_prompt_func", _typed)
    )
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{answers.TEXT}\n".encode()), "utf-8")
    _skip_waits()
    _keep_from_serving()
    if probe.orders:
        _note_absent_files()
    probe.begin()
    _await_threads()


def _tell_stand_ins(expected: Mapping[str, Any]) -> None:
    if unknown := set(expected) - {"models", "replies", "tool", "status", "served"}:
        raise TypeError(f"start() has no keyword {min(unknown)}")
    for url in sys.modules["_regraft_child"].config["urls"]:
        connection = http.client.HTTPConnection(url.partition("//")[2])
        connection.request("PUT", EXPECT_PATH, json.dumps(expected))
        connection.getresponse().read()
        connection.close()


def _fill_in(keys: Sequence[str]) -> None:
    """Put a dummy where the source has `NAME = ""` for its user to paste a key in."""
    plain = builtins.compile
    blank = r"\b((?:" + "|".join(map(re.escape, keys)) + r""") *= *)(["'])\2(?!\2)"""

    def compiling(
        source: Any, filename: Any, mode: str, flags: int = 0, *_: Any, **more: Any
    ) -> Any:
        if probe.in_project(filename) and isinstance(source, str):
            source = re.sub(blank, r"\1'dummy-key'", source)
        elif probe.in_project(filename) and isinstance(source, bytes):
            source = re.sub(blank.encode(), rb"\1'dummy-key'", source)
        return plain(source, filename, mode, flags, **{**more, "dont_inherit": True})

    builtins.compile = compiling


def _provide(files: Mapping[str, str | None]) -> None:
    """A file that is wanted outside the copy is kept inside it, and opened in its place."""
    paths = [path.rstrip("/") for path in files if not os.path.abspath(path).startswith(probe.ROOT)]
    outside = [p if os.path.exists(os.path.dirname(p)) else os.path.dirname(p) for p in paths]

    def moved(path: Any) -> Any:
        name = os.fspath(path) if isinstance(path, (str, os.PathLike)) else None
        if isinstance(name, str) and any(f"{name}/".startswith(f"{top}/") for top in outside):
            return os.path.join(probe.ROOT, "elsewhere", name.replace("..", "up").lstrip("/"))
        return path

    def moving(function: Callable[..., Any]) -> Any:
        return lambda path=".", *rest, **keywords: function(moved(path), *rest, **keywords)

    for path, content in files.items():
        samples.sample(moved(os.path.expanduser(path)), content)
    if outside:
        builtins.open = io.open = moving(builtins.open)
        for name in ("stat", "listdir", "scandir", "chdir", "makedirs", "remove"):
            setattr(os, name, moving(getattr(os, name)))


def _note_absent_files() -> None:
    """For regraft: the files and folders that the program looked for in vain."""

    def noting(owner: Any, name: str, wanted: Callable[[str], str]) -> None:
        look = getattr(owner, name)

        def looking(*arguments: Any, **keywords: Any) -> Any:
            found = look(*arguments, **keywords)
            if probe.in_project(sys._getframe(1).f_code.co_filename) and arguments:
                found = list(found) if name == "walk" else found
                if not found or name in ("listdir", "walk"):
                    probe.note("absent", [wanted(str(arguments[0])), *probe.position()])
            return found

        setattr(owner, name, looking)

    def file_or_folder(path: str) -> str:
        return path if os.path.splitext(path)[1] else f"{path}/"

    for owner, name in ((os.path, "exists"), (os.path, "isfile"), (pathlib.Path, "exists")):
        noting(owner, name, file_or_folder)
    for owner, name in ((os.path, "isdir"), (os, "listdir"), (os, "walk")):
        noting(owner, name, lambda path: f"{path}/")
    noting(glob, "glob", lambda pattern: re.sub(r"\*+", "sample", pattern))


def _typed(prompt: object = "", *_: object, **__: object) -> str:
    print(prompt)
    label = " ".join(re.sub(r"\x1b\[[\d;]*m", "", str(prompt)).split())
    question = f"input({label[:60]!r})"
    given = answers.given.get(question)
    if answers.times_asked(question) >= max(TURNS, len(given) if isinstance(given, tuple) else 0):
        answers.stop(question)
    usual = answers.text_for(label)
    if answers.has_word("folder|directory", label):
        usual = os.path.dirname(samples.sample(f"samples/sample.{answers.kind_of(label) or 'pdf'}"))
    elif answers.has_word("output|save", label) and answers.has_word("file|path|name", label):
        usual = f"output.{answers.kind_of(label) or 'pdf'}"
    elif answers.has_word(answers.FILE_WORDS, label):
        usual = samples.sample(f"sample.{answers.kind_of(label) or 'pdf'}")
    return str(answers.ask(question, usual))


def _skip_waits() -> None:
    sleep, pause = time.sleep, asyncio.sleep

    def shortened(seconds: Any) -> Any:
        caller = sys._getframe(2)
        if not probe.in_project(caller.f_code.co_filename):
            return seconds and max(seconds, POLL_SECONDS)
        probe.child().note("pause", f"{round(seconds, 2):g}")  # The replay compares these.
        if fakes.in_endless_loop(caller):
            answers.count("sleep()")
        return min(seconds, 0.001)

    time.sleep = lambda seconds: sleep(shortened(seconds))
    asyncio.sleep = lambda delay, result=None: pause(shortened(delay), result)


def _keep_from_serving() -> None:
    """A module that starts its server when it is imported would never finish loading."""

    def disarm(owner: str) -> Callable[[Any], None]:
        return lambda module: setattr(getattr(module, owner), "run", lambda *_, **__: None)

    probe.child().when_imported("flask.app", disarm("Flask"))
    probe.child().when_imported("quart.app", disarm("Quart"))


def _await_threads() -> None:
    """A handler often leaves its work to a thread that nobody waits for."""
    threads: list[threading.Thread] = []
    begin = threading.Thread.start

    def starting(thread: threading.Thread) -> None:
        begin(thread)
        if probe.in_project(sys._getframe(1).f_code.co_filename):
            # A loop that is stopped would cut its threads off, each side at another point.
            if fakes.in_endless_loop(sys._getframe(1)) and not any(t.is_alive() for t in threads):
                thread.join(THREAD_SECONDS)
            threads.append(thread)

    def end() -> None:
        deadline = time.monotonic() + 3
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))
        if probe.orders:
            probe.leave()

    threading.Thread.start = starting  # type: ignore[method-assign,assignment]
    atexit.register(end)
