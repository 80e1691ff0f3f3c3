import os
import socket
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

from regraft.verify.behaviour import BehaviourRunner
from regraft.verify.environments import make_environment
from regraft.verify.errors import CannotRun

STANDIN = """
from pathlib import Path
from regraft.api import Response, StandIn

class Echo(StandIn):
    faults = ("429", "503")

    def respond(self, request, fault):
        if request.path == "/broken":
            raise KeyError("oops")
        if request.path == "/stream":
            return Response.events(["a", {"b": 1}])._replace(cut="cut" in request.query)
        return Response.json({"echo": request.body.decode()}, int(fault or 200))

    def environment(self, url, side):
        return {"ECHO_URL": url}

    def prelude(self, side):
        return Path(__file__).with_name("prelude.py")

    def describer(self):
        return Path(__file__).with_name("describe.py")

class WarmEcho(Echo):
    def preload(self, side):
        return ["urllib.request", "ftplib", "sysconfig", "zoneinfo", "not_installed"]
"""
PRELUDE = """
def install(child):
    child.when_imported("colorsys", lambda module: setattr(module, "URL", child.url))
"""
DESCRIBER = """
def describe_file(name, data):
    return {"words": data.decode().split()} if name.endswith(".words") else None
"""
CLIENT = """
import os, urllib.request, urllib.error
def send(text, path="/"):
    try:
        return urllib.request.urlopen(os.environ["ECHO_URL"] + path, text.encode()).read().decode()
    except urllib.error.HTTPError as error:
        return error.code
"""


@pytest.fixture(scope="module")
def pack_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "echo_pack"
    folder.mkdir()
    (folder / "standin.py").write_text(STANDIN)
    (folder / "prelude.py").write_text(PRELUDE)
    (folder / "describe.py").write_text(DESCRIBER)
    return folder


@pytest.fixture(scope="module", params=["Echo", "WarmEcho"])
def runner(request, pack_folder):
    behaviour = {"standin": f"echo_pack.standin:{request.param}", "key_variables": ["ECHO_KEY"]}
    with BehaviourRunner({"behaviour": behaviour}, pack_folder) as runner:
        yield runner


def program(code):
    return {
        "app.py": f"from client import *\n{textwrap.dedent(code)}".encode(),
        "client.py": CLIENT.encode(),
    }


def observe(runner, code, **options):
    comparison = runner.compare(program(code), program(code), **options)
    assert comparison.differences == []
    return comparison.new


def test_a_run_is_observed(runner):
    run = observe(
        runner,
        """
        print(send("hello"), __name__, os.environ["ECHO_URL"], os.getcwd())
        left_open = open("out.txt", "w")
        left_open.write("kept")
        os.remove("client.py")
        raise SystemExit(3)
        """,
    )
    assert run.stdout == '{"echo": "hello"} __main__ {url} {root}\n'
    assert run.requests == [{"method": "POST", "path": "/", "query": {}, "body": "hello"}]
    assert run.files == {"out.txt": b"kept", "client.py": None}
    assert run.exit == 3


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("""send('{"a": [1]}')""", """send('{"a": [2]}')""", "request 1 at body.a[0]"),
        ("send('a')", "send('a'); send('a')", "request 2"),
        ("send('a'); send('b')", "send('b'); send('a')", "request 1 at body"),
        ("print(1); print(2)", "print(1); print(3)", "output line 2"),
        ("pass", "1 / 0", "the exit status"),
        ("open('f', 'w').write('a')", "open('f', 'w').write('b')", "the file f, line 1"),
        ("open('f', 'w').write('a')", "open('g', 'w').write('a')", "the file f"),
        (
            "open('f.words', 'w').write('a b')",
            "open('f.words', 'w').write('a c')",
            "the file f.words at words[1]",
        ),
    ],
)
def test_each_kind_of_difference_is_found(runner, old, new, where):
    assert runner.compare(program(old), program(new)).differences[0].where == where


def test_files_are_compared_by_meaning(runner):
    old, new = (program(f"open('f.words', 'w').write({text!r})") for text in ("a b", "a  b"))
    assert runner.compare(old, new).differences == []


def test_only_dummy_keys_and_no_proxy_reach_the_program(runner, monkeypatch):
    for name in ("ECHO_KEY", "OTHER_SECRET", "FTP_PROXY"):
        monkeypatch.setenv(name, "real")
    code = "print([os.environ.get(name) for name in ('ECHO_KEY', 'OTHER_SECRET', 'FTP_PROXY')])"
    assert observe(runner, code).stdout == "['dummy-echo-key', None, None]\n"
    changed = observe(runner, code, variables={"ECHO_KEY": None, "OTHER_SECRET": "{url}/v1"})
    assert changed.stdout == "[None, '{url}/v1', None]\n"


