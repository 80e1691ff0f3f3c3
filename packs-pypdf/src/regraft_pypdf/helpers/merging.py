from typing import Any

from pypdf import PdfReader


def without_missing_annotations(source: Any) -> PdfReader:
    """pypdf cannot merge a page that lists an annotation which is not in the file."""
    reader = source if isinstance(source, PdfReader) else PdfReader(source)
    for page in reader.pages:
        if isinstance(listed := page.annotations, list):
            listed[:] = [item for item in listed if isinstance(item.get_object(), dict)]
    return reader
