"""The attributes of caught errors, wherever the errors are handed on to."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from regraft.edit import changes as edit
from regraft.edit.code import Code
from regraft.edit.templates import code
from regraft.source.expressions import call_taking, imported_name, is_simple, last_name, text_of
from regraft.source.outline import ancestors, parent
from regraft.toolkit.errors.catchers import caught_errors
from regraft.toolkit.errors.table import OTHER, spelt
from regraft.toolkit.facts import facts
from regraft.toolkit.memory import reachable, remembered
from regraft.toolkit.syntax import assigned_value, same

if TYPE_CHECKING:
    from regraft.api import Edit, Errors, Project, Site
    from regraft.packs.schema import ErrorAttribute

_FETCHED_BY = ("__cause__", "__context__", ".exception()", "exc_info(", "exit__")


def attribute_of(project: Project, error: ast.AST) -> tuple[ast.AST, str] | None:
    """`error.name`, or the `getattr` or `hasattr` around an error, with that name."""
    match above := parent(error):
        case ast.Attribute(attr=name, ctx=ast.Load()):
            return above, name
        case ast.Call(func, [first, ast.Constant(str(name)), *_]) if first is error:
            if project.name(func) in ("builtins.getattr", "builtins.hasattr"):
                return above, name
    return None


def entry_for(given: str | ErrorAttribute) -> ErrorAttribute:
    if not isinstance(given, str):
        return given
    return {"read": f"$e.{given}", "unsure": f'getattr($e, "{given}", None)', "probe": given}


def read(errors: Errors, error: ast.AST, sure: bool, is_foreign: bool) -> Edit | None:
    project = errors.project
    node, name = attribute_of(project, error) or (error, "")
    if (entry := errors._attributes.get(name)) is None:
        return None
    if entry.get("common") and is_foreign:
        return _read_or_own(errors, node, error, name, sure)
    probe, is_call = entry["probe"], isinstance(node, ast.Call)
    if probe == name and (sure or is_call):
        return None
    new = errors.new_attribute(error, name, sure and not is_call)
    if not isinstance(node, ast.Call):
        # An error that may be the project's own keeps an attribute that the project gives it.
        if not (sure or entry.get("common") or probe == name) and _is_set(project, name):
            new = f'getattr({project.text(error)}, "{name}", ', new, ")"
        return edit.replace(node, new)
    if last_name(node.func) == "hasattr" or entry["read"] == f"$e.{probe}":
        return edit.replace(node.args[1], f'"{probe}"')
    if node.args[2:] and "unsure" not in entry:
        new = new, f' if hasattr({project.text(error)}, "{probe}") else ', node.args[2]
    return edit.replace(node, new)


def _is_set(project: Project, name: str) -> bool:
    return bool(project.mentioning(f"self.{name} ="))


def _read_or_own(
    errors: Errors, node: ast.AST, error: ast.AST, name: str, sure: bool
) -> Edit | None:
    """For an error of any origin, and a name that other errors have too."""
    if not is_simple(error):
        return None
    text, new = errors.project.text(error), errors._table.new
    widest = max(reversed(new), key=lambda cls: len(new[cls]))
    is_ours: Code = code(f"isinstance($e, {spelt(widest)})", e=text)
    if last_name(getattr(node, "func", None)) == "hasattr":
        return edit.replace(node, node, " or ", is_ours)
    sure = sure and not isinstance(node, ast.Call)
    ours: Code = errors.new_attribute(text, name, sure)
    field = parent(node)
    is_field = isinstance(field, ast.Attribute) and not hasattr(dict, field.attr)
    by_key = errors._attributes[name].get("by_key")
    if field and is_field and by_key and not errors.project.sites_at(field):
        node, ours = field, (ours, f'["{last_name(field)}"]')
    if sure:
        return edit.replace(node, ours)
    return edit.replace(node, "(", ours, ") if ", is_ours, " else ", node)


def rewrite_caught(errors: Errors, site: Site) -> None:
    for start in dict.fromkeys(_errors_near(site, is_class=site.symbol in errors._table.old)):
        site.add(_edits_from(errors, start))
    if site.symbol not in errors._table.old:
        site.add(_edits_of_fetched(errors))


@remembered
def _edits_of_fetched(errors: Errors) -> list[Edit]:
    """For errors that are fetched and not caught, in the files that name an old attribute."""
    project, entries = errors.project, errors._attributes.items()
    names = (n for n, entry in entries if entry["probe"] != n and not entry.get("common"))
    paths = {path for name in names if name[0] != "_" for path in project.mentioning(name)}
    paths &= {path for sign in _FETCHED_BY for path in project.mentioning(sign)}
    modules = filter(None, map(project.module, sorted(paths)))
    starts = (
        node for module in modules for node in ast.walk(module) if _is_fetched(errors.project, node)
    )
    return [found for start in starts for found in _edits_from(errors, start)]


def _is_fetched(project: Project, node: ast.AST) -> bool:
    match node:
        case ast.Attribute(attr="__cause__" | "__context__", ctx=ast.Load()):
            return True
        case ast.Call(ast.Attribute(attr="exception"), [], []):
            return True
        case ast.Subscript(triple, ast.Constant(1), ast.Load()):
            return _is_exc_info(project, triple)
        case ast.Name(ctx=ast.Store()) if isinstance(targets := parent(node), ast.Tuple | ast.List):
            return targets.elts[1:2] == [node] and _is_exc_info(project, assigned_value(targets))
        case ast.arg() if isinstance(spec := parent(node), ast.arguments):
            is_exit = getattr(parent(spec), "name", "") in ("__exit__", "__aexit__")
            return is_exit and spec.args[2:3] == [node]
    return False


def _is_exc_info(project: Project, node: ast.AST | None) -> bool:
    if node is None or project.path(node) not in project.mentioning("exc_info("):
        return False
    return any(origin.maker == "exc_info" for origin in project.origins(node))


@remembered
def _edits_from(errors: Errors, start: ast.AST) -> list[Edit]:
    project, edits = errors.project, []
    for error in (start, *project.reaches(start)):
        node, name = attribute_of(project, error) or (error, "")
        sites = [*project.sites_at(error), *project.sites_at(node)]
        if any(source.op == "catch" for site in sites for source in site.producers):
            continue  # The pack follows this error, and has a rule for the use.
        entry = errors._attributes.get(name)
        if entry is None or entry["probe"] == name:
            edits.append(errors.other_use(error))
        elif not (entry.get("common") and project.sites_at(node)):
            edits.append(read(errors, error, _is_sure(errors, error), is_foreign=True))
    return list(filter(None, edits))


def _is_sure(errors: Errors, error: ast.AST) -> bool:
    """Whether a clause or an `isinstance` has shown that it is an error with a status."""
    for fact in facts(error):
        match fact:
            case ast.Call(ast.Name("isinstance"), [tested, classes]) if same(tested, error):
                before, after = errors._covered(classes)
                if before and OTHER not in after and errors._table.has_status(before):
                    return True
    clauses = (above for above in ancestors(error) if isinstance(above, ast.ExceptHandler))
    clause = next((found for found in clauses if found.name == getattr(error, "id", "")), None)
    return bool(
        clause
        and clause.type
        and errors._table.has_status(errors._covered(clause.type)[0] or ["none"])
    )


def _errors_near(site: Site, is_class: bool) -> Iterator[ast.AST]:
    project = site.project
    if isinstance(site.node, ast.ExceptHandler):
        yield from () if site.makes else caught_errors(project, site.node)
        return
    # A retry policy that names this class or method gives its errors to callbacks.
    for policy in [above for above in ancestors(site.node) if isinstance(above, ast.Call)][-1:]:
        yield from caught_errors(project, policy)
    yield from _of_class(site) if is_class else _of_request(site)


def _of_request(site: Site) -> Iterator[ast.AST]:
    """Those under `except Exception`, in a retry decorator's callbacks, and from `gather`."""
    project = site.project
    for catcher in project.catchers(site.node):
        is_clause = isinstance(catcher.node, ast.ExceptHandler)
        if isinstance(catcher.node, ast.expr):
            yield from caught_errors(project, catcher.node)
        elif is_clause and catcher.is_broad and not project.sites_at(catcher.node):
            yield from (n for n in caught_errors(project, catcher.node) if isinstance(n, ast.Name))
    for use in site.consumers if project.mentioning("return_exceptions") else ():
        if use.receiver and any(origin.name == "builtins.Exception" for origin in use.others):
            yield use.receiver


