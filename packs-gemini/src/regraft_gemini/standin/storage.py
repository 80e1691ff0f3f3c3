"""The stand-in's files and cached contents."""

from __future__ import annotations

import base64
import hashlib
from typing import Any

from regraft.api import Request, Response
from regraft_gemini.standin.normalise import canonical, digest, envelope

Json = dict[str, Any]
TIMES = {"createTime": "2025-01-01T00:00:00Z", "updateTime": "2025-01-01T00:00:00Z"}


class Storage:
    """Resources by name. A video is PROCESSING until the program has asked for it once."""

    def __init__(self) -> None:
        self.resources: dict[str, Json] = {}
        self.uploads: list[tuple[Json, Json]] = []
        self.just_uploaded: set[str] = set()

    def start_upload(self, request: Request) -> Response:
        asked = canonical(request.json() or {}).get("file", {})
        file = {key: asked[key] for key in ("name", "displayName") if key in asked}
        headers = request.headers
        file["mimeType"] = headers.get("x-upload-content-type") or headers.get(
            "x-goog-upload-header-content-type"
        )
        self.uploads.append((file, envelope(request)))
        target = f"{request.url}/upload/session/{len(self.uploads)}"
        return Response.json({}, headers={"Location": target, "X-Goog-Upload-URL": target})

    def describe_upload(self, request: Request) -> Json:
        """The two requests of an upload as one."""
        file, sender = self.uploads[int(request.path.rpartition("/")[2]) - 1]
        return {"request": "upload", "file": file, "data": digest(request.body), **sender}

    def finish_upload(self, request: Request) -> Response:
        number = int(request.path.rpartition("/")[2])
        file = {"name": f"files/upload{number}", **self.uploads[number - 1][0], **TIMES}
        checksum = hashlib.sha256(request.body).hexdigest().encode()
        file |= {
            "uri": f"https://files.example.invalid/{file['name']}",
            "sizeBytes": str(len(request.body)),
            "sha256Hash": base64.b64encode(checksum).decode(),
            "state": "PROCESSING" if file["mimeType"].startswith("video/") else "ACTIVE",
        }
        self.resources[file["name"]] = file
        if request.side == "old":
            self.just_uploaded.add(file["name"])
        return Response.json({"file": file}, headers={"X-Goog-Upload-Status": "final"})

    def is_reread(self, request: Request) -> bool:
        """The old SDK reads a file back after its upload, and the new one does not."""
        return request.method == "GET" and request.path.split("/", 2)[-1] in self.just_uploaded

    def serve(self, request: Request, name: str, body: Json) -> Json | None:
        """List, create, read, update or delete. None means that there is no such resource."""
        if name in ("files", "cachedContents") and request.method == "GET":
            return {name: [item for key, item in self.resources.items() if key.startswith(name)]}
        if name == "cachedContents":
            name = f"cachedContents/cache{len(self.resources) + 1}"
            kept: Json = {key: body[key] for key in ("model", "displayName") if key in body}
            usage = {"usageMetadata": {"totalTokenCount": 4096}}
            self.resources[name] = {"name": name, **kept, **usage, **TIMES}
        if name not in self.resources:
            return None
        resource = self.resources[name]
        if request.method == "DELETE":
            del self.resources[name]
            return {}
        if name in self.just_uploaded:
            self.just_uploaded.remove(name)
        elif "state" in resource:
            resource["state"] = "ACTIVE"
        if "ttl" in body:
            minutes, seconds = divmod(int(body["ttl"]), 60)
            hours, minutes = divmod(minutes, 60)
            resource["expireTime"] = f"2025-01-01T{hours % 24:02}:{minutes:02}:{seconds:02}Z"
        return resource
