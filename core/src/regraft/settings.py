"""Read the project's settings and the user's own, and keep apart what only the user may decide."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from regraft.settings_schema import (
        Count,
        FileSize,
        LineLength,
        Seconds,
        Text,
        Url,
        VariableName,
    )

_MAX_SETTINGS_BYTES = 2_000_000
_FORMATTER_KEYS = ("line-length", "line_length")
_FORMATTERS = (("black",), ("ruff", "format"))
FORMATTERS_LINE_LENGTH = 88


class SettingsError(Exception):
    """Settings that cannot be used. The message names the file and the key."""


# Each key of a settings file is declared below, once. `settings_schema` makes its checks and the
# published schema from these classes, and is loaded only when there is a file to check.


class VerifySettings(NamedTuple):
    commands: tuple[Text, ...] = ()
    timeout: Seconds | None = None  # For each command.


class TriageSettings(NamedTuple):
    threshold: Count = 50


class ModelSettings(NamedTuple):
    endpoint: Url | None = None
    api_key_env: VariableName | None = None  # The variable that holds the key, never the key.
    timeout: Seconds = 60.0


@dataclass(frozen=True)
class PlanSettings:
    """The keys outside those tables. They are the ones that shape a plan."""

    exclude: tuple[Text, ...] = ()
    max_file_bytes: FileSize = 10 * 1024 * 1024
    line_length: LineLength | None = None
    packs: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


TABLES = {"verify": VerifySettings, "triage": TriageSettings, "model": ModelSettings}


class RuleChoice(NamedTuple):
    """What `--only` and `--skip` say. A name is `RULE`, or `PACK/RULE` for one pack's."""

    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()

    def allow(self, pack: str, rule: str | None) -> bool:
        names = {rule, f"{pack}/{rule}"}
        return names.isdisjoint(self.skip) and not (self.only and names.isdisjoint(self.only))

    def flags(self) -> list[str]:
        return [f"--{flag}={name}" for flag, names in self._asdict().items() for name in names]


@dataclass(frozen=True)
class Settings(PlanSettings):
    user_verify: VerifySettings = VerifySettings()  # noqa: RUF009
    project_verify: VerifySettings = VerifySettings()  # noqa: RUF009  Runs only on the user's word.
    triage: TriageSettings = TriageSettings()  # noqa: RUF009
    model: ModelSettings = ModelSettings()  # noqa: RUF009  Never from the project.
    rules: RuleChoice = RuleChoice()  # noqa: RUF009  Only from flags.
    project_file: str | None = None  # Relative to the root.
    project_hash: str | None = None  # SHA-256 of the project's table, whatever its layout.
    project_trusted: bool = False  # The user vouched for the table with this very hash.
    # Each pack table that was read: its file, its dotted key, the pack and its options.
    pack_tables: tuple[tuple[str, str, str, Mapping[str, object]], ...] = ()


# How the MCP server tells a child which project settings it trusts. Not for users.
TRUSTED_HASH = "_REGRAFT_TRUSTED_SETTINGS"


def user_settings_path() -> Path:
    """`regraft/config.toml` under the platform's configuration folder."""
    from platformdirs import user_config_path

    return user_config_path("regraft", appauthor=False, roaming=True) / "config.toml"


def load_settings(root: Path, user_path: Path | None = None) -> Settings:
    """The user's settings overlaid with the project's. Raises `SettingsError`."""
    user_path = user_path or user_settings_path()
    user = _validated(_toml(user_path, str(user_path)), str(user_path), "", trusted=True)
    pyproject = _pyproject(root)
    name, prefix, table = _project_table(root, pyproject)
    project = _validated(table, name, prefix, trusted=False)

    tables = tuple(
        (file, f"{start}packs.{pack}", pack, options)
        for file, start, given in ((str(user_path), "", user), (name, prefix, project))
        for pack, options in given.get("packs", {}).items()
    )
    packs: dict[str, dict[str, object]] = {}
    for _, _, pack, options in tables:
        packs.setdefault(pack, {}).update(options)
    merged = user | project
    return Settings(
        # The last pattern that fits decides, so a project cannot take back the user's.
        exclude=(*project.get("exclude", ()), *user.get("exclude", ())),
        max_file_bytes=merged.get("max_file_bytes", Settings.max_file_bytes),
        line_length=project.get("line_length")
        or _formatter_line_length(root, pyproject)
        or user.get("line_length"),
        packs=packs,
        user_verify=_verify(user),
        project_verify=_verify(project),
        triage=TriageSettings(**user.get("triage", {}) | project.get("triage", {})),
        model=ModelSettings(**user.get("model", {})),
        project_file=name if project else None,
        project_hash=_digest(project) if project else None,
        pack_tables=tables,
    )


