"""`regraft outdated` on made-up libraries from a loopback index."""

import json
import socket
import time
from datetime import date

import pytest

from regraft.agents.server import messages
from regraft.agents.server.tools import Tools
from regraft.outdated import outlook
from regraft.packs.cache import cache_folder
from regraft.settings import Settings
from tests.cli.harness import conforms, notebook, write
from tests.resolve.index import LOGIN

R = "requirements.txt"
OLD = """
def load(text, encoding=None): ...
def dump(value): ...
def read(path): ...
def parse(path):
    return read(path)
class Box:
    def __init__(self, size=1): ...
    def fill(self): ...
    def empty(self): ...
"""
NEW = """
def load(text): ...
def dump(value, indent): ...
def read(path): ...
class Box:
    def __init__(self, size=1): ...
    def empty(self): ...
"""
WHEEL = "kit-2.0-py3-none-any.whl"
USES = {R: "kit==1.0\n", "app.py": "import kit\nkit.parse('a')\n"}


@pytest.fixture
def rows(index, regraft, tmp_path, monkeypatch):
    (packs := cache_folder() / "packs").mkdir(parents=True, exist_ok=True)
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/packs").symlink_to(packs)  # Checking them again would take seconds.
    monkeypatch.setenv("REGRAFT_CACHE_DIR", str(tmp_path / "cache"))
    index.wheel("kit==1.0", files={"kit/__init__.py": OLD, "kit/extra.py": ""})
    index.wheel("kit==2.0", files={"kit/__init__.py": NEW})

    def rows(files, *flags):
        rows.result = regraft("outdated", write(tmp_path / "p", files), "--json", *flags)
        assert rows.result.code == 0, rows.result.err
        return {row["name"]: row for row in rows.result.json["rows"]}

    return rows


def said(row):
    return [f"{p['symbol']} {p['problem']}" + "?" * (not p["confirmed"]) for p in row["places"]]


class TestPlaces:
    @pytest.mark.parametrize(
        ("code", "expected"),
        [
            ("from kit import parse\nparse('a')", "kit.parse is gone"),
            ("import kit.extra", "kit.extra is gone"),
            ("import kit as k\nk.load('a', encoding='x')", "kit.load does not take `encoding`"),
            ("from kit import load\nload('a', 'x')", "kit.load takes at most 1 by position"),
            ("import kit\nkit.dump(1)", "kit.dump needs `indent`"),
            ("import kit\nbox = kit.Box()\nbox.fill()\nbox.empty()", "kit.Box.fill is gone"),
        ],
    )
    def test_what_breaks(self, rows, code, expected):
        row = rows({R: "kit==1.0", "app.py": code})["kit"]
        assert (row["state"], said(row)) == ("breaks", [expected])

    @pytest.mark.parametrize(
        "code",
        [
            "import kit\nkit.load('a')\nkit.dump(1, **more)\nkit.dump(*both)",
            "import kit\nkit.never_was()\nkit.read()\nkit.parse = None",
            "try:\n    from kit import parse\nexcept ImportError:\n    parse = None",
            "import kit\nif hasattr(kit, 'parse'):\n    kit.parse('a')",
            "import kit\ndef f(kit):\n    kit.parse('a')",
            "import kit\nbox = kit.Box()\nbox = other()\nbox.fill()",
            "from __future__ import annotations\nimport kit\ndef f(a: kit.parse): ...",
        ],
    )
    def test_what_does_not(self, rows, code):
        row = rows({R: "kit==1.0", "app.py": code})["kit"]
        assert (row["state"], row["places"]) == ("behind", [])

    def test_a_forwarder_can_be_rewritten_also_in_a_notebook(self, rows):
        files = {R: "kit==1.0", "n.ipynb": notebook("import kit\n", "kit.parse(1)\nkit.dump(1)")}
        places = rows(files)["kit"]["places"]
        assert [(p["cell"], p["line"], p["rewritable"]) for p in places] == [
            (3, 1, True),
            (3, 2, False),
        ]
        assert conforms(rows.result.json, "outdated")

    def test_what_only_running_could_tell_is_marked_and_nothing_runs(self, rows, index, tmp_path):
        lazy = f"open({str(tmp_path / 'ran')!r}, 'w')\ndef __getattr__(name): ...\n"
        index.wheel("kit==3.0", files={"kit/__init__.py": lazy})
        row = rows(USES)["kit"]
        assert (row["state"], said(row)) == ("behind", ["kit.parse may be gone?"])
        assert not (tmp_path / "ran").exists()

    def test_a_name_that_a_lazy_module_or_a_metaclass_gives(self, rows, index):
        new = "__all__ = ['parse']\nclass M(type):\n def fill(c): ...\nclass Box(metaclass=M): ..."
        index.wheel("kit==3.0", files={"kit/__init__.py": new})
        assert not rows(USES | {"b.py": "import kit\nkit.Box.fill()"})["kit"]["places"]

    def test_a_getattr_that_is_only_for_other_names(self, rows, index):
        hook = "def __getattr__(n):\n if n == 'read': return 1\n raise AttributeError(n)"
        index.wheel("kit==3.0", files={"kit/__init__.py": hook})
        row = rows({R: "kit==1.0", "a.py": "from kit import parse, read"})["kit"]
        assert said(row) == ["kit.parse is gone", "kit.read may be gone?"]

    def test_a_class_that_is_patched_or_decorated(self, rows, index):
        top = "from .a import Box\nfrom .b import *\n@lenient\ndef load(): ..."
        boxes = {"kit/a.py": "class Box: ...", "kit/b.py": "class Box:\n def fill(s): ..."}
        index.wheel("kit==3.0", files={"kit/__init__.py": top} | boxes)
        row = rows({R: "kit==1.0", "a.py": "import kit\nkit.Box.fill\nkit.load(1)"})["kit"]
        assert said(row) == ["kit.load takes at most 0 by position?"]

    def test_a_module_with_another_name_than_its_distribution(self, rows, index):
        index.wheel("imaging==1.0", files={"PIC/__init__.py": OLD})
        index.wheel("imaging==2.0", files={"PIC/__init__.py": NEW})
        row = rows({R: "imaging==1.0", "app.py": "from PIC import parse"})["imaging"]
        assert said(row) == ["PIC.parse is gone"]


