import json
from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, PlainSerializer, PydanticSchemaGenerationError, TypeAdapter
from pydantic_core import core_schema

# In JSON these are numbers, where pydantic's own choice is a string.
JsonDecimal = Annotated[Decimal, PlainSerializer(float, float, when_used="json")]
JsonTimedelta = Annotated[timedelta, PlainSerializer(timedelta.total_seconds, float, "json")]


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


def json_from(dump: Any, **options: Any) -> str:
    """Calls a model's `model_dump_json`, and also takes the options of `json.dumps`."""
    names = ("indent", "separators", "sort_keys", "ensure_ascii", "allow_nan")
    layout = {name: options.pop(name) for name in names if name in options}
    return json.dumps(json.loads(dump(**options)), **layout)


def own_or_base_schema(cls: Any, handler: Any) -> Any:
    """A class that pydantic does not know is checked as the built-in type that it derives from."""
    try:
        return handler(cls)
    except PydanticSchemaGenerationError:
        base = handler.generate_schema(cls.__mro__[-2])
        return core_schema.union_schema([core_schema.is_instance_schema(cls), base])
