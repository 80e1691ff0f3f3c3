"""Gives contents the shapes that the new SDK accepts.

A dict that only the SDK reads is rewritten where it is written. Anything else is converted on
its way into the request, so that the program's own data keeps its shape.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable

from regraft.api import (
    Edit,
    Hold,
    Origin,
    Project,
    Site,
    code,
    edit,
    is_none,
    is_simple,
    may_be_none,
    method_of,
    string_keys,
)
from regraft_gemini.names import SENDS, signature
from regraft_gemini.rules.asked import is_forwarded
from regraft_gemini.rules.prompts import (
    TEXT,
    Shape,
    all_shapes,
    can_be_empty,
    can_reshape,
    closed_image,
    given_as,
    is_caught_if_empty,
    is_of_a_text_class,
    items,
    may_be_an_image,
    origins,
    shape,
    shapes,
)
from regraft_gemini.rules.writing import fill, helper, listed

_TURNS: set[Shape] = {"turn", "turn_dict"}
_FOR_A_MESSAGE: set[Shape] = {*TEXT, "part", "file", "image"}
# What the new SDK takes as it is, by the place of a part.
_TAKEN: dict[str, set[Shape]] = {
    "request": {*_FOR_A_MESSAGE, "part_dict"},
    "message": _FOR_A_MESSAGE,
    "turn": {"part", "part_dict"},
}
_ANY_PART = "$types.UserContent([$x]).parts[0]"


class Conversion:
    """The edits that some contents need. They count once they are given to a site."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.edits: list[Edit] = []
        self.has_image = False

    @staticmethod
    def of_call(call: Site) -> Conversion:
        """For the contents of a request, the message to a chat, or the history that starts one."""
        found, node = Conversion(call.project), first_argument(call)
        if node and (opening := closed_image(call.project, node)):
            message = "the image is closed by now, and the new SDK does not open its file again"
            raise Hold("contents_unknown", message, "Call its `load()` inside the `with`.", opening)
        if node and method_of(call) in SENDS:
            found.message(node)
        elif node:
            found.contents(node, is_history=method_of(call) == "start_chat")
        return found

    def give_to(self, site: Site) -> None:
        site.add(self.edits)
        if self.has_image:
            site.warn("image_encoding_differs")

    def contents(self, node: ast.expr, is_history: bool = False) -> Conversion:
        project, found = self.project, given_as(self.project, node)
        inner = items(project, found)
        outer, within = shapes(project, found), shapes(project, inner)
        is_one_turn = not is_history and not (outer | within) & {"loaded", *_TURNS}
        if is_one_turn and outer <= TEXT:
            self._text(node, found)
        elif is_one_turn and outer == {"list"} and "list" not in within:
            self._parts(node, "request")
        elif is_one_turn and "list" not in outer:
            self._part(node, "request")
        elif is_one_turn and self._reshape([*found, *inner]) <= {*_TAKEN["request"], "list"}:
            pass
        elif outer == {"list"} and (within & _TURNS or is_history):
            self._turns(node, inner)
        elif self._reshape([*found, *inner]) != {"turn"} or is_history:
            self._wrap(node, "$convert($x)" if found else "$x")
        return self

    def message(self, node: ast.expr) -> None:
        """A chat takes parts only, and none of them as a dict."""
        found = given_as(self.project, node)
        outer, parts = shapes(self.project, found), (string_keys(node) or {}).get("parts")
        if outer == {"list"}:
            self._parts(node, "message")
        elif outer <= TEXT:
            if is_of_a_text_class(self.project, node, found):
                self._wrap(node, "$types.Part(text=$x)")
        elif not outer & {"list", "loaded", *_TURNS}:
            self._part(node, "message")
        elif outer == {"turn"}:
            self._wrap(node, "$x.parts")
        elif isinstance(parts, ast.List):
            self._parts(parts, "message")
            self.edits.append(edit.replace(node, parts))
        elif self._reshape([*found, *items(self.project, found)]) - {*_FOR_A_MESSAGE, "list"}:
            self._wrap(node, "$convert($x)[0].parts")

    def instruction(self, node: ast.expr) -> Conversion:
        """A system instruction is text, a list of parts or one turn, and never a list of turns."""
        found = origins(self.project, node)
        if shapes(self.project, found) == {"list"}:
            self._parts(node, "request")
        elif shapes(self.project, found) <= TEXT:
            self._text(node, found)
        elif "turn_dict" in self._reshape(found):
            self._wrap(node, "($convert($x) or [None])[0]")
        return self

    def for_history(self, node: ast.expr, single: bool) -> Conversion:
        """What is put into a chat's history must be `Content`, as the program may read it back."""
        found = origins(self.project, node)
        turns = found if single else items(self.project, found)
        is_listed = single or shapes(self.project, found) <= {"list"}
        if is_listed and all(origin.form == "old" for origin in turns):
            return self
        if not is_listed or self._reshape(turns) != {"turn"}:
            self._wrap(node, "$convert($x)[0]" if single else "$convert($x)")
        elif single:
            self._wrap(node, "$types.Content.model_validate($x)")
        else:
            self._wrap(node, "[$types.Content.model_validate(turn) for turn in $x]")
        return self

    def _text(self, node: ast.expr, found: list[Origin]) -> None:
        """Outside a list, the new SDK takes a subclass of `str` for an empty turn or for a file."""
        if is_of_a_text_class(self.project, node, found):
            is_optional = may_be_none(self.project, node) and is_simple(node)
            self._wrap(node, "$x and [$x]" if is_optional else "[$x]")

    def _turns(self, node: ast.expr, turns: list[Origin]) -> None:
        left = self._reshape(turns)
        if left == {"turn_dict"} and all(map(self._is_kept_text, turns)):
            turn = '{"role": turn["role"], "parts": [{"text": text} for text in turn["parts"]]}'
            self._wrap(node, f"[{turn} for turn in $x]")
        elif left - {"turn"}:
            self._wrap(node, "$convert($x)")

    def _is_kept_text(self, turn: Origin) -> bool:
        project, lists = self.project, self.project.items(turn, "parts")
        is_plain = set(project.entries(turn)) == {"role", "parts"}
        is_plain = is_plain and all(origin.form == "list" for origin in lists)
        is_text = is_plain and shapes(project, items(project, lists)) <= TEXT
        return is_text and not can_reshape(project, turn)

    def _reshape(self, found: Iterable[Origin]) -> set[Shape]:
        """The shapes of these origins, once those that can be are rewritten in place."""
        left: set[Shape] = set()
        for origin in found:
            current, fields = shape(self.project, origin), string_keys(origin.node) or {}
            if current == "blob" and len(fields) == 2 and can_reshape(self.project, origin):
                given = listed([[f"{name}=", value] for name, value in fields.items()], "(", ")")
                self.edits.append(edit.replace(origin.node, fill("$types.Part.from_bytes"), given))
                current = "part"
            elif current == "turn_dict" and can_reshape(self.project, origin):
                self._parts_of_a_turn(fields["parts"])
                current = "turn"
            elif current == "other":
                message = f"a {origin.name} of the old SDK is given as contents"
                raise Hold("contents_unknown", message, cause=origin.node)
            self.has_image |= current == "image"
            left.add(current)
        return left

    def _parts_of_a_turn(self, node: ast.expr) -> None:
        found = shapes(self.project, origins(self.project, node))
        if found == {"list"}:
            self._parts(node, "turn")
        elif found == {"text"}:
            self._wrap(node, '[{"text": $x}]')
        elif found <= TEXT and not self.project.mentioning("mime_type"):
            self._wrap(node, "$types.UserContent($x).parts")  # It takes all but a blob's dict.
        else:
            self._wrap(node, '$convert({"parts": $x})[0].parts')

    def _parts(self, node: ast.expr, place: str) -> None:
        """Convert a list of parts, item by item where it is written out."""
        if isinstance(node, ast.List) or (isinstance(node, ast.Tuple) and place == "request"):
            for item in node.elts:
                if isinstance(item, ast.Starred):
                    self._parts(item.value, place)
                else:
                    self._part(item, place)
        elif isinstance(node, ast.ListComp):
            self._part(node.elt, place)
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            self._parts(node.left, place)
            self._parts(node.right, place)
        else:
            self._all_parts(node, place)

    def _all_parts(self, node: ast.expr, place: str) -> None:
        found = origins(self.project, node)
        others = [origin for origin in found if shape(self.project, origin) != "list"]
        template = self._template([*items(self.project, found), *others], place, node, True)
        forms = {origin.form for origin in found}
        if template == _ANY_PART:
            self._wrap(
                node, f"$types.UserContent({'list($x)' if forms - {'list'} else '$x'}).parts"
            )
        elif template:
            self._wrap(node, f"[{template.replace('$x', 'part')} for part in $x]")
        elif "generator" in forms or ("tuple" in forms and place != "request"):
            self._wrap(node, "list($x)")

    def _part(self, node: ast.expr, place: str) -> None:
        found = origins(self.project, node)
        self._wrap(node, self._template(found, place, node, is_simple(node)) or "$x")

    def _template(self, found: list[Origin], place: str, node: ast.AST, twice: bool) -> str | None:
        """Makes one part `$x` fit its place. `twice` says that `$x` can be written again."""
        left = self._reshape(found)
        is_text = left <= TEXT and not any(may_be_an_image(self.project, o) for o in found)
        if is_text and place == "turn":
            return '{"text": $x}'
        if left <= _TAKEN[place]:
            return None
        if left == {"blob"}:
            return "$types.Part.from_bytes(**$x)"
        if left == {"part_dict"}:
            return "$types.Part(**$x)"
        if left == {"file"} and twice:
            return "$types.Part.from_uri(file_uri=$x.uri, mime_type=$x.mime_type)"
        if "bare_part" in left:
            if len({origin.name for origin in found}) > 1:
                raise Hold("contents_unknown", cause=node)
            return f"$types.Part({found[0].name}=$x)"
        if place != "turn" and left <= {*_FOR_A_MESSAGE, "blob"} and twice:
            return "$types.Part.from_bytes(**$x) if isinstance($x, dict) else $x"
        return "$to_part($x)" if left & {"blob", "loaded"} else _ANY_PART

    def _wrap(self, node: ast.expr, template: str) -> None:
        if template.endswith("(**$x)") and (given := string_keys(node)):
            keywords = listed([[key, "=", value] for key, value in given.items()], "(", ")")
            self.edits.append(edit.replace(node, fill(template.removesuffix("(**$x)")), keywords))
        elif template != "$x":
            convert, to_part = helper("contents.gemini_contents"), helper("contents.gemini_part")
            new = fill(template, x=node, convert=convert, to_part=to_part)
            self.edits.append(edit.replace(node, new))


