"""Generic objects that pypdf treats differently: content streams, and what a writer is given."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.api import (
    Code,
    Origin,
    Project,
    Refusal,
    Rewrite,
    Site,
    ancestors,
    code,
    edit,
    literal,
    start_of,
)
from regraft_pypdf import lineage
from regraft_pypdf.additions import owners_at
from regraft_pypdf.lineage import is_repeatable, trail
from regraft_pypdf.members import COMPRESS_STREAM, MUTATE, WRITERS
from regraft_pypdf.memory import closure

_READS = ("getData", "get_data", "getObject", "get_object", "operations")


def store_in_writer(site: Site) -> Rewrite | Refusal | None:
    """PyPDF2 followed references into other files as it wrote. pypdf needs a clone."""
    into, project = site.into, site.project
    if into is None or into.receiver is None:
        return None
    registers = into.kind in WRITERS and into.member in ("_addObject", "_add_object")
    stores = into.op == "write_index" or (into.kind not in WRITERS and into.member in MUTATE)
    if into.op == "write" and into.kind in WRITERS and (into.member or "").startswith("_"):
        return Refusal("object_of_another_file", rule="objects")
    if not (registers or stores) or not any(s.kind == "reader" for s in trail(site)):
        return None
    if any(s.kind == "metadata" for s in trail(site)) or not (writer := _writer(into)):
        return None
    values = [site.node]
    if site.nested:
        parts = getattr(site.node, "values", None) or getattr(site.node, "elts", [])
        values = [p for p in parts if any(_is_read(s) for s in project.sites_at(p))]
    if isinstance(writer, Refusal) or not values:
        return Refusal("object_of_another_file", rule="objects")
    clones = [edit.replace(value, value, ".clone(", writer, ")") for value in values]
    return Rewrite(clones, rule="objects")


def _is_read(site: Site) -> bool:
    return any(source.kind == "reader" for source in trail(site))


def _writer(store: Site) -> Code | Refusal | None:
    """The writer that holds what `store` changes, if one does."""
    project = store.project
    for source in trail(store):
        holder = source.receiver
        on_page = source.kind == "page" and holder and owners_at(source, holder) == {"writer"}
        if holder and (on_page or source.kind in WRITERS):
            spelt_here = holder in ast.walk(store.node) and is_repeatable(project, holder)
            if not spelt_here and not project.can_move(holder, store.node):
                return Refusal("object_of_another_file")
            return (holder, ".indirect_reference.pdf") if on_page else holder
    return None


def set_contents(site: Site) -> Rewrite | Refusal | None:
    """A stream must be an object of its own, which pypdf no longer sees to as it writes."""
    page, node = site.receiver, site.node
    key = (
        node.slice if isinstance(node, ast.Subscript) else next(iter(site.arguments().extra), None)
    )
    if page is None or key is None or "'/Contents'" not in ast.unparse(key):
        return None
    if isinstance(getattr(node, "ctx", None), ast.Del) or "writer" not in owners_at(site, page):
        return None
    statement, given = site.parent, site.arguments().extra
    value = statement.value if isinstance(statement, ast.Assign) else next(iter(given[1:]), None)
    if value is None or statement is None or owners_at(site, page) != {"writer"}:
        return Refusal("object_of_another_file", "a writer's page needs replace_contents()")
    if any(s.member in ("_addObject", "_add_object") for s in site.project.sites_at(value)):
        return None
    registered = edit.replace(value, page, ".indirect_reference.pdf._add_object(", value, ")")
    return Rewrite(registered, rule="objects")


def raw_contents(site: Site) -> Rewrite | Refusal | None:
    """`get_contents` gave the page's own stream or array, and now gives a parsed copy."""
    uses = list(site.consumers)
    for use in uses:
        uses += [
            other for other in use.consumers if use.member in _READS[2:4] and other not in uses
        ]
    reads = (
        use.op in ("store", "test", "compare") or use.member in _READS or use.op == "pass"
        for use in uses
    )
    if all(reads) or site.receiver is None:
        return None
    if site.via or not is_repeatable(site.project, site.receiver):
        return Refusal("argument_not_movable", cause=site.receiver, rule="objects")
    raw = code('$page["/Contents"] if "/Contents" in $page else None', page=site.receiver)
    return Rewrite(edit.replace(site.node, raw), rule="objects")


