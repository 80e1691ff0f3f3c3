"""What `pack.yaml` can't say: the rules that depend on the rest of the program."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Iterator

from regraft.api import Reference, Refusal, Rewrite, Site, Symbol, hookimpl
from regraft_pypdf import (
    additions,
    broken,
    cloning,
    decimals,
    destinations,
    drawing,
    errors,
    fields,
    forms,
    guesses,
    leaving,
    members,
    mergers,
    metadata,
    mixing,
    mocks,
    objects,
    package,
    positions,
    subclasses,
    wording,
)

Answer = Rewrite | Refusal | None
Step = Callable[[Site], Answer]
Table = dict[str, list[Step]]


def _table(*rows: tuple[str, frozenset[str] | tuple[str, ...], Step]) -> Table:
    """Steps by `kind.member`, or by symbol where the row's kind is a module."""
    table: Table = {}
    for owners, names, step in rows:
        for key in (f"{owner}.{name}" for owner in owners.split() for name in names):
            table.setdefault(key, []).append(step)
    return table


_WRITER = "writer merger"
# For calls. These answer in place of pack.yaml, unless they return None.
_INSTEAD = _table(
    ("page", members.COMPRESS, drawing.compress),
    ("page", ("mergeRotatedTranslatedPage",), drawing.turn_about_a_point),
    ("page", ("getContents", "get_contents"), objects.raw_contents),
    ("reader writer", tuple(broken.CALLS), broken.keep_failing),
    ("reader writer", ("getPage",), positions.any_integer),
    (_WRITER, ("insertBlankPage",), drawing.insert_blank),
    (_WRITER, ("addLink", "add_link"), destinations.link),
    (_WRITER, ("addJS", "add_js"), destinations.script),
    (_WRITER, ("getObject", "get_object"), objects.resolve_info),
    ("PyPDF2.generic", ("IndirectObject",), forms.new_form),
    ("PyPDF2.generic PyPDF2.utils", ("b_",), objects.text_to_bytes),
)
# These add to that answer.
_BESIDES = _table(
    ("page", members.MERGE, drawing.clip_overlay),
    ("page", members.DRAW, drawing.make_drawable),
    ("page", members.DRAW, decimals.pass_floats),
    ("page", members.SCALE, drawing.scale_once),
    ("page", members.SCALE, drawing.free_crop_box),
    ("page", ("rotateClockwise", "rotateCounterClockwise"), errors.odd_angle),
    ("page", ("__setitem__", "update"), objects.set_contents),
    ("object", (*members.COMPRESS_STREAM, "getData", "get_data"), objects.rebuild_bytes),
    ("transformation", ("translate", "scale", "rotate"), decimals.pass_floats),
    ("reader", ("decrypt",), errors.decrypt),
    ("reader", members.FIELDS, fields.short_names),
    ("reader", members.PAGE_NUMBER, errors.unknown_page),
    (_WRITER, members.ADD | members.ADD_ALL, additions.rewrite_add),
    (_WRITER, ("add_blank_page",), additions.check_blank),
    (_WRITER, ("addMetadata", "add_metadata"), errors.add_metadata),
    (_WRITER, ("addMetadata", "add_metadata"), metadata.add_slashes),
    (_WRITER, members.CLONE, cloning.clone),
    (_WRITER, members.FILL, forms.fill),
    (_WRITER, ("addBookmark", "add_bookmark", "add_outline_item"), destinations.outline_item),
    ("merger", members.APPEND, mergers.take_pages),
    ("merger", ("merge",), positions.count_from_start),
    (_WRITER, members.INSERT, positions.count_from_start),
    ("reader merger writer", ("__init__",), subclasses.construct),
    ("merger", ("write",), mergers.write_result),
    ("PyPDF2", ("PdfReader", "PdfFileReader"), errors.open_reader),
    ("PyPDF2", ("PdfFileMerger",), errors.open_merger),
    ("PyPDF2", ("PdfReader", "PdfFileReader", "PdfMerger", "PdfFileMerger"), wording.keep_searches),
    ("PyPDF2", ("PdfWriter", "PdfFileWriter", "PdfMerger"), mergers.output_file),
    ("PyPDF2.generic", ("NameObject",), metadata.slash_name),
    ("PyPDF2.generic", ("Destination", "Bookmark", "OutlineItem"), destinations.destination),
    ("PyPDF2.generic.AnnotationBuilder", ("link",), destinations.built_link),
)
_CHANGES = members.DRAW | members.FILL | members.CLONE | {"addBookmark", "add_bookmark"}
_NEED_CALL = {"reader": members.FIELDS, **dict.fromkeys(("page", *members.WRITERS), _CHANGES)}


