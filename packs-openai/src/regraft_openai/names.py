"""Which dotted names belong to openai 0.x, and what `pack.yaml` says of each."""

from __future__ import annotations

import re
from functools import cache

from regraft.api import Import, Method, Project, Site, Tables

OPENAI = Import("openai")
TABLES = Tables.read(__file__)
_RULES, DATA = TABLES.spec["rules"], TABLES.spec["data"]
ACTIONS = {k: v for r in _RULES for k, v in r.get("symbols", {}).items() if isinstance(v, dict)}
METHODS = [name for name, action in ACTIONS.items() if "to" in action]
RESOURCES = sorted({name.rpartition(".")[0] for name in METHODS})
ERRORS = [name for rule in _RULES if "errors" in rule for name in rule["errors"]["old"]]

OLD_RESULT = "openai.openai_object.OpenAIObject"
BUILDERS = (OLD_RESULT, f"{OLD_RESULT}.construct_from", "openai.util.convert_to_openai_object")
BUILT = "OpenAIObject"  # The kind of a result that the project makes with one of those.

# Each of these was a setting of the module, and a keyword of any call.
CALL_SETTINGS = ("api_key", "api_base", "api_type", "api_version", "organization")
KEY, BASE, TYPE, VERSION, ORGANIZATION = (f"openai.{name}" for name in CALL_SETTINGS)
KEY_FILE, PROXY = "openai.api_key_path", "openai.proxy"

# 1.x cannot build the module client without a key, even to patch it. It also sends an Azure key
# as a bearer token, and takes an error raised by a response hook for a lost connection.
SECOND_RELEASE = "2.48.0"
# 2.x runs on httpx, not httpx2, and lets its errors out of a stream that is cut off.
THIRD_RELEASE = "3.76.1"

# Both APIs have these, so they are old only in old company.
SHARED = ("api_key", "organization", "api_type", "api_version", "APIError", "OpenAIError")
_AREA_OF_RULE = {
    **dict.fromkeys(("keys", "endpoint", "transport", "azure"), "setting"),
    "calls": "resource",
    "errors": "error",
    "versions": "new",
}
_AREAS = {"": "module", "APIError": "error", "OpenAIError": "error"} | {
    name.split(".")[1]: _AREA_OF_RULE.get(rule["name"], "removed")
    for rule in _RULES
    for name in rule.get("covers", ())
}


def canonical(name: str) -> str:
    if name.startswith("openai.api_resources."):
        return re.sub(r"\.api_resources(\.[a-z_]+)?(?=\.[A-Z])", "", name)
    return re.sub(r"^openai\.InvalidRequestError", "openai.error.InvalidRequestError", name)


def head(symbol: str | None) -> str:
    return f"{symbol or ''}.".split(".")[1]


@cache
def area(symbol: str) -> str:
    """One of module, setting, resource, error, removed and new."""
    return _AREAS.get(head(symbol), "new")


def method_for(symbol: str | None) -> Method | None:
    return TABLES.method(symbol) if "to" in ACTIONS.get(symbol or "", {}) else None


def path_of(method: Method) -> str:
    """Its way from a client, as in `chat.completions.create`."""
    return method.to.removeprefix("openai.")


def resource_path(symbol: str | None) -> str | None:
    """The way to the object that replaces a class. `Audio` has been split in two."""
    method = method_for(f"{symbol}.create") or method_for(f"{symbol}.list")
    return path_of(method).rpartition(".")[0] if method else None


def is_star_export(name: str) -> bool:
    owner, _, last = name.rpartition(".")
    if owner == "openai.error":
        return name in ERRORS
    if owner == "openai.embeddings_utils":
        return "embedding" in last or last == "cosine_similarity"
    is_class = area(name) != "new" and last[0].isupper()
    return owner == "openai" and (is_class or area(name) == "setting")


def is_old(site: Site) -> bool:
    """Whether a site is written for the old API. One with a shared name goes by its company."""
    if site.symbol is None or (area(site.symbol) != "module" and head(site.symbol) not in SHARED):
        return site.symbol is None or area(site.symbol) != "new"
    old, new = site.project.decide(_files_by_api)
    return site.path in old or (bool(old) and site.path not in new)


def uses_new_api(project: Project, path: str) -> bool:
    return path in project.decide(_files_by_api)[1]


def is_half_migrated(project: Project) -> bool:
    return bool(project.decide(_files_by_api)[1])


def _files_by_api(project: Project) -> tuple[set[str], set[str]]:
    old: set[str] = set()
    new: set[str] = set()
    for site in project.sites_for(use="openai.*"):
        name = head(site.symbol)
        if name in ("version", "VERSION", *SHARED) or name[0] == "_" or site.op == "probe":
            continue
        # A program can keep values of its own on the module, as in `openai.api_engine`.
        if name in _AREAS or name[0].isupper() or name in DATA["new_names"]:
            (old if name in _AREAS else new).add(site.path)
    return old, new
