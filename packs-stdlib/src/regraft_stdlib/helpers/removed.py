import importlib.machinery
import importlib.util
import shutil
import ssl
import sys
from pathlib import Path
from types import ModuleType
from typing import Any


def strtobool(text: str) -> int:
    """1 for a word that means yes, and 0 for one that means no."""
    word = text.lower()
    if word in ("y", "yes", "t", "true", "on", "1"):
        return 1
    if word in ("n", "no", "f", "false", "off", "0"):
        return 0
    raise ValueError(f"invalid truth value {word!r}")


def copy_tree(src: Any, dst: Any) -> None:
    """Unlike `shutil.copytree`, it replaces files, and leaves the permissions of folders alone."""
    sources = list(Path(src).iterdir())
    Path(dst).mkdir(parents=True, exist_ok=True)
    for source in sources:
        target = Path(dst, source.name)
        if source.is_dir():
            copy_tree(source, target)
        elif not (target.exists() and target.samefile(source)):
            if target.exists():
                target.unlink()
            shutil.copy2(source, target)


def load_source(name: str, pathname: str, file: Any = None) -> ModuleType:
    """Runs a file as the module `name`, whatever its suffix."""
    loader = importlib.machinery.SourceFileLoader(name, pathname)
    spec = importlib.util.spec_from_file_location(name, pathname, loader=loader)
    assert spec is not None
    fresh = importlib.util.module_from_spec(spec)
    module = sys.modules.setdefault(name, fresh)
    module.__file__ = fresh.__file__
    try:
        loader.exec_module(module)
    except BaseException:
        if module is fresh:
            del sys.modules[name]
        raise
    return sys.modules[name]


def wrap_socket(
    sock: Any,
    keyfile: Any = None,
    certfile: Any = None,
    server_side: bool = False,
    cert_reqs: Any = None,
    ssl_version: Any = None,
    ca_certs: Any = None,
    do_handshake_on_connect: bool = True,
    suppress_ragged_eofs: bool = True,
    ciphers: Any = None,
) -> Any:
    """Like the function that Python 3.12 removed, it checks no certificate unless it is told to."""
    context = ssl.SSLContext(ssl_version or ssl.PROTOCOL_TLS)
    context.verify_mode = cert_reqs or ssl.CERT_NONE
    if certfile:
        context.load_cert_chain(certfile, keyfile)
    if ca_certs:
        context.load_verify_locations(ca_certs)
    if ciphers:
        context.set_ciphers(ciphers)
    return context.wrap_socket(sock, server_side, do_handshake_on_connect, suppress_ragged_eofs)


def assert_has_items(case: Any, subset: Any, dictionary: Any, msg: Any = None) -> None:
    found = {key: dictionary[key] for key in subset if key in dictionary}
    case.assertEqual(found, dict(subset), msg)
