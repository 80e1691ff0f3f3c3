"""A company's own certificate authority, on the real libraries and a loopback TLS server."""

import json
import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import regraft_openai
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings
from regraft.verify.environments import make_environment

PROGRAM = b"""\
import os
import sys

import openai

os.environ["REQUESTS_CA_BUNDLE"] = "company.pem"
openai.api_key = "dummy"
openai.api_base = sys.argv[1]
print(openai.ChatCompletion.create(model="m", messages=[]).id)
"""
CERTIFICATE = """openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out company.pem -days 2
    -subj /CN=company -addext subjectAltName=IP:127.0.0.1"""


class Answer(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body := json.dumps({"id": "trusted"}))))
        self.end_headers()
        self.wfile.write(body.encode())


@pytest.fixture
def url(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    subprocess.run(CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "company.pem", tmp_path / "key.pem")
    with HTTPServer(("127.0.0.1", 0), Answer) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


@pytest.mark.slow
@pytest.mark.parametrize("release", ["0.28.1", "1.109.1", "3.76.1"])
def test_the_bundle_is_trusted(tmp_path, url, release):
    program = PROGRAM
    if not release.startswith("0."):
        pack = load_pack(Path(regraft_openai.__file__).parent)
        (change,) = plan_files({"app.py": PROGRAM}, [pack], Settings()).changes
        program = change.after
    (tmp_path / "app.py").write_bytes(program)
    python = make_environment([f"openai=={release}"]).python
    # Should the program lose its endpoint, the request still stays on this machine.
    env = {"OPENAI_API_BASE": url, "OPENAI_BASE_URL": url}
    done = subprocess.run(
        [python, "app.py", url], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert done.stdout == "trusted\n", done.stderr
