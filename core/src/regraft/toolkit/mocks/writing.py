"""Gives a patch its new target, and writes further patches beside it."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from regraft.edit import changes as edit
from regraft.source.expressions import call_taking, is_simple, last_name, literal
from regraft.source.files.paths import module_stem
from regraft.source.outline import module_of, parent
from regraft.toolkit.memory import remembered
from regraft.toolkit.mocks.files import tests_sharing
from regraft.toolkit.programs import Programs
from regraft.toolkit.syntax import assigned_to

if TYPE_CHECKING:
    from regraft.api import Project
    from regraft.toolkit.mocks.patches import Patch

_NAMERS = ("patch", "setattr", "import_module")


class Unsupported(Exception):
    """The mock cannot be carried over. It becomes a hold with the pack's code."""

    def __init__(self, message: str | None = None, cause: ast.AST | None = None) -> None:
        super().__init__(message)
        self.message, self.cause = message, cause


def module_name(patch: Patch, path: str) -> str:
    """As the test spells it, or those that share its fixtures, or else the files that import it."""
    project = patch.project
    dotted = module_stem(path).replace("/", ".")
    own, *sharing = tests_sharing(project, patch.site.path)
    for paths in ([own], sharing, project.decide(Programs).importers(path)):
        spellings = {name for other in paths if (name := _spelling(project, other, dotted))}
        if len(spellings) > 1:
            raise Unsupported(f"{path} is imported under several names")
        if spellings:
            return spellings.pop()
    return dotted.removeprefix("src.")


@remembered
def _spelling(project: Project, path: str, dotted: str) -> str | None:
    """A file's name for a module, or for one of its packages, shows where imports start."""
    written: list[str] = []
    for node in ast.walk(project.module(path) or ast.Pass()):
        if isinstance(node, ast.Import):
            written += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            written.append(node.module)
        elif isinstance(text := literal(node), str) and "." in text:
            call = call_taking(node)
            written += [text] if call and last_name(call.func) in _NAMERS else []
    starts = (f".{dotted}.".find(f".{name.partition('.')[0]}.") for name in written)
    start = min((index for index in starts if index >= 0), default=None)
    return None if start is None else dotted[start:]


def patch_call(patch: Patch) -> ast.Call:
    if patch.call is None or last_name(patch.call.func) not in ("patch", "object", "setattr"):
        raise Unsupported
    return patch.call


def retarget(patch: Patch, target: str, path: str | None = None) -> None:
    """`path` is the file of the module that owns the target, where it is one of the project's."""
    site, project, call = patch.site, patch.project, patch_call(patch)
    owner = _module_in(project, call.args[0], path) if patch.how == "patch.object" else None
    if owner is not None:
        site.add(respell(project, site.node, target.rpartition(".")[2]))
        if owner is not call.args[0]:
            site.add(edit.replace(call.args[0], project.text(owner)))
        return
    site.add(respell(project, site.node, target))
    if patch.how == "patch.object":
        site.add(edit.remove_item(call.args[0]))
        if isinstance(call.func, ast.Attribute) and call.func.attr == "object":
            site.add(edit.replace(call.func, call.func.value))


def respell(project: Project, string: ast.AST, value: str) -> edit.Edit:
    """Give a string literal another value, in its own quotes."""
    quote = project.text(string)[-1]
    return edit.replace_text(string, *project.span(string), quote + value + quote)


def _module_in(project: Project, node: ast.expr, path: str | None) -> ast.expr | None:
    """`app` in `app.sdk`, if it is the module at `path`."""
    while [(o.form, o.name) for o in project.origins(node)] != [("module", path)]:
        if not isinstance(node, ast.Attribute):
            return None
        node = node.value
    return node


def holder_of(patch: Patch) -> str | None:
    """An expression for the mock, which holds just after the patch."""
    above = parent(patch.call) if patch.call else None
    named = above.optional_vars if isinstance(above, ast.withitem) else None
    node = patch.replacement or named or (assigned_to(patch.call) if patch.call else None)
    return patch.project.text(node) if node is not None and is_simple(node) else None


def patch_too(
    patch: Patch, call: ast.Call, targets: dict[str, str | None], after: ast.AST | None = None
) -> None:
    """Patch each target, with the given code or a mock of its own, for as long as `call` does."""
    if not targets:
        return
    above = parent(call)
    written = [_patch_code(patch, call, target, value) for target, value in targets.items()]
    if isinstance(above, ast.withitem):
        end = patch.project.span(above.optional_vars or call)[1]
        patch.site.add(edit.replace_text(call, end, end, "".join(f", {text}" for text in written)))
    elif is_on_fixture(patch.project, call):
        patch.site.add(edit.insert_after(after or call, "\n".join(written)))
    else:
        raise Unsupported("several modules now need this patch, which only a `with` can give them")


def start_too(patch: Patch, holder: ast.expr, members: dict[str, str]) -> None:
    """Start a patch for each target with that member of the mock, and stop it after the test."""
    project, lines = patch.project, []
    for target, member in members.items():
        name = project.fresh_name(f"{member}_patcher", holder)
        patcher = _patch_code(patch, patch_call(patch), target, f"{project.text(holder)}.{member}")
        lines += [f"{name} = {patcher}", f"{name}.start()", f"self.addCleanup({name}.stop)"]
    patch.site.add(edit.insert_after(holder, "\n".join(lines)))


def is_on_fixture(project: Project, call: ast.Call) -> bool:
    """`mocker.patch(...)` or `monkeypatch.setattr(...)`, which pytest undoes."""
    is_statement = isinstance(parent(call), (ast.Expr, ast.Assign, ast.AnnAssign))
    return is_statement and project.name(call.func) is None and isinstance(call.func, ast.Attribute)


def decorate_too(patch: Patch, parameter: ast.arg, names: dict[str, str]) -> None:
    """Stack a decorator for each target, with a parameter of the given name."""
    if not names:
        return
    project, call = patch.project, patch_call(patch)
    start, end = project.span(call)[0], project.span(parameter)[1]
    text = project.text(module_of(call))
    margin = text[text.rfind("\n", 0, start) + 1 : start]
    newline = "\r\n" if "\r\n" in text else "\n"
    # Decorators apply from the bottom, so the last parameter belongs to the first line.
    lines = [_patch_code(patch, call, target, None) for target in reversed(names)]
    patch.site.add(
        edit.replace_text(call, start, start, "".join(line + newline + margin for line in lines)),
        edit.replace_text(call, end, end, "".join(f", {name}" for name in names.values())),
    )


def _patch_code(patch: Patch, call: ast.Call, target: str, value: str | None) -> str:
    function = call.func
    if isinstance(function, ast.Attribute) and function.attr in ("object", "dict"):
        function = function.value
    name = patch.project.text(function).replace(".setitem", ".setattr")
    if value is None and name.endswith("setattr"):
        raise Unsupported("the replacement stands in for several things")
    quote = patch.project.text(patch.site.node)[-1]
    return f"{name}({quote}{target}{quote}{f', {value}' if value else ''})"


def rename(spelling: ast.Attribute | ast.keyword, name: str) -> edit.Edit:
    if isinstance(spelling, ast.keyword):
        return edit.set_keyword(spelling.value, name)
    return edit.rename_member(spelling, name)
