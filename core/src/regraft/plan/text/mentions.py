"""The old library's name where no analysed code is: comments, strings, and unreadable files."""

from __future__ import annotations

import ast
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from regraft.api import Refusal
from regraft.edit.layout import strings_and_comments
from regraft.findings import Finding, Place
from regraft.names.search import either
from regraft.packs.rules import Rules
from regraft.plan.text.strings import Strings, changed_member
from regraft.plan.text.telltales import untraced_names
from regraft.source.decoding import rough_text
from regraft.source.document import Source, Unreadable
from regraft.source.outline import source_of

if TYPE_CHECKING:
    from regraft.plan.uses.migration import Migration


def _import_pattern(modules: set[str]) -> str:
    """Text that looks like an import of one of the modules."""
    forms = []
    for module in sorted(modules):
        package, _, last = module.rpartition(".")
        forms.append(rf"\b(?:import[ \t]+(?:[\w. ]+,[ \t]*)*|from[ \t]+){re.escape(module)}\b")
        if package:
            forms.append(rf"\bfrom[ \t]+{re.escape(package)}[ \t]+import\b[^\n]*\b{last}\b")
    return "|".join(forms)


def _old_text(migration: Migration) -> str:
    """Text that gives the old API away. In a shared module an import alone does not."""
    rules = migration.rules
    if not rules.shared:
        return "|".join(
            [_import_pattern(rules.roots), *(rf"\b{re.escape(r)}\.\w" for r in rules.roots)]
        )
    names = {
        name.split(".")[1]
        for name in rules.listed
        if name.partition(".")[0] in rules.roots and "." in name
    }
    return rf"\b(?:{'|'.join(sorted(names))})\b" if names else _import_pattern(rules.roots)


def unread_code(migration: Migration, seeds: list[str]) -> list[Finding]:
    """Held findings for code that names the old library and could not be analysed."""
    if not migration.rules.roots:
        return []
    found = []
    for path in seeds:
        source = migration.sources.loaded.get(path)
        if isinstance(source, Unreadable):
            text = rough_text(migration.sources.tree.read(path) or b"")
            patterns = (_import_pattern(migration.rules.roots), _old_text(migration))
            if all(re.search(p, text) for p in patterns) or not migration.rules.shared:
                place = Place(path, source.line, source.column, source.cell)
                found.append(_unread(migration, place, source.code, source.message))
        elif source is not None:
            found += _hidden_in(migration, source)
    loaded = migration.sources.loaded
    jammed = (
        p for p in migration.flow.parsed if getattr(loaded.get(p), "code", 0) == "budget_exhausted"
    )
    for importer in sorted(
        {*migration.flow.unread_importers.values(), *jammed} - {f.path for f in found}
    ):
        source = loaded.get(importer)
        if isinstance(source, Unreadable):
            place = Place(importer, source.line, source.column, source.cell)
            found.append(_unread(migration, place, source.code, source.message))
    found += _unread_callees(migration, {finding.path for finding in found})
    for node in untraced_names(migration):
        source = source_of(node)
        start = source.span(node)[0]
        finding = _unread(migration, source.place(start), "receiver_unresolved", None)
        found.append(replace(finding, source_line=source.line_text(start)))
    return [*found, *_in_strings(migration)]


def _unread_callees(migration: Migration, known: set[str]) -> Iterator[Finding]:
    """Unreadable files that never name the library, and may be handed one of its objects."""
    escapes = [site for site in migration.project.sites if site.op == "escape"]
    for path, source in sorted(migration.sources.loaded.items()) if escapes else ():
        if not isinstance(source, Unreadable) or path in known:
            continue
        name = migration.sources.imports.module_name(path).encode()
        handed = [site for site in escapes if name in migration.sources.imports.words(site.path)]
        text = rough_text(migration.sources.tree.read(path) or b"")
        if handed and re.search(changed_member(migration.rules), text):
            place = Place(path, source.line, source.column, source.cell)
            migration.hold(handed, Refusal("dependent_not_read"), place)
            yield _unread(migration, place, source.code, source.message)


