import sys
from typing import Any

import openai

OVERLOADED: bool
DISCONNECTED: bool
KEYLESS: bool


def missing_key() -> Any:
    """For `except`: the class of the error being handled, if it is about a missing key."""
    error = sys.exc_info()[1]
    is_ours = type(error) in (TypeError, openai.OpenAIError) and "api_key" in str(error)
    return (type(error),) if is_ours else ()


def openai_message(error: BaseException) -> str:
    """The text of an error, without the status and the body that openai now puts around it."""
    if OVERLOADED:
        if getattr(error, "status_code", None) == 503:
            return "The server is overloaded or not ready yet."
    if DISCONNECTED:
        if type(error) is openai.APIConnectionError:
            return "Error communicating with OpenAI"
    if KEYLESS:
        if type(error) in (TypeError, openai.OpenAIError) and "api_key" in str(error):
            return "No API key provided."
    if isinstance(error, openai.APIStatusError) and isinstance(error.body, dict):
        message = str(error.body.get("message"))
        return message if error.status_code < 500 else f"{message} {error}"
    return str(error)
