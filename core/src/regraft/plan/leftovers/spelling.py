"""Patterns for text that can only mean a pack's old API."""

from __future__ import annotations

import re
from collections.abc import Iterator

from regraft.names.search import either
from regraft.packs.rules import Rules

# The line, a string or a command starts here. In a sentence, "import" starts nothing.
_START = r"""(?:^|(?<=[;"'`>(:=|])|(?<=\\n))[ \t]*"""


def heads(rules: Rules, root: str) -> set[str]:
    """The old names that lie directly in a module."""
    below = (name.removeprefix(f"{root}.") for name in rules.listed if name.startswith(f"{root}."))
    return {name.partition(".")[0] for name in below}


def old_member(rules: Rules, root: str) -> str:
    """What can follow the name of the module `root` only in the old API.

    Where the new API has the same module, `lib.api_key` and `lib.Error` may well be in both, so it
    takes a second step, as in `lib.Completion.create` or `lib.error.Timeout`.
    """
    names = heads(rules, root)
    if not rules.shared:
        return rf"\.{either(name for name in names if name[0].isupper())}\b|\.{either(names)}(?=\()"
    classes = either(name for name in names if name.istitle() or re.match("[A-Z][a-z]", name))
    return rf"\.{classes}\.[a-z]\w*|\.{either(names)}\.(?:[A-Z][a-z]\w*|\w+(?=\())"


def old_imports(rules: Rules, text: str) -> Iterator[tuple[int, int]]:
    """Where a statement in `text` imports the old API."""
    for root in sorted(rules.roots):
        name, (package, _, last) = re.escape(root), root.rpartition(".")
        if rules.shared:
            names = heads(rules, root)
            used = either(n for n in names if _has_member(n, text))
            forms = [
                rf"from +({name}\.{either(names)})\b[\w.]* +import\b",
                rf"from +({name}) +import\b[\w, (]*\b{used}\b",
            ]
        else:
            end = r"(?=[\w.]*[ \t]*(?:$|[,;\r\"'`<)]|\\[n\"']| as ))"
            forms = [
                rf"import +(?:[\w. ]+, *)*({name})\b{end}",
                rf"from +({name})\b[\w.]* +import\b",
            ]
            if package:
                forms.append(rf"from +{re.escape(package)} +import\b[\w, (]*\b({last})\b")
        for form in forms:
            yield from (found.span(1) for found in re.finditer(f"(?m){_START}{form}", text))


def _has_member(name: str, text: str) -> bool:
    return f"{name}." in text and bool(re.search(rf"(?<![\w.]){re.escape(name)}\.\w", text))


def old_dotted_names(rules: Rules, text: str) -> Iterator[tuple[int, int]]:
    """Where `text` gives the full name of an old class, or calls an old function by it."""
    for root in sorted(rules.roots):
        rest = r"(?:\.[a-z_]\w*)*(?:[.:][A-Z][A-Za-z]*[a-z]\w*|\.\w+(?=\())"
        rest = old_member(rules, root) if rules.shared else rest
        pattern = rf"(?<![\w./@-]){re.escape(root)}(?:{rest})"
        yield from (found.span() for found in re.finditer(pattern, text))


def removed_names(rules: Rules, text: str) -> Iterator[tuple[int, int]]:
    """Where code, such as Cython's, imports a library and uses a name that it has lost."""
    for root in sorted(rules.roots):
        imports = re.finditer(rf"(?m){_START}c?import +{re.escape(root)}\b(?: +as +(\w+))?", text)
        for local in {found[1] or root for found in imports}:
            for use in re.finditer(rf"(?<![\w.]){re.escape(local)}(\.\w+)", text):
                if (name := root + use[1]) in rules.symbols and rules.new_name(name) != name:
                    yield use.span()


def spells_old_api(rules: Rules, text: str) -> bool:
    return any(old_imports(rules, text)) or any(old_dotted_names(rules, text))
