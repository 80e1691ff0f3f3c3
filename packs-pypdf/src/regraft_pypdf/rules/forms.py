"""Forms. Filling needs the writer to have a form, and the page to be the writer's."""

import ast

from regraft.api import (
    Hold,
    Site,
    assigned_to,
    code,
    edit,
    load_helper,
    order,
    rule,
    statement_of,
    statements_before,
)
from regraft_pypdf import members
from regraft_pypdf.members import ADD, ADD_ALL, CLONE, FILL, WRITERS, calls
from regraft_pypdf.pages.copies import owners_at
from regraft_pypdf.pages.sources import documents, is_repeatable, writer_sites

_EMPTY_FORM = "$writer._add_object(${pypdf.generic.DictionaryObject}())"
_BY_SHORT_NAME = "if $x:\n    $x = {$f.mapping_name or $f.name: $f for $f in $x.values()}"


@rule("forms", call=members.of_writer(FILL), also=True)
def fill(site: Site) -> None:
    project, writer, page = site.project, site.receiver, members.first_argument(site, "page")
    if writer is None or page is None or site.via or not is_repeatable(project, writer):
        raise Hold("arguments_not_static")
    others = writer_sites(site.group, documents(site))
    if (owners := owners_at(site, page)) != {"writer"}:
        adds = [other for other in others if calls(other, WRITERS, ADD | ADD_ALL | CLONE)]
        is_added = any(order.may_follow(project, add.node, site.node) for add in adds)
        if is_added and members.before_3(site) is False and owners == {"reader"}:
            raise Hold("page_changed_after_add")  # PyPDF2 3 filled nothing here.
        if adds and not is_added and owners == {"reader"}:
            raise Hold("page_not_drawable", "pypdf fills only a page that has been added")
        # `clone` gives the writer's copy of a page, and makes one only if there is none.
        site.wrap(page, "$x.clone($writer)", writer=writer)
    brings_form = (other for other in others if calls(other, WRITERS, CLONE | {"append", "merge"}))
    if any(project.runs_before(other.node, site.node) for other in brings_form):
        return
    site.needs_release(members.RECENT)
    above = [getattr(statement, "value", None) for statement in statements_before(site.node)[-1:]]
    if not any(calls(other, WRITERS, FILL) and other.node in above for other in others):
        # Not `insert_before`: add_page may be moving to that very place, and must come first.
        site.wrap(statement_of(site.node), "$writer.reattach_fields()\n$x", writer=writer)


@rule("forms", call="PyPDF2.generic.IndirectObject")
def form_made_by_hand(site: Site) -> None:
    """`IndirectObject(len(writer._objects), 0, writer)` made the last object serve as the form."""
    given = list(site.arguments(["idnum", "generation", "pdf"]).named.values())
    if len(given) != 3 or ast.unparse(given[0]) != f"len({ast.unparse(given[2])}._objects)":
        site.decline()
    nodes = (n for n in ast.walk(statement_of(site.node)) if isinstance(n, ast.expr))
    if not any(getattr(site.project.constant(n), "value", None) == "/AcroForm" for n in nodes):
        site.decline()
    site.wrap(site.node, _EMPTY_FORM, writer=given[2])


@rule("forms", call="reader.{getFields,get_fields}", also=True)
def short_field_names(site: Site) -> None:
    """pypdf qualifies the keys, as in `applicant.name`."""
    project, filled = site.project, site.arguments(["tree", "retval"]).get("retval")
    if site.via or (filled and not all(origin.is_none for origin in project.origins(filled))):
        raise Hold("field_names_qualified")
    uses = {(use.op, use.member) for use in site.consumers if use.op != "test"}
    if isinstance(site.parent, ast.Expr) or uses <= {("compare", "None"), ("store", "name")}:
        return  # The program only asks whether there is a form.
    site.warn("field_groups_come_first")
    # A file without a form gives None, which must stay None wherever the program could notice.
    if isinstance(site.parent, ast.Assign) and isinstance(name := assigned_to(site.node), ast.Name):
        field = project.fresh_name("f", site.node)
        site.add(edit.insert_after(site.node, code(_BY_SHORT_NAME, f=field, x=name.id)))
    else:
        helper = load_helper("regraft_pypdf.helpers.forms", "by_short_name")
        site.wrap(site.node, "$helper($x)", helper=helper)
