"""What a call must change for a new signature."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from regraft.releases import shims
from regraft.releases.entries import COMPUTED, Function, Parameter, Signature, called
from regraft.releases.release import Definition
from regraft.releases.scopes import texts_in
from regraft.source.outline import dotted_text

if TYPE_CHECKING:
    from regraft.packs.schema import Action

REMOVED = "parameter_removed"
REQUIRED = "parameter_added"
_TRUTHS = {"False": "0", "True": "1"}


def renamed(old: Signature, new: Signature, versions: Sequence[Definition]) -> dict[str, str]:
    """Old parameters to their new names. `versions` are the function's, from old to new.

    The same place is not enough, as `seconds` may have given way to `milliseconds`.
    """
    before, after = ({p.name for p in side if not p.is_star} for side in (old, new))
    functions = list(filter(None, (shims.constructor_of(found.node) for found in versions)))
    helpers = [helper for found in versions for helper in _helpers(found, before - after)]
    found = {
        gone: name
        for function in (*functions, *helpers)
        for gone, name in (*shims.declared_renames(function), *_handed_over(function, before))
        if gone.isidentifier() and gone not in after and name in after
        if gone in before or (gone, name) in shims.declared_renames(functions[0])
    }
    fresh = [p for p in new if not p.is_star and p.name not in {*before, *found.values()}]
    for gone in (p for p in old if not p.is_star and p.name not in {*after, *found}):
        alike = [p for p in fresh if _plain(p.name) == _plain(gone.name)]
        if not alike and len(functions) > 1:
            uses = (p for p in fresh if _used_alike(functions[0], gone, functions[-1], p, found))
            alike = list(uses)
        if len(alike) == 1:
            found[gone.name] = alike[0].name
            fresh.remove(alike[0])
    return found


def adapted(old: Signature, new: Signature, names: Mapping[str, str | None]) -> Action:
    """The keys of an action for the arguments. `names` has None for one that is not passed on."""
    known = {p.name: p for p in new if not p.is_star}
    places = [p.name for p in new if p.is_positional]
    takes_any = any(p.passed == "**" for p in new)
    own = [p for p in old if not p.is_star]
    claimed = {names.get(p.name, p.name) for p in own}
    action: Action = {"signature": [], "keywords": {}, "defaults": {}}
    keywords = action["keywords"]
    for index, parameter in enumerate(own):
        name, target = parameter.name, names.get(parameter.name, parameter.name)
        there = places[index] if parameter.is_positional and index < len(places) else None
        successor = known.get(target or "")
        stays_in_place = there is not None and (
            there == target if successor else target is not None and there not in claimed
        )
        has_keyword = (
            successor.passed != "position"
            if successor
            else takes_any and not there and not parameter.is_positional
        )
        if target and has_keyword:
            keywords.update({name: target} if target != name else {})
            is_spread = parameter.passed == "position" and any(p.passed == "*" for p in new)
            is_reached = not any(isinstance(keywords.get(n), dict) for n in action["signature"])
            if parameter.is_positional and is_reached and not (stays_in_place or is_spread):
                action.setdefault("by_keyword", name)
        elif parameter.passed != "position" or not stays_in_place:
            keywords[name] = {"refuse": REMOVED}
            if stays_in_place:  # Only its keyword is gone, so the place goes by another name.
                name = f"{there}_" if there == name else str(there)
        claimed.update([there] if stays_in_place else [])
        action["signature"] += [name] * parameter.is_positional
        if (
            successor
            and successor.is_required
            and parameter.default not in (None, "None", COMPUTED)
        ):
            action["defaults"].update({name: parameter.default} if name == target else {})
    keywords |= {
        gone: name for gone, name in names.items() if name not in (None, gone) and _lacks(old, gone)
    }
    is_spread = any(p.is_star for p in old)
    if not is_spread and (added := [p for p in new if p.is_required and p.name not in claimed]):
        return {"refuse": REQUIRED, "advice": f"Pass the new argument `{added[0].name}`."}
    return tidy(action)


def tidy(action: Action) -> Action:
    """Without empty keys, and without a signature that nothing refers to."""
    kept: Action = {key: value for key, value in action.items() if value}  # type: ignore[assignment]
    needed = {*kept.get("defaults", ()), kept.get("by_keyword")}
    needed |= {name for name, case in kept.get("keywords", {}).items() if not isinstance(case, str)}
    if "call" not in kept and needed.isdisjoint(kept.get("signature", ())):
        kept.pop("signature", None)
    return kept


def new_defaults(old: Signature, new: Signature, names: Mapping[str, str | None]) -> list[str]:
    """A sentence for each default that changed. None and computed values tell nothing."""
    known = {p.name: p.default for p in new}
    pairs = ((p.name, p.default, known.get(names.get(p.name) or p.name)) for p in old)
    return [
        f"`{name}` now defaults to {after}, and not to {before}."
        for name, before, after in pairs
        if before and after and {before, after}.isdisjoint({"None", COMPUTED})
        if " at 0x" not in before + after  # A marker object, which differs in every process.
        if _TRUTHS.get(before, before) != _TRUTHS.get(after, after)
    ]


def _lacks(signature: Signature, name: str) -> bool:
    return all(parameter.name != name for parameter in signature)


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _helpers(definition: Definition, names: set[str]) -> Iterator[Function]:
    """The functions of its module that are passed one of these parameters under its own name."""
    for call in ast.walk(definition.node) if definition.node and names else ():
        keywords = call.keywords if isinstance(call, ast.Call) else ()
        if definition.module and any(
            k.arg in names and dotted_text(k.value) == k.arg for k in keywords
        ):
            helper = definition.module.names.get(called(call))
            yield from [helper] if isinstance(helper, Function) else []


def _handed_over(function: Function, names: set[str]) -> Iterator[tuple[str, str]]:
    """Each `new = old` under a test of `old`, which is how a function honours both."""
    for branch in (node for node in ast.walk(function) if isinstance(node, ast.If)):
        tested = {dotted_text(node) for node in ast.walk(branch.test)}
        tested.update(texts_in(branch.test))
        for line in (node for statement in branch.body for node in ast.walk(statement)):
            if isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Name):
                value = line.value
                is_taken = isinstance(value, ast.Call) and called(value).endswith(".pop")
                old = next(iter(texts_in(value)), "") if is_taken else dotted_text(value)
                if old and old in tested & names:
                    yield old, line.targets[0].id


def _used_alike(
    old: Function, gone: Parameter, new: Function, fresh: Parameter, others: Mapping[str, str]
) -> bool:
    """Whether every statement that reads the old parameter is still there, with the new one."""

    def reading(function: Function, name: str, renamed: Mapping[str, str]) -> set[str]:
        parts = (
            getattr(node, "test", None) or getattr(node, "iter", node)
            for line in shims.work(function)
            for node in ast.walk(line)
            if isinstance(node, ast.stmt)
        )
        return {
            shims.code_of(part, renamed)
            for part in parts
            if not hasattr(part, "body")
            and any(dotted_text(node) == name for node in ast.walk(part))
        }

    if gone.default != fresh.default:
        return False
    before = reading(old, gone.name, {**others, gone.name: fresh.name})
    return bool(before) and before == reading(new, fresh.name, {})
