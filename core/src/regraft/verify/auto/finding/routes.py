"""Drivers for the routes of Flask, Quart, FastAPI and Django applications."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from regraft.api.standin import example_of
from regraft.verify.auto.driver import Driver, Slots, quoted
from regraft.verify.auto.finding.functions import loading
from regraft.verify.auto.finding.outline import (
    Def,
    Function,
    Outline,
    last_name,
    names_in,
    run_at_once,
    texts_in,
)
from regraft.verify.auto.finding.shapes import DECODED, Reader, Shape
from regraft.verify.auto.finding.surroundings import first_setup, named_models
from regraft.verify.auto.finding.values import Values, kind_near
from regraft.verify.auto.runtime.answers import text_for
from regraft.verify.auto.searching.notes import Notes
from regraft.verify.copies import content

APPLICATIONS = ("Flask", "Quart", "FastAPI", "Starlette")
# The attributes of a request, by the argument of `Client.request` that fills them.
PARTS = {
    "query": ("args", "query_params", "GET"),
    "form": ("form", "values", "POST"),
    "files": ("files", "FILES"),
    "json": ("json", "get_json", "data", "body", "get_data"),
    "headers": ("headers",),
}
MOST_EARLIER = 4


def route_drivers(outline: Outline) -> Iterator[Driver]:
    """A scout for each application, which asks it for its routes."""
    for path, client, slots in _applications(outline):
        setup = first_setup(outline, path) if path in outline.trees else {}
        for edited in outline.edited if "django_client" in client else ():
            setup = Driver.merged(setup, first_setup(outline, edited))
        code = f"client = {client}\nclient.list_routes()"
        follow = partial(_requests, outline)
        title = f"the routes of {path}"
        yield Driver("route", title, path, outline.targets, code, slots, setup=setup, follow=follow)


def _applications(outline: Outline) -> Iterator[tuple[str, str, Slots]]:
    for path, tree in outline.trees.items():
        if not path.endswith(".py") or not any(
            t.path in outline.loaded_by(path) for t in outline.targets
        ):
            continue
        made = [
            ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            for node in run_at_once(tree.body)
            if isinstance(node, ast.Assign | ast.AnnAssign)
            and last_name(node.value or node) in APPLICATIONS
        ]
        made += [
            f"{node.name}()"
            for node in tree.body
            if isinstance(node, Def) and names_in(*node.body).intersection(APPLICATIONS)
        ]
        for name in made[:1]:
            slots = Slots()
            yield path, f"Client({loading(outline, path, slots)}.{name})", slots
    for path, file in outline.files.items():
        setting = path.endswith("manage.py") and re.search(
            rb"""DJANGO_SETTINGS_MODULE["'], *["']([\w.]+)""", content(file)
        )
        if setting:
            yield path, f"django_client({quoted(path)}, {quoted(setting[1].decode())})", Slots()


def _requests(outline: Outline, scout: Driver, notes: Notes) -> list[Driver]:
    views: dict[tuple[str, str], list[Function]] = {}
    for method, rule, path, name in notes.of("routes"):
        found = [function for function in outline.named.get(name, ()) if function.path == path]
        views.setdefault((method, rule), []).extend(found)
    description: dict[str, Any] = next(iter(notes.of("openapi")), {})
    drivers = []
    for method, rule in sorted(views, key=lambda route: route[0] == "GET"):
        reach = frozenset().union(*map(outline.reach_of, views[method, rule]))
        if not reach:
            continue
        slots = Slots(scout.slots)
        request = _Request(outline, views[method, rule], slots, description)
        code = request.code(method, rule)
        # One route often stores what another reads.
        others = [route for route in views if route != (method, rule) and views[route]]
        others.sort(key=lambda route: -len(request.names & _stored_by(views[route])))
        earlier = [
            _Request(outline, views[route], slots, description).code(*route)
            for route in others[:MOST_EARLIER]
            if request.names & _stored_by(views[route]) or route[0] == "POST"
        ]
        client = scout.code.partition("\n")[0]
        if session := request.session():
            client = f"{client[:-1]}, {slots.add('session', f'session={session}', '')})"
        lines = [client, slots.add("earlier", "", *earlier), code]
        title = f"{method} {rule} of {scout.path}"
        changes = {"title": title, "reach": reach, "code": "\n".join(lines), "slots": slots}
        drivers.append(replace(scout, **changes, follow=None))  # type: ignore[arg-type]
    return drivers


def _stored_by(views: list[Function]) -> set[str]:
    nodes = [node for view in views for node in ast.walk(view.node)]
    stores = [n for n in nodes if isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store)]
    names = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return names | names_in(*(store.value for store in stores))


