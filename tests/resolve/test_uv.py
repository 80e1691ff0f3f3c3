"""What regraft assumes of uv, on the lowest release that it allows and on the newest."""

import socket

import pytest

from regraft.resolve.errors import CannotResolve
from regraft.resolve.needs import Need
from regraft.resolve.uv import Machine, Problem, Unsolvable, Uv
from tests.resolve.index import LOGIN
from tests.resolve.programs import LOWEST_UV, installed

pytestmark = pytest.mark.slow
PYTHON = Machine((3, 9))


@pytest.fixture(scope="module", params=[f"uv=={LOWEST_UV}", "uv"])
def program(request):
    return str(installed(request.param) / "uv")


@pytest.fixture
def solve(program, index):
    def solve(*needs, settings=(), machine=PYTHON, **more):
        uv = Uv({"index-url": index.url, **dict(settings)}, program)
        return uv.solve(Problem(needs, machine, **more))

    for version in ("1.0", "1.5", "2.0"):
        index.wheel(f"shapes=={version}", date=f"202{version[0]}-01-01")
    index.wheel("kit==1.0", "shapes>=1.5")
    return solve


def test_highest_lowest_and_preferred(solve):
    needs = Need("kit"), Need("shapes", ">=1")
    assert solve(*needs) == {"kit": "1.0", "shapes": "2.0"}
    assert solve(*needs, lowest=True)["shapes"] == "1.5"
    assert solve(Need("kit"), lowest=True)["shapes"] == "2.0"
    assert solve(*needs, preferred=(("shapes", "1.5"),))["shapes"] == "1.5"
    assert solve(*needs, lowest=True, preferred=(("shapes", "2.0"),))["shapes"] == "2.0"


def test_constraints_overrides_and_a_cutoff(solve):
    assert solve(Need("kit"), Need("shapes", "<2", "constraint"))["shapes"] == "1.5"
    assert solve(Need("kit"), Need("shapes", "==1.0", "override"))["shapes"] == "1.0"
    assert solve(Need("kit"), settings={"exclude-newer": "2021-06-01"})["shapes"] == "1.5"


def test_the_python_and_the_platform_need_not_be_this_machines(solve, index):
    index.wheel("late==1.0", python=">=3.9.2")
    assert solve(Need("late")) == {"late": "1.0"}
    failure = solve(Need("late"), machine=Machine((3, 7)))
    assert "python" in failure.names and ".99" not in failure.reason
    need = Need("shapes", marker="sys_platform == 'win32'")
    assert solve(need, machine=Machine((3, 9), "windows")) == {"shapes": "2.0"}
    assert solve(need, machine=Machine((3, 9), "macos")) == {}


def test_a_clash_names_both_sides(solve):
    failure = solve(Need("kit"), Need("shapes", "==1.0"))
    assert {"kit", "shapes"} <= failure.names
    assert "on shapes>=1.5" in failure.reason and failure.wheelless is None


def test_nothing_is_built_and_the_package_is_named(solve, index, tmp_path, monkeypatch):
    monkeypatch.setenv("UV_NO_BINARY_PACKAGE", "raw")
    index.source("raw==1.0", tmp_path / "ran")
    index.wheel("user==1.0", "raw")
    index.wheel("abroad==1.0", tag="py3-none-win_arm64")
    assert solve(Need("user")).wheelless == "raw"
    assert solve(Need("abroad", "==1.0"), machine=Machine((3, 9), "linux")).wheelless == "abroad"
    assert solve(Need("user"), unread=frozenset([Need("raw")])) == {"user": "1.0"}
    assert not (tmp_path / "ran").exists()


def test_a_pin_without_a_wheel_still_clashes(solve, index, tmp_path):
    index.source("shapes==0.5", tmp_path / "ran")
    pin = Need("shapes", "==0.5")
    assert solve(pin, unread=frozenset([pin])) == {"shapes": "0.5"}
    assert isinstance(solve(pin, Need("kit"), unread=frozenset([pin])), Unsolvable)


def test_a_package_is_tied_to_its_index(solve, index):
    own = {"name": "own", "url": index.url, "explicit": True}
    settings = {"index-url": f"http://{index.host}/empty", "index": [own]}
    assert isinstance(solve(Need("shapes"), settings=settings), Unsolvable)
    settings["sources"] = {"shapes": {"index": "own"}}
    assert solve(Need("shapes"), settings=settings) == {"shapes": "2.0"}


def test_no_answer_is_not_taken_for_a_clash(solve, index, monkeypatch):
    private = f"{index.host}/private/simple"
    assert solve(Need("shapes"), settings={"index-url": f"http://{LOGIN}@{private}"})
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        down = f"127.0.0.1:{closed.getsockname()[1]}/t0ken/simple"
        for address in (f"http://reader:wr0ng@{private}", f"http://reader:wr0ng@{down}"):
            with pytest.raises(CannotResolve, match=r"127\.0\.0\.1.{0,200}$") as caught:
                solve(Need("kit"), settings={"index-url": address})
            assert not {"wr0ng", "t0ken"} & set(str(caught.value).replace("/", " ").split())
            assert "reader" not in str(caught.value)
    with pytest.raises(CannotResolve, match="settings"):
        solve(Need("kit"), settings={"prerelease": "sometimes"})
    monkeypatch.setenv("UV_OFFLINE", "1")
    with pytest.raises(CannotResolve, match="network"):
        solve(Need("kit"))


def test_the_modules_of_a_wheel(program, index):
    files = dict.fromkeys(["attr/__init__.py", "attr/a/b.py", "one.py", "ns/own/__init__.py"], "")
    index.wheel("attrs==1.0", "missing", files=files)
    uv = Uv({"index-url": index.url}, program)
    assert uv.modules(Need("attrs", "==1.0"), PYTHON) == {"attr", "one", "ns.own"}
