"""Canned results. A dict becomes the response object that the migrated code now expects."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from regraft.api import (
    Code,
    Edit,
    Fake,
    Import,
    Mocks,
    Origin,
    Project,
    Site,
    assigned_value,
    edit,
    is_test,
    last_name,
    remembered,
)
from regraft_openai import names
from regraft_openai.calls.methods import method_for
from regraft_openai.settings.survey import Survey
from regraft_openai.syntax import test_around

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


def members(symbol: str, fake: Fake) -> Iterator[tuple[str, Fake]]:
    """For a fake of the module or of a class: the old names below it that the test spells."""
    for name, member in fake.members.items() if symbol.count(".") < 2 else ():
        yield f"{symbol}.{name}", member
        yield from members(f"{symbol}.{name}", member)


@remembered
def faked_methods(site: Site) -> list[Canned]:
    """One for each method that the patch or the assignment at a site replaces."""
    symbol, patch = site.symbol or "", site.project.decide(Mocks).patch(site)
    if patch is None or patch.how == "sys.modules":
        return []
    if method_for(symbol):
        return [Canned(symbol, patch.fake)]
    if patch.how == "assignment" or names.area(symbol) not in ("module", "resource"):
        return []
    if not patch.fake.is_mock:
        called = site.project.decide(Survey).called_under(symbol)
        return [Canned(name, patch.fake) for name in called]
    return [Canned(name, fake) for name, fake in members(symbol, patch.fake) if method_for(name)]


def _all_faked(project: Project) -> list[Canned]:
    sites = project.sites_for(string="openai*", write="openai.*.*")
    return [canned for site in sites for canned in faked_methods(site)]


def unreadable_fakes(project: Project) -> set[str]:
    """The methods that some test fakes with a value that we cannot convert."""
    return {canned.symbol for canned in project.decide(_all_faked) if not canned.is_converted}


def constructed_fakes(project: Project) -> dict[Site, Code]:
    found = (canned.constructed for canned in project.decide(_all_faked) if canned.is_converted)
    return {site: model for constructed in found for site, model in constructed.items()}


def is_module_replaced(project: Project) -> bool:
    """Whether the name `openai` can stand for a mock in the program's own files."""
    return any(site.via for site in project.sites_for(string="openai")) or any(
        is_on_mock(site, site.receiver) for site in project.sites_for(call="openai.*")
    )


def is_on_mock(site: Site, method: ast.AST | None) -> bool:
    """Whether `x.ChatCompletion.create` can be read from a mock that was assigned to `x`."""
    module = getattr(getattr(method, "value", None), "value", None)
    return isinstance(module, ast.AST) and site.project.decide(Mocks).can_be_mock(module)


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


class Canned:
    """What a test has one method answer, and the edits that turn those answers into objects."""

    def __init__(self, symbol: str, fake: Fake) -> None:
        self.symbol, self.fake, self._project = symbol, fake, fake.project
        method, replies = method_for(symbol), fake.replies
        self._result = (method and method.result) or ""
        self.edits: list[Edit] = []
        self.constructed: dict[Site, Code] = {}  # `construct_from` calls, each with its new class.
        self.is_converted = (
            replies.is_complete
            and all(map(self._convert, replies.values))
            and all(map(self._convert_chunk, replies.chunks))
        )

    def _convert(self, node: ast.expr) -> bool:
        origins = [origin for origin in self._project.origins(node) if not origin.is_none]
        if all(origin.form in ("constant", "text") for origin in origins):
            return True
        if self._result in _CHUNKS and all(origin.form == "list" for origin in origins):
            return self._convert_stream(node, [i for o in origins for i in self._project.items(o)])
        if self._result not in _MODELS or any(map(self._is_malformed, origins)):
            return False
        return self._construct(node, origins, _MODELS[self._result])

    def _convert_chunk(self, node: ast.expr) -> bool:
        model = _CHUNKS.get(self._result)
        return model is not None and self._construct(node, self._project.origins(node), model)

    def _convert_stream(self, node: ast.expr, items: list[Origin]) -> bool:
        model = _CHUNKS[self._result]
        if any(item.form != "dict" for item in items):
            return self._are_constructed(items, model)
        chunks: Code = ("[", model, ".construct(**chunk) for chunk in ", node, "]")
        if isinstance(node, ast.Call) and last_name(node.func) == "iter":
            chunks = ("(", model, ".construct(**chunk) for chunk in ", node.args[0], ")")
        self.edits.append(edit.replace(node, chunks))
        return True

    def _construct(self, node: ast.expr, origins: list[Origin], model: Code) -> bool:
        if any(origin.form != "dict" for origin in origins):
            return self._are_constructed(origins, model)
        self.edits.append(edit.replace(node, model, ".construct(**", node, ")"))
        return not any(map(self._is_unsettled, origins))

    def _is_malformed(self, reply: Origin) -> bool:
        """A test of a broken reply counts on a `KeyError`, where the object would give None."""
        if reply.form != "dict":
            return False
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
        self.constructed.update(dict.fromkeys(sites, model))
        return all(
            getattr(site.node, "args", None) and use.op in ("store", "escape", "pass")
            for site in sites
            for use in site.consumers
        )
