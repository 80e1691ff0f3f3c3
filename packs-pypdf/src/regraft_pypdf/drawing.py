"""Drawing on a page that is not a writer's.

pypdf refuses to draw on a page whose reference points into a reader. Where `add_page` can't move
above the drawing, the reference is taken off meanwhile. The page is then changed in place, as it
was in PyPDF2, so aliases, templates and the output's size all stay as they were.
"""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Group,
    Project,
    Refusal,
    Rewrite,
    Site,
    code,
    edit,
    statements_before,
)
from regraft_pypdf import lineage
from regraft_pypdf.additions import adds_behind, owners_at
from regraft_pypdf.lineage import Nodes, births, documents, is_repeatable
from regraft_pypdf.members import (
    ADD,
    BLANK,
    COMPRESS,
    DRAW,
    WRITERS,
    calls,
)
from regraft_pypdf.memory import Index, remembered
from regraft_pypdf.release import RECENT, may_be_1, pinned
from regraft_pypdf.stretches import needs_reference, stretches
from regraft_pypdf.timing import may_follow, taken_once

_CONTENTS = '$page[${pypdf.generic.NameObject}("/Contents")]'
_UNSHARE = f'if "/Contents" in $page:\n    {_CONTENTS} = $page.get_contents()'
_WHY = "# pypdf won't draw on a page that is attached to a reader.\n"
_DETACH = "$page.indirect_reference = None"
_SWAP = "$saved, $page.indirect_reference = $page.indirect_reference, None"
_DETACH_IF_READ = (
    "$saved = $page.indirect_reference\n"
    "if $saved is not None and isinstance($saved.pdf, ${pypdf.PdfReader}):\n    " + _DETACH
)
_TURNED = (
    "$page.merge_transformed_page($page2, "
    "${pypdf.Transformation}()$back.rotate($rotation).translate($tx, $ty)$expand)"
)


def make_drawable(site: Site) -> Rewrite | Refusal | None:
    if site.receiver is None or site.member in COMPRESS:
        return None
    page = lineage.unrotated(site.project, site.receiver)
    owners = owners_at(site, page)
    shared = owners == {"writer"} and _may_share_content(site, page)
    if owners <= {"writer", "nobody"} and not shared:
        return None
    stretch = site.group.decide(stretches).get(site)
    if stretch is None:
        return Refusal("page_not_drawable")
    if site is not stretch.opener:
        return None
    if shared:
        return Rewrite(edit.insert_before(stretch.first, code(_UNSHARE, page=page)))
    if any("indirect_reference" in ast.unparse(s) for s in statements_before(stretch.first)[-1:]):
        return None
    template = _SWAP if _is_referred_to(site, page) else _DETACH
    if not owners <= {"reader", "nobody"}:
        template = _DETACH_IF_READ
    why = _WHY if site is _first_detached(site.project, site.path) else ""
    saved = site.project.fresh_name("reference", site.node)
    restore = code("$page.indirect_reference = $saved", page=page, saved=saved)
    return Rewrite(
        edit.insert_before(stretch.first, code(why + template, page=page, saved=saved)),
        None if template is _DETACH else edit.insert_after(stretch.last, restore),
    )


@remembered
def _first_detached(project: Project, path: str) -> Site | None:
    """Where a file says why, once."""
    for site in project.decide(_drawing_calls)[path]:
        page = lineage.unrotated(project, site.receiver) if site.receiver else None
        if page and not owners_at(site, page) <= {"writer", "nobody"}:
            return site
    return None


def _drawing_calls(project: Project) -> Index[Site]:
    drawn = (site for site in project.sites if calls(site, "page", DRAW - COMPRESS))
    return Index((site for site in drawn if not site.held), lambda site: [site.path])


def compress(site: Site) -> Rewrite | Refusal | None:
    """pypdf compresses only a writer's page."""
    page = site.receiver
    if page is None or (owners := owners_at(site, page)) == {"writer"}:
        return None
    if not isinstance(site.parent, ast.Expr) or not is_repeatable(site.project, page):
        return Refusal("page_not_drawable", rule="drawing")
    template = f"{_UNSHARE}.flate_encode()"
    if not owners <= {"reader", "nobody"}:
        template = (
            'if isinstance(getattr($page.indirect_reference, "pdf", None), ${pypdf.PdfWriter}):\n'
            f"    $page.compress_content_streams()\nel{template}"
        )
    return Rewrite(edit.replace(site.parent, code(template, page=page)), rule="drawing")


def _is_referred_to(site: Site, page: ast.expr) -> bool:
    """Whether links or look-ups can need the page's reference afterwards."""
    if lineage.is_copy(site, page):
        return False
    born = (birth for birth in births(site.project, page) if birth)
    return _hands_on(site.group, frozenset(node for birth in born for node in documents(birth)))


@remembered
def _hands_on(group: Group, readers: Nodes) -> bool:
    related = [use for birth in lineage.pages_of(group, readers) for use in lineage.uses(birth)]
    related += [site for site in lineage.sites_on(group, readers) if site.kind == "reader"]
    return any(map(needs_reference, related))


