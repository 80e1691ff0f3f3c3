"""Checks a settings file against the keys that `settings` declares. pydantic is slow to load."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, create_model

from regraft.settings import TABLES, PlanSettings, hint


def _is_url(value: str) -> str:
    if not value.startswith(("http://", "https://")):
        raise ValueError("must start with http:// or https://")
    return value


def _is_variable(value: str) -> str:
    if not value.isidentifier():
        raise ValueError("must be the name of an environment variable, not the key")
    return value


Text = Annotated[str, Field(min_length=1)]
Url = Annotated[str, AfterValidator(_is_url)]
VariableName = Annotated[str, AfterValidator(_is_variable)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=1)]
FileSize = Annotated[int, Field(ge=1, le=2**30)]
LineLength = Annotated[int, Field(ge=20, le=10_000)]


def _model(name: str, declared: type, **tables: type[BaseModel]) -> type[BaseModel]:
    """A table as TOML gives it: every key may be absent, and a tuple is a list."""
    fields: dict[str, Any] = {}
    for key, kind in get_type_hints(declared, localns=globals(), include_extras=True).items():
        if get_origin(kind) is tuple:
            fields[key] = list.__class_getitem__(get_args(kind)[0]), []
        else:
            fields[key] = (
                (dict[str, dict[str, Any]], {})
                if get_origin(kind) is Mapping
                else (kind | None, None)
            )
    fields |= {key: (table, table()) for key, table in tables.items()}
    return create_model(name, __config__=ConfigDict(extra="forbid", strict=True), **fields)


_TABLES = {key: _model(f"_{key.title()}", declared) for key, declared in TABLES.items()}
SettingsFile = _model("SettingsFile", PlanSettings, **_TABLES)


def validate(table: object, prefix: str) -> tuple[dict[str, Any], list[str]]:
    """The keys that were given, and one line for each problem."""
    try:
        return SettingsFile.model_validate(table).model_dump(exclude_unset=True), []
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            where = [str(part) for part in problem["loc"]]
            key = (prefix + ".".join(where)).rstrip(".")
            if problem["type"] == "extra_forbidden":
                owner = _TABLES[where[0]] if len(where) > 1 else SettingsFile
                problems.append(f"unknown key {key}{hint(where[-1], owner.model_fields)}")
            elif problem["type"] in ("model_type", "dict_type"):
                problems.append(f"{key}: must be a table")
            else:
                message = problem["msg"].removeprefix("Value error, ")
                problems.append(f"{key}: {message.replace('Input should', 'must')}")
        return {}, problems
