"""The structural evidence for what took the place of a function, class or constant."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from regraft.releases import shims
from regraft.releases.entries import (
    Entry,
    Function,
    Signature,
    called,
    last_of,
    literal,
    owner_of,
    root_of,
    signature,
)
from regraft.releases.history import History
from regraft.releases.release import Definition, Release
from regraft.source.outline import dotted_text

Evidence = Literal["aliases", "siblings", "forwarders", "named-successors", "moves"]

_NAME = re.compile(r"[^\W\d]\w*(?:[.:][^\W\d]\w*)*")
_BEFORE_NAME = re.compile(r"""(?i)(?:[`'"]|\b(?:use|to|by|of|or) )$""")  # Else it is prose.
FROZEN_COPY = re.compile(r"\.(?:v\d+|_?vendor(?:ed)?)\.")  # It does not mix with the new API.


class Lead(NamedTuple):
    evidence: Evidence
    release: Release  # The one that shows it.
    target: str
    shim: Signature | None = None  # The parameters of the function that passes the call on.
    passing: shims.Passing | None = None


def leads(history: History, name: str, old: Entry) -> Iterator[Lead]:
    """The surest first. A lead's target may yet be missing from the new release."""
    synonyms = []
    for lead in _synonyms(history, name, old):
        synonyms.append(lead.target)
        yield lead
    for spelling in dict.fromkeys([name, *synonyms]):
        yield from _in_siblings(history, spelling, old)
    definitions = history.definitions(name)
    for release, definition in reversed(definitions):
        yield from _forwarded(release, definition)
    for release, definition in definitions:
        if successor := plain_successor(definition, last_of(name)):
            for target in _meanings(history, name, successor):
                yield Lead("named-successors", release, target)
    yield from _moved(history, name, old)


def plain_successor(definition: Definition, name: str) -> str | None:
    """What a helper names in its place, if the definition does no work of its own.

    One that calls its successor is judged by that call, which may change an argument.
    """
    successor = shims.named_successor(definition.node, name)
    function = definition.node if isinstance(definition.node, Function) else None
    if not (successor and function and (step := shims.only_step(function))):
        return None
    if last_of(called(step)) == last_of(successor.partition("(")[0]):
        return None
    given = (
        [*step.args, *(k.value for k in step.keywords)] if isinstance(step, ast.Call) else [step]
    )
    return successor if all(dotted_text(getattr(g, "value", g)) for g in given) else None


def _synonyms(history: History, name: str, old: Entry) -> Iterator[Lead]:
    """Other names for the very same object. Prose counts only where that confirms it."""
    beside = history.old.names(owner_of(name)) if old.value else ()
    respelt = [f"{owner_of(name)}.{n}" for n in beside if n.lower() == last_of(name).lower()]
    for target in (*_mentioned(history, name), *respelt):
        named = history.old.find(target)
        if named and named.identity == old.identity and target != name:
            yield Lead("aliases", history.old, target)
    for release, spelt in history.spellings(name):
        entry, definition = release.find(spelt), release.trace(spelt)
        if entry is None:
            continue
        others = [*(definition.trail if definition else ()), entry.home]
        if entry.imported and entry.kind in ("function", "class"):
            others += [f"{owner_of(spelt)}.{other}" for other in release.names(owner_of(spelt))]
        for other in dict.fromkeys(others):
            found = release.find(other) if entry.imported else entry
            if other != spelt and found and found.identity == entry.identity:
                yield Lead("aliases", release, other)


def _in_siblings(history: History, name: str, old: Entry) -> Iterator[Lead]:
    """The same path under another of the new top modules, if it is defined at the same path too."""
    if not history.old.belongs(name):
        return
    for root in history.new.roots:
        target = f"{root}.{name.partition('.')[2]}"
        found = history.new.find(target) if root != root_of(name) else None
        if found and (found.value == old.value if old.value else _is_namesake(found, old)):
            definition = history.new.trace(target)
            # What a sibling only hands on is taken from where it is at home.
            beyond = [n for n in (definition.trail if definition else ()) if root_of(n) != root]
            for other in (*beyond[:1], target):
                yield Lead("siblings", history.new, other)


def _is_namesake(new: Entry, old: Entry) -> bool:
    if new.home.partition(".")[2] == old.home.partition(".")[2]:
        return True
    return old.kind == "unknown" and last_of(new.home) == last_of(old.home)


def _forwarded(release: Release, definition: Definition) -> Iterator[Lead]:
    """A function that only calls another, or a class that adds nothing to its base."""
    node, module = definition.node, definition.module
    function = shims.constructor_of(node)
    step = shims.only_step(function, defaults=True) if function else None
    if module is None:
        return
    if isinstance(node, ast.ClassDef):
        is_shim = shims.work(node) == [function] * bool(function) and shims.is_deprecated(node)
        if not (is_shim and len(node.bases) == 1 and (base := dotted_text(node.bases[0]))):
            return
        target = module.spell(base)
        if function is None:
            yield Lead("forwarders", release, target)
        if not (step and ast.unparse(step).startswith("super(")):
            return
    elif function and isinstance(step, ast.Call) and called(step):
        target = module.inside(function).spell(called(step))
    else:
        return
    successor = release.find(target)
    if function and isinstance(step, ast.Call):
        own = signature(function, bound=function is not node)
        if function.name == "__new__":  # It hands its class on by hand.
            step = ast.Call(step.func, step.args[1:], step.keywords)
        if passing := shims.passing(step, own, successor and successor.parameters):
            passing.added.update(filter(None, map(shims.default_set_by, function.body)))
            yield Lead("forwarders", release, target, own, passing)


def _moved(history: History, name: str, old: Entry) -> Iterator[Lead]:
    """A definition that is new where it stands, and is the old one or is named as such."""
    new, last = history.new, last_of(name)
    for target in _mentioned(history, name):
        named = new.find(history.carried(target))
        if named and last_of(target) == last and _has_same_form(named, old) and target != name:
            yield Lead("moves", new, target)
    versions = [found for release, found in history.definitions(name) if release is not new]
    if not versions or isinstance(versions[0].node, ast.Module):
        return
    if old.kind == "value" and not literal(getattr(versions[0].node, "value", None)):
        return  # The same code may well compute something else in another module.
    codes = {shims.code_of(found.node) for found in versions if found.node} - {""}
    places = [f"{module}.{last}" for module in new.defining(last)]
    # Under a new name, it is looked for only nearby, and only if it has code to be known by.
    if isinstance(node := versions[0].node, (Function, ast.ClassDef)) and shims.work(node):
        home = history.carried(owner_of(versions[0].home))
        places += [f"{home}.{other}" for other in new.names(home)]
    before = {history.carried(root): root for root in history.old.roots}
    same = {
        found.home
        for place in places
        if (found := new.trace(place)) and found.node and not FROZEN_COPY.search(found.home)
        if not getattr(history.old.trace(_under(before, found.home)), "node", None)
        if type(found.node) is type(versions[0].node)
        if shims.code_of(found.node) in codes or _is_described_alike(found.node, versions[-1].node)
    }
    if len(same) == 1:
        yield Lead("moves", new, same.pop())


def _is_described_alike(new: ast.AST, old: ast.AST | None) -> bool:
    """The same name and the same first paragraph, for code that went on changing as it moved."""
    if not isinstance(new, (Function, ast.ClassDef)) or not isinstance(
        old, (Function, ast.ClassDef)
    ):
        return False
    texts = {(ast.get_docstring(node) or "").partition("\n\n")[0] for node in (new, old)}
    return new.name == old.name and len(texts) == 1 and texts != {""}


def _under(roots: dict[str, str], name: str) -> str:
    root, dot, rest = name.partition(".")
    return roots.get(root, root) + dot + rest


def _has_same_form(new: Entry, old: Entry) -> bool:
    names = [[p.name for p in entry.parameters or ()] for entry in (new, old)]
    return (new.kind, new.value, names[0]) == (old.kind, old.value, names[1])


def _mentioned(history: History, name: str) -> list[str]:
    """The names that the library's words on a name may stand for."""
    texts = [text for text in history.words(name) if text]
    spelt = dict.fromkeys(
        found[0]
        for text in texts
        for found in _NAME.finditer(text)
        if re.search(r"[._:\d]|.[A-Z]", found[0]) or _BEFORE_NAME.search(text, 0, found.start())
    )
    return [target for word in spelt for target in _meanings(history, name, word)]


def _meanings(history: History, name: str, word: str) -> list[str]:
    """A word may be short for a name nearby, or start with a nickname such as `np`."""
    word, root = word.replace(":", ".").removesuffix("()"), root_of(name)
    whole = [word, f"{root}.{word.partition('.')[2]}"] if "." in word else []
    nearby = [f"{owner_of(name)}.{word}", f"{root}.{word}"]
    return list(dict.fromkeys(n for n in (*whole, *nearby) if _NAME.fullmatch(n)))
