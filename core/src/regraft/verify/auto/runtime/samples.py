"""Small files of the usual kinds, the same bytes each time."""

from __future__ import annotations

import base64
import hashlib
import io
import mimetypes
import os
import struct
import zlib
from importlib import import_module
from typing import Any

SENTENCES = ("Ada writes Python programs.", "The moon orbits the earth.", "What is a tide?")
TEXTS = {
    ".csv": "name,text,amount\nAda,The moon orbits the earth.,1\nAlan,What is a tide?,2\n",
    ".json": "{}",
    ".jsonl": '{"text": "The moon orbits the earth."}\n',
    ".html": "<html><body><p>The moon orbits the earth.</p></body></html>",
    ".yaml": "{}",
    ".yml": "{}",
}
_PADDING = bytes.fromhex("28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a")


def sample_bytes(name: str) -> bytes:
    """By the name's suffix. `broken.pdf` is no PDF, and `locked.pdf` has an empty password."""
    stem, suffix = os.path.splitext(os.path.basename(name).lower())
    if stem == "broken":
        return b"This is not what its name says.\n"
    if suffix == ".pdf":
        return _pdf(locked=stem == "locked")
    if suffix in (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"):
        return _png()
    if suffix in (".wav", ".mp3", ".ogg", ".m4a", ".webm", ".mp4", ".mov"):
        form = struct.pack("<IHHIIHH", 16, 1, 1, 8000, 16000, 2, 16)
        body = b"WAVEfmt " + form + b"data" + struct.pack("<I", 1600) + bytes(1600)
        return b"RIFF" + struct.pack("<I", len(body)) + body
    if suffix == ".docx":
        return _docx()
    return TEXTS.get(suffix, "\n".join(SENTENCES) + "\n").encode()


def sample(path: str, content: str | bytes | None = None) -> str:
    """Write a file unless it is there, and return its path. A final `/` makes a folder."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    if not os.path.exists(path):
        content = sample_bytes(path) if content is None else content
        with open(path, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
    return path


def sample_folder(folder: str, name: str) -> str:
    return os.path.dirname(sample(f"{folder}/{name}"))


def sample_base64(name: str) -> str:
    return base64.b64encode(sample_bytes(name)).decode()


def sample_image() -> Any:
    return import_module("PIL.Image").open(io.BytesIO(_png()))


class Upload(io.BytesIO):
    """An open file, with the names that web frameworks give an uploaded one."""

    def __init__(self, name: str) -> None:
        super().__init__(sample_bytes(name))
        self.name = self.filename = self.file_id = name
        self.type = self.content_type = self.mimetype = media_type(name)
        self.size = len(self.getvalue())
        self.file = self.stream = io.BytesIO(self.getvalue())

    def save(self, path: str) -> None:
        with open(path, "wb") as file:
            file.write(self.getvalue())

    def chunks(self) -> list[bytes]:
        return [self.getvalue()]

    def __repr__(self) -> str:
        return f"<upload {self.name}>"


def upload(name: str) -> Upload:
    return Upload(name)


def media_type(name: str) -> str:
    word = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
    known = word if name.endswith(".docx") else mimetypes.guess_type(name)[0]
    return known or "application/octet-stream"


def _png() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 16, 16, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + b"\x20\x80\xc0" * 16) * 16))
    return b"\x89PNG\r\n\x1a\n" + head + pixels + chunk(b"IEND", b"")


def _docx() -> bytes:
    import zipfile

    base = "http://schemas.openxmlformats.org"
    main = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{base}/package/2006/content-types">'
        f'<Override PartName="/word/document.xml" ContentType="{main}"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{base}/package/2006/relationships">'
        f'<Relationship Id="r" Type="{base}/officeDocument/2006/relationships/officeDocument" '
        'Target="word/document.xml"/></Relationships>',
        "word/document.xml": f'<w:document xmlns:w="{base}/wordprocessingml/2006/main"><w:body>'
        f"<w:p><w:r><w:t>{SENTENCES[1]}</w:t></w:r></w:p></w:body></w:document>",
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return buffer.getvalue()


def _pdf(locked: bool) -> bytes:
    """A page for each sentence, each of its own size, with a title and one bookmark."""
    owner = _rc4(hashlib.md5(_PADDING).digest()[:5], _PADDING)
    key = hashlib.md5(_PADDING + owner + struct.pack("<i", -4) + b"sample").digest()[:5]

    def sealed(number: int, text: str) -> bytes:
        own = hashlib.md5(key + struct.pack("<I", number) + b"\0").digest()[:10]
        return _rc4(own, text.encode()) if locked else text.encode()

    def string(number: int, text: str) -> str:
        return f"<{sealed(number, text).hex()}>"

    heads = [
        "<</Type/Catalog/Pages 2 0 R/Outlines 5 0 R>>",
        "<</Type/Pages/Count 3/Kids[8 0 R 10 0 R 12 0 R]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
        f"<</Title{string(4, 'The moon')}/Author{string(4, 'Ada')}>>",
        "<</Type/Outlines/Count 1/First 6 0 R/Last 6 0 R>>",
        f"<</Title{string(6, 'Tides')}/Parent 5 0 R/Dest[10 0 R/Fit]>>",
        f"<</Filter/Standard/V 1/R 2/P -4/O<{owner.hex()}>/U<{_rc4(key, _PADDING).hex()}>>>",
    ]
    objects = [head.encode() for head in heads]
    for at, sentence in enumerate(SENTENCES):
        number = len(objects) + 2
        page = f"/MediaBox[0 0 {612 - at} 792]/Resources<</Font<</F 3 0 R>>>>/Contents {number} 0 R"
        drawn = sealed(number, f"BT /F 12 Tf 72 720 Td ({sentence}) Tj ET")
        objects.append(f"<</Type/Page/Parent 2 0 R{page}>>".encode())
        objects.append(b"<</Length %d>>\nstream\n%s\nendstream" % (len(drawn), drawn))
    body, table = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", b"0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    lock = b"/Encrypt 7 0 R/ID[(sample)(sample)]" if locked else b""
    trailer = b"trailer\n<</Size 14/Root 1 0 R/Info 4 0 R%s>>" % lock
    return b"%sxref\n0 14\n%s%s\nstartxref\n%d\n%%%%EOF\n" % (body, table, trailer, len(body))


def _rc4(key: bytes, data: bytes) -> bytes:
    state, low, high, result = list(range(256)), 0, 0, bytearray()
    for at in range(256):
        high = (high + state[at] + key[at % len(key)]) % 256
        state[at], state[high] = state[high], state[at]
    high = 0
    for byte in data:
        low = (low + 1) % 256
        high = (high + state[low]) % 256
        state[low], state[high] = state[high], state[low]
        result.append(byte ^ state[(state[low] + state[high]) % 256])
    return bytes(result)