class _Request:
    """What one route reads from its request."""

    def __init__(
        self, outline: Outline, views: list[Function], slots: Slots, description: dict[str, Any]
    ) -> None:
        self._outline = outline
        self._description = description
        self._functions = [callee for view in views for callee in outline.run_by(view)[:8]]
        nodes = [function.node for function in self._functions]
        self.names = names_in(*nodes)
        models = named_models(outline.trees[function.path] for function in views)
        self._values = Values(slots, kind_near(*nodes), models, plain=True)
        self._roots = {"request": Shape(), "session": Shape()}
        self._parameters: dict[str, Shape] = {}
        reader = Reader(
            outline, lambda n: self._roots.get(n.id) if isinstance(n, ast.Name) else None
        )
        for function in reversed(self._functions):
            self._parameters = reader.parameters(function)
            for parameter in function.parameters:
                if parameter.annotation and last_name(parameter.annotation) == "Request":
                    self._roots["request"].attributes |= self._parameters[parameter.arg].attributes

    def session(self) -> str | None:
        stored = {
            text
            for function in self._functions
            for node in ast.walk(function.node)
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
            for text in texts_in(node.slice)
        }
        keys = {k: shape for k, shape in self._roots["session"].keys.items() if k not in stored}
        return self._values.fields(keys) if keys else None

    def code(self, method: str, rule: str) -> str:
        parts = {name: self._read(attributes) for name, attributes in PARTS.items()}
        self._add_form_classes(parts["form"], parts["files"])
        self._add_described(method, rule, parts)
        values, arguments = self._values, {}
        for name, shape in list(parts["form"].keys.items()):
            if {"filename", "read"} & set(shape.attributes):  # Starlette's forms hold files too.
                parts["files"].keys[name] = parts["form"].keys.pop(name)
        for name in ("query", "form", "headers"):
            entries = [values.entry(k, values.text(k, s)) for k, s in parts[name].keys.items()]
            arguments[name] = "".join(entries)
        files = parts["files"].keys.items()
        arguments["files"] = "".join(values.entry(k, values.sample(k, s)) for k, s in files)
        code = {name: f"{name}={{{text}}}, " for name, text in arguments.items() if text}
        bodies = [code.pop("form", "") + code.pop("files", "")]
        body = parts["json"]
        if body.default or body.members() or self.names & {"get_json"}:
            bodies.append(
                f"json={body.default or values.make('body', body, 'dict' * (not body.item))}"
            )
        bodies = [text for text in bodies if text and method != "GET"]
        sent = values.slots.add("json form content_type is_json", *bodies) if bodies else ""
        path = re.sub(r"<([^>]+)>|\{([^}]+)\}", _path_part, rule)
        return f"client.request({quoted(method)}, {quoted(path)}, {''.join(code.values())}{sent})"

    def _read(self, attributes: tuple[str, ...]) -> Shape:
        merged = Shape()
        for name in attributes:
            shape = self._roots["request"].attributes.get(name, Shape())
            for part in (shape, shape.result or shape):
                for found in (part, part.attributes.get(DECODED, part)):
                    merged.keys |= found.keys
                    merged.item = merged.item or found.item
        return merged

    def _add_form_classes(self, form: Shape, files: Shape) -> None:
        """The fields of the WTForms and Django forms that the route names."""
        for name in sorted(self.names.intersection(self._outline.classes)):
            for node in self._outline.classes[name][1].body if name.endswith("Form") else ():
                if isinstance(node, ast.Assign) and (kind := last_name(node.value)).endswith(
                    "Field"
                ):
                    part = files if re.search("File|Image", kind) else form
                    shape = part.key(last_name(node.targets[0]))
                    words = getattr(node.value, "keywords", ())
                    choices = [t for w in words if w.arg == "choices" for t in texts_in(w.value)]
                    shape.default = next((repr(text) for text in choices if text), None)
                    shape.kinds |= {"number"} if re.search("Integer|Float|Decimal", kind) else set()

    def _add_described(self, method: str, rule: str, parts: dict[str, Shape]) -> None:
        """What the application's OpenAPI description asks for."""
        operation = self._description.get("paths", {}).get(re.sub(r":\w+}", "}", rule), {})
        operation = operation.get(method.lower(), {})

        def example(schema: Any) -> Any:
            return example_of({**schema, "components": self._description.get("components", {})})

        def add(part: Shape, name: str, value: Any) -> None:
            shape = part.keys[name] = self._parameters.get(name, Shape())
            shape.default = None if value == "text" else repr(str(value))

        for parameter in operation.get("parameters", ()):
            part = {"query": "query", "header": "headers"}.get(parameter["in"])
            if part and "default" not in parameter.get("schema", {}):
                add(parts[part], parameter["name"], example(parameter.get("schema", {})))
        if "security" in operation:
            add(parts["headers"], "Authorization", "Bearer dummy-secret")
        for kind, body in operation.get("requestBody", {}).get("content", {}).items():
            value = example(body.get("schema", {}))
            if "json" in kind and value:
                parts["json"].default = self._varied("body", value)
            elif "json" in kind:
                parts["json"] = max(
                    [Shape(), *self._parameters.values()], key=lambda s: len(s.keys)
                )
            for name, item in value.items() if "form" in kind else ():
                annotations = (p for f in self._functions for p in f.parameters if p.arg == name)
                is_file = any(re.search("Upload|bytes", ast.unparse(p)) for p in annotations)
                add(parts["files" if is_file else "form"], name, item)

    def _varied(self, name: str, value: Any) -> str:
        """An example as code, with a slot for each of its plain strings."""
        if isinstance(value, dict):
            entries = (self._values.entry(k, self._varied(k, item)) for k, item in value.items())
            return "{" + "".join(entries) + "}"
        if isinstance(value, list):
            return f"[{', '.join(self._varied(name, item) for item in value)}]"
        if isinstance(value, bool):
            return self._values.slots.add(name, "False", "True")
        return self._values.text(name, Shape()) if value == "text" else repr(value)


def _path_part(found: re.Match[str]) -> str:
    written = found[1] or found[2]
    if "uuid" in written:
        return str(example_of({"type": "string", "format": "uuid"}))
    return "1" if re.search(r"\b(int|float|pk)\b", written) or text_for(written) == "1" else "moon"
