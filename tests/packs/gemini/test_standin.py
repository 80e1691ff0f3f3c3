"""The normaliser must hide how a request was spelt, and nothing that it asks for."""

import json

import pytest

from regraft.api import Request
from regraft_gemini.standin.service import GeminiStandIn

GENERATE = "/v1beta/models/m:generateContent"


def request(body, path=GENERATE, key="k"):
    return Request("POST", path, {}, {"x-goog-api-key": key}, json.dumps(body).encode())


def normalised(*arguments, **keywords):
    return GeminiStandIn().normalise(request(*arguments, **keywords))


def prompt(*parts, **fields):
    return {"contents": [{"parts": list(parts)}], **fields}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            prompt({"inlineData": {"mimeType": "image/png", "data": "+/8="}}),
            prompt({"inlineData": {"mime_type": "image/png", "data": "-_8="}}),
        ),
        (
            prompt(safetySettings=[{"category": 7, "threshold": 4}]),
            prompt(
                safetySettings=[{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "BLOCK_NONE"}]
            ),
        ),
        (
            prompt(generationConfig={"topP": 0.949999988, "topK": 20}),
            prompt(generationConfig={"topP": 0.95, "topK": 20.0}),
        ),
    ],
    ids=["base64 alphabet", "enum numbers", "32-bit floats"],
)
def test_two_spellings_of_one_request_agree(old, new):
    assert normalised(old) == normalised(new)


def test_real_differences_show():
    hello = prompt({"text": "Hello."})
    others = [
        normalised(hello, path="/v1/models/m:generateContent"),
        normalised(hello, key="another"),
        normalised(prompt({"text": "Hello."}, {})),
        normalised({"contents": [{"role": "model", "parts": [{"text": "Hello."}]}]}),
        normalised(prompt({"text": "Hello."}, generationConfig={"temperature": 0})),
    ]
    assert normalised(hello) not in others


def test_a_functions_own_names_are_not_respelt():
    snake = prompt({"functionResponse": {"name": "f", "response": {"high_tide": 1}}})
    camel = prompt({"functionResponse": {"name": "f", "response": {"highTide": 1}}})
    assert normalised(snake) != normalised(camel)


def test_a_flaky_prompt_fails_once():
    service, flaky = GeminiStandIn(), request(prompt({"text": "Hello. @flaky503"}))
    assert [service.respond(flaky, None).status for _ in range(2)] == [503, 200]


@pytest.mark.parametrize(("fault", "status"), [("429", 429), ("503", 503), ("blocked", 200)])
def test_a_fault_gives_no_candidate(fault, status):
    response = GeminiStandIn().respond(request(prompt({"text": "Hello."})), fault)
    assert response.status == status
    assert "candidates" not in json.loads(response.body)
