"""A pack's Python and packaging, read as text."""

from __future__ import annotations

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path

from regraft.codes.catalogue import core_codes
from regraft.packs.schema import PackSpec
from regraft.settings import hint
from regraft.source.expressions import text_of
from regraft_packtools.locate import GROUP, Location
from regraft_packtools.validator.problems import Outline, Problem

HOOKS = {
    "match": ("ref",),
    "bind": ("use",),
    "rewrite_call": ("site", "group"),
    "manifest": ("dependency", "outcome"),
}


def check_code(location: Location, spec: PackSpec, outline: Outline) -> Iterator[Problem]:
    trees: dict[Path, ast.Module] = {}
    for path in sorted(location.folder.rglob("*.py")):
        if "fixtures" not in path.relative_to(location.folder).parts:
            try:
                trees[path] = ast.parse(path.read_bytes())
            except SyntaxError as error:
                yield Problem(path, error.lineno or 1, f"{error.msg}. Correct the syntax.")
    yield from _check_modules(location, spec, outline, trees)
    for path, tree in trees.items():
        yield from _check_hooks(path, tree)
    yield from _check_codes(spec, outline, trees)


def check_entry_point(location: Location, spec: PackSpec, outline: Outline) -> Iterator[Problem]:
    wanted = f'{spec["id"]} = "{location.package}"'
    if location.entry_point not in (None, spec["id"]):
        message = f"the pack is installed as {location.entry_point}. Make its entry point {wanted}."
        yield outline.problem(["id"], message)
    elif path := location.pyproject:
        text = path.read_text("utf-8", "replace")
        try:
            project = tomllib.loads(text).get("project", {})
        except tomllib.TOMLDecodeError as error:
            yield Problem(path, 1, f"{error}. Correct the TOML.")
            return
        found = project.get("entry-points", {}).get(GROUP, {}).get(spec["id"])
        if found != location.package and "entry-points" not in project.get("dynamic", []):
            line = text[: max(text.find(GROUP), 0)].count("\n") + 1
            table = f'[project.entry-points."{GROUP}"]'
            message = f"regraft would not find the pack. Write {wanted} under {table}."
            yield Problem(path, line, message)


def _check_modules(
    location: Location, spec: PackSpec, outline: Outline, trees: dict[Path, ast.Module]
) -> Iterator[Problem]:
    hooks = spec.get("hooks")
    if hooks and not (path := location.module_path(hooks)):
        message = (
            f"there is no module {hooks}. Give its whole name, as in {location.package}.hooks."
        )
        yield outline.problem(["hooks"], message)
    elif hooks and path in trees:
        for node in trees[path].body:
            if isinstance(node, ast.FunctionDef) and node.name in HOOKS and not node.decorator_list:
                yield Problem(path, node.lineno, f"{node.name} is never called. Add @hookimpl.")
    if standin := spec.get("behaviour", {}).get("standin"):
        module, _, name = standin.partition(":")
        path = location.module_path(module)
        if _within_pack(location, module) and not (path and _defines(trees.get(path), name)):
            message = f"there is no class {standin}. Write it as module:Class."
            yield outline.problem(["behaviour", "standin"], message)


def _within_pack(location: Location, module: str) -> bool:
    return module.partition(".")[0] == location.package.partition(".")[0]


def _defines(tree: ast.Module | None, name: str) -> bool:
    return tree is None or any(
        name
        in (getattr(node, "name", None), getattr(node, "asname", None), getattr(node, "id", None))
        for node in ast.walk(tree)
    )


def _check_hooks(path: Path, tree: ast.Module) -> Iterator[Problem]:
    for node in ast.walk(tree):
        if not isinstance(node, ast.FunctionDef):
            continue
        for decorator in node.decorator_list:
            if _called_name(decorator) != "hookimpl":
                continue
            options = decorator.keywords if isinstance(decorator, ast.Call) else []
            given = (text_of(option.value) for option in options if option.arg == "specname")
            hook = next(given, None) or node.name
            if hook not in HOOKS:
                yield Problem(path, node.lineno, f"there is no hook {hook}{hint(hook, HOOKS)}")
                continue
            required = node.args.args[: len(node.args.args) - len(node.args.defaults)]
            for name in (argument.arg for argument in required):
                if name not in (*HOOKS[hook], "self"):
                    message = f"{hook} is given no argument {name}{hint(name, HOOKS[hook])}"
                    yield Problem(path, node.lineno, message)


def _check_codes(
    spec: PackSpec, outline: Outline, trees: dict[Path, ast.Module]
) -> Iterator[Problem]:
    declared = {"holds": spec.get("holds", {}), "warnings": spec.get("warnings", {})}
    holds = {*declared["holds"], *(code.name for code in core_codes() if code.category == "hold")}
    used: set[str | None] = {*_texts([v for key, v in spec.items() if key not in declared])}
    for path, tree in trees.items():
        for node in ast.walk(tree):
            used.add(text_of(node))
            if isinstance(node, ast.ClassDef) and "Clients" in map(_called_name, node.bases):
                used |= {"client_has_no_home", "key_per_module"}  # The toolkit raises them.
            if isinstance(node, ast.Call) and _called_name(node) in ("Refusal", "Hold"):
                given = [*node.args[:1], *(k.value for k in node.keywords if k.arg == "code")]
                for code in filter(None, map(text_of, given)):
                    if code not in holds:
                        message = f"{code} is not declared. Add it to `holds` in pack.yaml."
                        yield Problem(path, node.lineno, message)
    for section, codes in declared.items():
        for code in codes.keys() - used:
            yield outline.problem([section, code], f"nothing raises {code}. Use it, or remove it.")


def _texts(data: object) -> Iterator[str]:
    """Every string among the values of a table, at any depth."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, (dict, list)):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _texts(value)


def _called_name(node: ast.expr) -> str | None:
    node = node.func if isinstance(node, ast.Call) else node
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", None)
