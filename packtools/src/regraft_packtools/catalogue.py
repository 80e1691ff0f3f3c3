"""A pack's rule catalogue, written from its fixtures so that it shows only what is tested."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import unified_diff

from regraft.api import Method
from regraft.packs.schema import CodeSpec, PackSpec, Rule
from regraft_packtools.actions import NamedAction, actions_of
from regraft_packtools.directives import without_directives
from regraft_packtools.fixtures import Fixture

_DRAFTED_ROWS = 20  # A drafted rule can have thousands.
_EXAMPLES = 2  # Diffs shown for a rule; its other cases are listed by name.


def catalogue(spec: PackSpec, fixtures: Sequence[Fixture]) -> str:
    blocks = [
        f"# Rules of the {spec['id']} pack",
        f"{spec['title']}. `regraft pack docs {spec['id']}` writes this page from the pack's "
        "tested fixtures.",
        _table(
            ("Rule", "What it does"),
            [(f"[{r['name']}](#{r['name'].lower()})", r["summary"]) for r in spec["rules"]],
        ),
    ]
    for rule in spec["rules"]:
        own = [f for f in fixtures if f.rule == rule["name"] and not f.directives.todo]
        blocks += _rule(rule, own, _DRAFTED_ROWS if "drafted" in spec else None)
    blocks += _codes("Holds", spec.get("holds", {}))
    blocks += _codes("Warnings", spec.get("warnings", {}))
    return "\n\n".join(blocks) + "\n"


def _rule(rule: Rule, fixtures: Sequence[Fixture], most: int | None) -> Iterator[str]:
    yield f"## {rule['name']}"
    source = rule["source"].strip()
    link = f"<{source}>" if re.fullmatch(r"https?://\S+", source) else source
    yield f"{rule['summary'].strip()}\nSource: {link}"
    rows = [(f"`{old}`", f"`{new}`") for old, new in rule.get("modules", {}).items()]
    rows += [(f"`{entry.label}`", text) for entry in actions_of(rule) if (text := _outcome(entry))]
    if rows:
        yield _table(("Old", "New"), rows[:most])
    if most and rows[most:]:
        yield f"The pack's tables have {len(rows) - most:,} more."
    diffs = {fixture: _diff(fixture) for fixture in fixtures if fixture.keys()}
    # The shortest read best. Notebooks are JSON, and read worst.
    examples = sorted(diffs, key=lambda f: (f.path.suffix == ".ipynb", len(diffs[f])))[:_EXAMPLES]
    for fixture in examples:
        fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", diffs[fixture])))
        yield f"{_case(fixture)}:\n\n{fence}diff\n{diffs[fixture]}\n{fence}"
    unchanged = [fixture for fixture in fixtures if fixture not in diffs]
    groups = {
        "Also rewritten": [fixture for fixture in diffs if fixture not in examples],
        "Held": [fixture for fixture in unchanged if fixture.directives.held],
        "Left alone": [fixture for fixture in unchanged if not fixture.directives.held],
    }
    yield (
        "\n".join(
            f"- **{title}:** {', '.join(map(_case, cases))}"
            for title, cases in groups.items()
            if cases
        )
        or "No other cases."
    )


def _case(fixture: Fixture) -> str:
    codes = ", ".join(sorted(fixture.directives.held | fixture.directives.warns))
    return f"`{fixture.name.partition('/')[2]}`" + (f" ({codes})" if codes else "")


def _outcome(entry: NamedAction) -> str:
    action = entry.action
    if "refuse" in action:
        return f"held: {action['refuse']}"
    parts = [f"`{code}`" for code in entry.templates.values() or [action.get("to")] if code]
    method = Method.of(action)
    for old in method.keywords:
        if (new := method.new_keyword(old)) != old:
            parts.append(f"`{old}=` becomes `{new}=`" if new else f"`{old}=` is dropped")
    return "; ".join(parts + ([f"warns: {action['warn']}"] if "warn" in action else []))


def _diff(fixture: Fixture) -> str:
    lines: list[str] = []
    for name, after in fixture.keys().items():
        old, new = (
            without_directives(data.decode("utf-8-sig", "replace")).splitlines()
            for data in (fixture.before.get(name, b""), after)
        )
        hunks = list(unified_diff(old, new, lineterm="", n=2))[3:]
        lines += [f"# {name}"] if fixture.path.is_dir() else []
        lines += ["@@" if line.startswith("@@") else line.rstrip() for line in hunks]
    return "\n".join(lines)


def _codes(title: str, codes: Mapping[str, CodeSpec]) -> list[str]:
    rows = [(f"`{name}`", code["meaning"], code.get("advice", "")) for name, code in codes.items()]
    return [f"## {title}", _table(("Code", "Meaning", "What to do"), rows)] if rows else []


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = [[" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in (head, *rows)]
    lines = [f"| {' | '.join(row)} |" for row in cells]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])
