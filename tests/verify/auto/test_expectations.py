"""Stand-ins answer as the program expects."""

import json

import jsonschema
import pytest

from regraft.api import Expected, Request, example_of
from regraft_gemini.standin.service import GeminiStandIn
from regraft_openai.standin.service import OpenAIStandIn

TREE = {
    "type": "object",
    "properties": {"below": {"type": "array", "items": {"$ref": "#/$defs/t"}}},
}


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "string", "minLength": 10},
        {"type": "string", "maxLength": 2},
        {"type": "integer", "exclusiveMinimum": 5},
        {"type": "number", "minimum": 0, "exclusiveMaximum": 1},
        {"type": ["null", "boolean"]},
        {"const": 7},
        {"anyOf": [{"type": "null"}, {"enum": ["a", "b"]}]},
        {"allOf": [{"properties": {k: {"type": "string"}}, "required": [k]} for k in "ab"]},
        {"type": "array", "minItems": 3, "items": {"type": "integer"}},
        {"type": "array", "prefixItems": [{"type": "string"}, {"type": "integer"}]},
        {"$ref": "#/$defs/t", "$defs": {"t": TREE}},
    ],
)
def test_an_example_fits_its_schema(schema):
    assert example_of(schema) is not None
    jsonschema.validate(example_of(schema), schema)


TOOLS = [
    {"name": "first"},
    {"name": "second", "parameters": {"type": "object", "properties": {"n": {"type": "integer"}}}},
]


def ask(standin, path, body, **expected):
    standin.expected = Expected(**expected)
    method = "POST" if body else "GET"
    response = standin.respond(Request(method, path, {}, {}, json.dumps(body).encode()), None)
    return response.status, json.loads(response.body)


def test_gemini_follows_what_is_expected():
    def part(**expected):
        body = {"contents": [{"parts": [{"text": "Rate it"}]}]}
        body["tools"] = [{"functionDeclarations": TOOLS}]
        status, reply = ask(GeminiStandIn(), "/v1beta/models/m:generateContent", body, **expected)
        return reply["candidates"][0]["content"]["parts"][0] if status == 200 else status

    assert part(replies={"": "any", "Rate": "7", "Other": "no"}) == {"text": "7"}
    assert part(tool="second") == {"functionCall": {"name": "second", "args": {"n": 1}}}
    assert part(status=404) == 404
    _, listing = ask(GeminiStandIn(), "/v1beta/models", None, models=["gemini-pro"])
    assert listing["models"][0]["name"] == "models/gemini-pro"


def test_openai_follows_what_is_expected():
    def message(**expected):
        body = {"messages": [{"role": "user", "content": "Rate it"}], "functions": TOOLS}
        status, reply = ask(OpenAIStandIn(), "/v1/chat/completions", body, **expected)
        return reply["choices"][0]["message"] if status == 200 else status

    assert message(tool="", replies={"Rate": "7"})["content"] == "7"
    assert message(tool="second")["function_call"] == {"name": "second", "arguments": '{"n": 1}'}
    assert message(status=401) == 401
    _, listing = ask(OpenAIStandIn(), "/v1/models", None, models=["gpt-4o", "o1"])
    assert [model["id"] for model in listing["data"]] == ["gpt-4o", "o1"]
