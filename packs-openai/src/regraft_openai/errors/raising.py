"""Errors that the project builds itself. The new classes want a request or a response."""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    Hold,
    Import,
    Site,
    code,
    edit,
    is_expected_back,
    is_none,
    is_simple,
    is_test,
    joined,
)
from regraft_openai import names
from regraft_openai.errors.classes import OpenAIErrors
from regraft_openai.names import OPENAI

_TIMED_OUT = "Request timed out."
_REQUEST = '$http.Request("POST", "https://api.openai.com/v1")'


def rewrite(site: Site) -> None:
    name, called = (site.symbol or "").rpartition(".")[2], site.op == "call"
    signature = "invalid_request" if name == "InvalidRequestError" else "error_signature"
    arguments = site.arguments(names.DATA[signature])
    given = {name: value for name, value in arguments.named.items() if not is_none(value)}
    shared = site.symbol in ("openai.APIError", "openai.OpenAIError")
    if shared and ("request" in given or "body" in arguments.named):
        return
    if called and not site.direct:
        if name == "OpenAIError" or names.uses_new_api(site.project, site.path):
            return
        raise Hold("openai_error_class", "The new classes take different arguments.")
    if arguments.extra or arguments.mappings:
        raise Hold("openai_error_class")
    callee = site.receiver if called and site.receiver else site.node
    if name == "OpenAIError":
        if given.keys() - {"message"}:
            raise Hold("openai_error_class", "The new `OpenAIError` takes a message alone.")
        site.add(None if shared else edit.rename(callee, "openai.OpenAIError"))
        by_position = getattr(site.node, "args", ())
        site.add(edit.set_keyword(v, None) for v in given.values() if v not in by_position)
        return
    in_test = is_test(site.path) or site.path in site.project.mentioning("mock")
    text = given.get("message") if in_test and name == "Timeout" else None
    if text and is_expected_back(site.project, text, _TIMED_OUT):
        message = f"The test expects its own wording, and a timeout now says `{_TIMED_OUT}`"
        raise Hold("openai_error_class", message, "Expect the new wording.")
    http = "httpx" if (site.project.lowest_python(site.path) or (4,)) < (3, 10) else "httpx2"
    new, new_arguments = _new_call(site, given, None if in_test else Import(http))
    spelt = Import("openai", new) if isinstance(callee, ast.Name) else (OPENAI, f".{new}")
    site.add(edit.replace(site.node, spelt, "(", joined(new_arguments), ")"))
    if not in_test and http == "httpx2":
        site.needs_release(names.THIRD_RELEASE)


def _new_call(site: Site, given: dict[str, ast.expr], http: Code | None) -> tuple[str, list[Code]]:
    old = site.project.decide(OpenAIErrors).old_class(site.symbol)
    if old is None or not old.new:
        raise Hold("openai_no_equivalent")
    name = old.new[0].rpartition(".")[2]
    request = code(_REQUEST, http=http) if http else code("${unittest.mock.MagicMock}()")
    message: Code = given.get("message") or '""'
    if name == "APITimeoutError":
        return name, [request]
    if name == "APIConnectionError":
        worded: list[Code] = [("message=", message)] if "message" in given else []
        return name, [*worded, ("request=", request)]
    body = ("body=", _body(site, given))
    if name == "APIError" and "http_status" not in given:
        return name, [message, request, body]
    status: Code = given.get("http_status") or str(min(f for f in old.before if isinstance(f, int)))
    headers: Code = ("headers=", given.get("headers") or "{}")
    if not http:
        response = code("${unittest.mock.MagicMock}(status_code=$s, $h)", s=status, h=headers)
    else:
        parts = [status, *([headers] if "headers" in given else []), ("request=", request)]
        response = code("$http.Response($parts)", http=http, parts=joined(parts))
    name = "InternalServerError" if name == "APIError" else name
    return name, [message, ("response=", response), body]


def _body(site: Site, given: dict[str, ast.expr]) -> Code:
    if "json_body" in given:
        return given["json_body"], '.get("error")'
    entries: list[Code] = [(f'"{key}": ', given[key]) for key in ("param", "code") if key in given]
    if site.project.sites_for(use="error.{user_message,_message,error}"):
        message = given.get("message")
        repeatable = is_simple(message) or isinstance(message, ast.JoinedStr)
        entries.insert(0, ('"message": ', message if message and repeatable else "None"))
    return ("{", joined(entries), "}") if entries else "None"
