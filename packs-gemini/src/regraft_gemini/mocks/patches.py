"""Gives a patch its new target, and writes further patches beside it."""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Programs,
    Project,
    Site,
    assigned_to,
    call_taking,
    edit,
    is_simple,
    last_name,
    literal,
    module_of,
    parent,
    remembered,
)
from regraft_gemini.mocks import reach
from regraft_gemini.mocks.fakes import replacement
from regraft_gemini.work import Held, Work

_NAMERS = ("patch", "setattr", "import_module")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def target_of(test: Site, call: Site) -> str:
    """The dotted name that replaces `call`, as the test would spell it."""
    name = test.project.decide(reach.free_names)[reach.seam_of(call)]
    return f"{_module_name(test, call.path)}.{name}"


def _module_name(test: Site, path: str) -> str:
    """As the test spells it, or those that share its fixtures, or else the files that import it."""
    project = test.project
    dotted = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    own, *sharing = reach.tests_sharing(project, test.path)
    for paths in ([own], sharing, project.decide(Programs).importers(path)):
        spellings = {name for other in paths if (name := _spelling(project, other, dotted))}
        if len(spellings) > 1:
            raise Held("mock_unsupported", f"{path} is imported under several names")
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
        elif isinstance(text := literal(node), str) and re.fullmatch(r"\w+(\.\w+)+", text):
            written += (
                [text] if last_name(getattr(call_taking(node), "func", node)) in _NAMERS else []
            )
    starts = (f".{dotted}.".find(f".{name.partition('.')[0]}.") for name in written)
    start = min((index for index in starts if index >= 0), default=None)
    return None if start is None else dotted[start:]


def patch_call(site: Site) -> ast.Call:
    call = call_taking(site.node)
    if call is None or last_name(call.func) not in ("patch", "object", "setattr"):
        raise Held("mock_unsupported")
    return call


def retarget(work: Work, target: str, path: str | None = None) -> None:
    site, call = work.site, patch_call(work.site)
    owner = _module_in(work.project, call.args[0], path) if site.member == "patch.object" else None
    if owner is not None:
        respell(work, site.node, target.rpartition(".")[2])
        if owner is not call.args[0]:
            work.add(edit.replace(call.args[0], work.project.text(owner)))
        return
    respell(work, site.node, target)
    if site.member == "patch.object":
        work.add(edit.remove_item(call.args[0]))
        if isinstance(call.func, ast.Attribute) and call.func.attr == "object":
            work.add(edit.replace(call.func, call.func.value))


def respell(work: Work, string: ast.AST, value: str) -> None:
    """Give a string literal another value, in its own quotes."""
    quote = work.project.text(string)[-1]
    work.add(edit.replace_text(string, *work.project.span(string), quote + value + quote))


def _module_in(project: Project, node: ast.expr, path: str | None) -> ast.expr | None:
    """`app` in `app.genai`, if it is the module at `path`."""
    while [(o.form, o.name) for o in project.origins(node)] != [("module", path)]:
        if not isinstance(node, ast.Attribute):
            return None
        node = node.value
    return node


def holder_of(site: Site) -> str | None:
    """An expression for the mock, which holds just after the patch."""
    call, value = call_taking(site.node), replacement(site)
    above = parent(call) if call else None
    named = above.optional_vars if isinstance(above, ast.withitem) else call and assigned_to(call)
    node = named if value is None else value
    return site.project.text(node) if node is not None and is_simple(node) else None


def mock_parameter(site: Site) -> ast.arg | None:
    """The parameter through which a decorator hands over its mock."""
    call = patch_call(site)
    reached = site.project.reaches(call) if isinstance(parent(call), _FUNCTIONS) else []
    own = (n for n in reached if isinstance(n, ast.arg) and parent(parent(n) or n) is parent(call))
    return next(own, None)


def patch_too(
    work: Work, call: ast.Call, patches: list[tuple[str, str | None]], after: ast.AST | None = None
) -> None:
    """Patch each target, with the given code or a mock of its own, for as long as `call` does."""
    above = parent(call)
    written = [_patch_code(work, call, target, value) for target, value in patches]
    if not patches:
        return
    if isinstance(above, ast.withitem):
        end = work.project.span(above.optional_vars or call)[1]
        work.add(edit.replace_text(call, end, end, "".join(f", {text}" for text in written)))
    elif is_on_fixture(work.project, call):
        work.add(edit.insert_after(after or call, "\n".join(written)))
    else:
        raise Held("mock_unsupported", "the mock stands in for several things, and has no block")


def start_too(work: Work, holder: ast.expr, seams: dict[str, str]) -> None:
    """Start a patch for each target with that part of the mock, and stop it after the test."""
    project, lines = work.project, []
    for target, seam in seams.items():
        name = project.fresh_name(f"{seam}_patcher", holder)
        patcher = _patch_code(work, patch_call(work.site), target, f"{project.text(holder)}.{seam}")
        lines += [f"{name} = {patcher}", f"{name}.start()", f"self.addCleanup({name}.stop)"]
    work.add(edit.insert_after(holder, "\n".join(lines)))


def is_on_fixture(project: Project, call: ast.Call) -> bool:
    """`mocker.patch(...)` or `monkeypatch.setattr(...)`, which pytest undoes."""
    is_statement = isinstance(parent(call), (ast.Expr, ast.Assign, ast.AnnAssign))
    return is_statement and project.name(call.func) is None and isinstance(call.func, ast.Attribute)


def decorate_too(work: Work, parameter: ast.arg, patches: list[tuple[str, str]]) -> None:
    """Stack a decorator for each target, with a parameter of the given name."""
    project, call = work.project, patch_call(work.site)
    if not patches:
        return
    start, end = project.span(call)[0], project.span(parameter)[1]
    text = project.text(module_of(call))
    margin = text[text.rfind("\n", 0, start) + 1 : start]
    newline = "\r\n" if "\r\n" in text else "\n"
    # Decorators apply from the bottom, so the last parameter belongs to the first line.
    lines = [_patch_code(work, call, target, None) for target, _ in reversed(patches)]
    work.add(
        edit.replace_text(call, start, start, "".join(line + newline + margin for line in lines)),
        edit.replace_text(call, end, end, "".join(f", {name}" for _, name in patches)),
    )


def _patch_code(work: Work, call: ast.Call, target: str, value: str | None) -> str:
    function = call.func
    if isinstance(function, ast.Attribute) and function.attr in ("object", "dict"):
        function = function.value
    name = work.project.text(function).replace(".setitem", ".setattr")
    if value is None and name.endswith("setattr"):
        raise Held("mock_unsupported", "the replacement stands in for several things")
    quote = work.project.text(work.site.node)[-1]
    return f"{name}({quote}{target}{quote}{f', {value}' if value else ''})"
