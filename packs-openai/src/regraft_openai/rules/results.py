"""What the calls return: dicts with attributes before, typed objects now."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Hold,
    Import,
    Site,
    assigned_to,
    assigned_value,
    attributes_given,
    awaited,
    call_taking,
    edit,
    joined,
    last_name,
    rule,
    statement_of,
)
from regraft_openai.client.arguments import CallSettings
from regraft_openai.client.settings import Settings
from regraft_openai.client.wrapping import is_spelt_out
from regraft_openai.mocks.fakes import all_canned, bare_objects
from regraft_openai.names import BUILDERS, BUILT, DATA, OLD_RESULT, TABLES, method_for
from regraft_openai.results import results

_FROM_HEADERS = DATA["from_headers"]
_GONE = [name for name, field in TABLES.spec["results"]["attributes"].items() if field is None]
_REQUESTS = "{refresh,request,cancel,delete,auto_paging_iter,refresh_from}"
_STREAMED = ("Chunk", "Delta")


def _is_surely_result(site: Site) -> bool:
    return site.project.decide(results).is_surely_result(site)


def raw_name(call: Site) -> str | None:
    """The variable for a call's raw response, if its headers are read in the same function."""
    reads = [use for use in call.consumers if use.op == "read" and use.member in _FROM_HEADERS]
    if not reads or call.project.decide(Settings).is_mocked:
        return None
    is_near = all(_is_assigned_beside(source, read) for read in reads for source in read.producers)
    name = f"raw_{last_name(reads[0].receiver)}"
    return call.project.fresh_name(name, call.node) if is_near else None


def _is_assigned_beside(call: Site, read: Site) -> bool:
    target, hidden = assigned_to(awaited(call.node)), call.project.decide(CallSettings).hidden
    if not method_for(call.symbol) or not is_spelt_out(call) or call in hidden:
        return False
    return isinstance(target, ast.Name) and call.project.same_variable(
        target, read.receiver or read.node
    )


@rule("results", read=[f"*.{name}" for name in _GONE], when=_is_surely_result)
def request_detail(site: Site) -> None:
    """Two of these were headers of the reply, which only a raw response has."""
    raw = raw_name(site.producers[0])
    if raw is None or site.member not in _FROM_HEADERS:
        raise Hold("openai_response_metadata")
    new = _FROM_HEADERS[site.member]
    if isinstance(site.parent, ast.BinOp) and site.member == "response_ms":  # None failed there.
        new = 'round(float({raw}.headers["openai-processing-ms"]))'
    site.add(edit.replace(site.node, new.format(raw=raw)))


@rule("removed", call=f"*.{_REQUESTS}", when=_is_surely_result)
def request_by_result(site: Site) -> None:
    advice = "Call the method on the resource, as in `openai.fine_tuning.jobs.retrieve(id)`."
    raise Hold("openai_no_equivalent", advice=advice)


@rule("results", use="*", when=lambda site: TABLES.shapes.is_result(site.kind))
def use_of_a_result(site: Site) -> None:
    if (site.kind or "").endswith(_STREAMED):
        site.rule = "streams"
    if (site.kind, site.member) == ("Image", "url"):
        site.warn("openai_image_urls")
    site.project.decide(results).rewrite(site)


@rule(use=BUILT)
def use_of_a_built_result(site: Site) -> None:
    """It gets a form in which all of its uses work as they are."""


@rule("results", read=OLD_RESULT, annotate=OLD_RESULT)
def as_type(site: Site) -> None:
    """A result's class, in `isinstance` or as a type."""
    call = call_taking(site.parent if isinstance(site.parent, ast.Tuple) else site.node)
    is_tested = call is not None and site.project.name(call.func) == "builtins.isinstance"
    site.add(edit.replace(site.node, "dict" if is_tested else Import("typing", "Any")))


@rule("results", call=[*BUILDERS, "openai.util.convert_to_dict"])
def built_result(site: Site) -> None:
    """A test may compare its canned result with one that the code kept, so their forms match."""
    project, call, found = site.project, site.node, site.project.decide(results)
    assert isinstance(call, ast.Call)
    has_records = any(map(found.makes_record, project.decide(Settings).calls))
    if site.symbol == OLD_RESULT and not (call.args or call.keywords):
        if site in project.decide(bare_objects) and not has_records:
            _bare_object(site)
        else:
            site.add(edit.replace(call, found.converter, "({})"))
        return
    given = site.arguments(["values"])
    values = given.get("values") or given.get("resp") or given.get("obj")
    if values is None or site.symbol == OLD_RESULT:
        site.decline()
    fakes = (c for c in project.decide(all_canned) if c.is_converted and site in c.built)
    model = None if has_records else next((canned.built[site] for canned in fakes), None)
    callee: Code = (model, ".construct") if model else found.converter
    stars, start = "**" * bool(model), project.span(values)[0]
    if call.args != [values] or call.keywords:
        site.add(edit.replace(call, callee, f"({stars}", values, ")"))
    else:
        spread = edit.replace_text(call, start, start, stars)
        site.add(edit.replace(call.func, callee), spread if stars else None)


def _bare_object(site: Site) -> None:
    """If the next uses of its variable only give it attributes, it is built where those end."""
    name, new = assigned_to(site.node), (Import("openai", "BaseModel"), ".construct(")
    targets = attributes_given(site.project, name) if name else []
    if not targets:
        site.add(edit.replace(site.node, new, ")"))
        return
    keywords = joined((f"{last_name(t)}=", assigned_value(t) or "") for t in targets)
    site.add(map(edit.remove_statement, (site.node, *targets[:-1])))
    site.add(edit.replace(statement_of(targets[-1]), f"{last_name(name)} = ", new, keywords, ")"))
