"""Embeddings, uploads and lists, and functions of the project's own that a test can replace."""

import mimetypes
import os
from typing import Any

from google import genai
from google.genai import types

own_client: genai.Client
service: Any
method: Any
embed: Any
MAPS_TASKS: bool
HAS_TURNS: bool


async def embed_texts(client: Any, model: str, content: Any, **config: Any) -> dict[str, Any]:
    """One vector for a text, or one for each text of a list, asked for a hundred at a time."""
    if MAPS_TASKS:
        short_names = {
            "QUERY": "RETRIEVAL_QUERY",
            "DOCUMENT": "RETRIEVAL_DOCUMENT",
            "SIMILARITY": "SEMANTIC_SIMILARITY",
            "QA": "QUESTION_ANSWERING",
            "VERIFICATION": "FACT_VERIFICATION",
        }
        if task := config.get("task_type"):
            config["task_type"] = short_names.get(task.upper(), task.upper())
    single = isinstance(content, (str, dict, types.Content) if HAS_TURNS else (str, dict))
    texts = [content] if single else list(content)
    vectors = []
    for start in range(0, len(texts), 100):
        if HAS_TURNS:
            batch = [
                text if isinstance(text, types.Content) else types.UserContent(text)
                for text in texts[start : start + 100]
            ]
        else:
            batch = [types.UserContent(text) for text in texts[start : start + 100]]
        result = await service.embed_content(model=model, contents=batch, config=config)
        vectors += [embedding.values for embedding in result.embeddings]
    return {"embedding": vectors[0] if single else vectors}


def upload_by_content(client: genai.Client, path: Any, **config: Any) -> types.File:
    """Given a path, google-genai puts its name in a header, and fails unless that is ASCII."""
    if hasattr(path, "read"):
        path.seek(0)  # It sends only what comes after the position.
        return client.files.upload(file=path, config=config)
    config["display_name"] = config.get("display_name") or os.path.basename(path)
    config["mime_type"] = config.get("mime_type") or mimetypes.guess_type(path)[0]
    with open(path, "rb") as file:
        return client.files.upload(file=file, config=config)


def model_dict(model: types.Model) -> dict[str, Any]:
    """A model's description, under the keys that google-generativeai gave it."""
    names = ["name", "base_model_id", "version", "display_name", "description"]
    names += ["input_token_limit", "output_token_limit", "supported_generation_methods"]
    names += ["temperature", "max_temperature", "top_p", "top_k"]
    renamed = {"base_model_id": "", "supported_generation_methods": model.supported_actions}
    return {name: renamed.get(name, getattr(model, name, None)) for name in names}


def when_read(listing: Any) -> Any:
    """Asks for nothing until the first item is wanted."""
    yield from listing()


async def embed_content(model: str, content: Any, **config: Any) -> dict[str, Any]:
    return await embed(own_client, model, content, **config)


def upload_file(path: Any, **config: Any) -> types.File:
    return upload_by_content(own_client, path, **config)


def look_up(name: Any) -> Any:
    return method(name=getattr(name, "name", name))


def get_model(name: Any) -> Any:
    return method(model=getattr(name, "name", name))


def list_all() -> Any:
    yield from method()
