"""The fallback for a result that must stay both a dict and an object.

Each part of it is written only where the project has a use for it.
"""

from __future__ import annotations

from regraft.api import Code, Helper, Project, Site, code
from regraft_openai.calls.methods import method_for
from regraft_openai.mocks.fakes import is_module_replaced
from regraft_openai.results import shapes
from regraft_openai.results.forms import Form, Forms
from regraft_openai.results.usage import Usage
from regraft_openai.settings.survey import Survey

_CLASS = '''\
class OpenAIRecord(dict):
    """A result that can be read by key and by attribute, as in openai 0.x."""

    def __getattr__(self, name: str) -> ${typing.Any}:
        if name not in self:
            raise AttributeError(name)
        return self[name]
'''
_ASSIGNED = "\n    __setattr__ = dict.__setitem__\n"
_PRINTED = """
    def __str__(self) -> str:
        return ${json}.dumps(self, indent=2)
"""
_FUNCTION = """\
def as_record(value: ${typing.Any}) -> ${typing.Any}:
$cases    if isinstance(value, $model):
        return ${json}.loads(value.to_json(), object_hook=$record)
    return value
"""
_STREAM = """\
    if isinstance(value, $stream):
        return (as_record(chunk) ${loop} chunk in value)
"""
_DATA = """\
    if isinstance(value, dict):
        return $record({key: as_record(item) for key, item in value.items()})
    if isinstance(value, list):
        return [as_record(item) for item in value]
"""
_AWAITING = """\
async def await_record(pending: ${typing.Any}) -> ${typing.Any}:
    return $convert(await pending)
"""


def converter(project: Project) -> Helper:
    return project.decide(_converter)


def awaiting_converter(project: Project) -> Helper:
    return Helper("await_record", code(_AWAITING, convert=converter(project)))


def _converter(project: Project) -> Helper:
    forms, survey = project.decide(Forms), project.decide(Survey)
    uses = [site for site in project.sites if forms.sources(site)]
    uses = [site for site in uses if forms.received(site) is Form.RECORD]
    calls = [call for call in survey.calls if forms.made(call) is Form.RECORD]
    is_open = survey.has_values or any(forms.usage(site) is Usage.UNSEEN for site in uses)
    record = Helper(
        "OpenAIRecord",
        code(
            _CLASS
            + _ASSIGNED * (is_open or any(site.op == "write" for site in uses))
            + _PRINTED * (is_open or any(forms.usage(site) is Usage.PRINT for site in uses))
        ),
    )
    by_name = project.decide(is_module_replaced)
    named: list[str] = []

    def spelt(name: str) -> Code:
        named.append(name)
        return name if by_name else code(f"${{openai}}.{name}")

    streaming = [*survey.values, *(call for call in calls if forms.can_stream(call))]
    methods = [method_for(site.symbol) for site in streaming]
    flavours = {m.is_async for m in methods if m and m.result in shapes.STREAMED}
    cases: list[Code] = [
        code(_STREAM, stream=spelt("Async" * waits + "Stream"), loop="async " * waits + "for")
        for waits in sorted({False, True} if survey.holds_resources else flavours)
    ]
    built = any(site.symbol and site.makes == "OpenAIObject" for site in project.sites)
    if built or any(map(_is_error_body, uses)):
        cases.append(code(_DATA, record=record))
    model = spelt("BaseModel")
    if by_name:
        line = f"    from openai import {', '.join(sorted(named))}  # Tests replace `openai`.\n\n"
        cases.insert(0, line)
    return Helper("as_record", code(_FUNCTION, cases=cases, model=model, record=record))


def _is_error_body(use: Site) -> bool:
    return any(source.kind == "error" for source in use.producers)
