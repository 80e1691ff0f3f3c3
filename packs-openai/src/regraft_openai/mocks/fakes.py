"""Canned results. A dict becomes the response object that the migrated code now expects."""

from __future__ import annotations

import ast
from typing import NamedTuple

from regraft.api import (
    Code,
    Edit,
    Import,
    Origin,
    Project,
    Site,
    edit,
    function_of,
    is_test,
    last_name,
    parent,
)
from regraft_openai.calls.methods import method_for
from regraft_openai.mocks.patches import Patch, mock_calls, patches
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import assigned_value, test_around

_MODELS = {
    "ChatCompletion": Import("openai.types.chat", "ChatCompletion"),
    "Completion": Import("openai.types", "Completion"),
    "Embeddings": Import("openai.types", "CreateEmbeddingResponse"),
    "Images": Import("openai.types", "ImagesResponse"),
    "Transcript": Import("openai.types.audio", "TranscriptionVerbose"),
    "Moderations": Import("openai.types", "ModerationCreateResponse"),
    "File": Import("openai.types", "FileObject"),
    "Model": Import("openai.types", "Model"),
    "Job": Import("openai.types.fine_tuning", "FineTuningJob"),
}
_CHUNKS = {
    "ChatCompletion": Import("openai.types.chat", "ChatCompletionChunk"),
    "Completion": _MODELS["Completion"],
}
_WITH_OPTIONS = ("ChatCompletion", "Choice", "Message", "Delta", "Image")
_CONSTRUCTED = "OpenAIObject"


class Fakes(NamedTuple):
    edits: list[Edit]
    constructed: dict[Site, Code]  # `construct_from` calls, with the class that each becomes.
    functions: list[ast.AST]  # Those that are given the call's arguments.
    readable: bool


def fakes_by_patch(project: Project) -> list[tuple[Patch, Fakes]]:
    return [(patch, _Reader(project, patch).read()) for patch in project.decide(patches)]


def fakes_by_site(project: Project) -> dict[Site, list[tuple[Patch, Fakes]]]:
    found: dict[Site, list[tuple[Patch, Fakes]]] = {}
    for patch, fakes in project.decide(fakes_by_patch):
        found.setdefault(patch.site, []).append((patch, fakes))
    return found


def unreadable_fakes(project: Project) -> set[str]:
    """The methods that some test fakes with a value that we cannot convert."""
    return {patch.symbol for patch, fakes in project.decide(fakes_by_patch) if not fakes.readable}


def constructed_fakes(project: Project) -> dict[Site, Code]:
    found = (fakes.constructed for _, fakes in project.decide(fakes_by_patch) if fakes.readable)
    return {site: model for constructed in found for site, model in constructed.items()}


def bare_objects(project: Project) -> set[Site]:
    """Each `OpenAIObject()`, if all are in tests that only give them attributes, and no dicts."""
    made = project.decide(Survey).uses("openai.openai_object.OpenAIObject", "call")
    # Such an object has only the fields that it is given, where a real one has None for the rest.
    if any(site.kind in _WITH_OPTIONS and site.member == "get" for site in project.sites):
        return set()
    for site in made:
        if not is_test(site.path) or any(site.arguments()):
            return set()
        for use in site.consumers:
            value = assigned_value(use.node) if use.op == "write" else None
            parts = ast.walk(value) if value else ()
            given = (o for p in parts if isinstance(p, ast.expr) for o in project.origins(p))
            if use.op in ("index", "write_index", "call") or any(o.form == "dict" for o in given):
                return set()
    return set(made)


