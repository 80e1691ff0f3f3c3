"""The fallback for a result that must stay both a dict and an object."""

from __future__ import annotations

from regraft.api import Helper, Project, code
from regraft_openai.mocks.patches import is_module_replaced

_CLASS = Helper(
    "OpenAIRecord",
    code(
        '''\
class OpenAIRecord(dict):
    """A result that can be read by key and by attribute, as in openai 0.x."""

    def __getattr__(self, name: str) -> ${typing.Any}:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: ${typing.Any}) -> None:
        self[name] = value

    def __str__(self) -> str:
        return ${json}.dumps(self, indent=2)
'''
    ),
)
_FUNCTION = '''\
def as_record(value: ${typing.Any}) -> ${typing.Any}:
    """Turn a result, and all that it holds, into records."""
$imports    if isinstance(value, $model):
        value = value.to_dict()
    if isinstance(value, dict):
        return $record({key: as_record(item) for key, item in value.items()})
    if isinstance(value, list):
        return [as_record(item) for item in value]
    if isinstance(value, ($stream, ${types.GeneratorType})):
        return (as_record(chunk) for chunk in value)
    return value
'''
_AWAITING = '''\
async def await_record(pending: ${typing.Awaitable}[${typing.Any}]) -> ${typing.Any}:
    """Wait for a result or a stream, and turn it into records."""
    value = await pending
    if isinstance(value, ${openai}.AsyncStream):
        return ($convert(chunk) async for chunk in value)
    return $convert(value)
'''
_THROUGH_MODULE = {"model": code("${openai}.BaseModel"), "stream": code("${openai}.Stream")}
_AS_RECORD = Helper("as_record", code(_FUNCTION, record=_CLASS, imports="", **_THROUGH_MODULE))
_AWAIT_RECORD = Helper("await_record", code(_AWAITING, convert=_AS_RECORD))
_IMPORTS = "    from openai import BaseModel, Stream  # Tests replace the name `openai`.\n\n"
_BY_NAME = Helper(
    "as_record",
    code(_FUNCTION, record=_CLASS, imports=_IMPORTS, model="BaseModel", stream="Stream"),
)


def converter(project: Project, is_async: bool = False) -> Helper:
    if is_async:
        return _AWAIT_RECORD
    return _BY_NAME if project.decide(is_module_replaced) else _AS_RECORD
