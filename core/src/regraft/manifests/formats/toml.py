"""Requirements in TOML: `pyproject.toml` with its tools' tables, Pipfile, script headers."""

from __future__ import annotations

import re

from regraft.manifests.declaration import (
    Contents,
    Declaration,
    Role,
    Style,
    normalise,
    read_requirement,
)
from regraft.manifests.formats.commands import read_commands
from regraft.manifests.formats.toml_spans import TomlValue, entries
from regraft.manifests.versions import from_poetry

# Paths are matched with `/` between their keys.
_MAIN_LISTS = r"(project/)?dependencies|tool/flit/metadata/requires|packages"
_OPTIONAL_LISTS = (
    r"(project/optional-dependencies|dependency-groups|tool/pdm/dev-dependencies)/[^/]+"
    r"|tool/flit/metadata/requires-extra/[^/]+|build-system/requires"
    r"|tool/(uv|rye)/dev-dependencies|(tool/hatch/)?envs/[^/]+/(extra-)?dependencies"
    r"|(tool/tox/)?env[^/]*(/[^/]+)?/deps|tool/briefcase/.+/(test_)?requires"
)
_CONSTRAINT_LISTS = r"tool/uv/(constraint|override)-dependencies"
_TABLES: tuple[tuple[str, Style, Role], ...] = (
    (r"tool/poetry/(dev-|group/[^/]+/)?dependencies", "poetry", "install"),
    (r"(dev-)?packages", "table", "install"),
    (r"(tool/pixi/)?(feature/[^/]+/)?(pypi-)?dependencies", "table", "install"),
    (r"tool/pdm/resolution/overrides", "poetry", "constraint"),
    (r"tool/uv/sources", "table", "lookup"),
)
_MAIN_TABLES = r"tool/poetry/dependencies|packages|(tool/pixi/)?(pypi-)?dependencies"
_SOURCES = {"git", "url", "path", "file", "workspace"}


def read_toml(text: str, *, pipfile: bool = False) -> Contents:
    declarations: list[Declaration] = []
    includes: list[str] = []
    tables: dict[tuple[tuple[str, ...], Style, Role], list[TomlValue]] = {}
    for entry in entries(text):
        where = "/".join(entry.path)
        if entry.string_at and entry.key_at is None and (found := _element(text, entry, where)):
            declarations.append(found)
        elif entry.string_at and re.fullmatch(r"tool/setuptools/dynamic/.*dependencies.*", where):
            includes.append(text[slice(*entry.string_at)])
        elif table := _table_of(entry.path, pipfile):
            tables.setdefault(table, []).append(entry)
        elif entry.string_at and where.startswith(("tool/", "scripts/", "phases/", "build/")):
            declarations += read_commands(text, *entry.string_at, embedded=True).declarations
    declarations += [_keyed(text, *table, parts) for table, parts in tables.items()]
    return Contents(declarations, tuple(includes))


def read_script_header(text: str) -> list[Declaration]:
    """The dependencies of a PEP 723 block, read in place with its margin blanked."""
    block = re.search(r"(?m)^# /// script[ \t]*\r?\n((?:#(?: .*|\r)?\n)+?)# ///[ \t]*\r?$", text)
    if block is None:
        return []
    toml = " " * (block.start(1) - 1) + "\n" + re.sub(r"(?m)^#", " ", block[1])
    return [found._replace(section="script") for found in read_toml(toml).declarations]


def _element(text: str, entry: TomlValue, where: str) -> Declaration | None:
    role: Role = "install"
    main = re.fullmatch(_MAIN_LISTS, where)
    if re.fullmatch(_CONSTRAINT_LISTS, where):
        role = "constraint"
    elif re.fullmatch(r"tool/poetry/extras/[^/]+", where):
        role = "reference"
    elif not main and not re.fullmatch(_OPTIONAL_LISTS, where):
        return None
    found = read_requirement(text, *entry.string_at or entry.value_at)
    return found and found._replace(
        item=entry.value_at,
        separator=",",
        style="name" if role == "reference" else "pep508",
        role=role,
        section="" if main else where,
        optional=not main,
    )


def _table_of(path: tuple[str, ...], pipfile: bool) -> tuple[tuple[str, ...], Style, Role] | None:
    """The path of the dependency that `path` belongs to, if it lies in a table of them."""
    if pipfile:  # Any table but these is a category of packages.
        listed = len(path) > 1 and path[0] not in ("source", "requires", "scripts", "pipenv")
        return (path[:2], "table", "install") if listed else None
    for length in range(1, min(len(path), 6)):
        table = "/".join(path[:length])
        for pattern, style, role in _TABLES:
            if re.fullmatch(pattern, table):
                return path[: length + 1], style, role
    return None


def _keyed(
    text: str, path: tuple[str, ...], style: Style, role: Role, parts: list[TomlValue]
) -> Declaration:
    """`name = "1.0"`, `name = {version = "1.0"}`, or a `[table.name]` of its own."""
    first = parts[0]
    fields = {part.path[len(path)]: part for part in reversed(parts) if part.path != path}
    own_key = first.key_at if first.path == path else None
    item, name_at, obstacle = (first.start, first.value_at[1]), own_key, ""
    if name_at is None:
        name_at = (start := text.rfind(path[-1], 0, first.value_at[0])), start + len(path[-1])
        line = text.rfind("\n", 0, start) + 1
        item = (line, max(part.value_at[1] for part in parts))
        if not text[line:].lstrip().startswith("["):
            obstacle = "it is written with dotted keys"
    if own_key and text[first.value_at[0]] == "[":
        obstacle = "it has several constraints"
    if _SOURCES & fields.keys() or role == "lookup":
        obstacle = "it is installed from a source of its own"

    def value(field: str) -> str:
        part = fields.get(field)
        return text[slice(*part.string_at or part.value_at)] if part else ""

    version_at = fields["version"].string_at if "version" in fields else own_key and first.string_at
    written = text[slice(*version_at)] if version_at else ""
    table = "/".join(path[:-1])
    main = bool(re.fullmatch(_MAIN_TABLES, table)) and value("optional") != "true"
    return Declaration(
        name=normalise(path[-1]),
        name_at=name_at,
        item=item,
        specifier=from_poetry(written),
        version_at=version_at,
        extras=tuple(re.findall(r"[\w.-]+", value("extras"))),
        extras_at=fields["extras"].value_at if "extras" in fields else None,
        marker=value("markers") or value("python") or value("platform") or value("sys_platform"),
        separator="" if obstacle else "," if first.inline else "\n",
        style=style,
        role=role,
        section=table,
        optional=not main,
        obstacle=obstacle,
    )
