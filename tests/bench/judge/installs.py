"""On which Pythons a manifest resolves. Shares no code with regraft's own reading of manifests."""

import ast
import functools
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from uv import find_uv_bin

PYTHONS = [f"3.{minor}" for minor in range(8, 15)]
MANIFEST = r"(?i)(.*req.*\.(txt|in)|pyproject\.toml|pipfile|setup\.py)"
RANGES = r"""(?m)(?:requires-python|python_requires|^python) *= *["']?([<>=~^\d][^"'\n]*)"""
VERSIONS = {
    r"(?i).*dockerfile.*": r"(?im)^from +(?:--\S+ +)?(?:\S+/)?python:(3\.\d+)",
    r"\.python-version|runtime\.txt": r"(3\.\d+)",
    r"Pipfile": r"python_(?:full_)?version *= *\"(3\.\d+)",
    r".*\.ya?ml": r"python(?:-version: *|=)(.*)",
}


def text_of(path):
    raw = path.read_bytes()
    return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")


def requirements(path, seen=()):
    """The lines that ask an index for something. Paths and URLs would have to be built."""
    text, lines = text_of(path), []
    if path.name == "setup.py":
        found = (
            n for n in ast.walk(ast.parse(text)) if getattr(n, "arg", "") == "install_requires"
        )
        lines = [getattr(e, "value", "") for node in found for e in getattr(node.value, "elts", [])]
    elif path.name in ("pyproject.toml", "Pipfile"):
        document = tomllib.loads(text)
        lines = list(document.get("project", {}).get("dependencies", []))
        poetry = document.get("tool", {}).get("poetry", {}).get("dependencies", {})
        for name, given in (document.get("packages") or poetry).items():
            version = given.get("version") if isinstance(given, dict) else given
            if name != "python" and isinstance(version, str):
                lines.append(name + specifier(version))
    else:
        for line in re.sub(r"\\\r?\n", " ", text).splitlines():
            line = re.split(r"(?:^|\s)(?:#|--hash)", line)[0].strip()
            included = path.parent / line[2:].strip()
            if line.startswith("-r") and included.is_file() and included not in seen:
                lines += requirements(included, (*seen, path))
            lines.append(line)
    return sorted({line for line in lines if isinstance(line, str) and _from_index(line)})


def specifier(constraint):
    """Poetry's and Pipenv's forms, in PEP 440."""
    constraint = constraint.replace(" ", "")
    if found := re.fullmatch(r"([~^])(\d[\d.]*)(.*)", constraint):
        numbers = [int(part) for part in found[2].strip(".").split(".")]
        nonzero = next((i for i, number in enumerate(numbers) if number), len(numbers) - 1)
        place = nonzero if found[1] == "^" else min(1, len(numbers) - 1)
        end = ".".join(map(str, [*numbers[:place], numbers[place] + 1]))
        return f">={found[2]}{found[3]},<{end}"
    return "" if constraint == "*" else "==" * constraint[:1].isdigit() + constraint


def declared(root, manifest):
    """The Pythons that the nearest folder with any statement names; else all of them."""
    for folder in [manifest.parent, *manifest.parent.parents]:
        stated = set()
        beside = [*folder.iterdir(), *folder.glob(".github/workflows/*"), *folder.glob("docker/*")]
        for path in filter(Path.is_file, beside):
            if path.name in ("pyproject.toml", "setup.py", "setup.cfg"):
                for written in re.findall(RANGES, text_of(path)):
                    stated |= _admitted(written)
            for name, pattern in VERSIONS.items():
                if re.fullmatch(name, path.name):
                    stated |= set(re.findall(r"3\.\d+", str(re.findall(pattern, text_of(path)))))
        if stated or folder == root:
            return [python for python in PYTHONS if python in stated] or PYTHONS
    raise ValueError(f"{manifest} is not in {root}")


def resolving(lines, pythons, skipped=()):
    return [python for python in pythons if not _compile(tuple(lines), python, tuple(skipped))[0]]


def before(lines, pythons, library):
    """The Pythons on which the lines resolve, and what had to be skipped for want of any wheel."""
    skipped = []
    while not (found := resolving(lines, pythons, skipped)):
        said = (_compile(tuple(lines), python, tuple(skipped))[0] for python in pythons)
        names = [n for text in said for n in re.findall(r"Wheels are \w+ for `([^`]+)`", text)[:1]]
        if not (names := [name for name in names if name not in skipped]):
            break
        skipped.append(max(names, key=names.count))
    # Python 3.8 gets google-generativeai 0.1.0rc1, which has none of the API that projects call.
    preview = rf"(?im)^{library}==[\d.]+(a|b|rc)"
    pins = {python: _compile(tuple(lines), python, tuple(skipped))[1] for python in found}
    return [python for python in found if not re.search(preview, pins[python])] or found, skipped


@functools.cache
def _compile(lines, python, skipped):
    """uv's complaint, if it has one, and its pins."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "wanted.in").write_text("\n".join(lines), "utf-8")
        Path(scratch, "skipped.txt").write_text("\n".join(skipped))
        command = [find_uv_bin(), "pip", "compile", "wanted.in", "--no-build"]
        command += ["--excludes", "skipped.txt", "--python", sys.executable]
        command += ["--python-version", f"{python}.99"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
    return done.stderr if done.returncode else "", done.stdout


def _from_index(line):
    try:
        return not Requirement(line).url
    except InvalidRequirement:
        return False


def _admitted(written):
    try:
        admits = SpecifierSet(specifier(written.strip()))
    except InvalidSpecifier:
        return set()
    exact = re.findall(r"^=*(3\.\d+)", written)
    return {p for p in PYTHONS if f"{p}.0" in admits or f"{p}.99" in admits or p in exact}
