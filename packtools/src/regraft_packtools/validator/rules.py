"""Rules that overlap, can never fire, or lack what a reader needs."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from regraft.api import load_helper
from regraft.packs.schema import PackSpec, Rule
from regraft.settings import hint
from regraft_packtools.actions import REWRITING, NamedAction, actions_of, within
from regraft_packtools.fixtures import GENERAL
from regraft_packtools.validator.problems import Keys

Complaints = Iterator[tuple[Keys, str]]

PLACEHOLDER = re.compile(r"\$(?:\{([\w.]+)\}|(\w+)|\$|\{[\w.]+:\w+\})")
_UNFINISHED = re.compile(r"\s*(?:(?:todo|tbd|fixme|none|n/a)\b.*|[-.?]*)\s*", re.IGNORECASE)


def check_rules(spec: PackSpec) -> Complaints:
    yield from _overlaps(spec)
    yield from _unproduced_kinds(spec)
    for index, rule in enumerate(spec["rules"]):
        for keys, message in _check_rule(spec, rule):
            yield ("rules", index, *keys), message


def _overlaps(spec: PackSpec) -> Complaints:
    owners: dict[Keys, int] = {}
    for index, rule in enumerate(spec["rules"]):
        claims: list[tuple[Keys, Keys, str]] = [(("name", rule["name"]), ("name",), "")]
        claims += [(("symbols", m), ("modules", m), m) for m in rule.get("modules", {})]
        claims += [(entry.keys, entry.keys, entry.label) for entry in actions_of(rule)]
        for claim, keys, label in claims:
            first = owners.setdefault(claim, index)
            if first != index and label:
                other = spec["rules"][first]["name"]
                yield ("rules", index, *keys), f"{label} is also in rule {other}. Keep it in one."
            elif first != index:
                yield ("rules", index, *keys), f"two rules are called {rule['name']}. Rename one."


def _check_rule(spec: PackSpec, rule: Rule) -> Complaints:
    name = rule["name"]
    if name == GENERAL:
        yield ("name",), f"fixtures/{GENERAL} is for cases of no one rule. Choose another name."
    if not re.fullmatch(r"\w[\w.-]*", name):
        yield ("name",), f"{name!r} cannot be a folder's name. Use letters, digits and hyphens."
    if _UNFINISHED.fullmatch(rule["source"]):
        yield ("source",), f"rule {name} has no source. Say where the change is documented."
    if rule.get("python") and "hooks" not in spec:
        yield ("python",), f"rule {name} can never fire. Name its module in a top-level `hooks`."
    if not any(
        rule.get(key) for key in ("modules", "symbols", "members", "calls", "errors", "python")
    ):
        yield (), f"rule {name} can never fire. Give it modules, symbols or members."
    for module, target in rule.get("modules", {}).items():
        if not _is_dotted(target):
            yield ("modules", module), f"{target!r} is not a module's name. Correct it."
        if not _reachable(spec, module):
            yield ("modules", module), _unreachable(module)
    for entry in actions_of(rule):
        if entry.kind is None and not _reachable(spec, entry.name):
            yield entry.keys, _unreachable(entry.name)
        for keys, message in _check_action(spec, entry):
            yield (*entry.keys, *keys), message


def _is_dotted(name: str) -> bool:
    return all(part.isidentifier() for part in name.split("."))


def _reachable(spec: PackSpec, name: str) -> bool:
    modules = spec["old"]["modules"] if "old" in spec else []
    if any(within(name, module) for module in modules):
        return True
    return "hooks" in spec or any(token in name for token in spec.get("tokens", []))


def _unreachable(name: str) -> str:
    return (
        f"{name} is in none of `old.modules`, so a file that uses it is never read. "
        "Write its whole dotted name, or add its module to `tokens`."
    )


def _check_action(spec: PackSpec, entry: NamedAction) -> Complaints:
    action = entry.action
    if "to" in action and not _is_dotted(action["to"]):
        yield ("to",), f"{action['to']!r} is not a name. For other code, use `call` or `read`."
    if "refuse" in action and (unused := sorted(REWRITING & action.keys())):
        yield (unused[0],), f"`{unused[0]}` can never apply, as {entry.label} is refused. Drop one."
    parameters = [parameter.lstrip("*") for parameter in action.get("signature", [])]
    named = [("defaults", name) for name in action.get("defaults", {}) if "call" in action]
    named += [("by_keyword", action["by_keyword"])] if "by_keyword" in action else []
    for key, name in named:
        if name not in parameters:
            yield (key, name), f"{name} is not in the `signature` of {entry.label}. Add it there."
    if action.get("forwards") and not re.search(r"[^(]\)$", action.get("call", "")):
        yield ("forwards",), "the template must end in the call that takes them. Reorder it."
    for key, template in entry.templates.items():
        known = {"call": parameters, "write": ["value"]}.get(key, []) + ["self"] * bool(entry.kind)
        for _, name in PLACEHOLDER.findall(template):
            if name and name not in known:
                yield (key,), f"${name} stands for nothing here{hint(name, known)}"
        for module, name in re.findall(r"\$\{([\w.]+):(\w+)\}", template):
            try:
                load_helper(module, name)
            except (ImportError, OSError, LookupError, SyntaxError) as error:
                yield (key,), f"the helper {module}:{name} cannot be read: {error}"
        try:
            ast.parse(PLACEHOLDER.sub("_", template), mode="eval" if key == "read" else "exec")
        except SyntaxError as error:
            yield (key,), f"the template is not Python: {error.msg}. Correct it."


def _unproduced_kinds(spec: PackSpec) -> Complaints:
    if "hooks" in spec:
        return  # Its `bind` may produce any kind.
    kinds = spec.get("kinds", {})
    entries = [entry for rule in spec["rules"] for entry in actions_of(rule)]
    produced: set[str | None] = {
        None,
        *(n for n in kinds if kinds[n].keys() & {"classes", "traced"}),
    }
    produced |= spec.get("shapes", {}).keys()
    size = 0
    while size != len(produced):
        size = len(produced)
        for entry in entries:
            if entry.kind in produced:
                produced |= {entry.action.get("returns"), entry.action.get("gives")}
        for name, kind in kinds.items():
            if name in produced:
                produced |= {kind.get("item"), kind.get("others"), kind.get("arithmetic")}
                produced |= set(kind.get("like", []))
    for index, rule in enumerate(spec["rules"]):
        for name in rule.get("members", {}).keys() - produced:
            message = (
                f"the members of {name} can never match, as nothing produces that kind. "
                "Give it `classes`, or name it in a `returns` or `gives`."
            )
            yield ("rules", index, "members", name), message
