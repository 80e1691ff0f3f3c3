"""The helper for a result that must stay both a dict and an object.

Its names come from the pack, and each part is written only where the project has a use for it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from regraft.edit.code import Code, Helper, Import
from regraft.edit.templates import code
from regraft.toolkit.results.forms import Form, Forms
from regraft.toolkit.results.usage import Usage
from regraft.toolkit.shapes import DATA

if TYPE_CHECKING:
    from regraft.api import Site
    from regraft.toolkit.results.values import Values

_CLASS = '''\
class $name(dict):
    """A result that can be read by key and by attribute, as in $library."""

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
$cases    if isinstance(value, $base):
        return ${json}.loads($text, object_hook=$record)
    return value
"""
_STREAM = """\
    if isinstance(value, $stream):
        return (as_record(chunk) $loop chunk in value)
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


def awaiting(converter: Helper) -> Helper:
    return Helper("await_record", code(_AWAITING, convert=converter))


def converter(values: Values, forms: Forms, module_replaced: bool, from_data: bool) -> Helper:
    results = values.project.tables.spec["results"]
    spec, to_json = results["record"], results.get("to_json")

    imported: dict[str, list[str]] = {}

    def spelt(dotted: str) -> Code:
        module, _, name = dotted.rpartition(".")
        imported.setdefault(module, []).append(name)
        return name if module_replaced else (Import(module), f".{name}")

    uses = [site for site in forms.uses if forms.received(site) is Form.RECORD]

    def is_used(how: Usage) -> bool:
        return any(forms.usage(site) is how for site in uses if site.op in ("escape", "store"))

    symbols = {site.symbol or "" for site in values.wrapped}
    is_called = any(site.op == "call" for site in values.wrapped)
    has_other_callers = bool(
        symbols and (not is_called or values.project.sites_for(escape=symbols))
    )
    is_open = has_other_callers or is_used(Usage.UNSEEN)
    source = _CLASS + _ASSIGNED * (is_open or any(site.op == "write" for site in uses))
    source += _PRINTED * (to_json is not None and (is_open or is_used(Usage.PRINT)))
    record = Helper(spec["name"], code(source, name=spec["name"], library=spec["library"]))
    streams = {False: (spec["stream"], "for"), True: (spec["async_stream"], "async for")}
    cases: list[Code] = [
        code(_STREAM, stream=spelt(streams[is_async][0]), loop=streams[is_async][1])
        for is_async in sorted(_stream_flavours(values, forms))
    ]
    if from_data or any(_is_built_from_data(site, forms) for site in values.makers):
        cases.append(code(_DATA, record=record))
    text = code(
        f"value.{to_json}()" if to_json else f"${{json}}.dumps(value.{results['to_dict']}())"
    )
    base = spelt(spec["base"])
    for module, names in imported.items() if module_replaced else ():
        line = f"    from {module} import {', '.join(sorted(names))}  # Tests replace `{module}`."
        cases.insert(0, f"{line}\n\n")
    return Helper("as_record", code(_FUNCTION, cases=cases, base=base, text=text, record=record))


def _stream_flavours(values: Values, forms: Forms) -> set[bool]:
    """Holds True if a record can be an async stream, and False if it can be another."""
    streams = (c for c, can in values.streams.items() if True in can)
    methods = [values.method(call) for call in streams if forms.made(call) is Form.RECORD]
    methods += [values.project.tables.method(site.symbol) for site in values.wrapped]
    if None in methods:
        return {True, False}  # A whole class is wrapped, and any method may be called.
    return {method.awaited for method in methods if method and method.streams_when}


def _is_built_from_data(site: Site, forms: Forms) -> bool:
    """Whether a record is read from something that is no result, such as an error's body."""
    if site.makes != DATA or site.project.tables.shapes.is_result(site.kind):
        return False
    return forms.made(site) is Form.RECORD
