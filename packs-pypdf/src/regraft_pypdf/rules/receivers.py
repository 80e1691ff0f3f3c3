"""Uses whose receiver or member is in doubt, and objects that leave the program's own code."""

import ast
import re

from regraft.api import (
    Group,
    Hold,
    Refusal,
    Rewrite,
    Site,
    edit,
    function_of,
    is_importable,
    pickled_values,
    rule,
)
from regraft_pypdf.members import first_argument, is_camel

# Qt, Twisted, storage clients and other PDF libraries have these too.
_TAKE_ONE = {"addPage", "insertPage", "getPage", "getPageNumber"}
_COMMON = {*_TAKE_ONE, "getObject", "numPages", "extractText", "cropBox"}
_MIGRATED = r"(?m)^\s*(?:from|import)\s+pypdf\b"
_FORKS = r"(?m)^\s*(?:from|import)\s+PyPDF[34]\b"
_WHOLE = ("reader", "writer", "merger", "pages", "page")
# The new name, and how many arguments the old one took. `numPages` is no method at all.
_ARITY = {"getPage": ("get_page", 1), "getNumPages": ("get_num_pages", 0), "numPages": (None, None)}


def doubt(site: Site) -> Rewrite | Refusal | None:
    """The answer for a camelCase member of a mock, or of a parameter that nothing fills."""
    answer = site.group.decide(_doubt)
    return answer if isinstance(answer, Rewrite) or not site.resolved else None


def _doubt(group: Group) -> Rewrite | Refusal | None:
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
    keys = (_first_constant(site) if site.member == "get" else site.member for site in group.sites)
    keyed = any(re.match("/[A-Z]", str(key)) for key in keys)
    sure = named or keyed or len(members) > 1 or not members <= _COMMON
    return None if sure else Refusal("receiver_unresolved")


def _first_constant(site: Site) -> object:
    given = first_argument(site, "first")
    return getattr(given and site.project.constant(given), "value", None)


def _does_not_fit(site: Site) -> bool:
    """Whether PyPDF2 would reject the call, as it would reportlab's `canvas.getPageNumber()`."""
    if site.op == "call" and site.member in _TAKE_ONE and not any(site.arguments()):
        return True
    return site.member in _COMMON - {"extractText"} and isinstance(_first_constant(site), str)


@rule("readers", call="{reader,writer}.{getPage,getNumPages,numPages}")
def already_broken(site: Site) -> None:
    """A call that PyPDF2 itself rejected takes pypdf's name, fails as before, and holds nothing."""
    call, (name, wanted) = site.node, _ARITY[site.member or ""]
    if not isinstance(call, ast.Call) or site.via or not site.resolved or site.rivals:
        site.decline()
    spread = any(isinstance(a, ast.Starred) for a in call.args) or site.arguments().mappings
    if spread or len(call.args) + len(call.keywords) == wanted or site.receiver is None:
        site.decline()
    count = edit.replace(call.func, "len(", site.receiver, ".pages)")
    site.add(edit.rename_member(call, name) if name else count)
    site.warn("call_already_broken")


@rule(use="*._*", also=True)
def private_member(site: Site) -> None:
    """One that is taken from a class, or that no rule names."""
    on_class = re.search(r"\.[A-Z]\w*\.(_(?!_)\w+)$", site.symbol or "")
    is_unnamed = site.kind and site.op in ("read", "write", "call", "string") and not site.rule
    if private := re.match(r"(_(?!_).*)", site.member or "") if is_unnamed else on_class:
        raise Hold("pypdf_has_no_counterpart", f"{private[1]} is private", rule="internals")


@rule(subclass="PyPDF2.*", also=True)
def private_hook(site: Site) -> None:
    """A private method that the project never reads can only be there for PyPDF2 to call."""
    for name in (getattr(line, "name", "") for line in getattr(site.parent, "body", ())):
        near = site.project.nodes_near(name) if re.match("_[^_]", name) else None
        if near and all(getattr(n, "attr", getattr(n, "id", "")) != name for n in near):
            raise Hold("pypdf_has_no_counterpart", f"{name} is private", rule="internals")


@rule(escape="*", when=lambda site: site.via in ("builtins.getattr", "builtins.setattr"), also=True)
def computed_member(site: Site) -> None:
    if site.kind not in ("metadata", "xmp", "number", "object") and not site.nested:
        raise Hold("value_escapes", "the member's name is computed, and may have changed")


@rule(use="*", when=lambda site: site.makes in _WHOLE, also=True)
def pickled(site: Site) -> None:
    if cause := site.project.decide(pickled_values).get(site.node):
        raise Hold("page_is_pickled", cause=cause, rule="objects")


@rule(use=[f"{kind}.return" for kind in _WHOLE], also=True)
def returned_to_users(site: Site) -> None:
    if is_importable(site.project, function_of(site.node)):
        site.warn("callers_get_pypdf_objects")