@pytest.mark.parametrize(
    "connect",
    [
        "socket.create_connection(ADDRESS)",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ADDRESS)",
        "asyncio.run(asyncio.open_connection(*ADDRESS))",
        "code = f'import socket; socket.create_connection({ADDRESS})'\n"
        "subprocess.run([sys.executable, '-I', '-c', code], check=True)",
    ],
)
def test_another_server_cannot_be_reached(runner, connect):
    with socket.create_server(("127.0.0.1", 0)) as other:
        other.setblocking(False)
        host, port = other.getsockname()
        imports = f"import asyncio, socket, subprocess, sys\nADDRESS = {(host, port)}\n"
        run = observe(runner, imports + connect)
        with pytest.raises(BlockingIOError):
            other.accept()
    assert run.refused == [f"{host}:{port}"]
    assert run.crashed


def test_a_program_may_talk_to_itself(runner):
    code = """
        import socket
        with socket.create_server(("127.0.0.1", 0)) as own:
            socket.create_connection(own.getsockname())
    """
    run = observe(runner, code)
    assert (run.exit, run.refused) == (0, [])


@pytest.mark.parametrize(("fault", "printed"), [("429", "429 429"), ("503", '503 {"echo": ""}')])
def test_a_503_comes_once_and_a_429_stays(runner, fault, printed):
    assert observe(runner, "print(send(''), send(''))", fault=fault).stdout.strip() == printed


def test_streams_arrive_whole_or_cut(runner):
    assert observe(runner, "print(send('', '/stream'))").stdout == 'data: a\n\ndata: {"b": 1}\n\n\n'
    assert "IncompleteRead" in observe(runner, "send('', '/stream?cut')").stderr


def test_the_prelude_patches_a_module_on_import(runner):
    assert observe(runner, "import colorsys; print(colorsys.URL)").stdout == "{url}\n"


def test_a_variable_read_on_import_is_honoured(runner):
    code = "import zoneinfo; print(zoneinfo.TZPATH)"
    expected = "('/nowhere',)\n"
    assert observe(runner, code, variables={"PYTHONTZPATH": "/nowhere"}).stdout == expected
    assert observe(runner, f"os.environ['PYTHONTZPATH'] = '/nowhere'; {code}").stdout == expected


def test_a_program_may_shadow_a_preloaded_module(runner):
    files = {"app.py": b"import ftplib", "ftplib.py": b"print('mine')"}
    assert runner.compare(files, files).new.stdout == "mine\n"


def test_a_program_that_hangs_is_ended(runner):
    assert observe(runner, "import time; time.sleep(60)", timeout=0.3).exit is None
    assert observe(runner, "pass").exit == 0


def test_a_broken_stand_in_gives_no_verdict(runner):
    with pytest.raises(CannotRun, match="the stand-in failed on /broken: KeyError"):
        observe(runner, "send('', '/broken')")


def test_the_old_side_is_cached_until_the_stand_in_changes(pack_folder, tmp_path):
    spec = {"behaviour": {"standin": "echo_pack.standin:Echo"}}
    log = tmp_path / "log"

    def old_runs():
        with BehaviourRunner(spec, pack_folder) as runner:
            runner.compare(program(f"open({str(log)!r}, 'a').write('x')"), program("pass"))
        return len(log.read_text())

    assert [old_runs(), old_runs()] == [1, 1]
    (pack_folder / "replies.json").write_text("[]")
    assert old_runs() == 2


def test_an_environment_is_built_once_for_concurrent_callers(tmp_path, monkeypatch):
    monkeypatch.setenv("REGRAFT_CACHE_DIR", str(tmp_path))
    with ThreadPoolExecutor(4) as pool:
        (environment,) = set(pool.map(make_environment, [[]] * 4))
    assert os.access(environment.python, os.X_OK)


def test_a_failed_install_names_the_requirement_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("REGRAFT_CACHE_DIR", str(tmp_path))
    with pytest.raises(CannotRun, match="could not install absent"):
        make_environment([f"absent @ {(tmp_path / 'absent').as_uri()}"])
    assert not list(tmp_path.rglob("pyvenv.cfg"))
