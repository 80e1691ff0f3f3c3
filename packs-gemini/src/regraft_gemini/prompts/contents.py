"""Gives contents the shapes that the new SDK accepts.

A dict that only the SDK reads is rewritten where it is written. Anything else is converted on
its way into the request, so that the program's own data keeps its shape.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.api import Code, Helper, Origin, Project, edit, is_simple, string_keys
from regraft_gemini.prompts.shapes import Shape, can_reshape, items, offered, origins, shape
from regraft_gemini.snippets import helper
from regraft_gemini.work import Held, Work, fill, listed

TEXT: set[Shape] = {"text", "unknown"}
_TURNS: set[Shape] = {"turn", "turn_dict"}
_WRAPPERS = {"inline_data", "file_data", "function_call", "function_response"}

_ANY_PART = "$types.UserContent([$x]).parts[0]"
_PART = '''
def gemini_part(value: $Any) -> $types.Part:
    """One part of a request, from text, a blob, an image or an uploaded file."""
    is_blob = isinstance(value, dict) and "data" in value
    return $types.UserContent([{"inline_data": value} if is_blob else value]).parts[0]
'''
_CONTENTS = '''
def gemini_contents(value: $Any) -> list[$types.Content]:
    """The turns of a request, from a list of turns, or from the parts of a single one."""
    items = list(value) if isinstance(value, (list, tuple)) else [value] if value else []
    has_turns = all(hasattr(i, "parts") or (isinstance(i, dict) and "parts" in i) for i in items)
    turns = []
    for turn in map(dict, items if has_turns else [{"parts": items}]):
        given = [turn["parts"]] if isinstance(turn["parts"], str) else turn["parts"]
        given = [{"inline_data": p} if isinstance(p, dict) and "data" in p else p for p in given]
        parts = [$types.UserContent([part]).parts[0] for part in given]
        turns.append($types.Content(role=turn.get("role") or "user", parts=parts))
    return turns
'''


def contents_helper() -> Helper:
    return helper(_CONTENTS)


def _settle(work: Work, found: Iterable[Origin], *, turns: bool = True) -> set[Shape]:
    """The shapes of these origins, once those that can be are rewritten in place."""
    shapes: set[Shape] = set()
    for origin in found:
        current = shape(work.project, origin)
        fields = string_keys(origin.node) or {}
        if current == "blob" and len(fields) == 2 and can_reshape(work.project, origin):
            arguments: list[Code] = [[f"{name}=", value] for name, value in fields.items()]
            new = [fill("$types.Part.from_bytes"), listed(arguments, "(", ")")]
            work.add(edit.replace(origin.node, new))
            current = "part"
        elif current == "turn_dict" and can_reshape(work.project, origin):
            _turn_parts(work, fields["parts"])
            current = "turn" if turns else current
        elif current == "other":
            message = f"a {origin.name} of the old SDK is given as contents"
            raise Held("contents_unknown", message, cause=origin.node)
        elif current == "image":
            work.warn("image_encoding_differs")
        shapes.add(current)
    return shapes


def _item_origins(project: Project, found: Iterable[Origin]) -> list[Origin]:
    return [i for o in found if shape(project, o) == "list" for i in items(project, o)]


def _conversion(work: Work, node: ast.AST, found: list[Origin], where: str) -> str | None:
    """A template in `$x` that makes one part fit `where`: "flat", "message" or "turn"."""
    shapes = _settle(work, found)
    if shapes <= TEXT:
        return '{"text": $x}' if where == "turn" else None
    if where == "flat" and shapes <= {*TEXT, "part", "part_dict", "file", "image"}:
        return None
    if where == "message" and shapes <= {*TEXT, "part", "file", "image"}:
        return None
    if where == "turn" and shapes <= {"part", "part_dict"}:
        return None
    if shapes == {"blob"}:
        return "$types.Part.from_bytes(**$x)"
    if shapes == {"part_dict"}:
        return "$types.Part(**$x)"
    if shapes == {"file"} and is_simple(node):
        return "$types.Part.from_uri(file_uri=$x.uri, mime_type=$x.mime_type)"
    kinds = {origin.name or "" for origin in found}
    if "bare_part" in shapes:
        if len(kinds) > 1 or not kinds <= _WRAPPERS:
            raise Held("contents_unknown", cause=node)
        return f"$types.Part({kinds.pop()}=$x)"
    if where != "turn" and shapes <= {*TEXT, "part", "blob", "file", "image"} and is_simple(node):
        return "$types.Part.from_bytes(**$x) if isinstance($x, dict) else $x"
    return "$convert($x)" if shapes & {"blob", "loaded"} else _ANY_PART


def _apply(template: str, x: Code) -> Code:
    return fill(template, x=x, convert=helper(_PART))


def _part(work: Work, node: ast.expr, where: str) -> None:
    template = _conversion(work, node, origins(work.project, node), where)
    if template is not None:
        work.add(edit.replace(node, _apply(template, node)))


def _parts(work: Work, node: ast.expr, where: str) -> None:
    """Convert a list of parts, item by item where it is written out."""
    if isinstance(node, ast.List) or (isinstance(node, ast.Tuple) and where == "flat"):
        for item in node.elts:
            if isinstance(item, ast.Starred):
                _parts(work, item.value, where)
            else:
                _part(work, item, where)
    elif isinstance(node, ast.ListComp):
        _part(work, node.elt, where)
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        _parts(work, node.left, where)
        _parts(work, node.right, where)
    else:
        found = origins(work.project, node)
        inner = _item_origins(work.project, found)
        inner += [origin for origin in found if shape(work.project, origin) != "list"]
        template = _conversion(work, ast.Name("part"), inner, where)
        if template == _ANY_PART:
            work.wrap(
                node,
                "$types.UserContent(list($x)).parts"
                if any(o.form != "list" for o in found)
                else "$types.UserContent($x).parts",
            )
        elif template is not None:
            each = _apply(template, "part")
            work.wrap(node, "[$each for part in $x]", each=each)
        elif any(o.form == "generator" or (o.form == "tuple" and where != "flat") for o in found):
            work.wrap(node, "list($x)")


def _turn_parts(work: Work, node: ast.expr) -> None:
    shapes = {shape(work.project, origin) for origin in origins(work.project, node)}
    if shapes == {"list"}:
        _parts(work, node, "turn")
    elif shapes == {"text"}:
        work.wrap(node, '[{"text": $x}]')
    else:
        work.wrap(node, '$convert({"parts": $x})[0].parts', convert=contents_helper())


def _is_plain_text_turn(project: Project, turn: Origin) -> bool:
    lists = project.items(turn, "parts")
    return set(project.entries(turn)) == {"role", "parts"} and all(
        origin.form == "list" and {shape(project, i) for i in items(project, origin)} <= TEXT
        for origin in lists
    )


def convert_contents(work: Work, node: ast.expr, *, history: bool = False) -> None:
    """The first argument of a request, or the history of a chat."""
    project = work.project
    found = [*origins(project, node), *offered(project, node)]
    inner = _item_origins(project, found)
    outer = {shape(project, origin) for origin in found}
    within = {shape(project, origin) for origin in inner}
    if outer == {"list"} and (within & _TURNS or history):
        left = _settle(work, inner)
        if left <= {"turn"}:
            return
        if left == {"turn_dict"} and all(
            _is_plain_text_turn(project, turn) and not can_reshape(project, turn) for turn in inner
        ):
            turn = '{"role": turn["role"], "parts": [{"text": text} for text in turn["parts"]]}'
            work.wrap(node, f"[{turn} for turn in $x]")
            return
    elif not history and not (outer | within) & {"loaded", "turn_dict", "turn"}:
        if outer == {"list"} and "list" not in within:
            _parts(work, node, "flat")
            return
        if "list" not in outer:
            _part(work, node, "flat")
            return
        if _settle(work, [*found, *inner]) <= {*TEXT, "list", "part", "part_dict", "file", "image"}:
            return
    elif not history and outer <= _TURNS and _settle(work, found) == {"turn"}:
        return
    _settle(work, [*found, *inner])
    if found:
        work.wrap(node, "$convert($x)", convert=contents_helper())


def is_always_converted(project: Project, history: ast.expr) -> bool:
    """Whether `convert_contents` surely makes a new list of `Content` from a chat's history."""
    found = origins(project, history)
    outer = {shape(project, origin) for origin in found}
    within = {shape(project, origin) for origin in _item_origins(project, found)}
    return bool(outer - {"list"} or within - _TURNS)


