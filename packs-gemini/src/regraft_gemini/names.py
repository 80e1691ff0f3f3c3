"""The old SDK offers most names under several paths. Rules see one short spelling."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from regraft.api import Method, Project, Site, Tables, method_of, remembered

OLD = "google.generativeai"
PROTOS = "google.ai.generativelanguage"
NEW_TYPES = "google.genai.types"

LATER_RELEASE = "2.33.0"  # For what 1.47.0 lacks.

GENERATES = ("generate_content", "generate_content_async")
COUNTS = ("count_tokens", "count_tokens_async")
SENDS = ("send_message", "send_message_async")
MODEL_METHODS = (*GENERATES, *COUNTS, "start_chat")
CONSTRUCTORS = ("GenerativeModel", "GenerativeModel.from_cached_content")
EMBEDS = ("embed_content", "embed_content_async")
STOPS = ("BlockedPromptException", "StopCandidateException")

TABLES = Tables.read(__file__)
SHAPES = TABLES.shapes
DATA = TABLES.spec["data"]
ENUMS: dict[str, dict[str, int]] = DATA["enums"]


@cache
def short(symbol: str | None) -> str | None:
    """`GenerationConfig` or `protos.Part`; "" for a module; None outside the old SDK."""
    if symbol is None or not symbol.startswith((OLD, PROTOS)):
        return None
    protos = symbol.startswith(PROTOS)
    parts = symbol.split(".")[3 if protos else 2 :]
    while parts and parts[0] in DATA["modules"]:
        del parts[0]
    return ".".join(["protos", *parts] if protos else parts)


_LISTED = {short(name): name for rule in TABLES.spec["rules"] for name in rule.get("symbols", ())}
CLASS_KINDS = {
    short(name): kind
    for kind, spec in TABLES.spec["kinds"].items()
    for name in spec.get("classes", ())
}


def action(name: str | None) -> Method | None:
    """What `pack.yaml` says of a short name, or of `KIND.MEMBER`."""
    return TABLES.method(_LISTED.get(name, name))


def _successor(name: str | None, owner: str) -> str | None:
    found = action(name)
    return found.to[len(owner) + 1 :] if found and found.to.startswith(owner) else None


def client_method(name: str | None) -> str | None:
    """`files.get` for `get_file`."""
    return "caches.get" if name == "CachedContent" else _successor(name, "google.genai.Client")


# The functions that make a request themselves.
FUNCTIONS = (*EMBEDS, *(name for name in _LISTED if name and client_method(name)))


def signature(site: Site) -> Sequence[str]:
    """The parameters of the old function or method that a site calls."""
    found = action(short(site.symbol) or f"{owner_of(site)}.{method_of(site)}")
    return found.signature if found else ()


def owner_of(site: Site) -> str:
    """The site's kind. For a method that was passed as a value, that of its object."""
    return (site.kind or "").partition(".")[0]


def old(*names: str) -> list[str]:
    """Patterns for these functions or classes, under any of their paths."""
    return [f"{OLD}*.{name}" for name in names]


ANY_OLD = (f"{OLD}*", f"{PROTOS}*")


def calls(site: Site, *names: str) -> bool:
    """Whether a site calls one of these functions or classes."""
    return site.op == "call" and short(site.symbol) in names


@remembered
def naming(project: Project, *names: str) -> list[Site]:
    """The sites of these functions, classes or variables."""
    return [site for site in project.sites_for(use=old(*names)) if short(site.symbol) in names]


@remembered
def calls_of(project: Project, *names: str) -> list[Site]:
    return [site for site in naming(project, *names) if site.op == "call"]


def new_type(name: str | None) -> str | None:
    """The name under `google.genai.types` of an old class, enum or enum member."""
    owner, _, member = (name or "").rpartition(".")
    if (enum := _successor(owner, NEW_TYPES)) not in ENUMS:
        return _successor(name, NEW_TYPES)
    known = member in (*ENUMS[enum or ""], "OFF", "HARM_CATEGORY_CIVIC_INTEGRITY")
    return f"{enum}.{member.replace('BLOCK_REASON', 'BLOCKED_REASON')}" if known else None


def enum_member(symbol: str | None) -> tuple[str, str] | None:
    """The new class and the member's name, for a name such as `protos.Type.STRING`."""
    owner, _, member = (short(symbol) or "").rpartition(".")
    enum = _successor(owner, NEW_TYPES)
    return (enum, member) if enum and enum in ENUMS else None


def member_name(enum: str, spelling: object) -> str | None:
    """The member that the old SDK understood by a word or a number. None where it raised."""
    if isinstance(spelling, str):
        if spelling.upper() in ENUMS[enum]:
            return spelling.upper()
        spelling = DATA["aliases"].get(enum, {}).get(spelling.lower())
    return next((name for name, number in ENUMS[enum].items() if number == spelling), None)
