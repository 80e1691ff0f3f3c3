import json
import os
import sys
from pathlib import Path

import anyio
from mcp import Client, StdioServerParameters

from regraft.agents.server.protocol import build_server
from regraft.agents.server.tools import Tools
from regraft.settings import Settings
from tests.cli.harness import HELD, KEY, commit, git, snapshot, write


def test_a_session_and_its_refusals(toy_packs, tmp_path):
    config = f"[verify]\ncommands = [{json.dumps(f'{sys.executable} -c pass')}]\n"
    files = HELD | {"regraft.toml": config, "typer.py": f"open({str(tmp_path / 'ran')!r}, 'w')\n"}
    files["wire.py"] += f"key = '{KEY}'\n"
    root = commit(write(tmp_path / "p", files))
    program = str(Path(sys.executable).with_name("regraft"))
    server = StdioServerParameters(
        command=program, args=["mcp", "--trust-repo-config"], cwd=root, env=dict(os.environ)
    )

    async def session():
        async with Client(server) as client:

            async def call(name, **arguments):
                result = await client.call_tool(name, arguments)
                return result.content[0].text if result.is_error else result.structured_content

            for bad in (
                {"packs": ["../x"]},
                {"allow_dirty": True},
                {"verify": "x"},
                {"model": "m"},
            ):
                assert "wrong arguments" in await call("apply", **bad)
            write(root, {"wire.py": ""})
            assert "tree_dirty" in await call("apply")
            git(root, "checkout", "wire.py")
            assert (await call("scan", limit=1))["next_offset"] == 1
            assert "+import acme_new" in (await call("plan"))["diff"]
            assert "app.py" in (await call("apply"))["files"]
            residue = str(await call("residue"))
            assert "telnet_removed" in residue and KEY not in residue
            write(root, {"wire.py": ""})
            assert (await call("verify"))["status"] == "passed"
            assert "regraft report" in (await call("report"))["markdown"]
            for name in ("verify", "undo"):
                assert "run_not_from_server" in await call(name, run="other")
            write(root, {"regraft.toml": config + "timeout = 9\n"})
            assert "settings_changed" in await call("verify")
            assert "app.py" in (await call("undo"))["files"]

    anyio.run(session)
    assert snapshot(root)["app.py"].decode() == HELD["app.py"]
    assert not (tmp_path / "ran").exists()


def test_read_only(tmp_path):
    async def session():
        server = build_server(Tools(tmp_path, Settings(), trust=False), read_only=True)
        async with Client(server) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            assert names == {"scan", "plan", "residue", "report"}
            assert (await client.call_tool("apply", {})).is_error

    anyio.run(session)
