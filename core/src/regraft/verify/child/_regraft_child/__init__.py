"""Starts the instruments inside a verified program, and holds what they share.

This runs on the project's Python, 3.8 or later, and may import only the standard library.
`REGRAFT_CHILD` holds its instructions. What it sees is appended to a file, one JSON list a line.
"""

from __future__ import annotations

import errno
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import FrameType, ModuleType, TracebackType
    from typing import Any

LOOPBACK = ("127.0.0.1", "localhost", "::1", "::ffff:127.0.0.1")
UNSPECIFIED = (None, "", "0.0.0.0", "::")
# Whose code a file holds. A tool for retries, like the standard library, acts for its caller.
OWN, LIBRARY, STANDARD, RETRYING = "own", "library", "standard", "retrying"
RETRY_TOOLS = ("tenacity", "backoff", "retry", "retrying.py", "stamina", "decorator.py")

config: dict[str, Any] = json.loads(os.environ.get("REGRAFT_CHILD") or "{}")


def record(*event: object) -> None:
    # Opened each time, since programs close descriptors, fork and leave by `os._exit`.
    try:
        file = os.open(config["events"], os.O_WRONLY | os.O_APPEND)
    except OSError:
        return
    os.write(file, json.dumps(event).encode() + b"\n")
    os.close(file)


_owners: dict[str, str] = {}


def owner(filename: str) -> str:
    if filename not in _owners:
        path = os.path.abspath(filename)
        # The instruments may be installed among the libraries, and libraries within Python.
        is_ours = path.startswith(os.path.dirname(os.path.dirname(__file__)))
        is_pythons = path.startswith(os.path.dirname(os.__file__)) and "-packages" not in path
        if filename.startswith("<") or is_ours or is_pythons:
            _owners[filename] = STANDARD
        elif path.startswith(config.get("project", "\0") + os.sep):
            _owners[filename] = LIBRARY if path in config["drivers"] else OWN
        else:
            package = path.rpartition(f"-packages{os.sep}")[2].partition(os.sep)[0]
            _owners[filename] = RETRYING if package in RETRY_TOOLS else LIBRARY
    return _owners[filename]


def program_is_calling() -> bool:
    """Whether the program asked for what is running now, and no library on its behalf."""
    frame: FrameType | None = sys._getframe(1)
    while frame and owner(frame.f_code.co_filename) in (STANDARD, RETRYING):
        if frame.f_code.co_name == "<module>":
            return False  # Whoever imports a module first is no cause of what it does.
        frame = frame.f_back
    return frame is not None and owner(frame.f_code.co_filename) == OWN


def describe_error(error: BaseException, trace: TracebackType | None) -> dict[str, object]:
    """The fields of `instruments.Raised`."""
    kind = type(error)
    place, inside = "", False
    while trace:
        filename = trace.tb_frame.f_code.co_filename
        inside = owner(filename) != OWN
        if not inside:
            place = f"{os.path.relpath(filename, config['project'])}:{trace.tb_lineno}"
        trace = trace.tb_next
    try:
        message = str(error)
        texts = [message, repr(error), str(getattr(error, "message", ""))]
        codes = [getattr(error, name, None) for name in ("status_code", "http_status", "code")]
    except Exception:
        message, texts, codes = "", [], []
    home = getattr(sys.modules.get(kind.__module__), "__file__", None) or "<built in>"
    return {
        "names": [base.__name__ for base in kind.__mro__],
        "message": message[:2000],
        "spellings": [*texts, str(kind), f"{kind.__module__}.{kind.__name__}", kind.__name__],
        "status": next((int(c) for c in codes if isinstance(c, int) and 400 <= c < 600), None),
        "library": owner(home) == LIBRARY,
        "inside": inside,
        "place": place,
    }


class Child:
    """What a prelude is given, and the import hook behind `when_imported`."""

    def __init__(self) -> None:
        self.url = ""
        self.ports: set[int] = set()
        self._patches: dict[str, list[Callable[[ModuleType], None]]] = {}

    def allow(self, port: int) -> None:
        self.ports.add(port)

    def note(self, topic: str, text: str) -> None:
        record("note", topic, text)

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
    _owners.clear()
    if "project" in config:
        sys.addaudithook(_notice_death)
    if "seed" in config:
        from . import conduct, still

        still.install()
        conduct.install()
    if "reports" in config:
        from . import steps

        steps.install()
    if "watch" in config:
        from .recorder import Recorder

        Recorder()


def _notice_death(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "sys.excepthook":
        record("died", describe_error(arguments[2], arguments[3]))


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
