"""A dict that a fake answers with becomes the object that the migrated code now expects."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING

from regraft.edit import changes as edit
from regraft.edit.code import Code, Import
from regraft.edit.templates import code
from regraft.source.expressions import last_name
from regraft.toolkit.mocks.syntax import test_around
from regraft.toolkit.shapes import item_of

if TYPE_CHECKING:
    from regraft.api import Fake, Origin


class CannedReplies:
    """The `edits` that give a fake's replies the shape `kind`. Use them only if `is_converted`.

    `build` is a template with `$type` and `$data`. `convert_other` is asked about a reply that is
    no dict, with its origins and the class that it should have.
    """

    def __init__(
        self,
        fake: Fake,
        kind: str | None,
        build: str,
        convert_other: Callable[[list[Origin], Code], bool] | None = None,
    ) -> None:
        self._project = fake.project
        self._shapes = fake.project.tables.shapes
        self._kind, self._build = kind, build
        self._convert_other = convert_other or (lambda origins, _: not origins)
        self._whole, self._chunk = self._class(kind), self._class(self._shapes.chunks(kind))
        self.edits: list[edit.Edit] = []
        self.is_converted = (
            fake.replies.is_complete
            and all(map(self._convert, fake.replies.values))
            and all(
                self._construct(node, self._project.origins(node), self._chunk)
                for node in fake.replies.chunks
            )
        )

    def _class(self, kind: str | None) -> Import | None:
        module, _, name = (self._shapes.new_class(kind) or "").rpartition(".")
        return Import(module, name) if name else None

    def _convert(self, node: ast.expr) -> bool:
        origins = [origin for origin in self._project.origins(node) if not origin.is_none]
        if all(origin.form in ("constant", "text") for origin in origins):
            return True
        if self._chunk and all(origin.form == "list" for origin in origins):
            items = [item for origin in origins for item in self._project.items(origin)]
            return self._convert_stream(node, items, self._chunk)
        is_malformed = any(self._is_malformed(o) for o in origins if o.form == "dict")
        return not is_malformed and self._construct(node, origins, self._whole)

    def _convert_stream(self, node: ast.expr, items: list[Origin], new_class: Import) -> bool:
        if any(item.form != "dict" for item in items):
            return self._convert_other(items, new_class)
        each = code(self._build, type=new_class, data="chunk")
        chunks: Code = ("[", each, " for chunk in ", node, "]")
        if isinstance(node, ast.Call) and last_name(node.func) == "iter":
            chunks = ("(", each, " for chunk in ", node.args[0], ")")
        self.edits.append(edit.replace(node, chunks))
        return True

    def _construct(self, node: ast.expr, origins: list[Origin], new_class: Import | None) -> bool:
        if new_class is None:
            return False
        if any(origin.form != "dict" for origin in origins):
            return self._convert_other(origins, new_class)
        self.edits.append(edit.replace(node, code(self._build, type=new_class, data=node)))
        return not any(map(self._is_unsettled, origins))

    def _is_malformed(self, reply: Origin) -> bool:
        """A test of a broken reply counts on a `KeyError`, where the object would give None."""
        keys, fields = self._project.entries(reply), self._shapes.fields(self._kind).items()
        lists = (name for name, field in fields if item_of(field.kind) and not field.nullable)
        if ... not in keys and any(name not in keys for name in lists):
            return True
        return any(last_name(node) == "KeyError" for node in ast.walk(test_around(reply.node)))

    def _is_unsettled(self, reply: Origin) -> bool:
        """Whether a part is left empty, or is changed later, which a copy would not see."""
        parts, seen = [reply], {reply.node}
        for part in parts:
            items = self._project.items(part)
            if self._project.changes(part) or (part.form == "dict" and not items):
                return True
            parts += [i for i in items if i.form in ("dict", "list") and i.node not in seen]
            seen.update(item.node for item in items)
        return False
