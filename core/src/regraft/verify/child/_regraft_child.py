"""The instruments inside a verified program: connection guard, preludes and line recorder.

This runs on the project's Python, 3.8 or later, and may import only the standard library.
`REGRAFT_CHILD` holds its instructions. What it sees is appended to a file, one JSON list a line.
"""

from __future__ import annotations

import errno
import json
import os
import sys
import threading
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import CodeType, FrameType, ModuleType
    from typing import Any

LOOPBACK = ("127.0.0.1", "localhost", "::1", "::ffff:127.0.0.1")
UNSPECIFIED = (None, "", "0.0.0.0", "::")
MOST_HITS = 200  # Per line: enough to place a difference, without logging a hot loop.
MOST_FILES = 20
MONITORING_TOOL = 4  # One of the ids that Python reserves for nobody.

config: dict[str, Any] = json.loads(os.environ.get("REGRAFT_CHILD") or "{}")


def record(*event: object) -> None:
    # Opened each time, since programs close descriptors, fork and leave by `os._exit`.
    try:
        file = os.open(config["events"], os.O_WRONLY | os.O_APPEND)
    except OSError:
        return
    os.write(file, json.dumps(event).encode() + b"\n")
    os.close(file)


class Child:
    """What a prelude is given, and the import hook behind `when_imported`."""

    def __init__(self) -> None:
        self.url = ""
        self.ports: set[int] = set()
        self._patches: dict[str, list[Callable[[ModuleType], None]]] = {}

    def allow(self, port: int) -> None:
        self.ports.add(port)

    def when_imported(self, module: str, patch: Callable[[ModuleType], None]) -> None:
        if module in sys.modules:
            patch(sys.modules[module])
        else:
            self._patches.setdefault(module, []).append(patch)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self._patches:
            return None
        for finder in sys.meta_path:
            if finder is not self and hasattr(finder, "find_spec"):
                spec: Any = finder.find_spec(name, path, target)
                if spec and spec.loader:
                    spec.loader = _PatchingLoader(spec.loader, self._patches[name])
                    return spec  # type: ignore[no-any-return]
        return None

    def run_preludes(self, preludes: list[list[str]]) -> None:
        for path, url in preludes:
            view = Child.__new__(Child)  # The same hooks and ports, with this pack's address.
            vars(view).update(vars(self), url=url)
            module = type(sys)(f"_regraft_prelude_{len(sys.modules)}")
            module.__file__ = path
            sys.modules[module.__name__] = module
            try:
                with open(path, "rb") as file:
                    exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
                module.install(view)
            except Exception as error:
                record("problem", f"the prelude {path} failed: {error!r}")
                os._exit(1)


class _PatchingLoader:
    def __init__(self, loader: Any, patches: list[Callable[[ModuleType], None]]) -> None:
        self._loader = loader
        self._patches = patches

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        for patch in self._patches:
            patch(module)


class Guard:
    """Refuses every connection but those to the stand-in and to the process itself."""

    def __init__(self, child: Child) -> None:
        import weakref

        self._child = child
        self._bound: weakref.WeakSet[Any] = weakref.WeakSet()
        child.ports.update(int(url.rpartition(":")[2]) for url in config["urls"])
        sys.addaudithook(self._audit)
        # These open their sockets in C, where no audit event is raised.
        child.when_imported("grpc", self._guard_channels)
        child.when_imported("grpc.aio", self._guard_channels)
        child.when_imported("uvloop", self._use_plain_loop)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not event.startswith("socket."):
            return
        if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
            self._check(arguments[1])
        elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
            host = os.fsdecode(arguments[0]) if arguments[0] else None
            if host not in LOOPBACK and host not in UNSPECIFIED:
                self._refuse(f"{host}:{arguments[1]}" if len(arguments) > 1 else str(host))
        elif event == "socket.bind" and hasattr(arguments[0], "__weakref__"):
            self._bound.add(arguments[0])

    def _check(self, address: Any) -> None:
        if isinstance(address, tuple):
            host, port = address[:2]
            if host not in LOOPBACK or not (port in self._child.ports or self._is_own(port)):
                self._refuse(f"{host}:{port}")
        elif address is not None:
            # multiprocessing talks to its helpers through sockets in the run's own folder.
            path = os.fsdecode(bytes(address) if isinstance(address, bytearray) else address)
            if "\0" in path or not os.path.realpath(path).startswith(config["scratch"] + os.sep):
                self._refuse(path)

    def _is_own(self, port: int) -> bool:
        names = [bound.getsockname() for bound in list(self._bound) if bound.fileno() >= 0]
        return any(isinstance(name, tuple) and name[1] == port for name in names)

    def _refuse(self, target: str) -> None:
        record("refused", target)
        message = f"regraft lets this run connect only to its stand-in, not to {target}"
        raise ConnectionRefusedError(errno.ECONNREFUSED, message)

    def _guard_channels(self, module: ModuleType) -> None:
        def guarded(open_channel: Callable[..., object]) -> Callable[..., object]:
            def check_then_open(target: str, *arguments: object, **keywords: object) -> object:
                host, _, port = target.rpartition(":")
                if not port.isdigit():
                    self._refuse(target)
                self._check((host.strip("[]"), int(port)))
                return open_channel(target, *arguments, **keywords)

            return check_then_open

        for name in ("insecure_channel", "secure_channel"):
            setattr(module, name, guarded(getattr(module, name)))

    def _use_plain_loop(self, module: Any) -> None:
        import asyncio

        module.Loop = asyncio.SelectorEventLoop


