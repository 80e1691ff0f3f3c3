"""Keeps the keys of `get_fields()` short. pypdf qualifies them, as in `applicant.name`."""

from __future__ import annotations

import ast

from regraft.api import Refusal, Rewrite, Site, code, edit
from regraft_pypdf.lineage import is_repeatable

_BY_NAME = "{$field.mapping_name or $field.name: $field for $field in $fields.values()}"


def short_names(site: Site) -> Rewrite | Refusal | None:
    project, call, above = site.project, site.node, site.parent
    arguments = site.arguments(["tree", "retval", "fileobj"])
    filled = arguments.get("retval")
    if site.via or (filled and not all(origin.is_none for origin in project.origins(filled))):
        return Refusal("field_names_qualified")
    if not _is_looked_into(site):
        return None
    field = project.fresh_name("f", call)
    targets = above.targets if isinstance(above, ast.Assign) else []
    # A file without a form gives None, which must stay None wherever the program could notice.
    if len(targets) == 1 and isinstance(targets[0], ast.Name):
        template = f"if $fields:\n    $fields = {_BY_NAME}"
        change = edit.insert_after(call, code(template, field=field, fields=targets[0].id))
    elif _fails_on_none(site):
        change = edit.replace(call, code(_BY_NAME, field=field, fields=call))
    elif site.receiver and is_repeatable(project, site.receiver) and not arguments.named:
        again = code("$reader.get_fields()", reader=site.receiver)
        change = edit.replace(call, call, " and ", code(_BY_NAME, field=field, fields=again))
    else:
        name = project.fresh_name("fields", call)
        template = f"($fields := $call) and {_BY_NAME}"
        change = edit.replace(call, code(template, field=field, fields=name, call=call))
    return Rewrite(change, warnings=["field_groups_come_first"], rule="forms")


def _is_looked_into(site: Site) -> bool:
    """Whether the program does more than ask if there is a form."""
    if isinstance(site.parent, ast.Expr):
        return False
    return not all(
        use.op == "test" or (use.op, use.member) in (("compare", "None"), ("store", "name"))
        for use in site.consumers
    )


def _fails_on_none(site: Site) -> bool:
    """Whether None raises here anyway, with no handler that tells one error from another."""
    caught = {name for handler in site.project.handlers(site.node) for name in handler.names}
    if caught & {"builtins.TypeError", "builtins.AttributeError"}:
        return False
    return isinstance(site.parent, ast.Attribute) or any(
        use.receiver is site.node and use.op in ("index", "iterate", "contains")
        for use in site.consumers
    )