def first_argument(call: Site) -> ast.expr | None:
    node = call.arguments(signature(call)).get(signature(call)[0])
    return None if is_none(node) else node


def forwarded_prompts(call: Site) -> list[Origin] | None:
    """What `function(*args)` is given first. None for any other call, or if nothing calls it."""
    if not is_forwarded(call):
        return None
    given = call.project.origins(call.arguments().extra[0])
    prompts, starred = items(call.project, given), {origin.node for origin in given}
    return None if any(prompt.node in starred for prompt in prompts) else prompts


def leave_as_it_is(site: Site, node: ast.AST | None) -> None:
    """Our class converts the contents at run time. This holds those that it cannot."""
    project, found = site.project, all_shapes(site.project, node) if node else set()
    is_lazy = node and any(origin.form == "generator" for origin in project.origins(node))
    if is_lazy or found & {"bare_part", "other"}:
        raise Hold("contents_unknown", cause=node)
    if "image" in found:
        site.warn("image_encoding_differs")


def empty_error(call: Site) -> str | None:
    """What the old SDK raised for an empty prompt, if a handler waits for that."""
    prompt = first_argument(call)
    error = "ValueError" if method_of(call) in SENDS else "TypeError"
    if any(can_be_empty(call.project, found) for found in forwarded_prompts(call) or ()):
        return error if call.project.catches(call.node, error) else None
    return error if prompt and is_caught_if_empty(call.project, prompt, error) else None


def refuse_empty(site: Site, prompt: ast.expr, error: str, test: str = "not $x") -> None:
    check = f'if {test}:\n    raise {error}("The prompt is empty.")'
    site.add(edit.insert_before(prompt, code(check, x=site.project.text(prompt))))
