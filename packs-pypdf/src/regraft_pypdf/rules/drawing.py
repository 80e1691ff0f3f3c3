"""Drawing on a page that is not a writer's.

pypdf refuses to draw on a page whose reference points into a reader. Where `add_page` can't move
above the drawing, the reference is taken off meanwhile. The page is then changed in place, as it
was in PyPDF2, so aliases, templates and the output's size all stay as they were.
"""

import ast

from regraft.api import (
    Group,
    Hold,
    Mocks,
    Project,
    Site,
    code,
    edit,
    order,
    parent,
    remembered,
    rule,
    statements_before,
)
from regraft_pypdf import members
from regraft_pypdf.members import ADD, COMPRESS, DRAW, WRITERS, first_argument, of_page, pinned
from regraft_pypdf.pages import changes, detaching, sources
from regraft_pypdf.pages.copies import adds_behind, owners_at
from regraft_pypdf.pages.sources import PAGES, Nodes, documents, is_repeatable

_CONTENTS = '$page[${pypdf.generic.NameObject}("/Contents")]'
_UNSHARE = f'if "/Contents" in $page:\n    {_CONTENTS} = $page.get_contents()'
_WHY = "# pypdf won't draw on a page that is attached to a reader.\n"
_DETACH = "$page.indirect_reference = None"
_SWAP = "$saved, $page.indirect_reference = $page.indirect_reference, None"
_DETACH_IF_READ = (
    "$saved = $page.indirect_reference\n"
    "if $saved is not None and isinstance($saved.pdf, ${pypdf.PdfReader}):\n    " + _DETACH
)
_COMPRESS_IF_ADDED = (
    'if isinstance(getattr($page.indirect_reference, "pdf", None), ${pypdf.PdfWriter}):\n'
    "    $page.compress_content_streams()\nel"
)


@rule("drawing", call=of_page(DRAW), also=True)
def drawn_under_a_mocked_writer(site: Site) -> None:
    project = site.project
    tests = {s.path for s in project.sites_for(string="PyPDF2.Pdf*Writer") if s.group is site.group}
    for node in project.decide(Mocks).naming(site.member or "", tests):
        if not any(use.member == site.member for use in project.sites_at(parent(node) or node)):
            message = "The test checks a page of its own, and pypdf draws on the writer's copy."
            raise Hold("member_is_mocked", message, cause=node)


@rule("drawing", call=of_page(members.MERGE), also=True)
def clip_overlay(site: Site) -> None:
    """An overlay was clipped to its trim box, and is now clipped to its crop box."""
    if (overlay := first_argument(site, "page2")) is None:
        return
    if pinned(site) == (1, 26):  # It did not clip at all.
        for change in _box_changes(site, overlay, "cropbox"):
            raise Hold("overlay_trimmed", cause=change.node)
    elif _box_changes(site, overlay, "trimbox"):
        found = filter(None, PAGES.sources(site.project, overlay))
        is_added = any(u.into and u.into.member in ADD for s in found for u in PAGES.uses(s))
        is_plain = isinstance(site.parent, ast.Expr) and is_repeatable(site.project, overlay)
        if not is_plain or (is_added and not PAGES.is_copy(site, overlay)):
            raise Hold("overlay_trimmed")
        site.add(edit.insert_before(site.node, code("$x.cropbox = $x.trimbox", x=overlay)))


@rule("drawing", call=of_page(DRAW - COMPRESS), also=True)
def make_drawable(site: Site) -> None:
    if site.receiver is None:
        return
    page = PAGES.unchained(site.project, site.receiver)
    owners = owners_at(site, page)
    is_shared = "writer" in owners and _may_share_content(site, page)
    if (is_free := owners <= {"writer", "nobody"}) and not is_shared:
        return
    if (run := site.group.decide(detaching.runs).get(site)) is None:
        raise Hold("page_not_drawable")
    if site is not run.opener:
        return
    if is_shared:
        site.add(edit.insert_before(run.first, code(_UNSHARE, page=page)))
    above = "".join(map(ast.unparse, statements_before(run.first)[-1:]))
    if not is_free and "indirect_reference" not in above:
        template = _SWAP if _is_referred_to(site, page) else _DETACH
        template = template if owners <= {"reader", "nobody"} else _DETACH_IF_READ
        why = _WHY if site is _first_detached(site.project, site.path) else ""
        saved = site.project.fresh_name("reference", site.node)
        site.add(edit.insert_before(run.first, code(why + template, page=page, saved=saved)))
        if template is not _DETACH:
            site.add(edit.insert_after(run.last, page, f".indirect_reference = {saved}"))


