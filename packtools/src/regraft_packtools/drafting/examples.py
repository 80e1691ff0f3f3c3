"""Fixtures for drafted rules: a few uses of each rule's names, and a look-alike to leave alone."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import islice

from regraft.packs.pack import Pack
from regraft.packs.schema import Action, Rule
from regraft.releases.entries import is_public, last_of, owner_of
from regraft.releases.release import Release
from regraft_packtools.actions import actions_of, rewrites
from regraft_packtools.directives import Directives
from regraft_packtools.fixtures import PROGRAM
from regraft_packtools.tester.checks import own_holds
from regraft_packtools.tester.planning import applied, plan_fixture

PREFIX = "drafted_"
_PER_RULE = 3
_MOST_TRIED = 30


def write_fixtures(pack: Pack, names: Collection[str], old: Release) -> None:
    for rule in (rule for rule in pack.spec["rules"] if rule["name"] in names):
        folder = pack.folder / "fixtures" / rule["name"]
        folder.mkdir(parents=True, exist_ok=True)
        programs = list(islice(_programs(pack, rule, old), _MOST_TRIED))
        written: set[str] = set()
        for name, program in programs:
            if len(written) < _PER_RULE and name.lower() not in written:
                for suffix, text in _with_key(pack, rule, program).items():
                    (folder / f"{PREFIX}{name.lower()}{suffix}").write_bytes(text)
                    written.add(name.lower())
        name = programs[0][0] if programs else "value"
        alike = f"def {name}(value):\n    return value\n\n\nprint({name}(1))\n"
        (folder / f"{PREFIX}name_of_the_project.py").write_bytes(alike.encode())


def _with_key(pack: Pack, rule: Rule, program: str) -> dict[str, bytes]:
    """The input with its directives, and its key. Empty if the rule does nothing to it."""
    plan = plan_fixture(pack, {PROGRAM: program.encode()}, Directives())
    found = [f for f in plan.findings if f.rule == rule["name"]]
    marks = {
        "held": {str(finding.reason) for finding in own_holds(plan)},
        "warns": {code for finding in plan.findings for code in finding.warnings},
    }
    if not (found and (plan.changes or any(marks.values()))):
        return {}
    head = "".join(f"# fixture: {k} {' '.join(sorted(v))}\n" for k, v in marks.items() if v)
    program = head + (program if plan.changes else program.removeprefix("# fixture: run\n"))
    files = {PROGRAM: program.encode()}
    after = applied(files, plan_fixture(pack, files, Directives()))[PROGRAM]
    return {".py": files[PROGRAM]} | ({".after.py": after} if plan.changes else {})


def _programs(pack: Pack, rule: Rule, old: Release) -> Iterator[tuple[str, str]]:
    """A name and a program for each entry. Rewrites come first, and short names before long."""
    for module in sorted(rule.get("modules", {}), key=len):
        offered = [name for name in old.names(module) if old.offers(f"{module}.{name}")]
        for name in offered[:_PER_RULE]:
            yield name, _using(f"{module}.{name}", {}, old)
        yield last_of(module), f"import {module}\n\nprint({module})\n"
    for name, kind, action in sorted(
        actions_of(rule), key=lambda entry: (not rewrites(entry.action), entry.name.count("."))
    ):
        if kind is None:
            yield last_of(name), _using(name, action, old)
            continue
        cls = min(pack.spec["kinds"][kind]["traced"], key=lambda n: (not is_public(n), len(n)))
        is_method = getattr(old.find(f"{cls}.{name}"), "kind", "") == "function"
        use = f"value.{name}" + (f"({_arguments(action)})" if is_method else "")
        head = f"from {owner_of(cls)} import {last_of(cls)}\n\n\ndef use(value: {last_of(cls)}):\n"
        yield name, f"{head}    {'' if ' = ' in action.get('call', '') else 'return '}{use}\n"


def _using(name: str, action: Action, old: Release) -> str:
    head, last = f"from {owner_of(name)} import {last_of(name)}\n\n", last_of(name)
    if action.keys() - {"to", "refuse", "advice", "read"}:
        return f"{head}{last}({_arguments(action)})\n"
    entry = old.find(name)
    runs = "# fixture: run\n" if entry and entry.imported else ""
    return f"{runs}{head}print({last if entry and entry.value else f'callable({last})'})\n"


def _arguments(action: Action) -> str:
    """Those that the action is about, with numbers for values."""
    signature, keywords = action.get("signature", []), action.get("keywords", {})
    count = signature.index(action["by_keyword"]) + 1 if "by_keyword" in action else 0
    count = sum(f"${name}" in action["call"] for name in signature) if "call" in action else count
    renamed = [name for name, new in keywords.items() if isinstance(new, str)]
    named = renamed or ([] if count else list(keywords))
    given = [*[""] * count, *[f"{name}=" for name in named if name not in signature[:count]][:1]]
    return ", ".join(f"{keyword}{number}" for number, keyword in enumerate(given, 1))
