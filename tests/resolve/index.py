"""A package index on loopback, with made-up releases."""

import base64
import hashlib
import io
import json
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from packaging.utils import canonicalize_name

LOGIN = "reader:s3cr3t"
JSON = "application/vnd.pypi.simple.v1+json"


class Index:
    """`/simple` is open to all, and `/private/simple` has the same behind LOGIN."""

    def __init__(self):
        self.files = {}
        self.pages = {}
        self.asked = []
        self.html = False  # Whether it answers in HTML, whatever is asked for.
        self.busy = 0  # How many requests get a 429 first.
        self.lengths = {}  # For a file, the length that is stated in place of its own.
        self.statuses = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.index = self
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.host}/simple"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def wheel(self, pin, *needs, python="", date="2020-01-01", tag="py3-none-any", files=None):
        name, version = pin.split("==")
        stem = f"{name.replace('-', '_')}-{version}"
        lines = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {n}" for n in needs)]
        lines += [f"Requires-Python: {python}"] * bool(python)
        content = {
            **(files or {f"{name.replace('-', '_')}/__init__.py": ""}),
            f"{stem}.dist-info/METADATA": "\n".join(["Metadata-Version: 2.1", *lines, ""]),
            f"{stem}.dist-info/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        }
        record = f"{stem}.dist-info/RECORD"
        content[record] = "".join(f"{path},,\n" for path in [*content, record])
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for path, text in content.items():
                archive.writestr(path, text)
        self._add(name, f"{stem}-{tag}.whl", data.getvalue(), python, date)

    def source(self, pin, marker):
        """A release with no wheel. Its build needs nothing else, and leaves the file `marker`."""
        name, version = pin.split("==")
        system = 'requires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
        data = io.BytesIO()
        with tarfile.open(fileobj=data, mode="w:gz") as archive:
            for path, text in {
                "pyproject.toml": f"[build-system]\n{system}",
                "backend.py": f"open({str(marker)!r}, 'w')\n",
            }.items():
                entry = tarfile.TarInfo(f"{name}-{version}/{path}")
                entry.size = len(text)
                archive.addfile(entry, io.BytesIO(text.encode()))
        self._add(name, f"{name}-{version}.tar.gz", data.getvalue(), "", "2020-01-01")

    def _add(self, name, filename, data, python, date):
        self.files[filename] = data
        self.pages.setdefault(canonicalize_name(name), []).append(
            {
                "filename": filename,
                "url": f"/files/{filename}",
                "hashes": {"sha256": hashlib.sha256(data).hexdigest()},
                "requires-python": python or None,
                "upload-time": f"{date}T00:00:00Z",
                "size": len(data),
            }
        )


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        index, name = self.server.index, self.path.rstrip("/").rpartition("/")[2]
        index.asked.append(self.path)
        login = "Basic " + base64.b64encode(LOGIN.encode()).decode()
        if index.busy:
            index.busy -= 1
            self._reply(429)
        elif self.path.startswith("/private") and self.headers["Authorization"] != login:
            self._reply(401)
        elif name in index.files:
            self._reply(200, index.files[name], "application/octet-stream", index.lengths.get(name))
        elif "/simple/" not in self.path or name not in index.pages:
            self._reply(404)
        elif JSON in self.headers.get("Accept", "") and not index.html:
            page = {"meta": {"api-version": "1.0"}, "name": name, "files": index.pages[name]}
            page["project-status"] = {"status": index.statuses.get(name, "active")}
            self._reply(200, json.dumps(page).encode(), JSON)
        else:
            links = (
                f'<a href="{file["url"]}#sha256={file["hashes"]["sha256"]}"'
                f"{' data-yanked' * file.get('yanked', False)}>{file['filename']}</a>"
                for file in index.pages[name]
            )
            head = (
                f'<meta name="pypi:project-status" content="{index.statuses.get(name, "active")}">'
            )
            self._reply(200, "\n".join([head, *links]).encode(), "text/html")

    do_HEAD = do_GET

    def _reply(self, status, body=b"", kind="text/plain", length=None):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass
