"""A project's own files, and the Python in them."""

import ast
import codecs
import functools
import io
import json
import os
import re
import tokenize
import warnings
from pathlib import Path, PurePosixPath

NOT_THE_PROJECT = re.compile(
    r"\.git|\.regraft|\.obelize|\.ipynb_checkpoints|site-packages|node_modules|.*\.(dist|egg)-info"
)
TEXT_SUFFIXES = {".py", ".pyw", ".pyi", ".ipynb", ".txt", ".in", ".pip", ".toml", ".cfg", ".ini"}
TEXT_SUFFIXES |= {".yml", ".yaml", ".lock", ".sh", ".bat", ".ps1", ""}
MAGIC = re.compile(r"^([ \t]*)(?:(\w+[ \t]*=[ \t]*)[!%]|[!%](?=\S)|![ \t]|pip3? install ).*", re.M)


def read_project(root):
    """Every file that could hold code or a requirement, outside virtual environments."""
    files = {}
    for folder, children, names in os.walk(root):
        if "pyvenv.cfg" in names or "conda-meta" in children:
            children.clear()
            continue
        children[:] = [name for name in children if not NOT_THE_PROJECT.fullmatch(name)]
        for name in names:
            path = Path(folder, name)
            wanted = path.suffix.lower() in TEXT_SUFFIXES or "dockerfile" in name.lower()
            if wanted and not path.is_symlink():
                files[path.relative_to(root).as_posix()] = path.read_bytes()
    return files


def decode(data):
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0])
        except (SyntaxError, ValueError, LookupError):
            text = data.decode("utf-8-sig", "replace")
    return re.sub(r"\r\n?", "\n", text)


def is_python(path, data):
    suffix = PurePosixPath(path).suffix
    script = not suffix and re.match(rb"#![^\n]*python", data)
    return suffix in (".py", ".pyw", ".pyi", ".ipynb") or bool(script)


def cells(path, data):
    """The code of a file: one piece, or a notebook's code cells. None for a broken notebook."""
    if not path.endswith(".ipynb"):
        return [decode(data)]
    try:
        found = json.loads(data)["cells"]
        return ["".join(cell["source"]) for cell in found if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError):
        return None


def without_magics(cell):
    if compile_error(cell) is None:
        return cell
    return MAGIC.sub(lambda found: found[1] + (found[2] + "''" if found[2] else "pass"), cell)


def compile_error(code):
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        return getattr(error, "msg", str(error))
    return None


@functools.lru_cache(maxsize=512)
def module_text(path, data):
    """A file as one module. Notebook cells that are not Python become comments."""
    pieces = cells(path, data)
    if pieces is None:
        return decode(data)
    if not path.endswith(".ipynb"):
        return pieces[0]
    pieces = map(without_magics, pieces)
    return "\n".join(re.sub(r"(?m)^", "#~", p) if compile_error(p) else p for p in pieces) + "\n"


def parse(path, data):
    if cells(path, data) is None:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(module_text(path, data))
    except (SyntaxError, ValueError, RecursionError):
        return None
