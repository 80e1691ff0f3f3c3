"""Runs in the program's process: notes the passwords that it sets and the text that it reads.

The describer opens locked files with the first. The second says whether spacing can differ.
"""

import hashlib
from typing import Any


def install(child: Any) -> None:
    def note_passwords(plain: Any) -> Any:
        def encrypt(*arguments: Any, **keywords: Any) -> Any:
            named = [value for name, value in keywords.items() if name != "algorithm"]
            for word in (*arguments[1:3], *named):
                text = word.decode("latin-1") if isinstance(word, bytes) else word
                if isinstance(text, str):
                    child.note("password", text)
            return plain(*arguments, **keywords)

        return encrypt

    def note_text(plain: Any) -> Any:
        def extract(*arguments: Any, **keywords: Any) -> Any:
            text = plain(*arguments, **keywords)
            child.note("text", hashlib.sha256(ascii(text).encode()).hexdigest()[:12])
            return text

        return extract

    def patch(library: Any) -> None:
        child.note("text", "")
        writer = getattr(library, "PdfWriter", None) or library.PdfFileWriter
        writer.encrypt = note_passwords(writer.encrypt)
        page = (getattr(library, "_page", None) or library.pdf).PageObject
        name = "extract_text" if hasattr(page, "extract_text") else "extractText"
        setattr(page, name, note_text(getattr(page, name)))

    child.when_imported("PyPDF2", patch)
    child.when_imported("pypdf", patch)
