from typing import Any

from pydantic import field_validator


def each_item(*fields: str) -> Any:
    """`field_validator`, for a method that is given one item of a container at a time."""

    def decorate(check: Any) -> Any:
        def whole(cls: type, items: Any) -> Any:
            if isinstance(items, dict):
                return {key: check(cls, item) for key, item in items.items()}
            return items and type(items)(check(cls, item) for item in items)

        return field_validator(*fields)(whole)

    return decorate
