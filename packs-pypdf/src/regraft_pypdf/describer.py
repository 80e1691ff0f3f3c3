"""Says what a written PDF means. It runs beside pypdf, where regraft is not installed."""

from __future__ import annotations

import hashlib
import importlib
import io
from typing import Any

# A file that is opened with none of these is described only as locked.
_PASSWORDS = ("", "user", "secret", "password")


def describe_file(name: str, data: bytes) -> object:
    if not data.startswith(b"%PDF-"):
        return None
    reader = importlib.import_module("pypdf").PdfReader(io.BytesIO(data))
    password = None
    if reader.is_encrypted:
        password = next((word for word in _PASSWORDS if reader.decrypt(word)), None)
        if password is None:
            return {"locked": _encryption(reader)}
    info = {key: str(value.get_object()) for key, value in (reader.metadata or {}).items()}
    info.pop("/Producer", None)
    return {
        "pages": [_page(reader, page) for page in reader.pages],
        "pixels": _pixels(data, password),
        "outline": _outline(reader, reader.outline),
        "destinations": {
            title: reader.get_destination_page_number(target)
            for title, target in reader.named_destinations.items()
        },
        "attachments": {key: repr(value) for key, value in reader.attachments.items()},
        "metadata": info,
        "view": [reader.page_mode, reader.page_layout],
        "encryption": _encryption(reader) if reader.is_encrypted else None,
    }


def _encryption(reader: Any) -> list[str]:
    settings = reader.trailer["/Encrypt"]
    return [str(settings.get(key)) for key in ("/V", "/R")]


def _numbers(values: Any) -> list[object]:
    items = (value.get_object() for value in values)
    return [round(float(n), 2) if isinstance(n, (int, float)) else str(n) for n in items]


def _page(reader: Any, page: Any) -> dict[str, object]:
    return {
        "media": _numbers(page.mediabox),
        "crop": _numbers(page.cropbox),
        "rotation": page.rotation % 360,
        "text": page.extract_text().split(),
        "annotations": [_annotation(reader, item.get_object()) for item in page.annotations or ()],
    }


def _annotation(reader: Any, item: Any) -> dict[str, object]:
    field = item["/Parent"] if "/T" not in item and "/Parent" in item else item
    found: dict[str, object] = {key: str(field[key]) for key in ("/T", "/V") if key in field}
    found |= {key: str(item[key]) for key in ("/Subtype", "/Contents") if key in item}
    found["rect"] = _numbers(item["/Rect"]) if "/Rect" in item else None
    action = item.get("/A", item).get_object()
    target = item["/Dest"] if "/Dest" in item else action.get("/D")
    if isinstance(target, list):
        pages = [page.indirect_reference for page in reader.pages]
        number = pages.index(target[0]) if target[0] in pages else None
        found["target"] = [
            target[0] if isinstance(target[0], int) else number,
            *_numbers(target[1:]),
        ]
    found["uri"] = str(action.get("/URI", ""))
    return found


def _outline(reader: Any, items: Any) -> list[object]:
    return [
        _outline(reader, item)
        if isinstance(item, list)
        else {
            "title": item.title,
            "page": item.page
            if isinstance(item.page, int)
            else reader.get_destination_page_number(item),
            "fit": _numbers(item.dest_array[1:]),
            "style": [_numbers(item.color), int(item.font_format or 0)],
        }
        for item in items
    ]


def _pixels(data: bytes, password: str | None) -> list[str] | None:
    """A digest of each page's picture, where pypdfium2 is installed."""
    try:
        pdfium = importlib.import_module("pypdfium2")
    except ImportError:
        return None
    pages = pdfium.PdfDocument(data, password=password)
    pictures = (page.render(scale=0.5, grayscale=True, draw_annots=False) for page in pages)
    # Only dark or light counts: the libraries round a matrix differently, which shades edges.
    dark = bytes(value < 128 for value in range(256))
    return [hashlib.sha256(bytes(p.buffer).translate(dark)).hexdigest()[:12] for p in pictures]