def check_pack_options(
    settings: Settings, defaults: Mapping[str, Mapping[str, object]], broken: Iterable[str] = ()
) -> None:
    """Raise `SettingsError` unless each option is one of its pack's, with its default's type."""
    unchecked = set(broken)
    for file, key, pack, options in settings.pack_tables:
        if pack in unchecked:
            continue
        if pack not in defaults:
            raise SettingsError(f"{file}: {key}: no such pack is installed{hint(pack, defaults)}")
        for name, value in options.items():
            if name not in defaults[pack]:
                raise SettingsError(f"{file}: unknown key {key}.{name}{hint(name, defaults[pack])}")
            wanted = type(defaults[pack][name])
            fits = type(value) is wanted or (wanted, type(value)) == (float, int)
            if not fits and defaults[pack][name] is not None:
                raise SettingsError(f"{file}: {key}.{name}: must be of type {wanted.__name__}")


def hint(word: str, choices: Iterable[str]) -> str:
    """The end of a message about a word that is none of `choices`."""
    from difflib import get_close_matches

    known = sorted(choices)
    if close := get_close_matches(word, known, n=1):
        return f"; did you mean {close[0]}?"
    return f"; choose from {', '.join(known)}" if 0 < len(known) <= 12 else ""


def _project_table(root: Path, pyproject: dict[str, Any]) -> tuple[str, str, object]:
    embedded = _lookup(pyproject, "tool", "regraft")
    own = root / "regraft.toml"
    if os.path.islink(own):
        raise SettingsError("regraft.toml: is a symbolic link, and links are never followed")
    if not os.path.lexists(own):
        return "pyproject.toml", "tool.regraft.", {} if embedded is None else embedded
    if embedded is not None:
        raise SettingsError(
            "regraft.toml and [tool.regraft] in pyproject.toml both hold settings; keep one"
        )
    return "regraft.toml", "", _toml(own, "regraft.toml")


def _pyproject(root: Path) -> dict[str, Any]:
    """A broken pyproject.toml is a settings error only if our table may be in it."""
    path, text = root / "pyproject.toml", ""
    try:
        text = "" if os.path.islink(path) else _text(path, path.name)
        wanted = any(word in text for word in ("regraft", *_FORMATTER_KEYS))
        return _parse(text, path.name) if wanted else {}
    except SettingsError:
        if "tool.regraft" in text:
            raise
        return {}


def _formatter_line_length(root: Path, pyproject: dict[str, Any]) -> int | None:
    tables: list[object] = []
    for name in (".ruff.toml", "ruff.toml"):
        try:
            tables.append({} if os.path.islink(root / name) else _toml(root / name, name))
        except SettingsError:
            continue  # Another tool's file is not ours to complain about.
    tables += [_lookup(pyproject, "tool", tool) for tool in ("ruff", "black")]
    lengths = (_lookup(table, key) for table in tables for key in _FORMATTER_KEYS)
    has_formatter = any(_lookup(pyproject, "tool", *keys) is not None for keys in _FORMATTERS)
    default = FORMATTERS_LINE_LENGTH if has_formatter else None
    return next((length for length in lengths if type(length) is int and length > 0), default)


def _lookup(table: object, *keys: str) -> object:
    for key in keys:
        table = table.get(key) if isinstance(table, dict) else None
    return table


def _toml(path: Path, name: str) -> dict[str, Any]:
    text = _text(path, name)
    return _parse(text, name) if text else {}


def _text(path: Path, name: str) -> str:
    if not os.path.exists(path):
        return ""
    if not os.path.isfile(path):
        raise SettingsError(f"{name}: is not a regular file")
    try:
        with path.open("rb") as file:
            raw = file.read(_MAX_SETTINGS_BYTES + 1)
    except OSError as error:
        raise SettingsError(f"{name}: cannot be read: {error.strerror}") from None
    if len(raw) > _MAX_SETTINGS_BYTES:
        raise SettingsError(f"{name}: is larger than {_MAX_SETTINGS_BYTES:,} bytes")
    encoding = "utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return raw.decode(encoding, "replace")


def _parse(text: str, name: str) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise SettingsError(f"{name}: is nested too deeply") from None
    except ValueError as error:
        raise SettingsError(f"{name}: is not valid TOML: {error}") from None


def _validated(table: object, name: str, prefix: str, *, trusted: bool) -> dict[str, Any]:
    if table == {}:
        return {}
    if not trusted and isinstance(table, dict) and "model" in table:
        raise SettingsError(
            f"{name}: {prefix}model: a project may not choose where its code is sent; "
            f"move it to {user_settings_path()}"
        )
    from regraft.settings_schema import validate

    settings, problems = validate(table, prefix)
    if problems:
        raise SettingsError("\n".join(f"{name}: {problem}" for problem in problems))
    return settings


def _verify(table: dict[str, Any]) -> VerifySettings:
    verify = table.get("verify", {})
    return VerifySettings(tuple(verify.get("commands", ())), verify.get("timeout"))


def _digest(table: dict[str, Any]) -> str:
    import hashlib
    import json

    return hashlib.sha256(json.dumps(table, sort_keys=True, default=str).encode()).hexdigest()
