"""Rewrite, remove and add declarations, keeping every other character."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from regraft.manifests.declaration import Declaration, Span, normalise

# An install command that starts its line, so that no block or chain of commands rests on it.
_COMMAND = r"(?:RUN +|[!%] *)?(?:python[\d.]* -m +|uv +)?pip[\d.]*(?: +-[\w-]+)* +install"


class Wanted(NamedTuple):
    """A requirement to write."""

    distribution: str
    specifier: str = ""
    extras: tuple[str, ...] = ()
    marker: str = ""  # With single quotes, and only beside a declaration that has none.

    @property
    def name(self) -> str:
        return normalise(self.distribution)

    def __str__(self) -> str:
        extras = f"[{','.join(self.extras)}]" if self.extras else ""
        return self.distribution + extras + self.specifier + (self.marker and f"; {self.marker}")


class Edit(NamedTuple):
    """What takes a declaration's place: the old item if it is kept, then each of `write`."""

    declaration: Declaration
    write: tuple[Wanted, ...]
    keep: bool = False


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    # From the end, so that the offsets of the edits still to come stay true.
    for edit in sorted(edits, key=lambda edit: edit.declaration.item, reverse=True):
        declaration = edit.declaration
        start, end = declaration.item
        items = [text[start:end]] if edit.keep else []
        items += [render(text, declaration, wanted) for wanted in edit.write]
        if not items:
            text = _remove(text, declaration)
            continue
        if len(items) > 1:
            text = _append(text, declaration, items[1:])
        text = text[:start] + items[0] + text[end:]
    return text


def render(text: str, declaration: Declaration, wanted: Wanted) -> str:
    """The declaration's item, asking for `wanted` in the same style."""
    start, end = declaration.item
    style = declaration.style
    parts: list[tuple[Span, str]] = []
    if wanted.name != declaration.name:
        dotted_key = style in ("table", "poetry") and "." in wanted.distribution
        parts.append((declaration.name_at, wanted.name if dotted_key else wanted.distribution))
    if declaration.extras_at and wanted.extras != declaration.extras:
        parts.append((declaration.extras_at, _extras(text, declaration, wanted.extras)))
    if (at := declaration.version_at) and wanted.specifier != declaration.specifier:
        parts.append(_version(text, declaration, at, wanted.specifier))
    item = text[start:end]
    for (left, right), new in sorted(parts, key=lambda part: part[0])[::-1]:
        item = item[: left - start] + new + item[right - start :]
    if declaration.extras and not wanted.extras and style in ("table", "poetry"):
        item = re.sub(r", *extras *= *\[\]|extras *= *\[\], *", "", item)
        item = re.sub(r"""\{ *version *= *("[^"]*"|'[^']*') *\}$""", r"\1", item)
    if wanted.marker:
        return _with_marker(item, wanted, is_table=style in ("table", "poetry"))
    needs_quotes = style == "shell" and parts and re.search("[<>]", item)
    return f'"{item}"' if needs_quotes else item


def _with_marker(item: str, wanted: Wanted, *, is_table: bool) -> str:
    if is_table:
        version = wanted.specifier or "*"
        return f'{wanted.name} = {{ version = "{version}", markers = "{wanted.marker}" }}'
    quote = item[-1] if item[-1] in "\"'" else ""
    marker = wanted.marker if quote == '"' else wanted.marker.replace("'", '"')
    return f"{item.removesuffix(quote)}; {marker}{quote}"


def _extras(text: str, declaration: Declaration, extras: tuple[str, ...]) -> str:
    old = text[slice(*declaration.extras_at or (0, 0))]
    if declaration.style in ("table", "poetry"):
        quote = "'" if "'" in old else '"'
        return "[" + ", ".join(quote + extra + quote for extra in extras) + "]"
    return "[" + (", " if ", " in old else ",").join(extras) + "]" if extras else ""


def _version(text: str, declaration: Declaration, at: Span, new: str) -> tuple[Span, str]:
    old, style = text[slice(*at)], declaration.style
    if style == "name" or (style == "embedded" and re.search("[<>]", new) and ">" not in old):
        new = ""
    if style in ("table", "poetry"):
        if style == "poetry" and not old.lstrip().startswith("=="):
            new = new.removeprefix("==")
        new = new or "*"
    elif not new:
        # With the version go the spaces and the parentheses round it.
        before = re.search(r"[\s(]*$", text[declaration.name_at[1] : at[0]])
        lead = before[0] if before else ""
        close = text.find(")", at[1], declaration.item[1]) if "(" in lead else -1
        return (at[0] - len(lead), close + 1 if close >= 0 else at[1]), ""
    elif style == "conda" and new.startswith("==") and not old.startswith("=="):
        new = new[2:] if old[:1].isdigit() else new[1:]
    if spaced := re.match(r"[<>=~!^]+( +)", old):
        new = re.sub(r"([<>=~!]+)", rf"\1{spaced[1]}", new)
    return at, new.replace(",", ", ") if ", " in old else new


