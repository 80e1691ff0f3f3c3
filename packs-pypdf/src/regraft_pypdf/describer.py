"""Says what a written PDF means. It runs beside pypdf, where regraft is not installed."""

import ctypes
import hashlib
import importlib
import io
from typing import Any

_PERMISSIONS = 0b1111_0011_1100  # The bits of /P that mean something.


def describe_file(name: str, data: bytes, notes: Any = None) -> object:
    if not data.startswith(b"%PDF-"):
        return None
    reader = importlib.import_module("pypdf").PdfReader(io.BytesIO(data))
    password, opens = None, {}
    if reader.is_encrypted:
        # Those of both sides, by number, so that no report shows one.
        for number, word in enumerate(dict.fromkeys(["", *(notes or {}).get("password", ())])):
            if role := reader.decrypt(word):
                password = word
                opens[f"password {number}" if word else "no password"] = role.name.lower()
        if password is None:
            return None
    info = {key: str(value.get_object()) for key, value in (reader.metadata or {}).items()}
    for key in ("/Producer", "/NeedAppearances"):  # 1.28 puts the second here by mistake.
        info.pop(key, None)
    return {
        "pages": [_page(page) for page in reader.pages],
        "pictures": _pictures(data, password),
        "outline": _outline(reader, reader.outline),
        "destinations": {
            title: reader.get_destination_page_number(target)
            for title, target in reader.named_destinations.items()
        },
        "attachments": {key: repr(value) for key, value in reader.attachments.items()},
        "has a script": b"/JavaScript" in data,
        "metadata": info,
        "view": [reader.page_mode, reader.page_layout],
        "encryption": {**_encryption(reader), **opens} if opens else None,
    }


def _encryption(reader: Any) -> dict[str, object]:
    settings = reader.trailer["/Encrypt"]
    return {
        "kind": [str(settings.get(key)) for key in ("/V", "/R")],
        "permissions": int(settings["/P"]) & _PERMISSIONS,
    }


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
    listed = (reference.get_object() for reference in page.annotations or ())
    for item in (item for item in listed if isinstance(item, dict)):  # Some are not in the file.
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


def _pictures(data: bytes, password: str | None) -> list[object]:
    """Where each page has ink, and in which colours. Without pypdfium2, how it is drawn."""
    try:
        pdfium = importlib.import_module("pypdfium2")
    except ImportError:
        reader = importlib.import_module("pypdf").PdfReader(io.BytesIO(data), password=password)
        streams = (page.get_contents() for page in reader.pages)
        return [[name.decode() for _, name in s.operations] if s else [] for s in streams]
    return [
        {"pixels": _pixels(page), "colours": _colours(page, pdfium.raw)}
        for page in pdfium.PdfDocument(data, password=password)
    ]


def _pixels(page: Any) -> str:
    picture = page.render(scale=0.5, rev_byteorder=True, draw_annots=False)
    # Only three shades count: the libraries round a matrix differently, which shades edges.
    shades = bytes((value >= 128) + (value >= 245) for value in range(256))
    return hashlib.sha256(bytes(picture.buffer).translate(shades)).hexdigest()[:12]


def _colours(page: Any, raw: Any) -> list[str]:
    found = set()
    for item in page.get_objects():
        for ask in (raw.FPDFPageObj_GetFillColor, raw.FPDFPageObj_GetStrokeColor):
            channels = [ctypes.c_uint() for _ in "RGBA"]
            if item.type != raw.FPDF_PAGEOBJ_FORM and ask(item.raw, *channels):
                found.add(bytes(channel.value for channel in channels).hex())
    return sorted(found)
