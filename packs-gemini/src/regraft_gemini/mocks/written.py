"""Calls of our classes that keep the old arguments, for tests or for another library."""

from __future__ import annotations

import ast
from collections.abc import Callable

from regraft.api import Code, Helper, Project, Site, Value, edit, joined, method_of
from regraft_gemini import mocking
from regraft_gemini.model import forms
from regraft_gemini.prompts import contents, empty_prompts
from regraft_gemini.prompts.shapes import all_shapes
from regraft_gemini.results import streams
from regraft_gemini.results.stream_class import stream_class
from regraft_gemini.settings.config import note_schemas, read_config
from regraft_gemini.settings.spread import read_spread
from regraft_gemini.snippets import helper
from regraft_gemini.work import Held, Work

_CONFIG = '''
def gemini_config(generation_config: $Any = None, **settings: $Any) -> dict[str, $Any]:
    """One flat configuration, from its separate settings."""
    if hasattr(generation_config, "model_dump"):
        generation_config = generation_config.model_dump(exclude_none=True)
    given = {name: value for name, value in settings.items() if value is not None}
    return {**(generation_config or {}), **given}
'''
_SETTINGS = ("safety_settings", "system_instruction", "tools", "tool_config", "request_options")


def convert_settings(work: Work, given: dict[str, ast.expr]) -> None:
    """Each setting stays in its place, in the form that the new configuration takes."""
    project = work.project
    if "generation_config" in given:
        note_schemas(work, given["generation_config"])
    for name in _SETTINGS:
        if (node := given.get(name)) is None:
            continue
        before = len(work.edits)
        entries = read_config(work, {name: node}).entries
        for entry in entries:
            if entry.key != name:
                work.add(edit.add_item(work.site.node, f"{entry.key}=", entry.value))
            elif entry.value is not node:
                work.add(edit.replace(node, entry.value))
        if name not in [entry.key for entry in entries]:
            work.add(edit.remove_item(node))
        is_checked = mocking.tests_naming(project, name)
        if len(work.edits) > before and is_checked:
            raise Held(
                "mock_unsupported", f"a test checks `{name}`, whose form changes", cause=node
            )


def check_spread(work: Work, *allowed: str) -> Code | None:
    """A dict of arguments is passed on as it is, so its values must be right as they stand."""
    name, entries = read_spread(work, work.site, *allowed)
    for entry in entries:
        parts = joined([entry.value])
        if any(isinstance(part, Helper) or '"threshold"' in str(part) for part in parts):
            raise Held(
                "mock_unsupported", "a dict of arguments for a mocked model changes its form"
            )
    return name


def first_argument(call: Site) -> ast.expr | None:
    is_start = method_of(call) == "start_chat"
    name = "history" if is_start else "content" if method_of(call) in forms.SENDS else "contents"
    node = call.arguments((name,)).get(name)
    return None if node is None or ast.unparse(node) == "None" else node


def convert_first(work: Work) -> None:
    """Convert the contents of a request, a message or the history of a chat where they stand."""
    method, node = method_of(work.site), first_argument(work.site)
    if node is not None and method in forms.SENDS:
        contents.convert_message(work, node)
    elif node is not None:
        contents.convert_contents(work, node, history=method == "start_chat")


def _guard_first(work: Work) -> None:
    if (node := first_argument(work.site)) is not None:
        empty_prompts.guard_empty(
            work, node, "ValueError" if method_of(work.site) in forms.SENDS else "TypeError"
        )


def _would_edit(rule: Callable[[Work], None], requests: list[Site]) -> bool:
    for request in requests:
        trial = Work(request)
        try:
            rule(trial)
        except Held:
            continue
        if trial.edits:
            return True
    return False


def converts(requests: list[Site], method: str) -> bool:
    """Whether a method of our class must convert contents, as its calls no longer do."""
    return _would_edit(convert_first, [call for call in requests if method_of(call) == method])


def check_first(work: Work) -> None:
    """Hold contents that our class cannot convert, where the call must keep them as they are."""
    trial = Work(work.site)
    convert_first(trial)  # For its holds and warnings.
    work.warnings += trial.warnings
    node = first_argument(work.site)
    if node is None:
        return
    is_lazy = any(origin.form == "generator" for origin in work.project.origins(node))
    if is_lazy or "bare_part" in all_shapes(work.project, node):
        raise Held("contents_unknown", cause=node)


def opening(requests: list[Site], method: str, overridden: bool) -> tuple[str, str]:
    """The parameters of a method after the first, and the lines that it starts with."""
    calls = [request for request in requests if method_of(request) == method]
    is_chat, is_async = method in forms.SENDS, method.endswith("_async")
    first, error = ("content", "ValueError") if is_chat else ("contents", "TypeError")
    takes_flag = any("stream" in call.arguments().named for call in calls)
    lines = ""
    if _would_edit(_guard_first, calls):
        lines += f'        if not {first}:\n            raise {error}("The prompt is empty.")\n'
    if any(map(forms.is_streamed, calls)):
        stream = f"self.{forms.method_name(method, True)}({first}{', **settings' * overridden})"
        if any(Value.result_of(call).decide(streams.is_wrapped) for call in calls):
            stream = f"await $async_stream({stream}).start()" if is_async else f"$stream({stream})"
        elif is_async and not is_chat:
            stream = f"await {stream}"
        lines += f"        if stream:\n            return {stream}\n"
    return ", stream: bool = False" * takes_flag, lines


def class_helper(project: Project, source: str, **values: Code) -> Helper:
    """The model or chat class. Of the other helpers, it gets those that its source names."""
    values |= {
        "settings": helper(_CONFIG),
        "convert": contents.contents_helper(),
    }
    for name in ("stream", "async_stream"):
        if f"${name}(" in source:
            values[name] = stream_class(project, name != "stream")
    return helper(source, home=None, after=None, native=False, **values)
