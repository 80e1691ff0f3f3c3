"""`pack new --from-triage`: the rules that a triage asks for, as rules still to write."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from regraft.agents.triage.schema import LibraryEntry, TriageDocument
from regraft.source.masking import mask_keys
from regraft_packtools.errors import UsageError
from regraft_packtools.scaffold import TodoRule


def read_triage(file: str, distribution: str | None) -> tuple[LibraryEntry, list[TodoRule]]:
    """The library with the largest group, or the named one, and a rule for each of its names."""
    try:
        raw = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        document = TypeAdapter(TriageDocument).validate_json(raw)
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}.") from None
    except ValidationError:
        raise UsageError(f"{file}: this is not the output of `regraft triage --json`.") from None
    libraries = {
        entry["pack"]: entry
        for entry in document["libraries"]
        if entry["modules"] and distribution in (None, entry["distribution"])
    }
    rules = [rule for rule in document["rules"] if rule["pack"] in libraries]
    library = libraries[rules[0]["pack"]] if rules else None
    examples: dict[str, list[str]] = {}
    used: dict[str, None] = {}
    for rule in rules:
        for module in library["modules"] if library else ():
            if f"{rule['symbol']}.".startswith(f"{module}."):
                examples.setdefault(rule["symbol"], []).extend(rule["examples"])
                used[module] = None
    if library is None or not examples:
        raise UsageError(f"{file}: no name of the library is routed to a rule.")
    todo = [
        TodoRule(
            "-".join(["use", *re.findall("[a-z0-9]+", symbol.lower())[1:]]),
            f"Rewrite the uses of {symbol}.",
            symbol,
            {f"place-{number}": mask_keys(text) for number, text in enumerate(texts, 1)},
        )
        for symbol, texts in examples.items()
    ]
    names = [rule.name for rule in todo]
    todo = [
        rule._replace(name=f"{rule.name}-{index}") if rule.name in names[:index] else rule
        for index, rule in enumerate(todo)
    ]
    return {**library, "modules": list(used)}, todo
