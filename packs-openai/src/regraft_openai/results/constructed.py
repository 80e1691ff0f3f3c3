"""`OpenAIObject` and the functions of `openai.util` that make or unpack one."""

from __future__ import annotations

import ast

from regraft.api import Code, Import, Project, Refusal, Rewrite, Site, call_taking, edit
from regraft_openai import package
from regraft_openai.mocks.fakes import bare_objects, constructed_fakes
from regraft_openai.results.forms import Form, Forms
from regraft_openai.results.record import converter

KIND = "OpenAIObject"
_CLASS = "openai.openai_object.OpenAIObject"
MAKERS = (_CLASS, f"{_CLASS}.construct_from", "openai.util.convert_to_openai_object")


def rewrite(site: Site) -> Rewrite | Refusal:
    if site.symbol == _CLASS and site.op in ("read", "annotate"):
        return as_type(site)
    if site.op != "call" or not isinstance(site.node, ast.Call):
        return package.removed(site)
    arguments = site.arguments(["values"])
    values = arguments.get("values") or arguments.get("resp") or arguments.get("obj")
    if site in site.project.decide(bare_objects) and not site.project.decide(_has_records):
        bare = edit.replace(site.node, Import("openai", "BaseModel"), ".construct()")
        return Rewrite(bare, rule="results")
    if site.symbol == _CLASS and not (site.node.args or site.node.keywords):
        return Rewrite(edit.replace(site.node, converter(site.project), "({})"), rule="results")
    if values is None or site.symbol not in (*MAKERS[1:], "openai.util.convert_to_dict"):
        return package.removed(site)
    model = site.project.decide(constructed_fakes).get(site)
    if model is None or site.project.decide(_has_records):
        new: Code = converter(site.project)
        stars = ""
    else:
        new, stars = (model, ".construct"), "**"
    if site.node.args != [values] or site.node.keywords:
        return Rewrite(edit.replace(site.node, new, f"({stars}", values, ")"), rule="results")
    start = site.project.span(values)[0]
    spread = edit.replace_text(site.node, start, start, stars)
    return Rewrite(edit.replace(site.node.func, new), spread if stars else None, rule="results")


def _has_records(project: Project) -> bool:
    """A test may compare its canned result with the one that the code kept, so they must match."""
    forms = project.decide(Forms)
    return any(site.symbol and forms.made(site) is Form.RECORD for site in project.sites)


def as_type(site: Site) -> Rewrite:
    """A result's class, in `isinstance` or as a type."""
    holder = site.parent if isinstance(site.parent, ast.Tuple) else site.node
    call = call_taking(holder or site.node)
    tested = call is not None and site.project.name(call.func) == "builtins.isinstance"
    name = "dict" if tested else Import("typing", "Any")
    return Rewrite(edit.replace(site.node, name), rule="results")
