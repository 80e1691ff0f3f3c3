"""Turns the source of a helper into a need, in a way that suits the file that gets it."""

from __future__ import annotations

import ast
import re

from regraft.api import Code, Helper, Project, function_of, parent, statement_of
from regraft_gemini.names import short
from regraft_gemini.work import fill

_SDK_NAME = r"\$(?:types|genai|errors)\.[\w.]+"
_LOCAL_IMPORTS = {
    "genai": "from google import genai",
    "errors": "from google.genai import errors",
    "types": "from google.genai import types",
}


def helper(
    project: Project,
    near: ast.AST,
    source: str,
    *,
    home: ast.AST | None = None,
    after: ast.AST | None = None,
    native: bool = False,
    **values: Code,
) -> Helper:
    """A module that imports without the SDK must still do so once it has the helper."""
    match = re.search(
        r"^(?:async def |def |class |(?=\w+(?:: dict)? = ))(\w+)", source, re.MULTILINE
    )
    assert match is not None
    style = project.decide(import_styles).get(project.path(home or near), "plain")
    if style != "plain":
        source = _without_sdk_annotations(source)
    if style == "local":
        source = _with_local_imports(source)
    parts = fill(source.strip("\n").replace("$Any", "${typing.Any}"), **values)
    assert isinstance(parts, tuple)
    return Helper(match[1], parts, home=home, native=native, after=after)


def import_styles(project: Project) -> dict[str, str]:
    """For each file: is the SDK imported plainly, under a guard, or only inside functions?"""
    found: dict[str, set[str]] = {}
    for site in project.sites:
        if site.op == "import" and short(site.symbol) is not None:
            holder = parent(statement_of(site.node))
            style = "plain" if isinstance(holder, ast.Module) else "guarded"
            if function_of(site.node) or "TYPE_CHECKING" in ast.dump(
                getattr(holder, "test", site.node)
            ):
                style = "local"
            found.setdefault(site.path, set()).add(style)
    order = ("plain", "guarded", "local")
    return {path: min(styles, key=order.index) for path, styles in found.items()}


def _without_sdk_annotations(source: str) -> str:
    signature = re.compile(r"\s*(async def |def )|    \w+: |\w+: ")
    return "\n".join(
        re.sub(_SDK_NAME, "$Any", line) if signature.match(line) else line
        for line in source.split("\n")
    )


def _with_local_imports(source: str) -> str:
    lines = source.split("\n")
    tree = ast.parse(re.sub(r"\$\{[\w.]+\}|\$\w+", "_", source))
    functions = [
        n for n in ast.walk(tree) if isinstance(n, (ast.FunctionDef, ast.AsyncFunctionDef))
    ]
    for function in sorted(functions, key=lambda node: -node.lineno):
        first = function.body[1 if ast.get_docstring(function) else 0]
        body = "\n".join(lines[first.lineno - 1 : function.end_lineno])
        imports = [line for name, line in _LOCAL_IMPORTS.items() if f"${name}." in body]
        block = [" " * first.col_offset + line for line in imports]
        lines[first.lineno - 1 : first.lineno - 1] = [*block, ""] if block else []
    return re.sub(r"\$(types|genai|errors)\.", r"\1.", "\n".join(lines))