def _may_share_content(site: Site, page: ast.expr) -> bool:
    """A page that is added to a writer twice has one content stream, which pypdf draws on."""
    project = site.project
    # A blank page has no content to share.
    born = [b for b in births(project, page) if b and b.member not in BLANK]
    writers = {n for b in born if lineage.owners(b) == {"writer"} for n in documents(b)}
    return _adds_twice(site.group, frozenset(writers), tuple(adds_behind(site, page)))


@remembered
def _adds_twice(group: Group, writers: Nodes, more: tuple[Site, ...]) -> bool:
    project = group.sites[0].project
    readers: set[ast.AST] = set()
    for add in dict.fromkeys((*lineage.sites_on(group, writers), *more)):
        given = lineage.first_argument(add, "page") if calls(add, WRITERS, ADD) else None
        for birth in births(project, given) if given else ():
            if birth and lineage.owners(birth) == {"nobody"}:
                continue
            if not birth or not taken_once(birth, add.node) or readers & documents(birth):
                return True
            readers |= documents(birth)
    return False


def clip_overlay(site: Site) -> Rewrite | Refusal | None:
    """An overlay was clipped to its trim box, and is now clipped to its crop box."""
    overlay = lineage.first_argument(site, "page2")
    if overlay is None:
        return None
    trimmed = _box_changes(site, overlay, "trimbox")
    cropped = _box_changes(site, overlay, "cropbox")
    if (trimmed or cropped) and pinned(site) == (1, 26):  # It did not clip at all.
        return Refusal("overlay_trimmed", cause=cropped[0].site.node) if cropped else None
    if not trimmed:
        return None
    born = [birth for birth in births(site.project, overlay) if birth]
    uses = (use for birth in born for use in lineage.uses(birth))
    shown = any(use.into and use.into.member in ADD for use in uses)
    plain = isinstance(site.parent, ast.Expr) and is_repeatable(site.project, overlay)
    if not plain or (shown and not lineage.is_copy(site, overlay)):
        return Refusal("overlay_trimmed")
    return Rewrite(edit.insert_before(site.node, code("$x.cropbox = $x.trimbox", x=overlay)))


def scale_once(site: Site) -> Rewrite:
    """pypdf 5 scales a crop box twice where the page has none of its own."""
    return Rewrite(release=RECENT)


def free_crop_box(site: Site) -> Rewrite | None:
    """Scaling now writes a crop box, which would not follow a later change of the media box."""
    page = site.receiver
    if page is None or site.member not in ("scaleBy", "scaleTo") or not may_be_1(site):
        return None
    later = [
        change
        for change in _box_changes(site, page, "mediabox")
        if may_follow(site.project, site.node, change.site.node)
    ]
    if not later or _box_changes(site, page, "cropbox") or not is_repeatable(site.project, page):
        return None
    return Rewrite(edit.insert_after(site.node, "del ", page, ".cropbox"))


def _box_changes(site: Site, page: ast.expr, box: str) -> list[lineage.Change]:
    return [
        change
        for change in lineage.changes_to(site, page)
        if any((s.member or "").lower() == box for s in (change.site, *change.site.producers))
    ]


def turn_about_a_point(site: Site) -> Rewrite | Refusal | None:
    """Only 1.28 turned the overlay about the origin, and then moved it."""
    given = site.arguments(["page2", "rotation", "tx", "ty", "expand"]).named
    if site.receiver is None or site.via or not given.keys() >= {"page2", "rotation", "tx", "ty"}:
        return None
    back: Code = ""
    if pinned(site) != (1, 28):
        if not all(is_repeatable(site.project, given[name]) for name in ("tx", "ty")):
            return None
        back = code(".translate(-$tx, -$ty)", tx=given["tx"], ty=given["ty"])
    expand = (", expand=", given.pop("expand")) if "expand" in given else ""
    call = code(_TURNED, page=site.receiver, back=back, expand=expand, **given)
    warnings = ["overlay_clipped_to_crop_box"]
    return Rewrite(edit.replace(site.node, call), warnings=warnings, rule="drawing")


def insert_blank(site: Site) -> Rewrite | Refusal | None:
    """`insert_blank_page` returns a page that is not the one it inserted."""
    if site.receiver is None or not lineage.changes_from(site, [site]):
        return None
    given = site.arguments(["width", "height", "index"]).named
    if not given.keys() >= {"width", "height"} or not is_repeatable(site.project, site.receiver):
        return Refusal("page_changed_after_add", rule="added-pages")
    index = (", ", given.pop("index")) if "index" in given else ""
    template = (
        "$writer.insert_page(${pypdf.PageObject}.create_blank_page(None, $width, $height)$index)"
    )
    call = code(template, writer=site.receiver, index=index, **given)
    return Rewrite(edit.replace(site.node, call), rule="added-pages")
