"""Drives a Streamlit page through Streamlit's own test API."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from . import answers, probe, samples
from .fakes import fake_module
from .programs import locate
from .showing import plain, show

MOST_STEPS, MOST_RERUNS = 40, 4
UPLOADS = {"file_uploader": None, "camera_input": "png", "audio_input": "wav"}
CHOICES = ("radio", "selectbox", "checkbox", "toggle")


def _uploader(usual: str | None) -> Any:
    """The test API of most releases cannot upload, so the widget just has its file."""

    def widget(*arguments: Any, **keywords: Any) -> Any:
        given = [value for value in arguments if isinstance(value, (str, list, tuple, set))]
        label = str(keywords["label"] if "label" in keywords else given.pop(0))
        types = keywords.get("type") or (given[0] if given else ())
        suffixes = [t.lstrip(".").lower() for t in ([types] if isinstance(types, str) else types)]
        suffixes.sort(key=lambda s: (s not in ("pdf", "png"), not answers.kind_of(s), s))
        suffix = usual or [*suffixes, answers.kind_of(label) or "pdf"][0]
        name = answers.ask(f"upload({label!r})", f"sample.{suffix}")
        several = keywords.get("accept_multiple_files")
        return (
            ([samples.upload(name)] if name else []) if several else name and samples.upload(name)
        )

    return widget


def _find_no_component(module: Any) -> None:
    module.BidiComponentManager.discover_and_register_components = lambda *_, **__: None


class Page:
    """Each step fills in the empty inputs, acts, and prints the page."""

    def __init__(self, path: str, secrets: Mapping[str, Any] | None = None) -> None:
        self._file = locate(path)[0]
        self._secrets = secrets or {}
        self._reruns = 0
        sys.path.insert(0, os.path.dirname(self._file))
        self._testing = import_module("streamlit.testing.v1")
        self._adapt(import_module("streamlit"))
        self._open()

    def _adapt(self, streamlit: Any) -> None:
        containers = streamlit.delta_generator.DeltaGenerator
        for name, usual in UPLOADS.items():
            setattr(streamlit, name, _uploader(usual))
            setattr(containers, name, _uploader(usual))
        # Components are faked, and the search for them reads every package's metadata on each run.
        probe.child().when_imported("streamlit.components.v2.component_manager", _find_no_component)
        download, rerun = containers.download_button, streamlit.rerun

        def offering(container: Any, label: str, data: Any, *rest: Any, **keywords: Any) -> Any:
            show(f"download {label}", data)
            return download(container, label, data, *rest, **keywords)

        def rerunning(**keywords: Any) -> None:
            self._reruns += 1  # An input that is always filled would rerun the page for ever.
            streamlit.stop() if self._reruns > MOST_RERUNS else rerun(**keywords)

        containers.download_button = offering
        streamlit.download_button = lambda *given, **named: offering(
            streamlit._main, *given, **named
        )
        streamlit.rerun = streamlit.experimental_rerun = rerunning

    def _open(self) -> None:
        self._test = self._testing.AppTest.from_file(self._file, default_timeout=600)
        for name, value in self._secrets.items():
            self._test.secrets[name] = value
        self._filled: set[str] = set()
        self._run("open")

    def press(self, label: str, number: int = 0) -> None:
        """`number` tells apart the buttons that share a label."""
        [button for button in self._test.button if button.label == label][number].click()
        self._run(f"press {label}")

    def choose(self, label: str, option: int | bool) -> None:
        """An option of a radio or select box by its position, or the state of a check box."""
        widget = next(found for found in self._choices() if found.label == label)
        widget.set_value(option if isinstance(option, bool) else widget.options[option])
        self._run(f"choose {label}")

    def chat(self, text: str = answers.TEXT) -> None:
        self._test.chat_input[0].set_value(answers.ask("chat()", text))
        self._run("chat")

    def _choices(self) -> list[Any]:
        return [widget for kind in CHOICES for widget in self._test.get(kind)]

    def _run(self, step: str) -> None:
        print(f"> {step}")
        while True:
            self._reruns = 0
            self._test.run()
            for element in (*self._test.sidebar, *self._test.main):
                if not hasattr(element, "children") and element.type != "exception":
                    print(f"{element.type}: {_content(element)}")
            if self._test.exception:
                raise RuntimeError(f"the page failed: {self._test.exception[0].message}")
            if not self._fill():
                return

    def _fill(self) -> bool:
        """Whether there was an input that is new and empty."""
        before = len(self._filled)
        for kind in (
            "text_input",
            "text_area",
            "number_input",
            "multiselect",
            "selectbox",
            "radio",
        ):
            for widget in self._test.get(kind):
                question = f"{kind}({widget.label!r})"
                if widget.id in self._filled or len(self._filled) > MOST_STEPS:
                    continue
                if question in answers.given or widget.value in (None, "", []):
                    self._filled.add(widget.id)
                    options = getattr(widget, "options", None)
                    if options is not None:
                        usual = options[:1] if kind == "multiselect" else [*options, None][0]
                    else:
                        usual = (
                            answers.text_for(widget.label) if "text" in kind else widget.min or 1
                        )
                    widget.set_value(answers.ask(question, usual))
        return len(self._filled) > before

    def explore(self) -> None:
        """For regraft: try each button under each choice, and note the steps that ran new code."""
        wanted = {(path, line) for path, line in probe.orders["wanted"]}
        tried: set[Any] = set()
        taken: list[tuple[Any, ...]] = []
        dull: dict[str, int] = {}  # Options in a row that ran nothing new, by label.
        for _ in range(MOST_STEPS):
            step = next((s for s in self._steps(dull) if s[1:] not in tried), None)
            if step is None or wanted <= probe.lines:
                return
            tried.add(step[1:])
            action, *arguments = step[0]
            before = len(probe.lines)
            try:
                getattr(self, action)(*arguments)
            except Exception:
                self._open()
                for earlier, *given in taken:
                    getattr(self, earlier)(*given)
                continue
            taken.append(step[0])
            is_new = len(probe.lines) > before
            if action == "choose":
                dull[arguments[0]] = dull.get(arguments[0], 0) + 1
            if is_new:
                dull.pop(next((s[1] for s in reversed(taken) if s[0] == "choose"), ""), None)
            probe.note("steps", [len(taken), is_new, *step[0]])

    def _steps(self, dull: Mapping[str, int]) -> Iterator[tuple[Any, ...]]:
        """Each with what makes it worth trying again."""
        state = repr([widget.value for widget in self._choices()])
        if self._test.chat_input:
            yield ("chat",), "chat", state
        labels = [button.label for button in self._test.button]
        # Those that undo the others' work go last.
        undoing = "clear|reset|delete|remove|logout|log out|new|back|cancel|restart"
        for at, label in sorted(enumerate(labels), key=lambda b: answers.has_word(undoing, b[1])):
            number = labels[:at].count(label)
            yield ("press", label, *([number] if number else [])), label, number, state
        for widget in reversed(self._choices()):
            options = range(1, len(widget.options)) if hasattr(widget, "options") else [True, False]
            for option in options if dull.get(widget.label, 0) < 2 else ():
                if option is not widget.value:
                    yield ("choose", widget.label, option), widget.label, option


def _content(element: Any) -> Any:
    try:
        value = element.value
    except Exception:  # Not every kind of element has one.
        value = None
    return f"{getattr(element, 'label', '')} {'' if value is None else plain(value)}".strip()


class _State(dict):  # type: ignore[type-arg]
    __setattr__ = dict.__setitem__

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"st.session_state has no attribute {name!r}")
        return self[name]


def furnish_fake() -> None:
    """Give a fake of Streamlit the parts whose values matter, for code outside the test API."""

    def choice(label: str, options: Any, *_: Any, **__: Any) -> Any:
        return answers.ask(f"choice({label!r})", next(iter(options), None))

    def number(
        label: str, min_value: Any = 1, max_value: Any = 1, value: Any = None, *_: Any, **__: Any
    ) -> Any:
        return min_value if value is None else value

    def stop(**_: Any) -> None:
        answers.stop("the page's end")

    def field(kind: str) -> Any:
        def widget(label: str = "", value: str = "", *_: Any, **keywords: Any) -> Any:
            question = f"{kind}({label!r})"
            value = answers.ask(
                question, kind.endswith("button") or value or answers.text_for(label)
            )
            state[keywords.get("key") or question] = value
            if value and (callback := keywords.get("on_change") or keywords.get("on_click")):
                callback(*keywords.get("args", ()), **keywords.get("kwargs", {}))
            return value

        return widget

    state = _State()
    parts = {name: _uploader(usual) for name, usual in UPLOADS.items()}
    parts.update(radio=choice, selectbox=choice, slider=number, number_input=number)
    parts.update(stop=stop, rerun=stop, experimental_rerun=stop, session_state=state)
    for kind in ("text_input", "text_area", "chat_input", "button", "form_submit_button"):
        parts[kind] = field(kind)
    parts["write_stream"] = lambda stream: "".join(map(str, stream))
    for name in ("streamlit", "streamlit.sidebar"):
        vars(fake_module(name)).update(parts)
