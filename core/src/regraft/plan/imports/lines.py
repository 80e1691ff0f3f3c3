"""Turns the decisions about a file's imports into edits of its import statements."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import pairwise, takewhile

from regraft.edit import changes
from regraft.edit.changes import Edit
from regraft.edit.code import Code, Import, flatten
from regraft.edit.layout import Layout, is_directive
from regraft.plan.imports.moves import Line, Old
from regraft.plan.imports.spelling import FileImports, is_standard, module_named
from regraft.source.document import Source
from regraft.source.expressions import last_name
from regraft.source.outline import ancestors, block_of, body_of, parent, start_of

Statement = ast.Import | ast.ImportFrom


def import_edits(imports: FileImports, layout: Layout) -> Iterator[Edit]:
    olds = list(imports.olds.values())
    is_a_probe = all(map(_imports_or_prints, imports.scope.outline.source.tree.body))
    for old in olds:
        guarded = any(isinstance(above, ast.Try) for above in ancestors(old.binding.statement))
        guarded = guarded or is_a_probe  # As in `python -c "import old" || pip install old`.
        block = block_of(old.binding.statement)
        others = [o for o in olds if o.line and o.line.used and o.binding.statement in block]
        if old.line and guarded and not (old.stays or others or imports.added.keys() & set(block)):
            old.line.used = True  # The import itself tells the program that the library is there.
    _drop_repeats(imports, olds)
    _merge_neighbours(imports, olds, layout)
    yield from imports.respelt
    yield from imports.shared_fallbacks()
    statements = {old.binding.statement: None for old in olds}
    for anchor, lines in imports.added.items():
        if isinstance(anchor, ast.Module):
            unused = (old for old in olds if not (old.stays or (old.line and old.line.used)))
            gone = {o.binding.node for o in unused if o.binding.statement not in imports.added}
            gap = "\n" * (_starts_a_section(anchor, lines, gone) and layout.is_tidy)
            yield at_top(anchor, layout, "\n".join(import_lines(lines)), gap, spaced=False)
        elif isinstance(anchor, (ast.Import, ast.ImportFrom)):
            statements[anchor] = None
        else:
            yield changes.insert_before(
                anchor, "\n".join(import_lines(lines)), "\n" * layout.is_tidy
            )
    for statement in statements:
        yield from _rewrite(imports, statement, layout)


def _starts_a_section(module: ast.Module, lines: list[Line], gone: set[ast.alias]) -> bool:
    """Whether these are the first imports of the standard library, in a file that sorts its own."""
    imports = list(takewhile(lambda statement: isinstance(statement, Statement), body_of(module)))
    imports = [s for s in imports if not gone.issuperset(getattr(s, "names", ()))]
    keys = [(isinstance(s, ast.ImportFrom), module_named(s)) for s in imports]
    keys = [key for key in keys if key[1] != "__future__"]
    are_others = bool(keys) and not any(is_standard(name) for _, name in keys)
    has_sections = any(b.lineno > (a.end_lineno or 0) + 1 for a, b in pairwise(imports))
    is_tidy = has_sections or keys == sorted(keys)
    return are_others and is_tidy and all(is_standard(line.form.module) for line in lines)


def _imports_or_prints(statement: ast.stmt) -> bool:
    match statement:
        case (
            ast.Import()
            | ast.ImportFrom()
            | ast.Expr(ast.Call(ast.Name("print"), [ast.Constant()]))
        ):
            return True
    return False


def _drop_repeats(imports: FileImports, olds: list[Old]) -> None:
    """A moved import goes if its block has the same one, earlier or untouched."""
    seen: set[tuple[int, str, str]] = set()
    for binding in imports.bindings:
        if binding.node not in imports.olds and binding.target:
            first_old = min((o.binding.statement.lineno for o in olds), default=0)
            between = [
                s
                for s in block_of(binding.statement)
                if first_old < s.lineno < binding.statement.lineno
            ]
            if all(isinstance(s, (ast.Import, ast.ImportFrom)) for s in between):
                local = binding.node.asname or binding.node.name
                seen.add((id(block_of(binding.statement)), binding.target, local))
    notebook = imports.scope.outline.source.is_notebook
    for old in olds:
        if old.line is not None and old.line.used:
            key = (id(block_of(old.binding.statement)), old.line.target, old.line.local)
            if notebook:  # Cells are run on their own, so each keeps its imports.
                key = (id(old.binding.statement), *key[1:])
            old.line.used = key not in seen
            seen.add(key)


def _merge_neighbours(imports: FileImports, olds: list[Old], layout: Layout) -> None:
    """Imports from several old modules, on lines that touch, become one from the new module."""
    first: Statement | None = None
    last_line, home = 0, None
    for statement in sorted({old.binding.statement for old in olds}, key=start_of):
        own = [imports.olds.get(alias) for alias in statement.names]
        lines = [old.line for old in own if old and old.line and old.line.used]
        start, end = layout.span(statement)
        plain = "#" not in layout.code[start : layout.line_end(end)] and all(
            old and not old.stays and old.binding.target for old in own
        )
        homes = {line.form.module if line.form.name not in (None, "*") else None for line in lines}
        if not plain or len(homes) > 1 or None in homes or statement in imports.added:
            first = None
            continue
        touches = first and statement.lineno == last_line + 1 and statement in block_of(first)
        apart = getattr(first, "module", None) != getattr(statement, "module", None)
        if first and touches and (not lines or (apart and homes == {home})):
            imports.added.setdefault(first, []).extend(lines)
            for line in lines:
                line.used = False
        else:
            first, home = (statement, min(homes, key=str)) if lines else (None, None)
        last_line = statement.end_lineno or 0


def _rewrite(imports: FileImports, statement: Statement, layout: Layout) -> Iterator[Edit]:
    olds = [imports.olds[alias] for alias in statement.names if alias in imports.olds]
    moved = [(old, old.line) for old in olds if old.line is not None and old.line.used]
    added = imports.added.get(statement, [])
    going = [old for old in olds if not old.stays]
    whole = len(going) == len(statement.names)
    home = None
    if isinstance(statement, ast.ImportFrom):
        home = "." * statement.level + (statement.module or "")
        forms = [line.form for old, line in moved if line.form.name and not old.stays]
        if whole and forms:
            home = forms[0].module
    in_place = {
        old: line
        for old, line in moved
        if not old.stays and (line.form.module == home if line.form.name else home is None)
    }
    lines = [line for old, line in moved if old not in in_place] + added
    if whole and not in_place:
        lines += _side_effect(imports, statement, olds, lines)
        text = f"{_directive(statement, layout)}\n".join(import_lines(lines))
        yield changes.replace(statement, text) if text else _removal(statement)
        return
    # Items can't be added to or taken from lines that backslashes hold together.
    continued = "\\" in layout.text[slice(*layout.span(statement))]
    reshaped = continued and bool(lines or len(in_place) < len(going))
    if reshaped or (home is not None and whole and _loses_its_order(imports, statement, layout)):
        gone = [old.binding.node for old in going]
        kept = [
            Line(Import(home, a.name) if home else Import(a.name), a.asname or a.name)
            for a in statement.names
            if a not in gone
        ]
        yield changes.replace(
            statement, "\n".join(import_lines([*kept, *in_place.values(), *lines]))
        )
        return
    if isinstance(statement, ast.ImportFrom) and home is not None:
        start = layout.skip(layout.span(statement)[0] + len("from"))
        written = "." * statement.level + (statement.module or "")
        if home != written:
            yield changes.replace_text(statement, start, start + len(written), home)
        leaving = {old.binding.node for old in going if old not in in_place}
        names = [alias for alias in statement.names if alias not in leaving]
        joining = (n for n in lines if n.form.module == home and n.form.name != "*")
        for line in sorted(joining, key=lambda line: _by_sort(line.entry)):
            if line.form.name and statement.names[0].name != "*":
                key = _by_sort(line.form.name)
                later = (a for a in names if _by_sort(_new_name(imports, a)) > key)
                yield changes.add_item(statement, line.entry, before=next(later, None))
                lines.remove(line)
    for old in going:
        node = old.binding.node
        if old not in in_place:
            yield changes.remove_item(node)
        elif in_place[old].entry != ast.unparse(node):
            yield changes.replace(node, in_place[old].entry)
    if lines:
        yield changes.insert_after(statement, "\n".join(import_lines(lines)))


def _directive(statement: Statement, layout: Layout) -> str:
    """A comment such as `# type: ignore`, which each line that replaces the statement needs."""
    end = layout.span(statement)[1]
    rest = layout.code[end : layout.line_end(end)]
    return rest if is_directive(rest.strip()) else ""


def _removal(statement: Statement) -> Edit:
    """An `if TYPE_CHECKING:` goes along with the only import that it held."""
    match parent(statement):
        case ast.If(test, [_], []) as guard if last_name(test) == "TYPE_CHECKING":
            return changes.remove_statement(guard)
    return changes.remove_statement(statement)


def _loses_its_order(imports: FileImports, statement: Statement, layout: Layout) -> bool:
    """Whether its names were in order, which renaming them in place could undo."""
    text = layout.text[slice(*layout.span(statement))]
    before = [_by_sort(alias.name) for alias in statement.names]
    after = [_by_sort(_new_name(imports, alias)) for alias in statement.names]
    is_plain = text == ast.unparse(statement) or ("#" not in text and after != sorted(after))
    return is_plain and len(before) > 1 and before == sorted(before)


def _new_name(imports: FileImports, alias: ast.alias) -> str:
    old = imports.olds.get(alias)
    return old.line.entry if old and old.line else alias.name


def _side_effect(
    imports: FileImports, statement: Statement, olds: list[Old], lines: list[Line]
) -> list[Line]:
    """`from config import sdk` also ran config, and something must go on doing so."""
    if not isinstance(statement, ast.ImportFrom) or any(old.binding.target for old in olds):
        return []
    written = "." * statement.level + (statement.module or "")
    runs = imports.scope.module.imports
    mine = [module for node, module in runs if node is statement][-1:]
    elsewhere = any(
        m in mine and n is not statement and parent(n) is parent(statement) for n, m in runs
    )
    if elsewhere or not statement.module or any(line.form.module == written for line in lines):
        return []
    package, _, last = statement.module.rpartition(".")
    form = Import("." * statement.level + package, last) if statement.level else Import(written)
    line = Line(form, imports.free(form))
    line.comment = "  # noqa: F401"
    return [line]


def import_lines(lines: list[Line]) -> list[str]:
    plain = sorted({f"import {line.entry}{line.comment}" for line in lines if not line.form.name})
    grouped: dict[tuple[str, bool, str], set[str]] = {}
    for line in lines:
        if line.form.name:
            key = line.form.module, line.form.name == "*", line.comment
            grouped.setdefault(key, set()).add(line.entry)
    for (module, _, comment), entries in sorted(grouped.items()):
        plain.append(f"from {module} import {', '.join(sorted(entries, key=_by_sort))}{comment}")
    return plain


def _by_sort(name: str) -> tuple[bool, bool, str]:
    """As isort has it: constants, then classes, then the rest."""
    name = name.partition(" ")[0]
    return not (name.isupper() and name[1:]), not name[0].isupper(), name.lower()


def own_import(
    source: Source, text: str, module: str, own: list[ast.stmt], line: int, last: ast.AST
) -> Edit:
    """An import of the project's `module`, below `line`: among `own`, or else after `last`."""

    def order(name: str) -> tuple[int, str]:
        return -(len(name) - len(name.lstrip("."))) if name[0] == "." else -99, name

    if isinstance(last, ast.Module):
        return at_top(last, Layout(source), text, spaced=False)
    if not own or (own[-1].lineno < line and own[-1] is not last):
        return changes.insert_after(last, "\n", text)
    # Only the last run of them: the lines between two may set up `sys.path`.
    body = source.tree.body
    start = end = body.index(own[-1])
    while start and body[start - 1] in own:
        start -= 1
    for statement in body[start : end + 1]:
        if isinstance(statement, ast.ImportFrom) and statement.lineno > line:
            written = "." * statement.level + (statement.module or "")
            if order(written) > order(module):
                return changes.insert_before(statement, text)
    return changes.insert_after(own[-1], text)


def at_top(module: ast.Module, layout: Layout, *new: Code, spaced: bool) -> Edit:
    """Code that goes first in a file, below its docstring and `__future__` imports."""
    body = [s for s in body_of(module) if getattr(s, "module", None) != "__future__"]
    first = next((s for s in body if layout.code[slice(*layout.span(s))] != "0"), body[0])
    defines = isinstance(first, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
    imports = isinstance(first, (ast.Import, ast.ImportFrom))
    gap = "\n\n" if spaced or defines else "" if imports else "\n"
    return Edit("before", first, flatten(*new, gap), True)  # Above its own comments, too.
