"""What a project's manifests, lock files and pip commands ask for."""

import re
from pathlib import PurePosixPath

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from . import sources

OLD = {"gemini": r"google[-_.]generativeai", "openai": "openai", "pypdf": "pypdf2"}
NEW = {"gemini": r"google[-_.]genai", "openai": "openai", "pypdf": "pypdf"}
MANIFEST = re.compile(
    r"(.*(requir|reqs|constraints|dependenc).*\.(txt|in|pip)|pyproject\.toml|setup\.(py|cfg)"
    r"|pipfile|tox\.ini|(.*env|conda).*\.ya?ml)",
    re.I,
)
INSTALL = re.compile(r"""\b(pip3?|conda)\b["', ]+(-\S+ +)*install\b(.*)""")
WRAPPER = re.compile(r"(?im)^\W*(langchain|llama[-_]index|gpt[-_]index)\b[\w-]*\W*[=<~^]")
# The openai releases that tell whether a range admits the new API.
NEW_OPENAI = [f"{major}.{minor}.{patch}" for major in "123" for minor, patch in ("00", (999, 0))]


def is_lock(path):
    return path.endswith(".lock") or PurePosixPath(path).name.startswith("pylock.")


def is_manifest(path):
    parts = PurePosixPath(path).parts
    listed = parts[-2:-1] == ("requirements",) and path.endswith((".txt", ".in"))
    return listed or bool(MANIFEST.fullmatch(parts[-1]))


def asks(pack, path, data):
    """Which of "old" and "new" one file asks for."""
    text = _declarations(path, data)
    if pack != "openai":
        names = {"old": OLD[pack], "new": NEW[pack]}
        return {side for side, name in names.items() if _ranges(name, path, text)}
    return {"new" if _admits_new_openai(spec) else "old" for spec in _ranges("openai", path, text)}


def pins_a_wrapper(files):
    return any(WRAPPER.search(sources.decode(files[p])) for p in files if is_manifest(p))


def _declarations(path, data):
    if is_lock(path):
        return sources.decode(data)
    if is_manifest(path):
        text = re.sub(r"(?m)(^|\s)#.*", "", sources.decode(data))
        prose = r"(?ms)^\s*(keywords\s*=\s*\[.*?\]|(name|description|keywords)\s*[=:][^\n]*)"
        return re.sub(prose, "", text)
    if b"install" not in data or path.endswith(".txt"):
        return ""
    text = "\n".join(sources.cells(path, data) or [])
    lines = re.sub(r"(?m)(^|\s)#.*", "", text).replace("\\\n", " ").split("\n")
    if sources.is_python(path, data):  # Only commands that run, not advice in a message.
        runs = re.compile(r"^\s*([!%] *)?(python3? -m )?pip|subprocess|system\(|check_call|run\(")
        lines = filter(runs.search, lines)
    return "\n".join(found[3] for line in lines if (found := INSTALL.search(line)))


def _ranges(name, path, text):
    """The version range, possibly empty, of each declaration of a distribution."""
    if is_lock(path):
        locked = rf'(?is)name = "{name}"\nversion = "([^"]+)|"{name}": \{{.*?"version": "==([^"]+)'
        return [f"=={toml or json}" for toml, json in re.findall(locked, text)]
    table = r"""["']?[ ]*=[ ]*(?:\{[^}\n]*version[ ]*=[ ]*)?["']([^"']*)"""
    inline = r"(?:\[[^\]]*\])?[ ]*\(?((?:[<>=!~]=?=?[ ]*\d[\w.*]*[ ]*,?[ ]*)*)"
    pattern = rf"(?i)(?<![\w./-]){name}(?![\w./-])(?:{table}|{inline})"
    return [first or second for first, second in re.findall(pattern, text)]


def _admits_new_openai(spec):
    spec = spec.strip(" ,")
    if bare := re.fullmatch(r"(?:\^|~=?|={1,3})? *(\d+)[\w.*]*", spec):
        return int(bare[1]) >= 1
    try:
        allowed = SpecifierSet("" if spec == "*" else spec)
    except InvalidSpecifier:
        return not re.match(r"\W*0\.", spec)
    named = [clause.version.removesuffix(".*") for clause in allowed]
    return any(version[0] != "0" and version in allowed for version in NEW_OPENAI + named)