def _taken_from_its_module(rules: Rules) -> str:
    """In a shared module, a word such as `Image` is old only beside the module that loses it."""
    lost: dict[str, list[str]] = {}
    for owner, _, name in (name.rpartition(".") for name in rules.listed if "." in name):
        lost.setdefault(owner, []).append(name)
    forms = (
        rf"\b(?:{owner.rpartition('.')[2]}\.|{re.escape(owner)} +import .*\b){either(names)}\b"
        for owner, names in sorted(lost.items())
    )
    return "|".join(forms) or either(())


def _in_strings(migration: Migration) -> Iterator[Finding]:
    old = sure = _old_text(migration)
    if migration.rules.shared:
        sure = _taken_from_its_module(migration.rules)
        # Any old word counts in a program that has other ways to spell it.
        respells = rf"\b{either(migration.rules.roots)}[\w.]* +(?:as |import +(?:[*(]|.* as ))"
        old = rf"{sure}|(?s:\A(?=.*{respells}).*(?:{old}))"
    strings, seen = Strings(migration, old, sure), set()
    for source, offset, message, sites, example in strings.find():
        place = source.place(offset)
        migration.hold(sites, Refusal("group_held"), place)
        if (key := (place.path, place.cell, place.line)) not in seen:
            seen.add(key)
            finding = _unread(migration, place, "code_in_text", message or None)
            finding = replace(finding, source_line=source.line_text(offset))
            if example:
                migration.examples[finding] = example
            else:
                yield finding
    for path, line, code in strings.doctests.in_documents() if migration.project.sites else ():
        if re.search(sure, code):
            message = "This doctest uses the old API."
            yield _unread(migration, Place(path, line, 1), "code_in_text", message)


def _hidden_in(migration: Migration, source: Source) -> Iterator[Finding]:
    regions: list[tuple[int, int, str, str | None]] = [
        (cell.start, cell.end, "input_does_not_parse", cell.message) for cell in source.unparsed
    ]
    regions += [(start, end, "code_in_text", None) for start, end in source.masked]
    aliases = [
        rf"\b{re.escape(site.node.asname or site.node.name)}[.(]"
        for site in (migration.project.sites if regions else ())
        if isinstance(site.node, ast.alias)
        and site.path == source.path
        and not (migration.rules.shared and migration.rules.keeps(site.symbol or ""))
    ]
    # In a shared module, a word such as `error` is old only as a member or as what is imported.
    old = r"(?:\.|\bimport .*)" * migration.rules.shared + _old_text(migration)
    for start, end, code, message in regions:
        text = source.text[start:end]
        if code == "code_in_text" and re.match(
            r"\s*(?:[!%]\s*(?:\w+ -m )?(?:pip|conda|uv)|%%(?:markdown|html))", text
        ):
            continue
        if hit := re.search("|".join([old, *aliases]), text):
            finding = _unread(migration, source.place(start + hit.start()), code, message)
            yield Finding(**{**vars(finding), "source_line": source.line_text(start + hit.start())})


def _unread(migration: Migration, place: Place, code: str, message: str | None) -> Finding:
    return Finding(
        place.path,
        place.line,
        place.column,
        place.line,
        place.column + 1,
        migration.pack.id,
        "parse_error",
        min(migration.rules.roots),
        "parse_error",
        "needs_review",
        code,
        message,
        cell=place.cell,
    )


def text_mentions(
    migration: Migration, source: Source, taken: set[tuple[int, int | None]]
) -> Iterator[Finding]:
    """Comments and strings that name the old library, on lines with no other finding."""
    rules = migration.rules
    if rules.shared or not rules.roots:
        return
    hits = list(
        re.finditer(
            "|".join(rf"\b{re.escape(root)}\b" for root in sorted(rules.roots)), source.code
        )
    )
    places = [(hit, source.place(hit.start())) for hit in hits]
    places = [(hit, place) for hit, place in places if (place.line, place.cell) not in taken]
    spans = [token.span() for token in strings_and_comments(source.code)] if places else []
    for hit, place in places:
        index = bisect_right(spans, (hit.start(), 1 << 62)) - 1
        if index >= 0 and hit.start() < spans[index][1] and (place.line, place.cell) not in taken:
            taken.add((place.line, place.cell))
            yield Finding(
                source.path,
                place.line,
                place.column,
                place.line,
                place.column + len(hit[0]),
                migration.pack.id,
                "text_mention",
                hit[0],
                "string_or_comment_mention",
                "not_a_usage",
                cell=place.cell,
                source_line=source.line_text(hit.start()),
            )
