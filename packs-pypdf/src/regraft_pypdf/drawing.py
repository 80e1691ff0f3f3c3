"""Drawing on a page that is not a writer's.

pypdf refuses to draw on a page whose reference points into a reader. Where `add_page` can't move
above the drawing, the reference is taken off meanwhile. The page is then changed in place, as it
was in PyPDF2, so aliases, templates and the output's size all stay as they were.
"""

from __future__ import annotations

import ast

from regraft.api import (
    Group,
    Refusal,
    Rewrite,
    Site,
    block_of,
    code,
    contains,
    edit,
    statement_of,
    statements_before,
)
from regraft_pypdf import lineage
from regraft_pypdf.additions import adds_behind, owners_at
from regraft_pypdf.lineage import Nodes, births, documents, is_repeatable
from regraft_pypdf.members import ADD, BLANK, COMPRESS, DRAW, MERGE, PAGE_NUMBER, WRITERS, calls
from regraft_pypdf.memory import remembered
from regraft_pypdf.release import RECENT, pinned
from regraft_pypdf.timing import may_follow, taken_once

_CONTENTS = '$page[${pypdf.generic.NameObject}("/Contents")]'
_UNSHARE = f'if "/Contents" in $page:\n    {_CONTENTS} = $page.get_contents()'
_WHY = "# pypdf won't draw on a page that is attached to a reader.\n"
_DETACH = "$page.indirect_reference = None"
_SAVE = "$saved = $page.indirect_reference\n"
_IF_READ = "if $saved is not None and isinstance($saved.pdf, ${pypdf.PdfReader}):\n    "
_MOVED_AFTER_TURNING = (
    "$page.merge_transformed_page($page2, "
    "${pypdf.Transformation}().rotate($rotation).translate($tx, $ty)$expand)"
)


def make_drawable(site: Site) -> Rewrite | Refusal | None:
    if site.receiver is None:
        return None
    page = lineage.unrotated(site.project, site.receiver)
    owners = owners_at(site, page)
    shared = owners == {"writer"} and _may_share_content(site, page)
    if site.member in COMPRESS or (owners <= {"writer", "nobody"} and not shared):
        return None
    run = _run(site, page)
    if run is None:
        return Refusal("page_not_drawable")
    if shared:
        unshare = edit.insert_before(run[0], code(_UNSHARE, page=page))
        return Rewrite(unshare if contains(run[0], site.node) else None)
    before_run = statements_before(run[0])[-1:]
    if any(".indirect_reference = None" in ast.unparse(other) for other in before_run):
        return None
    guard = "" if owners <= {"reader", "nobody"} else _IF_READ
    keep = bool(guard) or _is_referred_to(site, page)
    saved = site.project.fresh_name("reference", site.node)
    before = code(_WHY + (_SAVE if keep else "") + guard + _DETACH, page=page, saved=saved)
    after = code("$page.indirect_reference = $saved", page=page, saved=saved)
    return Rewrite(
        edit.insert_before(run[0], before) if contains(run[0], site.node) else None,
        edit.insert_after(run[-1], after) if keep and contains(run[-1], site.node) else None,
    )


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


def _run(site: Site, page: ast.expr) -> list[ast.stmt] | None:
    """The statements, one after another, that draw on this page."""
    project, statement = site.project, statement_of(site.node)
    plain = isinstance(statement, (ast.Expr, ast.Assign)) and statement.value is site.node
    if not plain or site.via or not is_repeatable(project, page):
        return None
    if any(s.member in PAGE_NUMBER for n in ast.walk(statement) for s in project.sites_at(n)):
        return None
    if isinstance(statement, ast.Assign):
        rebinds = ast.unparse(page) in map(ast.unparse, statement.targets)
        return None if rebinds else [statement]

    def draws(other: ast.stmt) -> bool:
        sites = project.sites_at(other.value) if isinstance(other, ast.Expr) else ()
        return any(
            calls(found, "page", DRAW - COMPRESS)
            and ast.unparse(found.receiver or other) == ast.unparse(page)
            for found in sites
        )

    block = block_of(statement)
    first = last = block.index(statement)
    while draws(block[first]) and first and draws(block[first - 1]):
        first -= 1
    while draws(block[last]) and last + 1 < len(block) and draws(block[last + 1]):
        last += 1
    return block[first : last + 1]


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
    return any(
        use.op == "escape"
        or (use.op == "pass" and (use.into or use).member not in MERGE)
        or (use.member or "").startswith("indirect")
        or use.member in PAGE_NUMBER
        for use in related
    )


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
    if page is None or site.member not in ("scaleBy", "scaleTo") or (pinned(site) or (1,))[0] > 1:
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


def turn_as_in_1_28(site: Site) -> Rewrite | Refusal | None:
    """Only 1.28 turned the overlay about the origin, and then moved it."""
    if pinned(site) != (1, 28) or site.receiver is None:
        return None
    given = site.arguments(["page2", "rotation", "tx", "ty", "expand"]).named
    if not given.keys() >= {"page2", "rotation", "tx", "ty"}:
        return Refusal("arguments_not_static", rule="drawing")
    expand = (", expand=", given.pop("expand")) if "expand" in given else ""
    call = edit.replace(
        site.node, code(_MOVED_AFTER_TURNING, page=site.receiver, expand=expand, **given)
    )
    return Rewrite(call, warnings=["overlay_clipped_to_crop_box"], rule="drawing")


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
