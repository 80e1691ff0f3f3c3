"""Open the files that hold other files or rows, whose own bytes carry times and free space."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import sqlite3
import tarfile
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any

_BROKEN = (OSError, EOFError, ValueError, RuntimeError, zlib.error, lzma.LZMAError)


def unpack(data: bytes) -> Any:
    """An archive's members by name, a database's rows by table, or None for any other file."""
    try:
        if data.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return {name: archive.read(name) for name in archive.namelist()}
        if data[257:262] == b"ustar":
            with tarfile.open(fileobj=io.BytesIO(data)) as tape:
                return {m.name: (file := tape.extractfile(m)) and file.read() for m in tape}
        if data.startswith(b"SQLite format 3\0"):
            return _tables(data)
        for start, module in ((b"\x1f\x8b", gzip), (b"BZh", bz2), (b"\xfd7zXZ", lzma)):
            if data.startswith(start):
                return module.decompress(data)
    except (*_BROKEN, zipfile.BadZipFile, tarfile.TarError, sqlite3.Error):
        return None
    return None


def settle_database(file: Path) -> None:
    """Move what a write-ahead log holds into the database beside it."""
    try:
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.Error:
        return  # Its files are then compared as they are.


def _tables(data: bytes) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="regraft-") as folder:
        (file := Path(folder, "copy")).write_bytes(data)
        with closing(sqlite3.connect(file)) as database:
            database.text_factory = lambda raw: raw.decode(errors="backslashreplace")
            tables: dict[str, Any] = {}
            listing = "SELECT type, name, sql FROM sqlite_master"
            for kind, name, definition in database.execute(listing).fetchall():
                tables[name] = {"definition": definition}
                if kind == "table" and not definition.upper().startswith("CREATE VIRTUAL"):
                    rows = database.execute('SELECT * FROM "{}"'.format(name.replace('"', '""')))
                    columns = [column[0] for column in rows.description]
                    tables[name]["rows"] = [dict(zip(columns, row, strict=True)) for row in rows]
            return tables