def rebuild_bytes(site: Site) -> Rewrite | Refusal | None:
    """A content stream's bytes followed its operations. pypdf empties them once it has parsed."""
    project, stream = site.project, site.receiver
    parsed = [start_of(s.node) for s in site.group.sites if s.member == "operations"]
    if stream is None or not parsed:
        return None
    made = [
        any(s.symbol == "PyPDF2.generic.ContentStream" for s in project.sites_at(origin.node))
        for origin in project.origins(stream)
    ]
    if not any(made):
        return None
    if site.member not in COMPRESS_STREAM:
        # Once rebuilt, the bytes win over every later change to the operations.
        between = min(parsed) < start_of(site.node) < max(parsed)
        stale = between or site.member == "_data"
        return Refusal("content_not_rebuilt", rule="objects") if stale else None
    if not all(made) or not isinstance(stream, ast.Name) or not _runs_with_its_statement(site.node):
        return Refusal("content_not_rebuilt", rule="objects")
    rebuilt = code("$stream.set_data($stream.get_data())", stream=project.text(stream))
    return Rewrite(edit.insert_before(site.node, rebuilt), rule="objects")


def _runs_with_its_statement(node: ast.AST) -> bool:
    outer = next(a for a in ancestors(node) if not isinstance(a, (ast.Call, ast.keyword)))
    return isinstance(outer, (ast.Assign, ast.AnnAssign, ast.Expr, ast.Return))


def operators_as_bytes(site: Site) -> Rewrite | Refusal | None:
    """PyPDF2 encoded an operator that was given as text, and pypdf writes it as it is."""
    project = site.project
    given: list[ast.AST] = []
    for use in (site, *site.consumers):
        if use.op == "call" and use.member in MUTATE:
            given += use.arguments().extra
        elif isinstance(use.parent, (ast.Assign, ast.AugAssign)) and use.op != "store":
            given.append(use.parent.value)
    edits = []
    for pair in closure(given, lambda node: _elements(project, node)):
        if not isinstance(pair, (ast.Tuple, ast.List)) or len(pair.elts) != 2:
            continue
        operator = pair.elts[1]
        texts = {_is_text(origin) for origin in project.origins(operator)}
        if lineage.takes_unseen_values(project, operator):
            texts.add(None)
        if texts != {False} and not isinstance(operator, (ast.Tuple, ast.List)):
            made = _as_bytes(site, operator, sure=texts == {True})
            if made is None:
                return Refusal("argument_not_movable", cause=operator, rule="objects")
            edits.append(edit.replace(operator, made))
    return Rewrite(edits, rule="objects") if edits else None


def _elements(project: Project, node: ast.AST) -> Iterator[ast.AST]:
    """The steps from a list of operations to the pairs in it."""
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    for origin in project.origins(node):
        yield origin.node
        if origin.form in ("list", "generator"):
            items = project.items(origin)
            yield from (item.node for item in items if item.form == "tuple")


def _is_text(origin: Origin) -> bool | None:
    if origin.form == "constant":
        return isinstance(literal(origin.node), str)
    if origin.form == "unknown":
        return None
    return origin.form == "text"


def _as_bytes(site: Site, given: ast.expr, sure: bool) -> Code | None:
    spelt = site.project.text(given)
    if isinstance(given, ast.Constant) and spelt[1:-1] == given.value and spelt.isascii():
        return f"b{spelt}"
    if sure:
        return code('$s.encode("latin-1")', s=given)
    either = code('$s if isinstance($s, bytes) else $s.encode("latin-1")', s=given)
    return either if is_repeatable(site.project, given) else None


def resolve_info(site: Site) -> Rewrite | None:
    """`writer._info` was a reference, and is now the dictionary."""
    given = next(iter(site.arguments().extra), None)
    made = (origin.node for origin in site.project.origins(given)) if given else ()
    if given is None or not any(getattr(node, "attr", None) == "_info" for node in made):
        return None
    return Rewrite(edit.replace(site.node, given), rule="objects")


def text_to_bytes(site: Site) -> Rewrite | Refusal | None:
    """`b_` took bytes too, so only text that is surely text can be encoded."""
    given = site.arguments(["s"]).get("s")
    if given is None:
        return None
    made = _as_bytes(site, given, sure=all(map(_is_text, site.project.origins(given))))
    if made is None:
        return Refusal("argument_not_movable", cause=given, rule="objects")
    return Rewrite(edit.replace(site.node, made), rule="objects")