class Recorder:
    """Notes each run of a watched line: when, in which test, and how much had been printed."""

    def __init__(self) -> None:
        with open(config["watch"], encoding="utf-8") as file:
            self._watched: dict[str, Any] = json.load(file)
        self._files: dict[str, tuple[str, frozenset[int]] | None] = {}
        self._hits: dict[tuple[str, int, str], int] = {}
        self._tracers: dict[str, Any] = {}
        self._errors: set[str] = set()
        self._written: dict[str, list[int]] = {}
        if "stdout" in config:
            sys.addaudithook(self._notice_writing)
        self._monitoring: Any = getattr(sys, "monitoring", None)
        if self._monitoring and self._monitoring.get_tool(MONITORING_TOOL) is None:
            line = self._monitoring.events.LINE
            self._monitoring.use_tool_id(MONITORING_TOOL, "regraft")
            self._monitoring.register_callback(MONITORING_TOOL, line, self._on_line)
            raised = self._monitoring.events.RAISE if "stdout" in config else 0
            if raised:
                self._monitoring.register_callback(MONITORING_TOOL, raised, self._on_raise)
            self._monitoring.set_events(MONITORING_TOOL, line | raised)
        else:
            threading.settrace(self._on_call)
            sys.settrace(self._on_call)
            sys.addaudithook(self._notice_other_tracers)

    def _lookup(self, filename: str) -> tuple[str, frozenset[int]] | None:
        if filename not in self._files:
            found = self._watched.get(os.path.normcase(os.path.realpath(filename)))
            self._files[filename] = (found[0], frozenset(found[1])) if found else None
        return self._files[filename]

    def _on_line(self, code: CodeType, line: int) -> object:
        return None if self._hit(code.co_filename, line) else self._monitoring.DISABLE

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        # This runs on every call, and reading `f_code` would run the audit hooks as well.
        try:
            return self._tracers[frame.f_globals["__file__"]]
        except (KeyError, TypeError):
            filename = frame.f_globals.get("__file__")
        if not isinstance(filename, str):
            return None
        self._tracers[filename] = self._on_step if self._lookup(filename) else None
        return self._tracers[filename]

    def _on_step(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self._hit(frame.f_code.co_filename, frame.f_lineno)
        elif event == "exception" and "stdout" in config:
            self._on_raise(frame.f_code, 0, argument[1])
        return self._on_step

    def _on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        """Note the ways in which a program might print a library's exception."""
        if not self._lookup(code.co_filename) or len(self._errors) > MOST_HITS:
            return
        if isinstance(error, (StopIteration, StopAsyncIteration, GeneratorExit, SystemExit)):
            return
        try:
            texts = {str(error), repr(error), str(type(error)), type(error).__name__}
            texts.add(str(getattr(error, "message", "")))
        except Exception:
            return
        record("error", *(texts - self._errors))
        self._errors |= texts

    def _hit(self, filename: str, line: int) -> bool:
        found = self._lookup(filename)
        if not found or line not in found[1]:
            return False
        test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]
        key = (found[0], line, test)
        self._hits[key] = self._hits.get(key, 0) + 1
        if self._hits[key] <= (MOST_HITS if "stdout" in config else 1):
            printed = os.path.getsize(config["stdout"]) if "stdout" in config else 0
            self._date_writes()
            record("line", *key, time.time(), printed)
        return True

    def _notice_writing(self, event: str, arguments: tuple[Any, ...]) -> None:
        writing = event == "open" and arguments[1] and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writing and not isinstance(arguments[0], int) and len(self._written) < MOST_FILES:
            self._written.setdefault(os.path.abspath(os.fsdecode(arguments[0])), [])

    def _date_writes(self) -> None:
        """A file's own time is too coarse to say between which two lines it was written."""
        for path, known in list(self._written.items()):
            try:
                status = os.stat(path)
            except OSError:
                continue
            if known != [status.st_mtime_ns, status.st_size]:
                known[:] = status.st_mtime_ns, status.st_size
                record("wrote", path, *known, time.time())

    def _notice_other_tracers(self, event: str, arguments: object) -> None:
        if event == "sys.settrace" and sys._getframe(1).f_code.co_filename != threading.__file__:
            record("displaced")


def report_versions() -> None:
    """Say which releases of the new libraries this interpreter has, without importing them."""
    found = dict.fromkeys(config["distributions"], "")
    for folder in reversed(sys.path):
        for entry in os.listdir(folder) if os.path.isdir(folder) else ():
            stem, suffix = os.path.splitext(entry)
            name, _, version = stem.lower().partition("-")
            if suffix in (".dist-info", ".egg-info") and name.replace("_", "-") in found:
                found[name.replace("_", "-")] = version.partition("-")[0]
    record("versions", sys.executable, found)


def instrument_program() -> None:
    child.run_preludes(config.get("preludes", []))
    if "watch" in config:
        Recorder()


child = Child()
if config and hasattr(sys, "addaudithook"):
    sys.meta_path.insert(0, child)
    if "urls" in config:
        Guard(child)
    if "distributions" in config:
        report_versions()
    instrument_program()
    record("started")
elif "urls" in config:
    record("problem", "connections can be guarded only on Python 3.8 or later")
    os._exit(1)