class _Reader:
    def __init__(self, project: Project, patch: Patch) -> None:
        self._project = project
        self._patch = patch
        method = method_for(patch.symbol)
        self._result = (method and method.result) or ""
        self._edits: list[Edit] = []
        self._constructed: dict[Site, Code] = {}
        self._functions: list[ast.AST] = []

    def read(self) -> Fakes:
        patch, understood = self._patch, []
        makers = mock_calls(self._project, patch.replacement)
        if patch.replacement is not None and not makers:
            understood.append(self._effect(patch.replacement))
        makers += [node for node in patch.mocks if isinstance(node, ast.Call)]
        makers += [patch.call] if patch.call else []
        for above in map(parent, patch.mocks):
            call = parent(above) if above and last_name(above) == "configure_mock" else None
            makers += [call] if isinstance(call, ast.Call) else []
        settings = [(k.arg, k.value) for call in dict.fromkeys(makers) for k in call.keywords]
        for mock in patch.mocks:
            if isinstance(mock, ast.Attribute) and (given := assigned_value(mock)):
                understood.append(bool(mock_calls(self._project, given)) or self._effect(given))
            above = parent(mock)
            if isinstance(above, ast.Call) and above.func is mock:
                understood.append(any(site.symbol for site in self._project.sites_at(above)))
            if isinstance(above, ast.Attribute) and above.attr in ("return_value", "side_effect"):
                value = assigned_value(above)
                understood.append(value is not None)
                settings += [(above.attr, value)] if value else []
        for name, value in settings:
            if name == "return_value":
                understood.append(self._value(value))
            elif name in ("side_effect", "wraps"):
                understood.append(self._effect(value))
            elif name is None:
                understood.append(False)
        return Fakes(self._edits, self._constructed, self._functions, all(understood))

    def _effect(self, node: ast.AST) -> bool:
        """A function, an exception, or a list of results and exceptions."""
        if isinstance(node, (ast.List, ast.Tuple)):
            return self._values([item for item in node.elts if not self._is_error(item)])
        if self._is_error(node):
            return True
        understood = []
        for origin in self._project.origins(node):
            if origin.form == "function":
                self._functions.append(origin.node)
                understood.append(self._returns(origin.node))
            else:
                understood.append(origin.is_none or method_for(origin.name) is not None)
        return all(understood)

    def _is_error(self, node: ast.AST) -> bool:
        if self._is_named_as_error(node):
            return True
        origins = self._project.origins(node) if isinstance(node, ast.Name) else ()
        made = [origin.node for origin in origins if origin.node is not node]
        return bool(made) and all(map(self._is_named_as_error, made))

    def _is_named_as_error(self, node: ast.AST) -> bool:
        name = self._project.name(node.func if isinstance(node, ast.Call) else node) or ""
        if name.startswith("openai.error.") or name.endswith(("Error", "Exception", "Interrupt")):
            return True
        return last_name(getattr(node, "func", None)).endswith("Error")

    def _returns(self, function: ast.AST) -> bool:
        if isinstance(function, ast.Lambda):
            return self._value(function.body)
        own = [node for node in ast.walk(function) if function_of(node) is function]
        if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in own):
            given = [node.value for node in own if isinstance(node, (ast.Yield, ast.YieldFrom))]
            return self._chunks(given)
        return self._values([n.value for n in own if isinstance(n, ast.Return) and n.value])

    def _chunks(self, nodes: list[ast.expr | None]) -> bool:
        """What a hand-made stream gives, one chunk at a time."""
        if self._result not in _CHUNKS or not nodes:
            return False
        for node in nodes:
            origins, model = self._project.origins(node) if node else [], _CHUNKS[self._result]
            if node and all(o.form == "dict" and not self._is_unsettled(o) for o in origins):
                self._edits.append(edit.replace(node, model, ".construct(**", node, ")"))
            elif not origins or not self._are_constructed(origins, model):
                return False
        return True

    def _values(self, nodes: list[ast.expr]) -> bool:
        understood = [self._value(node) for node in nodes]
        return all(understood)

    def _value(self, node: ast.AST) -> bool:
        origins = [origin for origin in self._project.origins(node) if not origin.is_none]
        if all(origin.form in ("constant", "text") for origin in origins):
            return True
        if self._result in _CHUNKS and all(origin.form == "list" for origin in origins):
            items = [item for origin in origins for item in self._project.items(origin)]
            if all(item.form == "dict" for item in items):
                model = _CHUNKS[self._result]
                chunks: Code = ("[", model, ".construct(**chunk) for chunk in ", node, "]")
                if isinstance(node, ast.Call) and last_name(node.func) == "iter":
                    chunks = ("(", model, ".construct(**chunk) for chunk in ", node.args[0], ")")
                self._edits.append(edit.replace(node, chunks))
                return True
            return self._are_constructed(items, _CHUNKS[self._result])
        if all(origin.form == "instance" for origin in origins):
            members = (member for o in origins for member in getattr(o.node, "body", ()))
            steps = [m for m in members if getattr(m, "name", "") in ("__next__", "__anext__")]
            inner = (part for step in steps for part in ast.walk(step))
            return self._chunks([part.value for part in inner if isinstance(part, ast.Return)])
        if self._result not in _MODELS:
            return False
        if all(origin.form == "dict" for origin in origins):
            if any(self._is_malformed(o) or self._is_unsettled(o) for o in origins):
                return False
            self._edits.append(
                edit.replace(node, _MODELS[self._result], ".construct(**", node, ")")
            )
            return True
        return self._are_constructed(origins, _MODELS[self._result])

    def _is_malformed(self, reply: Origin) -> bool:
        """A test of a broken reply counts on a `KeyError`, where the object would give None."""
        keys = self._project.entries(reply)
        if self._result in _CHUNKS and ... not in keys and "choices" not in keys:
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

    def _are_constructed(self, origins: list[Origin], model: Code) -> bool:
        if not all(origin.name == _CONSTRUCTED for origin in origins):
            return False
        sites = [s for origin in origins for s in self._project.sites_at(origin.node) if s.symbol]
        if not any(getattr(site.node, "args", None) for site in sites):
            return self._project.decide(bare_objects).issuperset(sites)
        self._constructed.update(dict.fromkeys(sites, model))
        return all(
            getattr(site.node, "args", None) and use.op in ("store", "escape", "pass")
            for site in sites
            for use in site.consumers
        )
