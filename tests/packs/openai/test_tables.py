"""The pack's tables of keywords and fields, against each tested release."""

import json
import subprocess

import pytest

from regraft.verify.environments import make_environment
from regraft_openai.names import METHODS, TABLES, method_for, path_of

MODELS = {
    "ChatCompletion": "chat.ChatCompletion",
    "ChatCompletionChunk": "chat.ChatCompletionChunk",
    "Completion": "Completion",
    "Embeddings": "CreateEmbeddingResponse",
    "Images": "ImagesResponse",
    "Transcript": "audio.TranscriptionVerbose",
    "Moderations": "ModerationCreateResponse",
    "File": "FileObject",
    "Deleted": "FileDeleted",
    "Model": "Model",
    "Job": "fine_tuning.FineTuningJob",
    "Event": "fine_tuning.FineTuningJobEvent",
}
# It only imports and inspects: no client is built, and no request is made.
CHECK = """
import inspect, json, pkgutil, sys, typing
import pydantic

def models(annotation):
    if isinstance(annotation, type) and issubclass(annotation, pydantic.BaseModel):
        return [annotation]
    return [model for argument in typing.get_args(annotation) for model in models(argument)]

def has(classes, path):
    for name in path:
        for model in classes:
            model.model_rebuild()
        fields = [model.model_fields[name] for model in classes if name in model.model_fields]
        if not fields:
            return False
        classes = [model for field in fields for model in models(field.annotation)]
    return True

methods, fields = json.load(sys.stdin)
for target, keywords in methods:
    known = inspect.signature(pkgutil.resolve_name(target)).parameters
    for keyword in set(keywords) - set(known):
        print(target, keyword)
for model, path in fields:
    if not has([pkgutil.resolve_name("openai.types." + model)], path):
        print(model, ".".join(path))
"""


def field_paths(kind, seen=()):
    for field in TABLES.shapes.fields(kind).values():
        yield [field.attribute]
        inner = (field.kind or "").removeprefix("list[").removesuffix("]")
        if inner and inner not in seen:
            yield from ([field.attribute, *rest] for rest in field_paths(inner, (*seen, inner)))


def target_and_keywords(method):
    resource, _, name = path_of(method).rpartition(".")
    cls = "Async" * method.awaited + resource.rpartition(".")[2].title()
    renamed = filter(None, map(method.new_keyword, set(method.signature) & {"id", "sid"}))
    return f"openai.resources.{resource}.{cls}.{name}", [*method.accepts, *renamed]


@pytest.mark.slow
@pytest.mark.parametrize("release", ["1.109.1", "2.48.0", "3.76.1"])
def test_every_keyword_and_field_exists(release):
    methods = [target_and_keywords(method_for(name)) for name in METHODS]
    # One table serves a choice and a streamed choice, which each have only their own half.
    absent = {"ChatCompletion": "delta", "ChatCompletionChunk": "message"}
    fields = [
        (model, path)
        for kind, model in MODELS.items()
        for path in field_paths(kind)
        if path[1:2] != [absent.get(kind)]
    ]
    python = make_environment([f"openai=={release}"]).python
    done = subprocess.run(
        [python, "-c", CHECK], input=json.dumps([methods, fields]), capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