class TestStates:
    @pytest.mark.parametrize("html", [False, True])
    def test_the_ranking(self, rows, index, html):
        index.html = html
        for pin in ("calm==1", "slow==1", "slow==2", "slow==3", "slow==4rc1", "bad==1", "bad==2"):
            index.wheel(pin)
        index.wheel("shelved==1")
        index.wheel("lost==2")
        index.pages["slow"][2]["yanked"] = index.pages["bad"][0]["yanked"] = True
        index.statuses["shelved"] = "archived"
        pins = "calm==1 slow==1 bad==1 shelved==1 lost==1 absent==1 kit==1.0".replace(" ", "\n")
        found = rows(USES | {R: pins})
        assert [(name, row["state"], row["newest"]) for name, row in found.items()] == [
            ("lost", "broken", "2"),
            ("shelved", "retired", "1"),
            ("bad", "yanked", "2"),
            ("kit", "breaks", "2.0"),
            ("slow", "behind", "2"),
            ("absent", "unknown", None),
            ("calm", "current", "1"),
        ]

    @pytest.mark.parametrize(
        ("files", "current", "basis", "state"),
        [
            ({R: "kit"}, "2.0", "allowed", "broken"),
            ({R: "kit<2"}, "1.0", "allowed", "breaks"),
            ({R: "kit", "uv.lock": 'name = "kit"\nversion = "1.0"\n'}, "1.0", "locked", "breaks"),
            (
                {R: "kit", "v/pyvenv.cfg": "", "v/lib/p/site-packages/kit-1.0.dist-info/A": ""},
                *("1.0", "installed", "breaks"),
            ),
        ],
    )
    def test_the_release_in_use(self, rows, files, current, basis, state):
        row = rows(USES | files)["kit"]
        assert (row["current"], row["basis"], row["state"]) == (current, basis, state)

    def test_a_compiled_file_gives_versions_and_no_rows(self, rows):
        pins = "# autogenerated by\n#    pip-compile requirements.in\nkit==1.0\nindirect==1\n"
        found = rows({"requirements.in": "kit", R: pins})
        assert [(name, row["current"]) for name, row in found.items()] == [("kit", "1.0")]

    def test_offline_the_packs_answer(self, rows, index, monkeypatch):
        today = type("Today", (), {"today": lambda: date(2026, 12, 31)})
        monkeypatch.setattr(outlook, "date", today)
        code = "import acme_old\nacme_old.fetch('gpt-4')\nacme_old.telnet('gpt-4o')\n"
        found = rows({R: "acme-old==1.0\nkit==1.0", "app.py": code}, "--offline")
        assert [(name, row["state"], row["date"]) for name, row in found.items()] == [
            ("gpt-4", "broken", "2026-10-23"),
            ("gpt-4o", "ending", "2027-01-14"),
            ("acme-old", "retired", None),
            ("kit", "unknown", None),
        ]
        assert found["acme-old"]["command"].endswith("--pack acme") and not index.asked


