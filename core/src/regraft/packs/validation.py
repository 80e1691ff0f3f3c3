"""Reads and checks `pack.yaml`. The slow imports are here, behind the cache."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import cast

import yaml
from pydantic import TypeAdapter, ValidationError

from regraft.api import API_VERSION
from regraft.codes.analysis import CODES
from regraft.packs.drafted import Table, joined
from regraft.packs.errors import PackError, Problem
from regraft.packs.schema import Action, KeywordCase, KindSpec, PackSpec
from regraft.toolkit.shapes import DATA, Shapes, item_of
from regraft.toolkit.tables import Method

MAX_BYTES = 2_000_000
MAX_NODES = 200_000  # With aliases expanded.
_UNION_ARM = re.compile(
    r"str|Action|KeywordCase|ErrorAttribute|OldError|int|typed-dict|(list|dict)\[.*"
)


def read_spec(path: Path) -> PackSpec:
    """The whole pack, with its drafted rules if it has any."""
    spec = read_head(path)
    if "drafted" not in spec:
        return spec
    drafted = _parse(other := path.parent / spec["drafted"])
    _of_shape(other, {**spec, **drafted} if isinstance(drafted, dict) else drafted)
    return _checked(path, cast(PackSpec, joined(dict(spec), cast(Table, drafted))))


def read_head(path: Path) -> PackSpec:
    """`pack.yaml` alone, which may refer to what is drafted."""
    data = _parse(path)
    if isinstance(data, dict) and "drafted" in data:
        data["rules"] = data.get("rules") or []
    spec = _of_shape(path, data)
    return spec if "drafted" in spec else _checked(path, spec)


def _of_shape(path: Path, data: object) -> PackSpec:
    if isinstance(data, dict) and data.get("api", API_VERSION) != API_VERSION:
        message = f"it needs pack API {data['api']!r}, and this regraft has API {API_VERSION}"
        raise _error(path, [(("api",), message)])
    try:
        return _adapter().validate_python(data)
    except ValidationError as error:
        raise _error(path, list(_schema_problems(error))) from None


@cache
def _adapter() -> TypeAdapter[PackSpec]:
    return TypeAdapter(PackSpec)


def _checked(path: Path, spec: PackSpec) -> PackSpec:
    if problems := list(_problems(spec)):
        raise _error(path, problems)
    return spec


def _error(path: Path, problems: list[Problem]) -> PackError:
    lines = [f"{'.'.join(map(str, where))}: {what}".removeprefix(": ") for where, what in problems]
    return PackError(f"{path}: " + "; ".join(lines), problems)


def _parse(path: Path) -> object:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _error(path, [((), f"it is larger than {MAX_BYTES:,} bytes")])
        data = yaml.safe_load(path.read_bytes())
    except OSError as error:
        raise _error(path, [((), error.strerror or "it cannot be read")]) from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise _error(
            path, [((), "it is not valid YAML: " + " ".join(str(error).split()))]
        ) from None
    nodes = [data]
    for node in nodes:
        nodes += node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
        if len(nodes) > MAX_NODES:
            raise _error(path, [((), f"its aliases expand to more than {MAX_NODES:,} values")])
    return data


def _schema_problems(error: ValidationError) -> Iterator[Problem]:
    for found in error.errors():
        arm, given = str(found["loc"][-1:]), found["input"]
        if found["loc"][-1:] == ("str",) and isinstance(given, (dict, list)):
            continue  # It was meant for another arm of the union, whose own error says more.
        if ("list[" in arm and isinstance(given, dict)) or (
            "KeywordCase'" in arm and isinstance(given, list)
        ):
            continue
        where = tuple(part for part in found["loc"] if not _UNION_ARM.fullmatch(str(part)))
        yield where, "unknown key" if found["type"] == "extra_forbidden" else found["msg"]


def _problems(spec: PackSpec) -> Iterator[Problem]:
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", spec["id"]):
        yield ("id",), "use lower-case letters, digits, '-' and '_'"
    if ("old" in spec) != ("new" in spec):
        yield ("old" if "old" in spec else "new",), "give both `old` and `new`, or neither"
    if "old" not in spec and not spec.get("tokens"):
        yield (), "a pack with no `old` library needs `tokens`, to say which files to read"
    kinds = {**{name: KindSpec() for name in spec.get("shapes", {})}, **spec.get("kinds", {})}
    yield from _shape_problems(spec, kinds)
    yield from _error_problems(spec)
    for index, table in enumerate(spec.get("retired", ())):
        dates = [*table.get("models", ()), *table.get("rerouted", ()), *table.get("endpoints", ())]
        for date in (table["as_of"], *dates):
            if not re.fullmatch(r"\d{4}-\d\d-\d\d", date):
                yield ("retired", index), f"write {date} as YYYY-MM-DD"
    holds = {*spec.get("holds", {}), *(code.name for code in CODES if code.category == "hold")}
    if "successor" in spec and spec["successor"]["hidden"] not in holds:
        yield ("successor", "hidden"), f"declare {spec['successor']['hidden']} under `holds`"
    if "mocks" in spec and spec["mocks"]["hold"] not in holds:
        yield ("mocks", "hold"), f"declare {spec['mocks']['hold']} under `holds`"
    declared = {"returns": kinds, "gives": kinds, "refuse": holds, "warn": spec.get("warnings", {})}
    sections = {"refuse": "holds", "warn": "warnings"}
    for where, action in _actions(spec):
        for key, names in declared.items():
            if key in action and (name := action.get(key)) not in names:
                yield (*where, key), f"declare {name} under `{sections.get(key, 'kinds')}`"
    for name, kind in kinds.items():
        if "still_works" in kind and kind["still_works"] not in declared["warn"]:
            yield ("kinds", name, "still_works"), f"declare {kind['still_works']} under `warnings`"
        for other in (
            *kind.get("like", ()),
            kind.get("item"),
            kind.get("others"),
            kind.get("arithmetic"),
        ):
            if other is not None and other not in kinds:
                yield ("kinds", name), f"declare {other} under `kinds`"
        for member, pattern in kind.get("spelt", {}).items():
            try:
                re.compile(pattern)
            except re.error as error:
                yield ("kinds", name, "spelt", member), f"not a regular expression: {error}"
    for index, rule in enumerate(spec["rules"]):
        for name in rule.get("members", {}):
            if name not in kinds:
                yield ("rules", index, "members", name), f"declare {name} under `kinds`"


def _shape_problems(spec: PackSpec, kinds: Container[str]) -> Iterator[Problem]:
    shapes, results = spec.get("shapes", {}), spec.get("results", {})
    for name, shape in shapes.items():
        for other in (*shape.get("like", ()), shape.get("chunks", name)):
            if other not in shapes:
                yield ("shapes", name), f"declare {other} under `shapes`"
        fields = Shapes(spec).fields(name)
        for field in fields.values():
            kind = item_of(field.kind) or field.kind
            if kind not in (None, DATA) and kind not in kinds:
                yield ("shapes", name, "fields"), f"declare {kind} under `shapes` or `kinds`"
        listed = [*shape.get("optional", ()), *shape.get("nullable", ()), *shape.get("unset", ())]
        for key in (*listed, *shape.get("renamed", ()), shape.get("items")):
            if key is not None and key not in fields:
                yield ("shapes", name), f"{key} is not one of its `fields`"
    needs = {"key": ["to_dict"], "both": ["to_dict", "record", "warn_unseen"]}
    for key in needs.get(results.get("read_by", ""), []) + ["warn_printed"] * (
        "to_json" in results
    ):
        if key not in results:
            yield ("results",), f"give `{key}` too"
    for code in filter(None, (results.get("warn_printed"), results.get("warn_unseen"))):
        if code not in spec.get("warnings", {}):
            yield ("results",), f"declare {code} under `warnings`"


def _error_problems(spec: PackSpec) -> Iterator[Problem]:
    tables = [(n, rule["errors"]) for n, rule in enumerate(spec["rules"]) if "errors" in rule]
    for index, table in tables:
        where = ("rules", index, "errors")
        if index != tables[0][0]:
            yield where, "only one rule can have `errors`"
        listed = (failure for failures in table["new"].values() for failure in failures)
        if "status" not in table and any(str(failure)[:1].isdigit() for failure in listed):
            yield where, "give `status`, the attribute that holds a new error's status"
        for name, old in table["old"].items():
            for new in old.get("to", ()) if isinstance(old, dict) else ():
                if new not in table["new"]:
                    yield (*where, "old", name), f"list {new} under `new`"


def _actions(spec: PackSpec) -> Iterator[tuple[tuple[str | int, ...], Action | KeywordCase]]:
    for index, rule in enumerate(spec["rules"]):
        if "errors" in rule:
            codes = {key: code for key, code in rule["errors"].items() if key in ("refuse", "warn")}
            yield ("rules", index, "errors"), cast(Action, codes)
        tables = {("symbols",): rule.get("symbols", {})}
        members = {("members", kind): found for kind, found in rule.get("members", {}).items()}
        for where, table in (*tables.items(), *members.items()):
            for name, action in table.items():
                if isinstance(action, dict):
                    place: tuple[str | int, ...] = ("rules", index, *where, name)
                    yield place, action
                    for keyword, cases in Method.of(action).keywords.items():
                        yield from (((*place, "keywords", keyword), case) for case in cases)