@hookimpl
def match(ref: Reference) -> Symbol | None:
    """pyPdf, which PyPDF2 was forked from, runs only on Python 2 and is a common fallback."""
    package, dot, rest = ref.name.partition(".")
    return Symbol(f"PyPDF2{dot}{rest}") if package == "pyPdf" and ref.how != "star" else None


@hookimpl(wrapper=True)
def rewrite_call(site: Site) -> Generator[None, Answer, Answer]:
    answer = yield
    name = (site.symbol or f"{site.kind}.{site.member}") if site.op == "call" else ""
    if site.symbol and (shadowed := package.shadowed(site)):
        return shadowed
    if missed := mocks.drawn_on_a_mock(site):
        return missed
    if doubt := site.group.decide(guesses.doubt):
        return doubt if isinstance(doubt, Rewrite) or not site.resolved else answer
    if answer is None and site.op in ("store", "catch"):
        answer = Rewrite()
    for step in _INSTEAD.get(name, ()):
        answer = step(site) or answer
    if isinstance(answer, Rewrite) and (private := _private_member(site, answer)):
        return Refusal("pypdf_has_no_counterpart", f"{private} is private", rule="internals")
    for step in (*_BESIDES.get(name, ()), *_other_steps(site)):
        if not isinstance(answer, Rewrite):
            break
        more = step(site)
        if isinstance(more, Refusal):
            answer = more._replace(rule=more.rule or answer.rule)
        elif more is not None:
            answer = Rewrite(
                answer.edits,
                more.edits,
                warnings=(*answer.warnings, *more.warnings),
                joins=(*answer.joins, *more.joins),
                rule=more.rule or answer.rule,
                release=more.release or answer.release,
            )
    return answer


def _other_steps(site: Site) -> Iterator[Step]:
    if site.op == "import":
        yield package.collapse
        yield package.rename_loggers
    elif (site.symbol or "").startswith("PyPDF2.filters"):
        yield package.load_filters
    elif site.op == "read" and site.member in _NEED_CALL.get(site.kind or "", ()):
        yield _held_method
    elif site.op == "pass" and site.kind in ("object", "page"):
        yield objects.store_in_writer
    elif site.op == "write_index" and site.kind == "page":
        yield objects.set_contents
    elif site.kind in ("number", "object"):
        yield decimals.keep_decimal
    yield errors.move_together
    if site.symbol and site.op == "read":
        yield mixing.stay_with_values
    if site.op in ("escape", "store") or site.makes:
        yield leaving.check
    if site.op in ("read", "write", "write_index"):
        yield mergers.not_a_writer
    if site.member == "operations" and site.op in ("read", "write"):
        yield objects.operators_as_bytes
    if site.member == "_data" and site.op == "read":
        yield objects.rebuild_bytes


def _private_member(site: Site, answer: Rewrite) -> str | None:
    """One that is taken from a class, or that no rule names."""
    on_class = re.search(r"\.[A-Z]\w*\.(_(?!_)\w+)$", site.symbol or "")
    named = site.op in ("read", "write", "call", "string") and site.kind is not None
    if named and answer.rule is None and re.match("_(?!_)", site.member or ""):
        return site.member
    return on_class and on_class[1]


def _held_method(site: Site) -> Refusal:
    return Refusal("value_escapes", f"{site.member} can be migrated only where it is called")
