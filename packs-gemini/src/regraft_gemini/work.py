"""Collects the edits for one use, so that rules can call each other."""

from __future__ import annotations

import ast

from regraft.api import Code, Edit, Refusal, Rewrite, Site, code, edit, joined


class Held(Exception):
    """Raised from any depth of a rule to hold the use."""

    def __init__(
        self,
        hold: str,
        message: str | None = None,
        advice: str | None = None,
        cause: ast.AST | None = None,
    ) -> None:
        super().__init__(hold)
        self.refusal = Refusal(hold, message, advice, cause)


class Work:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.project = site.project
        self.edits: list[Edit] = []
        self.warnings: list[str] = []
        self.joins: list[Site] = []
        self.visited: set[ast.AST] = set()  # The schemas that have been converted.
        self.release: str | None = None

    def add(self, *edits: Edit) -> None:
        self.edits += edits

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def wrap(self, node: ast.AST, template: str, **values: Code) -> None:
        """Rewrite an expression as `template`, in which `$x` is the expression itself."""
        self.add(edit.replace(node, fill(template, x=node, **values)))

    def rewrite(self, rule: str) -> Rewrite:
        return Rewrite(
            self.edits, warnings=self.warnings, joins=self.joins, rule=rule, release=self.release
        )


def fill(template: str, /, **values: Code) -> Code:
    """`code`, with `$genai`, `$types` and `$errors` for the new SDK's modules."""
    for name, module in (("genai", ""), ("types", ".types"), ("errors", ".errors")):
        if name not in values:
            template = template.replace(f"${name}", f"${{google.genai{module}}}")
    return code(template, **values)


def known_arguments(site: Site, *signature: str, spread: bool = False) -> dict[str, ast.expr]:
    """A call's arguments by name, without those given as None. Anything else holds it."""
    arguments = site.arguments(signature)
    if arguments.extra or (arguments.mappings and not spread):
        raise Held("arguments_not_static")
    for name in arguments.named.keys() - set(signature):
        raise Held("unsupported_argument", f"`{name}` has no counterpart")
    return {
        name: node
        for name, node in arguments.named.items()
        if not (isinstance(node, ast.Constant) and node.value is None)
    }


def keep_arguments(work: Work, kept: dict[ast.expr, str | None], *signature: str) -> None:
    """Pass these arguments under new keywords, or by position for None, and remove the rest."""
    arguments = work.site.arguments(signature)
    for node in (*arguments.named.values(), *arguments.mappings):
        work.add(edit.set_keyword(node, kept[node]) if node in kept else edit.remove_item(node))


def listed(items: list[Code], opening: str, closing: str) -> Code:
    """The core breaks a line that is too long, but not one that holds a line break already."""
    if len(items) > 1 and any(map(_is_tall, items)):
        return [opening, "\n    ", joined(map(_indented, items), ",\n    "), ",\n", closing]
    return [opening, joined(items), closing]


def _is_tall(item: Code) -> bool:
    return any(
        part.end_lineno != part.lineno if isinstance(part, ast.expr) else "\n" in str(part)
        for part in joined([item])
        if isinstance(part, (str, ast.expr))
    )


def _indented(item: Code) -> Code:
    return [p.replace("\n", "\n    ") if isinstance(p, str) else p for p in joined([item])]
