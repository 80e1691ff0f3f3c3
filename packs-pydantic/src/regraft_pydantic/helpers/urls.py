from typing import Any

from pydantic import AfterValidator, TypeAdapter


def valid_url(kind: Any) -> AfterValidator:
    """Checks a URL and keeps its text. pydantic's own URL types are no longer strings."""
    adapter = TypeAdapter(kind)

    def check(text: str) -> str:
        adapter.validate_python(text)
        return text

    return AfterValidator(check)
