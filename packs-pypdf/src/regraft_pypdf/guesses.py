"""Whether to rewrite a camelCase member on a value that may not be PyPDF2's.

Such a value is a mock, or a parameter of a function that nothing in the project calls.
"""

from __future__ import annotations

import re

from regraft.api import Group, Refusal, Rewrite, Site
from regraft_pypdf.members import is_camel

# Qt, Twisted, storage clients and other PDF libraries have these too.
_TAKE_ONE = {"addPage", "insertPage", "getPage", "getPageNumber"}
_COMMON = {*_TAKE_ONE, "getObject", "numPages", "extractText", "cropBox"}
_MIGRATED = r"(?m)^\s*(?:from|import)\s+pypdf\b"
_FORKS = r"(?m)^\s*(?:from|import)\s+PyPDF[34]\b"


def doubt(group: Group) -> Rewrite | Refusal | None:
    """The answer for a group that is not PyPDF2's, or may not be. None for one that is."""
    if any(site.symbol for site in group.sites):
        return None
    project = group.sites[0].project
    modules = (project.module(path) for path in {site.path for site in group.sites})
    text = "\n".join(project.text(module) for module in modules if module)
    named = "PyPDF2" in text or "PdfFile" in text
    if re.search(_FORKS, text):
        return Refusal("receiver_unresolved") if "PyPDF2" in text else Rewrite()
    members = {site.member for site in group.sites if is_camel(site)}
    migrated = not named and not members and re.search(_MIGRATED, text)
    if migrated or any(map(_does_not_fit, group.sites)):
        return Rewrite()
    keyed = any(re.match("/[A-Z]", _key(site)) for site in group.sites)
    sure = named or keyed or len(members) > 1 or not members <= _COMMON
    return None if sure else Refusal("receiver_unresolved")


def _first_constant(site: Site) -> object:
    given = site.arguments(["first"]).get("first")
    return getattr(given and site.project.constant(given), "value", None)


def _does_not_fit(site: Site) -> bool:
    """Whether PyPDF2 would reject the call, as it would reportlab's `canvas.getPageNumber()`."""
    if site.op == "call" and site.member in _TAKE_ONE and not any(site.arguments()):
        return True
    return site.member in _COMMON - {"extractText"} and isinstance(_first_constant(site), str)


def _key(site: Site) -> str:
    return str(_first_constant(site) if site.member == "get" else site.member)