def _of_class(site: Site) -> Iterator[ast.AST]:
    """Those that `isinstance` tests for an old class, or that are caught by its subclass."""
    project = site.project
    call = call_taking(site.parent if isinstance(site.parent, ast.Tuple) else site.node)
    if call and project.name(call.func) == "builtins.isinstance":
        yield from project.reads(call.args[0])
    if isinstance(cls := site.parent, ast.ClassDef):
        for name in reachable([cls.name], partial(_heirs, project)):
            for node in project.nodes_near(name):
                named = node.type if isinstance(node, ast.ExceptHandler) else None
                if named and name in map(last_name, ast.walk(named)):
                    yield from caught_errors(project, node)


def _heirs(project: Project, name: str) -> Iterator[str]:
    for node in project.nodes_near(name):
        if isinstance(node, ast.ClassDef) and name in map(imported_name, node.bases):
            yield node.name


def name_test(errors: Errors, request: Site) -> ast.AST | None:
    """A string that a handler around a request compares with `type(error).__name__`."""
    names = _quoted_classes(errors)
    for handler in errors.project.handlers(request.node) if names else ():
        nodes = list(ast.walk(handler.node))
        test = next((node for node in nodes if text_of(node) in names), None)
        if test and any(last_name(node) in ("__name__", "repr", "type") for node in nodes):
            return test
    return None


def rebuilding(errors: Errors, request: Site) -> ast.AST | None:
    """`type(error)(text)` in a handler around a request, if something takes it by its class."""
    project = errors.project
    if not any(map(project.mentioning, ("raise type(", ".__class__("))):
        return None
    for handler in project.handlers(request.node):
        name = getattr(handler.node, "name", None)
        for node in ast.walk(handler.node) if name else ():
            maker = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if maker in (f"type({name})", f"{name}.__class__") and errors._taken_further_out(node):
                return node
    return None


@remembered
def _quoted_classes(errors: Errors) -> set[str]:
    """The old names that errors no longer bear and some file quotes, but for the project's own."""
    new, mentioning = errors._table.new, errors.project.mentioning
    names = set()
    for old, cls in errors._table.old.items():
        name = old.rpartition(".")[2]
        # Under a class that has grown, an error may now bear the name of a narrower one.
        is_split = any(found < cls.after and found & cls.before for found in new.values())
        is_same = [found.rpartition(".")[2] for found in cls.new] == [name]
        is_changed = not is_same or (is_split and cls.after - cls.before)
        if is_changed and (mentioning(f'"{name}"') or mentioning(f"'{name}'")):
            names.add(name)
    return {
        name for name in names if not (mentioning(f"class {name}(") or mentioning(f"class {name}:"))
    }
