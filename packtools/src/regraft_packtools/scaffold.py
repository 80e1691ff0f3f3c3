"""`pack new`: render the template into an installable distribution."""

from __future__ import annotations

import json
import keyword
import re
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml
from cookiecutter.generate import generate_files  # type: ignore[import-untyped]

from regraft_packtools.actions import within
from regraft_packtools.errors import RefusedError, UsageError
from regraft_packtools.validator.json_schema import json_schema

_TEMPLATE = Path(__file__).with_name("template")
_ID = re.compile(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*")
_DISTRIBUTION = re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?")


class Blueprint(NamedTuple):
    """A pack that renames one module. A module defaults to its distribution's name."""

    id: str
    old: str
    new: str
    module: str | None = None
    to_module: str | None = None
    python: bool = False
    source: str | None = None
    drafted: str | None = None  # The title of a pack whose rules are drafted. It renames nothing.
    named_only: bool = False


class TodoRule(NamedTuple):
    """A rule still to be written. Until it is, the pack holds the uses of `symbol`."""

    name: str
    summary: str
    symbol: str
    cases: Mapping[str, str]  # A fixture's name to its source.


def scaffold(
    blueprint: Blueprint,
    folder: Path,
    todo: Sequence[TodoRule] = (),
    fill: Callable[[Path], None] = lambda package: None,
) -> None:
    """Create `folder`, whole or not at all. Raises `UsageError` or `RefusedError`.

    `fill` is given the package's folder, to add to it.
    """
    context = _context(blueprint, todo)
    if folder.exists() or folder.is_symlink():
        raise RefusedError(f"{folder} already exists. Name a new folder with --dir.")
    absent = [parent for parent in folder.absolute().parents if not parent.exists()]
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Beside its destination, so that the last step is one rename.
        with tempfile.TemporaryDirectory(prefix=".regraft-", dir=folder.parent) as scratch:
            project = _render(context, todo, Path(scratch).resolve())
            fill(project / "src" / str(context["package"]))
            project.rename(folder)
    except OSError as error:
        raise RefusedError(f"{folder} cannot be created: {error.strerror or error}.") from None
    finally:
        for parent in absent if not folder.exists() else ():
            with suppress(OSError):
                parent.rmdir()


def _render(context: dict[str, object], todo: Sequence[TodoRule], scratch: Path) -> Path:
    # `generate_files`, unlike `cookiecutter`, reads no user configuration and keeps no replay file.
    project = Path(generate_files(_TEMPLATE, {"cookiecutter": context}, scratch))
    package = project / "src" / str(context["package"])
    for path in list(project.rglob("*.jinja")):
        path.rename(path.with_suffix(""))
    if not context["python"]:
        (package / "hooks.py").unlink()
        shutil.rmtree(package / "fixtures" / "example")
    if context["drafted"]:
        shutil.rmtree(package / "fixtures" / "rename")
    (project / "pack.schema.json").write_text(json_schema(), "utf-8")
    for rule in todo:
        (package / "fixtures" / rule.name).mkdir(exist_ok=True)
        for case, text in rule.cases.items():
            path = package / "fixtures" / rule.name / f"{case}.py"
            path.write_bytes(f"# fixture: todo\n{text}".encode())
    return project


def check_name(name: str) -> None:
    if not _ID.fullmatch(name):
        raise UsageError(
            f"{name!r} cannot be a name. Use lower-case words and digits joined by hyphens."
        )


def _context(blueprint: Blueprint, todo: Sequence[TodoRule]) -> dict[str, object]:
    names = [blueprint.id, *(name for rule in todo for name in (rule.name, *rule.cases))]
    for name in names:
        check_name(name)
    module, to_module = ("", "") if blueprint.drafted else _modules(blueprint)
    source = blueprint.source or f"The documentation of {blueprint.new}"
    return {
        "id": blueprint.id,
        "project": f"regraft-{blueprint.id.replace('_', '-')}",
        "package": f"regraft_{blueprint.id.replace('-', '_')}",
        "old": blueprint.old,
        "new": blueprint.new,
        "module": module,
        "to_module": to_module,
        "python": blueprint.python,
        "source": source,
        "drafted": blueprint.drafted,
        "named_only": blueprint.named_only,
        "todo": list(todo),
        "yaml": _yaml_scalar,
    }


def _modules(blueprint: Blueprint) -> tuple[str, str]:
    module = _module(blueprint.old, blueprint.module, "--from", "--module")
    to_module = _module(blueprint.new, blueprint.to_module, "--to", "--to-module")
    if within(to_module, module):
        raise UsageError(
            f"Renaming {module} to {to_module} would leave the old name in place. "
            "Give the two import names with --module and --to-module. "
            "For two releases of one library, use `regraft pack draft`."
        )
    return module, to_module


def _module(distribution: str, given: str | None, flag: str, module_flag: str) -> str:
    if not _DISTRIBUTION.fullmatch(distribution):
        raise UsageError(f"{flag} takes a distribution's name with no version: {distribution!r}.")
    module = distribution.replace("-", "_") if given is None else given
    if not all(part.isidentifier() and not keyword.iskeyword(part) for part in module.split(".")):
        raise UsageError(f"{module!r} cannot be imported. Give the import name with {module_flag}.")
    return module


def _yaml_scalar(text: str) -> str:
    """Plain where YAML reads it back as the same string; `no` and `1.0` are not."""
    with suppress(yaml.YAMLError):
        if yaml.safe_load(f"[{text}]") == [text]:
            return text
    return json.dumps(text, ensure_ascii=False)
