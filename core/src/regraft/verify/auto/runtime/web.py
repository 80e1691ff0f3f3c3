"""Sends requests to a WSGI or ASGI application in this process, and prints its answers."""

from __future__ import annotations

import asyncio
import inspect
import io
import json as jsonlib
import os
import re
import sys
from collections.abc import Callable, Mapping
from http.cookies import SimpleCookie
from importlib import import_module
from typing import Any
from urllib.parse import quote, unquote, urlencode

from . import probe, samples
from .showing import awaited, data, finished

BOUNDARY = "regraft-boundary"
SHOWN_HEADERS = ("content-type", "content-disposition", "location")


class Requests:
    """Encodes requests and keeps cookies. A subclass says how they are sent."""

    def __init__(self) -> None:
        self._cookies: Any = SimpleCookie()

    def send(
        self, method: str, target: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        raise NotImplementedError

    def request(
        self,
        method: str,
        path: str,
        query: Mapping[str, Any] | None = None,
        json: Any = None,
        form: Mapping[str, Any] | None = None,
        files: Mapping[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> int:
        """Each of `files` is a path in the project, or the name of a sample."""
        sent, body = {"host": "localhost"}, b""
        if files:
            sent["content-type"] = f"multipart/form-data; boundary={BOUNDARY}"
            body = _multipart(form or {}, files)
        elif form:
            sent["content-type"] = "application/x-www-form-urlencoded"
            body = urlencode(form, doseq=True).encode()
        elif json is not None:
            sent["content-type"], body = "application/json", jsonlib.dumps(json).encode()
        if self._cookies:
            sent["cookie"] = "; ".join(f"{k}={v.coded_value}" for k, v in self._cookies.items())
        sent["content-length"] = str(len(body))
        sent.update({name.lower(): value for name, value in (headers or {}).items()})
        target = quote(path, "/%?&=+:,@") + (f"?{urlencode(query, doseq=True)}" if query else "")

        print(f"> {method} {path}")
        status, received, content = self.send(method, target, sent, body)
        print(f"< {status}")
        for name, value in received:
            if name.lower() == "set-cookie":
                self._cookies.load(value)
            elif name.lower() in SHOWN_HEADERS:
                print(f"< {name.lower()}: {value}")
        try:
            print(jsonlib.dumps(jsonlib.loads(content), indent=1, ensure_ascii=False))
        except ValueError:
            print(data(content))
        probe.note("statuses", status)
        return status


def _multipart(form: Mapping[str, Any], files: Mapping[str, str]) -> bytes:
    parts = [(f'name="{name}"', str(value).encode()) for name, value in form.items()]
    for name, path in files.items():
        content = samples.sample_bytes(path)
        if os.path.isfile(path):
            with open(path, "rb") as file:
                content = file.read()
        kind = f"Content-Type: {samples.media_type(path)}"
        parts.append((f'name="{name}"; filename="{os.path.basename(path)}"\r\n{kind}', content))
    opening = f"--{BOUNDARY}\r\nContent-Disposition: form-data; "
    pieces = [f"{opening}{head}\r\n\r\n".encode() + body + b"\r\n" for head, body in parts]
    return b"".join(pieces) + f"--{BOUNDARY}--\r\n".encode()


class Client(Requests):
    """`session` is put in a Flask or Quart session. An error that nothing handles is raised."""

    def __init__(self, app: Any, session: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        self._app = app
        self._state: dict[str, Any] = {}
        self._lifespan: Any = None
        self._is_asgi = inspect.iscoroutinefunction(type(app).__call__)
        if hasattr(app, "url_map"):
            self._prepare(import_module("quart" if self._is_asgi else "flask"), session or {})

    def _prepare(self, framework: Any, session: Mapping[str, Any]) -> None:
        def fill() -> None:
            for name, value in session.items():
                framework.session.setdefault(name, value)

        app = self._app
        handled = 500 in app.error_handler_spec.get(None, {})
        app.config.update(PROPAGATE_EXCEPTIONS=not handled, WTF_CSRF_ENABLED=False)
        app.secret_key = app.secret_key or "dummy-secret"
        app.before_request_funcs.setdefault(None, []).insert(0, fill)
        if tables := app.extensions.get("sqlalchemy"):
            with app.app_context():
                getattr(tables, "db", tables).create_all()

    def send(
        self, method: str, target: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        path, _, query = target.partition("?")
        if self._is_asgi and not self._lifespan:
            awaited(self._start_up())
        send = self._send_asgi if self._is_asgi else self._send_wsgi
        return finished(send(method, path, query, headers, body))  # type: ignore[no-any-return]

    def _send_wsgi(self, method: str, path: str, query: str, headers: Any, body: bytes) -> Any:
        environ = {f"HTTP_{name.upper().replace('-', '_')}": text for name, text in headers.items()}
        environ.update(
            REQUEST_METHOD=method,
            PATH_INFO=unquote(path, "latin-1"),
            QUERY_STRING=query,
            REMOTE_ADDR="127.0.0.1",
            CONTENT_TYPE=environ.pop("HTTP_CONTENT_TYPE", ""),
            CONTENT_LENGTH=environ.pop("HTTP_CONTENT_LENGTH"),
        )
        environ.update({"wsgi.input": io.BytesIO(body), "wsgi.errors": sys.stderr})
        import_module("wsgiref.util").setup_testing_defaults(environ)
        head: list[Any] = []
        content = b"".join(self._app(environ, lambda *given: head.extend(given[:2])))
        return int(head[0][:3]), head[1], content

    async def _send_asgi(
        self, method: str, path: str, query: str, headers: Any, body: bytes
    ) -> Any:
        scope = {
            "type": "http",
            "asgi": {"version": "3.0"},
            "http_version": "1.1",
            "method": method,
            "scheme": "http",
            "path": unquote(path),
            "raw_path": path.encode(),
            "root_path": "",
            "query_string": query.encode(),
            "headers": [(name.encode(), text.encode()) for name, text in headers.items()],
            "client": ("127.0.0.1", 1),
            "server": ("localhost", 80),
            "state": dict(self._state),
            "extensions": {},
        }
        inbox: asyncio.Queue[Any] = asyncio.Queue()
        outbox: asyncio.Queue[Any] = asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": body})
        await self._app(scope, inbox.get, outbox.put)
        head, *pieces = [outbox.get_nowait() for _ in range(outbox.qsize())]
        received = [(name.decode(), text.decode("latin-1")) for name, text in head["headers"]]
        return head["status"], received, b"".join(piece.get("body", b"") for piece in pieces)

    async def _start_up(self) -> None:
        inbox: asyncio.Queue[Any] = asyncio.Queue()
        outbox: asyncio.Queue[Any] = asyncio.Queue()
        inbox.put_nowait({"type": "lifespan.startup"})
        scope = {"type": "lifespan", "asgi": {"version": "3.0"}, "state": self._state}
        self._lifespan = asyncio.ensure_future(self._app(scope, inbox.get, outbox.put))
        self._lifespan.add_done_callback(lambda _: outbox.put_nowait({"type": "ended"}))
        if (answer := await outbox.get())["type"].endswith("failed"):
            raise RuntimeError(f"the application did not start: {answer.get('message')}")

    def list_routes(self) -> None:
        """For regraft: each route's rule, methods and view."""
        app = self._app
        if hasattr(app, "url_map"):
            for rule in app.url_map.iter_rules():
                _note_route(rule.rule, rule.methods or (), app.view_functions.get(rule.endpoint))
        elif hasattr(app, "openapi"):
            probe.note("openapi", app.openapi())
            _list_asgi_routes(app.routes, "")
        else:
            _list_django_routes(import_module("django.urls").get_resolver().url_patterns, "/")


def _note_route(rule: str, methods: Any, view: Any) -> None:
    owner = getattr(view, "view_class", None) or getattr(view, "cls", None)
    for method in sorted(set(methods) & {"GET", "POST", "PUT", "PATCH", "DELETE"}):
        action = getattr(view, "actions", {}).get(method.lower(), method.lower())
        if handler := getattr(owner, action, None) if owner else view:
            for code in _codes_behind(handler, 0):
                path = os.path.relpath(code.co_filename, probe.ROOT).replace(os.sep, "/")
                probe.note("routes", [method, rule, path, code.co_name])


def _codes_behind(view: Any, depth: int) -> list[Any]:
    """The project's functions in a view, through decorators that do not say what they wrap."""
    view = inspect.unwrap(view)
    code = getattr(view, "__code__", None)
    found = [code] if code and probe.in_project(code.co_filename) else []
    for cell in (getattr(view, "__closure__", None) or ()) if depth < 4 else ():
        if inspect.isfunction(cell.cell_contents):
            found += _codes_behind(cell.cell_contents, depth + 1)
    return found


def _list_asgi_routes(routes: Any, prefix: str) -> None:
    for route in routes:
        if getattr(route, "methods", None):
            _note_route(prefix + route.path, route.methods, route.endpoint)
        elif included := getattr(route, "effective_route_contexts", None):
            _list_asgi_routes(included(), prefix)
        else:
            _list_asgi_routes(getattr(route, "routes", ()), prefix + getattr(route, "path", ""))


def _list_django_routes(patterns: Any, prefix: str) -> None:
    for pattern in patterns:
        rule = prefix + re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", str(pattern.pattern)).strip("^$")
        if hasattr(pattern, "url_patterns"):
            _list_django_routes(pattern.url_patterns, rule)
        else:
            _note_route(rule.replace("/?", "/"), ("GET", "POST"), pattern.callback)


def django_client(manage: str, settings_module: str) -> Client:
    """The site on an empty SQLite database, with a user who is logged in."""
    sys.path.insert(0, os.path.dirname(os.path.join(probe.ROOT, manage)))
    os.environ["DJANGO_SETTINGS_MODULE"] = settings_module
    settings = import_module("django.conf").settings
    database = os.path.join(import_module("tempfile").gettempdir(), "site.sqlite3")
    settings.DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}}
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT = ["*"], False
    settings.DEBUG_PROPAGATE_EXCEPTIONS = True
    import_module("django").setup()
    import_module("django.core.management").call_command("migrate", run_syncdb=True, verbosity=0)
    handler = import_module("django.core.handlers.wsgi").WSGIHandler()
    respond: Callable[[Any], Any] = handler.get_response

    def trusting(request: Any) -> Any:
        request._dont_enforce_csrf_checks = True
        return respond(request)

    handler.get_response = trusting
    client = Client(handler)
    if {"django.contrib.auth", "django.contrib.sessions"} <= set(settings.INSTALLED_APPS):
        users = import_module("django.contrib.auth").get_user_model()
        user = users._default_manager.get_or_create(**{users.USERNAME_FIELD: "ada@example.com"})[0]
        browser = import_module("django.test").Client()
        browser.force_login(user)
        client._cookies = browser.cookies
    return client
