"""The keys of a settings file. Imported only when there is one, since pydantic is slow to load."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

_Text = Annotated[str, Field(min_length=1)]
_Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Verify(_Table):
    commands: list[_Text] = []
    timeout: _Seconds | None = None


class _Triage(_Table):
    threshold: Annotated[int, Field(ge=1)] | None = None


class _Model(_Table):
    endpoint: str | None = None
    api_key_env: str | None = None
    timeout: _Seconds | None = None

    @field_validator("endpoint")
    @classmethod
    def _is_url(cls, value: str) -> str:
        if not value.startswith(("http://", "https://")):
            raise ValueError("must start with http:// or https://")
        return value

    @field_validator("api_key_env")
    @classmethod
    def _is_variable(cls, value: str) -> str:
        if not value.isidentifier():
            raise ValueError("must be the name of an environment variable, not the key")
        return value


class SettingsFile(_Table):
    exclude: list[_Text] = []
    max_file_bytes: Annotated[int, Field(ge=1, le=2**30)] | None = None
    line_length: Annotated[int, Field(ge=20, le=10_000)] | None = None
    packs: dict[str, dict[str, Any]] = {}
    verify: _Verify = _Verify()
    triage: _Triage = _Triage()
    model: _Model = _Model()


_TABLES: dict[str, type[_Table]] = {"verify": _Verify, "triage": _Triage, "model": _Model}


def validate(
    table: object, prefix: str, hint: Callable[[str, Iterable[str]], str]
) -> tuple[dict[str, Any], list[str]]:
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
