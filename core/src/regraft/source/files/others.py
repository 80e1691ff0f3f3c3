"""What the files that are not Python are for, going by their names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from regraft.source.decoding import unpadded
from regraft.source.limits import BULKY_BYTES, MAX_ALIKE, MAX_BULKY

# What `runs` is a script, a setting, a template or anything unknown. A `host` is written in another
# language, and matters only if it starts Python. Data has no role.
Role = Literal["runs", "host", "prose"]

_DATA = (
    " png jpg jpeg gif svg webp ico icns bmp tif tiff psd mp3 mp4 wav ogg flac m4a mov avi webm mkv"
    " pdf doc docx xls xlsx ppt pptx odt rtf epub zip gz tgz bz2 xz 7z tar rar whl egg jar csv tsv"
    " jsonl ndjson geojson parquet arrow feather pkl pickle npy npz pt pth onnx h5 hdf5 safetensors"
    " ckpt bin model db sqlite sqlite3 dat faiss index so dll dylib exe o a class wasm pyc pyd pyo"
    " woff woff2 ttf otf eot css scss sass less map po pot mo srt vtt bib drawio excalidraw snap"
    " ambr har cast sarif log out err bak backup old orig rej swp save tmp disabled diff patch"
    " lockb scip iml toc "
)
_PROSE = " md qmd rmd markdown mdx mdc rst adoc asciidoc txt text tex org wiki cff "
_SCRIPTS = ("js", "mjs", "cjs", "jsx", "ts", "tsx", "vue", "svelte", "astro")
_HOSTS = " html htm php rb pl lua go rs java kt scala cs swift dart c cc cpp h hpp m r jl ex sql "
_TEMPLATES = ("j2", "jinja", "jinja2", "tpl", "tmpl", "template", "mako", "in", "example", "sample")
_MAY_BE_MANY = frozenset(("txt", "json", "xml", "html", "htm", ""))
_PROSE_NAMES = (
    r"(?:readme|change(?:s|log)|history|news|notice|licen[cs]e|copying|authors|contribut\w+|todo"
    r"|credits|third[-_]?party\w*|pkg-info|metadata|record|\.\w+rules)(?:[-_][\w-]+)?"
)
# What a tool wrote about the project: an editor's state, reports, the output of a build.
_WRITTEN = (
    r"(?:^|/)(?:\.idea|\.history|\.ipynb_checkpoints|\.github/issue_template|[^/]*cassettes|htmlcov"
    r"|[^/]*\.(?:egg|dist)-info)/"
)
# A script in a browser or in Node can run Python only through one of these.
_BRIDGES = (b"pyodide", b"pyscript", b"python-shell", b"pythonia", b"@stlite")


def role_of(path: str) -> Role | None:
    folder, _, name = path.lower().rpartition("/")
    return None if name.endswith("~") or _is_written(folder) else _role_named(name)


@lru_cache(maxsize=4096)
def _is_written(folder: str) -> bool:
    return re.search(_WRITTEN, f"{folder}/") is not None


@lru_cache(maxsize=4096)
def _role_named(name: str) -> Role | None:
    suffix = _suffix(name)
    if suffix in _TEMPLATES and _suffix(name.rpartition(".")[0]):
        return _role_named(name.rpartition(".")[0])
    if not suffix:
        return "prose" if re.fullmatch(_PROSE_NAMES, name) else "runs"
    if f" {suffix} " in _DATA:
        return None
    if f" {suffix} " in _PROSE:
        return "prose"
    return "host" if f" {suffix} " in _HOSTS or suffix in _SCRIPTS else "runs"


def texts_among(paths: Sequence[str], read: Callable[[str], bytes | None]) -> dict[str, bytes]:
    """The files that have a role, in lower case."""
    kinds = {p: (p.rpartition("/")[0], _suffix(p.lower())) for p in paths if role_of(p)}
    alike = Counter(kinds.values())

    def load(wanted: Callable[[str], bool]) -> dict[str, bytes]:
        chosen = (
            path
            for path, kind in kinds.items()
            if wanted(kind[1]) and not (kind[1] in _MAY_BE_MANY and alike[kind] > MAX_ALIKE)
        )
        texts = {path: data for path in chosen if (data := read(path)) and _is_text(data)}
        bulky = {p for p, data in texts.items() if len(data) > BULKY_BYTES and role_of(p) == "runs"}
        counts = Counter(kinds[path][1] for path in bulky)
        dumps = {path for path in bulky if counts[kinds[path][1]] > MAX_BULKY}
        return {path: unpadded(data).lower() for path, data in texts.items() if path not in dumps}

    found = load(lambda suffix: suffix not in _SCRIPTS)
    pages = (data for path, data in found.items() if path.endswith(("package.json", ".html")))
    if any(bridge in data for data in pages for bridge in _BRIDGES):
        found |= load(lambda suffix: suffix in _SCRIPTS)
    return dict(sorted(found.items()))


def _suffix(path: str) -> str:
    stem, _, suffix = path.rpartition("/")[2].rpartition(".")
    return suffix if stem else ""


def _is_text(data: bytes) -> bool:
    return data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" not in data[:1024]
