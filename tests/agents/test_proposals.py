import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.cli.harness import KEY, READY, snapshot, write

OLD = "acme_old.telnet('host')  # Why."
GOOD = {"path": "wire.py", "line": 3, "old": OLD, "new": "acme_new.ssh('host')  # Why."}
GOOD["imports"] = ["import acme_new"]
WIRE = f"import acme_old\n\n{OLD}\nkey = '{KEY}'\n" + "\n" * 20 + "far = 1\n"


@pytest.fixture
def ask(regraft, tmp_path):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            invoke.sent.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            if invoke.status is None:
                over.wait(10)
                return
            self.send_response(invoke.status)
            self.end_headers()
            message = {"content": json.dumps({"edits": [GOOD | invoke.edit]})}
            self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    def invoke(*flags, edit=None, status=200):
        invoke.edit, invoke.status = edit or {}, status
        url = f"http://127.0.0.1:{server.server_port}/v1"
        return regraft("fix", invoke.root, "--model=m", "--model-endpoint", url, *flags)

    invoke.root, invoke.sent = write(tmp_path / "p", READY | {"wire.py": WIRE}), []
    over = threading.Event()
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield invoke
        over.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("edit", "status", "code"),
    [
        ({"old": "other()"}, 200, "proposal_misquotes"),
        ({"old": "far = 1", "line": 25}, 200, "proposal_outside_window"),
        ({"new": "pass\n" * 200}, 200, "proposal_too_large"),
        ({"imports": ["import acme_new, os"]}, 200, "proposal_adds_import"),
        ({"new": "acme_new.ssh('********')  # Why."}, 200, "proposal_masked_text"),
        ({"new": "acme_new.ssh("}, 200, "proposal_fails_gates"),
        ({"new": "acme_new.ssh('host')"}, 200, "proposal_fails_gates"),
        ({"new": "acme_old.telnet('h')  # Why."}, 200, "proposal_fails_rescan"),
        ({"line": None}, 200, "proposal_malformed"),
        ({}, 429, "model_unavailable"),
        ({}, None, "model_unavailable"),
    ],
)
def test_a_bad_reply_leaves_the_place_held(ask, tmp_path, edit, status, code):
    if status is None:
        write(tmp_path, {"config/regraft/config.toml": "[model]\ntimeout = 0.2\n"})
    result = ask("--apply", "--accept-model", "--json", edit=edit, status=status)
    assert result.code == 4 and code in [notice["code"] for notice in result.json["notices"]]
    assert (ask.root / "wire.py").read_text() == WIRE


def test_a_good_reply_is_written_only_if_accepted_and_is_undone(ask, regraft):
    before = snapshot(ask.root)
    assert OLD in ask("--show-context").out and not ask.sent
    assert ask("--apply").code == 4 and snapshot(ask.root)["wire.py"] == before["wire.py"]
    assert regraft("undo", ask.root).code == 0
    result = ask("--apply", "--accept-model", "--json")
    assert result.code == 0 and result.json["counts"]["model_proposed"] == 1
    after = snapshot(ask.root)
    assert after["wire.py"].startswith(b"import acme_new\n\nacme_new.ssh(")
    assert after["requirements.txt"] == b"acme-new==2.0\n" and KEY not in str(ask.sent)
    assert regraft("undo", ask.root).code == 0 and snapshot(ask.root) == before
