"""Top-level functions that nothing connects to the rest of their module.

Their bodies are read only if another file imports them, or a shared place that they name gets an
old value. In a module of utilities that is most of the work saved.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Callable, Iterable

from regraft.flow.uses import Oracle
from regraft.source.outline import Outline

_WORD = re.compile(r"\w+")
_REACHING_WORDS = {"import", "__import__", "global", "globals", "exec", "eval"}
_REACHING_MODULES = {"sys", "importlib", "pkgutil", "unittest", "builtins"}


class Sleepers:
    def __init__(self) -> None:
        # The words of each, between null characters. As sets they took ten times the room.
        self.words: dict[ast.AST, str] = {}
        self.bodies: dict[ast.AST, Callable[[], None]] = {}
        self._linked: dict[ast.AST, list[ast.AST]] = {}

    def find(self, outline: Outline, oracle: Oracle) -> None:
        source = outline.source
        waking = outline.bound[source.tree] | _REACHING_WORDS
        candidates: dict[str, tuple[ast.stmt, set[str]]] = {}
        mentioned: set[str] = set()
        for node in source.tree.body:
            text = source.code[slice(*source.span(node))]
            words = set(_WORD.findall(text))
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                if node.names[0].name == "*":
                    return
                waking -= {name for name in _harmless(node) if f"{name} =" not in source.code}
            elif (
                isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
                and not (node.decorator_list or node.name in candidates)
                and not any(token in text for token in oracle.tokens)
                and words.isdisjoint(oracle.distinctive)
                and not node.name.startswith("test")  # pytest passes it fixtures by name.
            ):
                candidates[node.name] = node, words
                continue
            mentioned |= words
            for decorator in getattr(node, "decorator_list", ()):
                mentioned.update(_WORD.findall(source.code, *source.span(decorator)))
        waking -= candidates.keys()
        for node, words in candidates.values():
            self.words[node] = "\0".join(["", *words, ""])
            for name in words & candidates.keys():
                self._linked.setdefault(node, []).append(candidates[name][0])
                self._linked.setdefault(candidates[name][0], []).append(node)
        self.wake(
            node
            for name, (node, words) in candidates.items()
            if name in mentioned or not waking.isdisjoint(words)
        )

    def wake(self, nodes: Iterable[ast.AST]) -> list[Callable[[], None]]:
        """The bodies to read now: those of these functions, their callers and their callees."""
        woken = [node for node in nodes if self.words.pop(node, None) is not None]
        for node in woken:
            linked = self._linked.pop(node, ())
            woken += [other for other in linked if self.words.pop(other, None) is not None]
        woken.sort(key=lambda node: getattr(node, "lineno", 0))
        return [self.bodies.pop(node) for node in woken if node in self.bodies]

    def naming(self, *words: str) -> list[ast.AST]:
        nodes = list(self.words)
        for needle in (f"\0{word}\0" for word in words if word):
            nodes = [node for node in nodes if needle in self.words[node]]
        return nodes


def _harmless(statement: ast.Import | ast.ImportFrom) -> list[str]:
    """The names that an import of the standard library binds."""
    found = []
    for alias in statement.names:
        plain = isinstance(statement, ast.Import)
        module = alias.name if plain else getattr(statement, "module", None) or ""
        head = module.partition(".")[0]
        standard = head in sys.stdlib_module_names and not getattr(statement, "level", 0)
        if standard and head not in _REACHING_MODULES:
            found.append(alias.asname or alias.name.partition(".")[0])
    return found
