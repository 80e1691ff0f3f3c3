import json
import os
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest

from regraft import __version__
from regraft.fleet.targets import read_targets
from regraft.fleet.task import Job, plan_repository
from tests.cli.harness import HELD, READY, commit, conforms, git, snapshot, write


def records(out):
    found = [json.loads(path.read_bytes()) for path in out.glob("*.json")]
    return {record["repository"]: record for record in found}


def listing(tmp_path, *lines):
    return write(tmp_path, {"list.txt": "\n".join(map(str, lines))}) / "list.txt"


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


@pytest.fixture
def silent_server():
    """A git server that accepts a connection and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        yield server, f"git://127.0.0.1:{server.getsockname()[1]}/hangs.git"


def test_each_repository_gets_a_record_and_a_patch(regraft, tmp_path):
    origin = commit(write(tmp_path / "origin", READY))
    first = git(origin, "rev-parse", "HEAD").strip()
    commit(write(origin, HELD))
    write(tmp_path / "held", {"wire.py": HELD["wire.py"]})
    write(tmp_path / "plain", {"a.py": "import os\n"})
    write(tmp_path / "unsettled", {"regraft.toml": "typo = 1"})
    url, gone = origin.as_uri(), (tmp_path / "gone.git").as_uri()
    lines = [
        "# Ours",
        url,
        f"{url}#{first}",
        "",
        "held",
        "held",
        "plain",
        "unsettled",
        "gone",
        gone,
    ]
    before, out = snapshot(origin), tmp_path / "out"

    result = regraft("fleet", listing(tmp_path, *lines), "--out", out)
    assert result.code == 4 and "[7/7]" in result.err
    assert result.out == "7 repositories: 1 complete, 1 partial, 1 held, 1 unaffected, 3 failed.\n"
    found = records(out)
    assert all(conforms(record, "fleet") for record in found.values())
    assert len(list(out.iterdir())) == 2 * 7 + 1
    assert found["gone"]["error"] == "no such folder"
    assert "could not be cloned" in found[gone]["error"]
    assert "unknown key typo" in found["unsettled"]["error"]
    assert found[f"{url}#{first}"]["commit"] == first
    assert found[url]["plan"] == regraft("fix", origin, "--json").json
    assert (out / found[url]["patch"]).read_bytes() == regraft("fix", origin).raw
    assert snapshot(origin) == before and not list(tmp_path.glob("*/.regraft"))


def test_a_hanging_or_huge_repository_costs_only_its_entry(regraft, tmp_path, silent_server):
    _, url = silent_server
    write(tmp_path / "huge", {f"{n}.py": "#" * 9_000_000 for n in range(20)})
    write(tmp_path / "ready", READY)
    out = tmp_path / "out"
    regraft("fleet", listing(tmp_path, "huge", "ready"), "--out", out, "--memory", 150)
    regraft("fleet", listing(tmp_path, url, "ready"), "--out", out, "--timeout", 3)
    found = records(out)
    assert "more than 150 MB" in found["huge"]["error"]
    assert "longer than 3 seconds" in found[url]["error"]
    assert found["ready"]["outcome"] == "complete"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes(regraft, tmp_path, silent_server, ending):
    server, url = silent_server
    for name in ("first", "last"):
        write(tmp_path / name, READY)
    out, scratch = tmp_path / "out", write(tmp_path / "scratch", {})
    args = ["fleet", listing(tmp_path, "first", url, "last"), "--out", out, "--workers", "1"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen([sys.executable, "-m", "regraft", *args], env=environment) as fleet:
        connection, _ = server.accept()
        wait_for(lambda: records(out))
        fleet.send_signal(ending)
    with connection:
        connection.settimeout(60)
        while connection.recv(4096):  # It ends when git does: no process is left behind.
            pass
    wait_for(lambda: not list(scratch.iterdir()))
    assert list(records(out)) == ["first"]

    server.close()
    result = regraft(*args)
    assert "Keeping 1 earlier result" in result.err and "first" not in result.err
    assert result.out == "3 repositories: 2 complete, 1 failed.\n"


def test_what_is_planned_again(regraft, tmp_path):
    write(tmp_path / "ready", READY)
    args = ["fleet", listing(tmp_path, "ready"), "--out", tmp_path / "out"]
    assert regraft(*args).code == 0
    assert "[1/1]" not in regraft(*args).err
    assert "[1/1]" in regraft(*args, "--fresh").err
    [record] = (tmp_path / "out").glob("*.json")
    record.write_text('{"format": 1}')
    assert "[1/1]" in regraft(*args).err
    assert "[1/1]" in regraft(*args, "--no-helpers").err


def test_names_carry_no_password_and_never_collide(tmp_path):
    lines = ["https://me:secret@example.invalid/a/app.git", "git@example.invalid:b/app#v1", "../.."]
    targets = read_targets(listing(tmp_path, *lines, "ext::sh -c id", "--upload-pack=id"))
    assert [target.clone for target in targets] == [True, True, False, False, False]
    assert targets[0].name == "https://example.invalid/a/app.git" and targets[1].ref == "v1"
    assert [target.stem[:-9] for target in targets[:3]] == ["app", "app", "repository"]
    assert len({target.stem for target in targets}) == 5


@pytest.mark.parametrize(
    ("lines", "flags", "problem"),
    [
        (["# Nothing"], [], "names no repository"),
        (["a\0"], [], "is not text"),
        (["a"], ["--workers", "0"], "--workers"),
        (["a"], ["--timeout", "nan"], "--timeout"),
        (["a"], ["--scheduler", "no://such"], "cannot reach a Dask scheduler"),
    ],
)
def test_wrong_usage_writes_nothing(regraft, tmp_path, lines, flags, problem):
    result = regraft("fleet", listing(tmp_path, *lines), "--out", tmp_path / "out", *flags)
    assert result.code == 2 and problem in result.err and not (tmp_path / "out").exists()


@pytest.fixture
def cluster(toy_packs, tmp_path):
    """A scheduler on loopback, and a way to add worker processes to it."""
    from distributed import LocalCluster

    workers = []
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(n_workers=0, scheduler_kwargs={"dashboard": False}, **options) as scheduler:

        def add_workers(*environments):
            command = [sys.executable, "-m", "dask", "worker", scheduler.scheduler_address]
            command += ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
            command += ["--dashboard-address=127.0.0.1:0", f"--local-directory={tmp_path}"]
            workers.extend(psutil.Popen(command, env=os.environ | env) for env in environments)
            alive = [worker for worker in workers if worker.poll() is None]
            wait_for(lambda: len(scheduler.scheduler.workers) == len(alive))
            return alive

        yield scheduler.scheduler_address, add_workers
        for worker in workers:
            if worker.poll() is None:
                worker.kill()
            worker.wait()


@pytest.mark.slow
def test_dask_gives_the_same_records_though_a_worker_is_killed(regraft, tmp_path, cluster):
    address, add_workers = cluster
    victim, _ = add_workers({}, {})
    projects = [write(tmp_path / f"p{n}", HELD if n % 2 else READY) for n in range(6)]
    args = ["fleet", listing(tmp_path, *projects, commit(projects[0]).as_uri(), "gone"), "--out"]
    assert regraft(*args, tmp_path / "local").code == 4

    command = [sys.executable, "-m", "regraft", *args, tmp_path / "dask", "--scheduler", address]
    with subprocess.Popen(command) as fleet:
        wait_for(lambda: records(tmp_path / "dask") and victim.children())
        victim.kill()
        victim.wait()
        assert len(records(tmp_path / "dask")) < 8
    assert fleet.returncode == 4
    assert snapshot(tmp_path / "dask") == snapshot(tmp_path / "local")

    add_workers({"PYTHONPATH": ""})
    result = regraft(*args, tmp_path / "refused", "--scheduler", address)
    assert result.code == 5 and "acme missing, not 1.0" in result.err
    assert not (tmp_path / "refused").exists()


def test_a_worker_that_joins_late_is_checked_too(toy_packs, tmp_path):
    [target] = read_targets(listing(tmp_path, write(tmp_path / "p", READY)))
    setup = {"regraft": __version__, "packs": {"acme": "0.9"}, "helpers": True}
    record, patch = plan_repository(Job(target, setup, b"", 60, 4096))
    assert (record["error"], patch) == ("the worker was refused: it has acme 1.0, not 0.9", b"")
