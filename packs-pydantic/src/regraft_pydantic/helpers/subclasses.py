from typing import Any

from pydantic import PydanticSchemaGenerationError
from pydantic_core import core_schema


def own_or_base_schema(cls: Any, handler: Any) -> Any:
    """A class that pydantic does not know is checked as the built-in type that it derives from."""
    try:
        return handler(cls)
    except PydanticSchemaGenerationError:
        base = handler.generate_schema(cls.__mro__[-2])
        return core_schema.union_schema([core_schema.is_instance_schema(cls), base])
