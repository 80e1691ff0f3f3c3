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
    block_of,
    code,
    edit,
    statement_of,
    statements_before,
)
from regraft_pypdf import lineage
from regraft_pypdf.additions import adds_behind, owners_at
from regraft_pypdf.lineage import Nodes, births, documents, is_repeatable
from regraft_pypdf.members import (
    ADD,
    BLANK,
    COMPRESS,
    DOCUMENTS,
    DRAW,
    MERGE,
    PAGE_NUMBER,
    WRITERS,
    calls,
)
from regraft_pypdf.memory import remembered
from regraft_pypdf.release import RECENT, may_be_1, pinned
from regraft_pypdf.timing import around, in_block, may_follow, taken_once

_CONTENTS = '$page[${pypdf.generic.NameObject}("/Contents")]'
_UNSHARE = f'if "/Contents" in $page:\n    {_CONTENTS} = $page.get_contents()'
_WHY = "# pypdf won't draw on a page that is attached to a reader.\n"
_DETACH = "$page.indirect_reference = None"
_SWAP = "$saved, $page.indirect_reference = $page.indirect_reference, None"
_DETACH_IF_READ = (
    "$saved = $page.indirect_reference\n"
    "if $saved is not None and isinstance($saved.pdf, ${pypdf.PdfReader}):\n    " + _DETACH
)
_EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue, ast.Yield, ast.YieldFrom, ast.Await)
_LATER = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.GeneratorExp)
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
    run = site.group.decide(_runs).get(site)
    if run is None:
        return Refusal("page_not_drawable")
    first, last = run[0].node, run[-1].node
    if shared:
        return Rewrite(
            edit.insert_before(first, code(_UNSHARE, page=page)) if site is run[0] else None
        )
    if any("indirect_reference" in ast.unparse(other) for other in statements_before(first)[-1:]):
        return None
    if site is not run[0]:
        return Rewrite()
    template = _SWAP if _is_referred_to(site, page) else _DETACH
    if not owners <= {"reader", "nobody"}:
        template = _DETACH_IF_READ
    why = _WHY if site is site.project.decide(_first_detached).get(site.path) else ""
    saved = site.project.fresh_name("reference", site.node)
    restore = code("$page.indirect_reference = $saved", page=page, saved=saved)
    end = in_block(last, statement_of(first)) or last
    return Rewrite(
        edit.insert_before(first, code(why + template, page=page, saved=saved)),
        None if template is _DETACH else edit.insert_after(end, restore),
    )


def _first_detached(project: Project) -> dict[str, Site]:
    """Where each file says why, once."""
    found: dict[str, Site] = {}
    for site in project.sites:
        drawn = calls(site, "page", DRAW - COMPRESS) and not site.held and site.path not in found
        page = site.receiver if drawn else None
        if page and not owners_at(site, lineage.unrotated(project, page)) <= {"writer", "nobody"}:
            found[site.path] = site
    return found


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


def _runs(group: Group) -> dict[Site, list[Site]]:
    """Calls that draw on one page with nothing between them that needs it attached."""
    project = group.sites[0].project
    needs = (s for s in group.sites if s.kind in ("page", *DOCUMENTS) and _needs_reference(s))
    busy = {node for site in needs for node in around(project, site.node)}
    runs: dict[Site, list[Site]] = {}
    latest: dict[str, list[Site]] = {}
    for site in group.sites:
        if not calls(site, "page", DRAW - COMPRESS) or site.receiver is None:
            continue
        page = lineage.unrotated(project, site.receiver)
        if not _stands_alone(site, page):
            continue
        run = latest.get(text := ast.unparse(page), [])
        if not run or not _continues(run, site, page, busy):
            run = latest[text] = []
        run.append(site)
        runs[site] = run
    return runs


def _stands_alone(site: Site, page: ast.expr) -> bool:
    project, statement = site.project, statement_of(site.node)
    plain = isinstance(statement, (ast.Expr, ast.Assign)) and statement.value is site.node
    targets = getattr(statement, "targets", ())
    if not plain or site.via or ast.unparse(page) in map(ast.unparse, targets):
        return False
    looks_up = (s.member in PAGE_NUMBER for n in ast.walk(statement) for s in project.sites_at(n))
    return is_repeatable(project, page) and not any(looks_up)


def _continues(run: list[Site], site: Site, page: ast.expr, busy: set[ast.AST]) -> bool:
    head = statement_of(run[0].node)
    start, end = in_block(run[-1].node, head), in_block(site.node, head)
    if start is None or end is None:
        return False
    project, block, text = site.project, block_of(head), ast.unparse(page)
    parts = {ast.unparse(part) for part in ast.walk(page) if isinstance(part, ast.expr)}

    def interrupts(node: ast.AST) -> bool:
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            return ast.unparse(node) in parts
        if not isinstance(node, ast.Call):
            return node in busy or isinstance(node, (*_EXITS, *_LATER))
        drawn = (s.receiver for s in project.sites_at(node) if calls(s, "page", DRAW))
        others = {ast.unparse(lineage.unrotated(project, p)) for p in drawn if p} - {text}
        # A call of the project's own may make `self.page` another page.
        return bool(others or (len(parts) > 1 and project.callees(node)))

    between = block[block.index(start) : block.index(end) + 1]
    return not any(interrupts(node) for statement in between for node in ast.walk(statement))


def _needs_reference(use: Site) -> bool:
    return (
        use.op == "escape"
        or (use.op == "pass" and (use.into or use).member not in MERGE)
        or (use.member or "").startswith("indirect")
        or use.member in PAGE_NUMBER
    )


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
    return any(map(_needs_reference, related))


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