def line_span(text: str, start: int, end: int) -> Span:
    """The lines that hold `text[start:end]`, without the last line end."""
    first = text.rfind("\n", 0, start) + 1
    first = max(first, text.rfind("\r", first, start) + 1)
    match = re.compile(r"[\r\n]").search(text, end)
    return first, match.start() if match else len(text)


def is_whole_line(text: str, declaration: Declaration) -> bool:
    """Whether a declaration stands in an install command that is all there is on its line."""
    first, last = line_span(text, *declaration.item)
    continues = text[:first].rstrip("\r\n").endswith(("\\", "&&", "||"))
    plain = rf"{_COMMAND} [^\\;&|`]*"
    return not continues and re.fullmatch(plain, text[first:last]) is not None


def _newline(text: str, near: int) -> str:
    pattern = re.compile(r"\r\n?|\n")
    match = pattern.search(text, near) or pattern.search(text)
    return match[0] if match else "\n"


def _alone(before: str, after: str) -> bool:
    """Whether an item has its line to itself. A `#` in front is a script header's margin."""
    return bool(re.fullmatch(r"#?\s*", before) and re.fullmatch(r"\s*,?\s*(#.*)?", after))


def _append(text: str, declaration: Declaration, items: list[str]) -> str:
    start, end = declaration.item
    first, last = line_span(text, start, end)
    before, after = text[first:start], text[end:last]
    newline, separator = _newline(text, end), declaration.separator
    if separator == "\n":
        if not re.fullmatch(r"[\s-]*|\s+[\w{},!.-]+:\s*", before):  # It follows `key =`.
            following = re.compile(r"[\r\n]+([ \t]+)\S").match(text, last)
            before = following[1] if following else "    "
        return text[:last] + "".join(newline + before + item for item in items) + text[last:]
    if separator == "," and _alone(before, after):
        has_comma = after.lstrip().startswith(",")
        lines = ",".join(newline + before + item for item in items) + "," * has_comma
        return text[:end] + "," * (not has_comma) + after + lines + text[last:]
    if separator == " " and not before.strip() and after.strip() == "\\":
        return text[:last] + "".join(newline + before + i + after for i in items) + text[last:]
    glue = " " if separator == " " else separator + " "
    return text[:end] + "".join(glue + item for item in items) + text[end:]


def _remove(text: str, declaration: Declaration) -> str:
    start, end = declaration.item
    first, last = line_span(text, start, end)
    before, after = text[first:start], text[end:last]
    separator = declaration.separator
    if separator == " ":
        bare = re.fullmatch(rf"{_COMMAND}(?: +-[\w-]+)* *(?:#.*)?", before + after)
        whole_line = bool(bare) or (not before.strip() and after.strip() == "\\")
    elif separator == "\n":
        whole_line = bool(re.fullmatch(r"[\s-]*|\s+[\w{},!.-]+:\s*", before))
    else:
        whole_line = _alone(before, after)
    if whole_line:
        comment = after[after.find("#") :] if "#" in after else ""
        if comment and not comment.startswith("# via"):
            return (
                text[:first]
                + (before if separator == "," else _indent(before))
                + (comment + text[last:])
            )
        # The notes that a compiler wrote under the line go with it.
        tail = re.compile(r"(?:(?:\r\n?|\n) +# (?:via\b|  )[^\r\n]*)*(\r\n?|\n)?").match(text, last)
        stop = tail.end() if tail else last
        if stop == len(text) and not text.endswith(("\n", "\r")):
            return text[:first].removesuffix("\n").removesuffix("\r")
        return text[:first] + text[stop:]
    if separator in ",;":
        if following := re.match(rf"\s*{separator}(\s*(?=[^\s#]))?", after):
            rest = after[following.end() :]
            head = text[:start] if rest.strip() else text[:start].rstrip(" \t")
            return head + rest + text[last:]
        if preceding := re.search(rf"\s*{separator}\s*$", before):
            lone = after.lstrip().startswith(")") and before.rpartition("(")[2].count(",") == 1
            return text[: first + preceding.start()] + "," * lone + text[end:]  # Still a tuple.
    if separator == " " and not before.strip():
        if after.strip():
            return text[:start] + after.lstrip() + text[last:]
        # The last word, after a continued line.
        return re.sub(r"[ \t]*\\[ \t]*\r?\n$", "", text[:first]) + text[end:]
    margin = not before.strip("# \t")
    return text[: start if margin else first + len(before.rstrip(" \t"))] + text[end:]


def _indent(before: str) -> str:
    return before[: len(before) - len(before.lstrip())]
