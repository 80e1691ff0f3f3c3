"""Install commands in shell text: Dockerfiles, workflows, scripts, notebook magics."""

from __future__ import annotations

import re

from regraft.manifests.declaration import (
    Contents,
    Declaration,
    Style,
    blanked,
    read_requirement,
)

_GAP = r"(?:[ \t]|\\[ \t]*\r?\n)+"
INSTALL = re.compile(
    rf"(?<![a-z_])(?P<tool>(?:pip[\d.]*|pipenv|conda|(?:micro)?mamba)(?:\.exe)?[\"')}}]?"
    rf"(?:{_GAP}-[\w=-]+)*{_GAP}install|(?:uv|poetry|pdm|rye){_GAP}add)(?![\w-])",
    re.IGNORECASE,
)
_WORD = r"\"[^\"\r\n]*\"|'[^'\r\n]*'|(?:[^\s\"'\\;&|()`#]|(?<=\S)#|\\(?=[\w.]))+"
_EMBEDDED_WORD = r"\\?\"[^\"\r\n]*\"|'[^'\r\n]*'|(?:[^\s\"'\\;&|()`#]|(?<=\S)#)+"
# Options whose next word is not a package.
_TAKES_VALUE = re.compile(
    r"-[rcfitnpG]|--(?:requirement|constraint|find-links|(?:extra-)?index(?:-url)?|target|prefix"
    r"|root|src|name|channel|python(?:-version)?|platform|(?:no|only)-binary|trusted-host|proxy"
    r"|group|optional|extra|cache-dir|timeout|retries|progress-bar|upgrade-strategy|file)"
)


def read_script(text: str) -> Contents:
    """Every install command of a file in which `#` starts a comment."""
    # A comment line inside a continued Dockerfile instruction does not end it.
    code = blanked(text, r"(?m)(?:(?<=\\\n)|(?<=\\\r\n))(?:[ \t]*#[^\n]*\n)+")
    code = blanked(code, r"(?im)(?<!\S)#[^\r\n]*|^[ \t]*(?:@?rem\b|::)[^\r\n]*")
    found = read_commands(_unfolded(code), 0, len(code))
    return found._replace(declarations=found.declarations + _exec_form(code))


def _unfolded(code: str) -> str:
    """Join the lines of YAML's folded scalars, and PowerShell's and cmd's continued lines."""
    lines = blanked(code, r"(?<= )[`^]\r?\n").splitlines(keepends=True)
    depth = first = None
    for number, line in enumerate(lines if ": >" in code else ()):
        if depth is not None and line.strip() and not line[: depth + 1].strip():
            if number != first:
                lines[number - 1] = blanked(lines[number - 1], r"[\r\n]")
        elif key := re.fullmatch(r"([ \t-]*+)[\w-]+: *>[+-]?\s*", line):
            depth, first = len(key[1]), number + 1
        else:
            depth = None
    return "".join(lines)


def read_commands(code: str, start: int, end: int, *, embedded: bool = False) -> Contents:
    """The install commands in `code[start:end]`. `embedded` says that this lies in a string."""
    declarations: list[Declaration] = []
    includes: list[str] = []
    for command in INSTALL.finditer(code, start, end):
        line = max(start, code.rfind("\n", start, command.start()) + 1)
        before = code[line : command.start()]
        if re.search(r"(?i)\b(?:echo|printf|write-host|print)\b[^;&|]*$|\bname: ", before):
            continue
        opened = (q for q in "\"'" if (before + command[0]).count(q) % 2)
        quote = next(opened, "")
        closing = re.compile(rf"(?<!\\){quote}").search(code, command.end(), end) if quote else None
        stop = closing.start() if closing else end
        declarations += _arguments(code, command, stop, embedded or bool(quote), includes)
    return Contents(declarations, tuple(includes))


def _arguments(
    code: str, command: re.Match[str], end: int, embedded: bool, includes: list[str]
) -> list[Declaration]:
    pattern = re.compile(rf"{_GAP}((?:{_EMBEDDED_WORD if embedded else _WORD})+)")
    conda = command[0].lower().startswith(("conda", "mamba", "micromamba"))
    found = []
    position, option = command.end(), ""
    while word := pattern.match(code, position, end):
        position, previous, option = word.end(), option, word[1]
        if previous in ("-r", "--requirement", "--constraint") or (previous == "-c" and not conda):
            includes.append(word[1].strip("\"'"))
        if word[1].startswith((">", "2>", "<")):
            break
        if word[1].startswith("-") or _TAKES_VALUE.fullmatch(previous):
            continue
        if declaration := _word(code, word.start(1), word.end(1), embedded, conda):
            found.append(declaration._replace(section=f"command {command.start()}"))
    return found


def _word(code: str, start: int, end: int, embedded: bool, conda: bool) -> Declaration | None:
    quoted = re.fullmatch(r"(\\?[\"'])(.*)\1", code[start:end])
    inner = (start + quoted.start(2), start + quoted.end(2)) if quoted else (start, end)
    style: Style = "pep508" if quoted else "embedded" if embedded else "shell"
    if conda and re.search(r"(?<![<>=!~])=(?!=)|::", code[start:end]):
        from regraft.manifests.formats.conda import read_match_spec

        declaration = read_match_spec(code, *inner)
        if declaration and declaration.exact:
            style = "conda"
    else:
        declaration = read_requirement(code, *inner)
    if declaration is None or not declaration.separator:
        return declaration
    return declaration._replace(item=(start, end), separator=" ", style=style)


def _exec_form(code: str) -> list[Declaration]:
    """A command given as a list: `RUN ["pip", "install", "name"]`."""
    found = []
    for command in re.finditer(r"pip[\d.]*[\"']\s*,\s*[\"']install[\"']", code):
        position = command.end()
        argument = re.compile(r"\s*,\s*(([\"'])([^\"'\n]*)\2)")
        while word := argument.match(code, position):
            position = word.end()
            if not word[3].startswith("-") and (parsed := read_requirement(code, *word.span(3))):
                section = f"command {command.start()}"
                found.append(parsed._replace(item=word.span(1), separator=",", section=section))
    return found
