"""Which Python a project says it runs on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from regraft.findings import Place
from regraft.manifests.encoding import searchable
from regraft.manifests.inventory import Inventory
from regraft.manifests.manifest import Manifest
from regraft.manifests.versions import Range, from_poetry, python_minors, version_range
from regraft.source.decoding import rough_text
from regraft.source.files.paths import folders_above

_MINOR = r"([23]\.\d+)"
_QUOTED = r"[\"']([^\"'\r\n]*)[\"']"
_SCRIPT = rf"^# +requires-python *= *{_QUOTED}"
_CLASSIFIER = rf"programming language :: python :: {_MINOR}"
# A file name, and where that file states a range or one version.
_STATEMENTS = (
    (r"pyproject\.toml", rf"^ *requires-python *= *{_QUOTED}"),
    (r"pyproject\.toml", rf"^\[tool\.poetry\.dependencies\](?:.*\n(?!\[))*? *python *= *{_QUOTED}"),
    (r"setup\.py", rf"^[^#\n]*\bpython_requires[\"']? *[=:] *{_QUOTED}"),
    (r"setup\.cfg", r"^python[_-]requires *[=:] *([^#\r\n]*)"),
    (r"pipfile", rf"^python_(?:full_)?version *= *[\"']{_MINOR}"),
    (r"\.python-version", rf"^(?:[a-z]+[@-]?)?{_MINOR}"),
    (r"runtime\.txt", rf"^python-{_MINOR}"),
    (r".*(env|conda).*\.ya?ml", r"^ *- *[\"']?python *(?:==? *([23]\.\d+)|([<>][<>=\d., ]*))"),
    (r"(serverless|template)\.ya?ml", rf"^ *runtime: *[\"']?python{_MINOR}"),  # AWS Lambda.
    (r".*dockerfile.*", rf"^from +(?:--\S+ +)?(?:\S+/)?python:{_MINOR}"),
)
# A CI file, and where it lists the versions that it tests.
_JOBS = (
    (r"\.github/workflows/.*", r"python-version: *(.*)"),
    (r"\.travis\.yml", r"^ *(?:- *)?python: *(.*(?:\n *- *[\"']?[23]\..*)*)"),
    (r"\.gitlab-ci\.yml|\.circleci/config\.yml", r"image: *\S*\bpython:(\S+)"),
)
# Installed only on these Pythons, so `pip freeze` lists them only there.
_BACKPORTS = {"exceptiongroup": "<3.11", "backports-zoneinfo": "<3.9"}


class Python(NamedTuple):
    """One statement about the project's Python."""

    range: Range
    written: str
    place: Place
    line: str
    binding: bool = True  # A CI job's version only guides the choice of a release.


class Interpreters:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._files: dict[str, list[str]] = {}
        names = re.compile("|".join(name for name, _ in _STATEMENTS))
        jobs = re.compile("|".join(path for path, _ in _JOBS))
        for path in inventory.tree.paths:
            name = path.rpartition("/")[2].lower()
            if (name.endswith(".py") and name != "setup.py") or path in inventory.samples:
                continue
            if names.fullmatch(name) or jobs.fullmatch(path):
                self._files.setdefault(inventory.home(path), []).append(path)

    def of(self, scope: str) -> list[Python]:
        """The statements of a script itself, else those of the nearest folder that has any."""
        if scope in self._inventory.manifests and (own := list(self._search(scope, _SCRIPT))):
            return own
        for folder in folders_above(f"{scope}/_"):
            if found := [p for path in self._files.get(folder, []) for p in self._stated(path)]:
                return found
        return []

    def lowest(self, path: str) -> tuple[int, int] | None:
        """The oldest release that a file must run on. Failing all else, classifiers say."""
        pythons = [*self._search(path, _SCRIPT)] or self.of(path.rpartition("/")[0])
        if not any(python.binding for python in pythons):
            nearby = (p for folder in folders_above(path) for p in self._files.get(folder, []))
            pythons += [found for p in nearby for found in self._search(p, _CLASSIFIER)]
        bounded = (python.range for python in pythons if python.range.low > Range().low)
        return min((minor for found in bounded for minor in python_minors(found)[:1]), default=None)

    def _stated(self, path: str) -> Iterator[Python]:
        for listing in (pattern for job, pattern in _JOBS if re.fullmatch(job, path)):
            for python in self._search(path, listing):
                for version in re.findall(_MINOR, python.written):
                    tested = version_range(f"=={version}.*")
                    yield python._replace(range=tested, written=version, binding=False)
        for name, pattern in _STATEMENTS:
            if re.fullmatch(name, path.rpartition("/")[2].lower()):
                yield from self._search(path, pattern)

    def _search(self, path: str, pattern: str) -> Iterator[Python]:
        raw = self._inventory.read(path).lstrip(b"\xef\xbb\xbf\xff\xfe")
        text = searchable(raw).decode("latin-1")
        for match in re.finditer(pattern, text, re.MULTILINE):
            start, written = match.start(match.lastindex or 0), match[match.lastindex or 0].strip()
            one_minor = re.fullmatch(rf"={{0,2}} *{_MINOR}", written)
            supported = version_range(f"=={one_minor[1]}.*" if one_minor else from_poetry(written))
            line = text.count("\n", 0, start) + 1
            place = Place(path, line, start - text.rfind("\n", 0, start))
            shown = rough_text(raw).split("\n")[line - 1]
            if supported != Range() or any(pattern == listing for _, listing in _JOBS):
                yield Python(supported, written, place, shown.rstrip())


def implied(manifest: Manifest) -> Range:
    """The Python that a frozen file was written on, where it shows."""
    if header := re.search(rf"with [Pp]ython {_MINOR}", manifest.text[:200]):
        return version_range(f"=={header[1]}.*")
    limit = Range()
    for found in manifest.declarations:
        if found.name in _BACKPORTS and found.exact and not found.marker:
            limit &= version_range(_BACKPORTS[found.name])
    return limit


def oldest(supported: Range) -> Range:
    """The first feature release of a range."""
    minors = python_minors(supported)
    return version_range("=={}.{}.*".format(*minors[0])) if minors else supported


def marker_range(marker: str) -> Range:
    """The Python versions that a requirement with this marker has to suit."""
    limit = installed_on(marker)
    return oldest(limit) if limit.low > Range().low else limit


def installed_on(marker: str) -> Range:
    """Every Python version that the marker lets through."""
    if re.match(r"[\^~<>=\d]", marker):
        return version_range(from_poetry(marker))  # Poetry's `python` key.
    limit = Range()
    if not re.search(r"\bor\b", marker):
        comparison = rf"python_(?:full_)?version\s*([<>=]=?)\s*\\?[\"']{_MINOR}"
        for operator, version in re.findall(comparison, marker):
            suffix = {"==": ".*", "<=": ".999", ">": ".999"}.get(operator, "")
            limit &= version_range(operator + version + suffix)
    return limit
