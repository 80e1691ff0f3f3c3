"""Old names and pins in scripts, settings, templates and the code of other languages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from regraft.findings import Finding
from regraft.manifests.declaration import Span, normalise
from regraft.manifests.encoding import decode
from regraft.manifests.libraries import Libraries
from regraft.manifests.versions import version_range
from regraft.names.search import either
from regraft.packs.pack import Pack
from regraft.packs.rules import Rules
from regraft.plan.leftovers.finding import leftover, located
from regraft.plan.leftovers.spelling import old_dotted_names, old_imports, removed_names
from regraft.source.decoding import rough_text
from regraft.source.files.others import role_of
from regraft.source.files.tree import Tree

_MOST_PER_FILE = 20
_COMMENTS = (
    r"(?im)(?<!\S)#(?!!).*|(?<!\S)//(?!\S*:).*|^[ \t]*(?:;|::|@?rem\b|-- ).*|<!--[\s\S]*?-->"
    r"|(?<!\S)/\*\s[\s\S]*?\*/|\{#[\s\S]*?#\}|```[\s\S]*?```|<(pre|code)[ >][\s\S]*?</\1>"
)
# A line that only says something to a person.
_TELLS = (
    r"""(?i)(?:\b(?:echo|printf|write-host|console\.\w+|grep)\b[^;&|]*(?![^>\n]*>)"""
    r"""|(?:^|[\s{,"'])(?:description|summary|title|help|message|label|placeholder|comment)"""
    r"""["']? *[:=].*)$"""
)
_STARTS_PYTHON = (
    r"(?i)pyodide|micropip|py-?script|py-config|type=[\"']?(?:m?py|text/python)|python-?shell"
    r"|python[\d.]*[\"']?[ ,\[\"']+-[cm ]|python[\d.]* +<<|reticulate|pyimport|pycall|pyrun_"
    r"|py::(?:module|exec)|pyo3|\bpy\.import|language +(?:pl)?python|pythoncode|%(?:pyspark|python)"
    r'|"type": *"code"|depends_on "python'
)
_DESCRIBES_AN_API = r"""(?m)^\s*["']?(?:openapi|swagger|asyncapi)["']?:"""
# The words with which a list asks for packages or bundles them, and those that only talk of them.
_BUNDLES = (
    r"hidden.?imports?\b(?: *\+?= *[\[(])?+|collect.(?:all|data|submodules)"
    r"|include.(?:package|module)\b"
)
_ASKS = (
    r"(?i)require|depend|deps\b|packages?\b|install|\bpip|pypi|librar|python.modules|exts_list"
    r"|copy.metadata"
)
_ONLY_NAMES = (
    r"(?i)ignore|exclude|known|override|keyword|allow|mock|uninstall|remove|dependency-name|match"
    r"|pattern|_map|-map|skip"
)
_OF_A_SYSTEM = (
    r"(?:\b(?:python|py)[\d.]*-|python[\d.]*dist\(|python_module |dev-python/|_PN\}-"
    r"|\b(?:ps|py|python\w*Packages)\.|requirement\([\"']|@\w+//)$"
)
_VERSION = (
    r"""(?:\[[\w,]*\])?(?:["']? *[:=] *["']|["'], *["']|: +| *(?=[<>=~])|@)"""
    r"""(?P<version>[<>=~^ ]*\d+(?:\.[\d*]+)*(?:, ?[<>=]+[\d.]+)?)(?![\w/-])"""
    r"|(?:-|/archive/(?:refs/tags/)?v?)(?P<release>\d[\d.]*\d)[\w.-]*\.(?:whl|tar\.gz|zip)"
)


def names_in(tree: Tree, paths: Iterable[str], pack: Pack) -> Iterator[Finding]:
    rules = Rules(pack.spec)
    for path in paths:
        text, code = _read(tree, path)
        dotted = list(old_dotted_names(rules, code))
        if _holds_code(path, text):
            spans = [*old_imports(rules, code), *dotted]
            if pack.spec.get("named_only"):
                spans += removed_names(rules, code)
            if not rules.shared:
                runs = rf"python[\d.]* +-m +({either(rules.roots)})\b"
                spans += (found.span(1) for found in re.finditer(runs, code))
        elif role_of(path) == "runs":
            spans = [span for span in dotted if _is_whole_value(code, span)]
        else:
            continue
        yield from _findings(pack, path, text, spans, "old_name_left")


def pins_in(tree: Tree, paths: Iterable[str], pack: Pack) -> Iterator[Finding]:
    libraries = Libraries(pack.spec["old"], pack.spec["new"])
    name = "[-_.]+".join(map(re.escape, normalise(libraries.old).split("-")))
    for path in paths:
        text, code = _read(tree, path)
        if _can_install(path, text):
            named = re.finditer(rf"(?i)(?<![A-Za-z0-9_]){name}(?![A-Za-z0-9_]|[.-][A-Za-z])", code)
            spans = (f.span() for f in named if _is_pin(path, code, f.span(), libraries))
            yield from _findings(pack, path, text, spans, "old_pin_left")


def bundled(code: str, modules: Iterable[str]) -> Iterator[Span]:
    """Where PyInstaller or the like is told to pack one of the modules."""
    freezes = re.search("cx_Freeze|py2exe|py2app", code)
    lists = _BUNDLES + (r"""|\b(?:packages|includes)["']? *[=:] *[\[(]""" if freezes else "")
    word = rf"""(?<=["'= ]){either(modules)}(?:\.\w+)*(?=["'\s,\\]|$)"""
    for found in re.finditer(word, code):
        heading = _heading(code, found.start())
        # Of several lists or options on one line, the last one to begin counts.
        if re.search(rf"(?i)(?:{lists})(?!.*(?:\w\s*=\s*[\[(]| --\w))", heading):
            yield found.span()


def _read(tree: Tree, path: str) -> tuple[str, str]:
    """The text, and the same with comments and quoted samples blanked."""
    raw = tree.read(path) or b""
    text = decoded.text if (decoded := decode(raw)) else rough_text(raw)
    return text, re.sub(_COMMENTS, lambda found: re.sub(".", " ", found[0]), text)


def _findings(
    pack: Pack, path: str, text: str, spans: Iterable[Span], reason: str
) -> Iterator[Finding]:
    lines = set()
    for start, end in sorted(spans):
        place, line = located(path, text, start)
        before = line[max(0, place.column - 300) : place.column - 1]
        writes = re.search(r"[\"'] *(?:>|\| *python)", line[place.column :])
        if place.line not in lines and (writes or not re.search(_TELLS, before)):
            lines.add(place.line)
            yield leftover(pack, place, text[start:end], line, reason)
            if len(lines) == _MOST_PER_FILE:
                return


def _holds_code(path: str, text: str) -> bool:
    """Whether Python code in this file would be there to run, and not as data or as a sample."""
    name = path.lower()
    if role_of(path) == "host" or name.endswith((".json", ".xml")):
        return re.search(_STARTS_PYTHON, text) is not None
    if name.endswith((".yml", ".yaml", ".toml")):
        return "python" in text.lower() and not re.search(_DESCRIBES_AN_API, text)
    return True


def _can_install(path: str, text: str) -> bool:
    if role_of(path) == "prose":  # Then only if it is a list of requirements under another name.
        lines = re.findall(r"(?m)^[^#\s].*", text)
        pins = [
            line for line in lines if re.fullmatch(r"[\w.\[\],-]+ ?[<>=~]=[\w.,<>=*]+\s*", line)
        ]
        return 2 * len(pins) > len(lines)
    if path.endswith(("package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock")):
        return False  # Their packages are npm's.
    if re.search(r"pkg:pypi/|bomFormat|spdxVersion", text):
        return False  # A bill of materials only records what was installed.
    return role_of(path) == "runs" or re.search(_STARTS_PYTHON, text) is not None


def _is_whole_value(code: str, span: Span) -> bool:
    """As in `_target_: lib.Reader`, which a framework imports by name."""
    before, after = code[max(0, span[0] - 2) : span[0]], code[span[1] : span[1] + 200]
    return bool(
        re.search(r"""[:=-] $|["':>]$""", before)
        and re.match(r"""[\w.]*(?:["'](?! *:)|[<:]|[ \t]*\r?(?:\n|$))""", after)
    )


def _is_pin(path: str, code: str, span: Span, libraries: Libraries) -> bool:
    before = code[max(0, span[0] - 40) : span[0]]
    of_a_system = re.search(_OF_A_SYSTEM, before) is not None
    if before.endswith(("-", ".", "@", "pypi/")) and not of_a_system:
        return False
    heading = _heading(code, span[0])
    if re.search(_ONLY_NAMES, heading):
        return False
    asks = re.search(_ASKS, heading) is not None
    found = re.compile(_VERSION).match(code, span[1])
    # `name: 0.5` may be a weight or a price, and `name==0.5` can be nothing but a requirement.
    if found and (asks or found["release"] or re.match("[<>=~]=|<", found["version"].strip())):
        version = (found["release"] or found["version"]).strip().lstrip("^")
        specifier = re.sub(r"^=?(?=\d)|^~(?=\d)", "==", version)
        return not libraries.shared or version_range(specifier).within(libraries.old_range)
    if libraries.shared:
        return False
    alone = re.search(r"""(?:^|[\n\[(,=:"'>-])[ \t]*$""", before) and re.match(
        r"""(?:\[[\w,]*\])?[ \t]*(?:[\r\n,\])"'<=]|$)""", code[span[1] : span[1] + 80]
    )
    return of_a_system or (asks and bool(alone)) or (path.endswith(".nix") and before[-1:] in " [")


def _heading(code: str, at: int) -> str:
    """What says which list a word is in: the start of its line, or the lines that open the list."""
    lines = code[max(0, at - 4000) : at].split("\n")
    own = lines.pop()[-300:]
    is_item = re.fullmatch(r"""[\s"',(-]*(?:[\w.<>=-]+["']?, *["']?)*""", own)
    while is_item and lines and not re.search(r"[:=\[({][\s|>-]*$|^\[", lines[-1]):
        if re.search(r"[:\]}]\s|[\]}],?\s*$", lines[-1]) and "[" not in lines[-1]:
            return own
        if re.search(r"[\[(][^\])]*$", lines[-1]):
            break
        lines.pop()
    if is_item and lines:
        own = lines.pop()[-300:] + own
    # A key such as `name` says nothing by itself, so the one above it counts too.
    vague = re.match(r"""[\s"'{-]*(?:names?|package)["']? *[:=]""", own)
    return lines[-1][-300:] + own if vague and lines else own
