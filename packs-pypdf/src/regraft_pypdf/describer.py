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
    for key in ("/Producer", "/NeedAppearances"):  # 1.28 puts the second here by mistake.
        info.pop(key, None)
    return {
        "pages": [_page(page) for page in reader.pages],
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


def _page(page: Any) -> dict[str, object]:
    return {
        "media": _numbers(page.mediabox),
        "crop": _numbers(page.cropbox),
        "rotation": page.rotation % 360,
        "text": page.extract_text().split(),
        "annotations": _annotations(page),
    }


def _annotations(page: Any) -> list[object]:
    """Links within the file are left out: PyPDF2 3 breaks those that pypdf keeps or removes."""
    found: list[object] = []
    for item in (reference.get_object() for reference in page.annotations or ()):
        address = item.get("/A", item).get_object().get("/URI")
        field = item["/Parent"] if "/T" not in item and "/Parent" in item else item
        if address or item.get("/Subtype") != "/Link":
            texts = (item.get("/Subtype"), item.get("/Contents"), field.get("/T"), field.get("/V"))
            words = [text and str(text.get_object()) for text in (*texts, address)]
            found.append([*words, _numbers(item.get("/Rect", item).get_object())])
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
