from typing import Any

from pydantic import AfterValidator, TypeAdapter


def valid_url(kind: Any) -> AfterValidator:
    """Checks a URL and keeps its text. pydantic's own URL types are no longer strings."""
    adapter = TypeAdapter(kind)

    def check(text: str) -> str:
        adapter.validate_python(text)
        return text

    return AfterValidator(check)


def build_url(*, scheme: str, host: str, **parts: Any) -> str:
    """Joins the parts as they are. pydantic's own `build` now escapes them, and gives no string."""
    given = {name: f"{value}" for name, value in parts.items() if value}
    password = f":{given['password']}" if "password" in given else ""
    login = given.get("user", "") + password
    url = f"{scheme}://{login}@{host}" if login else f"{scheme}://{host}"
    marks = {"port": ":", "path": "", "query": "?", "fragment": "#"}
    return url + "".join(mark + given[name] for name, mark in marks.items() if name in given)
