"""The client's options, and a client for settings that hold more than a key."""

import os
from typing import Any

from google import genai

cached: Any
settings: dict[str, Any]
new_client: genai.Client


@cached
def build_client(api_key: Any, url: Any, headers: Any) -> genai.Client:
    return new_client


def get_client() -> genai.Client:
    options = settings.get("client_options") or {}
    api_key = settings.get("api_key") or options.get("api_key") or os.getenv("GEMINI_API_KEY")
    url = options.get("api_endpoint")
    url = f"https://{url}" if url and "://" not in url else url
    return build_client(api_key, url, tuple(settings.get("default_metadata") or ()))


def configure_gemini(**arguments: Any) -> None:
    """Set the key for the requests that follow."""
    settings.clear()
    settings.update(arguments)
