"""Each kind of confinement that this system has, tried on files and servers of the test's own."""

import socket
import subprocess
import sys
import threading

import pytest

from regraft.verify.auto.confinement import METHODS, find_confinement


@pytest.fixture(params=METHODS.get(sys.platform, ()))
def confined(request, tmp_path):
    confinement = find_confinement([request.param])
    if confinement is None:
        pytest.skip(f"{request.param} is not allowed here")
    (tmp_path / "copy").mkdir()

    def run(code, ports=()):
        program = [sys.executable, "-c", f"import os, socket\n{code}"]
        words = confinement.wrap(program, tmp_path / "copy", ports)
        return subprocess.run(words, cwd=tmp_path / "copy", capture_output=True, text=True)

    return run


def test_the_copy_can_be_written(confined, tmp_path):
    done = confined("os.mkdir('a'); open('a/b', 'w').write('text'); os.rename('a/b', 'c')")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "copy/c").read_text() == "text"


@pytest.mark.parametrize(
    "code",
    [
        "open('../kept', 'w')",
        "open('../new', 'w')",
        "os.remove('../kept')",
        "os.truncate('../kept', 0)",
        "os.rename('../kept', 'kept')",
        "os.symlink('../kept', 'link'); open('link', 'w')",
        "raise SystemExit(bool(os.system('rm ../kept')))",
    ],
)
def test_nothing_else_can_be_written(confined, tmp_path, code):
    (tmp_path / "kept").write_text("mine")
    assert confined(code).returncode == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", "kept"]
    assert (tmp_path / "kept").read_text() == "mine"


def test_only_the_stand_in_can_be_reached(confined):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        code = f"print(socket.create_connection(('127.0.0.1', {port})).recv(5).decode())"
        assert "Error" in confined(code).stderr
        threading.Thread(target=lambda: server.accept()[0].send(b"hello"), daemon=True).start()
        assert confined(code, [port]).stdout == "hello\n"


@pytest.mark.parametrize("family", [socket.AF_INET, socket.AF_UNIX])
def test_no_datagram_or_local_socket_gets_out(confined, tmp_path, monkeypatch, family):
    monkeypatch.chdir(tmp_path / "copy")  # A socket's path must be short.
    with socket.socket(family, socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0) if family == socket.AF_INET else "../socket")
        address = server.getsockname()
        done = confined(f"socket.socket({family:d}, socket.SOCK_DGRAM).sendto(b'.', {address!r})")
        assert "PermissionError" in done.stderr
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.recv(1)