class TestTheIndex:
    def test_a_second_run_asks_nothing(self, rows, index):
        first = rows(USES)
        index.asked.clear()
        assert rows(USES) == first and not index.asked

    def test_a_damaged_cache_is_filled_again(self, rows, tmp_path):
        first = rows(USES)
        for path in (tmp_path / "cache/outdated").glob("*/*"):
            path.write_bytes(path.read_bytes()[:1])
        assert rows(USES) == first

    @pytest.mark.parametrize(("login", "state"), [(LOGIN, "breaks"), ("reader:wr0ng", "unknown")])
    def test_a_login_is_neither_printed_nor_kept(self, rows, index, tmp_path, login, state):
        option = f"--index-url http://{login}@{index.host}/private/simple\n"
        row = rows(USES | {R: option + "kit==1.0"})["kit"]
        assert row["state"] == state and ("HTTP 401" in str(row["note"])) == (state == "unknown")
        kept = b"".join(p.read_bytes() for p in (tmp_path / "cache").glob("outdated/*/*"))
        assert (
            login.partition(":")[2].encode()
            not in kept + rows.result.raw + rows.result.err.encode()
        )

    def test_a_named_index_of_uv_with_its_login_in_variables(self, rows, index, monkeypatch):
        monkeypatch.setenv("PIP_INDEX_URL", f"http://{index.host}/empty")
        monkeypatch.setenv("UV_INDEX_OUR_OWN_USERNAME", "reader")
        monkeypatch.setenv("UV_INDEX_OUR_OWN_PASSWORD", "s3cr3t")
        own = f'[[index]]\nname = "our-own"\nurl = "http://{index.host}/private/simple"\n'
        assert rows(USES | {"uv.toml": own})["kit"]["state"] == "breaks"

    def test_a_variable_in_the_projects_address_needs_trust(self, rows, index, monkeypatch):
        monkeypatch.setenv("LOGIN", LOGIN)
        files = USES | {R: f"-i http://${{LOGIN}}@{index.host}/private/simple\nkit==1.0"}
        assert rows(files)["kit"]["state"] == "unknown" and not index.asked
        assert "--trust-repo-config" in rows.result.err
        assert rows(files, "--trust-repo-config")["kit"]["state"] == "breaks"

    @pytest.mark.parametrize(("busy", "state"), [(2, "breaks"), (9, "unknown")])
    def test_a_429_is_tried_again_a_few_times(self, rows, index, busy, state, monkeypatch):
        monkeypatch.setattr(time, "sleep", lambda _: None)
        index.busy = busy
        assert rows(USES)["kit"]["state"] == state

    def test_an_index_that_is_down(self, rows, monkeypatch):
        monkeypatch.setattr(time, "sleep", lambda _: None)
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            host = f"127.0.0.1:{closed.getsockname()[1]}"
            monkeypatch.setenv("PIP_INDEX_URL", f"http://{LOGIN}@{host}/t0ken/simple")
            row = rows(USES)["kit"]
        assert (row["places"], row["note"]) == (
            None,
            f"{host} cannot be reached (Connection refused)",
        )

    @pytest.mark.parametrize(
        ("stated", "hashed", "why"),
        [(True, True, "cut off"), (False, True, "the hash"), (False, False, "no zip file")],
    )
    def test_a_wheel_that_is_cut_off(self, rows, index, stated, hashed, why):
        whole = index.files[WHEEL]
        index.files[WHEEL] = whole[:100]
        index.lengths[WHEEL] = stated * len(whole)
        if not hashed:
            index.pages["kit"][1]["hashes"] = {}
        row = rows(USES)["kit"]
        assert (row["state"], row["places"]) == ("behind", None) and why in row["note"]
        index.files[WHEEL], index.lengths = whole, {}
        assert rows(USES)["kit"]["state"] == "breaks"

    @pytest.mark.parametrize("html", [False, True])
    def test_a_large_wheel_is_refused_by_its_stated_size(self, rows, index, html):
        index.html = html
        index.lengths[WHEEL] = index.pages["kit"][1]["size"] = 900 << 20
        for _ in range(2):
            assert "larger than 64 MB" in rows(USES)["kit"]["note"]
        assert index.asked.count(f"/files/{WHEEL}") == html

    def test_a_page_of_the_wrong_shape(self, rows, index):
        index.pages["kit"] = [{"url": 3}]
        assert "cannot be read" in rows(USES)["kit"]["note"]


def test_the_table(rows, regraft, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "p", USES))
    result = regraft("outdated")
    assert result.out == (
        "State   Name  Now  Newest  Places  Rewritable  Run\n"
        "breaks  kit   1.0  2.0          1           1  regraft upgrade kit\n\n"
        "kit: kit.parse is gone: app.py:2\n\n"
        "1 breaks.\n"
    )
    assert result.err.endswith("Next: `regraft upgrade kit`\n")


def test_the_mcp_tool(rows, tmp_path):
    tools = Tools(write(tmp_path / "p", USES), Settings(), trust=False)
    (row,) = tools.outdated(messages.Outdated())["rows"]
    assert said(row) == ["kit.parse is gone"]


def test_the_fleets_page(rows, regraft, tmp_path):
    write(tmp_path / "p", USES | {"<b>.py": "M = 'gpt-4'"})
    (tmp_path / "list").write_text(str(tmp_path / "p"))
    assert regraft("fleet", tmp_path / "list", "--out", tmp_path / "out", "--outdated").code == 0
    page = (tmp_path / "out/index.html").read_text()
    assert "<td>breaks</td><td>kit</td><td>1</td><td>1</td>" in page
    assert "<td>regraft upgrade kit</td>" in page
    (record,) = (tmp_path / "out").glob("*.json")
    assert conforms(json.loads(record.read_text()), "fleet")
