import json

import pytest

from regraft.api import Request
from regraft_openai.standin.service import OpenAIStandIn


def post(path, headers=None, **body):
    return Request("POST", path, {}, headers or {}, json.dumps(body).encode())


def chat(prompt="hi", model="m", path="/v1/chat/completions", **more):
    return post(path, model=model, messages=[{"role": "user", "content": prompt}], **more)


@pytest.mark.parametrize(
    ("request_", "fault", "status"),
    [
        (chat(), None, 200),
        (chat(), "429", 429),
        (chat(), "503", 503),
        (chat("Busy? @err429"), None, 429),
        (chat(model="e404"), None, 404),
        (chat(path="/v1chat/completions"), None, 404),
        (chat(path="/v1/unheard_of"), None, 404),
    ],
)
def test_status(request_, fault, status):
    assert OpenAIStandIn().respond(request_, fault).status == status


def test_a_flaky_request_succeeds_when_repeated():
    standin = OpenAIStandIn()
    assert [standin.respond(chat("@flaky503"), None).status for _ in range(2)] == [503, 200]


def test_blocked_answers_as_the_content_filter_does():
    choice = json.loads(OpenAIStandIn().respond(chat(), "blocked").body)["choices"][0]
    assert (choice["finish_reason"], choice["message"]["content"]) == ("content_filter", None)


def test_an_engine_in_the_path_equals_a_model_in_the_body():
    normalise = OpenAIStandIn().normalise
    old = post("/v1/engines/ada/completions", {"user-agent": "old"}, prompt="x")
    new = post("/v1/completions", {"x-stainless-os": "Linux"}, prompt="x", model="ada")
    assert normalise(old) == normalise(new)


@pytest.mark.parametrize(
    "other",
    [
        chat(path="/to/api.openai.com/v1/chat/completions"),
        chat(headers={"authorization": "Bearer sk-other"}),
        chat(headers={"openai-organization": "org-1"}),
        chat(model="other"),
        chat(stop=None),
    ],
    ids=["host", "key", "organisation", "model", "null"],
)
def test_real_differences_survive_normalising(other):
    normalise = OpenAIStandIn().normalise
    assert normalise(chat()) != normalise(other)