def convert_instruction(work: Work, node: ast.expr) -> None:
    """A system instruction is text, a list of parts or one turn, and never a list of turns."""
    found = origins(work.project, node)
    shapes = {shape(work.project, origin) for origin in found}
    if shapes == {"list"}:
        _parts(work, node, "flat")
    elif "turn_dict" in _settle(work, found):
        work.wrap(node, "($convert($x) or [None])[0]", convert=contents_helper())


def convert_message(work: Work, node: ast.expr) -> None:
    """A chat takes parts only, and none of them as a dict."""
    project = work.project
    found = [*origins(project, node), *offered(project, node)]
    outer = {shape(project, origin) for origin in found}
    if outer == {"list"}:
        _parts(work, node, "message")
    elif not outer & {"list", "loaded", *_TURNS}:
        _part(work, node, "message")
    elif outer == {"turn"}:
        work.wrap(node, "$x.parts")
    elif (
        outer == {"turn_dict"}
        and (fields := string_keys(node))
        and isinstance(fields["parts"], ast.List)
    ):
        _parts(work, fields["parts"], "message")
        work.add(edit.replace(node, fields["parts"]))
    elif not _settle(work, [*found, *_item_origins(project, found)], turns=False) <= {
        *TEXT,
        "list",
        "part",
        "file",
        "image",
    }:
        work.wrap(node, "$convert($x)[0].parts", convert=contents_helper())


def convert_to_turns(work: Work, node: ast.expr, *, single: bool) -> None:
    """What is put into a chat's history must be `Content`, as the program may read it back."""
    project = work.project
    found = origins(project, node)
    turns = found if single else _item_origins(project, found)
    is_list = single or all(shape(project, origin) == "list" for origin in found)
    if is_list and all(origin.form == "old" for origin in turns):
        return
    if not is_list or _settle(work, turns) != {"turn"}:
        convert = contents_helper()
        work.wrap(node, "$convert($x)[0]" if single else "$convert($x)", convert=convert)
    elif single:
        work.wrap(node, "$types.Content.model_validate($x)")
    else:
        work.wrap(node, "[$types.Content.model_validate(turn) for turn in $x]")
