"""Keeps the keys of `get_fields()` short. pypdf qualifies them, as in `applicant.name`."""

from __future__ import annotations

import ast

from regraft.api import Helper, Refusal, Rewrite, Site, code, edit

_BY_NAME = "{$field.mapping_name or $field.name: $field for $field in $fields.values()}"
_HELPER = '''
def by_short_name(fields: ${typing.Any}) -> ${typing.Any}:
    """pypdf keys a form's fields by their full names, such as `applicant.name`."""
    return fields and {field.mapping_name or field.name: field for field in fields.values()}
'''


def short_names(site: Site) -> Rewrite | Refusal | None:
    project, call, above = site.project, site.node, site.parent
    arguments = site.arguments(["tree", "retval", "fileobj"])
    filled = arguments.get("retval")
    if site.via or (filled and not all(origin.is_none for origin in project.origins(filled))):
        return Refusal("field_names_qualified")
    if not _is_looked_into(site):
        return None
    targets = above.targets if isinstance(above, ast.Assign) else []
    # A file without a form gives None, which must stay None wherever the program could notice.
    if len(targets) == 1 and isinstance(targets[0], ast.Name):
        template = f"if $fields:\n    $fields = {_BY_NAME}"
        field = project.fresh_name("f", call)
        change = edit.insert_after(call, code(template, field=field, fields=targets[0].id))
    else:
        change = edit.replace(call, Helper("by_short_name", code(_HELPER)), "(", call, ")")
    return Rewrite(change, warnings=["field_groups_come_first"], rule="forms")


def _is_looked_into(site: Site) -> bool:
    """Whether the program does more than ask if there is a form."""
    if isinstance(site.parent, ast.Expr):
        return False
    return not all(
        use.op == "test" or (use.op, use.member) in (("compare", "None"), ("store", "name"))
        for use in site.consumers
    )
