"""The verdict on one migration, from the files before and after and the tool's exit code."""

import json
import subprocess
import sys
import tomllib
from collections import Counter
from typing import NamedTuple

from . import additions, requirements, sources, uses


class Verdict(NamedTuple):
    found: int  # Old uses before the migration. Zero means that the entry proves nothing.
    left: list[str]  # Why it is not complete.
    kept: list[str]  # Old pins that a complete project may keep, but not with exit 0.
    helpers: list[str]
    faults: list[tuple[str, str]]  # Kind and place.
    pins_a_wrapper: bool


def judge(pack, before, after, exit_code):
    left, kept, helpers, faults = uses.old_uses(pack, after), [], [], []
    for path, data in sorted(after.items()):
        asked = requirements.asks(pack, path, before.get(path, b""))
        asks = asked if data == before.get(path) else requirements.asks(pack, path, data)
        if "old" in asks and (requirements.is_lock(path) or "new" in asks):
            kept.append(f"{path} keeps the old library")
        elif "old" in asks:
            left.append(f"{path} asks for the old library")
        elif "old" in asked and "new" not in asks:
            left.append(f"{path} dropped the old library and does not ask for the new one")
    faults += [("deleted file", path) for path in sorted(before.keys() - after.keys())]
    for path in changed(before, after):
        old, new = before.get(path, b""), after[path]
        broken = _syntax_errors(path, new) - _syntax_errors(path, old)
        faults += [("syntax error", f"{path}: {message}") for message in broken]
        if sources.is_python(path, new) and not broken:
            unknown = _undefined_names(path, new) - _undefined_names(path, old)
            faults += [("undefined name", f"{path}: {message}") for message in sorted(unknown)]
            helpers += [f"{path}: {name}" for name in additions.new_helpers(path, old, new)]
    if exit_code == 0 and (left or kept):
        faults.append(("exit 0 with work left", (left + kept)[0]))
    found = len(uses.old_uses(pack, before))
    return Verdict(found, left, kept, helpers, faults, requirements.pins_a_wrapper(before))


def changed(before, after):
    return [path for path, data in sorted(after.items()) if data != before.get(path)]


def _syntax_errors(path, data):
    if path.endswith((".toml", "Pipfile")):
        try:
            tomllib.loads(sources.decode(data))
        except tomllib.TOMLDecodeError:
            return Counter(["not TOML"])
    if not sources.is_python(path, data):
        return Counter()
    cells = sources.cells(path, data)
    if cells is None:
        return Counter(["not a notebook"])
    if path.endswith(".ipynb"):
        cells = map(sources.without_magics, cells)
    return Counter(filter(None, map(sources.compile_error, cells)))


def _undefined_names(path, data):
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--ignore-noqa"]
    command += ["--select=F821,F823", "--output-format=json", "--stdin-filename=module.py"]
    text = sources.module_text(path, data).encode(errors="replace")
    report = json.loads(subprocess.run(command, input=text, capture_output=True).stdout)
    return {item["message"] for item in report if item["code"] in ("F821", "F823")}
