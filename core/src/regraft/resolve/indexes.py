"""Where a project takes its packages from, as settings for uv.

A project's configuration is untrusted. Only settings that choose among releases are passed on,
never one that runs a program, builds a package or writes somewhere.
"""

from __future__ import annotations

import configparser
import os
import re
import sys
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from regraft.manifests.declaration import blanked
from regraft.manifests.manifest import Manifest
from regraft.resolve.errors import CannotResolve
from regraft.source.files.paths import folders_above
from regraft.source.files.tree import Tree

Table = dict[str, Any]

INDEX_KEYS = (
    *("index", "index-url", "extra-index-url", "find-links", "no-index", "index-strategy"),
    *("allow-insecure-host", "native-tls", "prerelease", "dependency-metadata"),
    *("exclude-newer", "exclude-newer-package"),
)
_OPTION = re.compile(
    r"(?<!\S)(-[if]|--(?:(?:extra-)?index-url|find-links|trusted-host|exclude-newer))"
    r"(?:[ \t]*=[ \t]*|[ \t]+)[\"']?([^\s\"']+)"
)
_KEYS = {"-i": "index-url", "-f": "find-links", "--trusted-host": "allow-insecure-host"}
_VARIABLE = r"\$\{?(\w+)\}?"


def read_toml(tree: Tree, path: str) -> Table:
    try:
        return tomllib.loads((tree.read(path) or b"").decode("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise CannotResolve(f"{path} is not valid TOML: {error}") from error


def table(document: Mapping[str, Any], *keys: str) -> Table:
    """The table under these keys. Whatever else stands there counts as an empty one."""
    found: Any = document
    for key in keys:
        found = found.get(key) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}


def index_settings(
    root: Path, tree: Tree, manifests: Iterable[Manifest], *, trusted: bool
) -> Table:
    """A `[tool.uv]` table. With `trusted`, an address may name environment variables."""
    settings: Table = {}
    for manifest in manifests:
        for folder, found in _sources(tree, manifest):
            for key, value in _located(found, root / folder, trusted).items():
                known = settings.setdefault(key, value)
                if isinstance(known, list) and isinstance(value, list):
                    known += [item for item in value if item not in known]
    if not any(index.get("default") for index in entries(settings.get("index"))):
        settings = _pips_own() | settings
    extras = settings.get("extra-index-url")
    if isinstance(extras, list) and not settings.keys() & {"index", "index-strategy"}:
        # pip pools the files of all its indexes. uv takes a release's files from the first one
        # that has it, and asks the extra ones first, which often have wheels for one Python only.
        settings["extra-index-url"] = [main_index(settings), *extras]
        settings["index-strategy"] = "unsafe-best-match"
    return settings


def main_index(settings: Table) -> str:
    """The address of the index that takes the place of PyPI, in uv's order of precedence."""
    given = os.environ.get("UV_DEFAULT_INDEX") or os.environ.get("UV_INDEX_URL")
    if given:
        return re.sub(r"^[\w.-]+=", "", given)
    for source in (settings, *uvs_own()):
        defaults = (
            index.get("url") for index in entries(source.get("index")) if index.get("default")
        )
        if address := next(defaults, source.get("index-url")):
            return str(address)
    return "https://pypi.org/simple"


def uvs_own() -> Iterator[Table]:
    """The user's and the system's settings for uv."""
    user = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    system = os.environ.get("XDG_CONFIG_DIRS", "/etc/xdg").split(os.pathsep)
    usual = [Path(folder, "uv/uv.toml") for folder in (user, *system, "/etc")]
    given = os.environ.get("UV_CONFIG_FILE")
    for path in filter(Path.is_file, [Path(given)] if given else usual):
        try:
            own = tomllib.loads(path.read_text("utf-8-sig"))
        except (OSError, ValueError) as error:
            raise CannotResolve(f"{path} cannot be read: {error}") from error
        yield own | table(own, "pip")


def expanded(address: str, *, trusted: bool) -> str:
    """A project could have any secret of the user's sent to its own server, so this takes trust."""
    if (variable := re.search(_VARIABLE, address)) and not trusted:
        raise CannotResolve(
            f"the project's index address takes the environment variable {variable[1]}, "
            "which needs --trust-repo-config"
        )
    return os.path.expandvars(address)


def _sources(tree: Tree, manifest: Manifest) -> Iterator[tuple[str, Table]]:
    """Each set of settings that applies to a manifest, and the folder that its paths start at."""
    if manifest.kind == "pipfile":
        yield manifest.folder, _listed(read_toml(tree, manifest.path).get("source"), first=True)
    elif manifest.name == "pyproject.toml":
        tools = table(read_toml(tree, manifest.path), "tool")
        yield manifest.folder, _poetry(table(tools, "poetry"))
        yield manifest.folder, _listed(table(tools, "pdm").get("source"))
        if cutoff := table(tools, "pdm", "resolution").get("exclude-newer"):
            yield manifest.folder, {"exclude-newer": cutoff}
        sources = table(tools, "uv", "sources").items()
        pinned = {name: source for name, source in sources if _names_index(source)}
        yield manifest.folder, {"sources": pinned} if pinned else {}
    elif manifest.kind != "lock":
        yield manifest.folder, _pip_options(manifest)
    for folder in folders_above(manifest.path):
        own = read_toml(tree, f"{folder}/uv.toml".lstrip("/"))
        own = own or table(read_toml(tree, f"{folder}/pyproject.toml".lstrip("/")), "tool", "uv")
        own |= table(own, "pip")
        yield folder, {key: own[key] for key in INDEX_KEYS if key in own}


def _names_index(source: object) -> bool:
    choices = source if isinstance(source, list) else [source]
    return all(
        isinstance(c, dict) and {"index"} <= c.keys() <= {"index", "marker"} for c in choices
    )


def _pip_options(manifest: Manifest) -> Table:
    settings: Table = {}
    code = blanked(manifest.text, r"(?<!\S)#[^\r\n]*")
    if manifest.kind != "requirements":  # Other commands have a `-i` and a `-f` too.
        lines = re.sub(r"\\\r?\n", " ", code).splitlines()
        code = "\n".join(line for line in lines if re.search(r"pip.* install|^[\s-]*--", line))
    for option, value in _OPTION.findall(f"{code}\n{manifest.generated_by}"):
        key = _KEYS.get(option, option[2:])
        if manifest.kind != "requirements" and option in ("-i", "-f") and "://" not in value:
            continue
        if key in ("index-url", "exclude-newer"):
            settings[key] = value
        else:
            settings.setdefault(key, []).append(value)
    if manifest.kind == "requirements":
        if re.search(r"(?m)^--no-index\b", code):
            settings["no-index"] = True
        if re.search(r"(?m)^--pre\b", code):
            settings["prerelease"] = "allow"
    return settings


def entries(sources: object) -> list[Table]:
    listed = sources if isinstance(sources, list) else []
    return [source for source in listed if isinstance(source, dict)]


def _listed(sources: object, *, first: bool = False) -> Table:
    """Pipenv's first source, and PDM's source called `pypi`, take the place of PyPI."""
    settings: Table = {}
    for number, source in enumerate(s for s in entries(sources) if "url" in s):
        url = str(source["url"])
        if source.get("type") == "find_links":
            settings.setdefault("find-links", []).append(url)
        elif (number == 0) if first else (source.get("name") == "pypi"):
            if not re.match(r"https://pypi\.(python\.)?org/", url):  # A user's mirror may serve.
                settings["index-url"] = url
        else:
            settings.setdefault("extra-index-url", []).append(url)
    return settings


def _poetry(poetry: Table) -> Table:
    """A primary source turns PyPI off, unless PyPI is listed too."""
    sources = entries(poetry.get("source"))
    urls = [str(source["url"]) for source in sources if "url" in source]
    primary = [s for s in sources if s.get("priority", "primary") in ("primary", "default")]
    settings: Table = {}
    if len(urls) == len(sources) and (first := next((s for s in primary), None)):
        settings["index-url"] = urls.pop(urls.index(str(first["url"])))
    return settings | ({"extra-index-url": urls} if urls else {})


def _located(settings: Table, folder: Path, trusted: bool) -> Table:
    """The same settings with whole addresses, since uv is run in another folder."""

    def locate(value: Any) -> Any:
        if isinstance(value, list):
            return [locate(item) for item in value]
        if isinstance(value, dict):
            return value | ({"url": locate(value["url"])} if "url" in value else {})
        address = expanded(str(value), trusted=trusted)
        return address if "://" in address else str(folder / address)

    addresses = ("index", "index-url", "extra-index-url", "find-links")
    return {key: locate(value) if key in addresses else value for key, value in settings.items()}


def _pips_own() -> Table:
    """The user's indexes for pip, which uv would not look at. Its own variables come first."""
    if {"UV_INDEX_URL", "UV_DEFAULT_INDEX"} & os.environ.keys():
        return {}
    home, name = Path.home(), "pip.ini" if sys.platform == "win32" else "pip.conf"
    user = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME") or home / ".config"
    folders = [
        Path("/etc"),
        home / ".pip",
        home / "Library/Application Support/pip",
        Path(user, "pip"),
    ]
    given = os.environ.get("PIP_CONFIG_FILE", "")
    files = configparser.RawConfigParser()
    try:
        files.read([] if given == os.devnull else [*(Path(f, name) for f in folders), given])
    except (configparser.Error, UnicodeDecodeError) as error:
        raise CannotResolve(
            f"pip's configuration cannot be read ({type(error).__name__})"
        ) from None

    def value(key: str) -> str:
        variable = os.environ.get("PIP_" + key.upper().replace("-", "_"))
        return variable or files.get("global", key, fallback="")

    found = {"index-url": value("index-url"), "extra-index-url": value("extra-index-url").split()}
    return {key: address for key, address in found.items() if address}
