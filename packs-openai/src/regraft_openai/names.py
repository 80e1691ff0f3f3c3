"""Which dotted names belong to openai 0.x, in one spelling each."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal

from regraft.api import Project, Site
from regraft_openai.calls.methods import RESOURCES

Area = Literal["module", "setting", "resource", "error", "object", "embeddings", "removed", "new"]

# Both APIs have these, so they are old only in old company.
SHARED = ("api_key", "organization", "api_type", "api_version", "APIError", "OpenAIError")
_SETTINGS = (
    *("api_key", "organization", "api_type", "api_version", "api_base", "api_key_path", "proxy"),
    *("log", "debug", "verify_ssl_certs", "ca_bundle_path", "enable_telemetry"),
)
_REMOVED = (
    *("Customer", "Deployment", "Edit", "Engine", "ErrorObject", "FineTune", "aiosession"),
    *("app_info", "requestssession", "api_requestor", "api_resources", "cli", "datalib"),
    *("object_classes", "openai_response", "upload_progress", "validators", "wandb_logger"),
)
_ERROR_NAMES = (
    *("OpenAIError", "APIError", "APIConnectionError", "InvalidRequestError", "RateLimitError"),
    *("AuthenticationError", "PermissionError", "ServiceUnavailableError", "Timeout", "TryAgain"),
)
_NEW = (
    *("chat", "completions", "embeddings", "images", "audio", "moderations", "files", "models"),
    *("fine_tuning", "responses", "beta", "batches", "types", "resources", "base_url"),
    *("azure_endpoint", "azure_ad_token", "http_client", "default_headers"),
)
_AREAS: dict[str, Area] = {
    "": "module",
    **dict.fromkeys(_SETTINGS, "setting"),
    **dict.fromkeys(RESOURCES, "resource"),
    **dict.fromkeys(("error", "APIError", "OpenAIError", "InvalidRequestError"), "error"),
    **dict.fromkeys(("openai_object", "util"), "object"),
    "embeddings_utils": "embeddings",
    **dict.fromkeys(_REMOVED, "removed"),
}


def canonical(name: str) -> str:
    if name.startswith("openai.api_resources."):
        return re.sub(r"\.api_resources(\.[a-z_]+)?(?=\.[A-Z])", "", name)
    return re.sub(r"^openai\.InvalidRequestError", "openai.error.InvalidRequestError", name)


def head(symbol: str) -> str:
    return f"{symbol}.".split(".")[1]


@cache
def area(symbol: str) -> Area:
    return _AREAS.get(head(symbol), "new")


def is_error_class(symbol: str) -> bool:
    return symbol.removeprefix("openai.").removeprefix("error.") in _ERROR_NAMES and (
        area(symbol) == "error"
    )


def is_star_export(name: str) -> bool:
    owner, _, last = name.rpartition(".")
    if owner == "openai.error":
        return last in _ERROR_NAMES
    if owner == "openai.embeddings_utils":
        return "embedding" in last or last == "cosine_similarity"
    return owner == "openai" and area(name) != "new" and (last[0].isupper() or last in _SETTINGS)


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
    for site in project.sites:
        name = head(site.symbol or "openai")
        if name in ("", "version", "VERSION", *SHARED) or name[0] == "_" or site.op == "probe":
            continue
        # A program can keep values of its own on the module, as in `openai.api_engine`.
        if name in _AREAS or name[0].isupper() or name in _NEW:
            (new if name not in _AREAS else old).add(site.path)
    return old, new
