"""The edits that a rule can ask for. See docs/hooks.md."""

from regraft.edit.changes import (
    add_decorator,
    add_item,
    after_imports,
    drop_import,
    insert_after,
    insert_before,
    insert_first,
    move_handler,
    move_import,
    move_statement,
    remove_item,
    remove_statement,
    rename,
    rename_member,
    replace,
    replace_text,
    set_keyword,
)
from regraft.edit.transformer import transform

__all__ = [
    "add_decorator",
    "add_item",
    "after_imports",
    "drop_import",
    "insert_after",
    "insert_before",
    "insert_first",
    "move_handler",
    "move_import",
    "move_statement",
    "remove_item",
    "remove_statement",
    "rename",
    "rename_member",
    "replace",
    "replace_text",
    "set_keyword",
    "transform",
]
