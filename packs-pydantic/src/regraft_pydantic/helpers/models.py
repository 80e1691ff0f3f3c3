from collections.abc import Collection
from typing import Any, Optional, get_args, get_origin, get_type_hints

from pydantic import create_model, field_validator


class FieldView:
    """A model's field, with the attributes that pydantic 1's `ModelField` had."""

    def __init__(self, model: Any, name: str) -> None:
        info = self.field_info = model.model_fields[name]
        self.name, self.alias, self.required = name, info.alias or name, info.is_required()
        self.default = None if self.required or info.default_factory else info.default
        members = get_args(info.annotation) if "Union" in str(get_origin(info.annotation)) else ()
        others = [member for member in members if member is not type(None)]
        self.allow_none = info.annotation is Any or len(others) < len(members)
        self.type_ = self.outer_type_ = others[0] if len(others) == 1 else info.annotation
        if isinstance(origin := get_origin(self.type_), type) and issubclass(origin, Collection):
            self.type_ = [Any, *(item for item in get_args(self.type_) if item is not ...)][-1]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.field_info, name)


def fields_of(model: Any) -> "dict[str, FieldView]":
    cls: Any = model if isinstance(model, type) else type(model)
    return {name: FieldView(cls, name) for name in cls.model_fields}


def accept_field_names(cls: Any, values: Any) -> Any:
    """A setting can be passed by its own name, whatever variable it is read from."""
    for name, field in cls.model_fields.items():
        if (alias := field.validation_alias) and name in values:
            values[getattr(alias, "choices", [alias])[0]] = values.pop(name)
    return values


def model_from_typed_dict(cls: Any, **options: Any) -> Any:
    for name, hint in get_type_hints(cls).items():
        is_required = name in cls.__required_keys__
        options[name] = (hint, ...) if is_required else (Optional[hint], None)  # noqa: UP045
    return create_model(cls.__name__, **options)


def line_error(error: Exception, loc: Any) -> Any:
    """An entry for `ValidationError.from_exception_data`, or for FastAPI's own error."""
    entry = {"type": "value_error", "msg": str(error), "input": None, "ctx": {"error": error}}
    return {"loc": loc if isinstance(loc, tuple) else (loc,), **entry}


def each_item(*fields: str) -> Any:
    """`field_validator`, for a method that is given one item of a container at a time."""

    def decorate(check: Any) -> Any:
        def whole(cls: type, items: Any) -> Any:
            if isinstance(items, dict):
                return {key: check(cls, item) for key, item in items.items()}
            return items and type(items)(check(cls, item) for item in items)

        return field_validator(*fields)(whole)

    return decorate
