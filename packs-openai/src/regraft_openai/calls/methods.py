"""Each old method, and the method that replaces it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple


class Resource(NamedTuple):
    path: str  # From the client.
    module: str  # Under `openai.resources`, which also has the class with `Async` in front.
    cls: str


class Method(NamedTuple):
    resource: Resource
    name: str
    result: str | None  # A kind of `results.shapes`.
    signature: tuple[str, ...]  # The old positional parameters.
    keywords: frozenset[str]  # What every tested release takes, under the same name.
    renames: tuple[tuple[str, str], ...] = ()
    suffix: str = ""  # Gives what the old method returned.
    is_async: bool = False

    @property
    def path(self) -> str:
        return f"{self.resource.path}.{self.name}"


CLIENT_KEYWORDS = ("api_key", "api_base", "api_type", "api_version", "organization")

_CHAT = Resource("chat.completions", "chat.completions", "Completions")
_TEXT = Resource("completions", "completions", "Completions")
_EMBEDDINGS = Resource("embeddings", "embeddings", "Embeddings")
_IMAGES = Resource("images", "images", "Images")
_TRANSCRIBE = Resource("audio.transcriptions", "audio.transcriptions", "Transcriptions")
_TRANSLATE = Resource("audio.translations", "audio.translations", "Translations")
_MODERATIONS = Resource("moderations", "moderations", "Moderations")
_FILES = Resource("files", "files", "Files")
_JOBS = Resource("fine_tuning.jobs", "fine_tuning.jobs", "Jobs")
_MODELS = Resource("models", "models", "Models")

RESOURCES: dict[str, Resource | None] = {
    "ChatCompletion": _CHAT,
    "Completion": _TEXT,
    "Embedding": _EMBEDDINGS,
    "Image": _IMAGES,
    "Audio": None,  # Split in two.
    "Moderation": _MODERATIONS,
    "File": _FILES,
    "FineTuningJob": _JOBS,
    "Model": _MODELS,
}

_SAMPLING = """model frequency_penalty logit_bias logprobs max_tokens n presence_penalty seed stop
    stream stream_options temperature top_p user"""
_CHAT_KEYWORDS = f"""{_SAMPLING} messages audio function_call functions max_completion_tokens
    metadata modalities parallel_tool_calls prediction prompt_cache_key reasoning_effort
    response_format safety_identifier service_tier store tool_choice tools top_logprobs verbosity
    web_search_options"""
_IMAGE = "model n response_format size user"
_DRAWING = f"{_IMAGE} prompt background output_compression output_format quality"
_SPEECH = "model file prompt response_format temperature"
_SETTINGS = "api_key api_base api_type request_id api_version organization"


def _method(
    resource: Resource,
    name: str,
    result: str | None,
    signature: str = "",
    keywords: str = "",
    suffix: str = "",
    **renames: str,
) -> Method:
    positional, known = tuple(signature.split()), frozenset(keywords.split())
    return Method(resource, name, result, positional, known, tuple(renames.items()), suffix)


METHODS = {
    "ChatCompletion.create": _method(_CHAT, "create", "ChatCompletion", _SETTINGS, _CHAT_KEYWORDS),
    "Completion.create": _method(
        _TEXT, "create", "Completion", _SETTINGS, f"{_SAMPLING} prompt best_of echo suffix"
    ),
    "Embedding.create": _method(
        _EMBEDDINGS,
        "create",
        "Embeddings",
        _SETTINGS,
        "input model dimensions encoding_format user",
    ),
    "Image.create": _method(_IMAGES, "generate", "Images", "api_key", f"{_DRAWING} style"),
    "Image.create_edit": _method(_IMAGES, "edit", "Images", "image mask", f"{_DRAWING} image mask"),
    "Image.create_variation": _method(
        _IMAGES, "create_variation", "Images", "image", f"{_IMAGE} image"
    ),
    "Audio.transcribe": _method(
        _TRANSCRIBE, "create", "Transcript", "model file api_key", f"{_SPEECH} language"
    ),
    "Audio.transcribe_raw": _method(
        _TRANSCRIBE, "create", "Transcript", "model file filename api_key", f"{_SPEECH} language"
    ),
    "Audio.translate": _method(_TRANSLATE, "create", "Transcript", "model file api_key", _SPEECH),
    "Audio.translate_raw": _method(
        _TRANSLATE, "create", "Transcript", "model file filename api_key", _SPEECH
    ),
    "Moderation.create": _method(
        _MODERATIONS, "create", "Moderations", "input model api_key", "input model"
    ),
    "File.create": _method(_FILES, "create", "File", "file purpose model api_key", "file purpose"),
    "File.download": _method(_FILES, "content", None, "id api_key", "", ".content", id="file_id"),
    "File.list": _method(_FILES, "list", "FilePage", "api_key", "after limit order purpose"),
    "File.retrieve": _method(_FILES, "retrieve", "File", "id api_key", id="file_id"),
    "File.delete": _method(_FILES, "delete", "Deleted", "sid", sid="file_id"),
    "File.wait_for_processing": _method(
        _FILES, "wait_for_processing", None, "id max_wait_seconds", "id max_wait_seconds", ".status"
    ),
    "FineTuningJob.create": _method(
        _JOBS,
        "create",
        "Job",
        _SETTINGS,
        "model training_file hyperparameters integrations metadata seed suffix validation_file",
    ),
    "FineTuningJob.retrieve": _method(
        _JOBS, "retrieve", "Job", "id api_key", id="fine_tuning_job_id"
    ),
    "FineTuningJob.cancel": _method(_JOBS, "cancel", "Job", "id api_key", id="fine_tuning_job_id"),
    "FineTuningJob.list": _method(_JOBS, "list", "JobPage", "limit", "after limit"),
    "FineTuningJob.list_events": _method(
        _JOBS, "list_events", "EventPage", "id", "after limit", id="fine_tuning_job_id"
    ),
    "Model.list": _method(_MODELS, "list", "ModelPage", "api_key"),
    "Model.retrieve": _method(_MODELS, "retrieve", "Model", "id api_key", id="model"),
    "Model.delete": _method(_MODELS, "delete", "Deleted", "sid", sid="model"),
}


@cache
def method_for(symbol: str | None) -> Method | None:
    name = (symbol or "").removeprefix("openai.")
    if name in METHODS:
        return METHODS[name]
    plain = METHODS.get(name.replace(".a", ".", 1))
    return plain._replace(is_async=True) if plain else None
