"""What a writer is given: pages, which it now copies, a whole document, and metadata."""

import ast

from regraft.api import Edit, Hold, Rewrite, Site, code, edit, literal, order, parent, rule
from regraft_pypdf import members
from regraft_pypdf.members import (
    ADD,
    ADD_ALL,
    BLANK,
    CLONE,
    FILL,
    WRITERS,
    before_3,
    calls,
    first_argument,
    of_writer,
)
from regraft_pypdf.pages import changes, copies, sources
from regraft_pypdf.pages.sources import PAGES, documents

_BLANK = "${pypdf.PageObject}.create_blank_page(None, $width, $height)"
_SLASHED = '{"/" + $key.lstrip("/"): $value for $key, $value in $x.items()}'


@rule("added-pages", call=of_writer(ADD | ADD_ALL), also=True)
def use_the_copy(site: Site) -> Rewrite | None:
    answer = getattr(site.group.decide(copies.copies).get(site), "answer", None)
    if isinstance(answer, Hold):
        raise answer
    return answer


@rule(read=members.of_page(members.DRAW | members.ROTATE), also=True)
@rule(read=of_writer(CLONE | FILL | members.REGISTER), also=True)
@rule(read=of_writer(ADD | ADD_ALL), when=lambda s: s.project.decide(changes.are_made), also=True)
def method_as_a_value(site: Site) -> None:
    """These calls are weighed against each other, by the order in which they run."""
    raise Hold("value_escapes", f"{site.member} can be migrated only where it is called")


@rule("added-pages", call=of_writer(["add_blank_page"]), also=True)
def blank_page_added_again(site: Site) -> None:
    """PyPDF2 3 returned a page that it had not added, which programs draw on and add again."""
    again = [use.into for use in site.consumers if use.into and use.into.member in ADD]
    if any(documents(add) & documents(site) for add in again) and not before_3(site):
        message = "pypdf returns the page that it added, so this would be added twice"
        raise Hold("page_changed_after_add", message, "Use PageObject.create_blank_page.")


@rule("added-pages", call=of_writer(["insertBlankPage"]))
def insert_blank_page(site: Site) -> None:
    """`insert_blank_page` returns a page that is not the one it inserted."""
    if (writer := site.receiver) is None or not changes.changes_from(site.group, [site]):
        site.decline()
    given = site.arguments(["width", "height", "index"]).named
    if not given.keys() >= {"width", "height"} or not sources.is_repeatable(site.project, writer):
        raise Hold("page_changed_after_add")
    template = f"$writer.insert_page({_BLANK}{', $index' if 'index' in given else ''})"
    site.add(edit.replace(site.node, code(template, writer=writer, **given)))


@rule("cloning", call=of_writer(CLONE), also=True)
def clone(site: Site) -> None:
    """Cloning now replaces all that the writer held with the reader's file, pages included."""
    project, writers = site.project, documents(site)
    readers = PAGES.makers(project, first_argument(site, "reader") or site.node)
    for change in changes.changes_from(site.group, PAGES.sources_in(site.group, readers)):
        if change.site.member not in FILL:
            raise Hold("clone_mixed_with_changes", cause=change.site.node)
    only_root = (site.member or "").lower().endswith("root")
    for other in (s for s in sources.writer_sites(site.group, writers) if s is not site):
        adds = calls(other, WRITERS, ADD | ADD_ALL | BLANK)
        if adds and order.may_follow(project, site.node, other.node, writers):
            if only_root and (again := _adds_again(other, readers)):
                site.add(edit.remove_statement(again))
            elif only_root or before_3(site) is not False:
                raise Hold("clone_mixed_with_changes", cause=other.node)
        elif other.op in ("call", "write") and order.may_follow(
            project, other.node, site.node, documents(other)
        ):
            raise Hold("clone_mixed_with_changes", cause=other.node)


def _adds_again(add: Site, readers: sources.Nodes) -> ast.AST | None:
    """The statement, or the loop, that does nothing but add the cloned reader's pages."""
    given = list(add.arguments(["source"]).named.values())
    if not isinstance(add.parent, ast.Expr) or len(given) != 1 or add.arguments().extra[1:]:
        return None
    if add.member in ADD_ALL:
        return add.parent if PAGES.makers(add.project, given[0]) == readers else None
    loop = parent(add.parent)
    own = all(s and documents(s) == readers for s in PAGES.sources(add.project, given[0]))
    return loop if own and isinstance(loop, ast.For) and loop.body == [add.parent] else None


@rule("writers", call=of_writer(["addMetadata", "add_metadata"]), also=True)
def metadata_keys(site: Site) -> None:
    """A key needs its slash. PyPDF2 wrote a broken entry without, and pypdf raises."""
    project, given = site.project, first_argument(site, "infos")
    if given is None:
        return
    if isinstance(given, ast.Dict) and all(isinstance(key, ast.Constant) for key in given.keys):
        site.add(_with_slash(site, key) for key in given.keys if key and _is_bare(literal(key)))
        return
    origins = [o for o in project.origins(given) if o.form != "old" and not o.is_none]
    keys = {key for origin in origins for key in project.entries(origin)}
    are_keywords = any(isinstance(o.node, ast.arg) and o.form == "dict" for o in origins)
    if are_keywords or any(map(_is_bare, keys)):
        # The dictionary may have other readers, so it keeps its own keys.
        key, value = (project.fresh_name(name, given) for name in ("key", "value"))
        site.wrap(given, _SLASHED, key=key, value=value)
    elif ... in keys or any(origin.form != "dict" for origin in origins):
        site.warn("metadata_keys_need_a_slash")


@rule("objects", call="PyPDF2.generic.NameObject", also=True)
def name_with_no_slash(site: Site) -> None:
    """`NameObject("Yes")`, which pypdf refuses to write."""
    if (given := first_argument(site, "name")) and _is_bare(word := literal(given)):
        if not str(word).isidentifier() or word in ("true", "false", "null"):
            raise Hold("unsupported_argument", "pypdf writes only names that start with a slash")
        site.add(_with_slash(site, given))
        site.rule = "objects"


def _is_bare(key: object) -> bool:
    return isinstance(key, str) and not key.startswith("/")


def _with_slash(site: Site, key: ast.expr) -> Edit:
    text = site.project.text(key)
    start = site.project.span(key)[0] + len(text) - len(text.lstrip("rRuU").lstrip("'\""))
    return edit.replace_text(key, start, start, "/")