@remembered
def _first_detached(project: Project, path: str) -> Site | None:
    """Where a file says why, once."""
    for site in (site for site in project.sites_in(path) if not site.held):
        page = site.receiver if members.calls(site, "page", DRAW - COMPRESS) else None
        if page and owners_at(site, PAGES.unchained(project, page)) - {"writer", "nobody"}:
            return site
    return None


def _is_referred_to(site: Site, page: ast.expr) -> bool:
    """Whether links or look-ups can need the page's reference afterwards."""
    found = filter(None, PAGES.sources(site.project, page))
    readers = frozenset(node for source in found for node in documents(source))
    return not PAGES.is_copy(site, page) and _hands_on(site.group, readers)


@remembered
def _hands_on(group: Group, readers: Nodes) -> bool:
    related = [use for source in PAGES.sources_in(group, readers) for use in PAGES.uses(source)]
    related += [site for site in PAGES.sites_on(group, readers) if site.kind == "reader"]
    return any(map(detaching.needs_reference, related))


def _may_share_content(site: Site, page: ast.expr) -> bool:
    """A page that is added to a writer twice has one content stream, which pypdf draws on."""
    # A blank page has no content to share.
    found = [s for s in PAGES.sources(site.project, page) if s and s.member not in members.BLANK]
    writers = {node for s in found if sources.owners(s) == {"writer"} for node in documents(s)}
    return _adds_twice(site.group, frozenset(writers), tuple(adds_behind(site, page)))


@remembered
def _adds_twice(group: Group, writers: Nodes, more: tuple[Site, ...]) -> bool:
    readers: set[ast.AST] = set()
    for add in dict.fromkeys((*PAGES.sites_on(group, writers), *more)):
        given = first_argument(add, "page") if members.calls(add, WRITERS, ADD) else None
        for source in PAGES.sources(add.project, given) if given else ():
            if source and sources.owners(source) == {"nobody"}:
                continue
            if not source or not PAGES.taken_once(source, add.node) or readers & documents(source):
                return True
            readers |= documents(source)
    return False


@rule("drawing", call=of_page(COMPRESS))
def compress(site: Site) -> None:
    """pypdf compresses only a writer's page."""
    if (page := site.receiver) is None or (owners := owners_at(site, page)) == {"writer"}:
        site.decline()
    if not isinstance(site.parent, ast.Expr) or not is_repeatable(site.project, page):
        raise Hold("page_not_drawable")
    test = "" if owners <= {"reader", "nobody"} else _COMPRESS_IF_ADDED
    site.add(edit.replace(site.parent, code(f"{test}{_UNSHARE}.flate_encode()", page=page)))


@rule("drawing", call="page.{scaleBy,scaleTo}", when=members.may_be_1, also=True)
def free_crop_box(site: Site) -> None:
    """Scaling now writes a crop box, which would not follow a later change of the media box."""
    project, page = site.project, site.receiver
    if page is None or _box_changes(site, page, "cropbox") or not is_repeatable(project, page):
        return
    resized = _box_changes(site, page, "mediabox")
    if any(order.may_follow(project, site.node, change.node) for change in resized):
        site.add(edit.insert_after(site.node, "del ", page, ".cropbox"))


def _box_changes(site: Site, page: ast.expr, box: str) -> list[Site]:
    found = (change.site for change in changes.changes_to(site, page))
    return [c for c in found if any((s.member or "").lower() == box for s in (c, *c.producers))]


@rule("drawing", call="page.mergeRotatedTranslatedPage")
def turn_about_a_point(site: Site) -> None:
    """Only 1.28 turned the overlay about the origin, and then moved it."""
    given = site.arguments(["page2", "rotation", "tx", "ty", "expand"]).named
    if site.receiver is None or site.via or not given.keys() >= {"page2", "rotation", "tx", "ty"}:
        site.decline()
    back = "" if pinned(site) == (1, 28) else ".translate(-$tx, -$ty)"
    if back and not all(is_repeatable(site.project, given[name]) for name in ("tx", "ty")):
        site.decline()
    steps = f"${{pypdf.Transformation}}(){back}.rotate($rotation).translate($tx, $ty)"
    expand = ", expand=$expand" if "expand" in given else ""
    template = f"$page.merge_transformed_page($page2, {steps}{expand})"
    site.add(edit.replace(site.node, code(template, page=site.receiver, **given)))
    site.warn("overlay_clipped_to_crop_box")
